game: d6lite
kind: enemy
name: Watch sergeant
concept: Has heard every excuse
skills: {Halberd: 3, Suspicious Mind: 3, Raise the Alarm: 2}
fights_with: Halberd
capacity: 2
tactics: Blocks the way and shouts for help. Wants an arrest, never a corpse.
