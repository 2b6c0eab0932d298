die_sides: 6
default_roll: 1
advantage_dice: 1
first_negative_pool: 2
starting_cp: 6
starting_rank_limit: 3
rank_costs: {2: 1, 3: 1, 4: 2, 5: 3, 6: 4}
round_seconds: 6
setbacks_per_hit: 1
setback_limit: 3
foes:
  minion: {name: Minion, capacity: 1}
  veteran: {name: Veteran, status: house, capacity: 2}
  rival: {name: Rival, status: house, capacity: 3}
  boss: {name: Boss, capacity: 6}
options: {ties: defender}
cost_growth: 1
session_cp: 1
helper_dice: 1
fear_dice: 1
most_traits: 2
traits:
  jumpy: {name: Jumpy, status: house, initiative: 1}
  hot-headed: {name: Hot-headed, status: house, initiative: 1}
  slight: {name: Slight, status: house, initiative: 1}
  hulking: {name: Hulking, status: house, initiative: -1}
  methodical: {name: Methodical, status: house, initiative: -1}
  dreamer: {name: Dreamer, status: house, initiative: -1}
equipment:
  light-weapon: {name: Light weapon, status: house, initiative: 1}
  heavy-weapon: {name: Heavy weapon, status: house, initiative: -1}
  long-weapon: {name: Long weapon, status: house, initiative: 1}
  shield: {name: Shield, status: house, initiative: -1}
  heavy-armor: {name: Heavy armor, status: house, initiative: -2}
  fast-mount: {name: Fast mount, status: house, initiative: 1}
die_sizes: [4, 6, 8, 10, 12, 20]
genres:
  underdogs: {name: Underdogs, status: house, extra_cp: -2}
  everyday-heroes: {name: Everyday heroes, status: house, extra_cp: 0}
  adventurers: {name: Adventurers, status: house, extra_cp: 2, earned_cp: 2}
challenges:
  feeble: {name: Feeble, status: house, rank: 1}
  ordinary: {name: Ordinary, status: house, rank: 2}
  tough: {name: Tough, status: house, rank: 3}
callings:
  bodyguard:
    name: Bodyguard
    status: house
    skills: [Close Protection, Spot the Threat, Getaway Driver, Stony Stare]
    gear: [Dark suit, Earpiece]
  burglar:
    name: Burglar
    status: house
    skills: [Dirty Fighting, Locks and Latches, Soft Footsteps, Knows a Buyer]
    gear: [Lockpicks, Coil of rope]
  hedge-witch:
    name: Hedge witch
    status: house
    skills: [Hexes, Herb Lore, Village Gossip, Talks to Crows]
    gear: [Bundle of herbs, Iron knife]
pastimes: [Baking, Card Sharp, Dancing, Fiddle, Fishing, Gardening]
sample_names: [Ada, Bram, Carys, Dov, Esi, Farid, Greta, Hiro]
rules:
  opposed-roll:
    name: Opposed roll
    page: rolling
    covers: [die_sides]
  comparing-dice: {name: Comparing dice, page: rolling}
  default-roll:
    name: Default Roll
    page: rolling
    covers: [default_roll]
  conditions:
    name: Conditions
    page: rolling
    covers: [advantage_dice]
  negative-pool:
    name: Negative pool
    page: rolling
    covers: [first_negative_pool]
  skills: {name: Skills, page: skills}
  character-points:
    name: Character Points
    page: skills
    covers: [starting_cp]
  skill-costs:
    name: Skill costs
    page: skills
    covers: [rank_costs]
  starting-limit:
    name: Starting limit
    page: skills
    covers: [starting_rank_limit]
  attacks:
    name: Attacks
    page: combat
    covers: [setbacks_per_hit]
  setbacks:
    name: Setbacks
    page: combat
    covers: [setback_limit]
  traits-module:
    name: Traits module
    page: gm/modules
    covers: [most_traits]
  equipment-module: {name: Equipment module, page: gm/modules}
rulings:
  ties:
    name: Ties
    about: comparing-dice
    option: ties
    choices: {defender: 'The defender holds, so the attack or attempt fails.', attacker: 'The side that acted wins, so the
        attack or attempt succeeds.', reroll: Both sides roll again until somebody wins.}
