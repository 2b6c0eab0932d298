"""How a character fares against an enemy or an obstacle."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from d6srd.dice import DiceCode
from d6srd.games.characters import Creature, scope_of
from d6srd.games.green import odds
from d6srd.games.green.fighters import Fighter, fighter
from d6srd.games.green.fights import Duel, duel
from d6srd.games.green.rolls import Roll
from d6srd.games.green.rules import GreenRules
from d6srd.games.playable import AnyPlayable


class Side:
    """A character or an enemy, which is worked out once however many it meets."""

    def __init__(self, rules: GreenRules, creature: Creature) -> None:
        self.rules, self.creature, self.scope = rules, creature, scope_of(rules.engine, creature)

    @cached_property
    def fighter(self) -> Fighter:
        return fighter(self.rules, self.creature, self.scope)

    def roll(self, trait: str, skill: str = "", *, domains: int = 0) -> Roll:
        """An unhurt character's roll outside combat, with their best fitting rank and their armor's drawbacks."""
        its, call = self.scope, self.rules.engine.library.call
        rank, cost = call("best_rank", its["skills"], trait, skill), call("drawback", its["armor"], [trait, skill])
        code = DiceCode.parse(its["traits"][trait])
        return Roll(code, domains=domains, skill=rank, extra_dice=-cost["dice"], modifier=-cost["points"])


@lru_cache(maxsize=2)
def heroes(game: AnyPlayable) -> dict[str, Side]:
    """The ready-made characters, by id."""
    return {file.id: Side(game.rules, file.creature) for file in game.characters}


@dataclass(frozen=True)
class Threat:
    """Each part is None where it doesn't apply."""

    duel: Duel | None  # with the character acting first
    passes: list[float] | None  # the chance to get past an obstacle, outside a Domain and inside one
    fear: odds.Fear | None


def threat(character: Side, enemy: Side) -> Threat:
    rules, its = enemy.rules, enemy.scope
    fear = (
        odds.fear(rules, character.roll(rules.fear.trait, rules.fear.skill or ""), its["fear"]) if its["fear"] else None
    )
    if its["kind"] == "enemy":
        return Threat(duel(rules, character.fighter, enemy.fighter), None, fear)
    trait, skill = (its[key]["id"] if its[key] else "" for key in ("trait", "skill"))
    rolls = (character.roll(trait, skill, domains=domains) for domains in (0, 1))
    return Threat(None, [odds.check(rules, roll, its["difficulty"]).success for roll in rolls], fear)
