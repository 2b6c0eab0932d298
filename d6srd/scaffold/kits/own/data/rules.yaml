# Write each number once, here. Pages, tables, odds, the builder and the sheet all read it.
roll: 2d6
starting_points: 3
grit_dice: 3d6
oil: 6

# The named rules. {oil} in a text stands for that value, and `covers` says which values the rule is about.
rules:
  tests:
    name: Tests
    text: Roll {roll} and add a Knack, and 1 if someone helps. You succeed if you reach the difficulty.
    covers: [roll]
    aliases: [check, roll] # search finds the rule by these too
  choosing-knacks:
    name: Choosing Knacks
    text: Share {starting_points} points among your Knacks.
    covers: [starting_points]
    terms: [Knack, Knacks] # these words link here from every page, and join the glossary
  grit:
    name: Grit
    text: Roll {grit_dice} for your Grit. With your kit, it sets your Vigour.
    covers: [grit_dice]
  burning-oil:
    name: Oil
    text: Your lantern holds {oil} measures. Burn one to roll a failed test again.
    covers: [oil]
    terms: [Oil]

glossary:
  gm:
    name: GM
    text: The game master, who describes the dark and sets each difficulty.
    terms: [GM]
