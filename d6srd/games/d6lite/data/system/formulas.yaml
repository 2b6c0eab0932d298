# d6Lite's arithmetic. The pages, the odds, the builder and the sheets all take it from here.
formulas:
  free_rank: min(number(rank) for rank in rules.rank_costs) - 1
  last_listed_rank: max(number(rank) for rank in rules.rank_costs)

  # The CP to reach a rank from the one below. Past the table, each step is dearer than the last.
  step_cost(rank): >-
    0 if rank <= free_rank
    else rules.rank_costs[min(rank, last_listed_rank)] + max(rank - last_listed_rank, 0) * rules.cost_growth
  total_cost(rank): sum(step_cost(step) for step in range(rank + 1))
  # The part of a skill's cost that only earned CP can pay.
  cost_past_limit(rank): max(total_cost(rank) - total_cost(rules.starting_rank_limit), 0)

  # The dice left after Conditions. A pool that would be empty turns negative, and deepens from there.
  net_pool(dice): dice if dice > 0 else dice - rules.first_negative_pool
  # The chance that the best die that a pool keeps shows a face. A negative pool keeps only its lowest.
  best_die_chance(pool, sides, face): >-
    0 if face > sides
    else (face / sides) ** pool - ((face - 1) / sides) ** pool if pool > 0
    else ((sides - face + 1) / sides) ** -pool - ((sides - face) / sides) ** -pool
  # The bonus dice of some lasting Conditions, or with a sign of -1 their penalty dice.
  condition_dice(conditions, sign): sum(max(sign * each.dice, 0) for each in conditions)
  pool_code(pool): printed(code(pool, 0, rules.die_sides))
  initiative_pool(modifier): net_pool(rules.default_roll + modifier)
  party_initiative(modifiers): initiative_pool(floor(sum(modifiers) / len(modifiers) + 1 / 2))

  # The skill that a name means. The closer match comes first, so that C++ is not taken for C.
  skill_named(skills, typed): >-
    first([name for name in skills if lower(name) == lower(typed)]
    + [name for name in skills if fold(name) == fold(typed)])

  # Every skill that the callings and pastimes suggest, each in one spelling.
  skill_ideas: >-
    {lower(skill): skill
    for skill in reversed([skill for each in rules.callings.values() for skill in each.skills] + rules.pastimes)}
  raised(skills, idea): >-
    skills | {skill_ideas[lower(idea)]: skills.get(skill_ideas[lower(idea)], free_rank) + 1}
  can_raise(skills, idea, cp): >-
    all(rank < rules.starting_rank_limit and step_cost(rank + 1) <= cp
    for rank in [skills.get(skill_ideas[lower(idea)], free_rank)])
