"""What the rules chapters and the sheets may call."""

from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from typing import Any

from d6srd.games.d6lite import costs, rolls
from d6srd.games.d6lite.rules import LiteRules


def functions(rules: LiteRules) -> dict[str, Callable[..., Any]]:
    of_rules = (costs.step_cost, costs.total_cost, rolls.pool, rolls.initiative_pool, rolls.party_initiative)
    return {function.__name__: partial(function, rules) for function in (*of_rules, ladder, staged)} | {
        "code": lambda dice, sides=rules.die_sides: rolls.pool_code(dice, sides),
    }


def ladder(rules: LiteRules, highest: int = 3, lowest: int = -2) -> list[dict[str, int]]:
    """The pool for each net number of dice, best first.

    >>> ladder(rules, 1, 0)
    [{'net': 1, 'pool': 1}, {'net': 0, 'pool': -2}]
    """
    return [{"net": net, "pool": rolls.pool(rules, net)} for net in range(highest, lowest - 1, -1)]


def staged(rules: LiteRules, mine: int, my_faces: list[int], theirs: int, their_faces: list[int]) -> dict[str, Any]:
    """One throw for an example. The faces are trimmed or repeated to fit whatever pools and dice the rules give.

    >>> staged(rules, 3, [5, 2], -2, [5, 9])["kept"]
    [[5, 5, 2], [5]]
    """
    faces = [
        min(given[index % len(given)], rules.die_sides)
        for dice, given in ((mine, my_faces), (theirs, their_faces))
        for index in range(abs(dice))
    ]
    throw = rolls.throw(mine, theirs, iter(faces).__next__)
    return asdict(throw) | {
        "pools": [mine, theirs],
        "kept": [rolls.kept(mine, throw.mine), rolls.kept(theirs, throw.theirs)],
        "success": rolls.succeeds(rules, throw),
    }
