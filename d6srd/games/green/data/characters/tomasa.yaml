game: green
name: Tomasa Reyes
concept: Park ranger's daughter who has seen things in the woods
age: 16
description: A long braid, muddy boots and a scar that she got on the far side of the quarry fence.
domains: [Wild, Bike]
characteristics: [Ruthless, Disgusting, Heroic]
traits: {Might: 3d6, Moves: 3d6+1, Will: 3d6, Insight: 3d6, Panache: 3d6, Skirmish: 3d6+2, Luck: 3d6}
weapons: [Bow/arrow, Dagger]
gear: [Mountain bike, Binoculars, Trail map]
notes: She has already spent XP, so she suits a player who joins late, or a group that wants a veteran.
xp: 48
purchases:
  - move_die: {from: Panache, to: Skirmish}
  - skill: Ranged weapons (Archaic)
  - skill: Survival
  - hit_points: 2
  - swap: {from: Disgusting, to: Observant}
