game: green
name: Cass Delacroix
concept: Paper girl who knows every short cut
age: 13
description: Grazed knees, a gap in her teeth, and out before dawn, when the town looks different.
domains: [Bike, City]
characteristics: [Quick, Lucky, Outgoing]
traits: {Might: 2d6+1, Moves: 4d6+2, Will: 2d6+2, Insight: 3d6, Panache: 3d6, Skirmish: 2d6+2, Luck: 3d6+2}
weapons: [Sling/bolas]
gear: [Ten-speed bicycle, Canvas satchel, List of subscribers]
notes: Lead the chase through town, where both her Domains apply.
