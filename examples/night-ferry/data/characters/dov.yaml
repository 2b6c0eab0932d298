name: Dov Ashby
concept: Came aboard to get warm, and stayed
description: Sings to the boiler when he thinks that nobody can hear.
playbook: The Stoker
stats: {Keel: 1, Lamp: -1, Oar: 2, Bell: 0}
moves: [Banked fire, Thick hide]
bonds:
  - {who: Marit, why: She never asked what I was running from}
  - {who: The boy in the bow, why: I promised to find his mother, strained: true}
gear: [A coal shovel]
