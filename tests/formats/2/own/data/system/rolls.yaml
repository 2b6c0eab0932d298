dice_in_text: faces
rolls:
  flight:
    name: Flight
    rule: flights
    inputs:
      gift: {name: Gift, type: number, least: 0, most: 4}
      route: {name: Route, type: choice, of: routes, default: garden}
    variables: {pool: gift + 1}
    dice: "{pool}d10>=7"
    outcomes:
      delivered: {name: Delivered, when: total >= route.length, good: true}
      lost: {name: Lost, good: false, text: Try again tomorrow.}
