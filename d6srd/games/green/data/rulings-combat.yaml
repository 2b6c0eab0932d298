# Our answers to what the original leaves open about fights, maneuvers and equipment.
rulings:
  rolling-initiative:
    name: How often to roll initiative
    about: rules.initiative
    question: Once, or every round? What about ties?
    text: Each fighter rolls once for the whole fight. Those who tie roll again.
    why: A maneuver can add to your initiative total, so the total must last.
  rounds-and-actions:
    name: Rounds and actions
    status: house
    about: rules.initiative
    question: Rounds are mentioned, but never explained.
    text: In each round, everyone takes one action in initiative order. Defending is free, however often you are attacked.
    why: It is the simplest scheme that fits the maneuvers.
    aliases: [round, turn, action]
  weapon-dice-only:
    name: What adds to damage
    about: damage
    question: Does {might}, or the margin of the hit, add to damage?
    text: No. Roll the weapon's damage alone, and never explode it.
    why: Nothing else is mentioned.
  least-damage-after-armor:
    name: Least damage and armor
    about: damage
    question: Can armor bring a hit down to nothing?
    text: No. Take off the armor first, then raise the result to {combat.least_damage} if it is lower.
    why: The author allows no exception to it.
  armed-defense:
    name: Defending with a weapon
    starred: true
    about: defending
    question: Does a weapon let you defend with {combat.attack_trait.name}, or only lend you its skill?
    text: >-
      An armed defender still rolls {combat.defense_trait.name}, but with the ranks of the weapon's skill. This works in
      close combat only.
    why: It is the skills that are granted, and a skill can go with any Trait.
  enemy-stat-blocks:
    name: Enemies
    status: house
    starred: true
    about: attacking
    question: The original has no enemies, and no advice on making them.
    text: >-
      An enemy needs only an attack, a defence, HP, damage, and any armor or fear rating. Give minions
      {minions.least_hit_points} to {minions.most_hit_points} HP and no wound boxes. An enemy rolls its defence dice
      for initiative.
    why: A fight between two full characters takes a great many rounds.
    aliases: [monster, minion, mook, stat block]
    covers: [minions]
  chases:
    name: Chases
    status: house
    about: contest
    question: There are Domains for vehicles, but no rules for a chase.
    text: Run a chase as a contest.
    why: Domains then do the work of vehicle rules.
    aliases: [chase, pursuit, race, run away, retreat]
  margins-are-minimums:
    name: Margins are minimums
    about: maneuver
    question: Some margins are given with "or more", and some without.
    text: Winning by more than a margin always counts, for maneuvers and for beating armor.
    why: A better roll should never do worse.
  declaring-maneuvers:
    name: Declaring a maneuver
    about: maneuver
    question: Does a maneuver also do damage? What if you win, but by too little?
    text: >-
      Announce one maneuver before you roll. It takes the place of damage, and does nothing if you win by too little,
      unless its own rule or ruling says otherwise. A defence that wins by too little still stops the attack.
    why: If maneuvers came on top of damage, nobody would make a plain attack.
  trip-in-detail:
    name: "{trip} in detail"
    about: trip
    question: What margin does it need, what does the penalty cover, and what does getting up cost?
    text: Any hit will do. The penalty is on all the target's Trait rolls until their next turn ends. Getting up is free.
    why: No margin is given, and you have already paid by giving up your damage.
  disarm-in-detail:
    name: Getting a weapon back
    about: disarm
    question: How do you recover from being disarmed?
    text: Picking the weapon up takes an action.
    why: The maneuver would otherwise achieve nothing.
  knockback-in-detail:
    name: A lesser {knockback}
    about: knockback
    question: When does the target take the penalty instead? What does a hazard do?
    text: >-
      They take it on a hit by less than {maneuvers.knockback.margin}, or on any hit where there is no hazard. You gain
      nothing by missing. How much a hazard hurts is up to the GM.
    why: If a miss counted, the penalty would be all but automatic.
  bind-in-detail:
    name: "{bind} in detail"
    about: bind
    question: Can you let go? Can either of you attack?
    text: Whoever made the {bind} may end it. Trying to break free takes an action. Neither of the locked weapons can strike.
    why: The original gives the same {bind} for attack and defence, and says only how the victim escapes.
  riposte-in-detail:
    name: Answering a {riposte}
    about: riposte
    question: Can a {riposte} be met with another?
    text: No.
    why: The exchange has to end somewhere.
  opening-in-detail:
    name: "{create-an-opening} in detail"
    about: create-an-opening
    question: Where do the held dice come from, and how long do they keep?
    text: >-
      They come out of your {maneuvers.create-an-opening.trait.name}, and you must keep {rolling.fewest_dice}d6 to defend
      with. You lose them if the defence fails or the fight ends.
    why: Holding dice back is the risk that pays for the bonus.
  sidestep-in-detail:
    name: "{sidestep} in detail"
    about: sidestep
    question: Does the die explode, and when does the new order start?
    text: Add the best face, without exploding it. The new order starts next round.
    why: Nobody then acts twice in a round, or misses a turn.
  called-shots-and-armor:
    name: Called shots and armor
    starred: true
    about: called-shot
    question: One passage has a called shot need a wide margin; another has it cancel armor outright.
    text: >-
      A called shot needs its margin of {maneuvers.called-shot.margin}, and is a plain hit if it wins by less. Any attack
      that wins by {margins.through_armor} gets past armor anyway, so unless the maneuver's margin is the smaller, it adds nothing.
    why: The other reading costs nothing and is always better, which would make damage reduction useless.
  stacking-armor:
    name: Wearing several pieces
    starred: true
    about: wearing-armor
    question: Which pieces can be worn together, and how do they combine?
    text: >-
      Wear one piece on the body, and add a helm and a shield if you like. Use the best reduction, and add up the
      bonuses and the drawbacks. A bonus adds to a pool too. A helm therefore helps only if you have no better reduction.
    why: Bonuses are said to add up, but nobody can wear two suits at once.
    covers: [armor.*.slot]
  full-plate-in-detail:
    name: "{full-plate} in detail"
    about: full-plate
    question: Does it remove a damage die or subtract one? Must you use its pool?
    text: >-
      The attacker rolls fewer damage dice. You must defend with the pool; wounds, fear and a {bind} affect it, while
      skills and Domains don't. The drawback applies to initiative.
    why: The author's table takes the die from the attacker, and the pool is the armor's doing, not yours.
  margin-against-armor:
    name: Measuring the margin against armor
    about: beating-armor
    question: The armor has already helped to set the margin that cancels it.
    text: The armor still counts towards the defence roll. What a wide enough win cancels is its damage reduction.
    why: You never have to work the roll out twice.
  weapon-table:
    name: Oddities in the weapon table
    about: weapon
    question: No weapon reaches the top of the usual range, and some that take two hands are listed as needing one.
    text: Use the table as it stands.
    why: The range leaves room for weapons of your own, and no rule counts hands.
  other-weapons:
    name: Weapons with no entry
    status: house
    about: weapon
    question: The skills mention weapons that the table leaves out.
    text: >-
      For a weapon that isn't listed, use the nearest: a dagger for a sap, a sword for a short sword or rapier, a maul for
      a sledgehammer, a polearm for a pike and a bow for a crossbow.
    why: Each is of much the same size and use.
    aliases: [improvised weapon]
  skills-for-weapons:
    name: Which skill a weapon uses
    about: weapon
    question: No weapon is matched with a skill.
    text: Use the skill shown in our table.
    why: It follows the skills' descriptions, and the number of hands under which each weapon is listed.
    covers: [weapons.*.skill]
