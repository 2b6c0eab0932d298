game: d6lite
name: Tomasz Wren
concept: A travelling player who has had every job for a fortnight
description: A fine coat, a finer voice and holes in both boots.
skills: {Stage Fencing: 2, Disguise: 2, Patter: 2, Card Tricks: 2, Mule Driver: 2, Knows a Cousin: 2}
fights_with: Stage Fencing
gear: [Blunt sword, Trunk of costumes, Marked cards]
notes: You are master of nothing, but you nearly always have a skill that fits.
