# The tables, charts and computed sentences of d6Lite's chapters, quick start and GM screen.
# docs/examples.md explains the keys.
figures:
  # Each pool in turn, worst first, from so many dice left after Conditions to so many.
  pools(least, most): "[net_pool(dice) for dice in range(least, most + 1)]"
  default_against_best: chance(rules.default_roll, rules.starting_rank_limit)
  rank_past_limit: rules.starting_rank_limit + 1

passages:
  rules-worth-a-vote:
    for: id in ['recovery', 'advancement', 'ties'] if has(id)
    between: "\n\n"
    text: |
      **{link(id)}** {badge(id)}
      :   {says(id)}

  ties-by-pool:
    columns: [Both sides roll, A tie, Attacker succeeds]
    rows:
      - for: dice in range(1, 5)
        cells: ["{pool_code(dice)}", "{percent(contest(dice, dice).tie)}", "{percent(chance(dice, dice))}"]

  pool-ladder:
    columns: [Dice left, Pool, Keep]
    align: [center, center, left]
    rows:
      - for: step in ladder()
        cells:
          - "{step.net}"
          - {when: step.net < 0, text: "{pool_code(step.pool)}&nbsp;†", else: "{pool_code(step.pool)}"}
          - cases: [{when: step.pool > 1, text: All}, {when: step.pool == 1, text: That die}, The lowest]

  chances-map:
    name: Your chance to succeed
    chart: heat_map
    column_title: Them
    columns: [You, {for: "theirs in pools(-1, 6)", text: "{theirs}"}]
    rows:
      - for: mine in pools(-1, 6)
        cells: ["{mine}", "{chance(mine, theirs)}"]
    answers:
      round(chance(1, 1) * 36): 15 # of 36 throws, 6 tie and half of the rest win

  win-grid(least, most):
    columns: [You \ them, {for: "theirs in range(1, most + 1)", text: "{theirs}"}]
    rows:
      - for: mine in pools(least, most)
        cells: ["**{mine}**", "{percent(chance(mine, theirs), 0)}"]

  # Ranks run across, so that the table is short. `beyond` adds ranks past the author's table.
  cost-table:
    given: {beyond: 0}
    paragraphs:
      - columns:
          - Rank
          - for: rank in range(free_rank + 1, last_listed_rank + beyond + 1)
            text: {when: rank > last_listed_rank, text: "{rank}†", else: "{rank}"}
        rows:
          - [CP for this rank, "{step_cost(rank)}"]
          - [CP in all, "{total_cost(rank)}"]
      - when: beyond
        text: |
          † [Our continuation](rule:higher-ranks) of the author's table.
          {{ .finer-points }}

  # One of spreads(): "two skills at rank 3 and two at rank 2".
  spread-told(spread):
    for: rank, skills in spread.items()
    between: " and "
    text:
      when: rank == max(spread)
      text: "{skills:skill/skills} at rank&nbsp;{rank}"
      else: "{skills:words} at rank&nbsp;{rank}"

  ways-to-spend:
    when: spreads()
    paragraphs:
      - "An ordinary person can afford, for instance:"
      - {for: spread in spreads(), text: "- {spread_told(spread)}"}

  what-that-buys:
    given:
      specialist: spread_told(spreads()[0])
      all_rounder: spread_told(spreads()[-1])
    cases:
      - when: len(spreads()) > 1
        text: That buys, say, {specialist}, or {all_rounder}.
      - when: spreads()
        text: That buys, say, {specialist}.

  pastime-table:
    when: rules.pastimes
    words: {title: Pastime}
    paragraphs: ["### Pastimes", "{random_table(rules.pastimes, ['d6', 'd66'], title=title)}"]

  changing-the-die:
    when: has('bigger-dice')
    text: Change the die size only if your table uses our house rule for [bigger dice](rule:bigger-dice).

  if-every-die-matches:
    when: has('ties')
    text: What if every die matches? {chosen(ties)}†

  ways-to-tilt:
    - "- **An advantage** may earn you {rules.advantage_dice:bonus die/bonus dice}."
    - when: has('helping')
      text: "- **A friend's help** adds {rules.helper_dice:die/dice}, and takes their action.†"
    - >-
      - **Trouble** takes dice away. If that would leave you none,† roll {rules.first_negative_pool:die/dice} and keep only
      the lowest, which is written {pool_code(net_pool(0))}.

  first-penalty-in-brief:
    when: has('first-penalty')
    text: "{says(first_penalty)}†"

  capacities:
    columns: [Who, Capacity]
    rows:
      - [Hero, "{rules.setback_limit}"]
      - for: foe in rules.foes.values()
        cells:
          - {when: foe.status == 'stated', text: "{link(foe)}", else: "{link(foe)}&nbsp;†"}
          - "{foe.capacity}"

  # The ready-made characters

  skill-list(creature): {for: "name, rank in creature.skills.items()", text: "{name}&nbsp;{rank}", between: ", "}

  ready-made-heroes:
    for: hero in characters()
    between: "\n\n"
    text: |
      **[{hero.name}]({slug(hero.id)}.md)**
      :   {hero.concept}. {skill_list(hero)}.
    else: None of them is legal under these house rules, so [make your own](../builder.md).

  hero-described(hero): {when: hero.concept, text: "*{hero.concept}.* {hero.description}", else: "{hero.description}"}

  hero-in-full(hero):
    paragraphs:
      - columns: [Skill, Rank, CP, {for: "theirs in [2, 3]", text: "Beats rank&nbsp;{theirs}"}]
        rows:
          - for: name, rank in hero.skills.items()
            cells: ["{name}", "**{rank}**", "{hero.figures.skill_costs[name]}", "{percent(chance(rank, theirs), 0)}"]
      - - {for: "label, figure in hero.summary.items()", text: "- **{label}:** {figure}"}
        - {when: hero.traits, text: "- **Traits:** {hero.traits}"}
        - {when: hero.equipment, text: "- **Equipment:** {hero.equipment}"}
        - {when: hero.gear, text: "- **Gear:** {hero.gear}"}
      - {name: At the table, box: tip, when: hero.notes, text: "{hero.notes}"}
