smooth: 10
choppy: 7
stat_line: [2, 1, 0, -1]
starting_moves: 2
most_chill: 5

rules:
  making-a-move:
    name: Making a move
    text: Roll 2d6 and add a stat. {smooth} or more is smooth, {choppy} or more is choppy, and anything less is adrift.
    covers: [smooth, choppy]
  lending-a-hand:
    name: Lending a hand
    text: If someone who has a Bond with you helps, add 1.
    terms: [Bond, Bonds]
  assigning-stats:
    name: Assigning stats
    text: Give each stat one of {stat_line}.
    covers: [stat_line]
  choosing-moves:
    name: Choosing moves
    text: Take {starting_moves:words} moves from your playbook.
    covers: [starting_moves]
  chill:
    name: Chill
    text: The river gets into you. At {most_chill} Chill, you leave the crew and join the passengers.
    covers: [most_chill]
    terms: [Chill]
