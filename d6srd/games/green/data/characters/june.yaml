game: green
name: June
concept: The psychic whom the whole party shares
age: 11
description: She walked out of the reservoir woods in someone else's raincoat. Televisions roll when she is upset.
domains: [Weird, Wild]
characteristics: [Fierce, Forgettable, Observant]
traits: {Might: 2d6, Moves: 3d6, Will: 4d6+2, Insight: 4d6+1, Panache: 2d6, Skirmish: 2d6+1, Luck: 3d6+2}
psychic: true
powers: [Slides small things across a room, Hears what a place remembers, Puts out electric lights]
gear: [Yellow raincoat, Key with no lock]
notes: Pass her card round the table. Her powers are only suggestions, so agree on them with the GM.
