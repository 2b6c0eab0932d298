"""Chances are plain floats with one promise: 0.0 means impossible and 1.0 means certain, whatever the rounding."""

import math
import sys
from collections.abc import Iterable

from d6srd.languages import current_language


def possible(chance: float) -> float:
    """The chance of something known to be possible but not certain, kept off 0 and 1.

    >>> 0 < possible(0.5**2000) and possible(1 - 1e-30) < 1
    True
    """
    return min(max(float(chance), sys.float_info.min), math.nextafter(1, 0))


def overall(cases: Iterable[tuple[float, float]]) -> float:
    """The chance of something, from pairs of how likely a case is and its chance in that case.

    >>> overall([(0.25, 1.0), (0.75, 0.5)]), overall([(0.1, 1.0)] * 10), overall([(1.0, 0.0), (0.0, 0.5)])
    (0.625, 1.0, 0.0)
    """
    real = [(weight, chance) for weight, chance in cases if weight]
    if (chances := {chance for _, chance in real}) in ({0}, {1}):
        return float(chances.pop())
    return possible(sum(weight * chance for weight, chance in real))


def percent(chance: float, digits: int = 1) -> str:
    """A chance as a percentage that reads 0% only if impossible and 100% only if certain.

    >>> [percent(chance) for chance in (0, 1e-9, 35 / 216, 0.3125, 0.99999, 1)]
    ['0%', '<0.1%', '16.2%', '31.3%', '>99.9%', '100%']
    """
    if chance in (0, 1):
        return current_language().percent(f"{100 * chance:.0f}")
    whole = 100 * 10**digits
    steps = math.floor(chance * whole + 0.5 + 1e-9)  # halves go up, as on paper, though rounding left them short
    shown = min(max(steps, 1), whole - 1)
    mark = "<" if steps < shown else ">" if steps > shown else ""
    return mark + current_language().percent(f"{shown / 10**digits:.{digits}f}")
