game: d6lite
name: Ilse Varga
concept: A caravan guard who has outlived most of her employers
description: Grey plait, broken nose, and a habit of counting the exits.
skills: {Spear and Shield: 3, Smell an Ambush: 3, Haggling: 2, Campfire Cook: 2}
fights_with: Spear and Shield
gear: [Ash spear, Dented shield, Pouch of pepper]
notes: Stand in front, and tell everyone when something feels wrong.
