"""Writes a page's HTML as Markdown again, in the dialect of Python-Markdown, which MkDocs and Zensical use.

What that dialect would read differently stays HTML, so the text and structure are always those of our own site.
"""

import re
import textwrap
from collections.abc import Callable, Iterator
from copy import deepcopy
from html import escape
from typing import Any

from lxml import html
from lxml.html import HtmlElement
from markdown import Markdown

from d6srd.pages.page import ADDRESSES, to_tree
from d6srd.pages.parsing import HEADINGS

EXTENSIONS = (
    "admonition",
    "attr_list",
    "def_list",
    "md_in_html",
    "sane_lists",
    "tables",
    "pymdownx.details",
    "pymdownx.superfences",
)

_CONTAINERS = {"article", "aside", "details", "div", "section"}
_BLOCKS = {*HEADINGS, *_CONTAINERS, "blockquote", "center", "dl", "figure", "hr", "ol", "p", "pre", "summary"}
_BLOCKS |= {"table", "ul"}
_MARKS = {"strong": "**", "em": "*"}
_SPECIAL = re.compile(r"[\\`*\[\]{}]|(?<![^\W_])_|_(?![^\W_])")
_STARTS_A_BLOCK = re.compile(r"^(\d*)([.)](?= )|[-+#!](?<!\d.))", re.MULTILINE)
_ALIGNMENTS = {"text-align:left": ":--", "text-align:right": "--:", "text-align:center": ":-:"}


class MarkdownWriter:
    def __init__(self) -> None:
        self._reader = Markdown(extensions=EXTENSIONS)
        self._address: Callable[[str], str] = str
        self._checking = False

    def write(self, body: str, address: Callable[[str], str]) -> str:
        """`address` turns an address in the HTML into that of a Markdown link, which starts from the page's file."""
        self._address, tree = address, to_tree(body)
        for each in tree.xpath(".//a[@class = 'headerlink']"):
            each.drop_tree()
        for self._checking in (False, True):  # reading each block back is slow, and most pages don't need it
            if self._reads_as(markdown := self._blocks(tree), _shape(tree)[2:]):
                return f"{markdown}\n"
        return "".join(['<div class="as-html">', _raw(tree).partition(">")[2].rpartition("<")[0], "</div>\n"])

    def _reads_as(self, markdown: str, shape: Any) -> bool:
        return bool(_shape(to_tree(self._reader.reset().convert(markdown)))[2:] == shape)

    def _blocks(self, parent: HtmlElement) -> str:
        written = [self._text(parent.text).strip()]
        for element in parent:
            markdown = self._block(element)
            if self._checking and not self._reads_as(markdown, [_shape(element)]):
                markdown = _raw(element)
            previous = element.getprevious()
            runs_on = previous is not None and previous.tag == element.tag in ("ul", "ol", "dl", "blockquote")
            written += ["<!-- -->" * runs_on, markdown, self._text(element.tail).strip()]
        return "\n\n".join(filter(None, written))

    def _block(self, element: HtmlElement) -> str:
        tag = element.tag
        if tag in HEADINGS:
            return f"{'#' * int(tag[1])} {self._inline(element)} {_attributes(element)}".rstrip()
        if tag == "p":
            return f"{self._inline(element)}\n{_attributes(element)}".rstrip()
        if tag == "hr" and not element.keys():
            return "---"
        if _is_code(element):
            return fenced(element.find("pre").text_content(), element.get("data-language", ""))
        if tag in _CONTAINERS:
            return self._container(element)
        writers = {
            "ul": self._list,
            "ol": self._list,
            "dl": self._definitions,
            "table": self._table,
            "blockquote": self._quote,
        }
        return writers[tag](element) if tag in writers and set(element.keys()) <= {"start"} else _raw(element)

    def _quote(self, element: HtmlElement) -> str:
        return "\n".join(f"> {line}".rstrip() for line in self._blocks(element).split("\n"))

    def _container(self, element: HtmlElement) -> str:
        kind = element.get("class", "").removeprefix("admonition ")
        titles = element.xpath("*[1][self::summary or @class = 'admonition-title']")
        folds = element.tag == "details"
        if set(element.keys()) <= {"class", "open"} and (folds or "admonition" in element.classes):
            rest = html.Element("div")
            rest.extend(map(deepcopy, element[len(titles) :]))
            marker = ("???+" if "open" in element.attrib else "???") if folds else "!!!"
            opening = " ".join(filter(None, (marker, kind, f'"{"".join(map(self._inline, titles))}"')))
            return f"{opening}\n\n{_indented(self._blocks(rest))}"
        if any(child.tag not in _BLOCKS for child in element) or (element.text or "").strip():
            return _raw(element)
        return f'{_raw(element).partition(">")[0]} markdown="1">\n\n{self._blocks(element)}\n\n</{element.tag}>'

    def _list(self, element: HtmlElement) -> str:
        items = [(marker, self._item(item)) for marker, item in list_items(element)]
        between = "\n\n" if element.xpath("li/p") else "\n"
        return between.join(f"{marker} {_indented(text).lstrip()}" for marker, text in items)

    def _definitions(self, element: HtmlElement) -> str:
        lines = (
            f"\n{self._item(each)}" if each.tag == "dt" else f":   {_indented(self._item(each)).lstrip()}"
            for each in element
        )
        return "\n".join(lines).lstrip()

    def _item(self, item: HtmlElement) -> str:
        """Its own text, and then any blocks."""
        blocks = [child for child in item if child.tag in _BLOCKS]
        text = self._inline(item, item.index(blocks[0]) if blocks else None)
        parts = [text + f"\n{_attributes(item)}".rstrip(), *map(self._block, blocks)]
        return ("\n" if text else "\n\n").join(filter(None, parts))

    def _table(self, element: HtmlElement) -> str:
        rows = [
            [self._inline(cell).replace("|", "\\|").replace("  \n", "<br>") for cell in row]
            for row in element.iter("tr")
        ]
        rule = [_ALIGNMENTS.get(cell.get("style", ""), "---") for cell in element.xpath("(.//tr)[1]/*")]
        return "\n".join(f"| {' | '.join(row)} |" for row in [*rows[:1], rule, *rows[1:]])

    def _inline(self, parent: HtmlElement, end: int | None = None) -> str:
        return "".join(self._pieces(parent, end)).strip()

    def _pieces(self, parent: HtmlElement, end: int | None = None) -> Iterator[str]:
        yield self._text(parent.text)
        for element in parent[:end]:
            yield self._span(element)
            tail = element.tail or ""
            yield self._text(tail.lstrip("\n") if element.tag == "br" else tail)

    def _span(self, element: HtmlElement) -> str:
        tag, inner = element.tag, "".join(self._pieces(element))
        if tag == "br":
            return "  \n"
        if tag in _MARKS and inner == inner.strip() != "":
            mark = "_" if tag == "em" and inner[0] == "*" else _MARKS[tag]
            return mark + inner + mark + _attributes(element)
        if tag == "code" and not len(element) and "`" not in (element.text or "`"):
            return f"`{element.text}`{_attributes(element)}"
        if tag in ("a", "img") and (address := element.get(ADDRESSES[tag])):
            label = f"[{inner}]" if tag == "a" else f"![{self._text(element.get('alt'))}]"
            address = self._address(address).replace(" ", "%20").replace("(", "%28").replace(")", "%29")
            return f"{label}({address}){_attributes(element, ADDRESSES[tag], 'alt')}"
        if tag in ("svg", "script", "style") or not inner:
            return _raw(element)
        return f"{_raw(element).partition('>')[0]}>{inner}</{tag}>"

    @staticmethod
    def _text(text: str | None) -> str:
        return _STARTS_A_BLOCK.sub(r"\1\\\2", _SPECIAL.sub(r"\\\g<0>", escape(text or "", quote=False)))


def list_items(element: HtmlElement) -> Iterator[tuple[str, HtmlElement]]:
    """Each with its dash or its number."""
    start = element.get("start", "1")
    for number, item in enumerate(element, int(start) if start.isdigit() else 1):
        yield f"{item.get('value', number)}." if element.tag == "ol" else "-", item


def fenced(code: str, language: str) -> str:
    """Code between runs of backticks that are longer than any in it."""
    fence = "`" * max([3, *(len(ticks) + 1 for ticks in re.findall("`+", code))])
    return f"{fence}{language}\n{code.rstrip()}\n{fence}"


def _attributes(element: HtmlElement, *written: str) -> str:
    def parts() -> Iterator[str]:
        for key, value in element.items():
            if key == "id" and " " not in value:
                yield f"#{value}"
            elif key == "class":
                yield from (f".{name}" for name in value.split())
            elif key not in written:
                yield f'{key}="{value}"'

    return f"{{ {listed} }}" if (listed := " ".join(parts())) else ""


def _indented(text: str) -> str:
    return textwrap.indent(text, "    ")


def _raw(element: HtmlElement) -> str:
    """With no blank line, which would end it inside a list."""
    written = str(html.tostring(element, encoding="unicode", with_tail=False))
    return (
        written
        if element.xpath("descendant-or-self::script | descendant-or-self::style")
        else re.sub(r"\n(?=\n)", "&#10;", written)
    )


def _is_code(element: HtmlElement) -> bool:
    return "highlight" in element.classes and [child.tag for child in element] == ["pre"] and not element.get("id")


def _shape(element: HtmlElement) -> list[Any]:
    """An element's tag, attributes and content, whatever its spacing."""
    if _is_code(element):
        return ["code", element.text_content().rstrip()]
    attributes = {
        key: value.replace(" ", "").rstrip(";") for key, value in element.items() if key not in ("href", "src")
    }
    exact = element.tag == "pre"
    texts = (
        [element.text_content()]
        if exact
        else [" ".join((text or "").split()) for text in (element.text, *(each.tail for each in element))]
    )
    content = [
        texts[0],
        *(part for child, text in zip(element, texts[1:], strict=False) for part in (_shape(child), text)),
    ]
    return [element.tag, attributes, *filter(None, content)]
