game: d6lite
kind: obstacle
name: Iron-bound gate
concept: Built to keep out better people than you
skills: {Bars and Rivets: 4, Rusty Lock: 2}
fights_with: Bars and Rivets
capacity: 2
attacks: false
tactics: Each round of battering may be heard. The lock gives way to a single winning roll.
