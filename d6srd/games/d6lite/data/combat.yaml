# Rounds, attacks and Setbacks.

round_seconds: 6
setbacks_per_hit: 1
setback_limit: 3   # Setbacks that put a player character out of action

rules:
  rounds:
    name: Rounds
    page: combat
    text: >-
      In each round the heroes take a turn together and so does the opposition. Players settle the order within their
      turn, and the whole round counts as happening at once.
    aliases: [turn, side turns, simultaneous]
  round-length:
    name: Length of a round
    page: combat
    text: >-
      By custom a round lasts {round_seconds:second/seconds}. The GM may pick any length, or let rounds stretch to fit
      the action, but should tell the players and keep to it.
    aliases: [time, duration, seconds]
    covers: [round_seconds]
  initiative-roll:
    name: Initiative Roll
    page: combat
    text: >-
      Your Initiative Roll is a Default Roll. With the Traits or Equipment module it is instead the total of your
      initiative modifiers, positive or negative; write it on your sheet.
    aliases: [initiative, init, speed]
    terms: [Initiative Roll, Initiative Rolls]
  going-first:
    name: Who goes first
    page: combat
    text: >-
      When it is obvious, as in an ambush, nobody rolls. Otherwise one person rolls for each side, using either that
      side's average Initiative Roll or a Default Roll, and the higher result starts.
    aliases: [ambush, surprise, turn order]
  individual-turns:
    name: Individual turns
    page: combat
    text: As an option, every player, the GM included, makes an Initiative Roll, and turns run from the highest down.
    aliases: [separate turns]
    terms: [individual turns]
  attacks:
    name: Attacks
    page: combat
    text: >-
      Roll a fitting skill against your target's skill. If you win, the attack lands and the target takes
      {setbacks_per_hit:Setback/Setbacks}.
    aliases: [attack, hit, damage, defence, defense, dodge, shoot, grapple]
    covers: [setbacks_per_hit]
  setbacks:
    name: Setbacks
    page: combat
    text: >-
      Tokens that count how badly things are going for you. Once you hold {setback_limit:words}, you are out of action until
      you recover.
    aliases: [hp, hit points, health, wounds, injury, token]
    terms: [Setback, Setbacks]
    covers: [setback_limit]
  out-of-action:
    name: Out of action
    page: combat
    text: >-
      The GM decides what defeat means and how you come back from it. In a fight you might be knocked cold, driven off,
      taken prisoner or killed; elsewhere it can be whatever fits.
    aliases: [dying, death, dead, unconscious, defeat, knocked out, captured, no HP left]
    terms: [out of action]
  capacity:
    name: Capacity
    page: combat
    text: The number of Setbacks that puts someone out of action. An enemy's may be lower or higher than a hero's.
    aliases: [toughness, enemy setbacks]
    terms: [capacity]

foes:
  minion:
    name: Minion
    capacity: 1
    text: Hired muscle and faceless guards, who may drop after only {capacity:Setback/Setbacks}.
    aliases: [mook, thug, henchman]
  veteran:
    name: Veteran
    status: house
    capacity: 2
    text: A lieutenant or a dangerous animal.
  rival:
    name: Rival
    status: house
    capacity: 3
    text: An opponent with a name, and a score to settle.
  boss:
    name: Boss
    capacity: 6
    text: The villain behind it all, who may take {capacity:Setback/Setbacks} to stop, or even more.
    aliases: [villain]
