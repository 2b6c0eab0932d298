"""What the GM guides may call."""

from collections.abc import Callable
from functools import partial
from statistics import fmean
from typing import Any

from d6srd.dice import overall
from d6srd.games.characters import CreatureFile
from d6srd.games.d6lite import fights, odds
from d6srd.games.d6lite.fights import Fighter, Lead
from d6srd.games.d6lite.rules import LiteRules
from d6srd.games.playable import AnyPlayable

Figures = dict[str, float | None]


def functions(game: AnyPlayable) -> dict[str, Callable[..., Any]]:
    rules: LiteRules = game.rules
    return {
        "chance": partial(odds.chance, rules),
        "contest": lambda mine, theirs, **sides: odds.contest(rules, mine, theirs, **sides)._asdict(),
        "race": lambda mine, theirs: odds.race(odds.contest(rules, mine, theirs)),
        "fight": partial(fight, rules),
        "threat": partial(threat, game),
    }


def fight(rules: LiteRules, heroes: int, rank: int, foe_rank: int, capacity: int, lead: Lead = None) -> Figures:
    """Some heroes of one rank against a foe.

    >>> round(fight(rules, 1, 1, 1, 1, "first")["second"], 3)  # the foe needs three hits first: (35/95) ** 3
    0.05
    """
    party = [Fighter(rank, rules.setback_limit)] * heroes
    return fights.fight(rules, party, Fighter(foe_rank, capacity), lead=lead)._asdict()


def threat(game: AnyPlayable, enemy_id: str, heroes: int) -> Figures:
    """An enemy against so many of the ready-made characters, averaged over parties in which each takes the front."""

    def fighter(file: CreatureFile) -> Fighter:
        return fights.fighter(game.rules, file.creature)

    foe = next(fighter(file) for file in game.enemies if file.id == enemy_id)
    everyone = list(map(fighter, game.characters))
    parties = [((everyone[front:] + everyone[:front]) * heroes)[:heroes] for front in range(len(everyone))]
    results = [fights.fight(game.rules, party, foe) for party in parties]
    return {
        "first": overall([(1 / len(results), each.first) for each in results]),
        "casualty": overall([(1 / len(results), each.casualty) for each in results]),
        "rounds": fmean(each.rounds or 0 for each in results),
    }
