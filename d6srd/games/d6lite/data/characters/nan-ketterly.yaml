game: d6lite
name: Nan Ketterly
concept: A retired clockmaker who will not be left at home
description: Spectacles on a string, and pockets that tick.
skills: {Gears and Locks: 3, Notices Everything: 3, Everyone's Grandmother: 3}
gear: [Roll of tiny tools, Lantern, Bag of toffees]
notes: You have no fighting skill. Help a friend, or win with a trap or a scolding.
