game: d6lite
name: Pip Okonkwo
concept: A rooftop courier who reads other people's letters
description: Small, quick and never quite sitting still.
skills: {Rooftop Runner: 3, Light Fingers: 3, Slingshot: 2, Innocent Face: 2}
fights_with: Slingshot
gear: [Satchel, Slingshot, Ring of borrowed keys]
notes: Go where nobody else can, and earn a bonus die by striking from up there.
