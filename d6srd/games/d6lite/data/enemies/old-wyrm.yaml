game: d6lite
kind: enemy
name: Old wyrm
concept: A dragon that remembers when the hills were younger
skills: {Fang and Flame: 6, Riddles: 5, Resist Flattery: 2}
fights_with: Fang and Flame
capacity: 8
tactics: Deadly in a fair fight. Let the heroes learn of its vanity before they meet it.
