# Words that need a definition but have no rule of their own.

glossary:
  rank:
    name: Rank
    text: How good a skill is, and so how many dice it rolls. It is written after the skill's name.
    aliases: [level]
  pool:
    name: Pool
    text: The dice that you roll, once Conditions have added to your rank or taken from it.
  gm:
    name: GM
    text: The game master, who describes the world, plays everyone but the heroes and makes the calls.
    aliases: [game master, referee, dm]
  pc:
    name: PC
    text: A player character, the hero whom a player speaks and rolls for.
    aliases: [player character, hero]
  npc:
    name: NPC
    text: A non-player character, meaning anyone whom the GM plays.
  scene:
    name: Scene
    text: A stretch of play in a single place and time, such as a fight, a chase or a night in camp.
