format: 1
game: d6lite
kind: enemy
name: Lock keeper
concept: Guards the only way upriver
description: A wet oilskin with someone in it.
notes: Knows Żaneta.
skills: {Windlass: 4, Bellowing: 2}
fights_with: Windlass
traits: [Hulking]
equipment: [Heavy weapon]
capacity: 5
attacks: false
tactics: Stands on the gate and waits.
