"""The exact chance of every total that some dice notation can give."""

import math
from collections import defaultdict
from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from d6srd.dice.distribution import NEGLIGIBLE, SLIGHTEST, Distribution, convolution_steps, floored
from d6srd.dice.expression import OPERATORS, Pool, Term, written
from d6srd.errors import D6srdError

MOST_STEPS = 5_000_000_000  # multiplications, or their like: a second or two
MOST_SPAN = 2_000_000  # from the lowest total to the highest
CALL_STEPS = 10_000  # what a call to NumPy costs, however small
ELEMENT_STEPS = 100  # what an element costs outside a convolution

Chances = NDArray[np.float64]
Numbers = NDArray[np.int64]


class Faces(NamedTuple):
    """What one die can come to, from the lowest up."""

    values: Numbers
    chances: Chances


class Budget:
    """Refuses a calculation before it starts on a step that would take it past a limit."""

    def __init__(self, term: Term) -> None:
        self._term, self._steps = term, 0.0

    def spend(self, steps: float, span: float = 0) -> None:
        self._steps += steps
        if span > MOST_SPAN:
            raise D6srdError(f"the totals of '{written(self._term)}' span more than the limit of {MOST_SPAN:,}")
        if self._steps > MOST_STEPS:
            over = f"would take more than the limit of {MOST_STEPS:,} steps"
            raise D6srdError(f"the odds of '{written(self._term)}' {over}; use fewer or smaller dice")


@lru_cache(maxsize=256)
def totals(term: Term) -> Distribution:
    return _totals(term, Budget(term))


def _totals(term: Term, budget: Budget) -> Distribution:
    if isinstance(term, int):
        return Distribution.constant(term)
    if isinstance(term, Pool):
        return _pool(term, budget)
    left, right = _totals(term.left, budget), _totals(term.right, budget)
    if term.sign == "*":
        corners = [one * other for one in (left.low, left.high) for other in (right.low, right.high)]
        pairs, span = np.count_nonzero(left.weights) * np.count_nonzero(right.weights), max(corners) - min(corners)
        budget.spend(10 * ELEMENT_STEPS * int(pairs) + ELEMENT_STEPS * span, span)
    else:
        span = len(left.weights) + len(right.weights)
        budget.spend(convolution_steps(left.weights, right.weights) + ELEMENT_STEPS * span, span)
    result: Distribution = OPERATORS[term.sign](left, right)
    return result


def _pool(pool: Pool, budget: Budget) -> Distribution:
    if not pool.dice:
        return Distribution.constant(0)
    if pool.explode == "!" and pool.explodes_on is not None and (pool.keep or pool.count):
        return _with_added_dice(pool, budget)
    places = pool.kept_places(pool.dice)
    endless, faces = pool.explodes_on is not None and not pool.count, one_die(pool)
    budget.spend(_steps(pool, faces, places, endless))
    return _kept(pool, faces, places, endless)


def landing(pool: Pool) -> Faces:
    """The faces on which a die can stand once its rerolls are over."""
    values = np.array(pool.faces)
    stays = np.array([face not in pool.rerolled for face in pool.faces], dtype=float)
    weights = stays + len(pool.rerolled) / len(values) if pool.reroll_once else stays
    return Faces(values[weights > 0], weights[weights > 0] / weights.sum())


def one_die(pool: Pool) -> Faces:
    """What a die comes to, with its explosions added to it."""
    values, chances = landing(pool)
    if (top := pool.explodes_on) is None:
        return Faces(values, chances)
    chains = np.arange(math.ceil(math.log(NEGLIGIBLE, chances[-1])))
    if pool.count:  # however far off the number is, it can be reached
        chains = np.union1d(chains, np.maximum(pool.count.number // top + np.arange(-1, 3), 0))
    sums, which = np.unique(np.add.outer(chains * top, values[:-1]).ravel(), return_inverse=True)
    weights = np.outer(np.maximum(chances[-1] ** chains, SLIGHTEST), chances[:-1]).ravel()
    return Faces(sums, np.bincount(which, weights).astype(float))


def added_dice(pool: Pool) -> tuple[Faces, dict[range, dict[int, float]]]:
    """Under `!`, each die ends in one face that doesn't explode, and the top faces on the way outrank all of those.

    Gives the last faces, and the chance of keeping these places among them along with so many top faces.
    """
    values, chances = landing(pool)
    again, cases = float(chances[-1]), defaultdict[range, dict[int, float]](lambda: defaultdict(float))
    enough = max(pool.dice * again / (1 - again), pool.keep.number + 1 if pool.keep else 0)
    log_chance, tops = pool.dice * math.log1p(-again), 0
    while tops <= enough or log_chance > math.log(NEGLIGIBLE):
        kept = pool.kept_places(pool.dice + tops)
        places = range(max(kept.start - tops, 0), max(kept.stop - tops, 0))
        cases[places][len(kept) - len(places)] += max(math.exp(log_chance), SLIGHTEST)
        log_chance += math.log(again * (pool.dice + tops) / (tops + 1))
        tops += 1
    return Faces(values[:-1], chances[:-1] / (1 - again)), cases


def _with_added_dice(pool: Pool, budget: Budget) -> Distribution:
    last_faces, cases = added_dice(pool)
    worth, parts = pool.score(pool.explodes_on), []
    budget.spend(sum(_steps(pool, last_faces, places) for places in cases))
    for places, tops in cases.items():
        chance = sum(tops.values())
        extra = Distribution.weighted(np.array(list(tops)) * worth, np.array(list(tops.values())) / chance)
        rest = _kept(pool, last_faces, places)
        budget.spend(convolution_steps(extra.weights, rest.weights))
        parts.append((chance, extra + rest))
    return replace(Distribution.mix(parts), endless_above=bool(worth) and not (pool.keep and pool.keep.how[0] == "k"))


def _steps(pool: Pool, faces: Faces, places: range, endless: bool = False) -> float:
    """About what `_kept` will cost. An endless tail is cut short at each step, which saves a factor of `kept`."""
    kept, span = len(places), float(np.ptp(pool.score(faces.values)) + 1)
    convolving = (kept - 1) * (1 if endless else kept) * span**2
    if kept in (0, pool.dice):
        return convolving / 2 if kept else 0
    scores = min(len(faces.values), 3) if pool.count else len(faces.values)
    return scores * (convolving / 6 + kept * (CALL_STEPS + ELEMENT_STEPS * (pool.dice - kept + 1)))


def _kept(pool: Pool, faces: Faces, places: range, endless: bool = False) -> Distribution:
    """The total of the highest or the lowest of a pool's dice, or of all."""
    if not places:
        return Distribution.constant(0)
    scores, chances = pool.score(faces.values), faces.chances
    if len(places) == pool.dice:
        return Distribution.weighted(scores, chances, endless_above=endless).times(pool.dice)
    if not places.start:
        scores, chances = scores[::-1], chances[::-1]
    if pool.count:
        starts = np.flatnonzero(np.diff(scores, prepend=-1))
        scores, chances = scores[starts], np.add.reduceat(chances, starts)
    return _first(scores, chances, pool.dice, len(places), endless)


def _first(scores: Numbers, chances: Chances, dice: int, kept: int, endless: bool) -> Distribution:
    """The total of the `kept` dice that come first, when a die's scores are listed in order of preference.

    Suppose that the last die kept shows a certain score. Then fewer than `kept` dice beat it, each at random among the
    better scores, and the others that are kept match it. Horner's rule sums over how many beat it.
    """
    listed: list[int] = scores.tolist()
    least, cases = min(listed), _last_kept(chances, dice, kept)
    likeliest = listed[cases.sum(axis=1).argmax()]
    sums = np.zeros(kept * (max(listed) - least) + 1)
    low = high = listed[0]
    for index, (score, beaten_by) in enumerate(zip(listed, cases.tolist(), strict=True)):
        low, high = min(low, score), max(high, score)
        if endless and score > likeliest and sum(beaten_by) < NEGLIGIBLE:
            continue
        part = np.zeros(high - low + 1)
        part[score - low] = beaten_by[-1]
        if kept > 1:
            better = np.bincount(scores[:index] - low, chances[:index], len(part)) / (chances[:index].sum() or 1)
            for matching in range(2, kept + 1):
                part = floored(np.convolve(part, better))
                part[matching * (score - low)] += beaten_by[-matching]
        sums[kept * (low - least) :][: len(part)] += part
    return Distribution.weighted(np.arange(len(sums)) + kept * least, sums, endless_above=endless)


def _last_kept(chances: Chances, dice: int, kept: int) -> Chances:
    """The chance that the last die kept shows each score (the row), with so many better dice (the column)."""
    never = -1e12  # the logarithm of no chance; unlike infinity, it can be multiplied by no dice
    logs = np.full((3, len(chances), 1, 1), never)
    logs[0, 1:, 0, 0], logs[1, :, 0, 0] = np.log(chances.cumsum()[:-1]), np.log(chances)
    logs[2, :-1, 0, 0] = np.log(chances[::-1].cumsum()[-2::-1])
    better, worse = np.arange(kept)[:, None], np.arange(dice - kept + 1)
    level, factorials = dice - better - worse, _log_factorials(dice)
    ways = factorials[dice] - factorials[better] - factorials[level] - factorials[worse]
    each = ways + better * logs[0] + level * logs[1] + worse * logs[2]
    weights: Chances = (np.exp(np.maximum(each, math.log(SLIGHTEST))) * (each > never / 2)).sum(axis=2)
    return weights


@cache
def _log_factorials(most: int) -> Chances:
    return np.array([math.lgamma(number + 1) for number in range(most + 1)])
