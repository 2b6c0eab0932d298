"""Exact odds of one pool against another.

Comparing dice from the top is the same as asking, face by face from the top, which side rolled more of that face. So a
table for every pair of pools follows from the same table with one face fewer.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from d6srd.dice import possible
from d6srd.games.d6lite.rolls import check_pools
from d6srd.games.d6lite.rules import LiteRules
from d6srd.games.rules import named_formula

Chances = NDArray[np.float64]
SMALLEST_TABLE = 12  # the usual pools all share one table

_best_die_chance = named_formula("best_die_chance")


class Odds(NamedTuple):
    """The acting side's chances in one throw, before any ruling on ties."""

    win: float
    tie: float
    lose: float


def contest(rules: LiteRules, mine: int, theirs: int, *, sides: int = 0, vs_sides: int = 0) -> Odds:
    """The odds of one pool against another. `sides` changes the dice of both, and `vs_sides` those of the second.

    >>> [round(chance * 36) for chance in contest(rules, 1, 1)]
    [15, 6, 15]
    """
    check_pools(mine, theirs)
    sides = sides or rules.die_sides
    vs_sides = vs_sides or sides
    if mine < 0 or theirs < 0:
        win, tie, lose = _with_a_negative_pool(rules, mine, sides, theirs, vs_sides)
    else:
        win, tie, lose = throw_tables(max(mine, theirs, SMALLEST_TABLE), sides, vs_sides)[:, mine, theirs]
    can_tie = max(mine, 1) == max(theirs, 1)  # both keep as many dice
    return Odds(possible(win), possible(tie) if can_tie else 0.0, possible(lose))


def success(rules: LiteRules, odds: Odds) -> float:
    """The chance that the acting side gets its way, once ties are settled.

    >>> success(rules, Odds(win=0.5, tie=0.25, lose=0.25))  # the defender holds
    0.5
    """
    settled = {"defender": odds.win, "attacker": odds.win + odds.tie, "reroll": race(odds)}
    return possible(settled[rules.options.ties])


def race(odds: Odds) -> float:
    """The chance to win when ties are rolled again.

    >>> race(Odds(win=0.375, tie=0.5, lose=0.125))
    0.75
    """
    return possible(odds.win / (odds.win + odds.lose))


def chance(rules: LiteRules, mine: int, theirs: int, *, sides: int = 0, vs_sides: int = 0) -> float:
    """The chance that an attack or attempt succeeds.

    >>> round(chance(rules, 2, 1) * 216)
    161
    """
    return success(rules, contest(rules, mine, theirs, sides=sides, vs_sides=vs_sides))


def grid(rules: LiteRules, size: int, *, sides: int = 0, vs_sides: int = 0) -> list[list[Odds]]:
    """The odds of each rank from 1 to `size`, a row each, against each of those ranks.

    >>> round(grid(rules, 2)[1][1].tie * 216)
    11
    """
    check_pools(size)
    sides = sides or rules.die_sides
    rows = throw_tables(size, sides, vs_sides or sides)[:, 1:, 1:].transpose(1, 2, 0).tolist()
    return [[Odds(possible(win), tie, possible(lose)) for win, tie, lose in row] for row in rows]


@lru_cache(maxsize=64)
def throw_tables(size: int, sides: int, vs_sides: int) -> Chances:
    """Win, tie and lose, each by the dice on my side and on theirs, from none up to `size`."""
    face = max(sides, vs_sides)
    if not face:
        tables = np.zeros((3, size + 1, size + 1))
        tables[1, 0, 0] = 1  # with no faces left there are no dice left, which is a tie
        return tables
    mine, theirs = _showing(face, sides, size), _showing(face, vs_sides, size)
    lower = throw_tables(size, min(sides, face - 1), min(vs_sides, face - 1))
    tables = np.stack([mine @ _fewer_than(theirs).T, np.zeros_like(mine), _fewer_than(mine) @ theirs.T])
    for both in range(size + 1 if sides == vs_sides else 1):  # as many on each side: the other dice decide
        level = np.outer(mine[both:, both], theirs[both:, both])
        tables[:, both:, both:] += level * lower[:, : size + 1 - both, : size + 1 - both]
    return tables


def _showing(face: int, sides: int, size: int) -> Chances:
    """The chance that, of some dice (the row) with none above `face`, so many (the column) show it."""
    each, table = 1 / face, np.zeros((size + 1, size + 1))
    if face > sides:
        table[:, 0] = 1
        return table
    table[0, 0] = 1
    for dice in range(1, size + 1):
        table[dice] = table[dice - 1] * (1 - each)
        table[dice, 1:] += table[dice - 1, :-1] * each
    return table


def _fewer_than(chances: Chances) -> Chances:
    """For each place along the last axis, the total of the places before it."""
    totals = np.zeros_like(chances)
    totals[..., 1:] = chances[..., :-1].cumsum(axis=-1)
    return totals


def _with_a_negative_pool(rules: LiteRules, mine: int, sides: int, theirs: int, vs_sides: int) -> Odds:
    """A negative pool keeps one die, so the best dice decide; if they match, a side with a second die wins."""
    faces = range(1, max(sides, vs_sides) + 1)
    my_best = np.array([_best_die_chance(rules, mine, sides, face) for face in faces])
    their_best = np.array([_best_die_chance(rules, theirs, vs_sides, face) for face in faces])
    win, level, lose = my_best @ _fewer_than(their_best), my_best @ their_best, _fewer_than(my_best) @ their_best
    return Odds(win + level * (mine > 1), level * (max(mine, theirs) <= 1), lose + level * (theirs > 1))
