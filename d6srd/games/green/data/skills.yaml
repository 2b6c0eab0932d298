ranks:
  wild_die_from: 1
  pips: [0, 1, 1]       # what each rank adds to the one before

# A skill with `families` is bought for one family at a time, and written like Melee (Small).
skills:
  feat-of-strength:
    name: Feat of Strength
    trait: might
    text: >-
      Heaving, hauling and forcing things. It also goes with {insight} to train well and safely, with {panache} to show off
      your physique, and with {skirmish} to hurl something huge.
    aliases: [lift, push, carry]
  climbing:
    name: Climbing
    trait: might
    text: >-
      Getting up and down. The GM should settle a whole climb with one roll; a failure may cost {falls.least} to
      {falls.most} damage, by how bad it was. With {insight}, it sizes up a climb, picks a route or talks equipment.
    aliases: [climb]
  swimming:
    name: Swimming
    trait: might
    text: Anyone can stay afloat and get about in water. A higher roll means a faster swim.
    aliases: [swim, drown, drowning]
  sneak:
    name: Sneak
    trait: moves
    text: Going unseen and unheard, tailing someone and lying in wait.
    aliases: [stealth, hide, ambush, sneak attack]
  tinkering:
    name: Tinkering
    trait: moves
    text: Delicate work with your hands, as on locks and traps. With {insight}, it tells you how to tackle a device.
    aliases: [lockpicking, pick a lock, trap]
  tumbling:
    name: Tumbling
    trait: moves
    text: Acrobatics, balance and free running, for use or for show. A success when you fall halves the damage.
    aliases: [acrobatics, parkour, jump]
  quickness:
    name: Quickness
    trait: moves
    text: Getting in first. It applies to initiative, even against another player's character.
    aliases: [reflexes]
  guts:
    name: Guts
    trait: will
    text: You have been through enough to keep your head. It applies to fear rolls, whether you face a bully or a ghost.
    aliases: [courage, bravery]
  intimidation:
    name: Intimidation
    trait: will
    text: Making a threat believed. Success inflicts fear, so that your target backs down, falters or bolts.
    aliases: [intimidate, threaten]
  survival:
    name: Survival
    trait: will
    text: >-
      Finding water, food and shelter where they are scarce, and refusing to die. It is as much know-how as stubbornness,
      so it draws on {insight} too.
    aliases: [forage]
  survey:
    name: Survey
    trait: insight
    text: Spotting at a glance what matters in a scene, or what doesn't belong there.
    aliases: [spot, notice, search]
  study:
    name: Study
    trait: insight
    text: >-
      Long, careful examination. You always get the facts in the end; a failure means that you are interrupted, lose
      your thread or take far longer than you planned.
    aliases: [research, investigate]
  machinery:
    name: Machinery
    trait: insight
    text: Understanding, mending, improving, wrecking and inventing devices, above all mechanical ones.
    aliases: [repair, mechanic, sabotage]
  consort:
    name: Consort
    trait: panache
    text: Fitting in among strangers, and leaving as their friend.
    aliases: [mingle, socialise]
  sway:
    name: Sway
    trait: panache
    text: Talking people round. Your character finds the words, so the GM shouldn't make you act them out unless you want to.
    aliases: [persuade, convince, bluff, lie]
  melee:
    name: Melee
    trait: skirmish
    text: Close combat with a weapon.
    families:
      Small: Usually one-handed. Saps, short swords of up to roughly eighteen inches, and finesse weapons such as rapiers.
      Large: Usually two-handed. Sledgehammers, pikes and everything in between.
    aliases: [melee weapons]
  hand-to-hand:
    name: Hand to hand
    trait: skirmish
    text: Fighting unarmed. Describe any style that you like; the dice are the same.
    aliases: [brawl, martial arts, boxing, grapple, grab, wrestle]
  ranged-weapons:
    name: Ranged weapons
    trait: skirmish
    text: Shooting and throwing.
    families:
      Firearms: Guns. Grenades, rocket launchers and heavier military arms are outside the game.
      Archaic: Slings, bolas, bows and crossbows.
    aliases: [ranged, shoot, archery]
  serendipity:
    name: Serendipity
    trait: luck
    whole_trait: true
    text: Chance favours you. This skill applies to every {luck} roll that you make.
  kismet:
    name: Kismet
    trait: luck
    uses: 1
    text: >-
      Tick off this skill and one unspent Characteristic, roll {luck}, and get that many HP back at once. It has
      {uses:use/uses} a session, and you can't use it without a Characteristic to pay with.
    aliases: [fate]

rules:
  skill:
    name: Skills
    page: skills
    text: >-
      A skill is a speciality, bought with XP, that improves a Trait roll. It brings knowledge of its subject, and perhaps
      contacts, and can go with any Trait that suits the action.
    aliases: [specialty, proficiency]
  skill-ranks:
    name: Skill ranks
    page: skills
    text: >-
      Rank {ranks.wild_die_from} in a skill gives you a Wild Die. Higher ranks add pips, which can take a roll past the
      cap on Traits.
    aliases: [rank, skill level]
    terms: [rank]
    covers: [ranks]
  wild-die:
    name: Wild Die
    page: skills
    text: A die of another colour, which a skill gives to your roll. It explodes whether or not you are in a Domain.
    terms: [Wild Die]
  critical-success:
    name: Critical Success
    page: skills
    text: You score a Critical Success when your Wild Die shows a {rolling.explodes_on}. The game has no critical failure.
    aliases: [crit, critical hit, fumble, botch]
    terms: [Critical Success]
  skill-families:
    name: Skill families
    page: skills
    text: Some weapon skills cover one family of weapons, which you choose when you buy them. Buy the skill again for the other.
    aliases: [weapon family]
