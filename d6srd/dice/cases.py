"""The throws of some dice, grouped so that those in a group look alike to whoever asks about their faces.

Twenty d10 can land in ten million ways, but a game that asks only for the highest die and the number of tens can tell
just thirty of them apart. So each group is kept as one real throw, with the chance of the whole group.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import reduce
from operator import add
from typing import NamedTuple

from d6srd.dice.distribution import SLIGHTEST
from d6srd.dice.expression import OPERATORS, Pool, Term, pools, written
from d6srd.dice.totals import Faces, added_dice, one_die, totals
from d6srd.errors import D6srdError

MOST_PAIRS = 1_000_000  # of groups, in all the joining that one throw needs: a second or two
RAREST = 1e-16  # groups that only a long run of explosions gives are dropped below this
FAR = 1_000_000  # a total that stands for all that lie past the end of an endless tail


class View(NamedTuple):
    """All that is asked of a throw. `tally` gives what one kept die adds to each of some counts or sums."""

    total: bool = True
    highest: float = 0  # how many of the kept dice, from the top; infinite for all
    lowest: int = 0
    tally: Callable[[int], tuple[float, ...]] | None = None


class Case(NamedTuple):
    """Only what the view asks of `total` and `faces` is true of the whole group."""

    chance: float
    total: int
    faces: Sequence[int]


Looks = tuple[int, tuple[int, ...], tuple[int, ...], tuple[float, ...]]  # the total, highest, lowest and tallies
Groups = dict[Looks, tuple[float, tuple[int, ...]]]


def cases(term: Term, view: View) -> list[Case]:
    """
    >>> from d6srd.dice import Dice
    >>> sorted((case.faces[0], round(case.chance * 9)) for case in cases(Dice.parse("2d3").term, View(False, 1)))
    [(1, 1), (2, 3), (3, 5)]
    """
    if view.highest or view.lowest or view.tally:
        groups = _Grouper(term, view).of_term(term).items()
        return [Case(chance, looks[0], sorted(faces, reverse=True)) for looks, (chance, faces) in groups]
    if not view.total:
        return [Case(1.0, 0, [])]
    odds = totals(term)
    rarest = RAREST if odds.endless_below or odds.endless_above else 0
    tails = [odds.low - FAR] * odds.endless_below + [odds.high + FAR] * odds.endless_above
    found = [Case(chance, total, []) for total, chance in odds.items() if chance > rarest]
    return found + [Case(SLIGHTEST, total, []) for total in tails]


class _Grouper:
    def __init__(self, term: Term, view: View) -> None:
        self._term, self._view, self._pairs = term, view, 0
        self._highest = None if math.isinf(view.highest) else int(view.highest)
        self._rarest = RAREST if any(pool.explodes_on for pool in pools(term)) else 0
        self._nothing = self._alike(0, 0, 0)

    def of_term(self, term: Term) -> Groups:
        if isinstance(term, int):
            return self._alike(0, 0, term)
        if isinstance(term, Pool):
            return self._of_pool(term)
        return self._joined(self.of_term(term.left), self.of_term(term.right), term.sign)

    def _of_pool(self, pool: Pool) -> Groups:
        if not (pool.dice and pool.explode == "!" and (top := pool.explodes_on)):
            return self._kept(pool, one_die(pool), pool.kept_places(pool.dice))
        last_faces, kept = added_dice(pool)
        found: Groups = {}
        for places, tops in kept.items():
            added: Groups = {}
            for number, chance in tops.items():
                self._join(added, self._alike(top, number, number * pool.score(top), chance), self._nothing)
            self._join(found, added, self._kept(pool, last_faces, places))
        return found

    def _kept(self, pool: Pool, faces: Faces, places: range) -> Groups:
        """The highest or the lowest of a pool's dice, or all."""
        values = list(zip(faces.values.tolist(), faces.chances.tolist(), strict=True))
        if len(places) in (0, pool.dice):
            die: Groups = {}
            for value, chance in values:
                self._join(die, self._alike(value, 1, pool.score(value), chance), self._nothing)
            return reduce(self._joined, [die] * len(places), self._nothing)
        return self._first(pool, values if places.start else values[::-1], len(places))

    def _first(self, pool: Pool, values: list[tuple[int, float]], kept: int) -> Groups:
        """Take the values in order of preference, and ask how many of the other dice show each, until enough do."""
        by_number: dict[int, Groups] = {0: self._nothing}
        done: Groups = {}
        for index, (value, chance) in enumerate(values):
            rest = sum(each for _, each in values[index + 1 :])
            shows, misses = chance / (chance + rest), rest / (chance + rest)
            following = defaultdict[int, Groups](dict, {kept: done})
            for placed, groups in by_number.items():
                left, wanted = pool.dice - placed, kept - placed
                chances = [_binomial(left, number, shows, misses) for number in range(left + 1)]
                for number, each in enumerate([*chances[:wanted], sum(chances[wanted:])]):
                    if each:
                        alike = self._alike(value, number, number * pool.score(value), each)
                        self._join(following[placed + number], groups, alike)
            by_number = {placed: groups for placed, groups in following.items() if placed < kept and groups}
        return done

    def _alike(self, value: int, dice: int, total: int, chance: float = 1.0) -> Groups:
        """The one group in which so many dice show a value."""
        view, faces = self._view, (value,) * dice
        tallies = tuple(each * dice for each in view.tally(value)) if view.tally and dice else ()
        return {(total * view.total, faces[: self._highest], faces[: view.lowest], tallies): (chance, faces)}

    def _joined(self, one: Groups, other: Groups, sign: str = "+") -> Groups:
        self._join(found := {}, one, other, sign)  # type: ignore[var-annotated]
        return found

    def _join(self, found: Groups, one: Groups, other: Groups, sign: str = "+") -> None:
        """Add to `found` each pairing of two separate throws."""
        self._pairs += len(one) * len(other)
        if self._pairs > MOST_PAIRS:
            raise D6srdError(
                f"'{written(self._term)}' can land in too many ways that matter here, past the limit of "
                f"{MOST_PAIRS:,}; ask only for `total`, a few places such as `faces[0]`, or counts such as "
                "`faces.count(6)`"
            )
        operate, highest, lowest = OPERATORS[sign], self._highest, self._view.lowest
        for (total, top, bottom, tallies), (chance, faces) in one.items():
            for (more, next_top, next_bottom, next_tallies), (next_chance, next_faces) in other.items():
                if (both := max(chance * next_chance, SLIGHTEST)) > self._rarest:
                    looks = (
                        operate(total, more),
                        tuple(sorted(top + next_top, reverse=True)[:highest]),
                        tuple(sorted(bottom + next_bottom)[:lowest]) if lowest else (),
                        tuple(map(add, tallies, next_tallies)) if tallies and next_tallies else tallies or next_tallies,
                    )
                    before, sample = found.get(looks) or (0, faces + next_faces)
                    found[looks] = before + both, sample


def _binomial(dice: int, number: int, shows: float, misses: float) -> float:
    if not misses:
        return float(number == dice)
    ways = math.lgamma(dice + 1) - math.lgamma(number + 1) - math.lgamma(dice - number + 1)
    return max(math.exp(ways + number * math.log(shows) + (dice - number) * math.log(misses)), SLIGHTEST)
