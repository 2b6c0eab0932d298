# The figures behind the GM guides. All are our own suggestions.

die_sizes: [4, 6, 8, 10, 12, 20]

rules:
  bigger-dice:
    name: Bigger dice
    status: house
    page: gm/power
    text: Beings on a grander scale may roll larger dice. Ranks, costs and the comparison stay the same.
    aliases: [scale, d8, d10, d12, d20, die size]
    covers: [die_sizes]

# `extra_cp` is added to an ordinary person's budget. `earned_cp` may be spent past the starting limit.
genres:
  underdogs:
    {name: Underdogs, status: house, extra_cp: -2, text: "Children, villagers and the first victims in a horror film."}
  everyday-heroes:
    {name: Everyday heroes, status: house, extra_cp: 0, text: "Mysteries, road trips and ordinary people in trouble."}
  adventurers:
    {name: Adventurers, status: house, extra_cp: 2, earned_cp: 2, text: "Fantasy quests, heists and starship crews."}
  action-stars:
    {name: Action stars, status: house, extra_cp: 4, earned_cp: 5, text: "Pulp, spies and swashbucklers."}
  legends:
    {name: Legends, status: house, extra_cp: 6, earned_cp: 11, text: "Demigods and superheroes.", aliases: [superheroes]}

challenges:
  feeble:
    {name: Feeble, status: house, rank: 1, text: "A bystander, a garden gate."}
  ordinary:
    {name: Ordinary, status: house, rank: 2, text: "A bored guard, a household lock."}
  tough:
    {name: Tough, status: house, rank: 3, text: "A professional, a sheer wall."}
  daunting:
    {name: Daunting, status: house, rank: 4, text: "An expert, a bank vault."}
  formidable:
    {name: Formidable, status: house, rank: 5, text: "The best in the land, a hurricane."}
  mythic:
    {name: Mythic, status: house, rank: 6, text: "A dragon, a god's own seal."}
