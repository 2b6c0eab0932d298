game: green
kind: enemy
name: The Listener
concept: Something tall and folded that lives in the signal
hit_points: 44
attack: 4d6
skilled: true
defense: 3d6
weapon: Aerial-thin claws
damage: 1d6+1
fear: 14
tactics: Hunts by sound and speaks in borrowed voices. It must leave when the power goes off, so the real fight is for the switch.
