options:
  ties: defender
  meeting_succeeds: true
  wound_penalties: [0, -1, -2, -3]
  wild_die: pool
  critical: upgrade
creation:
  domains: 2
  characteristics: 3
  starting_dice: 1
  dice: 15
  cap: 4d6+2
  pips_per_die: 3
traits:
  might: {name: Might}
  moves: {name: Moves}
  will: {name: Will}
  insight: {name: Insight}
  panache: {name: Panache}
  skirmish: {name: Skirmish}
  luck: {name: Luck}
domains:
  school: {name: School, pair: daytime}
  professional: {name: Professional, pair: daytime}
  bike: {name: Bike, pair: wheels}
  motors: {name: Motors, pair: wheels}
  city: {name: City, pair: ground}
  wild: {name: Wild, pair: ground}
  weird: {name: Weird}
domain_links:
  place: {name: Place}
  object: {name: Object}
  person: {name: Person}
  knowledge: {name: Knowledge}
  method: {name: Method}
characteristics:
  fierce: {name: Fierce, pair: temper, actions: 1d6+3, brief: 'No wound penalties for {actions} actions.'}
  easygoing: {name: Easygoing, pair: temper, spent: false, tokens: 6, bonus: 1d6, brief: 'Never spent. Fail, and bank +{bonus} for later; {tokens} a session.'}
  quick: {name: Quick, pair: pace, bonus: 1d6, brief: 'Act first in a contest, with +{bonus}.'}
  observant: {name: Observant, pair: pace, bonus: 1d6, brief: '+{bonus} on Insight, or one honest answer from the GM.'}
  lucky: {name: Lucky, pair: fortune, rerolls: 1, brief: 'Reroll every {rerolls} until the scene ends.'}
  disgusting: {name: Disgusting, pair: fortune, brief: 'Borrow a Domain that you lack, for one roll.'}
  heroic: {name: Heroic, pair: limelight, difficulty: low, rerolls: 6, brief: 'Difficulty drops to {difficulty.target}, or an NPC opponent rerolls every {rerolls}.'}
  forgettable: {name: Forgettable, pair: limelight, bonus: 1d6+1, total: 18, brief: '+{bonus} while overlooked, or take {total} to escape notice.'}
  rich: {name: Rich, pair: means, bonus: 1d6+1, cash: 50, brief: 'Buy something worth up to ${cash}, or +{bonus} where money helps.'}
  scrappy: {name: Scrappy, pair: means, bonus: 1d6+1, brief: 'Find a handy item, or +{bonus} on Skirmish or Will.'}
  charismatic: {name: Charismatic, pair: influence, people: 1d6+1, brief: 'Your next social roll reaches {people} more people (explodes).'}
  ruthless: {name: Ruthless, pair: influence, brief: Add the HP that you or a foe lost this scene to one roll.}
  outgoing: {name: Outgoing, pair: attention, difficulty: high, brief: 'Someone you know helps out; a risky favour needs {difficulty.target}.'}
  focused: {name: Focused, pair: attention, brief: Reroll any dice of one non-combat roll; the new faces stand.}
rest:
  meal_minutes: 15
  relaxing_minutes: 60
  short_restores: 1
  short_between_scenes: 1
difficulties:
  low: {name: Low, target: 10}
  moderate: {name: Moderate, target: 14}
  high: {name: High, target: 18}
  extreme: {name: Extreme, target: 22}
  virtually-impossible: {name: Virtually impossible, target: 26}
rolling:
  explodes_on: 6
  both_domains_dice: 1
  fewest_dice: 1
  helper_dice: 1
margins:
  strong: 6
  through_armor: 10
fear:
  trait: will
  skill: guts
  flee_at: 10
ranks:
  wild_die_from: 1
  pips: [0, 1, 1]
skills:
  feat-of-strength: {name: Feat of Strength, trait: might}
  climbing: {name: Climbing, trait: might}
  swimming: {name: Swimming, trait: might}
  sneak: {name: Sneak, trait: moves}
  tinkering: {name: Tinkering, trait: moves}
  tumbling: {name: Tumbling, trait: moves}
  quickness: {name: Quickness, trait: moves}
  guts: {name: Guts, trait: will}
  intimidation: {name: Intimidation, trait: will}
  survival: {name: Survival, trait: will}
  survey: {name: Survey, trait: insight}
  study: {name: Study, trait: insight}
  machinery: {name: Machinery, trait: insight}
  consort: {name: Consort, trait: panache}
  sway: {name: Sway, trait: panache}
  melee: {name: Melee, trait: skirmish, families: {Small: Small, Large: Large}, aliases: [melee weapons]}
  hand-to-hand: {name: Hand to hand, trait: skirmish}
  ranged-weapons: {name: Ranged weapons, trait: skirmish, families: {Firearms: Firearms, Archaic: Archaic}, aliases: [ranged, shoot, archery]}
  serendipity: {name: Serendipity, trait: luck, whole_trait: true}
  kismet: {name: Kismet, trait: luck, uses: 1}
xp:
  starting: 0
  per_session: 4
  swap_characteristic: 10
  swap_domain: 20
  move_die: 12
  new_skill: 12
  raise_skill: 20
  hit_points_gained: 2
  hit_point_bands: [{up_to: 30, price: 5}, {up_to: 60, price: 7}, {price: 9}]
hit_points:
  traits: [might, will]
  boxes: 6
  last_box: 1
psychic_points:
  traits: [will, insight]
  boxes: 6
  last_box: 1
  penalties: [0, -1, -2, -3, -4]
powers:
  trait: will
  cost_per_step: 1
healing:
  night_trait: might
  first_aid_trait: insight
  first_aid_difficulty: moderate
  first_aid: 1d6
falls:
  least: 1d6
  most: 2d6
  trait: moves
  difficulty: moderate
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
maneuvers:
  trip: {name: Trip, used_in: [attack], damage: 1, penalty_dice: 1, brief: '{damage} damage; the target is prone, at −{penalty_dice}d6 next round.'}
  disarm: {name: Disarm, used_in: [attack], margin: 6, brief: The target loses their weapon.}
  knockback: {name: Knockback, used_in: [attack], margin: 6, penalty: 2, brief: 'Into a hazard. On a lesser hit, the target attacks at −{penalty} next round.'}
  called-shot: {name: Called shot, used_in: [attack], margin: 10, brief: Armor doesn't reduce the damage.}
  bind: {name: Bind, used_in: [attack, defense], margin: 6, penalty_dice: 2, trait: might, brief: 'Weapons lock. Both defend at −{penalty_dice}d6 until the foe wins at {trait.name}.'}
  riposte: {name: Riposte, used_in: [defense], margin: 6, penalty_dice: 1, brief: 'Attack back at once, at −{penalty_dice}d6.'}
  create-an-opening: {name: Create an Opening, used_in: [defense], trait: insight, brief: 'Defend with {trait.name}; dice that you hold back join your next attack.'}
  sidestep: {name: Sidestep, used_in: [defense], margin: 6, trait: luck, brief: 'Roll {trait.name}, and add the best die to your initiative.'}
weapons:
  bare-knuckles: {name: Bare knuckles, damage: 1d6-2, skill: hand-to-hand, aliases: [fists, unarmed, punch]}
  brass-knuckles: {name: Brass knuckles, damage: 1d6-1, skill: hand-to-hand, aliases: [knuckleduster]}
  staff: {name: Staff, damage: 1d6-1, skill: melee-small, aliases: [quarterstaff]}
  dagger: {name: Dagger, damage: 1d6-1, skill: melee-small, aliases: [knife, sap]}
  sling-bolas: {name: Sling/bolas, damage: 1d6-1, skill: ranged-weapons-archaic, ranged: true, aliases: [slingshot]}
  bow: {name: Bow/arrow, damage: 1d6, skill: ranged-weapons-archaic, ranged: true, aliases: [bow and arrow, crossbow]}
  mace-hammer: {name: Mace/hammer, damage: 1d6, skill: melee-small}
  sword-axe: {name: Sword/axe, damage: 1d6, skill: melee-small, aliases: [short sword, rapier]}
  long-sword: {name: Long sword, group: heavy, damage: 1d6+1, skill: melee-large}
  polearm: {name: Polearm, group: heavy, damage: 1d6+1, skill: melee-large, aliases: [pike]}
  maul: {name: Maul, group: heavy, damage: 1d6+1, skill: melee-large, aliases: [sledgehammer]}
  pistol-rifle: {name: Pistol/rifle, group: firearm, damage: 2d6, skill: ranged-weapons-firearms, ranged: true, aliases: [gun, handgun, revolver]}
  shotgun: {name: Shotgun, group: firearm, damage: 2d6+1, skill: ranged-weapons-firearms, ranged: true}
armor:
  leather: {name: Leather armor, slot: body, reduction: 1, aliases: [leathers, leather jacket]}
  breastplate: {name: Breastplate, slot: body, reduction: 1, bonus: 2, drawback: {rolls: moves, points: 2}}
  scale-mail: {name: Scale mail, slot: body, reduction: 2, bonus: 2, drawback: {rolls: moves, dice: 1}, aliases: [scale]}
  full-plate: {name: Full plate, slot: body, reduction_dice: 1, pool: 4d6+2, drawback: {rolls: moves, dice: 2}, aliases: [plate, plate armor, deflection]}
  buckler: {name: Buckler, slot: shield, bonus: 1, aliases: [shield]}
  helm: {name: Helm, slot: head, reduction: 1, drawback: {rolls: survey, points: 1}, aliases: [helmet]}
