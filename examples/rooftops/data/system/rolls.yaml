rolls:
  risk:
    name: Risk
    rule: taking-a-risk
    inputs:
      action: {name: Dots, type: number, least: 0, most: rules.best_rating}
      pushed: {name: Pushed, type: flag}
    variables:
      pool: action + pushed
    dice: "{f'{pool}d6' if pool else '2d6kl1'}"
    outcomes:
      flourish: {name: Flourish, when: faces.count(6) >= 2, good: true, text: "You make it, and gain 1 Renown."}
      clean: {name: Clean, when: "faces[0] == 6", good: true, text: You make it.}
      scrape: {name: Scrape, when: "faces[0] >= 4", good: true, text: "You make it, but something gives."}
      fall: {name: Fall, good: false, text: You don't make it.}
