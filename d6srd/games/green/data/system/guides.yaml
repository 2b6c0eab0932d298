# The figures, tables and charts of Project Green's GM guides. docs/examples.md explains the keys.
# fight(one, other) is a duel, solved exactly. Its `first` is the chance that the one wins.
figures:
  pip_more: usual_trait(1)
  die_more: usual_trait(rules.creation.pips_per_die)
  wild_rank: min(rules.ranks.wild_die_from, top_rank)
  usual_mean: fixed(mean(usual))
  usual_hp: "hit_points({trait: usual for trait in rules.traits})"
  passes(difficulty, domains): chance(usual, difficulty.id, domains=domains)
  targets: "[it.target for it in ladder]"
  # For a chart's axis: every difficulty, and a little on each side.
  target_range: range(max(targets[0] - 6, 1), targets[-1] + 3)

  weapons_by_class: "[[rules.weapons[id] for id in ids] for ids in weapon_classes()]"
  lightest: weapons_by_class[0][0]
  heaviest: weapons_by_class[-1][0]
  middling_weapon: weapons_by_class[(len(weapons_by_class) - 1) // 2][0]
  armed(weapon): "{'code': usual, 'weapon': weapon.id}"
  bare_handed: armed(rules.weapons[rules.combat.unarmed])
  twin: armed(middling_weapon)
  beats_twin(edge): fight(twin | edge, twin).first
  fist_fight_rounds: round(fight(bare_handed, bare_handed).rounds or 0)
  heaviest_over_lightest: fixed(attack(usual, usual, heaviest.id).per_attack / attack(usual, usual, lightest.id).per_attack)
  with_a_die_more: contest(die_more, usual)

  shiver_rating: floor(mean(usual))
  monster_rating: shiver_rating + 2
  never_flees_rating: usual.lowest + rules.fear.flee_at - 1
  running_rating: never_flees_rating + 6
  against_fear(rating): fear(usual, rating)

  # What XP can buy, or can't. Each has its price, and its Trait, skill rank and Domains.
  improvement(id, price, dice, rank, domains): "{'kind': id, 'price': price, 'dice': dice, 'rank': rank, 'domains': domains}"
  improvements: >-
    [improvement('pip', None, pip_more, 0, 0)]
    + [improvement('rank', skill_total(usual, rank), usual, rank, 0) for rank in range(1, top_rank + 1)]
    + [improvement('die', rules.xp.move_die, die_more, 0, 0), improvement('domain', rules.xp.swap_domain, usual, 0, 1),
    improvement('domains', None, usual, 0, 2)]
  passes_with(it, difficulty): chance(it.dice, difficulty.id, skill=it.rank, domains=it.domains)
  points_gained(it, difficulty): 100 * (passes_with(it, difficulty) - passes(difficulty, 0))
  with_sign(points): ('+' if points >= 0 else '') + fixed(points)
  completing_pip: fixed(mean(die_more) - mean(usual_trait(rules.creation.pips_per_die - 1)))
  first_skill_price: skill_price(usual, 1)
  sessions_to_first_skill: ceil(first_skill_price / rules.xp.per_session)
  sessions_to_top_rank: ceil(skill_total(usual, top_rank) / rules.xp.per_session)

  first_name(who): split(who.name, ' ')[0]
  lone_win(enemy): sum(one.duel.first for one in threats(enemy.id)) / max(len(characters()), 1)
  weakest_first: "sorted_by([it | {'losses': -lone_win(it)} for it in enemies() if it.kind == 'enemy'], 'losses')"

passages:
  # Choosing a difficulty

  chance-by-target:
    name: The chance that {usual} passes
    chart: curves
    table_steps: targets
    columns: [Target, Unaided, Wild Die, One Domain, Both Domains]
    rows:
      - for: target in target_range
        cells:
          - "{target}"
          - "{chance(usual, target)}"
          - "{chance(usual, target, skill=wild_rank)}"
          - "{chance(usual, target, domains=1)}"
          - "{chance(usual, target, domains=2)}"

  even-chance(difficulty, domains):
    "{first(dice for dice in trait_codes() if chance(dice, difficulty.id, domains=domains) >= 0.5) or '—'}"

  who-has-an-even-chance:
    columns: [Difficulty, Unaided, One Domain, Both]
    align: [left]
    rows:
      - for: it in ladder
        cells: ["{link(it)} ({it.target})", "{even_chance(it, 0)}", "{even_chance(it, 1)}", "{even_chance(it, 2)}"]

  best-and-worst-traits:
    when: characters()
    paragraphs:
      - "## The ready-made characters"
      - Each character's chance against {middling} ({middling.target}), unaided, with their best Trait and their worst.
      - columns: [Character, Best, Worst]
        align: [left]
        rows:
          - for: hero in characters()
            given:
              traits: >-
                [rules.traits[id] | {'dice': dice, 'pips': to_pips(dice)} for id, dice in hero.figures.traits.items()]
              ranked: sorted_by(sorted_by(traits, 'name'), 'pips')
            cells: ["{first_name(hero)}", "{trait_chance(ranked[-1])}", "{trait_chance(ranked[0])}"]

  trait-chance(trait): "{trait}<br>{trait.dice}:&nbsp;{percent(chance(trait.dice, middling.id))}"

  contest-map:
    name: The chance to win a contest, unaided
    chart: heat_map
    column_title: Them
    columns: [You, {for: theirs in trait_codes(true), text: "{theirs}"}]
    rows:
      - for: mine in trait_codes(true)
        cells: ["{mine}", "{contest(mine, theirs).success}"]

  every-trait-and-difficulty:
    paragraphs:
      - {name: Unaided, box: details, text: "{difficulty_odds()}"}
      - {name: Wild Die, box: details, text: "{difficulty_odds(skill=wild_rank)}"}
      - {name: One Domain, box: details, text: "{difficulty_odds(domains=1)}"}
      - {name: Both Domains, box: details, text: "{difficulty_odds(domains=2)}"}

  # What XP buys

  improvement-name(it):
    cases:
      - {when: it.kind == 'pip', text: One pip}
      - {when: it.kind == 'rank', text: "Skill rank {it.rank}"}
      - {when: it.kind == 'die', text: A moved die}
      - {when: it.kind == 'domain', text: One Domain}
      - Both Domains

  chance-by-improvement:
    name: "{usual} against {middling}, with…"
    chart: bars
    columns: [With, Chance]
    rows:
      - [Nothing, "{passes(middling, 0)}"]
      - for: it in improvements
        cells: ["{improvement_name(it)}", "{passes_with(it, middling)}"]

  value-for-xp:
    columns: [With, XP, "{middling.target}", "{hard.target}", Per XP]
    rows:
      - for: it in improvements
        cells:
          - "{improvement_name(it)}"
          - {when: it.price is None, text: —, else: "{it.price}"}
          - "{with_sign(points_gained(it, middling))}"
          - "{with_sign(points_gained(it, hard))}"
          - {when: it.price, text: "{fixed(points_gained(it, middling) / it.price)}", else: —}

  wild-die-at-home:
    given:
      before: percent(passes(middling, 1))
      after: percent(chance(usual, middling.id, domains=1, skill=wild_rank))
    when: before == after
    text: There, rank {wild_rank} leaves the chance at {after} against {middling}.
    else: There, rank {wild_rank} takes the chance from {before} to {after} against {middling}.

  duel-by-purchase:
    given:
      gained: rules.xp.hit_points_gained
      tougher: "beats_twin({'points': min(usual_hp + gained, 1000)})"
    columns: [Bought, XP, Wins]
    rows:
      - [Nothing, 0, "{percent(beats_twin({}))}"]
      - ["{gained} more HP", "{hit_points_price(usual_hp)}", "{percent(tougher)}"]
      - for: rank in range(1, top_rank + 1)
        cells: ["The weapon's skill, rank {rank}", "{skill_total(usual, rank)}", "{percent(beats_twin({'skill': rank}))}"]

  # Using fear

  fear-by-rating:
    name: "{entry(rules.fear.trait)} {usual} against fear"
    chart: curves
    table_steps: targets
    columns: [Rating, Steady, Shaken, Flees]
    rows:
      - for: rating in target_range
        given:
          odds: against_fear(rating)
        cells: ["{rating}", "{odds.steady}", "{odds.shaken}", "{odds.flees}"]

  who-runs:
    columns: ["{entry(rules.fear.trait)}", {for: it in ladder, text: "{it.target}"}]
    rows:
      - for: dice in trait_codes(true)
        cells: ["{dice}", "{percent(fear(dice, it.id).flees)}"]

  being-shaken:
    columns: [Penalty, Hits it, Is hit by it]
    align: [right]
    rows:
      - for: short in range(0, min(rules.fear.flee_at, 20), 2)
        given:
          shaken: "{'code': usual, 'modifier': -short}"
        cells: ["{-short:+}", "{percent(contest(shaken, usual).success)}", "{percent(contest(usual, shaken).success)}"]

  # How long fights last

  rounds-by-weapon:
    name: A duel between average characters
    chart: bars
    unit: rounds
    columns: [Weapon, Rounds]
    rows:
      - for: weapons in weapons_by_class for it in weapons[:1]
        cells: ["{it} ({it.damage})", "{fight(armed(it), armed(it)).rounds}"]

  rounds-against-minions:
    name: Rounds to beat a minion, by its HP and your weapon
    chart: curves
    unit: rounds
    given:
      least: rules.minions.least_hit_points
      most: max(rules.minions.most_hit_points, least)
    columns:
      - HP
      - for: id in unique([lightest.id, middling_weapon.id, heaviest.id])
        text: "{rules.weapons[id].name}"
    rows:
      - for: size in range(least, most + 1, 1 + (most - least + 1) // 12)
        given:
          minion: "bare_handed | {'points': size, 'minion': true}"
        cells: ["{size}", "{fight(armed(rules.weapons[id]), minion).rounds}"]

  duel-by-advantage:
    name: The chance to win the duel
    chart: bars
    columns: [Advantage, Chance]
    rows:
      - ["Striking first, and no more", "{beats_twin({})}"]
      - [A skill's Wild Die, "{beats_twin({'skill': wild_rank})}"]
      - [A pip in attack and defence, "{beats_twin({'code': pip_more, 'points': usual_hp})}"]
      - [A die in attack and defence, "{beats_twin({'code': die_more, 'points': usual_hp})}"]
      - for: piece in rules.armor.values()[:1]
        cells: ["{piece.name}", "{beats_twin({'armor': [piece.id]})}"]

  # Weapons against armor

  hits-by-armor:
    name: "{usual} attacking a {usual} defender in…"
    chart: bars
    columns: [Armor, Chance]
    rows:
      - [No armor, "{attack(usual, usual, lightest.id).hit}"]
      - for: piece in rules.armor.values()
        cells: ["{piece.name}", "{attack(usual, usual, lightest.id, [piece.id]).hit}"]

  damage-table(attacker):
    columns: [Armor, {for: "weapons in weapons_by_class for it in weapons[:1]", text: "{it.damage}"}]
    rows:
      - ["None", "{fixed(attack(attacker, usual, it.id).per_attack, 2)}"]
      - for: piece in rules.armor.values()
        cells: ["{link(piece)}", "{fixed(attack(attacker, usual, it.id, [piece.id]).per_attack, 2)}"]

  # Enemies and obstacles

  threat-at-a-glance:
    when: weakest_first and characters()
    paragraphs:
      - name: The chance that a lone ready-made character wins, on average
        chart: bars
        columns: [Enemy, Chance]
        rows:
          - for: it in weakest_first
            cells: ["{it.name}", "{lone_win(it)}"]
      - >-
        Each table below sets one [ready-made character](/green/characters/index.md) against the enemy, alone and striking
        first, until one of them is out. **Rounds** and **HP lost** are averages. Domains, Characteristics, maneuvers and
        fear are left out of the duel. A party that fights together will do far better.
      - "{assumes('enemy-stat-blocks', 'ties', 'wound-penalties')}"

  bestiary:
    paragraphs:
      - when: weakest_first
        paragraphs:
          - "## Enemies"
          - {for: it in weakest_first, paragraphs: ["{enemy_told(it)}"]}
      - when: any(it.kind == 'obstacle' for it in enemies())
        paragraphs:
          - "## Obstacles"
          - An obstacle takes one roll from each character who tries it. Its damage, if it has any, is the price of failing.
          - {for: it in enemies() if it.kind == 'obstacle', paragraphs: ["{enemy_told(it)}"]}

  enemy-told(it):
    words:
      steady: {for: one in threats(it.id), text: "{first_name(one)}&nbsp;{percent(one.fear.steady)}", between: ", "}
    paragraphs:
      - "### {it.name} {{ #{slug(it.id)} }}"
      - - {when: it.concept, text: "*{it.concept}.*"}
        - "{it.tactics}"
      - {for: "label, value in it.summary.items()", text: "**{label}**&nbsp;{value}", between: " · "}
      - when: characters() and it.kind == 'enemy'
        columns: [Character, Wins, Rounds, HP lost]
        rows:
          - for: one in threats(it.id)
            cells: ["{first_name(one)}", "{percent(one.duel.first)}", "{fixed(one.duel.rounds)}", "{fixed(one.duel.damage_taken)}"]
      - when: characters() and it.kind == 'obstacle'
        columns: [Character, Passes, In a Domain]
        rows:
          - for: one in threats(it.id)
            cells: ["{first_name(one)}", "{percent(one.passes[0])}", "{percent(one.passes[1])}"]
      - when: characters() and it.fear
        text: "**Steady against its fear:** {steady}."
      - "{fight_link([it.id])}"

  # Dead Air

  meet(id):
    for: it in enemies() if it.id == id
    words:
      facts: {for: "label, value in it.summary.items()", text: "{label} {value}", between: "; "}
    text: "[**{it.name}**](/green/gm/enemies.md#{id}): {facts}."
