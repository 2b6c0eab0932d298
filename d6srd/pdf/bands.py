"""Sets a designed sheet's panels side by side in bands, and fills pages with those. Lengths are in millimetres."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

GUTTER, LATER_HEAD = 6, 10
MOST_STRETCH = 16  # of a band other than a page's last
MOST_WIDENING = 1.45  # of a cell, in a band that has room to spare


class Room(NamedTuple):
    width: float
    height: float
    head: float  # of the first page
    between: float  # bands
    heading: float
    area: float  # the least height of one


@dataclass(frozen=True)
class Cell:
    look: str  # how print/designed.html draws it; "" is an empty place
    name: str = ""
    label: str = ""
    share: float = 1
    type: str = "text"  # or number, or flag
    derived: bool = False
    options: Sequence[str] = ()
    count: int = 0  # of ticks
    spare: int = 0


@dataclass(frozen=True)
class Row:
    cells: Sequence[Cell]
    height: float


@dataclass(frozen=True)
class Panel:
    title: str
    note: str
    width: float  # the least that it needs
    rows: Sequence[Row]
    tall: bool = False  # its last row can grow, or be repeated
    heading: float = 0  # its height

    @property
    def height(self) -> float:
        return self.heading + sum(row.height for row in self.rows)

    def grown_to(self, height: float) -> "Panel":
        """An area grows, and a table gains rows."""
        *others, last = self.rows
        if not self.tall or last.cells[0].look == "area":
            return replace(self, rows=[*others, replace(last, height=last.height + (height - self.height) * self.tall)])
        return replace(self, rows=[*self.rows, *[last] * int((height - self.height) // last.height)])


@dataclass
class Page:
    bands: list[list[Panel]] = field(default_factory=list)
    spare: float = 0


def fill_pages(panels: Sequence[Panel], room: Room, foot: float) -> list[Page]:
    """`foot` is the height to leave free on the last page."""
    pages, foot = [Page(spare=room.height - room.head)], foot and foot + room.between
    bands = _bands([replace(panel, heading=room.heading * bool(panel.title)) for panel in panels], room.width)
    while bands:
        page = pages[-1]
        spare = page.spare - room.between - (0 if bands[1:] else foot)
        # A later band may fill a gap, but the last stays last.
        if band := next((band for band in bands[:-1] or bands if max(each.height for each in band) <= spare), None):
            bands.remove(band)
        elif not page.bands:  # it is longer than a page
            first = bands[0][0]
            fitting = max(int((spare - first.heading) // max(row.height for row in first.rows)), 1)
            band, rest = [replace(first, rows=first.rows[:fitting])], first.rows[fitting:]
            bands[0] = [replace(first, rows=rest)] * bool(rest) + bands[0][1:]
            bands = list(filter(None, bands))
        else:
            pages.append(Page(spare=room.height - LATER_HEAD))
            continue
        page.bands.append(band)
        page.spare -= max(each.height for each in band) + room.between
    pages[-1].spare -= foot
    return [_filled(page, room) for page in pages]


def _bands(panels: Sequence[Panel], width: float) -> list[list[Panel]]:
    bands: list[list[Panel]] = []
    for panel in panels:
        last = bands[-1] if bands else []
        if last and last[0].tall == panel.tall and sum(each.width + GUTTER for each in last) + panel.width <= width:
            last.append(panel)
        else:
            bands.append([panel])
    return bands


def _filled(page: Page, room: Room) -> Page:
    """The tall bands share a page's spare height. The others leave their spare width empty, beyond a point."""
    for band in (band for band in page.bands if not band[0].tall):
        widening = room.width / sum(panel.width for panel in band) / MOST_WIDENING
        if widening > MOST_WIDENING:
            band[:] = (replace(it, rows=[_padded(row, it.width * widening) for row in it.rows]) for it in band)
    tall = [band for band in page.bands if band[0].tall]
    share = min(page.spare / max(len(tall), 1), MOST_STRETCH)
    for band in tall:
        extra = page.spare - share * (len(tall) - 1) if band is tall[-1] else share
        height = max(panel.height for panel in band) + extra
        band[:] = (panel.grown_to(height) for panel in band)
    return page


def _padded(row: Row, width: float) -> Row:
    spare = width - sum(cell.share for cell in row.cells)
    return replace(row, cells=[*row.cells, Cell("", share=spare)]) if spare > 0 and row.cells[0].look != "line" else row
