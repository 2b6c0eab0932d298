"""The answer of `odds`, `roll` or `fight`, apart from how a terminal draws it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Bars:
    """Chances to draw as a bar chart, by label."""

    chances: dict[str, float]
    title: str = ""
    header: Sequence[str] = ()
    beside: dict[str, float] | None = None  # a second column of chances
    full: float = 1  # the chance that fills a bar


@dataclass(frozen=True)
class Table:
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    title: str = ""


@dataclass(frozen=True)
class Report:
    title: str
    data: dict[str, Any]  # what --json prints
    parts: Sequence[str | Bars | Table] = ()
    notes: Sequence[str] = ()  # the rulings and simplifications behind the figures
