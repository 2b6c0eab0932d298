kind: enemy
name: Brine hound
concept: A pit dog, pickled and still loyal
tactics: Goes for whoever holds the lamp.
health: 4
damage: 1d6
nerve: 9
