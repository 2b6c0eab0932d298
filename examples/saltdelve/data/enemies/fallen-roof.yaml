kind: obstacle
name: Fallen roof
concept: Ten paces of rubble
tactics: Each round of digging draws something nearer.
health: 15
armor: 1
