# What skills cost, and what a new character may buy.

starting_cp: 6
starting_rank_limit: 3
rank_costs:   # rank: the CP that it costs to reach it from the rank below
  2: 1
  3: 1
  4: 2
  5: 3
  6: 4

rules:
  skills:
    name: Skills
    page: skills
    text: There is no skill list. You make up the skills that suit your character and buy a rank in each.
    aliases: [character creation, make a character, abilities, stats]
  skill-breadth:
    name: Broad and narrow skills
    page: skills
    text: A skill may be a single knack or a whole way of life. The GM decides how broad is too broad.
    aliases: [focus, specialty, speciality]
  character-points:
    name: Character Points
    page: skills
    text: >-
      The points, CP for short, that buy skills. The GM sets the budget to suit the game; an ordinary person has
      {starting_cp} CP.
    aliases: [cp, budget, points, power level, how many skills]
    terms: [Character Points, CP]
    covers: [starting_cp]
  skill-costs:
    name: Skill costs
    page: skills
    text: Pay for each rank in turn, at the price in the table. Raising a skill later costs the same as it would have at the start.
    aliases: [price, buy, raise a skill, cost table]
    covers: [rank_costs]
  starting-limit:
    name: Starting limit
    page: skills
    text: A new character has no skill above rank {starting_rank_limit}.
    aliases: [maximum rank, cap]
    terms: [starting limit]
    covers: [starting_rank_limit]
  unbought-skills:
    name: Unbought skills
    page: skills
    text: If your character would plausibly know the basics of a skill that you never bought, the GM may allow a Default Roll.
    aliases: [untrained, unskilled, no skill]
