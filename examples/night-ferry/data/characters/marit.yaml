name: Marit Oyle
concept: Forty years on the river, and never once across in daylight
playbook: The Pilot
stats: {Keel: 1, Lamp: 2, Oar: -1, Bell: 0}
moves: [Dead reckoning, The old channel]
bonds:
  - {who: Dov, why: He pulled me out of the weir}
gear: [A lead line, A pipe that is never lit]
