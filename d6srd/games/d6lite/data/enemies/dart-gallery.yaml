game: d6lite
kind: obstacle
name: Dart gallery
concept: A corridor with far too many small holes
skills: {Hail of Darts: 3, Hidden Trigger: 2}
fights_with: Hail of Darts
capacity: 1
tactics: Shoots each round until someone jams it. Spotting the trigger first earns a bonus die.
