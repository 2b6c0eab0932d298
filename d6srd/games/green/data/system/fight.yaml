# How the fight page runs Project Green. A character's formulas also see the builder's `variables`.
formulas:
  # A pool as dice notation, in which the Wild Die explodes.
  pool_notation(pool): >-
    join([f'1d{pool.sides}!' if pool.wild else None,
    f'{pool.dice - pool.wild}d{pool.sides}' if pool.dice > pool.wild else None, pool.pips], ' + ')
  # A figure of a maneuver, for a fighter who is under it. House rules may have removed the maneuver.
  under(is_under, id, figure): rules.maneuvers[id][figure] or 0 if is_under and id in rules.maneuvers else 0
  # Each of `parts` is a name, the dice that it gives, and the points.
  causes_text(parts): join([f'{name} {deduction(-dice, -points)}' for name, dice, points in parts if dice or points])
  settled_inputs: "['focused', 'against', 'role', 'weapon', 'vs_armor', 'vs_dice', 'vs_pips']"  # inputs that the fighters decide
  quick_rule: rules.characteristics['quick']

fight:
  turns:
    each: {initiative: pool_notation(fighter.race_pool), first: fighter.goes_first, rule: rolling-initiative}

  character:
    fields:
      afraid: {name: Afraid by, type: number, least: 0, text: It comes off every result against a frightening enemy.}
      condition: &condition {name: Condition, type: text, text: "Anything else, such as blinded."}
      tripped: &tripped {name: Prone, type: flag}
      staggered: &staggered {name: Knocked back, type: flag}
      disarmed: &disarmed {name: Disarmed, type: flag}
      bound: &bound {name: Weapons locked, type: flag}
      may_answer: &may_answer {name: May strike back, type: flag}
      opening: &opening {name: Dice for the next attack, type: number, least: 0}
      goes_first: &goes_first {name: Goes first, type: flag}
      head_start: &head_start {name: Bonus on the first action, type: flag}
    controls:
      - tick: "{quick_rule}: go first{' (already spent)' if quick_rule.id in spent_ids and not goes_first else ''}"
        when: quick_rule and quick_rule in characteristics
        chosen: goes_first
        # Until the bonus has been used, a slip can be taken back.
        sets:
          goes_first: not goes_first
          head_start: not goes_first
          spent: without(spent_ids, [quick_rule.id]) + ([] if goes_first and head_start else [quick_rule.id])
      - &maneuvers
        fold: Maneuvers
        note: "{hampers}"
        show: [tripped, staggered, disarmed, bound, may_answer, opening]
      - afraid
      - condition
    variables:
      dice_lost: &dice_lost under(tripped, 'trip', 'penalty_dice')
      guard_lost: &guard_lost dice_lost + under(bound, 'bind', 'penalty_dice')
      guard_causes: &guard_causes "[['Prone', -dice_lost, 0], ['Weapons locked', dice_lost - guard_lost, 0]]"
      first_dice: &first_dice quick_rule.bonus.dice if quick_rule and head_start else 0
      first_pips: &first_pips quick_rule.bonus.pips if quick_rule and head_start else 0
      hampers: &hampers >-
        [words for is_so, words in [[tripped, 'Prone'], [staggered, 'Knocked back'], [disarmed, 'Disarmed'],
        [bound, 'Weapons locked'], [may_answer, 'May strike back'], [opening, f'Next attack {opening or 0:+}d6']] if is_so]
      # Of several weapons, only the GM knows which is lost or locked.
      at_hand: in_hand if len(weapons) > 1 or not (disarmed or bound) else [rules.weapons[rules.combat.unarmed]]
      armed_guard: 0 if disarmed and len(weapons) < 2 else parry
      dodge: traits[rules.combat.defense_trait]
      race_pool: >-
        first(trait_pool(traits[race[0]].dice, traits[race[0]].pips, best_rank(skills, race[0], race[1]), 0,
        -felt.dice, hindrance - felt.points, []) for felt in [drawback(armor, race)])
    track: damage
    out:
      is_dead: Dead
      is_knocked_out or is_overstrained: Knocked out
    conditions:
      - {text: "{condition}"}
      - {when: afraid, text: "Afraid {-afraid:+}"}
      - {for: id in effect_ids, text: "{rules.characteristics[id]}"}
      - &hampered {for: words in hampers, text: "{words}"}
      - &quick {when: quick_rule and head_start, text: "{quick_rule} +{quick_rule.bonus}"}
    turn_ends: &turn_ends {tripped: false, staggered: false, may_answer: false, head_start: false}
    defending:
      trait:
        inputs: {vs_lure: "traits[rules.maneuvers['create-an-opening'].trait]"}
        hidden: >-
          ([] if 'lucky' in [each.id for each in characteristics] else ['vs_lucky'])
          + ([] if attacker.kind and 'heroic' in [each.id for each in characteristics] else ['vs_heroic'])
        marks:
          vs_lucky:
            active: "'lucky' in effect_ids"
            closed: {"'lucky' in without(spent_ids, effect_ids)": It is spent.}
            use: {spent: "spent_ids + ['lucky']", in_effect: "effect_ids + ['lucky']"}
            drop: {in_effect: "without(effect_ids, ['lucky'])"}
          vs_heroic:
            active: attacker.kind and 'heroic' in effect_ids  # never against another player's character
            closed: {"'heroic' in without(spent_ids, effect_ids)": It is spent.}
            use: {spent: "spent_ids + ['heroic']", in_effect: "effect_ids + ['heroic']"}
            drop: &heroic_ends {in_effect: "without(effect_ids, ['heroic'] if attacker.kind else [])"}
        after: *heroic_ends
    attacks:
      - for: >-
          answers in ([True, False] if may_answer else [False]) for weapon in at_hand
          for trait, skill in [[rules.combat.attack_trait, weapon.skill or '']]
        when: target.kind != 'obstacle'
        roll: "{'Strike back: ' if answers else ''}{weapon}"
        shows: "{printed(weapon.damage)} damage"
        variants: &any_trait
          name: Trait
          for: id, dice in traits.items() for felt in [drawback(armor, [id, skill])]
          option: "{rules.traits[id]} {printed(dice)}"
          chosen: id == trait
          inputs: {dice: dice.dice, pips: dice.pips, skill: "best_rank(skills, id, skill)", armor_dice: felt.dice, armor_points: felt.points}
        inputs:
          against: "'opponent'"
          weapon: weapon
          extra_dice: &extra_dice (opening or 0) + (0 if answers else first_dice) - dice_lost - under(answers, 'riposte', 'penalty_dice')
          modifier: &modifier (0 if answers else first_pips) - under(staggered, 'knockback', 'penalty')
          causes: &causes >-
            causes_text([[rules.maneuvers['create-an-opening'], opening or 0, 0], ['Prone', -dice_lost, 0],
            [rules.maneuvers['riposte'], -under(answers, 'riposte', 'penalty_dice'), 0],
            ['Knocked back', 0, -under(staggered, 'knockback', 'penalty')]]
            + ([] if answers else [[quick_rule, first_dice, first_pips]]))
          fear: &fear afraid if target.fear else 0
          vs_dice: target.dodge.dice
          vs_pips: target.dodge.pips
          vs_skill: 0 if weapon.ranged else target.armed_guard or 0
          vs_armor: target.armor
          vs_wounds: target.hindrance
          vs_extra_dice: -target.guard_lost
          vs_causes: causes_text(target.guard_causes)
        # Heroic is never used against another player's character.
        hidden: settled_inputs + ([] if target.kind else ['heroic'])
        free: answers
        deals: result.dealt
        sets: &own_state
          bound: bound or 'bind' in [result.landed, result.answered]
          may_answer: false
          opening: 0 if opening else opening
          head_start: head_start and answers
        inflicts: &their_state
          tripped: target.tripped or result.landed == 'trip'
          staggered: target.staggered or result.staggers
          disarmed: target.disarmed or result.landed == 'disarm'
          bound: target.bound or 'bind' in [result.landed, result.answered]
          may_answer: target.may_answer or result.answered == 'riposte' and not answers
          opening: (target.opening or 0) + result.kept_back if result.answered and result.kept_back else target.opening
      - for: trait, skill in [[target.trait.id, target.skill.id if target.skill else '']] if target.kind == 'obstacle'
        roll: Get past it
        shows: "{target.target}"
        variants: *any_trait
        inputs:
          number: target.listed_difficulty.target if target.listed_difficulty else number(target.difficulty)
          extra_dice: first_dice - dice_lost
          modifier: first_pips
          causes: causes_text([['Prone', -dice_lost, 0], [quick_rule, first_dice, first_pips]])
          fear: *fear
        hidden: "['against']"
        sets: {head_start: false}
        takes: 0 if result.good else target.damage
      - for: trait, skill in [[rules.fear.trait, rules.fear.skill or '']]
        when: target.fear
        roll: Fear roll
        shows: "against {target.fear}"
        variants: *any_trait
        inputs: {against: "'fear'", number: target.fear}
        hidden: "['against']"
        sets: {afraid: "max(afraid, -result.margin)"}
        free: true

  enemy:
    fields:
      hp_lost: {name: Damage, type: number, most: hit_points}
      condition: *condition
      tripped: *tripped
      staggered: *staggered
      disarmed: *disarmed
      bound: *bound
      may_answer: *may_answer
      opening: *opening
      goes_first: *goes_first
      head_start: *head_start
    variables:
      dice_lost: *dice_lost
      guard_lost: *guard_lost
      guard_causes: *guard_causes
      first_dice: *first_dice
      first_pips: *first_pips
      hampers: *hampers
      bare_hands: rules.weapons[rules.combat.unarmed] if disarmed or bound else None
      dodge: defense
      hindrance: 0 if minion else wound_penalty(hit_points, hp_lost)
      race_pool: trait_pool(defense.dice, defense.pips, 0, 0, 0, hindrance, [])
    acts: kind == 'enemy'
    out:
      minion and hp_lost >= hit_points: Out
      not minion and hp_lost >= fatal_damage(hit_points): Dead
      not minion and hp_lost >= knockout_damage(hit_points): Knocked out
    meters:
      - {when: hit_points, name: HP, value: "{hit_points - hp_lost}/{hit_points}"}
      - {when: hit_points and not minion, name: Penalty, value: "{hindrance:+}", bad: hindrance < 0}
      - {when: kind == 'obstacle', name: Difficulty, value: "{target}"}
      - {when: fear, name: Fear, value: "{fear}"}
    conditions: [{text: "{condition}"}, *hampered, *quick]
    turn_ends: *turn_ends
    attacks:
      - for: answers in ([True, False] if may_answer else [False])
        roll: "{'Strike back' if answers else 'Attack'}"
        when: target.kind != 'obstacle'
        inputs:
          against: "'opponent'"
          dice: attack.dice
          pips: attack.pips
          skill: min(rules.ranks.wild_die_from, len(rules.ranks.pips)) if skilled else 0
          wounds: hindrance
          fear: 0  # its own `fear` is what it causes
          extra_dice: *extra_dice
          modifier: *modifier
          causes: *causes
          own_weapon: bare_hands.name if bare_hands else weapon_name or name
          own_damage: bare_hands.damage if bare_hands else damage_roll
          vs_dice: target.dodge.dice
          vs_pips: target.dodge.pips
          vs_skill: 0 if strikes_from_afar else target.armed_guard or 0
          vs_armor: target.armor
          vs_wounds: target.hindrance
          vs_extra_dice: -target.guard_lost
          vs_modifier: -(target.afraid or 0) if fear else 0
          vs_causes: causes_text(target.guard_causes + [['Afraid', 0, -(target.afraid or 0) if fear else 0]])
        hidden: settled_inputs
        free: answers
        deals: result.dealt
        sets: *own_state
        inflicts: *their_state
    show:
      - section: Wounds
        when: hit_points
        show:
          - track: hp_lost
            unit: HP
            look: amount
            boxes: None if minion else zip(wound_box_labels, wound_boxes)
            more: Hurt
            less: Heal
      - tick: "{quick_rule}: go first"
        when: quick_rule and kind == 'enemy'
        chosen: goes_first
        sets: {goes_first: not goes_first, head_start: not goes_first}
      - show: [*maneuvers]
        when: kind == 'enemy'
      - condition
    new: {hit_points: rules.minions.most_hit_points, minion: true, attack: &usual from_pips(total_pips // len(rules.traits)), defense: *usual}
    make:
      - name
      - hit_points
      - minion
      - attack
      - skilled
      - defense
      - {field: weapon, menu: rules.weapons.values(), empty: Unarmed}
      - damage
      - {field: ranged, when: damage}
      - fear
      - {fold: Armor, note: "{armor}", show: [{field: armor, cards: true, describe: ""}]}
