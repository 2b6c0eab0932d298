"""A page on its way in: its front matter in any of the usual forms, and its text as the rules change it."""

import json
import math
import posixpath
import re
import tomllib
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Any

import yaml

from d6srd.errors import D6srdError, Place, Problem
from d6srd.files import read_text
from d6srd.loading import parse
from d6srd.loading.foreign_yaml import ForeignLoader
from d6srd.loading.unquoted import evident
from d6srd.project.page_sources import FRONT_MATTER, PRINTED_ALONE, as_switch, in_drafts_folder, says_draft
from d6srd.scaffold.importing.code import hide, hide_code, show, spans, tokens
from d6srd.scaffold.importing.report import Report

_TOML = re.compile(r"\s*\+\+\+[ \t]*\n(.*?)^\+\+\+[ \t]*$\n?", re.DOTALL | re.M)
_BARE = re.compile(r"(?:[\w-]+:(?!//).*(?:\n|\Z)(?:(?: {4}|\t).*\S.*\n)*)+(?:\s*\n|\Z)")
_KEY_AND_LINES = re.compile(r"^([\w-]+) *[:=](.*(?:\n[ \t]+\S.*)*)", re.M)
_ABOUT_A_PAGE = {"title", "description", "summary", "author", "authors", "date", "tags", "template", "draft"}
_NOT_RULES = _ABOUT_A_PAGE - {"tags"} | {"image", "lang", "order", "sidebar", "slug", "toc", "publish", "published"}
_NOT_RULES |= {"search", "redirect_from", "redirect_to"}
_OPENS_A_REMARK = {"note", "nb", "tip", "hint", "warning", "caution", "important", "example"}
_OUR_KEYS = ("book", "print", "scripts", "styles", "for_each", "jinja", "inherit", "needs", "template")
_LONGEST_QUOTED = 80
_OPENING = 4000  # characters, within which a heading is taken for the title


def is_yes(value: object) -> bool:
    return as_switch(value) is True


def is_no(value: object) -> bool:
    return as_switch(value) is False


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value] if value else []


def mapping(value: Any) -> dict[str, Any]:
    return {str(key): each for key, each in value.items()} if isinstance(value, dict) else {}


def nested(data: Any, *keys: str) -> Any:
    """A setting within settings, or None, whatever shape the author gave them."""
    for key in keys:
        data = data.get(key) if isinstance(data, dict) else None
    return data


def position(value: object) -> float:
    """A place in a menu. What has none comes last."""
    try:
        return float(str(value))
    except ValueError:
        return math.inf


class _Dumper(yaml.SafeDumper):
    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)


def as_yaml(data: Any) -> str:
    plain = json.loads(json.dumps(data, default=str))  # without dates and shared parts, which YAML would mark
    return yaml.dump(plain, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=math.inf)


def without_front_matter(text: str) -> str:
    return text[found.end() :] if (found := FRONT_MATTER.match(text) or _TOML.match(text)) else text


class Page:
    def __init__(self, file: Path, name: str, report: Report) -> None:
        self.file, self.report = file, report
        self.name = name  # its path in the generator's folder of pages
        self.path = f"{posixpath.splitext(name)[0]}.md"  # and under content/
        self.urls = [self.path.removesuffix(".md")]  # where it was published, and then its other addresses
        self.redirects: list[str] = []  # addresses that led on to it
        self.source = self.text = read_text(file)
        self.meta: dict[str, Any] = {}
        self._front = ""  # as it was written, if our build can read that
        self._reported: Counter[str] = Counter()
        self._read_front_matter()
        self._meta_as_read = dict(self.meta)

    def _read_front_matter(self) -> None:
        if found := _TOML.match(self.source):
            self.report.changes["TOML front matter"] += 1
            with suppress(tomllib.TOMLDecodeError):
                self.meta = tomllib.loads(found[1])
        elif found := FRONT_MATTER.match(self.source):
            with suppress(D6srdError):
                data = evident(parse((found[1] or "").encode(), self.file).data) or {}
                if not isinstance(data, dict):
                    return  # text between two rules
                self.meta, self._front = data, found[0]
            if not self._front:
                self.report.changes["front matter that was not strict YAML"] += 1
                with suppress(yaml.YAMLError, TypeError, ValueError):
                    self.meta = {str(key): value for key, value in dict(yaml.load(found[1], ForeignLoader)).items()}
        if found:
            self.text = self.source[found.end() :]
            self.meta = self.meta or _line_by_line(found[1] or "")

    def read_bare_metadata(self, *, expected: bool) -> None:
        """MkDocs reads opening `key: value` lines as metadata, and so swallows an opening `Note: …`, which we keep."""
        if self.text != self.source or not (found := _BARE.match(self.text)):
            return
        meta, rest = _line_by_line(found[0]), self.text[found.end() :]
        keys = {key.lower() for key in meta}
        is_prose = keys <= _OPENS_A_REMARK or not (keys & _ABOUT_A_PAGE or keys == meta.keys())
        above_heading = rest.startswith("#") or "title" in keys
        if (above_heading or expected) and not is_prose:
            self.meta, self.text = {key.lower(): value for key, value in meta.items()}, f"\n{rest}"
            self.report.changes["bare metadata, now front matter"] += 1

    @property
    def heading(self) -> str:
        for token, inline in pairwise(tokens(self.text[:_OPENING])):
            if token.type == "heading_open" and token.tag == "h1":
                words = (each.content for each in spans(inline) if each.type in ("text", "code_inline"))
                return re.sub(r"\{[#.:].*\}$", "", "".join(words)).strip()
        return ""

    @property
    def title(self) -> str:
        return str(self.meta.get("title") or self.heading or posixpath.basename(self.urls[0].rstrip("/")))

    @property
    def is_draft(self) -> bool:
        return says_draft(self.meta) or in_drafts_folder(self.path)

    @property
    def is_empty(self) -> bool:
        return not re.sub(r"(?s:<!--.*?-->)|(?m:^#+ .*)", "", self.text).strip()

    def hold_back(self) -> None:
        if not self.is_draft:
            self.meta["draft"] = True
            self.report.changes["pages that were held back, now drafts"] += 1

    def move(self, url: str) -> None:
        """To the file that gives it the address that it had."""
        self.urls.insert(0, url)
        self.path = f"{safe_path(re.sub(r'[.]html?$', '', url)) or 'index'}.md"

    def label(self, name: object) -> None:
        """Give it a name in the menu, and leave its heading as it was."""
        if name and str(name) != self.title:
            if self.meta.get("title") and not self.heading:
                self.text = f"\n# {self.title}\n\n{self.text.lstrip(chr(10))}"
            self.meta["title"] = str(name)

    def show_fields(self, keys: set[str]) -> None:
        """Front matter that a layout printed, such as a spell's range, would otherwise be on no page."""
        shown = [key for key in self.meta if key in keys and key.lower() not in _NOT_RULES]
        if fields := {key: self.meta.pop(key) for key in shown if self.meta[key] not in (None, "", [])}:
            self.text = f"\n```statblock\n{as_yaml(fields)}```\n\n{self.text.lstrip(chr(10))}"
            self.report.changes["front matter that a layout printed, now a stat block"] += 1

    def replace(self, kind: str, pattern: str, by: str | Callable[[re.Match[str]], str]) -> None:
        """Apply a rule outside code, and count the places that it changes."""

        def counted(found: re.Match[str]) -> str:
            new = found.expand(by) if isinstance(by, str) else by(found)
            self.report.changes[kind] += new != found[0]
            return new

        if re.search(pattern, self.text, re.M):
            self.text = show(re.sub(pattern, counted, hide_code(self.text), flags=re.M))

    def cannot_convert(self, written: str, why: str = "") -> str:
        """Report something at its line in the original. Gives a comment to leave in its place."""
        written = show(written).strip()
        start = written.partition("\n")[0]
        places = [found.start() for found in re.finditer(re.escape(start), self.source)] or [0]
        before = self.source[: places[self._reported[start] % len(places)]]
        self._reported[start] += 1
        place = Place(self.file, before.count("\n") + 1, len(before.rpartition("\n")[2]) + 1)
        self.report.to_do.append(Problem(start[:_LONGEST_QUOTED] + (why and f" ({why})"), place))
        return comment(f"not converted: {written}")

    def written(self) -> str:
        meta = {self._our_name(key, value): value for key, value in self.meta.items()}
        if re.search(r"\{[{%]|\{##", self.text):
            meta["jinja"] = False
            self.report.changes["pages whose braces are text, now `jinja: false`"] += 1
        if meta == self._meta_as_read and (self._front or not meta):
            return self._front + self.text
        return f"---\n{as_yaml(meta)}---\n{self.text}" if meta else self.text.lstrip("\n")

    def _our_name(self, key: str, value: Any) -> str:
        """`book: Monster Manual` must not be taken for our `book: false`."""
        if key.lower() not in _OUR_KEYS or is_no(value) or value in PRINTED_ALONE:
            return key
        self.report.changes["front matter keys that mean something else here, now `original_…`"] += 1
        return f"original_{key}"


def comment(text: str) -> str:
    """One that no later rule will touch, and that no output shows."""
    return hide(f"<!-- {show(text).strip().replace('-->', '-- >')} -->")


def safe_path(path: str) -> str:
    """A path that can't climb out of the folder that it is joined to, on any system.

    >>> safe_path("/../../rules/./combat/")
    'rules/combat'
    """
    return posixpath.normpath("/" + re.sub(r'[\\:*?"<>|\x00-\x1f]', "-", path)).strip("/")


def _line_by_line(text: str) -> dict[str, Any]:
    """Metadata as MkDocs reads it, which is also the best that can be made of broken front matter."""
    return {key: " ".join(value.split()) for key, value in _KEY_AND_LINES.findall(text)}
