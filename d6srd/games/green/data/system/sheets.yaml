# What goes in the boxes of templates/green/sheets/.
formulas:
  room: >-
    {'characteristics': rules.creation.characteristics, 'weapons': 4, 'purchases': 18, 'powers': 6,
    'tokens': max([0] + [each.tokens for each in rules.characteristics.values()])}
  slot_boxes: "{piece.slot: f'worn_{box_name(piece.slot)}' for piece in rules.armor.values()}"
  # How each track's boxes are named: those of `size` are wound_1, wound_2 and so on.
  wound_track: >-
    {'names': wound_box_names, 'penalties': rules.options.wound_penalties,
    'size': 'wound', 'marks': 'damage', 'penalty': 'penalty'}
  psychic_track: >-
    {'names': psychic_box_names, 'penalties': rules.psychic_points.penalties,
    'size': 'ppp_box', 'marks': 'ppp_spent', 'penalty': 'ppp_penalty'}

  # For the templates. In the grid of Traits, four across, None is the cell that checks their sum.
  trait_cells: "rules.traits.keys() + [None, '', '', '']"
  lines_in(cell): 5 if cell is None else sum(skill.trait == cell for skill in rules.learnable.values())
  sheet_tables: >-
    {'rows': {name: {'room': rows} for name, rows in room.items()}, 'tokens': room.tokens,
    'domains': {id: f'domain_{box_name(id)}' for id in rules.domains},
    'domain_pairs': [[each.id for each in pair] for pair in pairs(rules.domains)],
    'traits': {id: box_name(id) for id in rules.traits}, 'total_pips': total_pips,
    'trait_grid': [{'cells': cells, 'lines': 2 + max(lines_in(cell) for cell in cells)}
    for at in range(0, len(rules.traits) + 1, 4) for cells in [trait_cells[at:at + 4]]],
    'skills': {id: {'name': each.name, 'field': box_name(id), 'trait': each.trait, 'limited': each.uses is not None}
    for id, each in rules.learnable.items()},
    'skill_prices': [[dice, skill_price(code(dice), 1), skill_price(code(dice), 2)]
    for dice in range(rules.creation.starting_dice, rules.creation.cap.dice + 1)],
    'slots': slot_boxes, 'wounds': wound_track, 'psychic': psychic_track}

  # Reading boxes
  typed_traits(box): "{id: box[box_name(id)] for id in rules.traits}"
  typed_rank(box, skill): >-
    max(number(box[f'{box_name(id)}_rank'] or 0) for id in stand_ins(rules.learnable[skill].trait, skill))
    if skill else 0
  typed_marks(box, track): "[number(box[f'{track.marks}_{n}'] or 0) for n in range(1, len(track.names) + 1)]"
  # Marks that don't fit a box spill into the next.
  worst_box(sizes, marks): >-
    max([0] + [n for n in range(1, len(sizes) + 1) for start in range(n) if sum(marks[start:n]) > sum(sizes[start:n - 1])])
  typed_penalty(box, track, sizes): >-
    sum(-abs(number(box[f'{track.penalty}_{min(worst, len(track.penalties))}'] or 0))
    for worst in [worst_box(sizes, typed_marks(box, track))] if worst)
  # None if the rules lack a piece, so that the player's own figures stand.
  typed_armor(names): >-
    first(worn_together(worn) for worn in [[find(rules.armor, name) for name in split(names)]] if all(worn))

  # Writing them
  less_text(dice, points): (f'−{code(dice)}' if dice else '') + (f'−{points}' if points else '')
  reduction_text(kit): less_text(kit.reduction_dice, kit.reduction)
  bonus_text(kit): roll_text(kit.pool, 0, 0, kit.bonus) if kit.pool else f'{kit.bonus:+}' if kit.bonus else ''
  # A roll with armor's drawbacks, which never touch defence.
  hindered_text(box, drawbacks, trait, skill): >-
    roll_text(box[box_name(trait)], typed_rank(box, skill),
    -sum(drawbacks[id].dice for id in [trait, skill] if id in drawbacks),
    -sum(drawbacks[id].points for id in [trait, skill] if id in drawbacks))
  defense_text(kit, trait, rank): roll_text(kit.pool or trait, 0 if kit.pool else rank, 0, kit.bonus)
  pips_text(left): >-
    '0' if not left
    else (from_pips(abs(left)) if abs(left) >= die else in_dice_and_pips(abs(left))) + (' over' if left < 0 else '')
  effects: "{id: each.brief or each.text for id, each in rules.characteristics.items()}"
  hands(weapon): "{'light': 1, 'heavy': 2}.get(weapon.group, '')"

sheets:
  sheet:
    also: [one-page]
    fill:
      - boxes:
          name: name
          player: player
          age: age
          concept: concept
          description: description
          cash: cash
          notes: notes
          gear: gear
          kismet_used: kismet_used
          tokens_held: tokens_held or None
          hit_points_bought: bought_hit_points
          ppp_penalty: f'{strain:+}' if has_card else None
          xp_earned: xp_budget
          other_xp: sum(bought.price for bought in purchases[room.purchases:]) or None
      - for: domain in domains
        boxes: {"domain_{box_name(domain)}": true}
      - for: n, each in enumerate(characteristics[:room.characteristics], 1)
        boxes: {"characteristic_{n}": each, "spent_{n}": each in ticked}
      - for: n in range(1, min(tokens_earned, room.tokens) + 1)
        boxes: {"token_{n}": true}
      - for: id, trait in traits.items()
        boxes: {"{box_name(id)}": printed(trait), "{box_name(id)}_start": "printed(at_start.traits[id])"}
      - for: id, rank in skills.items()
        boxes: {"{box_name(id)}_rank": rank}
      - for: n, marks in enumerate(marks_in(wound_boxes, damage), 1) if marks
        boxes: {"damage_{n}": marks}
      - for: n, penalty in enumerate(wound_track.penalties, 1)
        boxes: {"penalty_{n}": "f'{penalty:+}'"}
      - for: n, weapon in enumerate(carried[:room.weapons], 1)
        boxes: {"weapon_{n}": weapon.name}
      - for: slot, name in slot_boxes.items()
        boxes: {"{name}": "[piece for piece in armor if piece.slot == slot]"}
      - for: n, bought in enumerate(purchases[:room.purchases], 1)
        boxes: {"purchase_{n}": bought.label, "price_{n}": bought.price}
    more:
      - for: n, each in enumerate(characteristics, 1)[room.characteristics:]
        name: Characteristic {n}
        text: "{each}. {effects[each]}"
      - for: n, weapon in enumerate(carried, 1)[room.weapons:]
        name: Weapon {n}
        text: "{weapon.name}, damage {printed(weapon.damage)}"
      - for: n, bought in enumerate(purchases, 1)[room.purchases:]
        name: Purchase {n}
        text: "{bought.label}: {bought.price} XP"
      # What the GM has allowed, but the rules can't place, is listed as it was written.
      - {for: "each in as_typed.domains if not find(rules.domains, each)", name: Other Domain, text: "{each}"}
      - for: each in as_typed.characteristics if not find(rules.characteristics, each)
        name: Other Characteristic
        text: "{each}"
      - {for: "each in as_typed.armor if not find(rules.armor, each)", name: Other armor, text: "{each}"}
      - for: each, trait in as_typed.traits.items() if not find(rules.traits, each)
        name: "{each}"
        text: "{printed(trait)}"
      - for: each, entry in zip(as_typed.spent, ticked) if entry not in characteristics[:room.characteristics]
        name: Spent
        text: "{each}"
      - {when: tokens_earned > room.tokens, name: Tokens earned, text: "{tokens_earned}"}
      - for: >-
          made in [{bought.index: true for bought in purchases}] for at, line in enumerate(as_typed.purchases)
          if at not in made for kind, what in line.items() if what is not None
        name: Purchase outside the rules
        text: >-
          { {'hit_points': 'hit points', 'move_die': 'move die'}.get(kind, kind) }:
          {join(what.values(), ' to ') if kind in ['move_die', 'swap'] else what}
    variables:
      traits: typed_traits(box)
      points: hit_points(traits) + number(box.hit_points_bought or 0)
      sizes: wound_boxes(points)
      worn: join([box[name] for name in slot_boxes.values()])
      kit: typed_armor(worn)
      drawbacks: worn_together([find(rules.armor, name) for name in split(worn) if find(rules.armor, name)]).drawbacks
      # A weapon that the rules lack has whatever skill the player gives it.
      arms: >-
        [{'n': n, 'name': name, 'weapon': weapon, 'skill': weapon.skill if weapon else own and own.id}
        for n in range(1, room.weapons + 1) for name in [box[f'weapon_{n}']]
        for weapon in [find(rules.weapons, name)] for own in [find(rules.learnable, box[f'weapon_skill_{n}'])]]
      parrying_skills: "[weapon.skill for weapon in rules.weapons.values() if weapon.skill and parries(weapon)]"
      parry_ranks: >-
        [typed_rank(box, row.skill) for row in arms
        if row.name and (parries(row.weapon) if row.weapon else row.skill in parrying_skills)]
      prices: "[box[f'price_{n}'] for n in range(1, room.purchases + 1)] + [box.other_xp]"
      spent: sum(number(price) for price in prices if price)
    calculate:
      - boxes:
          dice_left: >-
            pips_text(total_pips - sum(to_pips(each) if each else least_pips for each in traits.values()))
            if any(traits.values()) else ''
          hit_points_base: printed(hit_points(traits))
          hit_points: printed(points)
          hit_points_left: max(points - sum(typed_marks(box, wound_track)), 0)
          psychic_points: printed(psychic_points(traits))
          total_penalty: printed(typed_penalty(box, wound_track, sizes) - abs(number(box.ppp_penalty or 0)))
          armor_reduction: kit and reduction_text(kit)
          armor_bonus: kit and bonus_text(kit)
          armor_drawbacks: >-
            kit and sorted(f'{rules.traits[id] or rules.learnable[id]} {less_text(each.dice, each.points)}'
            for id, each in drawbacks.items())
          initiative_roll: kit and hindered_text(box, drawbacks, rules.initiative.trait, rules.initiative.skill)
          defense_unarmed: kit and defense_text(kit, traits[rules.combat.defense_trait], 0)
          defense_armed: kit and defense_text(kit, traits[rules.combat.defense_trait], max(parry_ranks))
          xp_spent: printed(spent) if box.xp_earned or any(prices) else ''
          xp_unspent: printed(number(box.xp_earned) - spent)
      - for: n in range(1, len(wound_box_names) + 1)
        boxes: {"wound_{n}": "printed(sizes[n - 1])"}
      - for: id, skill in rules.learnable.items()
        boxes:
          "{box_name(id)}_roll": roll_text(traits[skill.trait], typed_rank(box, id), 0, 0) if box[f'{box_name(id)}_rank'] else ''
      - for: >-
          n in range(1, room.characteristics + 1) for name in [box[f'characteristic_{n}']]
          for each in [find(rules.characteristics, name)] if each or not name
        boxes: {"effect_{n}": "effects[each] or ''"}
      - for: row in arms
        boxes:
          "weapon_attack_{row.n}": hindered_text(box, drawbacks, rules.combat.attack_trait, row.skill) if row.name else ''
      - for: row in arms if row.weapon or not row.name
        boxes:
          "weapon_skill_{row.n}": row.weapon and rules.learnable[row.skill] or ''
          "weapon_damage_{row.n}": printed(row.weapon.damage) if row.weapon else ''
          "weapon_hands_{row.n}": hands(row.weapon) if row.weapon else ''

  psychic:
    when: has_card
    fill:
      - boxes: {name: name, wound_penalty: "f'{wound_penalty(hit_points, damage):+}'"}
      - for: id in rules.psychic_points.traits
        boxes: {"{box_name(id)}": "printed(traits[id])"}
      - for: n, marks in enumerate(marks_in(psychic_boxes(psychic_points(traits)), ppp_spent), 1) if marks
        boxes: {"ppp_spent_{n}": marks}
      - for: n, penalty in enumerate(psychic_track.penalties, 1)
        boxes: {"ppp_penalty_{n}": "f'{penalty:+}'"}
      - for: n, power in enumerate(powers[:room.powers], 1)
        boxes: {"power_{n}": power}
    more:
      - {for: "n, power in enumerate(powers, 1)[room.powers:]", name: "Power {n}", text: "{power}"}
    variables:
      points: psychic_points(typed_traits(box))
      sizes: psychic_boxes(points)
      strain: typed_penalty(box, psychic_track, sizes)
    calculate:
      - boxes:
          psychic_points: printed(points)
          psychic_points_left: max(points - sum(typed_marks(box, psychic_track)), 0)
          ppp_penalty: printed(strain)
          total_penalty: printed(strain - abs(number(box.wound_penalty or 0)))
      - for: n in range(1, len(psychic_box_names) + 1)
        boxes: {"ppp_box_{n}": "printed(sizes[n - 1])"}

  enemy:
    of: enemy
    fill:
      - boxes:
          name: name
          concept: concept
          tactics: tactics
          notes: notes
          minion: minion
          obstacle: kind == 'obstacle'
          hit_points: hit_points
          fear: fear
          attack: printed(attack) + (' Wild' if skilled else '')
          defense: printed(defense)
          damage: printed(damage_roll)
          weapon: weapon_name or weapon
          ranged: ranged or strikes_from_afar
          roll: roll or as_typed.trait
          difficulty: printed(target)
          worn: "[find(rules.armor, each) or each for each in as_typed.armor]"
          armor_reduction: reduction_text(worn_together(armor))
          armor_bonus: bonus_text(worn_together(armor))
    variables: {kit: typed_armor(box.worn)}
    calculate:
      - boxes: {armor_reduction: kit and reduction_text(kit), armor_bonus: kit and bonus_text(kit)}
      - for: n in range(1, len(wound_box_names) + 1)
        boxes: {"wound_{n}": "'' if box.minion else printed(wound_boxes(number(box.hit_points))[n - 1])"}
