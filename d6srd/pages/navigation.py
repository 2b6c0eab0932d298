"""The order of the pages. A folder's nav.yaml lists them; what it leaves out follows by name, or stands at `...`."""

import posixpath
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from d6srd.errors import Problem, Problems, hint
from d6srd.loading import KeyPath, read
from d6srd.loading.document import first_problems
from d6srd.pages.page import Page
from d6srd.pages.titles import named, natural_order
from d6srd.project import Project
from d6srd.project.page_sources import INDEX_PAGES, page_path
from d6srd.project.published import GAME_PAGES

THE_REST = "..."


@dataclass(frozen=True)
class Section:
    title: str
    items: list["Page | Section"]

    def pages(self) -> Iterator[Page]:
        for item in self.items:
            yield from item.pages() if isinstance(item, Section) else [item]


def navigation(project: Project, pages: list[Page], problems: Problems) -> Section:
    by_path = {page.path: page for page in pages}
    held: dict[str, set[str]] = defaultdict(set)
    for path in by_path:
        while path:
            path, name = posixpath.split(path)
            held[path].add(name)

    placed: dict[str, Page | Section] = {}  # by path, for a nav.yaml further up to take

    ours = {file for name, file in project.templates.items() if name.startswith(GAME_PAGES)}

    def rank(item: Page | Section) -> tuple[bool, bool]:
        """The pages that any game gets follow its rules. Their sections come last, so as to head no other page."""
        is_ours = all(page.source in ours for page in Section("", [item]).pages())
        return is_ours, is_ours and isinstance(item, Section)

    def section(folder: str) -> Section:
        paths = {name: posixpath.join(folder, name) for name in sorted(held[folder], key=natural_order)}
        items = {name: by_path.get(path) or section(path) for name, path in paths.items()}
        items = dict(sorted(items.items(), key=lambda pair: rank(pair[1])))
        placed.update({paths[name]: item for name, item in items.items()})
        index = next(filter(None, (by_path.get(posixpath.join(folder, name)) for name in INDEX_PAGES)), None)
        title = project.games[folder].rules.name if folder in project.games else index and index.title
        ordered = list(items.values())
        with problems.gather():
            ordered = _in_order(project, folder, items, placed, problems)
        return Section(title or named(project, folder), ordered)

    return section("")


def _in_order(
    project: Project,
    folder: str,
    items: dict[str, Page | Section],
    placed: dict[str, Page | Section],
    problems: Problems,
) -> list[Any]:
    if not (file := project.published.nav_file(folder)):
        return list(items.values())
    document, rest = read(file), dict(items)
    first = [rest.pop(name) for name in INDEX_PAGES if name in rest]
    words = project.language.layer.text
    gap: list[Any] = []
    taken: list[Page | Section] = []  # from folders below, by their paths
    unknown: list[tuple[str, KeyPath]] = []

    def arrange(listed: Any, path: KeyPath) -> list[Any]:
        arranged: list[Any] = []
        for index, name in enumerate(listed if isinstance(listed, list) else [listed]):
            if isinstance(name, dict):
                groups = (
                    Section(words(title, document.place((*path, index))), arrange(inner, (*path, index, title)))
                    for title, inner in name.items()
                )
                arranged += [group for group in groups if group.items]
            elif name == THE_REST and not path:
                arranged.append(gap)
            elif (name := page_path(str(name).rstrip("/"))) in rest:
                arranged.append(rest.pop(name))
            elif "/" in name and (item := placed.pop(posixpath.join(folder, name), None)):
                _take_out(item, [*items.values(), *taken])
                taken.append(item)
                arranged.append(item)
            elif name not in items and project.owns(file):
                unknown.append((name, (*path, index)))
        return arranged

    arranged = arrange(document.data, ())
    problems += first_problems(
        Problem(f"this folder has no page or folder '{name}'{hint(name, items) or '; take it out'}", document.place(at))
        for name, at in unknown
        if not _exists(project, posixpath.join(folder, name))
    )
    at = arranged.index(gap) if gap in arranged else len(arranged)
    return _not_empty([*first, *arranged[:at], *rest.values(), *arranged[at + 1 :]])


def _take_out(item: Page | Section, items: list[Page | Section]) -> None:
    for each in items:
        if isinstance(each, Section):
            each.items[:] = [inner for inner in each.items if inner is not item]
            _take_out(item, each.items)


def _not_empty(items: list[Page | Section]) -> list[Page | Section]:
    kept = (Section(each.title, _not_empty(each.items)) if isinstance(each, Section) else each for each in items)
    return [each for each in kept if not isinstance(each, Section) or each.items]


def _exists(project: Project, path: str) -> bool:
    """Whether there is such a file or folder, even one that is held back or has no page to show."""
    known = (*project.content, *project.published.held_back)
    return not project.published.allows(path) or any(each == path or each.startswith(f"{path}/") for each in known)
