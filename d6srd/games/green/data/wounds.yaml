hit_points:
  traits: [might, will]
  boxes: 6              # the last two are KO and Dead
  last_box: 1

psychic_points:
  traits: [will, insight]
  boxes: 6              # the last is KO
  last_box: 1
  penalties: [0, -1, -2, -3, -4]   # for each box before KO

powers:
  trait: will
  cost_per_step: 1      # PPP for each step up the list of difficulties

healing:
  night_trait: might
  first_aid_trait: insight
  first_aid_difficulty: moderate
  first_aid: 1d6

falls:
  least: 1d6
  most: 2d6
  trait: moves
  difficulty: moderate

rules:
  hit-points:
    name: Hit Points
    page: wounds
    text: >-
      Hit Points (HP) measure your stamina as much as your injuries. Your maximum is the highest total that
      {hit_points.traits.0.name} and {hit_points.traits.1.name} could roll together, pips included.
    aliases: [HP, health]
    terms: [Hit Points, HP]
    covers: [hit_points.traits]
  wound-boxes:
    name: Wound boxes
    page: wounds
    text: >-
      Your Hit Points are split over {hit_points.boxes:words} boxes, the last two being KO and Dead. Dead holds
      {hit_points.last_box:point/points}, and the others share the rest as evenly as they can.
    aliases: [wounds, wound track, injury, hurt]
    terms: [wound box, wound boxes]
    covers: [hit_points.boxes, hit_points.last_box]
  psychic:
    name: The psychic
    page: psychics
    text: >-
      One member of the party, and seldom more, has supernatural powers. Usually it is an NPC whom the players run
      together, but the GM may let a player take the part.
    aliases: [psionics, magic, telekinesis, telepathy, mind reading]
  psychic-power-points:
    name: Psychic Power Points
    page: psychics
    text: >-
      A psychic's Psychic Power Points (PPP) are the highest total that {psychic_points.traits.0.name} and
      {psychic_points.traits.1.name} could roll together, pips included. They are split evenly over
      {psychic_points.boxes:words} boxes, except that KO holds {psychic_points.last_box:point/points}. Penalties for lost PPP
      add to those for lost HP.
    aliases: [PPP, mana]
    terms: [Psychic Power Points, PPP]
    covers: [psychic_points.traits, psychic_points.boxes, psychic_points.last_box]
  falling:
    name: Falling
    page: wounds
    text: A failed climb may cost {falls.least} to {falls.most} damage. A successful {tumbling} roll halves the damage of a fall.
    aliases: [fall damage, drop]
    covers: [falls.least, falls.most]
