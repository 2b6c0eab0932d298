"""A duel, solved exactly: two fighters attack in turn until one is out."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from d6srd.dice import possible
from d6srd.dice.distribution import SLIGHTEST
from d6srd.errors import D6srdError
from d6srd.games.green import odds
from d6srd.games.green.fighters import Fighter
from d6srd.games.green.rules import GreenRules

RAREST_HIT = 1e-13  # below this, the tails that explosions leave out would show in the answer

Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Duel:
    first: float  # the chance that the first fighter wins
    second: float
    stalemate: float  # the chance of reaching a point where neither can hit
    rounds: float | None  # on average; None if the fight may never end
    damage_taken: float  # by the first fighter on average, counting no further than being out


def attack(rules: GreenRules, attacker: Fighter, defender: Fighter, edge: int = 0) -> odds.Attack:
    """One fighter's attack on another. `edge` is the attacker's wound penalty less the defender's."""
    roll = replace(attacker.attack, modifier=attacker.attack.modifier + edge)
    return odds.attack(rules, roll, defender.defense_against(attacker), attacker.weapon.damage, defender.armor)


class _Blows:
    """What one fighter's attack does, for each amount of damage that each of the two has taken."""

    def __init__(self, rules: GreenRules, attacker: Fighter, defender: Fighter) -> None:
        mine, self._my_level = np.unique(attacker.penalties, return_inverse=True)
        theirs, self._their_level = np.unique(defender.penalties, return_inverse=True)
        edges = np.subtract.outer(mine, theirs)
        damage = {edge: attack(rules, attacker, defender, edge).damage for edge in set(edges.ravel().tolist())}
        most = max(1, min(max(each.high for each in damage.values()), len(defender.penalties)))
        self.amounts = np.arange(1, most + 1)
        rows = {edge: [*map(each.exactly, range(1, most)), each.at_least(most)] for edge, each in damage.items()}
        self._chances = np.array([[rows[edge] for edge in row] for row in edges.tolist()])

    def chances(self, my_damage: NDArray[np.int_], their_damage: NDArray[np.int_]) -> Floats:
        """For each pair, the chance of each of the `amounts`."""
        return self._chances[self._my_level[my_damage], self._their_level[their_damage]]


def duel(rules: GreenRules, first: Fighter, second: Fighter) -> Duel:
    """Follow the chance of reaching each pair of damage totals. Damage only grows, so one pass is enough.

    >>> from d6srd.games.green.fighters import plain_fighter
    >>> frail = replace(plain_fighter(rules, "3d6"), penalties=(0,))  # the first hit wins, and 45.4% of attacks hit
    >>> round(duel(rules, frail, frail).first, 3)  # 1 / (2 − 0.454)
    0.647
    """
    mine, theirs = _Blows(rules, first, second), _Blows(rules, second, first)
    rows, columns = len(first.penalties), len(second.penalties)
    # By the first's damage and the second's: the chance of arriving there with each fighter next to act.
    first_next = np.zeros((rows + len(theirs.amounts), columns))
    second_next = np.zeros((rows, columns + len(mine.amounts)))
    stuck = np.zeros(rows)
    first_next[0, 0], rounds = 1, 0.0

    for dealt in range(rows + columns - 1):  # the pairs with one sum can't lead to each other
        row = np.arange(max(0, dealt - columns + 1), min(rows, dealt + 1))
        column = dealt - row
        my_blows, their_blows = mine.chances(row, column), theirs.chances(column, row)
        my_turns, their_turns, hitless = _turns(
            first_next[row, column], second_next[row, column], my_blows.sum(1), their_blows.sum(1)
        )
        second_next[row[:, None], column[:, None] + mine.amounts] += my_turns[:, None] * my_blows
        first_next[row[:, None] + theirs.amounts, column[:, None]] += their_turns[:, None] * their_blows
        stuck[row] += hitless
        rounds += float(my_turns.sum())

    wins = second_next[:, columns:].sum(1)
    ends = [wins.sum(), first_next[rows:].sum(), stuck.sum()]
    won, lost, endless = (possible(end) if end and np.count_nonzero(ends) > 1 else float(end > 0) for end in ends)
    return Duel(won, lost, endless, None if endless else rounds, float((wins + stuck) @ np.arange(rows)) + lost * rows)


def _turns(first_next: Floats, second_next: Floats, my_hit: Floats, their_hit: Floats) -> tuple[Floats, Floats, Floats]:
    """The turns that each fighter can expect before the next hit lands, and the chance that none ever does."""
    either = my_hit + their_hit - my_hit * their_hit
    if ((either > 0) & (either < RAREST_HIT)).any():
        raise D6srdError(f"these two hit less than once in {1 / RAREST_HIT:,.0f} rounds, which is too rare to solve")
    stuck = either == 0
    my_turns = (first_next + second_next * np.maximum(1 - their_hit, 0)) / np.where(stuck, np.inf, either)
    their_turns = second_next + my_turns * np.maximum(1 - my_hit, 0)
    my_turns, their_turns = (np.maximum(turns, SLIGHTEST * (turns > 0)) for turns in (my_turns, their_turns))
    return my_turns, their_turns, (first_next + second_next) * stuck
