"""How a character fares against an enemy or an obstacle."""

from dataclasses import dataclass

from d6srd.dice import DiceCode
from d6srd.games.characters import Creature, scope_of
from d6srd.games.green import odds
from d6srd.games.green.fighters import fighter
from d6srd.games.green.fights import Duel, duel
from d6srd.games.green.rolls import Roll
from d6srd.games.green.rules import GreenRules


def trait_roll(rules: GreenRules, character: Creature, trait: str, skill: str = "", *, domains: int = 0) -> Roll:
    """An unhurt character's roll outside combat, with their best fitting rank and their armor's drawbacks."""
    its, call = scope_of(rules.engine, character), rules.engine.library.call
    rank, cost = call("best_rank", its["skills"], trait, skill), call("drawback", its["armor"], [trait, skill])
    code = DiceCode.parse(its["traits"][trait])
    return Roll(code, domains=domains, skill=rank, extra_dice=-cost["dice"], modifier=-cost["points"])


@dataclass(frozen=True)
class Threat:
    """Each part is None where it doesn't apply."""

    duel: Duel | None  # with the character acting first
    passes: list[float] | None  # the chance to get past an obstacle, outside a Domain and inside one
    fear: odds.Fear | None


def threat(rules: GreenRules, character: Creature, enemy: Creature) -> Threat:
    its = scope_of(rules.engine, enemy)
    nerve = trait_roll(rules, character, rules.fear.trait, rules.fear.skill or "")
    fear = odds.fear(rules, nerve, its["fear"]) if its["fear"] else None
    if its["kind"] == "enemy":
        return Threat(duel(rules, fighter(rules, character), fighter(rules, enemy)), None, fear)
    trait, skill = (its[key]["id"] if its[key] else "" for key in ("trait", "skill"))
    rolls = (trait_roll(rules, character, trait, skill, domains=domains) for domains in (0, 1))
    return Threat(None, [odds.check(rules, roll, its["difficulty"]).success for roll in rolls], fear)
