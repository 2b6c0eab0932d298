# Ideas for characters, which random characters are drawn from. A calling's first skill is the one that it fights with.
# Each list is rolled with d66 while its length divides 36.

rules:
  skill-ideas:
    name: Skill ideas
    status: house
    page: skills
    text: Stuck for a character? Take the skills of a calling, then add a pastime to make them your own.
    aliases: [sample skills, skill list, classes, names]
    covers: [pastimes, sample_names]

callings:
  bodyguard:
    name: Bodyguard
    status: house
    skills: [Close Protection, Spot the Threat, Getaway Driver, Stony Stare]
    gear: [Dark suit, Earpiece]
  burglar:
    name: Burglar
    status: house
    skills: [Dirty Fighting, Locks and Latches, Soft Footsteps, Knows a Buyer]
    gear: [Lockpicks, Coil of rope]
  hedge-witch:
    name: Hedge witch
    status: house
    skills: [Hexes, Herb Lore, Village Gossip, Talks to Crows]
    gear: [Bundle of herbs, Iron knife]
  star-pilot:
    name: Star pilot
    status: house
    skills: [Quick Draw, Fly Anything, Jury-rigging, Bluff the Customs]
    gear: [Sidearm, Flight jacket]
  detective:
    name: Detective
    status: house
    skills: [Bare Knuckles, Read the Room, Tail a Suspect, Friends Downtown]
    gear: [Notebook, Raincoat]
  duellist:
    name: Duellist
    status: house
    skills: [Rapier, Cutting Remark, Chandelier Acrobatics, Court Manners]
    gear: [Fine blade, Plumed hat]
  field-medic:
    name: Field medic
    status: house
    skills: [Basic Training, Patch Them Up, Steady Nerves, Scrounger]
    gear: [Medical bag, Flask of tea]
  monster-hunter:
    name: Monster hunter
    status: house
    skills: [Crossbow, Tracking, Grim Folklore, Set a Snare]
    gear: [Crossbow, Bag of salt]
  inventor:
    name: Inventor
    status: house
    skills: [Untested Gadgets, Clockwork, Chemistry, Win a Patron]
    gear: [Tool roll, Scorched goggles]
  sailor:
    name: Sailor
    status: house
    skills: [Dockside Brawler, Ropes and Rigging, Weather Eye, Tall Tales]
    gear: [Boathook, Spyglass]
  courier:
    name: Courier
    status: house
    skills: [Elbows Out, Knows a Shortcut, Outrun Trouble, Asks No Questions]
    gear: [Locked satchel, Good boots]
  gravedigger:
    name: Gravedigger
    status: house
    skills: [Swing a Spade, Strong Back, Local History, Unshockable]
    gear: [Spade, Shuttered lantern]

pastimes: [Baking, Card Sharp, Dancing, Fiddle, Fishing, Gardening, Juggling, Old Maps, Poetry, Riding, Sketching, Stargazing]

sample_names: [Ada, Anouk, Bram, Carys, Chidi, Dov, Elio, Esi, Farid, Freya, Greta, Hiro, Imani, Ivo, Joaquín, Kasia,
  Kofi, Lev, Lucan, Mei, Mirela, Niamh, Omar, Priya, Quill, Rosa, Sana, Soren, Tariq, Teo, Uma, Vesna, Wren, Ximena,
  Yusuf, Zofia]
