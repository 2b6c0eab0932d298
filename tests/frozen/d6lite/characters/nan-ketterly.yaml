game: d6lite
name: Nan Ketterly
skills: {Gears and Locks: 3, Notices Everything: 3, Everyone's Grandmother: 3}
gear: [Roll of tiny tools, Lantern, Bag of toffees]
