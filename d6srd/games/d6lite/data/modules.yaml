# The optional Traits and Equipment modules. The author's rules refer to both; these are our own.
# `initiative` is added to the Initiative Roll. `helps` and `hinders` say when the GM might give or take a die.

most_traits: 2

rules:
  traits-module:
    name: Traits module
    status: house
    page: gm/modules
    text: >-
      A character may have up to {most_traits:words} of these Traits, at no cost in CP. Each changes your Initiative Roll, and
      is a standing reason for a Condition.
    aliases: [traits, perks, flaws]
    terms: [Traits module]
    covers: [most_traits]
  equipment-module:
    name: Equipment module
    status: house
    page: gm/modules
    text: >-
      Gear that you have ready when a fight starts changes your Initiative Roll. Each piece is also a standing
      reason for a Condition.
    aliases: [equipment, gear, weapons, items]
    terms: [Equipment module]

traits:
  jumpy:
    {name: Jumpy, status: house, initiative: 1, hinders: keeping still or keeping calm}
  hot-headed:
    {name: Hot-headed, status: house, initiative: 1, hinders: resisting a taunt or a dare}
  slight:
    {name: Slight, status: house, initiative: 1, hinders: "lifting, shoving and holding your ground"}
  hulking:
    {name: Hulking, status: house, initiative: -1, helps: breaking things and looming over people}
  methodical:
    {name: Methodical, status: house, initiative: -1, helps: work that you have had time to plan}
  dreamer:
    {name: Dreamer, status: house, initiative: -1, helps: "riddles, omens and leaps of intuition"}

equipment:
  light-weapon:
    {name: Light weapon, status: house, initiative: 1, hinders: attacking an armored foe, aliases: [dagger, knife, pistol]}
  heavy-weapon:
    {name: Heavy weapon, status: house, initiative: -1, helps: attacking a large or armored foe, aliases: [greatsword, maul]}
  long-weapon:
    {name: Long weapon, status: house, initiative: 1, hinders: fighting in a cramped space, aliases: [spear, pike]}
  shield:
    {name: Shield, status: house, initiative: -1, helps: defending against missiles}
  heavy-armor:
    {name: Heavy armor, status: house, initiative: -2, helps: defending against blows and missiles, aliases: [armor, armour, plate]}
  fast-mount:
    {name: Fast mount, status: house, initiative: 1, hinders: hiding or crossing broken ground, aliases: [horse, motorcycle]}
