initiative:
  trait: moves
  skill: quickness

combat:
  attack_trait: skirmish
  defense_trait: moves
  least_damage: 1
  unarmed: bare-knuckles
  usual_damage: [1d6-2, 2d6+2]

minions:
  least_hit_points: 1
  most_hit_points: 10

# `margin` is how far you must beat the other roll; without one, any win will do.
maneuvers:
  trip:
    name: Trip
    used_in: [attack]
    damage: 1
    penalty_dice: 1
    text: Your hit does {damage} damage and floors the target, who acts at −{penalty_dice}d6 next round.
    brief: "{damage} damage; the target is prone, at −{penalty_dice}d6 next round."
    aliases: [prone, knock down]
  disarm:
    name: Disarm
    used_in: [attack]
    margin: 6
    text: Win by {margin} or more, and the target loses their weapon.
    brief: The target loses their weapon.
  knockback:
    name: Knockback
    used_in: [attack]
    margin: 6
    penalty: 2
    text: >-
      Where the scene has a hazard, such as furniture, deep water or a drop, announce this and win by {margin} or more to
      drive the target into it. Failing that, they attack at −{penalty} next round.
    brief: Into a hazard; failing that, the target attacks at −{penalty} next round.
    aliases: [shove, knock back]
  called-shot:
    name: Called shot
    used_in: [attack]
    margin: 10
    text: >-
      You aim for a gap in the armor. The target keeps any bonus to their defence, but if you win by {margin} or more,
      nothing reduces your damage.
    brief: Armor doesn't reduce the damage.
    aliases: [aim, headshot]
  bind:
    name: Bind
    used_in: [attack, defense]
    margin: 6
    penalty_dice: 2
    trait: might
    text: >-
      Attacking or defending, win by {margin} or more to trap their weapon with yours. You both defend at
      −{penalty_dice}d6 until they break free by winning a contest of {trait.name}.
    brief: Weapons lock. Both defend at −{penalty_dice}d6 until the foe wins at {trait.name}.
    aliases: [lock weapons]
  riposte:
    name: Riposte
    used_in: [defense]
    margin: 6
    penalty_dice: 1
    text: Announce this and win your defence by {margin}, and you strike back at once, with −{penalty_dice}d6 on the attack.
    brief: Attack back at once, at −{penalty_dice}d6.
    aliases: [counterattack]
  create-an-opening:
    name: Create an Opening
    used_in: [defense]
    trait: insight
    text: >-
      Lure the attacker in. Say how many dice you are holding back, then defend with {trait.name} in place of
      {combat.defense_trait.name}. If the defence holds, those dice join your next attack.
    brief: Defend with {trait.name}; dice that you hold back join your next attack.
    aliases: [feint]
  sidestep:
    name: Sidestep
    used_in: [defense]
    margin: 6
    trait: luck
    text: >-
      Win your defence by {margin}, then roll {trait.name}, with {quickness} if you have it. Your initiative total goes up
      by the best single die.
    brief: Roll {trait.name}, and raise your initiative by the top die.

rules:
  initiative:
    name: Initiative
    page: combat
    text: >-
      To see who acts first, roll {initiative.trait.name}. Against a rabble of minor foes, the GM may skip the roll and
      let the players choose.
    aliases: [turn order, who goes first]
    terms: [initiative]
    covers: [initiative]
  attacking:
    name: Attacking
    page: combat
    text: An attack is a contest. You normally roll {combat.attack_trait.name}, unless you come up with another way to attack.
    aliases: [attack, to hit, fight]
    covers: [combat.attack_trait]
  defending:
    name: Defending
    page: combat
    text: With empty hands, you defend with {combat.defense_trait.name}. With a weapon, a fighting skill that suits it helps you.
    aliases: [defence, defense, dodge, parry, block]
    covers: [combat.defense_trait]
  damage:
    name: Damage
    page: combat
    text: A hit takes the weapon's damage off the target's Hit Points, and never does less than {combat.least_damage}.
    aliases: [minimum damage]
    covers: [combat.least_damage]
  maneuver:
    name: Maneuvers
    page: maneuvers
    text: A maneuver is a special attack that hampers your opponent, or a special defence that turns their attack to your advantage.
    aliases: [manoeuvre, manoeuvres, special attack, special defence, special defense, stunt]
    terms: [maneuver]
