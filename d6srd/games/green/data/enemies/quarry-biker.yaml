game: green
kind: enemy
name: Quarry biker
concept: Runs errands for people who pay in cash
hit_points: 20
attack: 3d6+1
defense: 2d6+2
weapon: Brass knuckles
armor: [Leather armor]
tactics: Blocks the road and picks on the biggest. Backs off at once if the motorcycle is threatened.
