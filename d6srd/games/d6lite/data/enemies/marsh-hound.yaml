game: d6lite
kind: enemy
name: Marsh hound
concept: Lean, wet and silent until the last stride
skills: {Bite: 2, Follow a Scent: 4}
fights_with: Bite
capacity: 2
tactics: Circles in the mist and goes for whoever lags behind. Fears fire and loves sausages.
