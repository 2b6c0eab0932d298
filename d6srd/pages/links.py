"""Finds what a link means, as MkDocs, GitHub and Obsidian would.

It may name a folder, drop or change the extension, differ in letter case, or start from the root. `rule:wild-die` leads
to an entry, and a [[wiki link]] to a page or file of that name wherever it is.
"""

import posixpath
import re
from collections import defaultdict
from collections.abc import Collection
from functools import cached_property
from typing import NamedTuple
from urllib.parse import unquote

from markdown.extensions.toc import slugify_unicode

from d6srd.cache import Memo, key_for
from d6srd.errors import hint, nearest
from d6srd.files import fold_path
from d6srd.pages.homes import nearest_home
from d6srd.pages.page import Homes, Link, Page, url_of
from d6srd.pages.parsing import RULE_SCHEME
from d6srd.pages.titles import natural_order
from d6srd.project import Project
from d6srd.project.page_sources import is_page


class Target(NamedTuple):
    path: str = ""  # of a page or file; empty if the link is to be published as text
    anchor: str = ""
    fault: str = ""  # for the author; a link may be dead by design, and then has none


def _from(folder: str, address: str) -> str:
    return posixpath.normpath(posixpath.join(folder, address)).lstrip("/") or "."


def _readings(typed: str, page: Page, written: str) -> list[str]:
    """Markdown starts from the page's file and HTML from its URL, but either may be written the other's way."""
    typed = typed.replace("\\", "/")
    starts = [posixpath.dirname(page.path), page.url][:: -1 if written == "html" else 1]
    return [_from(start, typed) for start in ([""] if typed[0] == "/" else [*starts, ""])]


class Paths:
    """Some paths, by every way to write them."""

    def __init__(self, paths: Collection[str]) -> None:
        self._paths = paths

    def find(self, typed: str, page: Page, written: str) -> str | None:
        readings = _readings(typed, page, written)
        if readings[0] in self._paths:
            return readings[0]
        return next(filter(None, (self._spelt.get(fold_path(reading)) for reading in readings)), None)

    def find_note(self, name: str, page: Page) -> str | None:
        """The nearest file whose path ends so."""
        folder, wanted = posixpath.dirname(page.path), fold_path(name.strip("/"))
        for reading in (_from(folder, name), _from("", name)):
            if found := self._files.get(fold_path(reading)):
                return found
        named = [path for path, spelling in self._named[posixpath.basename(wanted)] if spelling.endswith(f"/{wanted}")]
        nearest = min(named, key=lambda path: (not path.startswith(f"{folder}/"), path.count("/")), default=None)
        return nearest or self._spelt.get(wanted)

    @cached_property
    def _files(self) -> dict[str, str]:
        files: dict[str, str] = {}
        for path in sorted(self._paths):
            endings = ("", ".md", ".markdown", ".html") if is_page(path) else ()
            for spelling in [path.removesuffix(".md") + ending for ending in endings] or [path]:
                files.setdefault(fold_path(spelling), path)
        return files

    @cached_property
    def _spelt(self) -> dict[str, str]:
        """A URL stands for its page, and a folder for its first."""
        spelt: dict[str, str] = {}
        pages = (path for path in self._paths if is_page(path) or posixpath.basename(path) == "index.html")
        for path in sorted(pages, key=lambda path: [natural_order(part) for part in path.split("/")]):
            folder = path
            while folder:
                folder = posixpath.dirname(folder)
                spelt.setdefault(fold_path(folder) or ".", path)
        for path in filter(is_page, self._paths):
            url = fold_path(url_of(path))
            spelt[url.rstrip("/") or "."] = spelt[f"{url}index.html"] = path
        return spelt | self._files

    @cached_property
    def _named(self) -> dict[str, list[tuple[str, str]]]:
        named = defaultdict(list)
        for spelling, path in self._files.items():
            named[posixpath.basename(spelling)].append((path, spelling))
        return named


class Resolver:
    """`files` holds the path of all else that the site has, but for what is in the folders that are made `later`."""

    def __init__(
        self,
        project: Project,
        pages: dict[str, Page],
        homes: Homes,
        files: Collection[str],
        memo: Memo,
        later: Collection[str] = (),
    ) -> None:
        self._project, self._pages, self._homes, self._memo, self._later = project, pages, homes, memo, tuple(later)
        self._all = dict.fromkeys([*pages, *files])
        self._paths, self._held_back = Paths(self._all), Paths(project.published.held_back)
        self._every_game_loads = len(project.games) == len(project.data_folders)
        # Nobody knows which pages a failed `for_each` makes, or which files a game has whose data can't be used.
        self._unknown = [
            posixpath.dirname(each.path) for each in pages.values() if each.failed and "for_each" in each.meta
        ]
        self._unknown += [] if self._every_game_loads else ["downloads", "api", *project.data_folders]

    def url(self, path: str) -> str:
        return self._pages[path].url if path in self._pages else path

    def resolve(self, link: Link, page: Page) -> Target:
        if page.failed and "{" in link.address:
            return Target()
        if link.written in ("wiki", "embed"):
            return self._note(link, page)
        if link.address.startswith(RULE_SCHEME):
            return self._rule(link.address.removeprefix(RULE_SCHEME), page)
        address, _, fragment = link.address.partition("#")
        typed = unquote(address.partition("?")[0])
        if not (path := self._paths.find(typed, page, link.written) if typed else page.path):
            to_come = (each for each in _readings(typed, page, link.written) if each.startswith(self._later))
            return Target(path) if (path := next(to_come, None)) else Target(fault=self._why_dead(link, typed, page))
        anchor = self._anchor(path, unquote(fragment))
        if anchor is not None:
            return Target(path, anchor)
        target, fragment = self._pages[path], unquote(fragment)
        fault = f"the page /{target.url} has no anchor '#{fragment}'{hint(fragment, sorted(target.anchors))}"
        return Target(path if typed else "", fault=fault)

    def _why_dead(self, link: Link, typed: str, page: Page) -> str:
        if self._held_back.find(typed, page, link.written):
            return f"the link to '{link.address}' leads to something that is held back"
        readings = (f"{_from(start, typed)}/" for start in (posixpath.dirname(page.path), page.url))
        if any(reading.startswith(posixpath.join(folder, "")) for reading in readings for folder in self._unknown):
            return ""
        name, ending = posixpath.splitext(posixpath.basename(typed.rstrip("/")))
        advice = self._memo.get(lambda: self._nearest(name, ending or ".md"), name, ending, self._fingerprint)
        return f"the link to '{link.address}' leads nowhere{advice}"

    @cached_property
    def _fingerprint(self) -> str:
        return key_for("\n".join(self._all))

    def _nearest(self, name: str, ending: str) -> str:
        """A file whose name is close, of the same kind."""
        paths = {posixpath.basename(path).removesuffix(ending): path for path in self._all if path.endswith(ending)}
        found = nearest(name, paths)
        return f"; did you mean '/{paths[found]}'?" if found else ""

    def _note(self, link: Link, page: Page) -> Target:
        """A note may be yet to be written, and [[1d6]] is dice for a virtual tabletop, so only an embed must exist."""
        name, _, headings = (part.strip() for part in link.address.partition("#"))
        path = self._paths.find_note(name, page) if name else page.path
        anchor = self._anchor(path, headings.rpartition("#")[2].strip()) if path else None
        if link.written == "embed" and anchor is None:
            why = "it is held back" if not path and self._held_back.find_note(name, page) else "there is no such thing"
            return Target(path or "", fault=f"'{link.address}' can't be embedded, as {why}")
        return Target(path or "", anchor or "")

    def _anchor(self, path: str, fragment: str) -> str | None:
        """GitHub keeps doubled hyphens and numbers a repeated heading with one; Obsidian writes the heading out."""
        page = self._pages.get(path)
        if not page or page.failed or fragment in ("", "top") or fragment in page.anchors or fragment[0] in "/:":
            return fragment
        slug = slugify_unicode(fragment, "-")
        headed = (
            () if fragment[0] == "^" else (each.id for each in page.headings if slugify_unicode(each.text, "-") == slug)
        )
        guesses = (fragment.lstrip("^"), *headed, slug, re.sub(r"-(\d+)$", r"_\1", slug))
        return next((guess for guess in guesses if guess in page.anchors), None)

    def _rule(self, typed: str, page: Page) -> Target:
        game_id, _, name = unquote(typed).rpartition("/")
        game_id, games = game_id or page.game or "", self._project.games
        if game_id not in games:
            fault = f"name the game in this link, as rule:GAME/{name}{hint(game_id, games)}"
            return Target(fault=fault * self._every_game_loads)
        rules = games[game_id].rules
        if reference := rules.reference(name):
            reference = nearest_home(self._homes, game_id, reference)
            home = self._homes.get((game_id, reference))  # if no page shows it, `d6srd check` says so
            return Target(home.path, rules.anchor(reference)) if home else Target()
        if any(change.new is None and change.path[-1] in name.split(".") for change in games[game_id].changes):
            return Target()  # house rules removed it
        return Target(fault=f"{rules.name} has no entry '{name}'{hint(name, (e.id for e in rules.entries.values()))}")
