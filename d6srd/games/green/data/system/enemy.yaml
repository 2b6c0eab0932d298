enemy:
  fields:
    hit_points: {name: Hit Points, type: number, limits: [1, 1000000], optional: true, needed_by: enemy}
    minion: {name: Minion, type: flag, text: "It has no wound boxes, and is out when its last Hit Point goes."}
    attack: {name: Attack, type: dice, sides: 6, optional: true, needed_by: enemy}
    defense: {name: Defence, type: dice, text: Before any armor., sides: 6, optional: true, needed_by: enemy}
    skilled: {name: Skilled, type: flag, text: It attacks with a Wild Die.}
    weapon:
      name: Weapon
      type: text
      text: A weapon from the rules or, with `damage`, any name. Unarmed if left out.
    damage:
      name: Damage
      type: dice
      text: In place of the weapon's; for an obstacle, what failure costs.
      optional: true
    ranged: {name: Ranged, type: flag, text: "A weapon of its own strikes from afar, so it can't be parried."}
    armor:
      name: Armor
      type: choices
      of: armor
      repeats: true
      rule: wearing-armor
      checks:
        unknown: {say: "there is no armor '{name}'"}
    fear: {name: Fear, type: number, text: "Its fear rating, if it is frightening.", limits: [1, 1000], optional: true}
    trait:
      name: Trait
      type: choice
      text: The Trait that gets past an obstacle.
      of: traits
      optional: true
      needed_by: obstacle
      rule: trait-dice
      checks:
        unknown: {say: "there is no trait '{typed}'"}
    skill:
      name: Skill
      type: choice
      text: The skill that helps with an obstacle.
      of: learnable
      optional: true
      rule: skill
      checks:
        unknown: {say: "there is no skill '{typed}'"}
    difficulty:
      name: Difficulty
      type: text
      text: An obstacle's difficulty, by name or as a number.
      needed_by: obstacle

  variables:
    listed_weapon: find(rules.weapons, weapon or rules.combat.unarmed)
    strikes_from_afar: (listed_weapon is not None and listed_weapon.ranged) or (damage is not None and ranged)
    listed_difficulty: find(rules.difficulties, difficulty)

  figures:
    full_hit_points: {name: Hit Points, formula: hit_points, key: hit_points}
    wound_boxes: {name: Wound boxes, formula: "wound_boxes(hit_points) if hit_points and not minion else []"}
    attack_roll: {name: Attack, formula: "attack + (', Wild Die' if skilled else '')", key: attack}
    defense_roll: {name: Defence, formula: defense, key: defense}
    weapon_name:
      name: Weapon
      formula: >-
        None if kind != 'enemy' or not (damage or listed_weapon)
        else listed_weapon.name if listed_weapon and weapon == listed_weapon.id
        else weapon or (None if damage else listed_weapon.name)
      key: weapon
    damage_roll: {name: Damage, formula: "damage or (listed_weapon.damage if kind == 'enemy' else None)", key: damage}
    armor_names: {name: Armor, formula: join(armor) or None, key: armor}
    fear_rating: {name: Fear, formula: fear, key: fear}
    roll: {name: Roll, formula: "join([trait or None, skill or None], ' with ') or None"}
    target:
      name: Difficulty
      formula: f'{listed_difficulty} ({listed_difficulty.target})' if listed_difficulty else difficulty or None
      key: difficulty

  checks:
    unknown_weapon:
      holds: damage or listed_weapon
      about: weapon
      rule: weapon
      say: there is no weapon '{weapon}'
      suggest: "[weapon, rules.weapons.values()]"
    unknown_difficulty:
      holds: not difficulty or listed_difficulty or is_number(difficulty) and fold(difficulty) == difficulty
      about: difficulty
      rule: difficulty
      say: there is no difficulty '{difficulty}'
      suggest: "[difficulty, rules.difficulties.values()]"
    same_slot:
      for: at, earlier in clashes(armor)
      holds: false
      about: armor
      rule: wearing-armor
      say: "{armor[at]} can't be worn with {earlier}; keep one"
    minion_size:
      holds: not minion or rules.minions.least_hit_points <= hit_points <= rules.minions.most_hit_points
      about: hit_points
      rule: hit-points
      say: >-
        a minion has from {rules.minions.least_hit_points} to {rules.minions.most_hit_points} Hit Points,
        not {hit_points}; change them, or `minion`

  summary:
    - {name: Hit Points, text: "{hit_points}{' (minion)' if minion else ''}"}
    - {name: Wound boxes, text: "{wound_boxes}"}
    - {name: Attack, text: "{printed(attack_roll)}"}
    - {name: Defence, text: "{printed(defense)}"}
    - {name: Roll, text: "{roll}"}
    - {name: Difficulty, text: "{printed(target)}"}
    - {name: Damage, text: "{printed(damage_roll)}{f' ({weapon_name})' if weapon_name else ''}"}
    - {name: Armor, text: "{armor_names}"}
    - {name: Fear, text: "{fear}"}
