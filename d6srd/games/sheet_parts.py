"""What the games' sheets share: rows of fields, and lookups by name for their scripts."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from d6srd.games.characters import SheetValues
from d6srd.games.entries import E, spellings


@dataclass(frozen=True)
class Rows:
    """A table on a form. Its fields are numbered from 1: `skill_1`, `rank_1`, `skill_2`."""

    columns: tuple[str, ...]
    room: int
    label: str  # on the added page, for a row that the form has no room for
    wording: str  # and its text there, with {0} for the first column

    def fields(self, rows: Sequence[Sequence[Any]]) -> dict[str, Any]:
        return {
            f"{column}_{number}": value
            for number, row in enumerate(rows[: self.room], 1)
            for column, value in zip(self.columns, row, strict=True)
        }

    def overflow(self, rows: Sequence[Sequence[Any]]) -> list[tuple[str, str]]:
        return [
            (f"{self.label} {number}", self.wording.format(*row))
            for number, row in enumerate(rows[self.room :], self.room + 1)
        ]


def filled(form: str, fields: Mapping[str, Any], *tables: tuple[Rows, Sequence[Sequence[Any]]]) -> SheetValues:
    """A form's values as text and ticks, less the empty ones.

    >>> pets = Rows(("pet", "age"), 1, "Pet", "{0}, aged {1}")
    >>> filled("sheet", {"name": "Bo", "player": ""}, (pets, [("Rex", 0), ("Tib", 9)]))
    SheetValues(form='sheet', fields={'name': 'Bo', 'pet_1': 'Rex', 'age_1': '0'}, overflow=(('Pet 2', 'Tib, aged 9'),))
    """
    values, overflow = dict(fields), []
    for table, rows in tables:
        values |= table.fields(rows)
        overflow += table.overflow(rows)
    given = {name: value for name, value in values.items() if value is not False and value not in (None, "")}
    return SheetValues(form, {name: value is True or str(value) for name, value in given.items()}, tuple(overflow))


def by_spelling(collection: Mapping[str, E], figure: Callable[[E], Any]) -> dict[str, Any]:
    """A figure for each name that a player might type, keyed as `spelling` in figures.js keys it."""
    found: dict[str, E] = {}
    for name, entry in spellings(collection):
        found.setdefault(_spelling(name), entry)
    return {name: figure(entry) for name, entry in found.items()}


def _spelling(name: str) -> str:
    return re.sub(r"[\s_/().'’-]", "", name.lower()).replace("armour", "armor")
