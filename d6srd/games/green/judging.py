from d6srd.games.characters import Verdict
from d6srd.games.green.characters import GreenCharacter, GreenEnemy
from d6srd.games.green.rules import GreenRules


def judge(rules: GreenRules, creature: GreenCharacter | GreenEnemy) -> Verdict:
    return Verdict([], {}, {})
