# A new weapon needs only a `name` and its `damage`; give it a `skill` if one should help.
# Its `group` is light (one hand) unless it is heavy (two hands) or a firearm.
weapons:
  bare-knuckles:
    name: Bare knuckles
    damage: 1d6-2
    skill: hand-to-hand
    aliases: [fists, unarmed, punch]
  brass-knuckles:
    name: Brass knuckles
    damage: 1d6-1
    skill: hand-to-hand
    aliases: [knuckleduster]
  staff:
    name: Staff
    damage: 1d6-1
    skill: melee-small
    aliases: [quarterstaff]
  dagger:
    name: Dagger
    damage: 1d6-1
    skill: melee-small
    aliases: [knife, sap]
  sling-bolas:
    name: Sling/bolas
    damage: 1d6-1
    skill: ranged-weapons-archaic
    ranged: true
    aliases: [slingshot]
  bow:
    name: Bow/arrow
    damage: 1d6
    skill: ranged-weapons-archaic
    ranged: true
    aliases: [bow and arrow, crossbow]
  mace-hammer:
    name: Mace/hammer
    damage: 1d6
    skill: melee-small
  sword-axe:
    name: Sword/axe
    damage: 1d6
    skill: melee-small
    aliases: [short sword, rapier]
  long-sword:
    name: Long sword
    group: heavy
    damage: 1d6+1
    skill: melee-large
  polearm:
    name: Polearm
    group: heavy
    damage: 1d6+1
    skill: melee-large
    aliases: [pike]
  maul:
    name: Maul
    group: heavy
    damage: 1d6+1
    skill: melee-large
    aliases: [sledgehammer]
  pistol-rifle:
    name: Pistol/rifle
    group: firearm
    damage: 2d6
    skill: ranged-weapons-firearms
    ranged: true
    aliases: [gun, handgun, revolver]
  shotgun:
    name: Shotgun
    group: firearm
    damage: 2d6+1
    skill: ranged-weapons-firearms
    ranged: true

# A new piece needs only a `name` and what it does. It is worn on the body unless it has another `slot`.
armor:
  leather:
    name: Leather armor
    slot: body
    reduction: 1
    aliases: [leathers, leather jacket]
  breastplate:
    name: Breastplate
    slot: body
    reduction: 1
    bonus: 2
    drawback: {rolls: moves, points: 2}
  scale-mail:
    name: Scale mail
    slot: body
    reduction: 2
    bonus: 2
    drawback: {rolls: moves, dice: 1}
    aliases: [scale]
  full-plate:
    name: Full plate
    slot: body
    reduction_dice: 1
    pool: 4d6+2
    drawback: {rolls: moves, dice: 2}
    aliases: [plate, plate armor, deflection]
  buckler:
    name: Buckler
    slot: shield
    bonus: 1
    aliases: [shield]
  helm:
    name: Helm
    slot: head
    reduction: 1
    drawback: {rolls: survey, points: 1}
    aliases: [helmet]

rules:
  weapon:
    name: Weapons
    page: equipment
    text: Each weapon has its own damage roll, as a rule between {combat.usual_damage.0} and {combat.usual_damage.1}.
    aliases: [weapon table, arms]
    covers: [combat.usual_damage, combat.unarmed]
  wearing-armor:
    name: Armor
    page: equipment
    text: >-
      Armor can cut the damage that you take, add to your defence roll, or give you a pool to defend with in place of
      {combat.defense_trait.name}. Bonuses from several pieces add up; reductions don't.
    aliases: [armour, damage reduction, DR, protection, soak]
    terms: [armor]
  beating-armor:
    name: Beating armor
    page: equipment
    text: Armor is no help against an attack that wins by {margins.through_armor}, or against a called shot.
    aliases: [armor piercing, bypass armor, ignore armor]
    covers: [margins.through_armor]
