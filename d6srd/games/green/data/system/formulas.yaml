# Project Green's arithmetic. The pages, the odds, the builder and the sheets all take it from here.
# `rules.learnable` holds the skills as they are bought, with each family standing alone.
formulas:
  # Traits
  die: rules.creation.pips_per_die
  to_pips(trait): trait.dice * die + trait.pips
  from_pips(pips): code(pips // die, pips % die)
  least_pips: rules.creation.starting_dice * die
  most_pips: to_pips(rules.creation.cap)
  total_pips: len(rules.traits) * least_pips + rules.creation.dice * die
  in_dice_and_pips(pips): >-
    join([f'{pips // die:# die/# dice}' if pips >= die or not pips else None,
    f'{pips % die:# pip/# pips}' if pips % die else None], ' and ')

  # Domains and Characteristics
  opposed(one, other): one.pair != '' and one.pair == other.pair and one.id != other.id
  opposite(entry, held): first(other for other in held if other and opposed(entry, other))
  pairs(collection): >-
    {each.pair or f' {each.id}': [other for other in collection.values() if other.id == each.id or opposed(each, other)]
    for each in collection.values()}.values()

  # Rolls. A skill's pips carry into dice, and penalties never take the usual dice below the fewest.
  has_wild_die(rank): rank >= rules.ranks.wild_die_from
  rank_pips(rank): running([0] + rules.ranks.pips)[rank]
  carried_dice(pips, rank): max(pips + rank_pips(rank), 0) // die if rank_pips(rank) else 0
  pool_pips(pips, rank): pips + rank_pips(rank) - carried_dice(pips, rank) * die
  pool_dice(dice, pips, rank, more): >-
    sum(max(usual + more, min(usual, rules.rolling.fewest_dice)) for usual in [dice + carried_dice(pips, rank)])
    + (has_wild_die(rank) and rules.options.wild_die == 'extra')
  trait_roll(trait, rank, dice, points): >-
    code(pool_dice(trait.dice, trait.pips, rank, dice), pool_pips(trait.pips, rank) + points)
  skill_roll(trait, rank): trait_roll(trait, rank, 0, 0)
  # As a sheet prints it, with W for the Wild Die.
  roll_text(trait, rank, dice, points): printed(trait_roll(trait, rank, dice, points)) + (' W' if has_wild_die(rank) else '')
  # The skills whose best rank counts for a roll of a Trait with a skill, which may be None.
  stand_ins(trait, skill): >-
    [id for id, each in rules.learnable.items() if id == skill or each.whole_trait and each.trait == trait]
  best_rank(skills, trait, skill): max([0] + [skills[id] for id in stand_ins(trait, skill)])

  # Prices in XP
  skill_price(trait, rank): max((rules.xp.new_skill if rank == 1 else rules.xp.raise_skill) - trait.dice, 0)
  skill_total(trait, rank): sum(skill_price(trait, each) for each in range(1, rank + 1))
  # One purchase of Hit Points is priced by the band that the new total falls in.
  hit_points_price(current): >-
    first(band.price for band in rules.xp.hit_point_bands
    if band.up_to is None or current + rules.xp.hit_points_gained <= band.up_to)

  # Hit Points and PPP: the highest that two Traits can roll together
  hit_points(traits): sum(traits[id].highest for id in rules.hit_points.traits)
  psychic_points(traits): sum(traits[id].highest for id in rules.psychic_points.traits)
  # The size of each box. The earliest take any points left over.
  boxes(track, points): >-
    [ceil((points - min(track.last_box, points) - box) / (track.boxes - 1)) for box in range(track.boxes - 1)]
    + [min(track.last_box, points)]
  wound_boxes(hit_points): boxes(rules.hit_points, hit_points)
  psychic_boxes(psychic_points): boxes(rules.psychic_points, psychic_points)
  wound_box_names: "[f'{n}' for n in range(1, rules.hit_points.boxes - 1)] + ['KO', 'Dead']"
  psychic_box_names: "[f'{n}' for n in range(1, rules.psychic_points.boxes)] + ['KO']"
  # Each box fills before the next, and the last takes whatever is left.
  marks_in(boxes, marks): >-
    [max(min(marks - before, size), 0) for before, size in zip(running([0] + boxes), boxes[:-1] + [marks])]
  # The penalty is that of the worst box with a mark in it.
  box_penalty(boxes, penalties, marks): >-
    penalties[min(sum(full < marks for full in running(boxes)), len(penalties) - 1)] if marks > 0 else 0
  wound_penalty(hit_points, damage): box_penalty(wound_boxes(hit_points), rules.options.wound_penalties, damage)
  psychic_penalty(psychic_points, spent): >-
    box_penalty(psychic_boxes(psychic_points), rules.psychic_points.penalties, spent)
  knockout_damage(hit_points): sum(wound_boxes(hit_points)[:-2]) + 1
  fatal_damage(hit_points): sum(wound_boxes(hit_points)[:-1]) + 1
  fall_damage(rolled, tumbled): ceil(rolled / 2) if tumbled else rolled

  # Weapons and armor. Only the best reduction and the best pool count, while bonuses and drawbacks add up.
  parries(weapon): not weapon.ranged and weapon.id != rules.combat.unarmed
  worth(dice, points): dice * '1d6'.highest + dice + 2 * points
  best(things, worths): things[worths.index(max(worths))] if things else None
  best_reduction(worn): best(worn, [worth(piece.reduction_dice, piece.reduction) for piece in worn]) or {}
  best_pool(pools): best(pools, [worth(pool.dice, pool.pips) for pool in pools])
  drawback(worn, rolls): >-
    {part: sum(piece.drawback[part] for piece in worn if piece.drawback and piece.drawback.rolls in rolls)
    for part in ['dice', 'points']}
  worn_together(worn): >-
    {'reduction': best_reduction(worn).reduction or 0,
    'reduction_dice': best_reduction(worn).reduction_dice or 0,
    'bonus': sum(piece.bonus for piece in worn),
    'pool': best_pool([piece.pool for piece in worn if piece.pool]),
    'drawbacks': {piece.drawback.rolls: drawback(worn, [piece.drawback.rolls]) for piece in worn if piece.drawback}}
  # The position of each piece whose slot is taken, with the piece that took it. A piece may be None.
  clashes(worn): >-
    [[at, worn[slots.index(slot)]] for slots in [[piece and piece.slot for piece in worn]]
    for at, slot in enumerate(slots) if slot and slots.index(slot) < at]
