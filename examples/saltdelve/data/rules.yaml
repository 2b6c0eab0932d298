ability_dice: 3d6
least_slots: 8
most_armor: 3
base_health: 3
level_price: 5

rules:
  saves:
    name: Saves
    text: Roll a d20. You succeed if it shows your ability or less.
    terms: [save, saves]
  edge:
    name: Advantage
    text: With advantage, roll two dice and keep the lower. With disadvantage, keep the higher.
    aliases: [disadvantage]
  attacks:
    name: Attacks
    text: Attacks always land. Roll the weapon's damage, and take away the target's Armor.
  rolling-abilities:
    name: Rolling abilities
    text: Roll {ability_dice} for each ability, in order.
    covers: [ability_dice]
  slots:
    name: Slots
    text: You have as many slots as your Brawn, and never fewer than {least_slots}. Each point of Fatigue fills one.
    covers: [least_slots]
    terms: [Fatigue]
  armor:
    name: Armor
    text: Add up the Armor of all that you carry, to at most {most_armor}.
    covers: [most_armor]
  health:
    name: Health
    text: Your Health is {base_health}, plus your level, plus a quarter of your Brawn. You fall when Wounds reach it.
    covers: [base_health]
    terms: [Health, Wounds]
  levels:
    name: Levels
    text: A new level costs {level_price} Salt for each level that you have, and raises one ability by 1.
    covers: [level_price]
    terms: [Salt]
