from random import Random

from d6srd.games.d6lite.characters import LiteCharacter
from d6srd.games.d6lite.rules import LiteRules


def random_character(rules: LiteRules, rng: Random) -> LiteCharacter:
    raise NotImplementedError
