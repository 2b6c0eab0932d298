"""The odds of dice, which any game's templates call as `dice.<name>`."""

import math
from typing import TYPE_CHECKING

from d6srd.dice import Dice
from d6srd.errors import D6srdError

if TYPE_CHECKING:
    from d6srd.dice.distribution import Distribution

MOST_STEPS = 40  # across a chart


def _total(code: str, explode: bool = False) -> "Distribution":
    from d6srd.dice.distribution import Distribution  # NumPy is slow to import, and most builds need no odds

    return Distribution.of(code, explode=explode)


def chance(code: str, target: int, explode: bool = False) -> float:
    """The chance to roll `target` or more.

    >>> round(chance("2d6", 11) * 36)
    3
    """
    return _total(code, explode=explode).at_least(target)


def at_most(code: str, target: int, explode: bool = False) -> float:
    """The chance to roll `target` or less."""
    return _total(code, explode=explode).at_most(target)


def exactly(code: str, total: int, explode: bool = False) -> float:
    return _total(code, explode=explode).exactly(total)


def beats(code: str, other: str, by: int = 1, explode: bool = False) -> float:
    """The chance that one code rolls higher than another, by at least `by`.

    >>> round(beats("d6", "d6") * 36)
    15
    """
    return (_total(code, explode=explode) - _total(other, explode=explode)).at_least(by)


def between(code: str, least: int, most: int, explode: bool = False) -> float:
    """The chance of a total from `least` to `most`."""
    return _total(code, explode=explode).between(least, most)


def chances(code: str, rows: int = MOST_STEPS, explode: bool = False) -> dict[str, float]:
    """The chance of each total, by its label. If there are more than `rows`, neighbours share one.

    >>> chances("d2-2")
    {'−1': 0.5, '0': 0.5}
    """
    odds = _total(code, explode=explode)
    return {band.label: odds.between(*band) for band in odds.bands(max(rows, 3))}


def mean(code: str, explode: bool = False) -> float:
    return round(_total(code, explode=explode).mean, 10)


def lowest(code: str) -> int:
    return _finite(Dice.parse(code).lowest, f"'{code}' has no lowest total, since it takes away dice that explode")


def highest(code: str) -> int:
    return _finite(Dice.parse(code).highest, f"'{code}' has no highest total, since it explodes")


def _finite(bound: float, refusal: str) -> int:
    if math.isinf(bound):
        raise D6srdError(refusal)
    return int(bound)


def usual_totals(*codes: str) -> list[int]:
    """Evenly spaced totals that span what these dice usually roll, for the foot of a chart.

    >>> usual_totals("d4", "d2+3")
    [1, 2, 3, 4, 5]
    """
    ends = [end for code in codes for band in _total(code).bands(MOST_STEPS) for end in band if math.isfinite(end)]
    least, most = int(min(ends)), int(max(ends))
    return list(range(least, most + 1, math.ceil((most - least + 1) / MOST_STEPS)))


_FUNCTIONS = (chance, at_most, exactly, between, beats, chances, mean, lowest, highest, usual_totals)
DICE = {function.__name__: function for function in _FUNCTIONS}
