game: green
kind: obstacle
name: Flooded culvert
concept: Cold, fast and dark, with a hand of air at the top
trait: Might
skill: Swimming
difficulty: Moderate
damage: 1d6-1
fear: 8
tactics: Everyone comes out at the far end. Those who fail come out bruised, late and missing something that they carried.
