# How a roll is judged. The commands, the odds, the dice page and the builder all take it from here.
formulas:
  domain_dice(domains): rules.rolling.both_domains_dice if domains >= 2 else 0
  # The face that a Characteristic has thrown again, as a list. House rules may have removed the Characteristic.
  rerolled_by(id, used): "[each.rerolls for each in [rules.characteristics[id]] if used and each and each.rerolls]"
  # Heroic never raises a difficulty.
  eased(number, heroic): >-
    min([number] + [rules.difficulties[each.difficulty].target
    for each in [rules.characteristics['heroic']] if heroic and each and each.difficulty])
  ladder: >-
    {each.id: each for target in sorted(each.target for each in rules.difficulties.values())
    for each in rules.difficulties.values() if each.target == target}.values()

  # A win that only an automatic Critical Success gave has the narrowest margin that wins.
  automatic(critical): critical and rules.options.critical == 'automatic'
  upgraded(critical): critical and rules.options.critical == 'upgrade'
  margin_to_pass: 0 if rules.options.meeting_succeeds else 1
  check_margin(over, critical): max(over, margin_to_pass) if automatic(critical) else over
  fear_penalty(total, rating): min(total - rating, 0)
  flees(margin): -margin >= rules.fear.flee_at
  # If both sides have an automatic Critical Success, the totals decide.
  contest_margin(over, mine, theirs): >-
    over if not automatic(mine != theirs) else max(over, 1) if mine else min(over, -1)
  tie_means(role): >-
    'reroll' if rules.options.ties == 'reroll' or role == 'racing'
    else 'win' if (rules.options.ties == 'attacker') == (role == 'acting') else 'lose'
  margin_to_win(role): 0 if tie_means(role) == 'win' else 1
  is_strong_win(margin, critical): margin >= rules.margins.strong or upgraded(critical)

  # A wide enough margin ignores the armor. Fear comes off the damage, but wounds don't.
  armor_counts(margin): margin < rules.margins.through_armor
  damage_dice(weapon, reduction_dice, margin): max(weapon.dice - reduction_dice, 0) if armor_counts(margin) else weapon.dice
  damage_pips(weapon, reduction, margin): weapon.pips - (reduction if armor_counts(margin) else 0)
  damage_dealt(total, fear): max(total - fear, rules.combat.least_damage)

  # Some dice as the roll's script takes them.
  dice_pool(dice, pips, sides, rerolled): >-
    {'dice': dice, 'pips': pips, 'sides': sides, 'rerolled': sorted(rerolled), 'explodes_on': rules.rolling.explodes_on}
  trait_pool(dice, pips, rank, domains, more, flat, rerolled): >-
    dice_pool(pool_dice(dice, pips, rank, more + domain_dice(domains)), pool_pips(pips, rank) + flat, code(1).sides, rerolled)
    | {'explodes': domains > 0, 'wild': has_wild_die(rank)}
  pool_text(pool): printed(code(pool.dice, pool.pips, pool.sides))
  pool_story(rank, domains, more, flat): >-
    [f'skill {rank_pips(rank):+} {"pip" if rank_pips(rank) == 1 else "pips"}' if rank_pips(rank) else None,
    'a Wild Die besides' if has_wild_die(rank) and rules.options.wild_die == 'extra' else None,
    f'both Domains {domain_dice(domains):+}d6' if domain_dice(domains) else None,
    f'extra dice {more:+}d6' if more else None, f'modifier {flat:+}' if flat else None]
  reroll_story(lucky, heroic): >-
    join([f'{face}s for {rules.characteristics[id]}'
    for id, used in [['lucky', lucky], ['heroic', heroic]] for face in rerolled_by(id, used)], ' and ')
  deduction(dice, points): "(f'{-dice:+}d6' if dice else '') + (f'{-points:+}' if points else '')"
