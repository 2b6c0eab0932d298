game: green
kind: enemy
name: Arcade bully
concept: Wants your quarters, and an audience
hit_points: 5
minion: true
attack: 2d6+2
defense: 2d6
tactics: Shoves first and never alone. Loses interest as soon as the crowd laughs at him.
