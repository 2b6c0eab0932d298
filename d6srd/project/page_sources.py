"""A page as its author wrote it: its front matter, and its text less the private comments."""

import posixpath
import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile
from pathlib import Path
from typing import Any

from d6srd.errors import D6srdError, Place, Problem
from d6srd.files import file_state, fold_path, read_text
from d6srd.loading import Document, parse
from d6srd.loading.unquoted import evident
from d6srd.project.comments import JOINED, uncomment

PAGE_ENDINGS = (".md", ".markdown", ".mdown", ".mkd", ".mkdn")
PRINTED_ALONE = ("handout", "screen", "scenario")  # the values of `print` in front matter
INDEX_PAGES = ("index.md", "README.md")  # either is a folder's own page
FRONT_MATTER = re.compile(r"\s*^---[ \t]*\n(?=\s*[^\n]*:|#|---)(.*?\n)??(?:---|\.\.\.)[ \t]*$\n?", re.DOTALL | re.M)

_HOLDS_BACK = re.compile(r"\s{0,3}(?:draft\s*[:=]\s*(?:true|yes)|publish(?:ed)?\s*[:=]\s*(?:false|no))\s*$", re.I)
_STARTS_THE_TEXT = re.compile(r"#|```|~~~")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f]")  # such as the page breaks in text that was copied from a PDF
_INDEXES = {"index": "index", "readme": "README"}
_SWITCHES = ("draft", "published", "publish", "book", "search", "jinja", "inherit")
_KEYS = {*_SWITCHES, "title", "description", "for_each", "print", "scripts", "styles", "exclude", "aliases"}
_KEYS |= {"needs", "shows"}
_TRUTHS = dict.fromkeys(("true", "yes", "y", "on", "1"), True) | dict.fromkeys(("false", "no", "n", "off", "0"), False)


@dataclass(frozen=True)
class PageSource:
    path: str  # under the site's root, as MkDocs must have it
    file: Path
    game: str | None
    front: Document
    text: str = ""  # every line keeps its number
    private: str = ""  # its comments
    problems: tuple[Problem, ...] = ()  # why it can't be read
    warnings: tuple[Problem, ...] = ()

    @property
    def meta(self) -> dict[str, Any]:
        return dict(self.front.data)

    @property
    def draft(self) -> bool:
        return says_draft(self.front.data)


def says_draft(meta: dict[str, Any]) -> bool:
    said = {key.lower(): as_switch(value) for key, value in meta.items() if key.lower() in _SWITCHES}
    return said.get("draft") is True or said.get("published") is False or said.get("publish") is False


def in_drafts_folder(path: str) -> bool:
    return "_drafts" in fold_path(path).split("/")[:-1]


def is_page(path: str) -> bool:
    return path.lower().endswith(PAGE_ENDINGS)


def page_path(path: str) -> str:
    """A file's path as MkDocs must have it, which knows neither Readme.md nor RULES.MD."""
    folder, name = posixpath.split(posixpath.splitext(path)[0])
    return posixpath.join(folder, f"{_INDEXES.get(name.lower(), name)}.md") if is_page(path) else path


def read_page(path: str, file: Path, game: str | None) -> PageSource:
    """A page that can't be read is still listed, with the reason."""
    try:
        front, text = split_front_matter(file)
    except D6srdError as error:
        return PageSource(page_path(path), file, game, Document({}, {(): Place(file)}), problems=(*error.problems,))
    found = uncomment(text)
    warnings = [Problem("this comment is never closed, so it hides the rest of the page", Place(file, found.unclosed))]
    return PageSource(
        page_path(path), file, game, front, found.text, found.private, warnings=(*warnings,) if found.unclosed else ()
    )


def read_page_if_edited(path: str, file: Path, game: str | None) -> PageSource:
    """Under `serve`, all but one page are as they were."""
    return _page_as_of(path, file, game, *file_state(file.stat()))


@lru_cache(maxsize=20_000)
def _page_as_of(path: str, file: Path, game: str | None, *state: int) -> PageSource:
    return read_page(path, file, game)


def split_front_matter(file: Path) -> tuple[Document, str]:
    """A page's front matter, and its text with as many lines in that place, so that line numbers hold."""
    text = _CONTROL.sub(" ", read_text(file))
    if match := FRONT_MATTER.match(text):
        above = "\n" * text.count("\n", 0, max(match.start(1), 0))
        front = parse(f"{above}{match[1] or '{}'}".encode(), file)
        if isinstance(front.data, dict):
            front.data = _as_meant(evident(front.data))
            _refuse_unclear_draft(front)
            return front, JOINED * match[0].count("\n") + text[match.end() :]
    _refuse_stray_draft(text, file)
    return Document({}, {(): Place(file)}), text


def as_switch(value: Any) -> Any:
    """True or False for any way of writing them. Anything else stays as it is."""
    return _TRUTHS.get(str(value).strip().lower(), value)


def _as_meant(meta: dict[str, Any]) -> dict[str, Any]:
    """Our keys in any letter case, and yes and no for true and false.

    >>> _as_meant({"Book": "no", "Search": {"Exclude": "yes"}, "Level": "no"})
    {'book': False, 'search': {'exclude': True}, 'Level': 'no'}
    """
    meant = {}
    for typed, value in meta.items():
        key = typed.lower() if typed.lower() in _KEYS else typed
        if key == "search" and isinstance(value, dict):
            value = _as_meant(value)
        elif key in (*_SWITCHES, "exclude"):
            value = as_switch(value)
        elif isinstance(value, str):
            value = uncomment(value).text.replace(JOINED, "")
        meant[key] = value.lower() if key == "print" and isinstance(value, str) else value
    return meant


def _refuse_unclear_draft(front: Document) -> None:
    if front.data.get("draft") not in (None, "", True, False):
        message = f"`draft: {front.data['draft']}` leaves it unclear whether to publish this; write true or false"
        raise D6srdError(Problem(message, front.place(("draft",))))


def _refuse_stray_draft(text: str, file: Path) -> None:
    """A slip in the front matter makes it the page's text, and would publish what it was to hold back."""
    for number, line in enumerate(takewhile(lambda line: not _STARTS_THE_TEXT.match(line), text.split("\n")), 1):
        if _HOLDS_BACK.match(line):
            message = "to hold this page back, start it with these three lines: `---`, `draft: true`, `---`"
            raise D6srdError(Problem(f"`{line.strip()}` is not in front matter; {message}", Place(file, number)))
