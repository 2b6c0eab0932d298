# Words that the rules use without a rule of their own.
glossary:
  d6:
    name: Dice code
    text: A way of writing a roll. The number before d6 says how many six-sided dice to throw and total; one after it is added or taken off.
    aliases: [d6, 3d6+2, notation, dice notation]
    terms: [dice code]
  gm:
    name: GM
    text: The game master, who describes the world, sets difficulties and plays everyone whom the players don't.
    aliases: [game master, referee, DM]
  pc:
    name: PC
    text: A player's character.
    aliases: [player character]
  npc:
    name: NPC
    text: A character who belongs to no one player, and is usually run by the GM.
    aliases: [non-player character]
    terms: [NPC]
  margin:
    name: Margin
    text: How much higher one total is than the number or roll that it was up against.
    terms: [margin]
  scene:
    name: Scene
    text: A stretch of play in one place or about one problem, such as a fight, a break-in or an argument.
  session:
    name: Session
    text: One sitting of the game.
