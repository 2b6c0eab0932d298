"""Another generator's menu, as nav.yaml files."""

import posixpath
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import quote

from d6srd.pages.navigation import THE_REST
from d6srd.pages.page import relative_path
from d6srd.pages.titles import name_as_title, natural_order
from d6srd.project.published import NAV_FILE
from d6srd.scaffold.importing.page import Page, as_yaml

_OURS = ("downloads.md", "license.md")  # which every project inherits


@dataclass
class Group:
    title: str
    items: list["Page | Group"] = field(default_factory=list)


Menu = list[Page | Group]


def pages_in(items: Iterable[Page | Group]) -> Iterator[Page]:
    for item in items:
        yield from pages_in(item.items) if isinstance(item, Group) else [item]


def is_index(path: str) -> bool:
    return posixpath.basename(path).lower() in ("index.md", "readme.md")


def index_of(folder: str, pages: Iterable[Page]) -> Page | None:
    return next((page for page in pages if is_index(page.path) and posixpath.dirname(page.path) == folder), None)


def by_folder(
    pages: Iterable[Page], place: Callable[[Page | Group, str], Any], folder: str = "", of: str = "path"
) -> Menu:
    """The folders as a menu, sorted by `place`, which is given each item with its path, and may rename a group."""
    held: dict[str, list[Page]] = defaultdict(list)
    for page in pages:
        if getattr(page, of).startswith(folder):
            held["".join(getattr(page, of)[len(folder) :].partition("/")[:2])].append(page)
    items: list[tuple[Any, Page | Group]] = []
    for name, inner in held.items():
        item: Page | Group = inner[0]
        if name.endswith("/"):
            item = Group(name_as_title(name[:-1]), by_folder(inner, place, folder + name, of))
            if isinstance(first := item.items[0], Page) and is_index(first.path):
                item.title = first.title
        is_first = isinstance(item, Page) and is_index(item.path)
        items.append(((not is_first, place(item, folder + name), natural_order(name.rstrip("/"))), item))
    return [item for _, item in sorted(items, key=lambda pair: pair[0])]


class NavFiles:
    """A group that is just a folder is left to that folder, so that pages which are added there join it."""

    def __init__(self, menu: Menu, pages: list[Page]) -> None:
        self.texts: dict[str, str] = {}
        self._placed: set[Page] = set()
        self._held: dict[str, set[Page]] = defaultdict(set)
        for page in (page for page in pages if not page.is_draft):
            for depth in range(page.path.count("/") + 1):
                self._held["/".join(page.path.split("/")[:depth])].add(page)
        taken = {page.path.lower().replace("/index.md", ".md") for page in pages}
        self._write(menu, "", [THE_REST, *(name for name in _OURS if name not in taken)])

    def _write(self, items: Menu, folder: str, last: list[str]) -> None:
        names = list(self._names(items, folder))
        is_plain = all(isinstance(each, str) and "/" not in each for each in names)
        is_all = len(self._held[folder] - self._placed) == bool(index_of(folder, self._held[folder]))
        if names and not (is_plain and is_all and names == sorted(names, key=natural_order)):
            self.texts[posixpath.join(folder, NAV_FILE)] = as_yaml(names + last)

    def _names(self, items: Menu, folder: str) -> Iterator[Any]:
        for item in items:
            if isinstance(item, Page):
                if item not in self._placed and not item.is_draft and not index_of(folder, [item]):
                    self._placed.add(item)
                    yield posixpath.relpath(item.path, folder or ".")
            elif (own := self._folder_of(item)) and own != folder:
                self._write(item.items, own, [])
                self._placed.update(pages_in(item.items))
                yield posixpath.relpath(own, folder or ".")
            elif inner := list(self._names(item.items, folder)):
                yield {item.title: inner}

    def _folder_of(self, group: Group) -> str:
        inner = {page for page in pages_in(group.items) if not page.is_draft}
        folder = posixpath.commonpath([posixpath.dirname(page.path) for page in inner] or [""])
        title = index.title if (index := index_of(folder, inner)) else name_as_title(folder)
        is_whole = inner == self._held[folder] and not inner & self._placed
        return folder if is_whole and title == group.title else ""


def fill_empty_pages(menu: Menu) -> None:
    """A theme lists what is in a section on its first page, so authors often leave that page empty."""
    for group in (item for item in menu if isinstance(item, Group)):
        fill_empty_pages(group.items)
        page = next(iter(group.items), None)
        if isinstance(page, Page) and page.title == group.title and page.is_empty:
            lines = []
            for item in group.items[1:]:
                if first := next((each for each in pages_in([item]) if not each.is_draft), None):
                    address = quote(relative_path(first.path, page.path))
                    lines.append(f"- [{item.title}]({address})\n")
            page.text = f"{page.text.rstrip()}\n\n{''.join(lines)}"
            page.report.changes["empty pages, which now list their section"] += bool(lines)
