# Our answers to what the original leaves open about rolls, Domains, skills and fear.
rulings:
  meeting-the-difficulty:
    name: Meeting the difficulty
    starred: true
    about: difficulty
    question: Is a total that equals the difficulty enough?
    option: meeting_succeeds
    choices:
      "true": A total that equals the difficulty succeeds.
      "false": A total must be higher than the difficulty to succeed.
    why: Otherwise the best possible starting Trait could never reach the top difficulty unaided.
    aliases: [meet or beat, equal]
  ties:
    name: Ties
    starred: true
    about: contest
    question: Who wins a contest when the totals are equal?
    option: ties
    choices:
      defender: The defender wins a tie, so a tied attack misses.
      attacker: The attacker wins a tie, so a tied attack hits.
      reroll: After a tie, both sides roll again.
    text: In a race, where nobody is defending, always roll again.
    why: Winning takes the higher roll, so an equal one changes nothing.
    aliases: [tie, draw, tied]
  names-of-difficulties:
    name: The difficulties are harder than they sound
    about: difficulty
    question: An average character fails most rolls at the middle difficulties.
    text: Keep the author's numbers, and choose among them by their odds, not by their names.
    why: The numbers are clear, and Domains, skills and Characteristics are there to close the gap.
  margins-and-retries:
    name: Wide margins and second tries
    about: uncontested-roll
    question: Does the margin matter when nobody opposes you? Can you try again?
    text: The margin has no set effect, though the GM may let it colour the story. Try again only if something has changed.
    why: Strong results are given for contests alone, and free retries would make every roll a success.
    aliases: [retry, try again]
  helping:
    name: Helping
    status: house
    about: uncontested-roll
    question: Can one character help another?
    text: A friend who is able to help adds {rolling.helper_dice}d6 to your roll.
    why: It is in step with the game's other bonuses.
    aliases: [assist, aid, teamwork]
    covers: [rolling.helper_dice]
  chained-explosions:
    name: Explosions chain
    about: exploding-dice
    question: Does a follow-up die explode too?
    text: Yes, for as long as it keeps showing a {rolling.explodes_on}.
    why: The rule makes no exception for it.
  fewest-dice:
    name: Running out of dice
    status: house
    starred: true
    about: uncontested-roll
    question: Penalties can take away more dice than a Trait has.
    text: Penalties never take a Trait roll below {rolling.fewest_dice}d6.
    why: You always have a chance, and a die to be your Wild Die.
    aliases: [zero dice, minimum dice]
    covers: [rolling.fewest_dice]
  order-of-steps:
    name: The order of the steps
    about: uncontested-roll
    question: When rerolls, explosions and modifiers meet, which comes first?
    text: Settle the dice, throw them, make any rerolls, let them explode, and add flat numbers last.
    why: That way every die has its final face before it can explode.
  which-rolls-domains-cover:
    name: Which rolls a Domain covers
    about: domain
    question: Do Domains apply to defence, to damage and to NPCs?
    text: They apply to any Trait roll, defence included, and never to damage. An NPC has a Domain only if the GM gives it one.
    why: Domains are meant to be broad, but damage is the weapon's roll, not yours.
  the-extra-die-explodes:
    name: The extra die explodes
    about: both-domains
    question: Does the die gained from a second Domain explode?
    text: Yes, like the rest.
    why: The rule makes no exception for it.
  wild-die-in-pool:
    name: Which die is wild
    starred: true
    about: wild-die
    question: Is the Wild Die one of your usual dice, or an extra one?
    option: wild_die
    choices:
      pool: One of your usual dice becomes the Wild Die, so you roll no more than before.
      extra: The Wild Die is rolled on top of your usual dice.
    why: You are told to single out a die, and it is the next rank that is said to enlarge the roll.
  critical-effect:
    name: What a Critical Success does
    starred: true
    about: critical-success
    question: The original names it, but gives it no effect.
    option: critical
    choices:
      upgrade: If the roll succeeds, a Critical Success makes it a strong result. It doesn't rescue a failure.
      automatic: A Critical Success succeeds whatever the total. If both sides of a contest score one, the totals decide.
    text: A maneuver still needs its margin.
    why: >-
      This is a close call. Most players would expect automatic success, but that would make the highest
      difficulties all equally easy.
  one-explosion-at-a-time:
    name: The Wild Die in a Domain
    about: wild-die
    question: Does it explode twice over? Is a follow-up {rolling.explodes_on} another Critical Success?
    text: No to both. It explodes like any other die, and only its first face can be critical.
    why: Both rules say that the die explodes, and neither says more.
  carrying-pips:
    name: When pips become a die
    starred: true
    about: skill-ranks
    question: A single pip is said to be able to add a die to the roll. How?
    text: >-
      Add your Trait's pips to your skill's, and trade every {creation.pips_per_die:words} for a die, with no ceiling.
      Numbers that come from the situation, such as armor, fear or a Characteristic, stay flat.
    why: It is how pips work when you make a character, and it gives the result that the author mentions.
  rolling-unskilled:
    name: Rolling without a skill
    about: skill
    question: Can you attempt something for which you have no skill?
    text: You never need a skill in order to try something. Just roll the Trait.
    why: Skills are said to improve a Trait, and a new character has none.
    aliases: [untrained]
  one-skill-a-roll:
    name: When two skills apply
    about: skill
    question: Can skills be combined?
    text: Use the one with the best rank. A roll never has more than one Wild Die.
    why: A skill that covers a whole Trait would otherwise double up on every roll.
  fear-without-guts:
    name: Fear without the skill
    about: fear-roll
    question: A fear roll calls for a skill that no new character has.
    text: Anyone rolls {fear.trait.name}. The skill helps if you have it.
    why: A skill only ever improves a Trait roll.
    covers: [fear.trait]
  what-fear-affects:
    name: What fear affects
    starred: true
    about: fear-roll
    question: Does the penalty touch defence and damage?
    text: >-
      The penalty comes off every result against the thing that you fear, defence and damage included, though a hit still does at least
      {combat.least_damage}.
    why: The author's example applies it to all results.
  shaking-off-fear:
    name: Shaking off fear
    status: house
    starred: true
    about: fear-roll
    question: How long does fear last, and does it build up?
    text: Fear lasts for the scene, and only your worst penalty counts. You may spend an action to make the roll again.
    why: A bad roll should hurt without leaving a player nothing to do.
  when-you-flee:
    name: When you flee
    about: fear-roll
    question: The point at which you run is given as a negative number "or more".
    text: You run when you fall short by {fear.flee_at} or more.
    why: Read as arithmetic, it would rout only the brave.
  frightening-others:
    name: Frightening others
    about: intimidation
    question: What number does {intimidation} have to reach?
    text: Hold a contest of {fear.trait.name}. If you win, the margin is the target's fear penalty.
    why: Someone is resisting, which makes it a contest.
