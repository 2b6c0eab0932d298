difficulties:
  low:
    name: Low
    target: 10
    aliases: [easy]
  moderate:
    name: Moderate
    target: 14
    aliases: [medium]
  high:
    name: High
    target: 18
    aliases: [hard]
  extreme:
    name: Extreme
    target: 22
  virtually-impossible:
    name: Virtually impossible
    target: 26
    aliases: [impossible]

rolling:
  explodes_on: 6
  both_domains_dice: 1
  fewest_dice: 1        # however many a roll loses to penalties
  helper_dice: 1

margins:
  strong: 6
  through_armor: 10

fear:
  trait: will
  skill: guts
  flee_at: 10

rules:
  uncontested-roll:
    name: Uncontested rolls
    page: rolling
    text: >-
      When only the world stands in your way, say what you are after. The GM names a difficulty, and you roll the Trait
      that fits and add up the dice.
    aliases: [check, test, skill check, unopposed, how to roll]
    terms: [uncontested]
  difficulty:
    name: Difficulty
    page: rolling
    text: The number that the GM sets for an uncontested roll. A task with no difficulty needs no roll.
    aliases: [difficulties, target number, DC, TN, odds]
  contest:
    name: Contests
    page: rolling
    text: When someone opposes you, you both roll. The higher total wins, and whoever rolled it describes what happens.
    aliases: [contested roll, opposed roll, versus, PvP, narrate]
    terms: [contest]
  strong-result:
    name: Strong results
    page: rolling
    text: Win a contest by {margins.strong} or more, and things go decisively your way.
    aliases: [strong win, strong success]
    terms: [strong result]
    covers: [margins.strong]
  exploding-dice:
    name: Exploding dice
    page: rolling
    text: When a die that can explode shows a {rolling.explodes_on}, count it, throw it again and add the new face as well.
    aliases: [explosion, sixes, ace]
    terms: [explode, exploding]
    covers: [rolling.explodes_on]
  fear-roll:
    name: Fear
    page: fear
    text: >-
      When something terrifies you, roll against its rating. If you fall short, take the difference off all your
      results against it. If the difference is {fear.flee_at} or more, you run.
    aliases: [terror, scared, afraid, flee, horror, panic, morale]
    terms: [fear roll]
    covers: [fear.skill, fear.flee_at]
