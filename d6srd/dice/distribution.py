"""The chance of every total that some dice can give."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from d6srd.dice.chance import possible
from d6srd.dice.codes import DiceCode
from d6srd.errors import D6srdError

NEGLIGIBLE = 1e-24  # how much of an endless tail may be cut off
SLIGHTEST = 1e-150  # the product of two is still above zero, so no possible total is lost to underflow


@dataclass(frozen=True, eq=False)
class Distribution:
    """Whole totals and their chances. Its answers are 0.0 only if impossible and 1.0 only if certain.

    >>> roll = Distribution.of("2d6") + 1
    >>> round(roll.at_least(12) * 36), roll.at_least(3), roll.at_least(14)
    (3, 1.0, 0.0)
    """

    low: int  # the total that the first weight belongs to
    weights: NDArray[np.float64]
    endless_below: bool = False  # whether totals go on, past the weights that are kept
    endless_above: bool = False

    @staticmethod
    def constant(total: int) -> "Distribution":
        return Distribution(total, np.ones(1))

    @staticmethod
    def die(faces: Sequence[int], *, explodes_on: int | None = None) -> "Distribution":
        """One die with these faces. Leave a face out to reroll it. An exploding face rolls again and adds, without end.

        >>> round(Distribution.die(range(2, 7), explodes_on=6).mean, 9)
        5.0
        """
        stops = [face for face in faces if face != explodes_on]
        if not stops:
            raise D6srdError("every face of this die is rolled again, so it would never stop; leave it one to land on")
        if explodes_on is None or explodes_on not in faces:
            return Distribution(min(faces), np.bincount(np.subtract(faces, min(faces))) / len(faces))
        again = 1 - len(stops) / len(faces)
        last = Distribution.die(stops)
        chains = range(math.ceil(math.log(NEGLIGIBLE, again)))
        die = Distribution.mix((again**sixes * (1 - again), last + sixes * explodes_on) for sixes in chains)
        return replace(die, endless_above=True)

    @staticmethod
    def of(code: DiceCode | str, *, explode: bool = False) -> "Distribution":
        """The total of a dice code. With `explode`, each die's top face rolls again and adds."""
        code = DiceCode.parse(code)
        die = Distribution.die(range(1, code.sides + 1), explodes_on=code.sides if explode else None)
        return die.times(code.dice) + code.pips

    @staticmethod
    def mix(cases: Iterable[tuple[float, "Distribution"]]) -> "Distribution":
        """One of several distributions, each with the chance that it applies."""
        chances, parts = zip(*(case for case in cases if case[0]), strict=True)
        low = min(part.low for part in parts)
        weights = np.zeros(max(part.high for part in parts) - low + 1)
        for chance, part in zip(chances, parts, strict=True):
            weights[part.low - low : part.high - low + 1] += max(chance, SLIGHTEST) * part.weights
        return _tidy(low, weights, parts)

    @property
    def high(self) -> int:
        """The total that the last weight belongs to."""
        return self.low + len(self.weights) - 1

    @cached_property
    def mean(self) -> float:
        return self.low + float(np.arange(len(self.weights)) @ self.weights)

    def __add__(self, other: "Distribution | int") -> "Distribution":
        if isinstance(other, int):
            return Distribution(self.low + other, self.weights, self.endless_below, self.endless_above)
        return _tidy(self.low + other.low, np.convolve(self.weights, other.weights), (self, other))

    def __neg__(self) -> "Distribution":
        return Distribution(-self.high, self.weights[::-1], self.endless_above, self.endless_below)

    def __sub__(self, other: "Distribution | int") -> "Distribution":
        return self + -other

    def times(self, count: int) -> "Distribution":
        """The sum of `count` separate rolls."""
        if count < 2:
            return self if count == 1 else Distribution.constant(0)
        half = self.times(count // 2)
        return half + half + self if count % 2 else half + half

    def raised_to(self, least: int) -> "Distribution":
        """The same, with every lower total counted as `least`."""
        cut = max(least - self.low, 0)
        weights = np.append(self.weights[: cut + 1].sum(), self.weights[cut + 1 :])
        return Distribution(self.low + cut, weights, endless_above=self.endless_above)

    def reroll(self, total: int) -> "Distribution":
        """The same, with one total rolled again until it is another.

        >>> Distribution.of("d4").reroll(1).at_least(2)
        1.0
        """
        weights = np.where(np.arange(self.low, self.high + 1) == total, 0, self.weights)
        start, end = map(int, np.flatnonzero(weights)[[0, -1]])
        return _tidy(self.low + start, weights[start : end + 1] / weights.sum(), (self,))

    def between(self, least: float, most: float) -> float:
        """The chance of a total from `least` to `most`. Each is a whole number, or infinite."""
        if least > most:
            return 0.0
        size = len(self.weights)
        start, stop = int(min(max(least - self.low, 0), size)), int(min(max(most - self.low + 1, 0), size))
        chance = float(self.weights[start:stop].sum())
        if not (chance or (self.endless_below and least < self.low) or (self.endless_above and most > self.high)):
            return 0.0
        lowest = -math.inf if self.endless_below else self.low
        highest = math.inf if self.endless_above else self.high
        return 1.0 if least <= lowest and most >= highest else possible(chance)

    def at_least(self, total: int) -> float:
        return self.between(total, math.inf)

    def at_most(self, total: int) -> float:
        return self.between(-math.inf, total)

    def exactly(self, total: int) -> float:
        return self.between(total, total)

    def items(self) -> Iterator[tuple[int, float]]:
        """Each possible total with its chance, as far as an endless tail is kept."""
        return ((total, self.exactly(total)) for total, weight in enumerate(self.weights, self.low) if weight)


def _tidy(low: int, weights: NDArray[np.float64], parts: Sequence[Distribution]) -> Distribution:
    """What `parts` made, with its endless tails cut short so that many dice stay quick."""
    below, above = any(part.endless_below for part in parts), any(part.endless_above for part in parts)
    start = int(weights.cumsum().searchsorted(NEGLIGIBLE)) if below else 0
    spare = int(weights[::-1].cumsum().searchsorted(NEGLIGIBLE)) if above else 0
    kept = weights[start : len(weights) - spare]
    return Distribution(low + start, np.maximum(kept, SLIGHTEST * (kept > 0)), below, above)
