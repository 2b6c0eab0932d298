kind: obstacle
name: The Exchange roof
concept: An acre of old glass
reach: Eaves
grip: 1
