"""Paper sizes, and the layouts that they share."""

from dataclasses import dataclass
from typing import Self

from d6srd.pdf.blanks import BLEED, Size
from d6srd.project.settings import Book

MM = 72 / 25.4  # points
SIZES: dict[str, Size] = {
    "a4": (595.28, 841.89),
    "letter": (612, 792),
    "a5": (419.53, 595.28),
    "half-letter": (396, 612),
    "6x9": (432, 648),
}
_LARGE = ("a4", "letter")
_ALIKE = (_LARGE, ("a5", "half-letter"), ("6x9",))  # near enough in size to have the same pages
_LETTER_IN_A_TABLE = 4.25  # points, on average


@dataclass(frozen=True)
class Layout:
    """A page that fits on each of some papers, and is centred on them. Lengths are in points."""

    papers: tuple[str, ...]
    columns: int
    large: bool
    width: float
    height: float
    spill_x: float  # how far colour must run past the page to reach the bleed of the largest paper
    spill_y: float
    inner: float
    outer: float
    gap: float = 7 * MM

    @classmethod
    def of(cls, book: Book, paper: str) -> Self:
        papers = tuple(each for alike in _ALIKE if paper in alike for each in alike if each in book.papers)
        widths, heights = zip(*(SIZES[each] for each in papers), strict=True)
        spill = ((max(sides) - min(sides)) / 2 + BLEED for sides in (widths, heights))
        columns = book.columns or (2 if paper in _LARGE else 1)
        margins = (17, 13) if paper not in _LARGE else (19, 15) if columns == 2 else (30, 38)
        inner, outer = (each * MM for each in margins)
        return cls(papers, columns, paper in _LARGE, min(widths), min(heights), next(spill), next(spill), inner, outer)

    def letters(self, columns: int) -> int:
        """How many of a table's letters fit across one of so many columns."""
        return int((self.width - self.inner - self.outer - self.gap * (columns - 1)) / columns / _LETTER_IN_A_TABLE)
