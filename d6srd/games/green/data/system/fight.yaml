# How the fight page runs Project Green. A character's formulas also see the builder's `variables`.
formulas:
  # A pool as dice notation, in which the Wild Die explodes.
  pool_notation(pool): >-
    join([f'1d{pool.sides}!' if pool.wild else None,
    f'{pool.dice - pool.wild}d{pool.sides}' if pool.dice > pool.wild else None, pool.pips], ' + ')

fight:
  turns:
    each: {initiative: pool_notation(fighter.race_pool), rule: rolling-initiative}

  character:
    fields:
      afraid: {name: Afraid by, type: number, least: 0, text: It comes off every result against a frightening enemy.}
      condition: &condition {name: Condition, type: text, text: "Such as tripped, bound or disarmed."}
    variables:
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
    attacks:
      - for: weapon in in_hand for trait, skill in [[rules.combat.attack_trait, weapon.skill or '']]
        when: target.kind != 'obstacle'
        roll: "{weapon}"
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
          fear: &fear afraid if target.fear else 0
          vs_dice: target.dodge.dice
          vs_pips: target.dodge.pips
          vs_skill: 0 if weapon.ranged else target.parry or 0
          vs_armor: target.armor
          vs_wounds: target.hindrance
          vs_lucky: &lucky "'lucky' in target.effect_ids"
        hidden: &settled "['focused', 'against', 'role', 'weapon', 'vs_armor', 'vs_dice', 'vs_pips']"
        deals: &damage result.dealt if result.deals_damage else 0
      - for: trait, skill in [[target.trait.id, target.skill.id if target.skill else '']] if target.kind == 'obstacle'
        roll: Get past it
        shows: "{target.target}"
        variants: *any_trait
        inputs:
          number: target.listed_difficulty.target if target.listed_difficulty else number(target.difficulty)
          fear: *fear
        hidden: "['against']"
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
    variables:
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
    conditions: [{text: "{condition}"}]
    attacks:
      - roll: Attack
        when: target.kind != 'obstacle'
        inputs:
          against: "'opponent'"
          dice: attack.dice
          pips: attack.pips
          skill: min(rules.ranks.wild_die_from, len(rules.ranks.pips)) if skilled else 0
          wounds: hindrance
          fear: 0  # its own `fear` is what it causes
          own_weapon: weapon_name or name
          own_damage: damage_roll
          vs_dice: target.dodge.dice
          vs_pips: target.dodge.pips
          vs_skill: 0 if strikes_from_afar else target.parry or 0
          vs_armor: target.armor
          vs_wounds: target.hindrance
          vs_lucky: *lucky
          vs_modifier: -(target.afraid or 0) if fear else 0
        hidden: *settled
        deals: *damage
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
