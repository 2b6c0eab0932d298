rolls:
  save:
    name: Save
    rule: saves
    inputs:
      ability: {name: Ability, type: number, least: 3, most: 18}
      edge:
        name: Edge
        type: choice
        default: even
        of:
          disadvantage: {name: Disadvantage, dice: 2d20kh1}
          even: {name: Even, dice: 1d20}
          advantage: {name: Advantage, dice: 2d20kl1}
    dice: "{edge.dice}"
    outcomes:
      success: {name: Success, when: total <= ability, good: true}
      failure: {name: Failure, good: false}

  attack:
    name: Attack
    rule: attacks
    inputs:
      weapon: {name: Weapon, type: choice, of: "[item for item in rules.items.values() if item.damage]"}
      target_armor: &armor {name: Target's Armor, type: number, least: 0, most: rules.most_armor}
    dice: "{weapon.damage} - {target_armor}"
    outcomes: &hurts
      hurt: {name: Hurt, when: total > 0, say: "{total:Wound/Wounds}", good: true}
      turned: {name: Turned aside, good: false}

  strike:
    name: Enemy's attack
    rule: attacks
    inputs:
      damage: {name: Damage, type: dice, default: 1d6}
      target_armor: *armor
    dice: "{damage} - {target_armor}"
    outcomes: *hurts
