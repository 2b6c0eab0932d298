examples:
  first-raise:
    name: A first raise
    given: {price: step_price(2)}
    text: A second point costs {price} Nectar.
    answers: {price: 4}
passages:
  prices:
    columns: [Rank, Price]
    rows:
      - {for: "rank in [3]", cells: ["Rank {rank}", "{step_price(rank)} Nectar"]}
figures:
  most_letters: max(each.holds for each in rules.satchels.values())
