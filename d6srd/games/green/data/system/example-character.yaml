# Project Green's "An example character", which follows a ready-made character's file.
examples:
  making-a-character:
    given:
      hero: first([it for it in characters() if it.id == 'tomasa'] + characters())
      name: split(hero.name, ' ')[0]
      now: hero.figures
      domains: "[find(rules.domains, typed) for typed in hero.domains]"
      characteristics: "[find(rules.characteristics, typed) for typed in hero.characteristics]"
      traits: now.starting_traits
      first: entry(rules.hit_points.traits[0])
      second: entry(rules.hit_points.traits[1])
      hp: hit_points(traits)
      spread: hp - rules.hit_points.last_box
      earned: now.xp_spent + now.xp_left
    when: hero
    paragraphs:
      - >-
        Here is how one of our [ready-made characters](characters/index.md) was put together. The player came with a name,
        **{hero.name}**, and one line: *{hero.concept}.*

      - "## Choosing Domains"
      - - Where would {name} be at home? The player takes {listed([it.name for it in domains])}.
        - "{ruled_out(rules.domains, domains)}"

      - "## Choosing Characteristics"
      - Next comes personality, and the player picks these.
      - {for: it in characteristics, text: "- **{link(it)}.** {it.brief or it.text}"}
      - "{ruled_out(rules.characteristics, characteristics)}"

      - "## Sharing out the dice"
      - >-
        Every Trait begins at {rules.creation.starting_dice}d6, and there are {rules.creation.dice} dice to add. Counting in
        pips, at {rules.creation.pips_per_die:words} to a die, makes the sum easy to check.
      - columns: [Trait, Pips added, Result]
        align: [left, right, left]
        rows:
          - for: trait, dice in traits.items()
            cells: ["{rules.traits[trait]}", "{to_pips(dice) - least_pips}", "{dice}"]
          - ["**In all**", "**{total_pips - least_pips * len(traits)}**", "**{from_pips(total_pips)}**"]

      - "## Counting Hit Points"
      - name: From dice to boxes
        text: >-
          {first} {traits[first]} can roll {traits[first].highest} at most, and {second} {traits[second]} can roll
          {traits[second].highest}, so {name} has **{hp} HP**. The Dead box takes {rules.hit_points.last_box}, and the other
          {spread} are spread over the rest.
      - "{wound_table([hp])}"
      - "{dagger_key()}"
      - That, with a few belongings agreed with the GM, is a character ready to play.

      - when: now.purchases
        paragraphs:
          - "## Some sessions later"
          - "{name} has earned {earned} XP, and spent it in this order."
          - columns: [Purchase, XP]
            rows:
              - for: bought in now.purchases
                cells: ["{bought.label}", "{bought.price}"]
              - ["**Spent**", "**{now.xp_spent}**"]
          - name: What it comes to
            text: >-
              The order matters, since a skill is priced by its Trait at the time: moving a die into a Trait first makes its
              skills cheaper. {name} is left with {now.xp_left} XP, and now has {now.hit_points} HP, in boxes of
              {listed(now.wound_boxes)}.

      - See [the finished character](characters/{slug(hero.id)}.md), or make your own in the [builder](builder.md).
    else: >-
      None of our ready-made characters is legal under these house rules, so follow [the steps](creation.md), or let the
      [builder](builder.md) take you through them.
    answers:
      hp: 36
      wound_boxes(hp): [7, 7, 7, 7, 7, 1]
      "[bought.price for bought in now.purchases]": [12, 8, 9, 7, 10]
      now.xp_left: 2
      now.wound_boxes: [8, 8, 7, 7, 7, 1]

passages:
  # What some Domains or Characteristics shut out.
  ruled-out(collection, taken):
    given:
      names: "[it.name for pair in pairs(collection) if any(it in taken for it in pair) for it in pair if it not in taken]"
    when: names
    text: "These choices rule out their opposites: {listed(names)}."
