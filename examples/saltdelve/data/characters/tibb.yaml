name: Tibb Farthing
concept: Knows three ways in, and owes money at each
trade: Smuggler
brawn: 7
grace: 14
nerve: 12
pack: [Knife, Crossbow, Lamp, Rope]
salt: 6
purchases:
  - level: Grace
