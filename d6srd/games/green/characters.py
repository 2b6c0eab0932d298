"""The shape of character and enemy files."""

from d6srd.games.characters import Character, Enemy


class GreenCharacter(Character):
    pass


class GreenEnemy(Enemy):
    pass
