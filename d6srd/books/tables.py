"""Paper does not scroll, so a table is fitted to it. Widths are in letters."""

from copy import deepcopy
from itertools import zip_longest

from lxml.html import HtmlElement

from d6srd.pages.page import words_of

SHORT = 12  # rows that are kept together
LONG = 20  # rows, from which a narrow table is set in columns

_PADDING = 2
_LONGEST_WORD = 24  # one that is longer may be broken
_WIDEST_PROSE = 14  # times its ease: what a cell of long text asks for


def _rows(table: HtmlElement) -> list[HtmlElement]:
    return list(table.xpath("tr | thead/tr | tbody/tr | tfoot/tr"))


def _columns(table: HtmlElement) -> list[tuple[str, ...]]:
    cells = (map(words_of, row) for row in _rows(table))
    return list(zip_longest(*cells, fillvalue=""))


def _longest_word(column: tuple[str, ...]) -> int:
    return max(map(len, " ".join(column).split()), default=0)


def _width(column: tuple[str, ...], ease: float = 1.8) -> float:
    """No word is cut, and the longer its text, the longer its lines."""
    prose = min((longest := max(map(len, column[1:]), default=0)), ease * longest**0.5, ease * _WIDEST_PROSE)
    return float(max(min(_longest_word(column), _LONGEST_WORD), prose) + _PADDING)


def easy_width(table: HtmlElement) -> float:
    """At which it reads well. It can be fitted into less."""
    return sum(_width(column, ease=2.6) for column in _columns(table))


def unwrapped_width(table: HtmlElement) -> int | None:
    """Of a long table, with each row on one line."""
    if len(_rows(table)) <= LONG:
        return None
    return sum(max(_longest_word(column), *map(len, column[1:])) + _PADDING for column in _columns(table))


def fit(table: HtmlElement, room: float) -> None:
    """One that is too wide becomes several, each with the first column and some of the others."""
    columns = _columns(table)
    widths = list(map(_width, columns))
    if len(_rows(table)) <= SHORT and len(table.text_content()) < 1500:
        table.classes.add("short")
    if max(map(_longest_word, columns), default=0) > _LONGEST_WORD:
        table.classes.add("long-words")
    if sum(widths) <= room:
        return
    if len(columns) < 3 or table.xpath(".//*[@colspan > 1 or @rowspan > 1]"):
        table.classes.add("crowded")
        return
    for group in reversed(_groups(widths, room)):
        part = deepcopy(table)
        for row in _rows(part):
            row[:] = [cell for at, cell in enumerate(row) if at == 0 or at in group]
        for again in part.xpath("descendant-or-self::*[@id][not(ancestor::*/preceding-sibling::td)]") * (group[0] > 1):
            del again.attrib["id"]
        part.tail = None
        table.addnext(part)
    table.drop_tree()


def _groups(widths: list[float], room: float) -> list[list[int]]:
    """As few as will fit beside the first column, and as even as they can be."""

    def filled(most: float) -> list[list[int]]:
        groups: list[list[int]] = []
        for at in range(1, len(widths)):
            if not groups or widths[0] + sum(widths[groups[-1][0] : at + 1]) > most:
                groups.append([])
            groups[-1].append(at)
        return groups

    fewest = len(filled(room))
    return next(groups for most in (*range(int(room)), room) if len(groups := filled(most)) == fewest)
