"""Arranges a chapter for paper: what stays together, what is set in columns and what spans the page."""

from collections.abc import Iterator
from copy import deepcopy
from itertools import takewhile
from typing import NamedTuple
from urllib.parse import unquote

from lxml import html
from lxml.html import HtmlElement
from markupsafe import Markup

from d6srd.books import tables
from d6srd.books.book_text import MOST_CHAPTERS, Chapter, of_class
from d6srd.books.papers import Layout
from d6srd.pages.page import words_of
from d6srd.pages.parsing import HEADINGS

SHORT_TOPIC = 420  # letters under one heading that are kept together
SHORT_STATS = 650  # and under a lesser heading with a table or a list, such as a monster's
SHORT_CHAPTER = 1500  # and in one page of a list, or in a box
SHORT_OPENING = 130  # letters after a heading that are too few to end a column with
LONGEST_LEAD = 330  # letters in a first paragraph that is set large, under the title
LEAFLET_WIDTH = 96  # letters; its type shrinks to fit
MOST_COLUMNS = 4

_HYPHENS = str.maketrans("\u2010\u2011", "--")  # which text from a PDF often has, and our fonts lack
_WIDE = f"self::*[contains(concat(' ', @class, ' '), ' wide ')] | {of_class('wide')}"
_BOXES = f"{of_class('admonition', 'details', 'statblock')} | .//pre"
_BEFORE_A_LAST_BADGE = (
    "(.//p | .//li)/*[last()][descendant-or-self::*[contains(@class, 'badge')]]"
    "[not(following-sibling::text()[normalize-space()])]/preceding-sibling::node()[1][self::text()][normalize-space()]"
)


class Block(NamedTuple):
    html: Markup
    columns: int  # that it is set in; 1 spans the page, and 0 is a chapter's opening
    chapter: dict[str, str]
    starts: bool  # with a heading, so that a part of a long book may start here


def blocks(chapters: list[Chapter], layout: Layout) -> list[Block]:
    """In a long list, to keep any but the shortest pages whole would leave many a column half empty."""
    kept_whole = SHORT_TOPIC if sum(chapter.minor for chapter in chapters) > MOST_CHAPTERS else SHORT_CHAPTER
    return [block for chapter in chapters for block in _blocks(chapter, layout, kept_whole)]


def _blocks(chapter: Chapter, layout: Layout, kept_whole: int) -> Iterator[Block]:
    body = _for_paper(chapter)
    about = {"anchor": chapter.anchor, "title": chapter.group if chapter.minor else chapter.title, "part": chapter.part}
    _gather_topics(body)
    if chapter.minor:
        body.set("class", "minor short" if len(words_of(body)) <= kept_whole else "minor")
        parts = [body]
    else:
        lead = body.xpath(f"*[2][self::p][not(@class)][not(.//img)][string-length() <= {LONGEST_LEAD}]")
        opening = [body[0], *(each for each in lead if words_of(each).endswith((".", "!", "?")))]
        yield Block(Markup("".join(map(_markup, opening))), 0, about, starts=True)
        parts = body[len(opening) :]
    counts = [_columns(each, layout) for each in parts]
    for at in reversed(range(len(parts) - 1)):  # a heading or an introduction stays above what leaves the columns
        introduces = parts[at].tag == "p" and at > 0 and parts[at - 1].tag in HEADINGS
        if counts[at + 1] != layout.columns and (parts[at].tag in HEADINGS or introduces):
            counts[at] = 1
    for part, count in zip(parts, counts, strict=True):
        starts = part.tag in (*HEADINGS, "section") or "topic" in part.classes
        (holder := html.Element("div")).append(part)
        for table in list(holder.iter("table")):
            tables.fit(table, layout.letters(count) * (1 if table is part else 0.95))
        yield Block(Markup("".join(map(_markup, holder))), count, about, starts)


def leaflet(chapter: Chapter) -> Markup:
    body = _for_paper(chapter)
    for heading in body.findall("h2"):
        _wrap(heading, list(takewhile(lambda each: each.tag != "h2", heading.itersiblings())), "topic")
    for table in list(body.iter("table")):
        tables.fit(table, LEAFLET_WIDTH)
    return Markup(_markup(body))


def _for_paper(chapter: Chapter) -> HtmlElement:
    """A copy in which a link to another site gives its address, the first time that it appears."""
    body, given = deepcopy(chapter.body), set()
    for term in body.xpath(".//a[@data-term][not(@data-page)]"):
        term.drop_tag()  # nothing would show that it is a link, and each costs layout time
    for box in body.xpath(f"({_BOXES})[string-length() > {SHORT_CHAPTER}]"):
        box.classes.add("runs-on")
    for space in body.xpath(_BEFORE_A_LAST_BADGE):  # so that it is not left on a line of its own
        setattr(space.getparent(), "text" if space.is_text else "tail", f"{space.rstrip()}\xa0")
    for link in body.xpath(".//a[starts-with(@href, 'http') or starts-with(@href, 'mailto:')][not(ancestor::svg)]"):
        address = unquote(link.get("href")).partition(":")[2].strip("/")
        if address not in given and address.removeprefix("www.").casefold() not in words_of(link).casefold():
            given.add(address)
            link.append(printed := html.Element("span", {"class": "address"}))
            printed.text = f" ({address})"
    return body


def _gather_topics(body: HtmlElement) -> None:
    """Put a heading in one element with its text, if that is a ruling or is short enough to be kept together."""
    for wrapper in body.xpath("div[not(@id)][count(*) = 1][table][not(text()[normalize-space()])]"):
        wrapper[0].classes.update(wrapper.classes)  # such as a random table's, which may then be set in columns
        wrapper.drop_tag()
    for heading in body.xpath("h2 | h3 | h4"):
        text = list(takewhile(lambda each: each.tag not in HEADINGS, heading.itersiblings()))
        rows = sum(len(each.xpath(".//tr | .//li")) for each in text)
        most = SHORT_STATS if rows and heading.tag != "h2" else SHORT_TOPIC
        is_short = 0 < sum(len(words_of(each)) for each in text) <= most and rows <= tables.SHORT
        if "/rulings." in heading.get("data-rule", "") and heading.tag != "h2":
            _wrap(heading, text, "topic run-in")
        elif is_short and not any(each.xpath(_WIDE) for each in text):
            _wrap(heading, text, "topic short")
        elif text[1:] and text[0].tag == "p" and len(words_of(text[0])) <= SHORT_OPENING:
            text[0].classes.add("introduces")


def _wrap(heading: HtmlElement, text: list[HtmlElement], classes: str) -> None:
    heading.addprevious(topic := html.Element("div", {"class": classes}))
    topic.extend([heading, *text])


def _columns(block: HtmlElement, layout: Layout) -> int:
    widest = max(map(tables.easy_width, block.iter("table")), default=0)
    if block.xpath(_WIDE) or widest > layout.letters(layout.columns):
        return 1
    narrow = block.tag == "table" and tables.unwrapped_width(block)
    more = (count for count in range(MOST_COLUMNS, layout.columns, -1) if narrow and narrow <= layout.letters(count))
    return next(more, layout.columns)


def _markup(element: HtmlElement) -> str:
    return str(html.tostring(element, encoding="unicode", with_tail=False)).translate(_HYPHENS)
