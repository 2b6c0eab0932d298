game: d6lite
kind: enemy
name: Smuggler queen
concept: Owns the harbour, and half of the watch
skills: {Cutlass and Pistol: 4, An Offer You Will Like: 4, See Through Lies: 3}
fights_with: Cutlass and Pistol
capacity: 6
tactics: Bargains first and is never met alone. Surrenders with a smile, already planning her escape.
