# The fight on Project Green's "An example fight". The faces are fixed and the rules decide the rest, so every step allows
# for its going another way.
examples:
  boiler-room:
    given:
      stick: rules.weapons.get('staff', rules.weapons[rules.combat.unarmed])
      wrench: rules.weapons.get('mace-hammer', stick)
      jacket: "['leather'] if has('leather') else []"
      hp: 33
      hound_hp: 8

      # First sight
      ninas_nerve: thrown('3d6+1', [4, 3, 5], domains=1)
      walts_nerve: thrown('2d6+2', [3, 5])
      rating: walts_nerve.total + min(2, rules.fear.flee_at - 1)
      fear: fear_penalty(walts_nerve.total, rating)
      ninas_turn: thrown('4d6+1', [5, 2, 4, 3], domains=1)
      hounds_turn: thrown('3d6', [4, 5, 3])
      walts_turn: thrown('2d6+1', [2, 4], modifier=fear)

      # The first round. `after_…` is what the hound has left, and `hurt_…` what Walt has lost.
      swing: >-
        exchange(side('3d6', [6, 3, 2, 4]) | {'domains': 1}, side('3d6', [3, 4, 4]), weapon=stick.damage, damage_faces=[4])
      after_swing: hound_hp - swing.damage
      bite: >-
        exchange(side('3d6+1', [5, 6, 4]), side('2d6+1', [2, 3]) | {'modifier': fear},
        weapon='1d6+2', armor=jacket, damage_faces=[6])
      hurt_by_bite: bite.damage if after_swing > 0 else 0
      penalty: fear + wound_penalty(hp, hurt_by_bite)
      lash: >-
        exchange(side('3d6+1', [5, 4, 4]) | {'modifier': penalty}, side('3d6', [2, 6, 3]),
        weapon=wrench.damage, damage_faces=[2], fear=fear)
      after_lash: after_swing - lash.damage

      # The second round
      hook: "exchange(side('3d6', [4, 4, 5]) | {'domains': 1}, side('3d6', [1, 5, 4]))"
      tripped: has('trip') and hook.success and hook.margin >= (trip.margin or 0)
      trip_damage: tripped and trip.damage or 0
      dice_lost: tripped and trip.penalty_dice or 0
      after_hook: after_lash - trip_damage
      snap: >-
        exchange(side('3d6+1', [5, 3]) | {'extra_dice': -dice_lost}, side('2d6+1', [4, 4]) | {'modifier': penalty},
        weapon='1d6+2', armor=jacket, damage_faces=[1])
      hurt: hurt_by_bite + (snap.damage if after_hook > 0 else 0)
      bonus: has('scrappy') and scrappy.bonus
      help: >-
        {'extra_dice': bonus.dice if bonus else 0,
        'modifier': fear + wound_penalty(hp, hurt) + (bonus.pips if bonus else 0)}
      last_blow: >-
        exchange(side('3d6+1', [5, 4, 6, 3]) | help, side('3d6', [3, 2, 5]), weapon=wrench.damage, damage_faces=[6], fear=fear)
      after_last_blow: after_hook - last_blow.damage

      # Afterwards
      aid_trait: entry(rules.healing.first_aid_trait)
      aid_target: rules.difficulties[rules.healing.first_aid_difficulty].target
      aid: thrown('3d6+2', [5, 4, 4], aid_target, domains=1)
      healed: min(dice_total(rules.healing.first_aid, [4]), hurt)
      still_hurt: hurt - healed
      penalty_left: wound_penalty(hp, still_hurt)

    paragraphs:
      - columns: [Who, Nina, Walt, Hound]
        align: [left]
        rows:
          - [Attack, 3d6, 3d6+1, 3d6+1]
          - ["{moves}", 4d6+1, 2d6+1, 3d6]
          - ["{will}", 3d6+1, 2d6+2, —]
          - [HP, "{hp}", "{hp}", "{hound_hp}"]
          - [Damage, "{stick.damage}", "{wrench.damage}", 1d6+2]
      - - >-
          Nina has a hockey stick, for which the GM uses the {link(stick)} entry. The school is home ground for one of her
          Domains, so her dice explode.
        - when: jacket
          text: Walt has a pipe wrench ({link(wrench)}) and a thick jacket ({link(leather)}).
          else: Walt has a pipe wrench ({link(wrench)}).
        - >-
          His wound boxes hold {listed(wound_boxes(hp))}. The hound is a minion, and has none. In each roll below, the dice
          come first, and any pips, bonuses and penalties follow as a single number.

      - "## First sight"
      - >-
        The GM calls for a fear roll against {rating}. Nina rolls {breakdown(ninas_nerve)}, and is steady. Walt rolls
        {breakdown(walts_nerve)}, so everything that he does against the hound is at {fear:+}.
      - >-
        For initiative, Nina rolls {breakdown(ninas_turn)}, the hound {breakdown(hounds_turn)}, and Walt {breakdown(walts_turn)}.
        They will act in that order.

      - "## First round"
      - "**Nina** swings at the hound: {strike(swing)} {hit_on_hound(swing, 0, after_swing)}"
      - when: after_swing > 0
        paragraphs:
          - >-
            **The hound** goes for the one who smells afraid. It has no Domain, so its dice don't explode: {strike(bite)}
            {hit_on_walt(bite, jacket, hp, hurt_by_bite)}
          - >-
            **Walt** lashes out, at {penalty:+} for fear and wounds together: {strike(lash)}
            {hit_on_hound(lash, fear, after_lash)}

      - when: after_lash > 0
        paragraphs:
          - "## Second round"
          - when: has('trip')
            text:
              - "**Nina** wants to buy Walt some room, so she announces a {link(trip)} and hooks a leg: {strike(hook)}"
              - when: tripped
                text: >-
                  It takes {trip_damage} damage in place of the usual roll, and goes down: it is at −{dice_lost}d6 until its
                  next turn is over. {hound_has(after_hook)}
                else: It stays on its feet.
            else: "**Nina** spends her turn dragging the door open, in case they have to run."

      - when: after_hook > 0
        paragraphs:
          - - when: dice_lost
              text: "**The hound** snaps at Walt again, with fewer dice: {strike(snap)}"
              else: "**The hound** snaps at Walt again: {strike(snap)}"
            - "{hit_on_walt(snap, jacket, hp, hurt)}"
          - - "**Walt** has had enough."
            - when: bonus
              text: "He ticks off {link(scrappy)} for +{bonus}, and brings the wrench down: {strike(last_blow)}"
              else: "He brings the wrench down: {strike(last_blow)}"
            - "{hit_on_hound(last_blow, fear, after_last_blow)}"

      - "## Afterwards"
      - - when: after_last_blow > 0
          text: The hound has had enough too, and pours itself down a drain.
          else: The hound comes apart into pond water and a collar, with a name on the tag that they both know.
        - Walt's fear ends with the scene.
      - name: First aid
        when: hurt and has('recovering-hit-points')
        text:
          - "Nina raids the nurse's cupboard, and rolls her {aid_trait} against {aid_target}: {breakdown(aid)}."
          - cases:
              - when: not aid.success
                text: It isn't enough, so Walt will have to sleep it off.
              - when: penalty_left
                text: >-
                  She then rolls {rules.healing.first_aid} and heals {healed} HP, which leaves Walt {still_hurt} HP down,
                  with a wound penalty of {penalty_left:+}. The rest needs a night's sleep.
              - >-
                She then rolls {rules.healing.first_aid} and heals {healed} HP, which leaves Walt {still_hurt} HP down,
                with no wound penalty. The rest needs a night's sleep.

    answers:
      swing.margin: 4
      swing.damage: 3
      bite.margin: 12
      bite.damage: 8
      penalty: -3 # −2 for fear, and −1 for 8 HP lost
      lash.margin: 0
      lash.damage: 0
      snap.margin: 3
      snap.damage: 2
      wound_penalty(hp, hurt): -1
      last_blow.margin: 7
      last_blow.damage: 4
      penalty_left: 0

passages:
  strike(blow):
    - "{breakdown(blow.mine)} against {breakdown(blow.theirs)}."
    - cases:
        - when: blow.tied and rules.options.ties == 'reroll'
          text: (That is after a tie, for which both rolled again.)
        - when: blow.tied
          text: "{chosen(ties)}"
        - when: blow.success
          text: That is a hit, by {blow.margin}.
        - That is a miss.

  hit-on-hound(blow, fear, left):
    when: blow.success
    text: "{damage_told(blow, fear=fear)} {hound_has(left)}"

  hound-has(left):
    when: left > 0
    text: The hound has {left} HP left.
    else: That is the last of the hound's HP.

  hit-on-walt(blow, jacket, hp, lost):
    when: blow.success
    given:
      penalty: wound_penalty(hp, lost)
    text:
      - when: jacket and blow.margin >= rules.margins.through_armor
        text: A margin of {rules.margins.through_armor} or more gets past his jacket.
      - "{damage_told(blow)} Walt has lost {lost} HP in all, and his wound penalty is {penalty:+}."
