kind: enemy
name: The white foreman
concept: A crust of salt in the shape of a man
tactics: Calls the roll, and strikes whoever fails to answer.
notes: Fresh water takes away its Armor.
health: 12
armor: 2
damage: 1d10
nerve: 16
