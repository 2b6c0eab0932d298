"""The reports of `d6srd odds DICE` and `d6srd roll DICE`."""

import math
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from d6srd.dice import Dice, percent, typeset
from d6srd.dice.expression import Pool
from d6srd.dice.rolling import Die, Throw
from d6srd.games.reports import Bars, Report

if TYPE_CHECKING:
    from d6srd.dice.distribution import Distribution

MOST_BARS = 100


def odds_report(dice: Dice, at_least: int | None) -> Report:
    odds = dice.odds()
    lowest, highest = (None if math.isinf(bound) else bound for bound in odds.bounds)
    data: dict[str, Any] = {"dice": str(dice), "mean": odds.mean, "lowest": lowest, "highest": highest}
    parts: list[str | Bars] = [*total_parts(odds)]
    if at_least is not None:
        data["success"] = odds.at_least(at_least)
        parts.append(f"The chance of {typeset(at_least)} or more is {percent(data['success'])}.")
    counts = isinstance(dice.term, Pool) and dice.term.count
    notes = (
        ["The total is the number of dice that match. To test the sum of the dice, use --at-least."] if counts else []
    )
    return Report(typeset(dice), data | {"chances": dict(odds.items())}, parts, notes)


def total_parts(odds: "Distribution") -> tuple[Bars, str]:
    """A chart of the totals, and their mean."""
    bands = {band.label: band for band in odds.bands(MOST_BARS)}
    chances = {label: odds.between(*band) for label, band in bands.items()}
    or_more = {label: odds.between(band.least, math.inf) for label, band in bands.items()}
    bars = Bars(chances, header=("Total", "Chance", "Or more"), beside=or_more, full=max(chances.values()))
    return bars, f"The mean is {typeset(round(odds.mean, 2)).removesuffix('.0')}."


def roll_report(dice: Dice, die: Die) -> Report:
    thrown = dice.roll(die)
    return Report(typeset(dice), {"dice": str(dice), **asdict(thrown)}, [breakdown(thrown)])


def breakdown(thrown: Throw) -> str:
    return typeset(f"{thrown.breakdown} = {thrown.total}")
