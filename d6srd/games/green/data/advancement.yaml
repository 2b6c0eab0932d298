xp:
  starting: 0
  per_session: 4
  swap_characteristic: 10
  swap_domain: 20
  move_die: 12
  new_skill: 12         # less the whole dice in the skill's Trait
  raise_skill: 20       # likewise
  hit_points_gained: 2  # with each purchase
  hit_point_bands:
    - {up_to: 30, price: 5}
    - {up_to: 60, price: 7}
    - {price: 9}

rules:
  experience:
    name: Experience Points
    page: advancement
    text: >-
      Experience Points (XP) buy skills, Hit Points and changes to who you are. They don't buy a Trait more dice than it
      started with.
    aliases: [XP, level up, levelling, advancement, improve, prices, costs]
    terms: [XP]
  buying-skills:
    name: Buying skills
    page: advancement
    text: >-
      A new skill costs {xp.new_skill} XP and a further rank {xp.raise_skill} XP, each less the number of whole dice in
      the Trait. Pips make no difference.
    aliases: [learn a skill, raise a skill, skill cost, train]
    covers: [xp.new_skill, xp.raise_skill]
  buying-hit-points:
    name: Buying Hit Points
    page: advancement
    text: Hit Points are bought {xp.hit_points_gained:words} at a time, for a price that depends on your total.
    aliases: [more HP, raise HP]
    covers: [xp.hit_points_gained, xp.hit_point_bands]
  moving-a-die:
    name: Moving a die
    page: advancement
    text: For {xp.move_die} XP, take a die out of one Trait and put it into another.
    aliases: [transfer a die, raise a Trait]
    covers: [xp.move_die]
  swapping:
    name: Swapping
    page: advancement
    text: Replace a Characteristic for {xp.swap_characteristic} XP, or a Domain for {xp.swap_domain} XP.
    aliases: [retrain, respec, change a Domain, change a Characteristic]
    covers: [xp.swap_characteristic, xp.swap_domain]
