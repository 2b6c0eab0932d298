game: green
name: Ricky Valentine
concept: Car dealer's son and would-be pop star
age: 17
description: White blazer, sleeves pushed up. Much kinder than he would like anyone to know.
domains: [School, Motors]
characteristics: [Rich, Charismatic, Easygoing]
traits: {Might: 3d6, Moves: 3d6, Will: 2d6+1, Insight: 2d6+1, Panache: 4d6+2, Skirmish: 2d6+2, Luck: 4d6}
gear: [Borrowed convertible, Keytar, Sunglasses]
notes: Do the talking, and try things that he is bad at, since failing earns him tokens.
