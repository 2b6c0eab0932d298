from random import Random

from d6srd.games.green.characters import GreenCharacter
from d6srd.games.green.rules import GreenRules


def random_character(rules: GreenRules, rng: Random) -> GreenCharacter:
    raise NotImplementedError
