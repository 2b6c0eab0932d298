"""A duel, solved exactly: two fighters attack in turn until one is out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from d6srd.dice import possible
from d6srd.dice.distribution import Distribution, floored
from d6srd.errors import D6srdError
from d6srd.games.green import odds
from d6srd.games.green.fighters import Fighter
from d6srd.games.green.rules import GreenRules

RAREST_HIT = 1e-13  # below this, the tails that explosions leave out would show in the answer


@dataclass(frozen=True)
class Duel:
    first: float  # the chance that the first fighter wins
    second: float
    stalemate: float  # the chance of reaching a point where neither can hit
    rounds: float | None  # on average; None if the fight may never end
    damage_taken: float  # by the first fighter on average, counting no further than being out


def attack(rules: GreenRules, attacker: Fighter, defender: Fighter, edge: int = 0) -> odds.Attack:
    """One fighter's attack on another. `edge` is the attacker's wound penalty less the defender's."""
    return _attacks(rules, attacker, defender)(edge)


def _attacks(rules: GreenRules, attacker: Fighter, defender: Fighter) -> Callable[[int], odds.Attack]:
    defense = defender.defense_against(attacker)
    return odds.attacks(rules, attacker.attack, defense, attacker.weapon.damage, defender.armor)


def duel(rules: GreenRules, first: Fighter, second: Fighter) -> Duel:
    """Follow the chance of reaching each pair of damage totals. Damage only grows, so one pass is enough.

    >>> from dataclasses import replace
    >>> from d6srd.games.green.fighters import plain_fighter
    >>> frail = replace(plain_fighter(rules, "3d6"), penalties=(0,))  # the first hit wins, and 45.4% of attacks hit
    >>> round(duel(rules, frail, frail).first, 3)  # 1 / (2 − 0.454)
    0.647
    """
    edges = _edges(first.penalties, second.penalties)
    mine, theirs = _attacks(rules, first, second), _attacks(rules, second, first)
    damage = tuple(mine(edge).damage for edge in edges), tuple(theirs(-edge).damage for edge in edges)
    return _solved(first.penalties, second.penalties, *damage)


def _edges(mine: Sequence[int], theirs: Sequence[int]) -> list[int]:
    """Each difference that there may be between two fighters' wound penalties."""
    return sorted({one - other for one, other in product(set(mine), set(theirs))})


@lru_cache(maxsize=512)  # so that under `serve`, an edit solves only the fights that it changes
def _solved(
    mine: tuple[int, ...],
    theirs: tuple[int, ...],
    my_damage: Sequence[Distribution],
    their_damage: Sequence[Distribution],
) -> Duel:
    """From each fighter's penalties, and the damage of their attack at each of their `_edges`."""
    rows, columns = len(mine), len(theirs)  # the first's damage, and the second's
    my_blows, their_blows = _blows(my_damage, columns), _blows(their_damage, rows)
    my_hit, their_hit = my_blows.sum(1), their_blows.sum(1)
    either = my_hit + their_hit - my_hit * their_hit
    if ((either > 0) & (either < RAREST_HIT)).any():
        raise D6srdError(f"these two hit less than once in {1 / RAREST_HIT:,.0f} rounds, which is too rare to solve")

    # The chance of arriving at each pair with each fighter next to act. Past the last row or column, one is out.
    width = columns + my_blows.shape[1]
    first_next, second_next, my_turns = np.zeros((3, (rows + their_blows.shape[1]) * width))
    first_next[0] = 1
    across = sliding_window_view(second_next[1:], my_blows.shape[1], writeable=True)
    down = sliding_window_view(first_next, their_blows.shape[1] * width + 1, writeable=True)[:, width::width]
    edges = np.zeros((rows, width), int)
    edges[:, :columns] = np.searchsorted(_edges(mine, theirs), np.subtract.outer(mine, theirs))
    edge = edges.ravel()
    my_miss, their_miss = np.maximum(1 - my_hit, 0)[edge], np.maximum(1 - their_hit, 0)[edge]
    rounds_to_a_hit = (1 / np.where(either, either, np.inf))[edge]

    for dealt in range(rows + columns - 1):  # the pairs with one sum can't lead to each other, and are one slice
        step = width - 1
        at = slice(dealt + max(0, dealt - columns + 1) * step, dealt + min(rows - 1, dealt) * step + 1, step)
        waiting = second_next[at]
        my_turns[at] = turns = floored((first_next[at] + waiting * their_miss[at]) * rounds_to_a_hit[at])
        their_turns = floored(waiting + turns * my_miss[at])
        across[at] += turns[:, None] * my_blows.take(edge[at], 0)
        down[at] += their_turns[:, None] * their_blows.take(edge[at], 0)

    first_next, second_next = first_next.reshape(-1, width), second_next.reshape(-1, width)
    wins = second_next[:rows, columns:].sum(1)
    stuck = ((first_next + second_next)[:rows] * (either == 0)[edges])[:, :columns].sum(1)
    ends = [wins.sum(), first_next[rows:].sum(), stuck.sum()]
    won, lost, endless = (possible(end) if end and np.count_nonzero(ends) > 1 else float(end > 0) for end in ends)
    rounds = None if endless else float(my_turns.sum())
    return Duel(won, lost, endless, rounds, float((wins + stuck) @ np.arange(rows)) + lost * rows)


def _blows(damage: Sequence[Distribution], enough: int) -> NDArray[np.float64]:
    """For each attack, the chance of 1 damage, of 2, and so on. What is more than `enough` counts as that."""
    most = max(1, min(max(each.high for each in damage), enough))
    blows = np.zeros((len(damage), most + 1))
    for row, each in zip(blows, damage, strict=True):
        row[each.low : min(each.high + 1, most)] = each.weights[: max(most - each.low, 0)]
        row[most] = each.at_least(most)
    return blows[:, 1:].copy()
