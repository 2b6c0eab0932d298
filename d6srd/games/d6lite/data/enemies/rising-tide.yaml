game: d6lite
kind: obstacle
name: Rising tide
concept: Black water, and a long way to the stairs
skills: {Cold Undertow: 4}
fights_with: Cold Undertow
capacity: 7
tactics: Each Setback dealt to it is ground gained. Anyone it defeats washes up later, without their gear.
