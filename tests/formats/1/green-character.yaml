format: 1
game: green
name: Noël Park
player: Ash
concept: Paper-round detective
description: Never takes off the cap.
notes: Saw the lights over the quarry.
gear: [Torch, Walkie-talkie]
age: "12"
cash: $4.50
domains: [School, Bike]
characteristics: [Lucky, Easygoing, Scrappy]
traits: {Might: 2d6, Moves: 4d6, Will: 3d6, Insight: 3d6+1, Panache: 3d6, Skirmish: 3d6+2, Luck: 3d6}
psychic: true
powers: [Hears radios]
weapons: [Staff, Sling]
armor: [Leather, Buckler]
xp: 60
purchases:
  - skill: Melee (Small)
  - hit_points: 2
  - move_die: {from: Luck, to: Might}
  - swap: {from: Lucky, to: Quick}
damage: 9
ppp_spent: 3
spent: [Scrappy]
kismet_used: true
tokens_earned: 2
tokens_held: 1
