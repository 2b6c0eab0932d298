# How d6Lite's builder is laid out. Every rule that it applies is in the files beside this one.
builder:
  variables:
    bonus_dice: condition_dice(conditions, 1)
    penalty_dice: condition_dice(conditions, -1)
    # For each Initiative Roll that Traits and Equipment can lead to, the modifier that does.
    modifiers: "[each.initiative for module in [rules.traits, rules.equipment] for each in module.values()]"
    races: >-
      {initiative_pool(modifier): modifier
      for modifier in range(sum(min(each, 0) for each in modifiers), sum(max(each, 0) for each in modifiers) + 1)}

  messages:
    overspent: These skills cost {cp_spent} CP, and the budget is {cp_budget}.
    past_limit: >-
      {name} is past the starting limit of rank {rules.starting_rank_limit}, which takes
      {cost_past_limit(skills[name])} earned CP.
    skills.nameless: A skill has no name.
    skills.same: "{name} is the same skill as {earlier}; keep one."
    skills.too_low: "{name} is below the lowest rank, which is {least}."
    traits.too_many: "A character has at most {most:# Trait/# Traits}."
    setbacks.too_high: "A character holds at most {most:# Setback/# Setbacks}."

  meters:
    - {name: CP left, value: "{cp_left}", bad: cp_left < 0}
    - {name: Spent, value: "{cp_spent}"}
    - {name: Initiative, value: "{pool_code(initiative)}"}

  steps:
    who:
      name: Who
      heading: Who are you?
      done: name
      show: [name, {field: concept, note: "Who are they, in a line?"}, description, player, campaign]

    budget:
      name: Budget
      heading: Agree on a budget
      done: cp_spent
      show:
        - explain: character-points
        - {field: cp, note: Your GM sets this.}
        - section: Or take a budget that we suggest
          show:
            - for: genre in rules.genres.values() for points in [max(rules.starting_cp + genre.extra_cp, 0)]
              card: "{genre}"
              note: "{points} CP{f', and {genre.earned_cp} earned' if genre.earned_cp else ''}. {genre.text}"
              chosen: cp == points and earned_cp >= genre.earned_cp
              sets: {cp: points if genre.extra_cp else None, earned_cp: "max(earned_cp, genre.earned_cp)"}
        - {field: earned_cp, when: earned_cp, note: A new budget never takes these away.}

    skills:
      name: Skills
      heading: Invent your skills
      done: cp_left == 0
      show:
        - explain: skills
        - &skills
          field: skills
          item: skill
          start: free_rank + 1
          note: A new skill starts at rank {free_rank + 1}, for {step_cost(free_rank + 1)} CP.
          describe: "{total_cost(rank)} CP spent. {reason or f'The next rank costs {step_cost(rank + 1)}.'}"
          reasons:
            past_limit: >-
              Past the starting limit, rank {rank + 1} takes {step_cost(rank + 1)} earned CP;
              you have {max(earned_cp - sum(past_limit_costs), 0)} to spare.
            overspent: Rank {rank + 1} costs {step_cost(rank + 1)} CP; you have {max(cp_left, 0)} left.
          ideas: "[[each.name, each.skills] for each in rules.callings.values()] + [['Pastimes', rules.pastimes]]"

    extras:
      name: Extras
      heading: Finishing touches
      done: fights_with or gear
      show:
        - {field: fights_with, menu: skills.keys(), empty: No skill (Default Roll)}
        - gear
        - notes
        - fold: Traits (optional house rule)
          note: "{as_typed.traits}"
          when: rules.traits or as_typed.traits
          show:
            - explain: traits-module
            - field: traits
              describe: &effects >-
                Initiative {entry.initiative:+}.{f' Helps with {entry.helps}.' if entry.helps else ''}{
                f' Hinders {entry.hinders}.' if entry.hinders else ''}
              reasons: {too_many: "The limit is {rules.most_traits:# Trait/# Traits}."}
        - fold: Equipment (optional house rule)
          note: "{as_typed.equipment}"
          when: rules.equipment or as_typed.equipment
          show: [{explain: equipment-module}, {field: equipment, describe: *effects}]

  advance:
    show:
      - {field: earned_cp, note: "In all, spent or not."}
      - button: Add a session’s {rules.session_cp} CP
        when: rules.session_cp
        sets: {earned_cp: earned_cp + rules.session_cp}
        undo: a session’s CP
      - {section: Skills, show: [*skills]}

  play:
    meters:
      - {name: Setbacks, value: "{setbacks} of {capacity}", bad: setbacks >= capacity}
    show:
      - section: Setbacks
        show:
          - {track: setbacks, unit: Setback, look: tokens}
          - button: Rest
            closed: {not setbacks: You have no Setbacks to clear.}
            sets: {setbacks: 0, setback_note: "''"}
            say: Rested. Your Setbacks are cleared.
            undo: resting
          - {warning: Out of action., when: setbacks >= capacity, rule: out-of-action, link: "What happens now?"}
          - {field: setback_note, note: "", when: setbacks or setback_note}
      - section: Tap to roll
        show:
          - for: skill, rank in skills.items() + [['Default Roll', rules.default_roll]]
            roll: "{skill}"
            shows: "{pool_code(rank)}"
            inputs: {rank: rank, bonus: bonus_dice, penalty: penalty_dice}
          - for: >-
              who, modifier in [['Initiative', initiative_modifier]]
              + ([['Party’s initiative', races[party_initiative]]] if (party_initiative or 0) in races else [])
            roll: "{who}"
            shows: "{pool_code(initiative_pool(modifier))}"
            inputs:
              rank: rules.default_roll
              bonus: max(modifier, 0)
              penalty: max(-modifier, 0)
              vs_rank: rules.default_roll
              role: "'racing'"
          - for: net in [bonus_dice - penalty_dice] if net
            hint: Your Conditions give {net:+} {'die' if abs(net) == 1 else 'dice'}; you can change that for any roll.
      - section: Lasting Conditions
        show:
          - {field: conditions, item: Condition, add: false}
          - for: label, dice in [['Add a bonus', 1], ['Add a penalty', -1]]
            button: "{label}"
            sets: {conditions: "conditions + [{'dice': dice}]"}
            undo: adding a Condition
      - field: party_initiative
        name: Party’s average initiative
        menu: "[[number(size), pool_code(number(size))] for size in races]"
        empty: Not worked out
      - notes

  printout:
    - section: Skills
      show: [{for: "skill, rank in skills.items()", fact: "{skill}", value: "{pool_code(rank)}"}]
    - section: In play
      show:
        - {fact: Fights with, value: "{fights_with or 'Default Roll'}"}
        - {fact: Initiative, value: "{pool_code(initiative)}"}
        - {fact: Party’s initiative, value: "{pool_code(party_initiative)}"}
        - {fact: Setbacks, value: "{setbacks} of {capacity}"}
        - {fact: What happened, value: "{setback_note}"}
        - {fact: Traits, value: "{as_typed.traits}"}
        - {fact: Equipment, value: "{as_typed.equipment}"}
    - section: Conditions
      show: [{for: each in conditions, fact: "{each.cause or 'Condition'}", value: "{each.dice:+}"}]
    - section: Record
      show:
        - {fact: CP spent, value: "{cp_spent} of {cp_budget}"}
        - {fact: Earned CP, value: "{earned_cp or ''}"}
        - {fact: Player, value: "{player}"}
        - {fact: Campaign, value: "{campaign}"}
