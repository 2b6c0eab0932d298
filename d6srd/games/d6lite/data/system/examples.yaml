# The worked examples in d6Lite's chapters. docs/examples.md explains the keys.
# staged(pool, faces, their pool, their faces) is one throw. Its pairs of dice count from 0.
examples:
  harbour-watch:
    name: Slipping past the harbour watch
    given:
      throw: staged(3, [2, 5, 4], 2, [3, 5])
    words: {marit: Marit, watchman: Watchman, the_watchman: the watchman}
    paragraphs:
      - >-
        Marit has *Night Fishing&nbsp;{throw.pools[0]}*, and wants to row out unseen. The watchman has
        *Sharp Eyes&nbsp;{throw.pools[1]}*.
      - "{dice_table(throw, marit, watchman)}"
      - - "{reading(throw, marit, the_watchman)}"
        - when: throw.success
          text: Her boat slides by in the dark.
          else: A lantern swings her way.
    answers:
      throw.outcome: win
      throw.deciding_pair: 1 # the 5s match, then 4 beats 3

  sea-chest:
    name: Running out of dice
    given:
      throw: staged(2, [6, 3], 3, [3, 1, 6])
    words: {jory: Jory, chest: Chest, the_chest: the chest}
    paragraphs:
      - >-
        Jory sets about a sea chest with *Tinker&nbsp;{throw.pools[0]}*. The GM gives the chest
        *Salt-crusted Lock&nbsp;{throw.pools[1]}*.
      - "{dice_table(throw, jory, chest)}"
      - - "{reading(throw, jory, the_chest)}"
        - when: throw.success
          text: The lid springs open.
          else: The lock holds.
    answers:
      throw.outcome: lose
      throw.deciding_pair: 2 # even a 1 beats no die at all

  line-to-a-swimmer:
    name: Good light, bad footing
    given:
      dice: pool(3, bonus=rules.advantage_dice, penalty=2)
    text: >-
      Marit throws a line to a swimmer, with *Harpoon 3*. The moon is full, which adds {rules.advantage_dice:die/dice},
      but the deck is pitching so wildly that the GM takes away two. That leaves her rolling {pool_code(dice)}.
    answers:
      dice: 2

  bilge-pump:
    name: Out of his depth
    given:
      dice: pool(2, penalty=2)
      throw: staged(dice, [6, 2], 2, [4, 1])
      lowest: throw.kept[0][0]
    words: {jory: Jory, pump: Pump, the_pump: the pump}
    paragraphs:
      - >-
        Jory tries *Tinker 2* on a bilge pump, under water and in the dark. Two penalty dice would leave him nothing, so
        he rolls {pool_code(dice)}. He gets {and_between(throw.mine)}, and must keep the {lowest}.
      - "{dice_table(throw, jory, pump)}"
      - - "{reading(throw, jory, the_pump)}"
        - when: throw.success
          text: It coughs into life.
          else: The water keeps rising.
    answers:
      dice: -2
      throw.kept[0]: [2]
      throw.outcome: lose
      throw.deciding_pair: 0

  raising-a-skill:
    name: Buying a skill, then raising it
    given:
      rank: max(rules.starting_rank_limit, 2)
      steps: listed([price_of_rank(each) for each in range(2, rank + 1)])
      cost: total_cost(rank)
      next_rank: rank + 1
      next_step: step_cost(next_rank)
      next_cost: total_cost(next_rank)
    text: >-
      Marit buys *Harpoon&nbsp;{rank}*. She pays {steps}, so {cost} CP in all. Some sessions later she raises it to rank
      {next_rank} for another {next_step} CP, which brings the skill's whole cost to {next_cost}.
    answers:
      cost: 2
      next_step: 2
      next_cost: 4

  on-the-quay:
    name: Face to face on the quay
    given:
      throw: staged(rules.default_roll, [4], rules.default_roll, [2])
    words: {heroes: Heroes, wreckers: Wreckers}
    paragraphs:
      - >-
        The heroes round a corner and meet the wreckers, to the surprise of all. Marit makes a Default Roll for her side,
        and the GM makes one for theirs.
      - "{dice_table(throw, heroes, wreckers)}"
      - cases:
          - when: throw.outcome == 'win'
            text: The heroes go first.
          - when: throw.outcome == 'lose'
            text: The wreckers go first.
          - It is a tie, so they roll again.
    answers:
      rules.default_roll: 1
      throw.outcome: win
      throw.deciding_pair: 0

  one-high-die:
    name: One high die beats two good ones
    given:
      throw: staged(3, [6, 1, 3], 2, [4, 4])
    words: {marit: Marit, wrecker: Wrecker, the_wrecker: the wrecker}
    paragraphs:
      - Marit swings with *Harpoon&nbsp;{throw.pools[0]}*, and a wrecker parries with *Cutlass&nbsp;{throw.pools[1]}*.
      - "{dice_table(throw, marit, wrecker)}"
      - - "{reading(throw, marit, the_wrecker)}"
        - when: throw.success
          text: He takes {rules.setbacks_per_hit:Setback/Setbacks}.
          else: The blow does not land.
    answers:
      throw.outcome: win
      throw.deciding_pair: 0
      rules.setbacks_per_hit: 1

  past-a-guard:
    name: Sneaking past a guard
    given:
      throw: staged(3, [5, 4, 1], 2, [5, 2])
    words: {hero: Hero, guard: Guard, the_hero: the hero, the_guard: the guard}
    paragraphs:
      - "{dice_table(throw, hero, guard)}"
      - "{reading(throw, the_hero, the_guard)}"
    answers:
      throw.outcome: win
      throw.deciding_pair: 1

  nervous-knight:
    name: A nervous knight
    when: has('jumpy', 'heavy-armor')
    given:
      total: jumpy.initiative + heavy_armor.initiative
      alone: initiative_pool(total)
      together: party_initiative([total, 0])
    words: {armor: heavy armor}
    text: >-
      Sir Odo is {link(jumpy)} ({jumpy.initiative:+}) and wears {link(heavy_armor, armor)} ({heavy_armor.initiative:+}).
      His modifiers come to {total:+}, so his Initiative Roll is {pool_code(alone)}. His squire has no modifiers.
      Together, their party rolls {pool_code(together)}.
    answers:
      total: -1
      alone: -2
      together: 1 # half of −1 rounds up to 0

  # The example character

  marits-skills:
    words: {harpoon: Harpoon, fishing: Night Fishing, shanties: Sea Shanties, weather: Reads the Weather}
    columns: [Skill, Rank, Cost, CP left]
    rows:
      - for: name, skill in zip([harpoon, fishing, shanties, weather], marits_purchases)
        cells: ["{name}", "{skill.rank}", "{skill.cost}", "{skill.left}"]
    answers:
      "[skill.rank for skill in marits_purchases]": [3, 3, 2, 2]
      sum(skill.cost for skill in marits_purchases): 6 # 2 + 2 + 1 + 1
      marits_purchases[-1].left: 0

  marits-chances:
    given:
      fishing: chance(marits_purchases[1].rank, 2)
      shanties: chance(marits_purchases[2].rank, 2)
      unskilled: chance(rules.default_roll, 2)
    text: >-
      How good is she? Against a watchman of rank 2, her *Night Fishing* succeeds {percent(fishing)} of the time, her
      *Sea Shanties* {percent(shanties)} and a Default Roll {percent(unskilled)}.

  marit-later-on:
    when: has('advancement') and rules.session_cp
    given:
      rank: marits_purchases[0].rank
      next_rank: rank + 1
      price: step_cost(next_rank)
      sessions: ceil(price / rules.session_cp)
      before: chance(rank, rank)
      after: chance(next_rank, rank)
    paragraphs:
      - "## Later on"
      - >-
        By [our house rule](rule:advancement) Marit earns {rules.session_cp} CP a session. Raising *Harpoon* to rank
        {next_rank} costs {price} CP, so it takes {sessions:session/sessions}. Against an enemy of rank {rank}, her chance
        to hit then rises from {percent(before)} to {percent(after)}.
    answers:
      price: 2
      sessions: 2

figures:
  marits_purchases: purchases([3, 3, 2, 2]) # the ranks that Sam wishes for

# What the examples share
passages:
  # A throw, with the dice that count lined up and the deciding pair filled in.
  dice-table(throw, mine, theirs):
    columns: [Who, Pool, Dice that count]
    align: [left, right, left]
    rows:
      - for: who, dice, faces in [[mine, throw.pools[0], throw.kept[0]], [theirs, throw.pools[1], throw.kept[1]]]
        cells:
          - "{who}"
          - "{pool_code(dice)}"
          - for: pair, face in enumerate(faces)
            between: ""
            words:
              label: {when: pair == throw.deciding_pair, text: "{face}, which decides", else: "{face}"}
            text: "{die_picture(face, label, pair == throw.deciding_pair)}"

  # How a throw was decided.
  reading(throw, mine, theirs):
    given:
      pair: throw.deciding_pair
      won: throw.outcome == 'win'
      winner: mine if won else theirs
      loser: theirs if won else mine
      winners_dice: throw.kept[0 if won else 1]
      losers_dice: throw.kept[1 if won else 0]
      high: winners_dice[pair]
      low: losers_dice[pair]
    cases:
      - when: pair is None
        text: Every die matches, which is a [tie](rule:ties).
      - when: pair >= len(losers_dice)
        text: The dice match until {loser} runs out, and {winner} still has a die.
      - when: pair == 0
        text: "The best dice settle it: {winner} has {high} against {low}."
      - when: pair == 1
        text: "The best dice match, so the next pair decides: {winner} has {high} against {low}."
      - The dice match for a while, but then {winner} has {high} against {low}.

  price-of-rank(rank): "{step_cost(rank)} CP for rank {rank}"

  and-between(things): {for: thing in things, text: "{thing}", between: " and "}
