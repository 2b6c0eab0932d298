format: 1
game: green
kind: enemy
name: Quarry drone
concept: Hums, and watches
notes: There are three more.
hit_points: 8
minion: true
attack: 3d6+1
defense: 2d6+2
skilled: true
weapon: Spark
damage: 1d6-1
ranged: true
armor: [Helm]
fear: 10
tactics: Keeps out of reach.
