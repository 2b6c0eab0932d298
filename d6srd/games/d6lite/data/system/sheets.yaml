# What goes in the boxes of templates/d6lite/sheets/.
formulas:
  room: "{'skills': 10, 'conditions': 3, 'enemy_skills': 4}"
  sheet_tables: "{'rows': {name: {'room': rows} for name, rows in room.items()}}"

  # A rank may be typed as its dice: 3, 3D or 3d6.
  typed_cost(rank): total_cost(number(rank) if is_number(rank) else rank.dice)
  # With a name that the modules lack there is no sum, so the player's own Initiative Roll stands.
  typed_initiative(box): >-
    first(pool_code(initiative_pool(sum(each.initiative for each in found)))
    for found in [[find(rules[module], name) for module in ['traits', 'equipment'] for name in split(box[module])]]
    if all(found))

sheets:
  sheet:
    also: [half]
    fill:
      - boxes: &shared
          name: name
          concept: concept
          description: description
          notes: notes
          fights_with: fights_with
          traits: as_typed.traits
          equipment: as_typed.equipment
          initiative: pool_code(initiative)
          capacity: capacity
      - boxes:
          player: player
          campaign: campaign
          gear: gear
          cp: cp
          earned_cp: earned_cp
          other_cp: sum(skill_costs.values()[room.skills:]) or None
          setback_note: setback_note
          party_initiative: pool_code(party_initiative)
      - for: n, skill in enumerate(skills.keys()[:room.skills], 1)
        boxes: &skill {"skill_{n}": skill, "rank_{n}": "skills[skill]"}
      - for: n, condition in enumerate(conditions[:room.conditions], 1)
        boxes: {"condition_{n}": condition.cause, "condition_dice_{n}": "f'{condition.dice:+}'"}
      - for: n in range(1, min(setbacks, capacity) + 1)
        boxes: {"setback_{n}": true}
    more:
      - for: n, skill in enumerate(skills, 1)[room.skills:]
        name: Skill {n}
        text: "{skill}, rank {skills[skill]}, {skill_costs[skill]} CP"
      - for: n, condition in enumerate(conditions, 1)[room.conditions:]
        name: Condition {n}
        text: "{condition.cause} (dice: {condition.dice:+})"
    variables:
      ranks: "[box[f'rank_{n}'] for n in range(1, room.skills + 1)]"
      begun: any(ranks + [box.earned_cp, box.other_cp])
      spent: sum(typed_cost(rank) for rank in ranks if rank) + number(box.other_cp or 0)
    calculate:
      - for: n, rank in enumerate(ranks, 1)
        boxes: {"cp_{n}": typed_cost(rank)}
      - boxes:
          cp_spent: printed(spent) if begun else ''
          cp_unspent: printed(number(box.cp) + number(box.earned_cp or 0) - spent) if begun else ''
          initiative: typed_initiative(box)

  enemy:
    of: enemy
    fill:
      - boxes: *shared
      - boxes: {obstacle: kind == 'obstacle', attacks: attacks, tactics: tactics}
      - for: n, skill in enumerate(skills.keys()[:room.enemy_skills], 1)
        boxes: *skill
    more:
      - for: n, skill in enumerate(skills, 1)[room.enemy_skills:]
        name: Skill {n}
        text: "{skill}, rank {skills[skill]}"
    calculate:
      - boxes: {initiative: typed_initiative(box)}
