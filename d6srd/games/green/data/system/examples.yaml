# The worked examples in Project Green's chapters. docs/examples.md explains the keys.
# thrown(dice, faces, difficulty) is one roll, and exchange(mine, theirs) a contest or an attack.
examples:
  stuck-window:
    name: A stuck window
    given:
      target: middling.target
      roll: thrown('3d6+1', [5, 4, 5], target)
    text:
      - >-
        Walt wants to be through the boathouse window before the caretaker comes back. The GM calls for {might}, at a
        difficulty of {target}. His {might} is 3d6+1, and he rolls {breakdown(roll)}.
      - when: roll.success
        text: The frame gives, and he is in.
        else: The frame holds, and he hears footsteps.
    answers:
      roll.total: 15
      roll.margin: 1
      roll.success: true

  past-the-caretaker:
    name: Past the caretaker
    given:
      contest: exchange(side('4d6+1', [6, 2, 4, 3]), side('3d6', [4, 2, 3]))
    text:
      - >-
        Nina creeps along the jetty with {moves}, and rolls {breakdown(contest.mine)}. The caretaker listens with {insight},
        and rolls {breakdown(contest.theirs)}. She wins by {contest.margin}, so her player tells the story.
      - when: contest.strong
        text: "It is a strong result: she gets by, and lifts his keys from their nail as she goes."
        else: "That is short of a strong result: she gets by, but only just."
    answers:
      contest.margin: 7
      contest.strong: true

  same-dice-twice:
    name: The same dice, twice
    given:
      face: rules.rolling.explodes_on
      outside: thrown('3d6', [face, 3, 2])
      inside: thrown('3d6', [face, 4, 3, 2], domains=1)
    text: >-
      Outside her Domains, Nina's 3d6 come up {breakdown(outside)}. Inside one, she would throw the {face} again, and a 4
      would make it {breakdown(inside)}.
    answers:
      outside.total: 11
      inside.total: 15

  splitting-a-die:
    name: Splitting a die
    given:
      with_one: from_pips(to_pips('3d6') + 1)
      with_the_rest: from_pips(to_pips('3d6') + rules.creation.pips_per_die - 1)
    text: >-
      Nina has 3d6 in {insight} and in {will}, and one die left. She could put it all in one of them. Instead she breaks it
      up, and gives a single pip to {will}, for {with_one}, and the rest to {insight}, for {with_the_rest}.
    answers:
      with_one: 3d6+1
      with_the_rest: 3d6+2

  ways-in:
    name: Ways in
    when: has('school', 'bike', 'wild')
    text: >-
      Searching the gym after dark falls inside {link(school)} because of the place, and getting gossip out of the chess
      club does so because of the people. Jamming a door with your pump uses a {link(bike)} object. Telling a fox's tracks
      from something worse takes {link(wild)} knowledge, and following a van across town by its drips of oil, as you would
      track a deer, borrows a {wild} method.

  science-corridor:
    name: Everything going for her
    given:
      roll: thrown('3d6', [4, rules.rolling.explodes_on, 3, 2, 5], domains=2)
    text: >-
      Nina is pedalling flat out down the science corridor. She is at home both at school and on a bike, and the GM agrees
      that both Domains apply. Her 3d6 becomes {roll.code}, and she rolls {breakdown(roll)}.
    answers:
      roll.code: 4d6
      roll.total: 20

  burning-rope:
    name: Not today
    when: has('scrappy') and scrappy.bonus
    given:
      bonus: scrappy.bonus
      roll: thrown('2d6+2', [4, 3, 5], middling.target, extra_dice=bonus.dice, modifier=bonus.pips)
    text:
      - >-
        Walt has to keep hold of a rope that is burning his hands, which the GM rates at {difficulty_at(2)}. His {will} is
        only 2d6+2, so before he rolls, he ticks off {link(scrappy)} for +{bonus}.
      - when: roll.success
        text: He gets {breakdown(roll)}, and hangs on.
        else: He gets {breakdown(roll)}, and it still slips away.
      - He can't call on {scrappy} again until he has rested.
    answers:
      roll.total: 15

  dead-generator:
    name: An expert at work
    given:
      face: rules.rolling.explodes_on
      roll: thrown('3d6+1', [face, 2, face, 3, 1], 16, skill=top_rank)
    text:
      - >-
        Marcus is coaxing a dead generator back to life, at a difficulty of 16. He has {insight} 3d6+1 and rank {top_rank}
        in the right skill, so he rolls {roll.code}. He is outside his Domains, so the Wild Die, shown in italics, explodes
        and no other die does: {breakdown(roll)}.
      - cases:
          - when: roll.critical and roll.strong
            text: That first {face} is a Critical Success, and makes his success a strong result.
          - when: roll.critical
            text: That first {face} is a Critical Success.
    answers:
      roll.code: 4d6
      roll.total: 18
      roll.critical: true
      roll.strong: true

  one-blow:
    name: One blow
    when: has('mace-hammer', 'leather')
    given:
      blow: >-
        exchange(side('3d6+1', [5, 4, 3]), side('3d6', [2, 5, 3]),
        weapon=mace_hammer.damage, armor=['leather'], damage_faces=[4])
    text:
      - >-
        Walt swings a hammer, which does {mace_hammer.damage}, at a biker in leathers. His {skirmish} comes up
        {breakdown(blow.mine)}, and the biker's {moves} {breakdown(blow.theirs)}.
      - when: blow.success
        text: It is a hit, by {blow.margin}. {damage_told(blow)}
        else: It is a miss.
    answers:
      blow.margin: 3
      blow.damage: 3

  going-for-the-knife:
    name: Going for the knife
    given:
      blow: exchange(side('4d6', [5, 3, 4, 2]), side('3d6', [4, 1, 5]))
    text:
      - >-
        Marcus announces a {disarm}, and rolls {breakdown(blow.mine)} against the biker's {breakdown(blow.theirs)}. He wins by
        {blow.margin}, and needed {disarm.margin}.
      - when: blow.margin >= disarm.margin
        text: The knife skitters away.
        else: The biker keeps the knife, and takes no damage either.
    answers:
      blow.margin: 4
      disarm.margin: 6

  raiding-the-museum:
    name: Raiding the museum
    when: has('breastplate', 'helm', 'buckler')
    given:
      kit: worn_together([breastplate, helm, buckler])
    words:
      drawbacks:
        for: rolls, cost in kit.drawbacks.items()
        between: " and "
        text: "{drawback_told(rolls, cost)}"
    text:
      - >-
        Walt straps on a breastplate, a helm and a buckler. Only the best reduction counts, so each hit on him gets
        {reduction(kit)} to its damage. The bonuses add up, to {kit.bonus:+} on his defence.
      - when: drawbacks
        text: He pays with {drawbacks}.
    answers:
      kit.reduction: 1
      kit.bonus: 3
      kit.drawbacks: {moves: {dice: 0, points: 2}, survey: {dice: 0, points: 1}}

  ninas-boxes:
    name: Nina's boxes
    given:
      first: entry(rules.hit_points.traits[0])
      second: entry(rules.hit_points.traits[1])
      hp: "hit_points({first: '2d6+2', second: '3d6+1'})"
      boxes: wound_boxes(hp)
      hurt: boxes[0] + 2
      penalty: wound_penalty(hp, hurt)
      knockout: knockout_damage(hp)
      fatal: fatal_damage(hp)
    paragraphs:
      - >-
        With {first} 2d6+2 and {second} 3d6+1, Nina has {'2d6+2'.highest} + {'3d6+1'.highest} = **{hp} HP**. Her boxes hold
        {listed(boxes)}.
      - >-
        She takes {hurt} damage, which fills her first box and runs on, so her penalty is {penalty:+}. She will be knocked
        out when she has taken {knockout} in all, and dead at {fatal}.
    answers:
      hp: 33
      boxes: [7, 7, 6, 6, 6, 1]
      penalty: -1
      knockout: 27
      fatal: 33

  garage-roof:
    name: Off the garage roof
    given:
      taken: fall_damage(7, tumbled=true)
    text: >-
      The gutter gives way under Walt, and the GM rolls 7 damage. He succeeds in his roll to tumble, so he halves that,
      rounds up, and takes {taken}.
    answers:
      taken: 4

  thing-in-the-reservoir:
    name: The thing in the reservoir
    given:
      rating: hard.target
      ninas_roll: thrown('3d6+1', [5, 4, 5])
      walts_roll: thrown('2d6+2', [1, 4])
    words: {nina: Nina, walt: Walt}
    text:
      - It rises out of the water, and the GM rates it at {rating}.
      - for: who, roll in [[nina, ninas_roll], [walt, walts_roll]]
        given:
          short: rating - roll.total
          penalty: fear_penalty(roll.total, rating)
        cases:
          - when: short <= 0
            text: "{who} rolls {breakdown(roll)}, and holds firm."
          - when: flees(roll.total, rating)
            text: "{who} rolls {breakdown(roll)}, which is {short} short, and runs for the road."
          - "{who} rolls {breakdown(roll)}, which is {short} short, and stays, but at {penalty:+} against it."
    answers:
      fear_penalty(ninas_roll.total, rating): -3
      flees(ninas_roll.total, rating): false
      flees(walts_roll.total, rating): true

  running-on-empty:
    name: Running on empty
    given:
      first: entry(rules.psychic_points.traits[0])
      second: entry(rules.psychic_points.traits[1])
      ppp: "psychic_points({first: '4d6', second: '3d6+2'})"
      boxes: psychic_boxes(ppp)
      spent: sum(boxes[:2]) + 1
      drained: psychic_penalty(ppp, spent)
      hurt: wound_penalty(36, 9)
      both: drained + hurt
    text: >-
      With {first} 4d6 and {second} 3d6+2, Esme has **{ppp} PPP**, in boxes of {listed(boxes)}. She has spent {spent}, for a
      penalty of {drained:+}. She has also lost 9 of her 36 HP, for {hurt:+}, so she rolls at {both:+}.
    answers:
      ppp: 44
      boxes: [9, 9, 9, 8, 8, 1]
      drained: -2
      hurt: -1

  playing-to-her-strengths:
    name: Playing to her strengths
    given:
      new_skill: skill_price('4d6+1', 1)
      next_rank: skill_price('4d6+1', 2)
      weak_skill: skill_price('2d6+2', 1)
    text: >-
      Nina's {moves} is 4d6+1, so a new {moves} skill costs her {new_skill} XP, and its next rank {next_rank}. Her {might}
      is only 2d6+2, so a {might} skill would cost {weak_skill}.
    answers:
      new_skill: 8
      next_rank: 16
      weak_skill: 10

  toughening-up:
    name: Toughening up
    given:
      next: 28 + rules.xp.hit_points_gained
      last: next + rules.xp.hit_points_gained
      price: hit_points_price(28)
      next_price: hit_points_price(next)
    text: Marcus has 28 HP. Going to {next} costs him {price} XP, and going on to {last} costs {next_price} more.
    answers:
      price: 5
      next_price: 7

figures:
  side(code, faces): "{'code': code, 'faces': faces}"
  dice_and_points_off(dice, points): (f'−{dice}d6' if dice else '') + (f'−{points}' if points else '')

# What the examples share
passages:
  # "(6 + 2) + 5 + 1 − 2 = 12". A die that exploded stands in brackets, and a Wild Die in italics.
  breakdown(throw):
    words:
      dice:
        for: at, faces in enumerate(throw.dice)
        between: " + "
        given:
          added: join(faces, ' + ')
        words:
          marked: {when: throw.wild and at == 0, text: "*{added}*", else: "{added}"}
        text: {when: len(faces) > 1, text: "({marked})", else: "{marked}"}
    cases:
      - {when: throw.flat > 0, text: "{dice} + {throw.flat} = **{throw.total}**"}
      - {when: throw.flat < 0, text: "{dice} − {-throw.flat} = **{throw.total}**"}
      - "{dice} = **{throw.total}**"

  # The damage of a hit from exchange().
  damage-told(blow):
    given: {fear: 0}
    words:
      armored: {when: blow.reduced, text: "{blow.damage_roll} after armor", else: "{blow.damage_roll}"}
      roll: {when: fear, text: "{armored}, less {-fear} for fear", else: "{armored}"}
    cases:
      - when: len(blow.damage_faces) > 1
        text: Damage is {roll}, and the dice show {listed(blow.damage_faces)}, for **{blow.damage} damage**.
      - when: blow.damage_faces
        text: Damage is {roll}, and the die shows {blow.damage_faces}, for **{blow.damage} damage**.
      - The armor leaves no damage dice, but a hit still does **{blow.damage} damage**.

  # What some armor costs its wearer.
  drawback-told(rolls, cost):
    given:
      amount: dice_and_points_off(cost.dice, cost.points)
      kind: rules.traits[rolls] or rules.learnable[rolls]
    when: rolls == rules.combat.defense_trait
    text: "{amount} on other {kind} rolls"
    else: "{amount} on {kind} rolls"

  # What some armor takes off a hit.
  reduction(armor): "{dice_and_points_off(armor.reduction_dice, armor.reduction) or '—'}"

  # The difficulty that is so many steps up the list, as "Moderate (14)".
  difficulty-at(step):
    given:
      it: ladder[:step][-1]
    text: "{it} ({it.target})"
