"""Writes a page's HTML as the Markdown that Obsidian and GitHub show, with as little HTML as it can.

They have no attributes, and read no Markdown inside HTML, so the text and structure are kept and the styling is not.
"""

import re
import textwrap
import unicodedata

from lxml import etree, html
from lxml.html import HtmlElement
from markdown_it.common.normalize_url import validateLink

from d6srd.pages.parsing import HEADINGS
from d6srd.pages.to_mkdocs import MarkdownWriter, fenced, list_items

BLOCK_ID = "data-block"  # on a heading that is to end with ^id

_BLOCKS = {*HEADINGS, "blockquote", "dl", "hr", "ol", "p", "pre", "table", "ul"}
_WRAPPERS = {"article", "aside", "center", "div", "figcaption", "figure", "footer", "header", "main", "nav", "section"}
_MARKS = {"strong": "**", "b": "**", "em": "*", "i": "*", "del": "~~", "mark": "=="}
_BOXES = {"admonition": "admonition-title", "details": "summary", "statblock": "statblock-name"}  # and their titles
_KEPT = {"href", "src", "alt", "start", "value", "colspan", "rowspan", BLOCK_ID}
_SPECIAL = re.compile(
    r"[\\`*\[\]{}<$^]|(?<![^\W_])_|_(?![^\W_])|&(?=#?\w+;)|(?<!\S)#(?=\S)|#\s*$|!$|([=~%])(?=\1)|(?<=([=~%]))\2"
)
_STARTS_A_BLOCK = re.compile(
    r"^(\d*)((?<=\d)[.)](?= |$)|(?<!\d)(?:[-+](?=[ -]|$)|[#>:=|]|[!?/](?=[!?/])))", re.MULTILINE
)


class ObsidianWriter(MarkdownWriter):
    def note(self, body: HtmlElement) -> str:
        """The body is changed. Its addresses are written as they are."""
        notes = [item for section in body.find_class("footnote") for item in section.xpath("ol/li")]
        for section in body.find_class("footnote"):
            section.drop_tree()
        written = [self._blocks(_simplified(body))]
        written += (f"[^{at}]: {_hanging(self._blocks(_simplified(each)), 4)}" for at, each in enumerate(notes, 1))
        return "\n\n".join(written) + "\n"

    def _blocks(self, parent: HtmlElement) -> str:
        written, previous = [], None
        for element in _in_blocks(parent):
            runs_on = previous == element.tag in ("ul", "ol")
            if markdown := self._block(element):
                written += ["<!-- -->"] * runs_on + [markdown]
                previous = element.tag
        return "\n\n".join(written)

    def _block(self, element: HtmlElement) -> str:
        if element.tag in HEADINGS:
            block_id = element.get(BLOCK_ID)
            return f"{'#' * int(element.tag[1])} {self._one_line(element)}{f' ^{block_id}' if block_id else ''}"
        if element.tag == "p":
            return _STARTS_A_BLOCK.sub(r"\1\\\2", self._inline(element))
        if element.tag == "pre":
            return fenced(element.text_content(), element.get("lang", ""))
        if element.tag == "table" and element.xpath(".//*[@colspan > 1 or @rowspan > 1] | .//table | caption"):
            return re.sub(r"\n\s*", "\n", html.tostring(element, encoding="unicode", with_tail=False))
        return "---" if element.tag == "hr" else super()._block(element)

    def _quote(self, element: HtmlElement) -> str:
        titles = element.xpath("*[1][self::summary]")
        opening = [f"[!{kind}] {''.join(map(self._one_line, titles))}" for kind in element.xpath("*[1]/@title")]
        for title in titles:
            title.drop_tree()
        lines = [*opening, *self._blocks(element).split("\n")]
        return "\n".join(f"> {line}".rstrip() for line in lines)

    def _list(self, element: HtmlElement) -> str:
        between = "\n\n" if element.xpath("li/p[2]") else "\n"
        items = [f"{loose}\n"] if (loose := self._text(" ".join(element.xpath("text()"))).strip()) else []
        for marker, item in list_items(element):
            is_tight = not item.xpath("*[self::p or self::table or self::blockquote or self::pre or self::ol[@start]]")
            text = self._blocks(item) if item.tag == "li" else self._block(item)
            items.append(f"{marker} " + _hanging(text.replace("\n\n", "\n", is_tight), len(marker) + 1))
        return between.join(items)

    def _table(self, element: HtmlElement) -> str:
        widest = max(map(len, element.iter("tr")), default=0)
        if not element.xpath("(.//tr)[1]/th"):  # Markdown has no table without a heading row
            element.insert(0, html.Element("tr"))
        for row in element.iter("tr"):
            row.extend(html.Element("td") for _ in range(widest - len(row)))
        for block in element.xpath(".//td/* | .//th/* | .//li"):
            if block.tag in (*_BLOCKS, "li"):
                block.tag = "span"
                if block.getnext() is not None:
                    block.append(html.Element("br"))
        return super()._table(element) if widest else ""

    def _one_line(self, element: HtmlElement) -> str:
        return self._inline(element).replace("  \n", " ")

    def _span(self, element: HtmlElement) -> str:
        tag = element.tag
        if tag == "input":
            return str(element.get("alt"))
        if tag == "sup" and element.get("alt"):
            return f"[^{element.get('alt')}]"
        if tag in ("br", "img", "code") or (tag == "a" and _is_address(element.get("href", ""))):
            return super()._span(element)
        inner = "".join(self._pieces(element))
        if tag in ("a", "span") or not inner.strip():
            return inner
        if tag in _MARKS and _can_be_marked(element, inner):
            return f"{_MARKS[tag]}{inner}{_MARKS[tag]}"
        return f"<{tag}>{inner}</{tag}>"

    @staticmethod
    def _text(text: str | None) -> str:
        return _SPECIAL.sub(r"\\\g<0>", re.sub(r"[ \t\n]+", " ", text or ""))


def _is_address(href: str) -> bool:
    return bool(href) and validateLink(href)


def _hanging(text: str, width: int) -> str:
    return textwrap.indent(text, " " * width).lstrip()


def _can_be_marked(element: HtmlElement, inner: str) -> bool:
    """In CommonMark, `**Cost:**3` is not bold, and marks that touch run together."""
    before = element.getprevious()
    touches = any(
        each is not None and not each.tail for each in (before, element if element.getnext() is not None else None)
    )
    outside = (((element.getparent().text if before is None else before.tail) or " ")[-1], (element.tail or " ")[0])
    clashes = (
        out.isalnum() and unicodedata.category(edge)[0] in "PS"
        for out, edge in zip(outside, (inner[0], inner[-1]), strict=True)
    )
    return inner == inner.strip() and not (touches or any(clashes) or element.getparent().tag == element.tag)


def _in_blocks(parent: HtmlElement) -> list[HtmlElement]:
    """Its blocks, with each run of text between them as a paragraph."""
    blocks = [run := html.Element("p")]
    run.text = parent.text
    for element in list(parent):
        if element.tag in _BLOCKS:
            blocks += [element, run := html.Element("p")]
            run.text = element.tail
        else:
            run.append(element)
    return blocks


def _simplified(body: HtmlElement) -> HtmlElement:
    """With only the elements that Markdown has. A box is a callout, and a term and its definition are a paragraph."""
    for badge in body.find_class("badge"):
        badge.tag, badge.text = "em", f"({badge.text_content()})"
    for code in body.xpath(".//*[@data-language]//pre"):
        code.set("lang", code.xpath("string(ancestor::*/@data-language)"))
    for name, title_class in _BOXES.items():
        for box in body.find_class(name):
            titles = box.xpath("*[1][self::p or self::div][@class = $name]", name=title_class)
            if titles or name != "statblock":  # one with a heading stays in the text, so that links can reach it
                title, kinds = (*titles, html.Element("p"))[0], [each for each in box.classes if each != name]
                box.insert(0, title)
                box.tag, title.tag = "blockquote", "summary"
                title.set("title", [*kinds, name if name == "statblock" else "note"][0])
    for title in body.xpath(".//p[@class = 'statblock-part']"):
        title.addprevious(paragraph := html.Element("p"))
        paragraph.append(title)
        title.tag = "strong"
    for term in list(body.iter("dt")):
        _run_in(term)
    for tick in body.find_class("tick"):
        tick.tag = "input"
        tick.set("alt", "[x]" if (tick.text or "").strip() else "[ ]")
    for mark in body.find_class("footnote-ref"):
        mark.getparent().set("alt", mark.text)
    return _bare(body)


def _bare(body: HtmlElement) -> HtmlElement:
    """With no element or attribute that only styles it."""
    for element in list(body.iterdescendants()):
        kept = _KEPT | {"th": {"style"}, "summary": {"title"}, "pre": {"lang"}}.get(element.tag, set())
        for name in set(element.keys()) - kept:
            del element.attrib[name]
        if element.tag in (*_WRAPPERS, "dl", "dd", "dt"):
            element.tag = "wrapper"
            element.insert(0, html.Element("p"))  # an empty paragraph ends the text before it
            element[0].tail, element.text = element.text, None
            element.append(html.Element("p"))
    etree.strip_tags(body, "wrapper", "span", "small", "font", "picture", "source", "colgroup", "col")
    return body


def _run_in(term: HtmlElement) -> None:
    """A term, in bold, starts the first paragraph of its definition."""
    definition = term.getnext()
    if definition is None or definition.tag != "dd":
        return
    first = (
        definition[0]
        if len(definition) and definition[0].tag == "p" and not (definition.text or "").strip()
        else definition
    )
    term.tag = "span" if term.xpath(".//strong | .//em") else "strong"
    term.tail, first.text = f": {(first.text or '').lstrip()}", None
    first.insert(0, term)
