game: green
kind: enemy
name: Static walker
concept: A person-shaped patch of television snow
hit_points: 4
minion: true
attack: 3d6
defense: 2d6
weapon: Numbing touch
damage: 1d6
fear: 12
tactics: Drifts towards anything that plays music, and stands quite still in silence.
