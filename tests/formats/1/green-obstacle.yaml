format: 1
game: green
kind: obstacle
name: Quarry face
trait: Might
skill: Climbing
difficulty: Moderate
damage: 2d6
