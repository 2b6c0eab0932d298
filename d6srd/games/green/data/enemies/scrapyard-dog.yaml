game: green
kind: enemy
name: Scrapyard dog
concept: All ribs and teeth, on a chain that is longer than it looks
hit_points: 7
minion: true
attack: 3d6
defense: 2d6+2
weapon: Bite
damage: 1d6-1
fear: 8
tactics: Goes for whoever runs. A sandwich buys a round of peace, and a second one buys a friend.
