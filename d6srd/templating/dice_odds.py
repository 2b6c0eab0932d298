"""The odds of dice codes, which any game's templates call as `dice.<name>`."""

from functools import lru_cache

from d6srd.dice import DiceCode
from d6srd.dice.distribution import Distribution

_total = lru_cache(maxsize=256)(Distribution.of)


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


def mean(code: str, explode: bool = False) -> float:
    return round(_total(code, explode=explode).mean, 10)  # so that 7 prints as 7.0


def lowest(code: str) -> int:
    return DiceCode.parse(code).lowest


def highest(code: str) -> int:
    return DiceCode.parse(code).highest


DICE = {function.__name__: function for function in (chance, at_most, exactly, beats, mean, lowest, highest)}
