# The tables and computed sentences of Project Green's chapters, quick start and GM screen. With home=true, a table is
# its entries' home. docs/examples.md explains the keys.
figures:
  usual: usual_trait()
  ladder: sorted_by(rules.difficulties.values(), 'target')
  easiest: ladder[0]
  middling: ladder[:2][-1]
  hard: ladder[:3][-1]
  top_rank: len(rules.ranks.pips)
  most_pips_held: rules.creation.pips_per_die - 1
  all_the_dice: from_pips(total_pips)
  boxes_before_dead: rules.hit_points.boxes - 1
  trait_names: "[it.name for it in rules.traits.values()]"
  first_aid_target: rules.difficulties[rules.healing.first_aid_difficulty].target
  tumbling_target: rules.difficulties[rules.falls.difficulty].target
  named(it, home): anchor(it) if home else link(it)
  skills_of(trait): "[skill for skill in rules.skills.values() if skill.trait == trait.id]"
  by_id(entries): "{it.id: it for it in entries}"

passages:
  # Before you play, and what is not covered

  options-worth-a-vote:
    for: ruling in rules.rulings.values() if ruling.option
    between: "\n\n"
    words:
      instead:
        when: not ruling.changed
        cases:
          - when: ruling.option == 'ties'
            text: Giving ties to the attacker makes fights a little quicker.
          - when: ruling.option == 'meeting_succeeds'
            text: Having to beat the number makes every task a little harder.
          - when: ruling.option == 'wound_penalties'
            text: Steeper penalties make the first good hit count for more; all zeros make wounds harmless until you drop.
          - when: ruling.option == 'wild_die'
            text: An extra die makes the first rank of a skill far stronger.
          - when: ruling.option == 'critical'
            text: Automatic success gives anyone with a skill a fair chance at any difficulty.
    text: |
      **{link(ruling)}** {badge(ruling)}
      :   {ruling.text} {instead}

  our-house-rules:
    for: ruling in rules.rulings.values() if ruling.status == 'house'
    when: not (ruling.changed and ruling.option and ruling.choices)
    text: "- {link(ruling)}"

  # Making a character

  in-pairs(collection):
    for: pair in pairs(collection)
    between: " · "
    text: {for: it in pair, text: "{it}", between: " or "}

  trait-table:
    columns: [Trait, Covers, Its skills]
    align: [left]
    rows:
      - for: trait in rules.traits.values()
        cells: ["{anchor(trait)}", "{trait.text}", "{[link(skill) for skill in skills_of(trait)] or '—'}"]

  domain-table:
    columns: [Domain, Opposite, Takes in]
    align: [left]
    rows:
      - for: pair in pairs(rules.domains) for it in pair
        cells: ["{anchor(it)}", "{[other for other in pair if other.id != it.id] or '—'}", "{it.text}"]

  characteristic-list:
    for: number, pair in enumerate(pairs(rules.characteristics), 1)
    words:
      names: {for: it in pair, text: "{it}", between: " or "}
    paragraphs: ["### {names} {{ #pair-{number} }}", "{define(pair)}", "{rulings(by_id(pair))}"]

  characteristic-table:
    columns: [Characteristic, Effect]
    align: [left]
    rows:
      - for: it in rules.characteristics.values()
        cells: ["{link(it)}", "{it.brief or it.text}"]

  # Rolling

  difficulty-table:
    given: {home: false}
    columns: [Difficulty, Target, "{usual}", In a Domain, In two]
    rows:
      - for: it in ladder
        cells:
          - "{named(it, home)}"
          - "{it.target}"
          - "{percent(chance(usual, it.id))}"
          - "{percent(chance(usual, it.id, domains=1))}"
          - "{percent(chance(usual, it.id, domains=2))}"

  # Every size of Trait against each difficulty.
  difficulty-odds:
    given: {whole: false, domains: 0, skill: 0}
    columns: [Dice, {for: it in rules.difficulties.values(), text: "{it.target}"}]
    rows:
      - for: dice in trait_codes(whole)
        cells: ["{dice}", "{percent(chance(dice, it.id, domains=domains, skill=skill))}"]

  roll-steps:
    - "1. **Take your Trait's dice.** Add a skill's pips, trading every {rules.creation.pips_per_die:words} for a die."
    - "2. **Gain and lose dice,** down to no fewer than {rules.rolling.fewest_dice:words}."
    - when: rules.options.wild_die == 'pool'
      text: With a skill, make one of them your Wild Die.
      else: With a skill, add your Wild Die.
    - |
      3. **Throw,** and make any rerolls: the automatic ones first, then those that you choose.
      4. **Explode** every {rules.rolling.explodes_on} if you are in a Domain. If not, only the Wild Die can explode.
      5. **Total the dice.** Add pips and flat bonuses, and take off wounds and fear.
      6. **Compare** with the difficulty or the other roll.

  reach-or-beat:
    when: rules.options.meeting_succeeds
    text: Reach the GM's target to succeed.†
    else: Beat the GM's target to succeed.†

  ways-into-a-domain:
    given:
      ways: "[lower(it.name) for it in rules.domain_links.values()]"
    words: {last: or}
    when: ways
    text: A roll can get there by {listed(ways, last)}.
    else: A roll can get there by agreement.

  domain-links-in-brief:
    for: it in rules.domain_links.values()
    text: "- **{it}.** {it.text}"

  a-helper-adds:
    when: has('helping')
    text: A helper adds {rules.rolling.helper_dice}d6.†

  # Skills and advancement

  rank-table:
    columns: [Rank, Adds, "{usual} becomes", "{rules.creation.cap} becomes"]
    align: [right, left]
    rows:
      - for: rank, pips in enumerate(rules.ranks.pips, 1)
        given:
          is_wild: rank == rules.ranks.wild_die_from
        cells:
          - "{rank}"
          - cases:
              - {when: is_wild and pips, text: "A Wild Die, +{pips:# pip/# pips}"}
              - {when: is_wild, text: A Wild Die}
              - {when: pips, text: "+{pips:# pip/# pips}", else: —}
          - "{skill_roll(usual, rank)}"
          - "{skill_roll(rules.creation.cap, rank)}"

  skill-list:
    for: trait in rules.traits.values() if skills_of(trait)
    paragraphs:
      - "## {trait} skills"
      - for: skill in skills_of(trait)
        between: "\n\n"
        text:
          - "{anchor(skill)}"
          - ":   {skill.text}"
          - {for: "family, text in skill.families.items()", text: ":   *{family}.* {text}"}
      - "{rulings(by_id(skills_of(trait)))}"

  skills-by-trait:
    columns: [Trait, Skills]
    align: [left]
    rows:
      - for: trait in rules.traits.values()
        cells: ["{trait}", "{[link(skill) for skill in skills_of(trait)] or '—'}"]

  price-table:
    columns: [Purchase, XP]
    align: [left]
    rows:
      - ["[A new skill](rule:buying-skills)", "{rules.xp.new_skill} − the Trait's dice"]
      - ["[A skill's next rank](rule:buying-skills)", "{rules.xp.raise_skill} − the Trait's dice"]
      - for: at, band in enumerate(rules.xp.hit_point_bands)
        words: {more: "[+{rules.xp.hit_points_gained} HP](rule:buying-hit-points)"}
        cells:
          - cases:
              - {when: band.up_to, text: "{more}, to a total of {band.up_to} or less †"}
              - {when: at > 0, text: "{more}, beyond that", else: "{more}"}
          - "{band.price}"
      - ["[Move a die between Traits](rule:moving-a-die)", "{rules.xp.move_die}"]
      - ["[Swap a Characteristic](rule:swapping)", "{rules.xp.swap_characteristic}"]
      - ["[Swap a Domain](rule:swapping)", "{rules.xp.swap_domain}"]

  skill-prices:
    columns: [Trait, First rank, Each later rank, "Up to rank {top_rank}"]
    rows:
      - for: dice in range(rules.creation.starting_dice, rules.creation.cap.dice + 1)
        given:
          trait: code(dice)
        cells: ["{trait}", "{skill_price(trait, 1)}", "{skill_price(trait, 2)}", "{skill_total(trait, top_rank)}"]

  # Combat

  initiative-skill:
    when: rules.initiative.skill
    text: The {rules.learnable[rules.initiative.skill]} skill applies to this roll.

  quick-beats-any-roll:
    when: has('quick')
    text: "{link(quick)} beats any roll; if several characters use it, they roll {entry(rules.initiative.trait)} among themselves."

  quick-goes-first:
    when: has('quick')
    text: "{quick} goes first."

  chance-of-a-margin:
    given:
      margins: sorted(unique([it.margin for it in rules.maneuvers.values() if it.margin]))
    when: margins
    paragraphs:
      - >-
        A wide margin is far easier to get when you have the upper hand, so pick your moment. This is the chance of winning
        by enough against a roll of {usual}.
      - columns: [You roll, {for: margin in margins, text: "By {margin}+"}]
        rows:
          - for: more in range(3)
            given:
              dice: usual_trait(more * rules.creation.pips_per_die)
            cells: ["{dice}", "{percent(dice_beats(dice, usual, by=margin))}"]
      - "{assumes('margins-are-minimums')}"

  maneuver-lists:
    words: {attacks: Special attacks, both: Attacking or defending, defences: Special defences}
    paragraphs:
      - "{maneuver_list(attacks, ['attack'])}"
      - "{maneuver_list(both, ['attack', 'defense'])}"
      - "{maneuver_list(defences, ['defense'])}"

  maneuver-list(title, sides):
    given:
      found: "[it for it in rules.maneuvers.values() if sorted(unique(it.used_in)) == sides]"
    when: found
    paragraphs:
      - "## {title}"
      - for: it in found
        paragraphs:
          - "{explain(it, 3)}"
          - {when: it.id == 'disarm' and it.margin, text: "{going_for_the_knife()}"}
          - "{rulings(it)}"

  maneuver-table:
    columns: [Maneuver, Win by, Effect]
    align: [left]
    rows:
      - for: it in rules.maneuvers.values()
        words:
          sides:
            for: side in it.used_in
            between: " or "
            text: {when: side == 'attack', text: attack, else: defence}
        cells:
          - "{link(it)} ({sides})"
          - {when: it.margin, text: "{it.margin}+", else: any}
          - "{it.brief or it.text}"

  # Weapons and armor

  weapon-tables:
    words: {light: "Unarmed and light: one hand", heavy: "Heavy: two hands", firearms: Firearms}
    paragraphs: ["{weapon_group(light, 'light')}", "{weapon_group(heavy, 'heavy')}", "{weapon_group(firearms, 'firearm')}"]

  weapon-group(title, group):
    given:
      weapons: "[it for it in rules.weapons.values() if it.group == group]"
    when: weapons
    paragraphs:
      - "### {title}"
      - columns: [Weapon, Damage, Skill]
        align: [left]
        rows:
          - for: it in weapons
            cells: ["{anchor(it)}", "{it.damage}", "{rules.learnable[it.skill] or '—'}"]
      - "{notes_on(weapons)}"

  notes-on(entries):
    for: it in entries if it.text
    paragraphs: ["**{it}.** {it.text}"]

  other-weapons-ruled:
    when: has('dagger', 'sword-axe', 'maul', 'polearm', 'bow')
    text: "{ruled(other_weapons)}"

  weapons-by-damage:
    columns: [Damage, Weapons]
    align: [left]
    rows:
      - for: weapons in weapons_by_class
        cells: ["{weapons[0].damage}", "{[link(it) for it in weapons]}"]

  armor-table:
    given: {home: false}
    paragraphs:
      - columns: [Armor, Damage, Defence, Drawback]
        align: [left]
        rows:
          - for: it in rules.armor.values()
            cells:
              - {when: it.slot == 'body', text: "{named(it, home)}", else: "{named(it, home)} ({it.slot})"}
              - "{reduction(it)}"
              - cases:
                  - {when: it.pool and it.bonus, text: "Roll {it.pool}, {it.bonus:+}"}
                  - {when: it.pool, text: "Roll {it.pool}"}
                  - {when: it.bonus, text: "{it.bonus:+}", else: —}
              - {when: it.drawback, text: "{drawback_told(it.drawback.rolls, it.drawback)}", else: —}
      - {when: home, text: "{notes_on(rules.armor.values())}"}

  called-shot-and-armor:
    when: has('called-shot')
    words: {shot: called shot}
    text: A {link(called_shot, shot)} counts only if it makes its own margin. {ours(called_shots_and_armor)}

  # Wounds, fear and powers

  # A row of boxes for each total, under the boxes' names and penalties.
  box-table(unit, names, penalties, tracks):
    columns: [Box, {for: "at, name in enumerate(names)", text: "{name}"}]
    rows:
      - ["**Penalty**&nbsp;†", {when: at < len(penalties), text: "{penalties[at]:+}", else: —}]
      - for: sizes in tracks
        cells: ["{sum(sizes)}&nbsp;{unit}", "{sizes[at]}"]

  wound-table(totals):
    words: {unit: HP}
    text: "{box_table(unit, wound_box_names, rules.options.wound_penalties, [wound_boxes(each) for each in totals])}"

  psychic-table(totals):
    words: {unit: PPP}
    text: "{box_table(unit, psychic_box_names, rules.psychic_points.penalties, [psychic_boxes(each) for each in totals])}"

  healing-by-kismet:
    when: has('kismet')
    text: The author's only healing is the {link(kismet)} skill, which works even in the middle of a fight.

  fear-skill:
    when: rules.fear.skill
    text: The skill for it is {rules.learnable[rules.fear.skill]}.

  fear-table:
    columns: [Rating, Steady, Shaken, Flees]
    rows:
      - for: it in ladder
        given:
          odds: fear(usual, it.target)
        cells: ["{it} ({it.target})", "{percent(odds.steady)}", "{percent(odds.shaken)}", "{percent(odds.flees)}"]

  turning-the-tables:
    when: has('intimidation')
    paragraphs:
      - "## Turning the tables"
      - You can do the same to others with {link(intimidation)}. {ruled(frightening_others)}

  power-costs:
    when: has('psychic-powers')
    columns: [Difficulty, Target, PPP]
    rows:
      - for: step, it in enumerate(ladder, 1)
        cells: ["{link(it)}", "{it.target}", "{step * rules.powers.cost_per_step}"]

  # The ready-made characters

  ready-made-heroes:
    for: hero in characters()
    between: "\n\n"
    text: |
      **[{hero.name}]({slug(hero.id)}.md)**
      :   {hero.concept}. {hero.summary.values()[0]}; {hero.summary.values()[1]}.
    else: None of them is legal under these house rules, so [make your own](../builder.md).

  hero-described(hero):
    - {when: hero.concept, text: "*{hero.concept}.*"}
    - {when: hero.age, text: "Age {hero.age}."}
    - "{hero.description}"

  hero-in-full(hero):
    given:
      now: hero.figures
    words:
      skills:
        for: skill, rank in now.skills.items()
        between: "; "
        text: "{rules.learnable[skill]} at rank {rank}, rolling {now.skill_rolls[skill]}"
      weapons:
        for: id in now.weapons or [rules.combat.unarmed]
        between: ", "
        text: "{link(rules.weapons[id])} ({rules.weapons[id].damage})"
    paragraphs:
      - columns: [Trait, Dice]
        align: [left]
        rows:
          - for: trait, dice in now.traits.items()
            cells: ["{rules.traits[trait]}", "**{dice}**"]
      - - "- **Domains:** {[link(rules.domains[id]) for id in now.domains]}"
        - "- **Characteristics:**"
        - for: id in now.characteristics for it in [rules.characteristics[id]]
          text: "    - {link(it)}. {it.brief or it.text}"
        - {when: skills, text: "- **Skills:** {skills}"}
        - "- **Fights with:** {weapons}"
        - {when: now.armor, text: "- **Wears:** {[link(rules.armor[id]) for id in now.armor]}"}
        - {when: hero.powers, text: "- **Powers:** {join(hero.powers, '; ')}"}
        - {when: hero.gear, text: "- **Gear:** {hero.gear}"}
        - {when: now.xp_spent or now.xp_left, text: "- **XP:** {now.xp_spent} spent, {now.xp_left} left"}
        - "- **Hit Points:** {now.hit_points}"
        - {when: hero.psychic, text: "- **Psychic Power Points:** {now.psychic_points}"}
      - "{wound_table([now.hit_points])}"
      - {when: hero.psychic, text: "{psychic_table([now.psychic_points])}"}
      - "{dagger_key()}"
      - {name: At the table, box: tip, when: hero.notes, text: "{hero.notes}"}
