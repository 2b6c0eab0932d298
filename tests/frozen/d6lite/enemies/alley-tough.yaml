game: d6lite
kind: enemy
name: Alley tough
skills: {Cudgel: 2, Leering: 2}
fights_with: Cudgel
capacity: 1
