d6lite:
  starting_cp: 8
  rank_costs: {7: 9}
  options:
    ties: reroll
green:
  options:
    ties: attacker
    meeting_succeeds: false
    wound_penalties: [0, 0, -2, -4]
    wild_die: extra
    critical: automatic
  difficulties:
    moderate: {target: 13}
  weapons:
    shotgun: {damage: 3d6}
    maul: null
    hockey-stick: {name: Hockey stick, damage: 1d6, skill: Melee (Large)}
