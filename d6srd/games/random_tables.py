"""Gives each row of a random table its totals, and finds the gaps and overlaps among those that an author numbered."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from d6srd.dice import Dice
from d6srd.errors import D6srdError
from d6srd.loading import Fault

if TYPE_CHECKING:
    from d6srd.dice.distribution import Band

USUAL_DICE = ("d4", "d6", "d8", "d10", "d12", "d20", "d66", "d100")

_N = r"(-?\d{1,9})"
_RANGE = re.compile(rf"{_N}(?: ?(?:-|to|\.\.) ?{_N})?")
_AND_UP = re.compile(rf"{_N} ?(?:\+|or (?:more|higher))|(?:>=|≥) ?{_N}")
_AND_DOWN = re.compile(rf"{_N} ?(?:-|or (?:less|lower))|(?:<=|≤) ?{_N}")
_DATE = re.compile(r"\d+[-. /]+[^\W\d]{3,}\.?|[^\W\d]{3,}[-. ]+\d+|\d+[-./]\d+[-./]\d+")


def read_range(typed: object) -> "Band | None":
    """The totals that a row takes. On percentile dice, 00 is 100.

    >>> [read_range(typed).label for typed in (7, "2 – 4", "96-00", "10+", "<=3", "−2 to 0")]
    ['7', '2–4', '96–100', '10+', '≤3', '−2 to 0']
    """
    from d6srd.dice.distribution import Band

    def total(digits: str) -> int:
        return 100 if digits == "00" else int(digits)

    text = re.sub("[−–—]", "-", " ".join(str(typed).lower().split()))
    if found := _RANGE.fullmatch(text):
        return Band(total(found[1]), total(found[2] or found[1]))
    if found := _AND_UP.fullmatch(text):
        return Band(total(found[1] or found[2]), math.inf)
    return (found := _AND_DOWN.fullmatch(text)) and Band(-math.inf, total(found[1] or found[2]))


def next_tables(row: Mapping[str, object]) -> list[str]:
    """The names under a row's `then`."""
    names = typed if isinstance(typed := row.get("then"), list) else str(typed or "").split(",")
    return [name for each in names if (name := str(each).strip())]


def _totals(dice: str) -> list[int]:
    return [total for total, _ in Dice.parse(dice).odds().items()]


def dice_for(rows: int, choices: Sequence[str]) -> str:
    """The dice that give each row an equal share, with one total a row if any do.

    >>> [dice_for(rows, USUAL_DICE) for rows in (12, 3, 18, 7)]
    ['d12', 'd6', 'd66', 'd7']
    """
    sizes = {dice: len(_totals(dice)) for dice in choices}
    fitting = (dice for dice, size in sizes.items() if size % rows == 0)
    return min(fitting, key=lambda dice: sizes[dice] != rows, default=f"d{rows}" if rows != 66 else "d100rr>=67")


def shared_out(dice: str, rows: int) -> "list[Band]":
    """Each row's totals, where the author gave none.

    >>> [band.label for band in shared_out("d66", 4)]
    ['11–23', '24–36', '41–53', '54–66']
    """
    from d6srd.dice.distribution import Band

    totals = _totals(dice)
    if math.isinf(Dice.parse(dice).highest - Dice.parse(dice).lowest):
        raise D6srdError(f"{dice} has no end of totals; give each row its own, with an open one such as 12+")
    if isinstance(Dice.parse(dice).term, int):
        raise D6srdError(f"'{dice}' is a number, and no dice; write d{dice}")
    if len(totals) % rows:
        advice = "add or remove rows, or give each row its own totals"
        raise D6srdError(f"{dice} has {len(totals)} totals, which {rows} rows can't share equally; {advice}")
    size = len(totals) // rows
    return [Band(totals[start], totals[start + size - 1]) for start in range(0, len(totals), size)]


def numbering_faults(dice: str, typed: Sequence[object]) -> Iterator[Fault]:
    """What is wrong with the totals that were typed for each row. A fault's path is the row's position."""
    from d6srd.dice.distribution import Band

    odds, bands = Dice.parse(dice).odds(), {at: band for at, each in enumerate(typed) if (band := read_range(each))}
    unusable = [Fault((at,), _why_unread(each)) for at, each in enumerate(typed) if at not in bands]
    unusable += [Fault((at,), f"'{typed[at]}' runs backwards") for at, band in bands.items() if band.least > band.most]
    if unusable:
        yield from unusable
        return
    for at, band in bands.items():
        if not odds.between(*band) and math.isfinite(band.most - band.least):  # a modifier may reach an open end
            yield Fault((at,), f"{dice} never rolls {band.label}")
    in_order, reached = sorted(bands, key=bands.__getitem__), -math.inf
    for at, band in [*((at, bands[at]) for at in in_order), (in_order[-1], Band(math.inf, math.inf))]:
        if -math.inf < reached >= band.least < math.inf:
            shared = Band(band.least, min(reached, band.most))
            yield Fault((at,), f"another row has {shared.label} too; give each total to one row")
        elif reached < band.least and odds.between(reached + 1, band.least - 1):
            missed = [total for total in _totals(dice) if reached < total < band.least] or [int(reached) + 1]
            gap = Band(missed[0], math.inf if math.isinf(band.least) and odds.endless_above else missed[-1])
            yield Fault((at,), f"no row has {gap.label}, which {dice} can roll; give each total a row")
        reached = max(reached, band.most)


def _why_unread(typed: object) -> str:
    if typed is None:
        return "this row has no `roll`, though others have; give one to all of them or to none"
    if _DATE.fullmatch(str(typed)):
        return f"'{typed}' is a date that a spreadsheet made of a range; format the column as text, and type it again"
    return f"'{typed!s:.40}' is no total or range; write one like 7, 2-4 or 10+"
