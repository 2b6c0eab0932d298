game: d6lite
kind: enemy
name: Masked swordsman
concept: A hired blade with a reputation to keep
skills: {Sabre: 4, Taunt: 3, Dramatic Exit: 3}
fights_with: Sabre
capacity: 3
tactics: Challenges the best fighter to single combat, and is too vain to refuse a dare.
