"""Parses a page's Markdown, once, for its HTML and all that other stages need to know of it."""

import re
from collections.abc import Iterator
from html import escape
from typing import Any, NamedTuple

from lxml import html
from markdown.extensions.toc import slugify_unicode, unique

from d6srd.languages.gaps import UNTRANSLATED
from d6srd.pages.markdown import to_html
from d6srd.pages.markdown.links import LABEL, WRITTEN_AS
from d6srd.pages.page import ADDRESSES, Heading, Link, find_all, from_tree, is_elsewhere, to_tree, words_of

LINK = "data-link"  # until it is resolved, a link has its place in `Page.links` instead of its address
RULE_SCHEME = "rule:"
HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
MOST_CONTENTS = 10  # on one page, since each repeats all its headings

# Control codes and the like, which an EPUB may not hold, whether typed or given by number.
_NOT_TEXT = re.compile(
    r"[&\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]"  # with one set to start from, `re` scans several times as fast
    r"(?:(?<!&)|(?i:#0*(?:[1-8]|1[124-9]|2\d|3[01]|6553[45]|x0*(?:[1-8bcef]|1[\da-f]|fff[ef])))(?!\w);?)"
)


class Original(NamedTuple):
    """Of a translated page."""

    language: str
    anchors: list[str]  # of its headings, which a translation keeps so that every link holds


def parse_page(markdown: str, title: str, words: dict[str, str], original: Original | None = None) -> dict[str, Any]:
    """Plain data for a `Page`, and its `faults`. `title` serves if it has no heading. `words` title its boxes."""
    env: dict[str, Any] = {"words": words, "faults": []}
    tree = to_tree(_NOT_TEXT.sub("", to_html(markdown, env)))
    if tree.find(".//h1") is None:
        _add_title(tree, title)
    _tidy(tree)
    if original and UNTRANSLATED in markdown:
        _mark_untranslated(tree, original.language)
    undescribed = [picture.get("src", "") for picture in tree.iter("img") if _lacks_alt_text(picture)]
    links = list(_take_links(tree))
    headings = _name_headings(tree, original.anchors if original else [])
    _fill_contents(tree, headings)
    return {
        "title": next(heading.text for heading in headings if heading.level == 1) or title,
        "html": from_tree(tree),
        "headings": headings,
        "anchors": list(map(str, find_all(tree, ".//@id | .//a/@name"))),
        "entries": [home.split("/", 1) for home in find_all(tree, ".//@data-rule") if "/" in home],
        "links": links,
        "undescribed": undescribed,
        "faults": env["faults"],
    }


def _add_title(tree: html.HtmlElement, title: str) -> None:
    """A note that opens with its own name, as a lower heading, is not given it twice."""
    if len(tree) and tree[0].tag in HEADINGS and tree[0].text_content().strip().casefold() == title.casefold():
        tree[0].tag = "h1"
    else:
        tree.insert(0, heading := html.Element("h1"))
        heading.text, heading.tail, tree.text = _NOT_TEXT.sub("", title), f"\n{tree.text or ''}", None


def _tidy(tree: html.HtmlElement) -> None:
    for element in find_all(tree, ".//*[@markdown]"):
        del element.attrib["markdown"]
    undefined = find_all(tree, ".//dl[not(dd | div)][following-sibling::*[1][self::dl]]")  # they share a definition
    for terms in reversed(undefined):  # so that each moves once
        terms.getnext()[:0] = list(terms)
        terms.drop_tree()
    for name in find_all(tree, "h1/following-sibling::*[1]/p[@class = 'statblock-name'][. = ../preceding-sibling::h1]"):
        name.drop_tree()  # the page's title has just said it
    for box in find_all(tree, ".//li/input[@type='checkbox']"):
        box.set("aria-label", words_of(box.getparent())[:80])


def _mark_untranslated(tree: html.HtmlElement, language: str) -> None:
    for text in tree.xpath(f".//text()[contains(., '{UNTRANSLATED}')]"):
        holder = text.getparent()
        setattr(holder, "tail" if text.is_tail else "text", text.replace(UNTRANSLATED, ""))
        around = (*[holder] * (not text.is_tail), *holder.iterancestors())
        block = next(each for each in around if each.tag not in ("a", "b", "em", "i", "span", "strong"))
        block.set("lang", language)
        block.classes.add("untranslated")
    for value in tree.xpath(f".//@*[contains(., '{UNTRANSLATED}')]"):
        value.getparent().set(value.attrname, value.replace(UNTRANSLATED, ""))


def _lacks_alt_text(picture: html.HtmlElement) -> bool:
    """In HTML, alt="" says that a picture is only ornament."""
    return not picture.get("alt", "").strip() if WRITTEN_AS in picture.attrib else "alt" not in picture.attrib


def _take_links(tree: html.HtmlElement) -> Iterator[Link]:
    count = 0
    for element in tree.iter(*ADDRESSES):
        written, label = element.attrib.pop(WRITTEN_AS, "html"), element.attrib.pop(LABEL, "")
        element.attrib.pop(LINK, None)
        address = element.get(ADDRESSES[element.tag], "").strip()
        if address and (written in ("wiki", "embed") or address.startswith(RULE_SCHEME) or not is_elsewhere(address)):
            element.set(ADDRESSES[element.tag], "")
            element.set(LINK, str(count))
            count += 1
            yield Link(address, written, label)


def _name_headings(tree: html.HtmlElement, given: list[str]) -> list[Heading]:
    """Each gets the id that MkDocs would give it, so that links to a published page go on working."""
    headings, ids = [], set(map(str, find_all(tree, ".//@id")))
    latest: dict[str, str] = {}

    def next_id(slug: str) -> str:
        latest[slug] = unique(latest.get(slug, slug), ids)
        return latest[slug]

    elements = list(tree.iter(*HEADINGS))
    for element, kept in zip(elements, given if len(given) == len(elements) else [""] * len(elements), strict=True):
        if kept and kept not in ids and not element.get("id"):
            element.set("id", kept)
        pieces = find_all(element, ".//text()[not(ancestor::sup[@id])]") if len(element) else [element.text or ""]
        text = " ".join("".join(pieces).split())
        element.set("id", element.get("id") or next_id(slugify_unicode(text, "-")))
        headings.append(Heading(int(element.tag[1]), element.get("id"), text))
        element.append(link := element.makeelement("a", {"class": "headerlink", "href": f"#{element.get('id')}"}))
        link.text = "#"
    return headings


def _fill_contents(tree: html.HtmlElement, headings: list[Heading]) -> None:
    """A line that says [TOC] becomes a list of the page's sections."""
    for marker in find_all(tree, "p[. = '[TOC]']")[:MOST_CONTENTS]:
        items = "".join(
            f'<li class="level-{level}"><a href="#{escape(anchor)}">{escape(text)}</a></li>'
            for level, anchor, text in headings
            if level in (2, 3)
        )
        tree.replace(marker, html.fragment_fromstring(f'<div class="toc"><ul>{items}</ul></div>'))
