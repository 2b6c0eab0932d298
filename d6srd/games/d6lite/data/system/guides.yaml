# The figures, tables and charts of d6Lite's GM guides. docs/examples.md explains the keys.
# fight(heroes, their rank, the foe's rank, its capacity) is solved exactly. Its `first` is the heroes' chance to win.
figures:
  boss_capacity: max([foe.capacity for foe in rules.foes.values()], default=rules.setback_limit)
  against_boss(heroes): fight(heroes, rules.starting_rank_limit, 4, boss_capacity)
  duel_of_doubles(rank): fight(1, rank, rank, rules.setback_limit)

  best_skill_fails: 1 - chance(rules.starting_rank_limit, 2)
  even_with_advantage: chance(2 + rules.advantage_dice, 2)
  points_for_a_die(rank): round(100 * (chance(rank + 1, rank) - chance(rank, rank)))
  rounds_of_doubles: fixed(duel_of_doubles(rules.starting_rank_limit).rounds)
  weakest_first: sorted_by(sorted_by([it | it.figures for it in enemies()], 'fight_rank'), 'capacity')

passages:
  # Giving Conditions

  worth-of-a-die:
    columns:
      - Rank
      - for: change in range(-2, 3)
        text: {when: change, text: "{change:+}", else: Even}
    rows:
      - for: rank in range(1, 7)
        cells: ["**{rank}**", "{percent(chance(pool(rank, bonus=change), rank), 0)}"]

  steps-up-the-ladder:
    name: Each step up the ladder of pools
    chart: curves
    fold: true
    columns: [Your pool, {for: "rank in [1, 3, 5]", text: "Against rank {rank}"}]
    rows:
      - for: mine in pools(-2, 7)
        cells: ["{mine}", "{chance(mine, rank)}"]

  duel-by-pool:
    name: Chance to win the duel
    chart: bars
    columns: [Pool, Chance]
    rows:
      - for: dice in range(2, 6)
        cells: ["Hero rolls {pool_code(dice)}", "{fight(1, dice, 3, rules.setback_limit).first}"]

  help-or-attack:
    when: has('helping')
    paragraphs:
      - "## Help, or attack?"
      - >-
        [Helping](rule:helping) a friend uses up your action, so is it better than a swing of your own? This is how many
        hits the two of you land in an average round, when your friend has rank 3 and the enemy rank 4.
      - columns: [Your rank, You both attack, You help]
        rows:
          - for: rank in range(1, 4)
            given:
              both: chance(3, 4) + chance(rank, 4)
              helped: chance(pool(3, bonus=rules.helper_dice), 4)
            cells: ["**{rank}**", "{fixed(both, 2)}", "{fixed(helped, 2)}"]
      - Help is at its best when only one roll is allowed, or when you have no way to hurt the enemy yourself.

  # Enemies and obstacles

  threat-at-a-glance:
    when: characters() and enemies()
    words:
      note: >-
        Each figure is an average over parties in which every hero takes a turn at the front. They use side turns and
        their fighting skills, with no Conditions, so clever players will do better.
    paragraphs:
      - "## Threat at a glance"
      - The chance that a party of [ready-made heroes](/d6lite/characters/index.md) wins a straight fight, by the party's size.
      - columns: [Against, {for: "size in range(1, 5)", text: "{size}"}]
        rows:
          - for: it in weakest_first
            cells: ["[{it.name}](#{slug(it.id)})", "{percent(threat(it.id, size).first, 0)}"]
      - "{assumes('ties', 'setback-timing', note=note)}"

  bestiary:
    words: {enemies_title: Enemies, obstacles_title: Obstacles}
    paragraphs:
      - for: kind, title in [['enemy', enemies_title], ['obstacle', obstacles_title]]
        when: any(it.kind == kind for it in enemies())
        paragraphs:
          - "## {title}"
          - {for: it in weakest_first if it.kind == kind, paragraphs: ["{enemy_told(it)}"]}

  enemy-told(it):
    given:
      size: 4
      alone: threat(it.id, 1)
      party: threat(it.id, size)
    words:
      skills:
        for: name, rank in it.skills.items()
        between: ", "
        text: {when: name == it.fights_with, text: "**{name} {rank}**", else: "{name} {rank}"}
    paragraphs:
      - "### {it.name} {{ #{slug(it.id)} }}"
      - - {when: it.concept, text: "*{it.concept}.*"}
        - "{it.description} {it.tactics}"
      - - "- **Skills:** {skills}"
        - when: it.attacks
          text: "- **Capacity:** {it.capacity}"
          else: "- **Capacity:** {it.capacity}; it never attacks"
        - when: characters() and it.attacks
          text: >-
            - **Threat:** a lone hero wins {percent(alone.first, 0)} of the time. A party of {size:words} wins
            {percent(party.first, 0)} of the time, in {fixed(party.rounds)} rounds on average, and has someone put out of
            action {percent(party.casualty, 0)} of the time.
        - when: characters() and not it.attacks
          text: >-
            - **Threat:** only delay. A lone hero takes {fixed(alone.rounds)} rounds on average, and a party of
            {size:words} takes {fixed(party.rounds)}.
      - "{fight_link([it.id])}"

  # Traits and Equipment

  traits-table: {words: {title: Trait}, text: "{module_table(rules.traits, title)}"}

  equipment-table: {words: {title: Equipment}, text: "{module_table(rules.equipment, title)}"}

  module-table(collection, title):
    columns: ["{title}", Initiative, Condition]
    align: [left, right, left]
    rows:
      - for: it in collection.values()
        cells:
          - "{anchor(it, 'house')}"
          - "{it.initiative:+}"
          - - {when: it.helps, text: "A bonus for {it.helps}."}
            - {when: it.hinders, text: "A penalty for {it.hinders}."}
            - "{it.text}"

  initiative-by-modifier:
    columns: [Modifiers, Initiative Roll, Goes before a Default Roll]
    align: [right]
    rows:
      - for: total in range(3, -4, -1)
        given: {dice: initiative_pool(total)}
        cells: ["{total:+}", "{pool_code(dice)}", "{percent(race(dice, rules.default_roll))}"]

  # Setting the opposition

  ranks-of-opposition:
    columns: [Opposition, Rank, Default Roll, Best skill]
    rows:
      - for: it in rules.challenges.values()
        cells:
          - "{anchor(it, 'house')}<br>{it.text}"
          - "{it.rank}"
          - "{percent(chance(rules.default_roll, it.rank), 0)}"
          - "{percent(chance(rules.starting_rank_limit, it.rank), 0)}"

  as-opposition-grows:
    name: Chance to succeed as the opposition grows
    chart: curves
    fold: true
    columns: [Opposing rank, {for: "rank in [1, 2, 3, 5]", text: "Rank {rank}"}]
    rows:
      - for: theirs in range(1, 9)
        cells: ["{theirs}", "{chance(rank, theirs)}"]

  lone-hero:
    columns: [Enemy (capacity), {for: "rank in range(2, 5)", text: "Rank {rank}"}]
    rows:
      - for: foe in rules.foes.values()
        cells:
          - "{link(foe)} ({foe.capacity})"
          - given:
              duel: fight(1, rules.starting_rank_limit, rank, foe.capacity)
            text: "{percent(duel.first, 0)}<br>({fixed(duel.rounds)})"

  # The chance that a party of new heroes beats a foe with this capacity.
  boss-table(capacity):
    columns: [Heroes, {for: "rank in range(3, 7)", text: "Rank {rank}"}]
    rows:
      - for: size in range(1, 6)
        cells: ["**{size}**", "{percent(fight(size, rules.starting_rank_limit, rank, capacity).first, 0)}"]

  boss-tables:
    for: limit in unique([boss_capacity, min(2 * boss_capacity, 100)])
    paragraphs: ["### With a capacity of {limit}", "{boss_table(limit)}"]

  cost-of-winning:
    columns: [Heroes, They win, Someone is out, Rounds]
    rows:
      - for: size in range(2, 7)
        given: {it: against_boss(size)}
        cells: ["**{size}**", "{percent(it.first)}", "{percent(it.casualty)}", "{fixed(it.rounds)}"]

  rolls-for-a-hit:
    columns: [Barrier's rank, {for: "rank in range(1, 7)", text: "{rank}"}]
    rows:
      - [Rolls, "{fixed(1 / chance(rules.starting_rank_limit, rank))}"]

  # Power levels

  cp-by-genre:
    columns: [Genre, Starting CP, Earned CP, Best rank, For]
    align: [left, right, right, right, left]
    rows:
      - for: genre in rules.genres.values()
        given:
          budget: max(rules.starting_cp + genre.extra_cp, 0)
        cells: ["{anchor(genre, 'house')}", "{budget}", "{genre.earned_cp}", "{best_rank(budget, genre.earned_cp)}", "{genre.text}"]

  bigger-dice-for-all:
    columns: [Die, 1 v 1 ties, 2 beats 1, 3 beats 2, 2 beats 4]
    rows:
      - for: sides in rules.die_sizes
        cells:
          - "**d{sides}**"
          - "{percent(contest(1, 1, sides=sides).tie)}"
          - "{percent(chance(2, 1, sides=sides))}"
          - "{percent(chance(3, 2, sides=sides))}"
          - "{percent(chance(2, 4, sides=sides))}"

  bigger-dice-for-some:
    name: Bigger dice against ordinary ones
    chart: heat_map
    column_title: Opposing rank
    columns: [You, {for: "rank in range(1, 7)", text: "{rank}"}]
    rows:
      - for: sides in rules.die_sizes
        cells: ["{code(3, 0, sides)}", "{chance(3, rank, sides=sides, vs_sides=rules.die_sides)}"]

  mighty-against-mortal:
    given:
      sides: rules.die_sizes[-2:][0]
      three_dice: code(3, 0, sides)
      with_one: chance(1, 3, sides=sides, vs_sides=rules.die_sides)
      with_three: chance(3, 3, sides=sides, vs_sides=rules.die_sides)
    text: >-
      With a single d{sides} you beat a rank 3 mortal {percent(with_one, 0)} of the time, and with {three_dice} that
      becomes {percent(with_three, 0)}.

  # Side turns or individual turns

  going-first-in-a-duel:
    columns: [Rank, "Side turns: each wins", "Side turns: both fall", "Individual: first wins"]
    rows:
      - for: rank in range(1, 6)
        given:
          together: duel_of_doubles(rank)
          in_turn: fight(1, rank, rank, rules.setback_limit, 'first')
        cells: ["**{rank}**", "{percent(together.first)}", "{percent(together.both_out)}", "{percent(in_turn.first)}"]

  going-first-against-a-boss:
    name: The heroes' chance to win
    chart: bars
    columns: [Turn order, Chance]
    rows:
      - ["Individual turns, heroes first", "{fight(2, rules.starting_rank_limit, 4, boss_capacity, 'first').first}"]
      - [Side turns, "{against_boss(2).first}"]
      - ["Individual turns, boss first", "{fight(2, rules.starting_rank_limit, 4, boss_capacity, 'second').first}"]

  # The Drowned Bell

  # The enemies and obstacles in a scene, with what the GM rolls for them.
  stat-lines(ids):
    for: id in ids for it in enemies() if it.id == id
    paragraphs:
      - "[**{it.name}**](/d6lite/gm/enemies.md#{id}): {skill_list(it)}; capacity&nbsp;{it.figures.capacity}."

  morning-after:
    when: has('advancement')
    text: >-
      Either way, each hero earns {rules.session_cp}&nbsp;CP, and morning shows that those cracks were made with a chisel.
    else: Either way, morning shows that those cracks were made with a chisel.

  fit-it-to-your-table:
    given:
      dangers: "[it for id in ['smuggler-queen', 'rising-tide'] for it in enemies() if it.id == id]"
    when: characters() and dangers
    paragraphs:
      - >-
        - **Fit it to your table.** Give a small party Bole as an ally; against a large one, give Carrack a tough for each
        hero. This is the chance that unhurt heroes win with no advantages.
      - columns: [Heroes, {for: "size in range(2, 6)", text: "{size}"}]
        rows:
          - for: it in dangers
            cells: ["{it.name}", "{percent(threat(it.id, size).first, 0)}"]
