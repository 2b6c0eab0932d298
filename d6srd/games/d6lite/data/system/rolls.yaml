# The opposed roll, for the dice page and the builder. Its script compares the dice, and its odds come from odds.py.
formulas:
  tie_means(role): >-
    'reroll' if rules.options.ties == 'reroll' or role == 'racing'
    else 'win' if (rules.options.ties == 'attacker') == (role == 'acting') else 'lose'
  die_sizes: sorted(rules.die_sizes + ([] if rules.die_sides in rules.die_sizes else [rules.die_sides]))
  pool_text(pool, sides): printed(code(pool, 0, sides))
  pool_notation(pool, sides): "f'{pool}d{sides}' if pool > 0 else f'{-pool}d{sides}kl1'"
  pool_story(rank, bonus, penalty, sides): >-
    first(join([f'rank {rank}', f'{bonus:bonus die/bonus dice}' if bonus else None,
    f'{penalty:penalty die/penalty dice}' if penalty else None], ' and ' if not (bonus and penalty) else ', ')
    + f', so {pool_text(pool, sides)}' + ('' if pool > 0 else ', keeping the lowest')
    for pool in [net_pool(rank + bonus - penalty)])

dice_in_text: faces  # they are compared, and never added

rolls:
  opposed:
    name: Opposed roll
    rule: opposed-roll
    inputs:
      rank: {name: Rank, type: number, least: 1, most: 100, default: rules.starting_rank_limit}
      bonus: &bonus {name: Bonus dice, type: number, least: 0, most: 100, default: 0}
      penalty: &penalty {name: Penalty dice, type: number, least: 0, most: 100, default: 0}
      sides: &sides {name: Die size, type: number, least: min(die_sizes), most: max(die_sizes), default: rules.die_sides}
      vs_rank: {name: Rank, type: number, least: 1, most: 100, default: "max(rules.starting_rank_limit - 1, 1)"}
      vs_bonus: *bonus
      vs_penalty: *penalty
      vs_sides: *sides
      role: {name: You are, type: choice, of: {acting: Acting, defending: Defending, racing: Racing}}
      vs_fights_with: {name: Their skill, type: text}   # the fight page gives this
    variables:
      my_pool: net_pool(rank + bonus - penalty)
      their_pool: net_pool(vs_rank + vs_bonus - vs_penalty)
      my_dice: pool_notation(my_pool, sides)
      their_dice: pool_notation(their_pool, vs_sides)
      my_best: "[best_die_chance(my_pool, sides, face) for face in range(1, sides + 1)]"
      their_best: "[best_die_chance(their_pool, vs_sides, face) for face in range(1, vs_sides + 1)]"
      tie: tie_means(role.id)
      on_a_tie: "{'win': 'you win ties', 'lose': 'you lose ties', 'reroll': 'ties are rolled again'}[tie]"
      can_tie: max(my_pool, 1) == max(their_pool, 1)
      level_so_far: "'On the best dice' if not pair else f'After {pair:level pair/level pairs}'"
    checks:
      too_many: {holds: "max(abs(my_pool), abs(their_pool)) <= 100", say: a pool holds at most 100 dice}
    outcomes:
      level: {name: "Still level: roll again", when: lead == 0 and tie == 'reroll', again: true}
      success: {name: You succeed, when: lead > 0 or lead == 0 and tie == 'win', good: true}
      failure: {name: You fail, good: false}
    explain:
      - {when: bonus or penalty, say: "You have {pool_story(rank, bonus, penalty, sides)}."}
      - {when: vs_fights_with, say: "They usually fight with {vs_fights_with}."}
      - {when: vs_bonus or vs_penalty, say: "They have {pool_story(vs_rank, vs_bonus, vs_penalty, vs_sides)}."}
      - {when: lead > 0 and their_die, say: "{level_so_far}, your {my_die} beats their {their_die}."}
      - {when: lead < 0 and my_die, say: "{level_so_far}, their {their_die} beats your {my_die}."}
      - {when: lead > 0 and not their_die, say: "{level_so_far}, they are out of dice and you still have your {my_die}."}
      - {when: lead < 0 and not my_die, say: "{level_so_far}, you are out of dice and they still have their {their_die}."}
      - {when: lead == 0, say: "Every die matches, and {on_a_tie}."}
    panel:
      script: js/roll.js
      gives: [lead, pair, my_die, their_die]   # lead is 1, 0 or -1; the others tell of the pair that decides
      words: {you: You, them: Them, decides: decides}
      title: "{pool_text(my_pool, sides)} against {pool_text(their_pool, vs_sides)}"
      chances:
        - {name: to succeed, of: lead > 0 or lead == 0 and tie == 'win'}
        - {name: Win, of: lead > 0, each_throw: true}
        - {name: Tie, of: lead == 0, each_throw: true, when: can_tie}
        - {name: Lose, of: lead < 0, each_throw: true}
      note: "{on_a_tie if can_tie else ''}"
      groups:
        - name: You
          look: half
          controls:
            - rank
            - bonus
            - penalty
            - {input: sides, look: menu, options: &sizes [{for: n in die_sizes, value: n, name: "d{n}"}]}
        - name: The opposition
          look: half
          whose: Opposing
          controls: [vs_rank, vs_bonus, vs_penalty, {input: vs_sides, look: menu, options: *sizes}]
        - controls: [role]
      remember: [vs_rank, vs_bonus, vs_penalty, vs_sides]
