game: green
name: Desmond Achebe
concept: President of the radio club
age: 15
description: Thick glasses and a solder burn on each thumb. He taped a broadcast that no station admits to making.
domains: [School, Weird]
characteristics: [Observant, Focused, Forgettable]
traits: {Might: 2d6, Moves: 3d6+1, Will: 3d6+2, Insight: 4d6+2, Panache: 2d6+2, Skirmish: 2d6+1, Luck: 3d6+1}
gear: [Pair of walkie-talkies, Tape recorder, Pocket screwdrivers]
notes: Ask the questions, take the machine apart, and be somewhere else when the fighting starts.
