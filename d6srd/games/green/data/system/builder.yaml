# How Project Green's builder is laid out. Every rule that it applies is in the files beside this one.
formulas:
  wound_box_labels: "[f'{each:+}' for each in rules.options.wound_penalties] + wound_box_names[-2:]"
  without(ids, gone): "[id for id in ids if id not in gone]"
  name_of(id): rules.traits[id] or rules.learnable[id]
  drawback_text(id, felt): "f'{name_of(id)} {deduction(felt.dice, felt.points)}'"
  armor_effects(piece): >-
    [f'Damage {less}.' for less in [deduction(piece.reduction_dice, piece.reduction)] if less]
    + [f'Defend with {piece.pool}.' if piece.pool else None, f'Defence +{piece.bonus}.' if piece.bonus else None,
    f'{drawback_text(piece.drawback.rolls, piece.drawback)}.' if piece.drawback else None]
  recovery_text(id, trait, thrown, unit): >-
    f"{name_of(id)} rolls {join(thrown.faces + [trait.pips or None], ' + ')} = {thrown.total} for {unit}."

builder:
  new: {traits: traits}

  variables:
    sizes: "[to_pips(trait) for trait in at_start.traits.values()]"
    unshared: total_pips - sum(sizes)
    # Sharing evenly lifts every Trait to one level, and the first of those at that level take what is over.
    level: >-
      max(level for level in range(min(sizes), min(sizes) + unshared + 1)
      if sum(max(level - size, 0) for size in sizes) <= unshared)
    over: unshared - sum(max(level - size, 0) for size in sizes)

    spent_ids: "[each.id for each in ticked if each]"
    effect_ids: "[each.id for each in in_effect if each.id in spent_ids]"
    spendable: "[each for each in characteristics if each.spent]"
    to_restore: "[each for each in spendable if each.id in spent_ids]"
    shrug: first(each for each in to_restore if each.actions)
    hindrance: 0 if shrug and shrug.id in effect_ids else penalty
    dice_lost: 0  # to a maneuver, which only the fight page knows of
    guard_lost: 0
    is_dead: damage >= fatal_damage(hit_points)
    is_knocked_out: damage >= knockout_damage(hit_points)
    is_overstrained: psychic and ppp_spent > sum(psychic_boxes[:-1])

    worn: worn_together(armor)
    in_hand: "{each.id: each for each in weapons + [rules.weapons[rules.combat.unarmed]]}.values()"
    guard: worn.pool or traits[rules.combat.defense_trait]
    parry: >-
      max([0] + [best_rank(skills, rules.combat.defense_trait, each.skill) for each in in_hand
      if parries(each) and not worn.pool])
    skill_texts: >-
      {id: roll_text(traits[trait], best_rank(skills, trait, id), 0, 0)
      for id in skills for trait in [rules.learnable[id].trait]}
    race: "[rules.initiative.trait, rules.initiative.skill]"
    race_text: >-
      first(roll_text(traits[race[0]], best_rank(skills, race[0], race[1]), -felt.dice, -felt.points)
      for felt in [drawback(armor, race)])

  messages:
    domains.too_few: &domains "Choose {least:# Domain/# Domains}; you have {len(typed)}."
    domains.too_many: *domains
    characteristics.too_few: &characteristics >-
      Choose {least:# Characteristic/# Characteristics}; you have {len(typed)}.
    characteristics.too_many: *characteristics
    wrong_dice: "{rules.traits[id]} is {trait}, but a Trait’s dice are d{rules.creation.cap.sides}."
    trait_too_low: "{rules.traits[id]} is {trait}, but no Trait is below {from_pips(least_pips)}."
    trait_too_high: "{rules.traits[id]} is {trait}, but no Trait starts above {rules.creation.cap}."
    overdrawn: The XP run out at “{bought.label}”.
    traits_missing: Give every Trait its dice.
    traits_total: "{'Share out the last' if pips_left > 0 else 'Take away'} {in_dice_and_pips(abs(pips_left))}."
    same_slot: "{worn[at]} can’t be worn with {earlier}."
    damage.too_high: Hit Points lost can be at most {most}, not {typed}.
    ppp_spent.too_high: PPP spent can be at most {most}, not {typed}.
    tokens_earned.too_high: Tokens earned can be at most {most}, not {typed}.
    tokens_held.too_high: Tokens held can be at most {most}, not {typed}.
    spent.unknown: "{name} is not yours to tick off."
    top_rank: "{skill} is at the top rank."
    none_to_spare: "{from} has no die to spare."
    held_already: You already have {to}.
    opposed: "{to} is the opposite of {opposite(to, staying)}."

  meters:
    - {name: XP left, value: "{xp_left}", bad: xp_left < 0}
    - &hp {name: HP, value: "{hit_points}"}
    - &ppp {name: PPP, value: "{psychic_points}", when: psychic}

  steps:
    who:
      name: Who
      heading: Who are you?
      done: name
      meters: &building
        - name: Dice left
          for: sign in [-1 if unshared < 0 else 1] for pips in [abs(unshared) % die * sign]
          value: "{abs(unshared) // die * sign}{f'{pips:+}' if pips else ''}"
          bad: unshared < 0
        - *hp
        - *ppp
      show:
        - name
        - {field: concept, note: "Who are they, in a line?"}
        - description
        - columns: [age, player]
        - {field: psychic, name: This is the party’s psychic}
        - {explain: psychic, when: psychic}
        - {field: powers, note: "", when: psychic or powers}

    domains:
      name: Domains
      heading: "Choose {rules.creation.domains:# Domain/# Domains}"
      meters:
        - {for: "n in [rules.creation.domains - len(as_typed.domains)]", name: Left to choose, value: "{n}", bad: n < 0}
      show:
        - explain: domain
        - field: domains
          describe: "{entry.text}"
          reasons: {opposed_domains: "The opposite of {opposite(entry, at_start.domains)}."}

    characteristics:
      name: Characteristics
      heading: "Choose {rules.creation.characteristics:# Characteristic/# Characteristics}"
      meters:
        - for: n in [rules.creation.characteristics - len(as_typed.characteristics)]
          name: Left to choose
          value: "{n}"
          bad: n < 0
      show:
        - explain: characteristic
        - field: characteristics
          describe: "{entry.brief or entry.text}"
          reasons: {opposed_characteristics: "The opposite of {opposite(entry, at_start.characteristics)}."}

    traits:
      name: Traits
      heading: "Share out {rules.creation.dice:# die/# dice}"
      meters: *building
      show:
        - explain: trait-dice
        - for: trait, size in zip(rules.traits.values(), sizes)
          row: "{trait}"
          note: "{trait.text}{' At the cap.' if size == most_pips else ''}"
          wide: true
          show:
            - for: unit, by in [['die', die], ['pip', 1]]
              button: −
              unit: "{unit}"
              label: −{unit} {trait}
              closed: {size - by < least_pips: "{trait} can’t go below {from_pips(least_pips)}."}
              sets: {traits: "at_start.traits | {trait: from_pips(size - by)}"}
              undo: changing {trait}
            - figure: "{at_start.traits[trait]}"
            - for: unit, by in [['pip', 1], ['die', die]]
              button: +
              unit: "{unit}"
              label: +{unit} {trait}
              closed:
                size + by > most_pips: "{trait} can’t start above {rules.creation.cap}."
                unshared <= 0: Every die is spent. Lower another Trait first.
                unshared < by: You have only {in_dice_and_pips(unshared)} left.
              sets: {traits: "at_start.traits | {trait: from_pips(max(size + by, least_pips))}"}
              undo: changing {trait}
        - button: Share the rest evenly
          closed: {unshared <= 0: Every die is spent.}
          sets:
            traits: >-
              {id: from_pips(max(sizes[at], level) + (sizes[at] <= level and before < over))
              for at, id in enumerate(rules.traits) for before in [sum(size <= level for size in sizes[:at])]}
          undo: sharing out the rest
        - button: Start again
          sets: {traits: "{id: from_pips(least_pips) for id in rules.traits}"}
          undo: starting the Traits again

    gear:
      name: Gear
      heading: Pack your things
      done: gear or weapons or armor
      meters: *building
      show:
        - hint: Agree with the GM on what you start with. All of this is optional.
        - fold: Weapons
          note: "{as_typed.weapons or 'none'}"
          show:
            - field: weapons
              cards: true
              describe: "Damage {printed(entry.damage)}.{f' {rules.learnable[entry.skill]}.' if entry.skill else ''}"
        - fold: Armor
          note: "{as_typed.armor or 'none'}"
          show:
            - field: armor
              cards: true
              describe: "{join(armor_effects(entry), ' ')}"
              reasons:
                same_slot: It can’t be worn with {first(each for each in armor if each.slot == entry.slot)}.
        - gear
        - cash
        - notes

  advance:
    show:
      - {field: xp, note: "In all, spent or not."}
      - button: Add a session’s {rules.xp.per_session} XP
        sets: {xp: xp + rules.xp.per_session}
        undo: a session’s XP
      - section: Skills
        show:
          - explain: buying-skills
          - for: >-
              trait in rules.traits.values()
              for own in [[each for each in rules.learnable.values() if each.trait == trait.id]]
            fold: "{trait}"
            note: "{[f'{each} at rank {skills[each]}' if each in skills else each for each in own]}"
            show:
              - for: each in own
                buy: skill
                inputs: {skill: each}
                name: "{each}"
                lead: "{f'Rank {skills[each]}, {skill_texts[each]}.' if each in skills else ''}"
                note: "{reason or each.text}"
      - section: Hit Points
        show:
          - buy: hit_points
            inputs: {amount: rules.xp.hit_points_gained}
            name: +{rules.xp.hit_points_gained} Hit Points
            note: You have {hit_points}.
      - section: Move a die
        show:
          - {buy: move_die, note: "{reason}", menus: {to: "[each for each in rules.traits.values() if each != from]"}}
      - section: Swap a Characteristic or Domain
        show:
          - buy: swap
            note: "{reason}"
            menus:
              from: characteristics + domains
              to: >-
                [each for each in (rules.domains if from in domains else rules.characteristics).values()
                if each not in characteristics + domains]
            sets:
              spent: "[to if each == from else each for each in ticked if each and (each != from or to.spent)]"
              in_effect: without(effect_ids, [from.id])
      - purchases

  rolls:
    trait:
      inputs: {wounds: hindrance, extra_dice: -dice_lost}
      hidden: without(['lucky', 'heroic', 'focused'], [each.id for each in characteristics])
      marks:
        lucky:
          active: "'lucky' in effect_ids"
          closed: {"'lucky' in without(spent_ids, effect_ids)": It is spent.}
          use: {spent: "spent_ids + ['lucky']", in_effect: "effect_ids + ['lucky']"}
          drop: {in_effect: "without(effect_ids, ['lucky'])"}
        heroic:
          active: "'heroic' in effect_ids"
          closed: {"'heroic' in without(spent_ids, effect_ids)": It is spent.}
          use: {spent: "spent_ids + ['heroic']", in_effect: "effect_ids + ['heroic']"}
          drop: &heroic_ends {in_effect: "without(effect_ids, ['heroic'])"}
        focused:
          active: false
          closed: {"'focused' in spent_ids": It is spent.}
          use: {spent: "spent_ids + ['focused']"}
      after: *heroic_ends

  play:
    meters:
      - {name: HP, value: "{hit_points - damage}/{hit_points}"}
      - {name: PPP, value: "{psychic_points - ppp_spent}/{psychic_points}", when: psychic}
      - {name: Penalty, value: "{penalty:+}", bad: penalty < 0}
    show:
      - section: Wounds
        show:
          - track: damage
            unit: HP
            boxes: zip(wound_box_labels, wound_boxes)
            more: Hurt
            less: Heal
            full: You have no HP left.
            clear: You have all your HP.
          - {warning: Dead., when: is_dead}
          - {warning: Knocked out., when: is_knocked_out and not is_dead}
      - section: Psychic Power Points
        when: psychic
        show:
          - track: ppp_spent
            unit: PPP
            boxes: zip([f'{each:+}' for each in rules.psychic_points.penalties] + psychic_box_names[-1:], psychic_boxes)
            more: Spend
            less: Regain
            full: You have no PPP left.
            clear: You have all your PPP.
          - {warning: Knocked out by the strain., when: is_overstrained}
          - {hint: "Powers: {join(powers, '; ')}.", when: powers}

      - section: Tap to roll
        show:
          - {hint: "Rolls start with your penalty of {hindrance:+}.", when: penalty < 0}
          - tick: Ignore it, for {shrug}
            when: shrug and penalty < 0
            chosen: shrug.id in effect_ids
            sets: {in_effect: "without(effect_ids, [shrug.id]) if shrug.id in effect_ids else effect_ids + [shrug.id]"}
          - for: trait in rules.traits for skill in ['']
            roll: "{rules.traits[trait]}"
            shows: "{traits[trait]}"
            variants: &any_trait # the player may roll another Trait instead, with its own skill rank and drawback
              name: Trait
              for: id, dice in traits.items() for felt in [drawback(armor, [id, skill])]
              option: "{rules.traits[id]} {printed(dice)}"
              chosen: id == trait
              inputs:
                dice: dice.dice
                pips: dice.pips
                skill: best_rank(skills, id, skill)
                armor_dice: felt.dice
                armor_points: felt.points
          - for: skill in skills for trait in [rules.learnable[skill].trait]
            roll: "{rules.learnable[skill]}"
            shows: "{skill_texts[skill]}"
            variants: *any_trait
          - {hint: W marks a Wild Die., when: skills}
      - section: Combat
        show:
          - for: weapon in in_hand for trait, skill in [[rules.combat.attack_trait, weapon.skill or '']]
            roll: "{weapon}"
            shows: "{printed(weapon.damage)} damage"
            inputs: {against: "'opponent'", weapon: weapon}
            hidden: &never_in_combat "['focused']"
            variants: *any_trait
          - for: title, rank in [['Defence', 0]] + ([['Armed defence', parry]] if parry else [])
            roll: "{title}"
            shows: "{roll_text(guard, rank, 0, worn.bonus)}"
            inputs:
              dice: guard.dice
              pips: guard.pips
              skill: rank
              modifier: worn.bonus
              extra_dice: -guard_lost
              against: "'opponent'"
              role: "'defending'"
            hidden: *never_in_combat
          - for: trait, skill in [race]
            roll: Initiative
            shows: "{race_text}"
            inputs: {against: "'opponent'", role: "'racing'"}
            hidden: *never_in_combat
            variants: *any_trait

      - section: Characteristics
        show:
          - hint: Tap one to spend it.
          - for: each in spendable for is_spent in [each.id in spent_ids]
            card: "{each}"
            note: "{'Spent. ' if is_spent else ''}{each.brief or each.text}"
            chosen: is_spent
            fades: true
            sets:
              spent: without(spent_ids, [each.id]) if is_spent else spent_ids + [each.id]
              in_effect: without(effect_ids, [each.id]) + ([each.id] if each.rerolls and not is_spent else [])
            undo: "{'restoring' if is_spent else 'spending'} {each}"
          - for: each in to_restore if each.rerolls
            tick: "{each} is in effect"
            chosen: each.id in effect_ids
            sets: {in_effect: "without(effect_ids, [each.id]) if each.id in effect_ids else effect_ids + [each.id]"}
          - for: each in characteristics if each.tokens
            row: "{each}"
            note: "{tokens_held:# token/# tokens} held, {tokens_earned} of {each.tokens} earned. {each.brief}"
            show:
              - button: Earn
                closed: {tokens_earned >= each.tokens: You have earned all of this session’s tokens.}
                sets: {tokens_earned: tokens_earned + 1, tokens_held: tokens_held + 1}
                undo: earning a token
              - button: Use
                closed: {not tokens_held: You hold no tokens.}
                sets: {tokens_held: tokens_held - 1}
                undo: using a token
          # The skill that is paid for with a Characteristic.
          - for: >-
              skill in skills for kismet in [rules.learnable[skill]] if kismet.uses for trait in [kismet.trait]
              for why in [f'{kismet} has been used this session.' if kismet_used
              else 'It is too late for that.' if is_dead else '']
            show:
              - row: "{kismet}"
                note: >-
                  {why or (kismet.text if to_restore != spendable else 'You have no Characteristic left to pay with.')}
              - for: each in spendable if each not in to_restore
                button: Pay with {each}
                closed: {why: "{why}"}
                sets: {kismet_used: true, spent: "spent_ids + [each.id]"}
                say: Roll, and you heal that many HP.
                undo: using {kismet}
                then:
                  roll: "{kismet}"
                  once: true
                  inputs:
                    dice: traits[trait].dice
                    pips: traits[trait].pips
                    skill: best_rank(skills, trait, skill)
                    wounds: 0
                    against: "'nothing'"
                  after: {damage: "max(damage - total, 0)"}

      - section: Rest
        show:
          - button: Short rest
            closed: {not to_restore: No Characteristic is spent.}
            pick: to_restore
            count: rules.rest.short_restores
            each: Restore {entry}
            sets: {spent: "without(spent_ids, [each.id for each in picked])", in_effect: []}
            say: "Rested: {join(picked, ' and ')} restored."
            undo: a short rest
          - button: Night’s sleep
            closed: {is_dead: Sleep does nothing for the dead.}
            throws: {healed: "{traits[rules.healing.night_trait]}", regained: "{traits[rules.powers.trait]}"}
            sets:
              spent: []
              in_effect: []
              damage: max(damage - healed.total, 0)
              ppp_spent: max(ppp_spent - regained.total, 0)
            say: >-
              {join(['Every Characteristic is back.']
              + [recovery_text(id, traits[id], healed, 'HP') for id in [rules.healing.night_trait] if damage]
              + [recovery_text(id, traits[id], regained, 'PPP') for id in [rules.powers.trait] if ppp_spent], ' ')}
            undo: a night’s sleep
          - button: New session
            when: kismet_used or tokens_earned
            sets: {kismet_used: false, tokens_earned: 0, tokens_held: 0}
            say: What you may use each session has been reset.
            undo: starting a session
          - explain: resting
      - notes

  printout:
    - section: Traits
      show: [{for: "id, dice in traits.items()", fact: "{rules.traits[id]}", value: "{dice}"}]
    - section: Skills
      show:
        - {for: id in skills, fact: "{name_of(id)}, rank {skills[id]}", value: "{skill_texts[id]}"}
    - {section: Domains, show: [{text: "{domains}"}]}
    - section: Characteristics
      show:
        - for: each in characteristics
          text: "{each}{' (spent)' if each.id in spent_ids else ''}: {each.brief or each.text}"
    - section: Health
      show:
        - {fact: Hit Points, value: "{hit_points}"}
        - {fact: Wound boxes, value: "{wound_boxes}"}
        - {fact: HP lost, value: "{damage or ''}"}
        - {fact: PPP, value: "{psychic_points}", when: psychic}
        - {fact: PPP boxes, value: "{psychic_boxes}"}
        - {fact: PPP spent, value: "{ppp_spent or ''}"}
        - {fact: Penalty, value: "{penalty or ''}"}
    - {section: Powers, show: [{for: power in powers, text: "{power}"}]}
    - section: Combat
      show:
        - {fact: Initiative, value: "{race_text}"}
        - {fact: Defence, value: "{roll_text(guard, 0, 0, worn.bonus)}"}
        - fact: Armed defence
          when: any(parries(each) for each in weapons)
          value: "{roll_text(guard, parry, 0, worn.bonus)}"
        - {for: weapon in weapons, fact: "{weapon}", value: "{printed(weapon.damage)} damage"}
        - {fact: Armor, value: "{armor}"}
        - {fact: Damage taken, value: "{deduction(worn.reduction_dice, worn.reduction)}"}
        - {fact: Drawbacks, value: "{sorted(drawback_text(id, felt) for id, felt in worn.drawbacks.items())}"}
    - section: Purchases
      show: [{for: bought in purchases, fact: "{bought.label}", value: "{bought.price} XP"}]
    - section: Record
      show:
        - {fact: XP spent, value: "{xp_spent} of {xp_budget}"}
        - {fact: Tokens, value: "{tokens_held} held, {tokens_earned} earned", when: tokens_earned}
        - {fact: Kismet, value: used, when: kismet_used}
        - {fact: Age, value: "{age}"}
        - {fact: Cash, value: "{cash}"}
        - {fact: Player, value: "{player}"}
