character:
  fields:
    campaign: {name: Campaign, type: text}
    cp:
      name: Starting CP
      type: number
      text: The starting budget, if it is not that of an ordinary person.
      default: rules.starting_cp
      limits: [0, 1000000]
      optional: true
    earned_cp:
      name: Earned CP
      type: number
      text: CP earned in play. Only these may lift a skill past the starting limit.
      default: 0
      limits: [0, 1000000]
      optional: true
    skills: &skills
      name: Skills
      type: ranks
      text: Each skill's name and rank.
      least: free_rank
      limits: [-100, 100]
      rule: skills
      checks:
        nameless: {say: this skill has no name; give it one}
        same: {say: "'{name}' is the same skill as '{earlier}'; keep one"}
        too_low: {say: "'{name}' has rank {rank}; ranks start at {least}", rule: skill-costs}
    fights_with: &fights_with
      name: Fights with
      type: text
      text: The skill used in fights. Without it, fights use the Default Roll.
    traits:
      name: Traits
      type: choices
      text: From the optional Traits module.
      of: traits
      most: rules.most_traits
      optional: true
      rule: traits-module
      checks:
        unknown: &unknown {say: "the {field.name} module has no '{name}'"}
        too_many: {say: "there are {len(typed)} Traits; keep at most {most}"}
    equipment: &equipment
      name: Equipment
      type: choices
      text: From the optional Equipment module.
      of: equipment
      optional: true
      rule: equipment-module
      checks: {unknown: *unknown}

    conditions:
      name: Conditions
      type: rows
      text: Conditions that last for more than one roll.
      play: true
      fields:
        cause: {name: Cause, type: text}
        dice: {name: Dice, type: number, text: "Bonus dice, or penalty dice if negative.", default: 0, limits: [-100, 100]}
    setbacks:
      name: Setbacks
      type: number
      text: The Setbacks taken so far.
      default: 0
      most: capacity
      limits: [0, 100]
      play: true
      rule: setbacks
      checks:
        too_high: {say: "{typed} Setbacks is too many; a character is out of action at {most}"}
    setback_note: {name: What happened, type: text, text: What caused them., play: true}
    party_initiative:
      name: Party’s initiative
      type: number
      text: The party's average Initiative Roll, in dice.
      limits: [-100, 100]
      optional: true

  variables:
    fighting_skill: &fighting_skill skill_named(skills, fights_with)
    initiative_modifier: &initiative_modifier sum(each.initiative for each in traits + equipment)
    # Earned CP pay for the ranks past the starting limit, skill by skill.
    past_limit_costs: "[cost_past_limit(rank) for rank in skills.values()]"

  figures:
    fight_rank: &fight_rank
      name: Fighting rank
      formula: rules.default_roll if fighting_skill is None else skills[fighting_skill]
    initiative: &initiative {name: Initiative Roll, formula: initiative_pool(initiative_modifier)}
    capacity: {name: Capacity for Setbacks, formula: rules.setback_limit}
    cp_budget: {name: Budget, formula: cp + earned_cp}
    cp_spent: {name: CP spent, formula: sum(skill_costs.values())}
    cp_left: {name: CP left, formula: cp_budget - cp_spent}
    skill_costs: {name: CP in each skill, formula: "{name: total_cost(rank) for name, rank in skills.items()}"}

  checks:
    no_such_skill: &no_such_skill
      holds: not fights_with or fighting_skill is not None
      about: fights_with
      rule: attacks
      say: there is no skill '{fights_with}' to fight with
      suggest: "[fights_with, skills.keys()]"
    overspent:
      holds: cp_left >= 0
      about: skills
      rule: character-points
      say: these skills cost {cp_spent} CP, but the budget is {cp_budget}; lower them by {-cp_left} CP
    past_limit:
      for: name, paid in zip(skills, [0] + running(past_limit_costs, earned_cp))
      holds: paid + cost_past_limit(skills[name]) <= earned_cp
      about: skills
      at: name
      rule: starting-limit
      say: >-
        '{name}' has rank {skills[name]}, past the starting limit of {rules.starting_rank_limit};
        that takes {cost_past_limit(skills[name])} earned CP, and earned_cp leaves {earned_cp - paid} for it
    unspent:
      advice: true
      holds: cp - cp_spent < max(step_cost(free_rank + 1), 1)
      about: skills
      rule: character-points
      say: "{cp - cp_spent:# CP is/# CP are} still to be spent on skills"

  summary:
    - {name: CP spent, text: "{cp_spent} of {cp_budget}"}
    - &fights {name: Fights with, text: "{fighting_skill or 'Default Roll'}, {pool_code(fight_rank)}"}
    - &races {name: Initiative Roll, text: "{pool_code(initiative)}"}
    - &lasts {name: Capacity for Setbacks, text: "{capacity}"}

  # Someone with a calling, who can fight, is good at their trade and has spent all the CP that they can.
  random:
    - for: calling in rules.callings.values()
      sets: {concept: calling.name, gear: calling.gear}
    - for: sample in rules.sample_names
      sets: {name: sample}
    - for: idea in calling.skills[:1] if can_raise(skills, idea, cp_left)
      sets: {skills: "raised(skills, idea)", fights_with: "skill_ideas[lower(idea)]"}
    - for: speciality in calling.skills[1:]
    - for: idea in [speciality] if can_raise(skills, idea, cp_left)
      repeat: true
      sets: &raise {skills: "raised(skills, idea)"}
    - for: pastime in rules.pastimes
    - for: another in rules.pastimes if another != pastime
    - for: idea in calling.skills + [pastime or None, another or None] if idea and can_raise(skills, idea, cp_left)
      repeat: true
      sets: *raise
    - for: idea in skill_ideas if can_raise(skills, idea, cp_left)
      repeat: true
      sets: *raise
    - sets:
        skills: "{name: best for best in reversed(sorted(skills.values())) for name in skills if skills[name] == best}"

enemy:
  fields:
    description: {name: Description, type: text}
    skills: *skills
    fights_with: *fights_with
    traits:
      name: Traits
      type: choices
      text: From the optional Traits module.
      of: traits
      rule: traits-module
      checks: {unknown: *unknown}
    equipment: *equipment
    capacity:
      name: Capacity
      type: number
      text: The Setbacks that defeat it, if not the same as for a hero.
      default: rules.setback_limit
      limits: [1, 100]
    attacks: {name: Attacks, type: flag, text: "Something that only resists, such as a door, does not.", default: true}
  variables: {fighting_skill: *fighting_skill, initiative_modifier: *initiative_modifier}
  figures:
    fight_rank: *fight_rank
    initiative: *initiative
    full_capacity: {name: Capacity for Setbacks, formula: capacity, key: capacity}
  checks: {no_such_skill: *no_such_skill}
  summary: [*fights, *races, *lasts]
