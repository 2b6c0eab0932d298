"""Tells whose titles a page shows, so that a new title sets only those pages in the theme again."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from d6srd.cache import key_for
from d6srd.pages.page import Page
from d6srd.site.theme.values import MOST_UNFOLDED


class MenuTitles:
    """`nav` is as MkDocs gets it. This errs towards more than menu.html, chapters.html and colophon.html show."""

    def __init__(self, nav: Any, pages: Mapping[str, Page]) -> None:
        self._titles = {path: page.title for path, page in pages.items()}
        self._shown: dict[str, list[str]] = defaultdict(list)  # by path; `nav` may list a page twice
        self._all = key_for(*self._titles.values())
        listed = list(self._walk(_items(nav), ""))
        titles = ["", *(self._titles[path] for path, _ in listed), ""]
        for (path, in_menu), previous, following in zip(listed, titles, titles[2:], strict=False):
            self._shown[path] += [in_menu, previous, following]

    def shown_on(self, page: Page) -> list[str]:
        """Fingerprints, and the titles of the pages before and after."""
        lists_chapters = page.url == f"{page.game}/" or "template" in page.meta
        return [self._all] if lists_chapters else self._shown.get(page.path, [self._all])

    def _walk(self, items: list[Any], above: str) -> Iterator[tuple[str, str]]:
        """Each page in order, with a fingerprint of the titles in its list and in those that hold it."""
        shown = key_for(above, json.dumps(self._unfolded(items)))
        for item in items:
            if isinstance(item, list):
                yield from self._walk(item, shown)
            elif item in self._titles:
                yield item, shown

    def _unfolded(self, items: list[Any]) -> list[Any]:
        """The titles in a list and in its short sections. A long section shows none, and gives False."""
        return [
            len(item) <= MOST_UNFOLDED and self._unfolded(item) if isinstance(item, list) else self._titles.get(item)
            for item in items
        ]


def _items(nav: Any) -> list[Any]:
    """Paths and lists, without the titles that `nav` itself gives.

    >>> _items(["a.md", {"Bats": ["b.md", {"Cats": "c.md"}]}])
    ['a.md', ['b.md', 'c.md']]
    """
    found = nav.values() if isinstance(nav, dict) else nav
    bare = (next(iter(each.values())) if isinstance(each, dict) and len(each) == 1 else each for each in found)
    return [_items(each) if isinstance(each, list | dict) else each for each in bare]
