game: green
kind: enemy
name: Grey agent
concept: Has a badge from a department that is not in the phone book
hit_points: 24
attack: 3d6+1
defense: 3d6
weapon: Pistol
tactics: Asks polite questions and already knows your name. Draws only on adults and monsters, and never before witnesses.
