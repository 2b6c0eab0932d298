name: Fenn Orrery
alias: The Late Post
concept: A sweep who read the letters in the grates
actions: {Climb: 1, Slip: 2, Patter: 2, Scuffle: 1}
tricks: [Spare key]
contacts: {Sergeant Loam: 1}
renown: 16
purchases:
  - dot: Patter
  - trick: Second wind
scars: [A limp in wet weather]
