game: green
kind: enemy
name: The Listener
concept: Something tall and folded that lives in the signal
hit_points: 30
attack: 3d6+2
skilled: true
defense: 2d6+1
weapon: Aerial-thin claws
damage: 1d6+1
fear: 14
tactics: Hunts by sound and speaks in borrowed voices. It must leave when the power goes off, so the real fight is for the switch.
