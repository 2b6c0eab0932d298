"""A rulebook as an EPUB 3. It must be valid whatever HTML an author wrote, so only known markup is kept."""

import io
import re
import uuid
from base64 import b64decode
from copy import deepcopy
from itertools import groupby
from typing import Any
from urllib.parse import quote

from lxml import etree
from lxml.html import HtmlElement
from markupsafe import Markup

from d6srd.books.archive import pictures, zipped
from d6srd.books.books import Book
from d6srd.books.faults import is_drawable
from d6srd.pages.parsing import HEADINGS
from d6srd.pdf.previews import first_page

COVER_HEIGHT = 1600  # pixels

_PHRASES = {"a", "abbr", "b", "br", "cite", "code", "del", "em", "i", "img", "ins", "kbd", "mark", "q", "s"}
_PHRASES |= {"small", "span", "strong", "sub", "sup", "u"}
_HOLD_PHRASES = {*_PHRASES, *HEADINGS, "p", "pre", "dt"}
_ROWS = {"thead", "tbody", "tfoot"}
_HOLDS = {"ul": {"li"}, "ol": {"li"}, "table": {"caption", "tr", *_ROWS}, "tr": {"th", "td"}} | {
    name: {"tr"} for name in _ROWS
}
_FREE = {*_HOLD_PHRASES, "blockquote", "div", "dl", "figure", "hr", "ol", "section", "table", "ul"} - {"dt"}
_FAULTS = {  # with any of these, it and its parts are mere blocks
    **dict.fromkeys(("ul", "ol"), "text()[normalize-space()] | *[not(self::li)]"),
    "table": "(. | tr | */tr | thead | tbody)/text()[normalize-space()] | (tr | */tr)/*[not(self::td | self::th)]"
    " | *[not(self::caption | self::colgroup | self::thead | self::tbody | self::tfoot | self::tr)]",
    "dl": "*[not(self::div)] | div[not(*[1][self::dt] and *[last()][self::dd])] | div/*[not(self::dt | self::dd)]",
    "figure": "figcaption[2] | figcaption[preceding-sibling::* and following-sibling::*]",
}
_ATTRIBUTES = {"id": r"\S+", "class": ".*", "title": ".*", "style": r"text-align: ?(left|right|center);?"}
_OWN_ATTRIBUTES = {
    "a": {"href": ".*"},
    "img": {"src": ".*", "alt": ".*", "width": r"\d+"},
    "ol": {"start": r"-?\d+"},
    "li": {"value": r"-?\d+"},
    **{cell: {"colspan": r"[1-9]\d?", "rowspan": r"[1-9]\d*"} for cell in ("th", "td")},
}
_WEB_ADDRESS = re.compile(r"https?://[\w.-]+(:\d+)?([/?][^#]*)?(#[^#]*)?|mailto:[^#]+", re.ASCII)
_KINDS = {"JPEG": "jpeg", "PNG": "png", "GIF": "gif"}  # that every reader shows


def epub(book: Book, pdf: bytes) -> bytes:
    """Its cover is the first page of the `pdf`."""
    bodies = {f"chapter-{at}.xhtml": deepcopy(each.body) for at, each in enumerate(book.text.chapters, 1)}
    images = {"cover.jpeg": first_page(pdf, COVER_HEIGHT, "JPEG", quality=85)}
    names: dict[str, str] = {}
    homes: dict[str, str] = {}
    for file, body in bodies.items():
        for image, path, content in [*pictures(body, book.files), *_base64_pictures(body)]:
            if path not in names and is_drawable(path, content):
                ending, content = _readable(path, content)
                names[path] = f"picture-{len(names) + 1}.{ending}"
                images[names[path]] = content
            image.set("src", names.get(path, ""))
        _make_valid(body)
        for element in body.xpath("descendant-or-self::*[@id]"):
            if element.get("id") in homes:
                del element.attrib["id"]
            else:
                homes[element.get("id")] = file

    def address(anchor: str) -> str:
        return f"{homes[anchor]}#{anchor}" if anchor in homes else ""

    for link in (link for body in bodies.values() for link in body.xpath(".//a[@href]")):
        href = quote(link.attrib.pop("href"), safe="!#$&'()*+,/:;=?@~%")
        href = address(href[1:]) if href.startswith("#") else href * bool(_WEB_ADDRESS.fullmatch(href))
        link.attrib.update({"href": re.sub("%(?![0-9a-fA-F]{2})", "%25", href)} if href else {})

    rules, index = book.game.rules, book.text.index()
    names_for_all: dict[str, Any] = {"book": book.title, "address": address, "index": index}

    def render(template: str, **more: Any) -> str:
        return book.templates.render(f"epub/{template}", **names_for_all, **more).lstrip()

    pages = {"title.xhtml": render("title.xhtml")}
    for (file, body), chapter in zip(bodies.items(), book.text.chapters, strict=True):
        markup = Markup(etree.tostring(body, encoding="unicode", with_tail=False))
        pages[file] = render("page.xhtml", title=chapter.title, text=markup)
    pages |= {"index.xhtml": render("index.xhtml")} if index else {}
    identifier = uuid.uuid5(uuid.NAMESPACE_URL, f"{book.project.settings.title}/{rules.source.author}/{book.game.id}")
    parts = [(part, list(chapters)) for part, chapters in groupby(book.text.contents(), lambda each: each["part"])]
    return zipped(
        {
            "mimetype": "application/epub+zip",
            "META-INF/container.xml": render("container.xml"),
            "package.opf": render("package.opf", identifier=identifier.urn, pages=list(pages), images=list(images)),
            "contents.xhtml": render("contents.xhtml", parts=parts),
            "book.css": render("book.css"),
            **pages,
            **images,
        }
    )


def _base64_pictures(body: HtmlElement) -> list[tuple[HtmlElement, str, bytes]]:
    """The pictures that a page holds in base 64. Any other data: address is left out."""
    found = []
    for image in body.xpath(".//img[starts-with(@src, 'data:')]"):
        if encoded := re.fullmatch(r"data:image/(\w+)[^,]*;base64,([\w+/\s]*)=*", image.attrib.pop("src")):
            found.append((image, f"{encoded[2]}.{encoded[1]}", b64decode(f"{encoded[2]}==")))
    return found


def _readable(path: str, content: bytes) -> tuple[str, bytes]:
    """A picture's ending and content, in a format that an e-reader must show."""
    from PIL import Image

    if path.lower().endswith(".svg"):
        return "svg", etree.tostring(etree.fromstring(content, etree.XMLParser(recover=True, resolve_entities=False)))
    with Image.open(io.BytesIO(content)) as picture:
        if picture.format in _KINDS:
            return _KINDS[picture.format], content
        kind, mode = ("png", "RGBA") if picture.has_transparency_data else ("jpeg", "RGB")
        picture.convert(mode).save(made := io.BytesIO(), kind, quality=85)
    return kind, made.getvalue()


def _make_valid(parent: HtmlElement, holds: set[str] = _FREE) -> None:
    """What may not stand where it does becomes a div or a span."""
    for element in list(parent):
        if element.tag in ("col", "colgroup", "source") or (element.tag == "img" and not element.get("src")):
            element.tail = element.get("alt", "") + (element.tail or "")
            element.drop_tree()
    for element in parent:
        is_misshapen = element.tag in _FAULTS and element.xpath(_FAULTS[element.tag])
        if element.tag not in holds or is_misshapen or (element.tag == "a" and element.xpath("ancestor::a")):
            element.tag = "div" if "div" in holds else "span"
        _make_valid(element, _may_hold(element))
    if parent.tag == "table" and parent.xpath("tr and (tbody | tfoot | thead[preceding-sibling::tr])"):
        etree.strip_tags(parent, *_ROWS)
    allowed = _ATTRIBUTES | _OWN_ATTRIBUTES.get(parent.tag, {})
    for name, value in parent.items():
        if name not in allowed or not re.fullmatch(allowed[name], value, re.DOTALL):
            del parent.attrib[name]


def _may_hold(element: HtmlElement) -> set[str]:
    if element.tag in _HOLD_PHRASES:
        return _PHRASES
    if element.getparent().tag == "dl":
        return {"dt", "dd"}
    return _HOLDS.get(element.tag) or {"dl": {"div"}, "figure": {*_FREE, "figcaption"}}.get(element.tag, _FREE)
