"""Chooses where pages and columns end, so that none is nearly empty. internals.py lays them out and measures them."""

from collections.abc import Iterable, Sequence
from itertools import chain, pairwise, repeat
from typing import Protocol

_LEAST_BALANCED = 10  # ems; less than this stays in one column
_LEAST_FILLED, _TO_SPARE = 0.26, 0.02  # of a chapter's last page
_MOST_EMPTY, _HOLE_GIVES = 0.25, 0.09  # of any other page; and how much more one that is emptier may take
_MOST_TIGHTENED = 3  # pages, to save a chapter's last
_SURELY_SPARE = 0.92  # of what a page can give, since it will hold other things when it has been laid out again


class Pages(Protocol):
    """Those of a book that have been laid out so far, by their place in it."""

    def __len__(self) -> int: ...

    def add(self, extra: float) -> None:
        """Add a page, laid out as if it were longer by `extra`."""

    def drop_from(self, page: int) -> None: ...

    def has_ended(self) -> bool:
        """Whether the latest page ends the book, or a chapter, as any forced break does."""

    def height(self, page: int) -> float: ...

    def empty(self, page: int) -> float:
        """The height that is left at its foot."""

    def spare(self, page: int) -> float:
        """The most that `close_up` could take from it."""

    def close_up(self, page: int) -> bool:
        """Make what runs over its foot fit, if that can be done."""


def add_chapter(pages: Pages) -> None:
    """To set a page tighter, it is laid out as if it were longer, and then closed up."""
    extras: list[float] = []
    while not extras or not pages.has_ended():
        pages.add(0)
        extras.append(0 if pages.has_ended() else _fill_hole(pages))
    if len(extras) > 1:
        _mend_last_page(pages, extras[-_MOST_TIGHTENED - 1 : -1])


def _fill_hole(pages: Pages) -> float:
    """If a table or a picture has left much of the latest page empty, it may fit a tighter one. Gives the extra."""
    page = len(pages) - 1
    if pages.empty(page) > _MOST_EMPTY * (height := pages.height(page)):
        if _again(pages, page, [extra := _HOLE_GIVES * height], to_end=False):
            return extra
        _again(pages, page, [0], to_end=False)
    return 0


def _mend_last_page(pages: Pages, extras: list[float]) -> None:
    """If it holds little, tighter pages save it. Failing that, the page before leaves it more.

    `extras` are those of the pages before it that may be made again.
    """
    count, height = len(pages), pages.height(-1)
    if (lacking := pages.empty(-1) - (1 - _LEAST_FILLED) * height) <= 0:
        return
    first, shorter = count - 1 - len(extras), pages.empty(-2) + lacking + _TO_SPARE * height
    tight = [extra or _SURELY_SPARE * pages.spare(page) for page, extra in enumerate(extras, first)]
    if _again(pages, first, tight) and len(pages) < count:
        return
    _again(pages, first, [*extras[:-1], -shorter])
    if len(pages) != count or pages.empty(-2) > height / 2:  # a large block has moved
        _again(pages, first, extras)


def _again(pages: Pages, first: int, extras: Sequence[float], *, to_end: bool = True) -> bool:
    """Make the pages anew from `first` on. Gives whether those that were longer could be closed up."""
    pages.drop_from(first)
    for extra in chain(extras, repeat(0) if to_end else ()):
        pages.add(extra)
        if pages.has_ended():
            break
    return all(pages.close_up(page) for page, extra in enumerate(extras, first) if extra > 0 and page < len(pages))


def even_foot(extents: Sequence[tuple[float, float]], breaks: Iterable[float], count: int, em: float) -> float | None:
    """Where the first of `count` columns should end for all to come out most nearly level, unless they are so already.

    `extents` are the top and the bottom of each that holds anything, and `breaks` are where the first may end.

    >>> even_foot([(0, 400)], [100, 200, 300], 2, 10)  # after 200, with room for the last box's margin
    250.0
    """
    (top, end), total = extents[0], sum(bottom - top for top, bottom in extents)

    def tallest(bottom: float) -> float:
        return max(height := bottom - top, total - (count - 1) * height + em)  # rather the first than the last

    best, after = min(pairwise([*sorted(set(breaks)), end, end]), key=lambda pair: tallest(pair[0]))
    is_level = best > end - 1 - 3 * em * (len(extents) > 1) or total < _LEAST_BALANCED * em
    return None if is_level else (best + after) / 2
