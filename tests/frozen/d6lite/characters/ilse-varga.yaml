game: d6lite
name: Ilse Varga
skills: {Spear and Shield: 3, Smell an Ambush: 3, Haggling: 2, Campfire Cook: 2}
fights_with: Spear and Shield
gear: [Ash spear, Dented shield, Pouch of pepper]
