# Making a character. The Domains and Characteristics to choose from have files of their own.
creation:
  domains: 2
  characteristics: 3
  starting_dice: 1      # in every Trait
  dice: 15              # to share out on top of those
  cap: 4d6+2
  pips_per_die: 3

traits:
  might:
    name: Might
    text: Muscle and stamina.
    aliases: [strength]
    terms: [Might]
  moves:
    name: Moves
    text: Speed, balance and nimble fingers.
    aliases: [agility, dexterity]
    terms: [Moves]
  will:
    name: Will
    text: Nerve, grit and force of personality.
    aliases: [willpower]
    terms: [Will]
  insight:
    name: Insight
    text: Noticing things and working them out.
    aliases: [intelligence, perception]
    terms: [Insight]
  panache:
    name: Panache
    text: Charm, style and a way with people.
    aliases: [charisma]
    terms: [Panache]
  skirmish:
    name: Skirmish
    text: Fighting, close up or at a distance.
    terms: [Skirmish]
  luck:
    name: Luck
    text: Having things fall your way.
    terms: [Luck]

rules:
  character-creation:
    name: Making a character
    page: creation
    text: >-
      Every character has {creation.domains:Domain/Domains}, {creation.characteristics:Characteristic/Characteristics},
      some dice in each Trait, and Hit Points.
    aliases: [character creation, chargen, new character, build]
    covers: [creation.domains, creation.characteristics]
  trait-dice:
    name: Traits
    page: creation
    text: >-
      A Trait is the dice that you roll for one kind of action. Each starts at {creation.starting_dice}d6. You share
      {creation.dice:words} more dice among them, taking none past {creation.cap}.
    aliases: [attributes, stats, ability scores, cap]
    terms: [Trait]
    covers: [creation.starting_dice, creation.dice, creation.cap]
  pips:
    name: Pips
    page: creation
    text: >-
      A pip adds one to a roll's total. When you make a character, you may trade a die for
      {creation.pips_per_die:words} pips and share them between Traits.
    aliases: [split a die]
    terms: [pip]
    covers: [creation.pips_per_die]
  opposed-pairs:
    name: Opposed pairs
    page: creation
    text: Most Domains and Characteristics have an opposite, and you can't take something together with its opposite.
    aliases: [opposite, opposing]
