"""What pages and folders are called, from their headings or else their names, and the order of those names."""

import html
import posixpath
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from d6srd.pages.markdown import CODE

_HEADING = re.compile(
    rf"^(?P<hashes>#{{1,6}}+) *+(?P<text>.+?)(?: ++\{{.*\}})?(?: ++#++)? *+$"
    rf"|^(?P<over>\w.*)\n(?P<line>=+|-+) *$|{CODE}",
    re.MULTILINE,
)
_INLINE_MARKUP = re.compile(r"!\[[^\]]*\]\([^)]*\)|\[(?=[^\]]*\]\()|\]\([^)]*\)|<[^>]*>|[*`]")


class Heading(NamedTuple):
    top: bool
    text: str


def headings(markdown: str) -> Iterator[Heading]:
    for found in _HEADING.finditer(markdown):
        if not found["code"]:
            text = html.unescape(_INLINE_MARKUP.sub("", found["text"] or found["over"])).strip()
            yield Heading(found["hashes"] == "#" or "=" in (found["line"] or ""), text)


def first_heading(markdown: str) -> str | None:
    return next((heading.text for heading in headings(markdown) if heading.top), None)


def name_as_title(path: str) -> str:
    """
    >>> name_as_title("rules/hit_points")
    'Hit points'
    """
    name = posixpath.basename(path).replace("-", " ").replace("_", " ")
    return name[:1].upper() + name[1:]


def natural_order(name: str) -> tuple[bool, str, str]:
    """The index first, and chapter 2 before chapter 10."""
    words = alphabetical(re.sub(r"[-_.]", " ", name.removesuffix(".md")))
    return name not in ("index.md", "README.md"), re.sub(r"\d+", lambda number: number[0].zfill(12), words), name


def alphabetical(word: str) -> str:
    """Accented letters file with their plain ones. Unicode has no decomposition for the stroked letters."""
    plain = unicodedata.normalize("NFKD", word.casefold().translate(str.maketrans("łøđ", "lod")))
    return "".join(letter for letter in plain if letter.isalnum() or letter == " ") or word
