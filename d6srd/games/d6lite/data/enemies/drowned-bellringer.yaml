game: d6lite
kind: enemy
name: Drowned bellringer
concept: A ghost who is still trying to warn the town
skills: {Grave-cold Grip: 3, Dreadful Tolling: 4}
fights_with: Grave-cold Grip
capacity: 4
tactics: Opens with the bell, to frighten. Kind words deal it Setbacks as well as any weapon does.
