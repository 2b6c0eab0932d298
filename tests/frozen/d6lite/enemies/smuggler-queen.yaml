game: d6lite
kind: enemy
name: Smuggler queen
skills: {Cutlass and Pistol: 4, An Offer You Will Like: 4, See Through Lies: 3}
fights_with: Cutlass and Pistol
capacity: 6
