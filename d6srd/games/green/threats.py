"""How a character fares against an enemy or an obstacle."""

from dataclasses import dataclass

from d6srd.games.entries import find
from d6srd.games.green import odds
from d6srd.games.green.advancement import advance
from d6srd.games.green.armor import protection
from d6srd.games.green.characters import GreenCharacter, GreenEnemy
from d6srd.games.green.fighters import fighter
from d6srd.games.green.fights import Duel, duel
from d6srd.games.green.rolls import Roll
from d6srd.games.green.rules import GreenRules


def trait_roll(rules: GreenRules, character: GreenCharacter, trait: str, skill: str = "", *, domains: int = 0) -> Roll:
    """An unhurt character's roll outside combat, with their best fitting rank and their armor's drawbacks."""
    grown = advance(rules, character)
    whole = (each.id for each in rules.learnable.values() if each.whole_trait and each.trait == trait)
    rank = max(grown.skills.get(each, 0) for each in (skill, *whole))
    drawbacks = [each for rolled, each in protection(grown.armor).drawbacks.items() if rolled in (trait, skill)]
    dice, points = sum(each.dice for each in drawbacks), sum(each.points for each in drawbacks)
    return Roll(grown.traits[trait], domains=domains, skill=rank, extra_dice=-dice, modifier=-points)


@dataclass(frozen=True)
class Threat:
    """Each part is None where it doesn't apply."""

    duel: Duel | None  # with the character acting first
    passes: list[float] | None  # the chance to get past an obstacle, outside a Domain and inside one
    fear: odds.Fear | None


def threat(rules: GreenRules, character: GreenCharacter, enemy: GreenEnemy) -> Threat:
    nerve = trait_roll(rules, character, rules.fear.trait, rules.fear.skill or "")
    fear = odds.fear(rules, nerve, enemy.fear) if enemy.fear else None
    if enemy.kind == "enemy":
        return Threat(duel(rules, fighter(rules, character), fighter(rules, enemy)), None, fear)
    trait, skill = (
        entry.id if entry else "" for entry in (find(rules.traits, enemy.trait), find(rules.learnable, enemy.skill))
    )
    rolls = (trait_roll(rules, character, trait, skill, domains=domains) for domains in (0, 1))
    return Threat(None, [odds.check(rules, roll, enemy.difficulty).success for roll in rolls], fear)
