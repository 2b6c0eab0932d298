# Changes to the frozen rules that add, remove and resize all that the sheets loop over or calculate from.
d6lite:
  die_sides: 8
  default_roll: 2
  starting_cp: 11
  setback_limit: 7
  rank_costs: {3: 2, 7: 9}
  traits:
    zwinny: {name: Żwawy, initiative: 2}
green:
  options: {wild_die: extra, wound_penalties: [-1, -2, -4, -5, -7]}
  creation: {characteristics: 4, dice: 17, pips_per_die: 4}
  hit_points: {traits: [might, siła], boxes: 7, last_box: 2}
  ranks: {wild_die_from: 2, pips: [1, 0, 2, 3]}
  rolling: {fewest_dice: 2}
  xp: {starting: 5}
  traits:
    siła: {name: Siła}
  domains:
    bike: null
    sea: {name: Sea, pair: ground}
  characteristics: {easygoing: null, fierce: null, lucky: null}
  skills:
    kismet: null
    rowing: {name: Rowing, trait: siła}
  weapons:
    oar: {name: Oar, damage: 1d8}
  armor:
    helm: null
    waders: {name: Waders, slot: legs, bonus: 1, drawback: {rolls: skirmish, dice: 1, points: 1}}
