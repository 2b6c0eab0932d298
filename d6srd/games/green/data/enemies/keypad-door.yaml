game: green
kind: obstacle
name: Keypad door
concept: Far too modern for this building
trait: Insight
skill: Machinery
difficulty: Moderate
tactics: On a failure it opens anyway, and a light starts blinking on a desk somewhere else.
