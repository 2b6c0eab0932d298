"""A page, as the site, the books, search, the JSON and an export all read it."""

import posixpath
import re
from collections.abc import Sequence, Set
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote, unquote, urlsplit

from lxml import etree, html

_PARSER = html.HTMLParser(remove_comments=True, remove_pis=True, huge_tree=True)
_PARSER.set_element_class_lookup(etree.ElementDefaultClassLookup(html.HtmlElement))  # lxml.html's own is slow
_compiled = cache(etree.XPath)
_TAG = re.compile(r"<[^>]*>")


class Heading(NamedTuple):
    level: int
    id: str
    text: str


class Link(NamedTuple):
    """A link or picture that stays within the site, as it was typed."""

    address: str
    written: str  # markdown, wiki, embed or html
    label: str = ""  # what follows the | of a wiki link


class Page(NamedTuple):
    path: str  # under the site's root: green/combat.md
    source: Path
    game: str | None
    meta: dict[str, Any]  # the front matter
    markdown: str = ""  # after Jinja
    title: str = ""
    html: str = ""  # the body; once it is linked, its addresses start from the page's URL
    headings: Sequence[Heading] = ()
    anchors: Set[str] = frozenset()
    entries: Sequence[tuple[str, str]] = ()  # whose home this is, by game id and reference
    links: Sequence[Link] = ()
    undescribed: Sequence[str] = ()  # the pictures that have no alt text
    item: str = ""  # the reference of the entry or the ready-made file that `for_each` made it for
    draft: bool = False
    failed: bool = False  # it stands in for a page that can't be rendered, so that links to that are not blamed

    @property
    def url(self) -> str:
        return url_of(self.path)

    @property
    def html_path(self) -> str:
        return f"{self.url}index.html"

    def href(self, url: str, anchor: str = "") -> str:
        """The address, on this page, of a URL under the site's root."""
        fragment = f"#{quote(anchor, safe=':/')}" if anchor else ""
        if url == self.url and anchor:
            return fragment
        here, there = self.url.split("/")[:-1], url.split("/")
        shared = len(posixpath.commonprefix([here, there[:-1]]))
        return (quote("../" * (len(here) - shared) + "/".join(there[shared:])) or "./") + fragment

    def follow(self, href: str) -> tuple[str, str] | None:
        """The URL under the site's root, and the anchor, that an address on this page leads to, if it stays here."""
        if is_elsewhere(href):
            return None
        parts = urlsplit(href)
        path = posixpath.normpath(f"/{self.url}{unquote(parts.path)}")[1:]
        return posixpath.join(path, "") if parts.path[-1:] in "/" else path, unquote(parts.fragment)


Homes = dict[tuple[str, str], Page]
"""The page that shows each entry, by game id and reference."""

ADDRESSES = {"a": "href", "link": "href", "object": "data"} | dict.fromkeys(
    ("img", "script", "source", "video", "audio", "track", "iframe", "embed"), "src"
)


@cache
def url_of(path: str) -> str:
    """Where MkDocs serves a page, from the site's root."""
    folder, name = posixpath.split(posixpath.splitext(path)[0])
    return posixpath.join(folder, "" if name in ("index", "README") else name, "")


def is_elsewhere(address: str) -> bool:
    """
    >>> list(filter(is_elsewhere, ["https://a.org", "//a.org", "mailto:a@b.c", "a.md", "/a/b:c", "Act 1: Fire.md"]))
    ['https://a.org', '//a.org', 'mailto:a@b.c']
    """
    scheme, colon, _ = address.partition(":")
    return address.startswith("//") or bool(colon and scheme[:1].isalpha() and not set(scheme) & set(" /#?%"))


def without_tags(markup: str) -> str:
    """Its text, still escaped."""
    return _TAG.sub("", markup)


def words_of(element: html.HtmlElement) -> str:
    return " ".join(element.text_content().split())


def relative_path(path: str, start: str) -> str:
    """How one file names another, when both are under one root.

    >>> relative_path("maps/cave.png", "rules/travel.md")
    '../maps/cave.png'
    """
    return posixpath.relpath(f"/{path}", f"/{posixpath.dirname(start)}")


def to_tree(body: str) -> html.HtmlElement:
    """A body's HTML, in one element."""
    return html.document_fromstring(f"<body>{body}", _PARSER).body


def find_all(element: html.HtmlElement, xpath: str) -> list[Any]:
    """`element.xpath` would compile the path each time."""
    return list(_compiled(xpath)(element))


def from_tree(tree: html.HtmlElement) -> str:
    return str(html.tostring(tree, encoding="unicode", with_tail=False)).partition(">")[2].rpartition("<")[0]
