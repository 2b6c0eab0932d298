"""A rulebook as a zip of Markdown that opens as an Obsidian vault: a note for each chapter, and one for each entry."""

import json
import math
import posixpath
import re
from collections import Counter
from copy import deepcopy
from itertools import count
from typing import Any
from urllib.parse import quote

import yaml
from lxml.html import HtmlElement
from markdown.extensions.toc import slugify_unicode

from d6srd.books.archive import pictures, zipped
from d6srd.books.book_text import Chapter
from d6srd.books.books import Book
from d6srd.games.rules import value_at
from d6srd.pages.page import relative_path, to_tree, words_of
from d6srd.pages.parsing import HEADINGS
from d6srd.pages.to_obsidian import BLOCK_ID, ObsidianWriter
from d6srd.templating.compendium import label

_SETTINGS = {"strictLineBreaks": True, "useMarkdownLinks": True, "newLinkFormat": "relative", "showInlineTitle": False}
_FORBIDDEN = re.compile(r'[\\/:*?"<>|#^\[\]%\x00-\x1f]')  # by Windows, or in Obsidian's links
# Windows' devices, and the names of a folder's own page.
_RESERVED = re.compile(r"(?i)(con|prn|aux|nul|(com|lpt)\d|index|readme)(?=\.|$)")
_LONGEST_NAME = 60
_NOT_FIELDS = ("text", "markdown", "covers", "page", "terms")


class _Names:
    """Paths that any system can hold, no two of which differ only in letter case."""

    def __init__(self) -> None:
        self._taken: set[str] = set()

    def new(self, *parts: str, ending: str = ".md") -> str:
        stem = "/".join(map(_file_name, filter(None, parts)))
        paths = (stem + f" ({number})" * (number > 1) + ending for number in count(1))
        self._taken.add((path := next(each for each in paths if each.casefold() not in self._taken)).casefold())
        return path


def _file_name(name: str) -> str:
    name = " ".join(_FORBIDDEN.sub(" ", name).split())[:_LONGEST_NAME].strip(". _") or "Untitled"
    return _RESERVED.sub(r"\1 page", name) if _RESERVED.match(name) else name


def vault(book: Book) -> bytes:
    names, words, rules = _Names(), book.project.strings, book.game.rules
    notes = dict(
        zip(_paths(book.text.chapters, names), (deepcopy(each.body) for each in book.text.chapters), strict=True)
    )
    targets = {
        anchor: (path, fragment) for path, body in notes.items() for anchor, fragment in _fragments(body).items()
    }
    data, fields = rules.model_dump(mode="json"), dict[str, dict[str, Any]]()
    for path, body in list(notes.items()):
        for home in body.xpath(".//*[@data-rule][@id]"):
            if (reference := home.get("data-rule").partition("/")[2]) not in rules.entries:
                continue
            entry, collection = value_at(data, reference), reference.split(".")[-2]
            own = path if home is body[0] else names.new(words["book_entries"], label(collection), entry["name"])
            fields[own] = _filled_in({key: value for key, value in entry.items() if key not in _NOT_FIELDS})
            if own != path:
                shown = f"{home.get('id')}--shown"
                targets[shown] = targets[home.get("id")]
                targets |= {} if home.tag in HEADINGS else {home.get("id"): (own, "")}
                notes[own] = to_tree(
                    book.templates.render("vault/entry.html", it=entry, anchor=shown, chapter=words_of(body[0]))
                )
    notes = {"README.md": to_tree(book.templates.render("vault/home.html", contents=book.text.contents()))} | notes

    linked = {
        targets.get(href[1:])
        for body in notes.values()
        for href in body.xpath(".//a[not(@class = 'footnote-ref')]/@href")
    }
    for path, heading in ((path, each) for path, body in notes.items() for each in body.xpath(f".//*[@{BLOCK_ID}]")):
        if (path, f"^{heading.get(BLOCK_ID)}") not in linked:
            del heading.attrib[BLOCK_ID]

    files: dict[str, str | bytes] = {".obsidian/app.json": json.dumps(_SETTINGS, indent=2)}
    attached: dict[str, str] = {}
    writer = ObsidianWriter()
    for path, body in notes.items():
        for image, source, content in pictures(body, book.files):
            stem, ending = posixpath.splitext(posixpath.basename(source))
            attached[source] = attached.get(source) or names.new("Attachments", stem, ending=ending.lower())
            files[attached[source]] = content
            image.set("src", _address(path, attached[source], ""))
        for link in body.xpath(".//a[starts-with(@href, '#')]"):
            target = targets.get(link.attrib.pop("href")[1:])
            link.attrib.update({"href": _address(path, *target)} if target else {})
        front = (
            yaml.safe_dump(fields[path], allow_unicode=True, sort_keys=False, width=math.inf) if path in fields else ""
        )
        files[path] = (front and f"---\n{front}---\n\n") + writer.note(body)
    return zipped({f"{_file_name(rules.name)}/{path}": content for path, content in files.items()})


def _filled_in(fields: dict[str, Any]) -> dict[str, Any]:
    """Without the empty ones, in inner entries too."""
    kept = ((key, value) for key, value in fields.items() if value not in ("", None, [], {}))
    return {key: _filled_in(value) if isinstance(value, dict) else value for key, value in kept}


def _paths(chapters: list[Chapter], names: _Names) -> list[str]:
    """Numbered, since a vault has no other order. The pages of a list share a folder."""
    paths, part, folder, listed = [], "", "", ""
    digits = max(2, len(str(sum(not chapter.minor for chapter in chapters))))
    number = 0
    for chapter in chapters:
        number += not chapter.minor
        if chapter.part != part:
            part, folder = chapter.part, chapter.part and f"{number:0{digits}} {chapter.part}"
        if not chapter.minor:
            listed = f"{number:0{digits}} {chapter.title}"
        paths.append(names.new(folder, f"{listed} list" if chapter.minor else listed, chapter.title * chapter.minor))
    return paths


def _fragments(body: HtmlElement) -> dict[str, str]:
    """For each anchor, what Obsidian needs after the #: its heading's words, or an id if those would be unclear."""
    slugs = Counter(slugify_unicode(words_of(each), "-") for each in body.iter(*HEADINGS))
    fragments, fragment = dict[str, str](), ""
    for number, element in enumerate(body.iter()):
        if element.tag in HEADINGS and element is not body[0]:
            fragment = words_of(element)
            if (
                slugs[slugify_unicode(fragment, "-")] > 1
                or _FORBIDDEN.search(fragment.replace("?", ""))
                or not fragment
            ):
                element.set(BLOCK_ID, f"h{number}")
                fragment = f"^h{number}"
        if element.get("id"):
            fragments.setdefault(element.get("id"), fragment)
    return fragments


def _address(note: str, path: str, fragment: str) -> str:
    relative = "" if path == note and fragment else relative_path(path, note)
    return re.sub(r"[ ()&\"<>]", lambda found: quote(found[0]), relative + (fragment and f"#{fragment}"))
