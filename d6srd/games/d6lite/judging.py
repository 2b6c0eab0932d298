from d6srd.games.characters import Verdict
from d6srd.games.d6lite.characters import LiteCharacter, LiteEnemy
from d6srd.games.d6lite.rules import LiteRules


def judge(rules: LiteRules, creature: LiteCharacter | LiteEnemy) -> Verdict:
    return Verdict([], {}, {})
