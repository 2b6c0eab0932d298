"""The shape of character and enemy files."""

from d6srd.games.characters import Character, Enemy


class LiteCharacter(Character):
    pass


class LiteEnemy(Enemy):
    pass
