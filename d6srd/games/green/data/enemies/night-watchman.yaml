game: green
kind: enemy
name: Night watchman
concept: Paid to keep people out, and not to ask what of
hit_points: 10
minion: true
attack: 3d6
defense: 2d6+1
weapon: Heavy flashlight
damage: 1d6-1
tactics: Shouts, grabs a collar and reaches for the radio. Would much prefer to phone your parents.
