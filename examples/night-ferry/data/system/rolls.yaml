rolls:
  move:
    name: Move
    rule: making-a-move
    inputs:
      stat: {name: Stat, type: number, least: -1, most: 3}
      helped: {name: Helped, type: flag}
    dice: 2d6 + {stat + helped}
    outcomes:
      smooth: {name: Smooth, when: total >= rules.smooth, good: true, text: "You do it, and the boat barely rocks."}
      choppy: {name: Choppy, when: total >= rules.choppy, good: true, text: "You do it, and the GM names a price."}
      adrift: {name: Adrift, good: false, text: The river has its way.}
