game: green
name: Bernie Kowalczyk
concept: Night-shift tow-truck driver
age: 34
description: Broad, slow to speak and never without a flask of coffee. She has towed things that she won't discuss.
domains: [Professional, Motors]
characteristics: [Fierce, Scrappy, Heroic]
traits: {Might: 4d6+1, Moves: 2d6, Will: 3d6+2, Insight: 3d6, Panache: 2d6+1, Skirmish: 4d6, Luck: 2d6+2}
weapons: [Mace/hammer]
armor: [Leather armor]
gear: [Tow truck, Chain and hook, Road flares]
notes: The only grown-up who believes the kids. Put her between them and whatever is coming.
