# How dice are rolled and compared. A {name} in a sentence stands for the value with that name.

die_sides: 6
default_roll: 1          # dice rolled without a skill
advantage_dice: 1        # dice that one advantage adds
first_negative_pool: 2   # dice rolled, keeping the lowest, when penalties leave none

rules:
  opposed-roll:
    name: Opposed roll
    page: rolling
    text: >-
      Choose a skill that fits and roll a d{die_sides} for each of its ranks. Whoever or whatever stands in your way
      does the same.
    aliases: [core mechanic, check, test, contest, skill roll, dice pool, difficulty, target number]
    terms: [opposed roll]
    covers: [die_sides]
  comparing-dice:
    name: Comparing dice
    page: rolling
    text: >-
      The side with the best single die wins. If the best dice match, compare the next best, and carry on down; a side
      that runs out of dice first loses.
    aliases: [highest die, who wins, success, failure]
  objects:
    name: Objects have ranks
    page: rolling
    text: A thing that resists you has a skill and a rank like anyone else, and the GM rolls its dice.
    aliases: [door, lock, trap, inanimate]
  default-roll:
    name: Default Roll
    page: rolling
    text: A roll of {default_roll}d{die_sides}. Some rules call for one, and the GM may allow one when you lack a skill.
    terms: [Default Roll, Default Rolls]
    covers: [default_roll]
  conditions:
    name: Conditions
    page: rolling
    text: >-
      The GM may add {advantage_dice}d{die_sides} to your roll when circumstances favour you, and take dice away when
      they are against you. Bonus and penalty dice cancel.
    aliases: [bonus, penalty, advantage, disadvantage, modifier, cover]
    terms: [Condition, Conditions, bonus die, bonus dice, penalty die, penalty dice]
    covers: [advantage_dice]
  negative-pool:
    name: Negative pool
    page: rolling
    text: >-
      Where a first penalty die would leave you no dice, your pool is −{first_negative_pool}d{die_sides} instead. With a
      negative pool, roll that many dice and keep only the lowest.
    aliases: [zero dice, no dice, keep lowest, negative dice]
    terms: [negative pool, negative pools]
    covers: [first_negative_pool]
