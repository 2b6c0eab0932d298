# How the fight page runs d6Lite. An enemy takes Setbacks and Conditions just as a hero does.
fight:
  turns:
    sides:
      name: Side turns
      order: sides
      simultaneous: true
      initiative: &initiative >-
        pool_notation(initiative_pool(round(sum(each.initiative_modifier for each in group) / len(group))), rules.die_sides)
      by: faces
      rule: setback-timing
    individual: {name: Individual turns, initiative: *initiative, by: faces, groups: true, rule: individual-turns}
    ambush: {name: Ambush, order: sides, rule: setback-timing}

  character:
    name: Heroes
    out: &out {setbacks >= capacity: Out of action}
    conditions: &conditions [{for: each in conditions, text: "{each.cause or 'Condition'} {each.dice:+}"}]
    attacks: &attacks
      - roll: Attack
        variants:
          name: Skill
          for: skill, rank in skills.items() + [['Default Roll', rules.default_roll]]
          option: "{skill} {pool_code(rank)}"
          chosen: skill == fighting_skill if fighting_skill else skill not in skills
          inputs: {rank: rank}
        inputs:
          bonus: condition_dice(conditions, 1)
          penalty: condition_dice(conditions, -1)
          vs_rank: target.fight_rank
          vs_fights_with: f"{target.fighting_skill or 'a Default Roll'} {pool_code(target.fight_rank)}"
          vs_bonus: condition_dice(target.conditions, 1)
          vs_penalty: condition_dice(target.conditions, -1)
        hidden: "['role']"
        deals: rules.setbacks_per_hit if result.good else 0

  enemy:
    name: Opposition
    out: *out
    acts: attacks
    conditions: *conditions
    attacks: *attacks
    show:
      - {section: Setbacks, show: [{track: setbacks, unit: Setback}]}
      - section: Tap to roll
        show:
          - for: skill, rank in skills.items() + [['Default Roll', rules.default_roll]]
            roll: "{skill}"
            shows: "{pool_code(rank)}"
            inputs: {rank: rank, bonus: "condition_dice(conditions, 1)", penalty: "condition_dice(conditions, -1)"}
      - {section: Lasting Conditions, show: [{field: conditions, item: Condition}]}
    new: {skills: "{'Fighting': free_rank + 1}", fights_with: "'Fighting'"}
    make:
      - name
      - {field: capacity, note: The Setbacks that defeat it.}
      - attacks
      - {section: Skills, show: [{field: skills, item: skill, start: free_rank + 1, note: ""}]}
      - {field: fights_with, menu: skills.keys(), empty: No skill (Default Roll)}
