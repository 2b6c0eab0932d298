"""The one list of what a project publishes. Every output takes its pages and files from here."""

import html
import posixpath
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote

from d6srd.errors import D6srdError, Problem
from d6srd.files import fold_path
from d6srd.languages import speaking
from d6srd.project.mkdocs_yml import PATTERN_KEYS
from d6srd.project.page_sources import PageSource, in_drafts_folder, is_page, page_path, read_page, read_page_if_edited

if TYPE_CHECKING:
    from d6srd.project.project import Project

NAV_FILE = "nav.yaml"
GAME_PAGES = "game-pages/"  # under templates/: a page for each game that has what its front matter `needs`

_NAV_NAMES = (NAV_FILE, "nav.yml")
_THEME = ("assets/css/", "assets/icons/", "CNAME", "robots.txt")  # used with no link to them
_NAMING_FILES = (".css", ".csv", ".html", ".htm", ".js", ".json", ".md", ".svg", ".tsv", ".yaml", ".yml")  # may use one
_NAMING_SETTINGS = ("theme", "extra", "extra_css", "extra_javascript")  # in mkdocs.yml


class Published:
    """`found` is all that the project has or inherits under content/. Nothing here runs a template."""

    def __init__(self, project: "Project", found: dict[str, Path], inherited: dict[str, Path]) -> None:
        self._project, self._found, self._inherited = project, found, inherited
        self._excluded, self._drafted = map(project.mkdocs_yml.patterns, PATTERN_KEYS)

    @cached_property
    def pages(self) -> dict[str, PageSource]:
        """By their path under content/. Drafts are among them only in a preview."""
        inherited = (path for path in self._written if path in self._inherited and not self._shows(self._written[path]))
        # While an author's version of one of our pages is held back, ours stands in for it.
        ours = {path: read_page(path, self._inherited[path], self._written[path].game) for path in inherited}
        pages = dict(self._game_pages()) | ours
        pages |= {path: page for path, page in self._written.items() if self._shows(page)}
        in_order = sorted(pages, key=lambda path: path.split("/"))
        language = self._project.language
        with speaking(language):
            return {path: language.layer.page(pages[path]) for path in in_order if self._shows(pages[path])}

    @cached_property
    def files(self) -> dict[str, Path]:
        """The pictures, scripts and other files that are copied to the site."""
        namesakes = Counter(fold_path(posixpath.basename(path)) for path in self._files)
        unmistakable = (path for path in self.private_files if namesakes[fold_path(posixpath.basename(path))] == 1)
        text = "\n".join(page.text for page in self._written.values() if self._shows(page))
        used = _named(unmistakable, text) | {path for path in self.private_files if "/" in path and path in text}
        used |= _reached(self.private_files, _texts(self._files[path] for path in used))
        return {path: file for path, file in self._files.items() if path not in self.private_files or path in used}

    @cached_property
    def private_files(self) -> dict[str, Path]:
        """Those that held-back text names. One is published only if a published page turns out to use it."""
        project = self._project
        hidden = [_text_of(file) for path, file in self._found.items() if is_page(path) and path not in self._written]
        hidden.append(_texts(file for path, file in self._found.items() if not (is_page(path) or self.allows(path))))
        hidden += [page.private if self._shows(page) else _text_of(page.file) for page in self._written.values()]
        own = {path: file for path, file in self._files.items() if project.owns(file) and not path.startswith(_THEME)}
        if not (named := _reached(own, "\n".join(hidden))):
            return {}
        others = [file for path, file in self._files.items() if path not in named] + [*project.templates.values()]
        others += [file for folder in project.data_folders.values() for file in folder.rglob("*") if file.is_file()]
        public = [_texts(file for file in others if project.root in file.parents)]
        public += [str(page.meta) for page in self._written.values() if self._shows(page)]
        public += [str(project.mkdocs_yml.settings.get(key)) for key in _NAMING_SETTINGS]
        public.append(project.settings.book.cover)
        private = named - _reached({path: own[path] for path in named}, "\n".join(public))
        return {path: own[path] for path in sorted(private)}

    @cached_property
    def held_back(self) -> set[str]:
        """The paths of all else under content/."""
        return set(map(page_path, self._found.keys() - self.pages.keys() - self.files.keys() - self.nav_files.keys()))

    @cached_property
    def nav_files(self) -> dict[str, Path]:
        return {path: file for path, file in self._found.items() if file.name.lower() in _NAV_NAMES}

    def nav_file(self, folder: str) -> Path | None:
        return next((file for path, file in self.nav_files.items() if posixpath.dirname(path) == folder), None)

    def mistyped_patterns(self) -> Iterator[Problem]:
        """The patterns that hold nothing back, although it is plain what they were meant to."""
        return self._project.mkdocs_yml.mistyped_patterns([fold_path(path) for path in self._found])

    @cached_property
    def uncleanable(self) -> dict[str, Path]:
        """Photos whose metadata we can't remove, and which are therefore left out."""
        photos = (path for path in self._found if path.lower().endswith((".heic", ".heif")) and self.allows(path))
        return {path: self._found[path] for path in photos}

    def is_draft(self, path: str) -> bool:
        return in_drafts_folder(path) or self._drafted.match_file(fold_path(path))

    def allows(self, path: str) -> bool:
        """Whether anything may be published at a path, such as one of the pages that `for_each` makes."""
        return not self._excluded.match_file(fold_path(path)) and (self._project.preview or not self.is_draft(path))

    def _shows(self, page: PageSource) -> bool:
        is_for_us = self._project.owns(page.file) or page.meta.get("inherit") is not False
        return is_for_us and (self._project.preview or not page.draft) and self.allows(page.path)

    @cached_property
    def _written(self) -> dict[str, PageSource]:
        pages = (path for path in self._found if is_page(path) and self.allows(path))
        read = read_page_if_edited if self._project.preview else read_page
        return {path: read(path, self._found[path], self._project.game_of(path)) for path in pages}

    @cached_property
    def _files(self) -> dict[str, Path]:
        """No pattern takes away the scripts and styles that the theme needs."""
        files = {path: file for path, file in self._found.items() if not is_page(path) and path not in self.nav_files}
        allowed = (path for path in files if self.allows(path) and path not in self.uncleanable)
        return {path: file for path, file in self._inherited.items() if path in files} | {
            path: files[path] for path in allowed
        }

    def _game_pages(self) -> Iterator[tuple[str, PageSource]]:
        """Less any whose subject a page under content/ says that it `shows`."""
        shown = [(page.game, page.meta.get("shows")) for page in self._written.values() if self._shows(page)]
        for name, file in self._project.templates.items():
            if name.startswith(GAME_PAGES) and is_page(name):
                page = read_page(name.removeprefix(GAME_PAGES), file, None)
                for game_id in self._project.data_folders:
                    with suppress(D6srdError):  # whoever needs the game reports why it can't be loaded
                        needs, features = page.meta.get("needs"), self._project.game(game_id).features
                        if needs is None or (needs in features and (game_id, needs) not in shown):
                            path = f"{game_id}/{page.path}"
                            yield path, replace(page, path=path, game=game_id)


def _text_of(file: Path) -> str:
    return file.read_text("utf-8", errors="replace")


def _texts(files: Iterable[Path]) -> str:
    return "\n".join(_text_of(file) for file in files if file.suffix.lower() in _NAMING_FILES)


def _reached(files: dict[str, Path], text: str) -> set[str]:
    """The files that a text names, and those that they name in turn, as a handout in HTML does its map."""
    reached: set[str] = set()
    while named := _named(files.keys() - reached, text):
        reached |= named
        text = _texts(files[path] for path in named)
    return reached


def _named(paths: Iterable[str], text: str) -> set[str]:
    """The files whose names stand in a text, in any letter case and with the escapes of addresses and Markdown."""
    if not (paths := list(paths)) or not text.strip():
        return set()
    text = fold_path(re.sub(r"\\(?=[\W_])", "", html.unescape(unquote(text))))
    names = {path: fold_path(posixpath.basename(path)) for path in paths}
    return {path for path, name in names.items() if name in text and re.search(rf"(?<![\w-]){re.escape(name)}", text)}
