# Our answers where the author's text can be read in several ways (ruling) or says nothing (house).

options:
  ties: defender   # or attacker, reroll

cost_growth: 1   # past the cost table, each rank costs this much more than the one before
session_cp: 1
helper_dice: 1
fear_dice: 1

rulings:
  ties:
    name: Ties
    about: comparing-dice
    starred: true
    option: ties
    question: What happens when every die matches and both sides run out together?
    choices:
      defender: The defender holds, so the attack or attempt fails.
      attacker: The side that acted wins, so the attack or attempt succeeds.
      reroll: Both sides roll again until somebody wins.
    text: When both sides are racing for the same thing, as in initiative, always roll again.
    why: The text covers no full tie, but it lets an attack land only on a win.
    aliases: [tie, draw, equal, same roll]
  first-penalty:
    name: When a pool turns negative
    about: negative-pool
    starred: true
    question: The text ties the negative pool to your first penalty die. Does any penalty at all bring it on?
    text: Penalty dice come off one by one, and a pool turns negative only when it would otherwise be empty.
    why: >-
      The text offers the negative pool in place of a pool of no dice, and the same paragraph has the GM take away just
      a single die.
  lowest-die-only:
    name: A negative pool keeps a single die
    about: negative-pool
    starred: true
    question: If the lowest die is matched, do the other dice of a negative pool break the tie?
    text: No. Set them aside. You hold only the lowest die, and have nothing left to compare after it.
    why: If the discarded dice broke ties, a penalty could improve your chances.
  deeper-penalties:
    name: Deeper penalties
    about: negative-pool
    question: What comes after the first negative pool?
    text: Each further penalty die adds another die to the negative pool, and you still keep only the lowest.
    why: With plain subtraction the next penalty would leave you the lowest of a single die, which is no penalty at all.
  cancel-first:
    name: Cancel first
    about: conditions
    question: Do bonus dice count before or after a pool turns negative?
    text: Before. Add every bonus die and remove every penalty die, then see what is left.
    why: Otherwise the result would depend on the order in which the GM thought of them.
  stacking-conditions:
    name: Stacking Conditions
    about: conditions
    question: Do several advantages add up, and whose dice change?
    text: >-
      Each separate advantage may earn its own bonus, with no cap but the GM's judgement. A Condition changes the pool
      of the character whom it helps or hinders.
    why: The text sets no limit, and its examples change the dice of the character who is affected.
  helping:
    name: Helping
    status: house
    about: conditions
    question: Can a friend lend a hand?
    text: A friend who could really make a difference may give up their action to add {helper_dice:die/dice} to your roll.
    why: The text has no rule for teamwork or ganging up, and a friend's help is an advantage like any other.
    aliases: [help, assist, aid, teamwork, ganging up]
    covers: [helper_dice]
  fear:
    name: Fear
    status: house
    about: conditions
    question: How does something terrifying affect a character?
    text: >-
      Roll a fitting skill against the horror's rank. If you lose, the GM either takes {fear_dice:die/dice} from your
      rolls against it or gives you a Setback.
    why: The text has no rule for fear, and this needs no new machinery.
    aliases: [horror, sanity, morale, scared]
    covers: [fear_dice]
  single-skill:
    name: One skill to a roll
    about: skill-breadth
    question: Can skills be combined, and does a broad skill cost more?
    text: No to both. Use the best skill that fits. The GM keeps skills fair by limiting their breadth, not by price.
    why: The text has you pick a skill for each roll, and gives a single table of costs.
  retries:
    name: Retries and long tasks
    about: objects
    question: Do objects take Setbacks, and may you try again after failing?
    text: >-
      A single roll settles a simple task, and you may try again only if something changes. The GM may give a long
      obstacle a capacity, to be worn down like an enemy's.
    why: The text allows defeat outside combat, and promises advice on Setbacks for objects.
    aliases: [retry, try again, extended task]
  higher-ranks:
    name: Ranks beyond the table
    about: skill-costs
    question: The author's table trails off. What do higher ranks cost?
    text: Each further rank costs {cost_growth} CP more than the rank before it.
    why: The author's table says only that it goes on, so we followed the pattern of its last rows.
    covers: [cost_growth]
  free-rank:
    name: The first rank is free
    about: unbought-skills
    question: What does the first rank cost, and what if the GM refuses a Default Roll?
    text: >-
      There is no first rank to buy: the Default Roll takes its place. If the GM refuses you one, you cannot make the
      attempt, but you may always defend yourself with a Default Roll.
    why: The cost table starts at the rank above, and an attack needs something to be rolled against.
  saving-cp:
    name: Saving CP
    about: starting-limit
    question: Must you spend every CP, and does the limit rise with a bigger budget?
    text: >-
      You may keep CP for later. The limit holds for any budget unless the GM lifts it, so only CP earned in play can
      take a skill past rank {starting_rank_limit}.
    why: The text gives the limit without exceptions, and shows a skill being raised past it later.
  advancement:
    name: Advancement
    status: house
    about: skill-costs
    starred: true
    question: Skills can be raised later, but where do the points come from?
    text: Each character earns {session_cp} CP at the end of a session.
    why: Nothing in the text awards CP. We meant a new skill to come quickly, and mastery to take a campaign.
    aliases: [level up, xp, experience, earning cp, improve]
    covers: [session_cp]
  setback-timing:
    name: When Setbacks land
    about: rounds
    starred: true
    question: If a round happens all at once, what is gained by going first?
    text: >-
      With side turns, Setbacks land at the end of the round, so everyone gets to act and both sides can fall together;
      initiative only orders the telling. With individual turns, and in an ambush, they land at once.
    why: The text says both that a round is simultaneous and that someone goes first. This gives each statement a job.
  initiative-modifiers:
    name: Adding initiative modifiers
    status: house
    about: initiative-roll
    question: Taken literally, a character with no modifiers has no dice to roll. How do the modules work?
    text: >-
      In our modules, add your modifiers to a Default Roll as if they were bonus and penalty dice. For the party's
      average, average everyone's modifiers first, rounding halves up.
    why: We found none of the author's modules. This way a bonus always helps, and having no modifier changes nothing.
  reading-initiative:
    name: Reading initiative
    about: going-first
    question: Are initiative dice added up, how often are they rolled, and does the GM roll for every enemy?
    text: Compare them like any other roll. Roll once for the whole fight; the GM rolls once for each group of enemies.
    why: Nothing else in the game adds dice together.
  attacking-and-defending:
    name: Attacking and defending
    about: attacks
    question: How often may you attack and defend, and with what? Does a failed attack hurt the attacker?
    text: >-
      You have one action a round, and a failed attack costs you nothing else. Defending is free: use any skill that
      fits, as often as you are attacked.
    why: The text gives a Setback only to the target, and sets no limit on defending.
    aliases: [actions]
  single-track:
    name: Setbacks carry no penalty
    about: setbacks
    question: Do Setbacks weaken you, and are different kinds counted apart?
    text: No. You roll your full dice until you are out, and bruises, fright and disgrace all go in the same pile.
    why: The text mentions no penalty and only a single kind of token.
  recovery:
    name: Recovery
    status: house
    about: out-of-action
    starred: true
    question: When do Setbacks go away?
    text: Clear all your Setbacks after a scene of safe rest. Anyone out of action returns when the story allows.
    why: The text leaves recovery to the GM, and never clears the tokens of a character who is still standing.
    aliases: [heal, healing, rest, first aid, sleep]
