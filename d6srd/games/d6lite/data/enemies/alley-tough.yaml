game: d6lite
kind: enemy
name: Alley tough
concept: Paid by the hour, and not enough
skills: {Cudgel: 2, Leering: 2}
fights_with: Cudgel
capacity: 1
tactics: Comes in a gang. The rest think again as soon as their leader drops.
