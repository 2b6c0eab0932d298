# What XP buy. Each purchase has the price of its moment.
character:
  budget: {has: xp_budget, unit: XP, rule: experience}
  purchases:
    skill:
      name: Skill
      text: A new skill or its next rank. A family is written "Melee (Small)".
      inputs:
        skill:
          name: Skill
          type: choice
          of: learnable
          rule: skill
          checks:
            unknown: {say: "there is no skill '{typed}'"}
      variables:
        rank: skills.get(skill, 0) + 1
        whole: find(rules.skills, as_typed.skill)
      checks:
        one_family:
          holds: skill or not whole
          rule: skill-families
          say: >-
            {whole} is bought one family at a time;
            write {join([f"'{whole} ({family})'" for family in whole.families], ' or ')}
        top_rank:
          holds: rank <= len(rules.ranks.pips)
          rule: skill-ranks
          say: "{skill} is already at the top rank of {len(rules.ranks.pips)}"
      price: skill_price(traits[skill.trait], rank)
      label: "{skill}, rank {rank}"
      sets: {skills: "skills | {skill: rank}"}

    hit_points:
      name: Hit Points
      text: How many Hit Points.
      inputs:
        amount: {name: Hit Points, type: number, limits: [1, 1000]}
      variables: {step: rules.xp.hit_points_gained}
      checks:
        whole_steps:
          holds: amount % step == 0
          rule: buying-hit-points
          say: Hit Points are bought {step} at a time, so {amount} can't be; write a multiple of {step}
      price: sum(hit_points_price(total) for total in range(hit_points, hit_points + amount, step))
      label: +{amount} HP, to {hit_points + amount}
      sets: {extra_hit_points: extra_hit_points + amount}

    move_die:
      name: Move a die
      text: A die moves between two Traits.
      inputs:
        from: {name: From, type: choice, of: traits, rule: moving-a-die, checks: &trait {unknown: {say: "there is no Trait '{typed}'"}}}
        to: {name: To, type: choice, of: traits, rule: moving-a-die, checks: *trait}
      variables:
        less: code(traits[from].dice - 1, traits[from].pips, traits[from].sides)
        more: code(traits[to].dice + 1, traits[to].pips, traits[to].sides)
      checks:
        same_trait:
          holds: from != to
          rule: moving-a-die
          say: a die can't move from {from} to itself; name another Trait
        none_to_spare:
          holds: not to or to_pips(traits[from]) - die >= least_pips
          rule: moving-a-die
          say: "{from} is {traits[from]} by now, with no die to spare"
        past_the_cap:
          holds: not from or to_pips(traits[to]) + die <= most_pips
          rule: moving-a-die
          say: "{to} would be {more}, above the cap of {rules.creation.cap}"
      price: rules.xp.move_die
      label: A die from {from} to {to}
      sets: {traits: "traits | {from: less, to: more}"}

    swap:
      name: Swap a Characteristic or Domain
      text: A Characteristic or a Domain is replaced.
      inputs:
        from:
          name: Give up
          type: choice
          of: domains + characteristics
          rule: swapping
          checks:
            unknown: {say: "there is no '{typed}' to swap; by now the character has {of.values() or 'none'}", suggest: false}
        to:
          name: Take
          type: choice
          of: rules.domains if is_domain else rules.characteristics
          rule: swapping
          checks:
            unknown: {say: "{from} is a {sort}, and there is no {sort} '{typed}'"}
      variables:
        is_domain: from in domains
        sort: "'Domain' if is_domain else 'Characteristic'"
        held: domains if is_domain else characteristics
        staying: "[each for each in held if each != from]"
      checks:
        held_already:
          holds: to not in held
          rule: swapping
          say: the character already has {to}; swap to another {sort}
        opposed:
          holds: not opposite(to, staying)
          rule: opposed-pairs
          say: "{to} is the opposite of {opposite(to, staying)}, which stays"
      price: rules.xp.swap_domain if is_domain else rules.xp.swap_characteristic
      label: "{from} swapped for {to}"
      sets:
        domains: "[to if each == from else each for each in domains]"
        characteristics: "[to if each == from else each for each in characteristics]"
