# The roll of a Trait, for the dice page and the builder. Its script throws the Wild Die and adds up the odds.
rolls:
  trait:
    name: Trait roll
    rule: uncontested-roll
    inputs:
      dice: &dice {name: Dice, type: number, least: 1, most: 100, default: total_pips // len(rules.traits) // die}
      pips: &pips {name: Pips, type: number, least: -999, most: 999, default: total_pips // len(rules.traits) % die}
      domains: &domains {name: Domains, type: number, least: 0, most: 2, default: 0}
      skill: &skill {name: Skill rank, type: number, least: 0, most: len(rules.ranks.pips), default: 0}
      extra_dice: &extra {name: Extra dice, type: number, least: -100, most: 100, default: 0}
      modifier: &modifier {name: Modifier, type: number, least: -999, most: 999, default: 0}
      fear: {name: Afraid by, type: number, least: 0, most: 999, default: 0}
      lucky: &flag {name: Characteristic, type: flag}
      heroic: *flag
      focused: *flag
      against:
        {name: Kind of roll, type: choice, of: {difficulty: Difficulty, opponent: Opponent, fear: Fear, nothing: Nothing}}
      number: {name: Or any number, type: number, least: 0, most: 999, default: "min([each.target for each in ladder], default=0)"}
      role: {name: You are, type: choice, of: {acting: Acting, defending: Defending, racing: Racing}}
      weapon: {name: Your weapon, type: choice, of: weapons, optional: true}
      vs_armor: {name: Their armor, type: choices, of: armor}
      maneuver: {name: Your maneuver, type: choice, of: maneuvers, optional: true}
      hazard: {name: There is a hazard, type: flag}
      vs_maneuver: {name: Their maneuver, type: choice, of: maneuvers, optional: true}
      held: {name: Dice held back, type: number, least: 0, most: 100, default: 0}
      vs_dice: *dice
      vs_pips: *pips
      vs_domains: *domains
      vs_skill: *skill
      vs_extra_dice: *extra
      vs_modifier: *modifier
      vs_lucky: *flag
      vs_heroic: *flag
      damage_only: {name: Damage only, type: flag}
      # The builder gives these, and the player can switch them off for a roll.
      wounds: {name: Wounds, type: number, default: 0}
      armor_dice: {name: Dice lost to armor, type: number, default: 0}
      armor_points: {name: Points lost to armor, type: number, default: 0}
      wounded: {name: Wounds, type: flag, default: true}
      armored: {name: Armor, type: flag, default: true}
      # The fight page gives these: the defender's wounds and Trait for a lure, the conditions behind each side's figures,
      # and a weapon that the rules don't list.
      vs_lure: {name: Their dice for a lure, type: dice, optional: true}
      vs_wounds: {name: Their wounds, type: number, default: 0}
      causes: {name: Why you have extra dice or a modifier, type: text}
      vs_causes: {name: Why they have, type: text}
      own_weapon: {name: Its weapon, type: text}
      own_damage: {name: Its damage, type: dice, optional: true}

    variables:
      # House rules may have removed these.
      lucky_rule: rules.characteristics['lucky']
      heroic_rule: rules.characteristics['heroic']
      focused_rule: rules.characteristics['focused']
      # Before the dice
      is_check: against.id == 'difficulty'
      is_fear: against.id == 'fear'
      is_contest: against.id == 'opponent'
      wielded: "{'name': own_weapon, 'damage': own_damage} if own_damage else weapon or None"
      is_attack: is_contest and role.id == 'acting' and wielded is not None
      can_focus: focused_rule is not None and not is_attack
      afraid: 0 if is_fear or against.id == 'nothing' else fear
      goal: eased(number, heroic)
      worn: vs_armor if is_attack else []
      kit: worn_together(worn)
      # The maneuvers that are announced. A called shot is a hit like any other, but for armor.
      aims: is_attack and maneuver and maneuver.id == 'called-shot'
      tried: maneuver if is_attack and maneuver and not aims and not damage_only else None
      answer: vs_maneuver if is_attack and vs_maneuver and not damage_only else None
      lures: answer and answer.id == 'create-an-opening'
      kept_back: held if lures else 0
      my_pool: >-
        trait_pool(dice, pips, skill, domains, extra_dice - armor_dice * armored,
        modifier + wounds * wounded - armor_points * armored - afraid,
        rerolled_by('lucky', lucky) + rerolled_by('heroic', vs_heroic and is_contest))
      # An armor's own pool takes the place of Trait, skill and Domains.
      their_base: >-
        [kit.pool.dice, kit.pool.pips, 0, 0] if kit.pool
        else ([vs_lure.dice, vs_lure.pips] if lures and vs_lure else [vs_dice, vs_pips]) + [vs_skill, vs_domains]
      their_pool: >-
        trait_pool(their_base[0], their_base[1], their_base[2], their_base[3], vs_extra_dice - kept_back,
        vs_modifier + vs_wounds + kit.bonus,
        rerolled_by('lucky', vs_lucky) + rerolled_by('heroic', heroic)) if is_contest else None
      tie: tie_means(role.id)
      on_a_tie: "{'win': 'you win ties', 'lose': 'you lose ties', 'reroll': 'ties are rolled again'}[tie]"
      my_helps: >-
        join(pool_story(skill, domains, extra_dice, modifier) + [f'wounds {wounds:+}' if wounds and wounded else None,
        f'armor {deduction(armor_dice, armor_points)}' if armored and (armor_dice or armor_points) else None,
        f'fear {-afraid:+}' if afraid else None])
      their_helps: >-
        join(pool_story(their_base[2], their_base[3], vs_extra_dice, vs_modifier)
        + [f'{piece} {piece.bonus:+}' for piece in worn if piece.bonus]
        + [f'wounds {vs_wounds:+}' if vs_wounds else None, f'{kept_back:# die/# dice} held back' if kept_back else None])
      my_rerolls: reroll_story(lucky, vs_heroic and is_contest and not damage_only)
      their_rerolls: reroll_story(vs_lucky, heroic)
      # After them
      margin: >-
        0 if damage_only else contest_margin(total - their_total, critical, their_critical) if is_contest
        else check_margin(total - goal, critical)
      level: is_contest and margin == 0 and not damage_only
      success: margin >= (margin_to_win(role.id) if is_contest else margin_to_pass)
      strong: success and (is_strong_win(margin, critical) if is_contest else upgraded(critical))
      by: "(f'by {abs(margin)}' if margin else 'with nothing in it') + (': a strong result' if strong else '')"
      reached: first(reversed([each for each in ladder if check_margin(total - each.target, critical) >= margin_to_pass]))
      # The id of each side's maneuver, if it comes off.
      landed: tried.id if tried and success and margin >= (tried.margin or 0) and (hazard or not tried.penalty) else ''
      answered: answer.id if answer and not success and -margin >= (answer.margin or 0) else ''
      staggers: success and not landed and tried is not None and (tried.penalty or 0) > 0
      deals_damage: is_attack and (damage_only or success) and not tried
      piercing: max(margin, rules.margins.through_armor) if aims and margin >= (maneuver.margin or 0) else margin
      damage_pool: >-
        dice_pool(damage_dice(wielded.damage, kit.reduction_dice, piercing), wielded.damage.pips, wielded.damage.sides,
        rerolled_by('lucky', lucky)) if deals_damage else None
      stopped: wielded.damage.pips - damage_pips(wielded.damage, kit.reduction, piercing)
      dealt: damage_dealt(damage - stopped, afraid) if deals_damage else (tried.damage or 0) if landed else 0
      has_reduction: deals_damage and (kit.reduction or kit.reduction_dice)

    checks:
      too_many:
        holds: my_pool.dice <= 100 and (not their_pool or their_pool.dice <= 100)
        say: a pool holds at most 100 dice
      holds_too_many:
        holds: not kept_back or kept_back <= their_base[0] - rules.rolling.fewest_dice
        about: held
        say: they must keep {rules.rolling.fewest_dice:die/dice} to defend with

    outcomes:
      damage: {name: Damage, when: is_attack and damage_only, say: "{dealt} damage"}
      total: {name: Total, when: against.id == 'nothing', say: "You roll {printed(total)}"}
      level: {name: "Still level: roll again", when: level and tie == 'reroll', again: true}
      maneuver: {name: Maneuver, when: landed or staggers, good: true, say: "{tried} comes off {by}"}
      short: {name: Too little, when: tried and success, good: false, say: "{tried} needs a win by {tried.margin}, not {margin}"}
      hit: {name: Hit, when: is_attack and success, good: true, say: "A hit {by}, for {dealt} damage"}
      win: {name: Win, when: is_contest and success, good: true, say: "You win {by}"}
      lose: {name: Lose, when: is_contest, good: false, say: "You lose {by}"}
      steady: {name: You keep your nerve, when: is_fear and success, good: true}
      flight: {name: You flee, when: is_fear and flees(margin), good: false}
      shaken: {name: You are shaken, when: is_fear, good: false}
      success: {name: Success, when: success, good: true, say: "Success {by}"}
      failure: {name: Failure, good: false, say: "Failure {by}"}

    explain:
      - when: my_helps and not damage_only
        say: "Your {pool_text(my_pool)} is {printed(code(dice, pips))} with {my_helps}."
      - {when: causes and not damage_only, say: "From the fight, you have: {causes}."}
      - when: is_contest and (their_helps or kit.pool) and not damage_only
        say: >-
          Their {pool_text(their_pool)} is {'their armor’s own ' if kit.pool else ''}{printed(code(their_base[0],
          their_base[1]))}{f' with {their_helps}' if their_helps else ''}.
      - {when: vs_causes and not damage_only, say: "From the fight, they have: {vs_causes}."}
      - {when: my_rerolls, say: "You reroll {my_rerolls}."}
      - {when: their_rerolls and is_contest and not damage_only, say: "They reroll {their_rerolls}."}
      - {when: critical, say: Your Wild Die scores a Critical Success.}
      - {when: their_critical, say: Their Wild Die scores a Critical Success.}
      - when: not damage_only and against.id != 'nothing' and margin != total - (their_total if is_contest else goal)
        say: A Critical Success wins whatever the total, by the narrowest margin.
      - when: (is_check or is_fear) and goal < number
        say: "{heroic_rule} brings the {number} down to {goal}."
      - {when: is_check or is_fear, say: "You needed {goal + margin_to_pass}, and rolled {printed(total)}."}
      - {when: is_check and reached, say: "That reaches {reached} ({reached.target})."}
      - {when: is_fear and margin < 0, say: "You have a penalty of {margin:+} against it."}
      - {when: level, say: "The totals match, and {on_a_tie}."}
      - {when: landed or staggers, say: "{tried}: {tried.brief or tried.text}"}
      - {when: answered, say: "Their {answer} comes off: {answer.brief or answer.text}"}
      - {when: answer and not success and not answered, say: "Their {answer} needs a win by {answer.margin}."}
      - {when: deals_damage, say: "{wielded.name} does {printed(wielded.damage)}."}
      - when: has_reduction and armor_counts(piercing)
        say: "Their armor counts: {best_reduction(worn)} {deduction(kit.reduction_dice, kit.reduction)}."
      - when: has_reduction and not armor_counts(piercing)
        say: A win by {rules.margins.through_armor if piercing == margin else maneuver.margin or 0} or more goes through the armor.
      - {when: deals_damage and afraid, say: "Fear takes {afraid} off the damage."}
      - when: deals_damage and dealt > damage - stopped - afraid
        say: A hit always does at least {rules.combat.least_damage}.

    panel:
      script: js/roll.js
      gives: [total, critical, their_total, their_critical, damage]
      words:
        you: You
        them: Them
        damage: Damage
        wild: Wild Die
        spend: Spend {focused_rule} to reroll
        reroll: Reroll the ticked dice
      title: >-
        {pool_text(my_pool)}{'' if against.id == 'nothing' else f' against {pool_text(their_pool) if is_contest else goal}'}
      chances:
        - {name: "for {tried}", of: landed or staggers and not hazard, when: tried}
        - name: "to {'hit' if is_attack else 'win' if is_contest else 'stay calm' if is_fear else 'succeed'}"
          of: success
          when: against.id != 'nothing' and not tried
        - {name: Any hit, of: success, when: tried and tried.margin}
        - {name: Strong, of: strong, when: is_contest and not tried or is_check and upgraded(my_pool.wild)}
        - {name: Through armor, of: not armor_counts(piercing), when: worn and not tried}
        - {name: "Their {answer}", of: answered, when: answer}
        - {name: Tie, of: level, when: is_contest, each_throw: true}
        - {name: Flight, of: flees(margin), when: is_fear}
      note: >-
        {on_a_tie if is_contest else f'a total of {goal} is {"not " if margin_to_pass else ""}enough' if is_check else ''}
      buttons:
        - {name: Damage only, when: is_attack, sets: {damage_only: true}}
      groups:
        - name: You
          controls:
            - {input: dice, name: "Dice, or a code", pips: pips}
            - input: pips
              look: buttons
              options:
                - {for: "n in range(die) + ([] if pips in range(die) else [pips])", value: n, name: "{n:+}"}
            - input: domains
              look: buttons
              options: &how_many [{value: 0, name: "None"}, {value: 1, name: One}, {value: 2, name: Both}]
            - {input: skill, look: buttons, stays: true}
            - {input: wounded, name: "Wounds {wounds:+}", when: wounds}
            - {input: armored, name: "Armor {deduction(armor_dice, armor_points)}", when: armor_dice or armor_points}
        - name: Against
          when: against.id != 'nothing'
          controls:
            - input: against
              options:
                - {value: "'difficulty'", name: Difficulty}
                - {value: "'opponent'", name: Opponent}
                - {value: "'fear'", name: Fear}
            - input: number
              name: "{'Its rating' if is_fear else 'How hard'}"
              look: ladder
              when: not is_contest and ladder
              options: [{for: each in ladder, value: each.target, name: "{each} {each.target}"}]
            - {input: number, when: not is_contest}
        - when: is_contest
          whose: Opponent’s
          controls:
            - {input: vs_dice, name: "Dice, or a code", pips: vs_pips}
            - input: vs_pips
              look: buttons
              options:
                - {for: "n in range(die) + ([] if vs_pips in range(die) else [vs_pips])", value: n, name: "{n:+}"}
        - when: is_contest
          controls:
            - {input: role, look: menu}
            - input: weapon
              look: menu
              when: role.id == 'acting'
              options:
                - {value: "''", name: Not an attack}
                - {for: each in rules.weapons.values(), value: each.id, name: "{each} ({printed(each.damage)})"}
            - {input: vs_armor, when: is_attack and rules.armor, one_per: slot}
        - when: is_attack and rules.maneuvers
          controls:
            - input: maneuver
              look: menu
              options:
                - &none {value: "''", name: "None"}
                - {for: "each in rules.maneuvers.values() if 'attack' in each.used_in", value: each.id, name: "{each}"}
            - input: vs_maneuver
              look: menu
              options:
                - *none
                - {for: "each in rules.maneuvers.values() if 'defense' in each.used_in", value: each.id, name: "{each}"}
            - {input: hazard, when: tried and tried.penalty}
            - {input: held, when: lures}
        - name: More about the opponent
          look: folded
          when: is_contest
          whose: Opponent’s
          controls:
            - {input: vs_domains, look: buttons, options: *how_many}
            - {input: vs_skill, look: buttons}
            - vs_extra_dice
            - vs_modifier
            - {input: vs_lucky, name: "{lucky_rule}", when: lucky_rule}
            - {input: vs_heroic, name: "{heroic_rule}", when: heroic_rule}
        - name: Help and hindrance
          controls:
            - extra_dice
            - modifier
            - {input: fear, when: is_check or is_contest}
            - {input: lucky, name: "{lucky_rule}", when: lucky_rule}
            - {input: heroic, name: "{heroic_rule}", when: heroic_rule}
      remember: [number, vs_armor, vs_dice, vs_pips, vs_domains, vs_skill, vs_extra_dice, vs_modifier, vs_lucky, vs_heroic]
