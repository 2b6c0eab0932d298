"""The one exception that d6srd raises for unusable input, and the problems that it carries."""

import re
from bisect import bisect
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

LISTED_CHOICES = 14
COMPARED_CHOICES = 300  # in a longer list, only the names nearest in the alphabet are compared

_CONTROL_CODE = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """A user's text with a space for each code that a terminal would obey."""
    return _CONTROL_CODE.sub(" ", text)


class Place(NamedTuple):
    """A spot in a file. Lines and columns count from 1."""

    file: Path
    line: int = 1
    column: int = 1
    cell: str = ""  # in a spreadsheet's own terms: row 4, column C
    heading: "Place | None" = None  # that of a cell's column, which is where its key is written

    def __str__(self) -> str:
        here = Path.cwd()
        file = self.file.relative_to(here) if self.file.is_relative_to(here) else self.file
        name = str(file).encode(errors="surrogateescape").decode(errors="replace")  # an ASCII locale escapes accents
        return f"{name}:{self.line}:{self.column}"


@dataclass(frozen=True)
class Problem:
    """What is wrong and what would be right."""

    message: str
    place: Place | None = None

    def __str__(self) -> str:
        where = (str(self.place), self.place.cell) if self.place else ()
        return printable(": ".join([*filter(None, where), self.message]))


def as_warning(problem: Problem) -> Problem:
    return Problem(f"warning: {problem.message}", problem.place)


class D6srdError(Exception):
    """Input that can't be used, with every problem found in it."""

    def __init__(self, *problems: Problem | str) -> None:
        super().__init__(*problems)
        self.problems = list(dict.fromkeys(Problem(each) if isinstance(each, str) else each for each in problems))

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class Problems(list[Problem]):
    """Gathers the problems of several steps, so that the user sees them all at once."""

    @cached_property
    def warnings(self) -> list[Problem]:
        """What need not stop a build."""
        return []

    @contextmanager
    def gather(self) -> Iterator[None]:
        try:
            yield
        except D6srdError as error:
            self.extend(error.problems)

    def raise_any(self) -> None:
        if self:
            raise D6srdError(*self)


def hint(typed: str, choices: Iterable[str]) -> str:
    """The end of a message about an unknown name: the nearest right one, or a short list.

    >>> hint("shotgnu", ["Staff", "Shotgun"])
    "; did you mean 'Shotgun'?"
    >>> hint("laser", ["Staff", "Shotgun"])
    '; choose from Staff, Shotgun'
    """
    names = list({choice.casefold(): choice for choice in choices}.values())
    if found := nearest(typed, names):
        return f"; did you mean '{found}'?"
    return f"; choose from {', '.join(names)}" if 0 < len(names) <= LISTED_CHOICES else ""


def nearest(typed: str, choices: Iterable[str]) -> str | None:
    names = {choice.casefold(): choice for choice in choices}
    wanted, in_order = typed.casefold()[:100], sorted(names)
    start = max(bisect(in_order, wanted) - COMPARED_CHOICES // 2, 0) if len(names) > COMPARED_CHOICES else 0
    compared = in_order[start : start + COMPARED_CHOICES]
    containing = [name for name in compared if wanted in re.split(r"[\W_]+", name)]
    found = get_close_matches(wanted, compared, n=1) or containing
    return names[found[0]] if found else None
