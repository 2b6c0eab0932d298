"""The chance of every total that some dice can give."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from d6srd.dice.chance import possible
from d6srd.dice.codes import DiceCode, typeset
from d6srd.dice.notation import Dice
from d6srd.errors import D6srdError

NEGLIGIBLE = 1e-24  # how much of an endless tail may be cut off
RARE = 0.0005  # a tail that would print as <0.1%
ROUNDING = 2e-14  # how far, in proportion, floating point may have moved a mean
SPARSE = 10  # adding in one total at a time costs about this many times as much as a convolution does
SLIGHTEST = 1e-150  # the product of two is still above zero, so no possible total is lost to underflow


class Band(NamedTuple):
    """Some neighbouring totals. An end is infinite if the band holds a whole tail."""

    least: float
    most: float

    @property
    def label(self) -> str:
        if math.isinf(self.least) or math.isinf(self.most):
            return typeset(f"{self.least}+" if math.isinf(self.most) else f"≤{self.most}")
        return (" to " if self.least < 0 else "–").join(map(typeset, dict.fromkeys(self)))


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

    def __post_init__(self) -> None:
        self.weights.setflags(write=False)  # distributions share their weights, and caches hand one to many callers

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
    def of(code: Dice | DiceCode | str, *, explode: bool = False) -> "Distribution":
        """The total of any dice notation. With `explode`, each die's top face rolls again and adds."""
        dice = Dice.parse(code)
        return (dice.exploding() if explode else dice).odds()

    @staticmethod
    def weighted(
        totals: NDArray[np.int64], chances: NDArray[np.float64], *, endless_above: bool = False
    ) -> "Distribution":
        """These totals, which may repeat, with their chances."""
        totals, chances = totals[chances > 0], chances[chances > 0]
        low = int(totals.min())
        return _tidy(low, np.bincount(totals - low, chances).astype(float), above=endless_above)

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

    @property
    def bounds(self) -> tuple[float, float]:
        """The lowest and highest totals that are possible. Each is a whole number, or infinite."""
        return -math.inf if self.endless_below else self.low, math.inf if self.endless_above else self.high

    @cached_property
    def mean(self) -> float:
        """One that is whole or short, such as 42 or 4.2, comes out as just that."""
        totals, weights = np.arange(self.low, self.high + 1, dtype=float), self.weights / self.weights.sum()
        mean, noise = float((totals * weights).sum()), ROUNDING * float(abs(totals) @ weights)
        return round(mean, 4) + 0.0 if abs(mean - round(mean, 4)) <= noise else mean  # adding 0.0 clears a minus zero

    def __add__(self, other: "Distribution | int") -> "Distribution":
        if isinstance(other, int):
            return Distribution(self.low + other, self.weights, self.endless_below, self.endless_above)
        return _tidy(self.low + other.low, _convolve(self.weights, other.weights), (self, other))

    def __neg__(self) -> "Distribution":
        return Distribution(-self.high, self.weights[::-1], self.endless_above, self.endless_below)

    def __sub__(self, other: "Distribution | int") -> "Distribution":
        return self + -other

    def __mul__(self, other: "Distribution | int") -> "Distribution":
        """The product of two separate rolls."""
        other = Distribution.constant(other) if isinstance(other, int) else other
        mine, theirs = np.flatnonzero(self.weights), np.flatnonzero(other.weights)
        products = np.outer(mine + self.low, theirs + other.low).ravel()
        result = Distribution.weighted(products, np.outer(self.weights[mine], other.weights[theirs]).ravel())
        ends = {one * another for one in self.bounds for another in other.bounds}
        return replace(result, endless_below=-math.inf in ends, endless_above=math.inf in ends)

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
        lowest, highest = self.bounds
        return 1.0 if least <= lowest and most >= highest else possible(chance)

    def at_least(self, total: int) -> float:
        return self.between(total, math.inf)

    def at_most(self, total: int) -> float:
        return self.between(-math.inf, total)

    def exactly(self, total: int) -> float:
        return self.between(total, total)

    def items(self) -> Iterator[tuple[int, float]]:
        """Each possible total with its chance, as far as an endless tail is kept."""
        return ((total, self.exactly(total)) for total in (np.flatnonzero(self.weights) + self.low).tolist())

    def bands(self, most: int) -> list[Band]:
        """Every total in at most so many rows of a table. If they are too many, rare tails and then neighbours share.

        >>> [band.label for band in Distribution.of("d4!").bands(6)]
        ['1–5', '6–10', '11–15', '17–21', '22', '23+']
        """
        totals = (np.flatnonzero(self.weights) + self.low).tolist()
        if len(totals) <= most and not (self.endless_below or self.endless_above):
            return [Band(total, total) for total in totals]
        first = self.low + int(self.weights.cumsum().searchsorted(RARE))
        last = self.high - int(self.weights[::-1].cumsum().searchsorted(RARE))
        below = [Band(-math.inf, first - 1)] if first > self.bounds[0] else []
        above = [Band(last + 1, math.inf)] if last < self.bounds[1] else []
        totals = [total for total in totals if first <= total <= last]
        size = math.ceil(len(totals) / (most - len(below + above)))
        shares = (totals[start : start + size] for start in range(0, len(totals), size))
        return [*below, *(Band(share[0], share[-1]) for share in shares), *above]


def floored(weights: NDArray[np.float64]) -> NDArray[np.float64]:
    """The same weights, with none that is possible so small that a later product could lose it."""
    return np.maximum(weights, SLIGHTEST, out=weights, where=weights > 0)


def convolution_steps(one: NDArray[np.float64], other: NDArray[np.float64]) -> int:
    """About how many multiplications it takes to add two distributions with these weights."""
    by_total = min(np.count_nonzero(one) * len(other), np.count_nonzero(other) * len(one))
    return min(len(one) * len(other), SPARSE * int(by_total))


def _convolve(one: NDArray[np.float64], other: NDArray[np.float64]) -> NDArray[np.float64]:
    """Multiplied dice, such as 3d6*1000, leave most totals empty, so those are skipped."""
    if min(len(one), len(other)) < SPARSE**2 or convolution_steps(one, other) == len(one) * len(other):
        return np.convolve(one, other)
    if np.count_nonzero(one) * len(other) > np.count_nonzero(other) * len(one):
        one, other = other, one
    sums = np.zeros(len(one) + len(other) - 1)
    for index in np.flatnonzero(one):
        sums[index : index + len(other)] += one[index] * other
    return sums


def _tidy(
    low: int, weights: NDArray[np.float64], parts: Sequence[Distribution] = (), *, above: bool = False
) -> Distribution:
    """What `parts` made, with its endless tails cut short so that many dice stay quick."""
    below, above = any(part.endless_below for part in parts), above or any(part.endless_above for part in parts)
    start = int(weights.cumsum().searchsorted(NEGLIGIBLE)) if below else 0
    spare = int(weights[::-1].cumsum().searchsorted(NEGLIGIBLE)) if above else 0
    return Distribution(low + start, floored(weights[start : len(weights) - spare]), below, above)
