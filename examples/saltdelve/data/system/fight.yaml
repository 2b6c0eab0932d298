fight:
  character:
    attacks:
      - for: "weapon in {item.id: item for item in pack if item.damage}.values()"
        roll: "{weapon}"
        shows: "{weapon.damage}"
        of: attack
        inputs: {weapon: weapon, target_armor: target.armor}
        deals: max(total, 0)
  enemy:
    acts: kind == 'enemy'
    attacks:
      - roll: Attack
        of: strike
        inputs: {damage: damage, target_armor: target.armor}
        deals: max(total, 0)
