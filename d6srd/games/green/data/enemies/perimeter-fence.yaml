game: green
kind: obstacle
name: Perimeter fence
concept: Tall chain-link, with new wire along the top
trait: Might
skill: Climbing
difficulty: Low
damage: 1d6
tactics: A failed climb still gets you over, with the damage and a scrap of your jacket left on the wire.
