"""What the rules chapters and the sheets may call."""

from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from typing import Any

from d6srd.dice import MOST_DICE
from d6srd.games.d6lite import costs, rolls
from d6srd.games.d6lite.rules import FREE_RANK, LiteRules

MOST_SPREADS = 4


def functions(rules: LiteRules) -> dict[str, Callable[..., Any]]:
    listed = (rolls.pool, ladder, staged, best_rank, spreads, purchases)
    return {function.__name__: partial(function, rules) for function in listed} | {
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


def best_rank(rules: LiteRules, cp: int, earned_cp: int = 0) -> int:
    """The highest rank that a budget can buy.

    >>> best_rank(rules, 6), best_rank(rules, 6, earned_cp=5)
    (3, 5)
    """
    return max(
        rank
        for rank in range(FREE_RANK, MOST_DICE + 1)
        if costs.total_cost(rules, rank) <= cp + earned_cp and costs.cost_past_limit(rules, rank) <= earned_cp
    )


def spreads(rules: LiteRules) -> list[dict[int, int]]:
    """Some ways to spend the starting CP, from specialist to all-rounder, as the number of skills at each rank.

    >>> spreads(rules)
    [{3: 3}, {3: 2, 2: 2}, {3: 1, 2: 4}, {2: 6}]
    """
    prices = {rank: costs.total_cost(rules, rank) for rank in range(rules.starting_rank_limit, FREE_RANK, -1)}
    if not (ranks := [rank for rank, price in prices.items() if 0 < price <= rules.starting_cp]):
        return []
    found = []
    for best in range(rules.starting_cp // prices[ranks[0]], -1, -1)[:MOST_SPREADS]:
        left, counts = rules.starting_cp - best * prices[ranks[0]], {ranks[0]: best}
        for rank in ranks[1:]:
            counts[rank], left = divmod(left, prices[rank])
        found.append({rank: count for rank, count in counts.items() if count})
    return list(filter(None, found))


def purchases(rules: LiteRules, wishes: list[int]) -> list[dict[str, int]]:
    """Buy each skill of an example in turn, as near to the rank wished for as the budget and the limit allow.

    >>> [(each["rank"], each["left"]) for each in purchases(rules, [5, 2])]
    [(3, 4), (2, 3)]
    """
    left, bought = rules.starting_cp, []
    for wish in wishes:
        allowed = range(FREE_RANK, min(wish, rules.starting_rank_limit) + 1)
        rank = max(rank for rank in allowed if costs.total_cost(rules, rank) <= left)
        left -= (cost := costs.total_cost(rules, rank))
        bought.append({"rank": rank, "cost": cost, "left": left})
    return bought
