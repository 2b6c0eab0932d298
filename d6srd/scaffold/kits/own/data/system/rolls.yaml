# Each roll gets exact odds, a place on the dice page, and buttons in the builder.
rolls:
  test:
    name: Test
    rule: tests
    inputs:
      knack: {name: Knack, type: number, least: 0, most: 3}
      difficulty: {name: Difficulty, type: choice, of: difficulties}
      helped: {name: Helped, type: flag}
    dice: "{rules.roll} + {knack + helped}" # each {formula} is filled in, and a flag counts as 1
    outcomes: # the first that holds; the last needs no `when`
      brilliant: {name: Brilliant, when: "faces == [6, 6]", good: true}
      success: {name: Success, when: total >= difficulty.target, good: true}
      failure: {name: Failure, good: false}
