"""Turns the site's pages into the chapters of one book."""

import posixpath
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice, takewhile
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from lxml import html
from lxml.html import HtmlElement

from d6srd.games import Game
from d6srd.games.entries import Ruling
from d6srd.games.rules import holder_of
from d6srd.languages import current_language
from d6srd.pages.navigation import Section
from d6srd.pages.page import Page, to_tree, words_of
from d6srd.pages.terms import Terms
from d6srd.project import Project
from d6srd.templating.compendium import label

LONGEST_TERM = 2  # words; nobody looks up a ruling called "When to spend a token" under W
MOST_CHAPTERS = 25  # in a group; more pages than this are a list of things, such as spells
SHORT_PAGE = 6000  # characters of HTML; in a part that has so many, such a page is no chapter either


def of_class(*names: str) -> str:
    """An XPath for the elements that have any of these classes."""
    tests = " or ".join(f"contains(concat(' ', @class, ' '), ' {name} ')" for name in names)
    return f".//*[@class][{tests}]"


_NOT_IN_A_BOOK = ("script", "noscript", "iframe", "video", "audio", "object", "embed", "link", "style", "template")
FOR_THE_SCREEN = " | ".join(
    [
        of_class("site-only", "proof", "headerlink", "footnote-backref", "visually-hidden"),
        f".//p[@class = 'status'][{of_class('badge-stated')}]",  # a book marks only what is not the author's
        *(f".//{tag}[not(ancestor::svg)]" for tag in _NOT_IN_A_BOOK),
    ]
)
_DETAIL = of_class("finer-points", "ruling", "status")


class Placed(NamedTuple):
    """A page, and where it stands in the navigation."""

    page: Page
    part: str  # the outermost group, below the game itself
    group: str  # the innermost
    minor: bool  # it is one of a list, and runs on from the last


def placed_pages(section: Section, game_name: str, part: Section | None = None) -> Iterator[Placed]:
    is_list = part and sum(isinstance(item, Page) for item in section.items) > MOST_CHAPTERS
    is_crowded = part and len(list(islice(part.pages(), MOST_CHAPTERS + 1))) > MOST_CHAPTERS
    for item in section.items:
        if isinstance(item, Section):
            yield from placed_pages(item, game_name, part or (None if item.title == game_name else item))
        else:
            is_index = item.url.rstrip("/") == posixpath.dirname(item.path)
            heads_it = is_index or (item is section.items[0] and item.title == section.title)
            is_listed = not heads_it and bool(is_list or (is_crowded and len(item.html) < SHORT_PAGE))
            yield Placed(item, part.title if part else "", section.title, "for_each" in item.meta or is_listed)


@dataclass(frozen=True)
class Chapter:
    anchor: str
    title: str
    part: str
    group: str
    minor: bool
    body: HtmlElement  # its heading comes first


class BookText:
    """Pages that are printed together. Anchors gain their page's name, so that links between them work.

    Only a `whole` book has its rulings, badges and linked terms; a page printed alone has no room for them.
    """

    def __init__(
        self, project: Project, game: Game[Any], placed: list[Placed], files: Mapping[str, bytes | Path], *, whole: bool
    ) -> None:
        self.game, self.pages, self._files = game, [each.page for each in placed], files
        self.images: dict[str, Page] = {}  # the first page that shows each, by its path on the site
        homes = {entry: page for page in self.pages for entry in page.entries if whole}
        terms = Terms(game)

        def linked(page: Page) -> str:
            def address(reference: str) -> str | None:
                home = homes.get((game.id, reference))
                return page.href(home.url, game.rules.anchor(reference)) if home else None

            # With another attribute, an author's link to a term stays an ordinary link, and so gets its page number.
            return terms.link(page.html.replace("<a href=", "<a data-own href="), address)

        left_out = FOR_THE_SCREEN if whole else f"{FOR_THE_SCREEN} | {_DETAIL}"
        bodies = [_name_anchors(_body(linked(page), left_out), page.url) for page in self.pages]
        anchors = {str(each) for body in bodies for each in body.xpath("descendant-or-self::*/@id")}
        self.chapters: list[Chapter] = []
        for each, body in zip(placed, bodies, strict=True):
            for link in body.xpath(".//a[@href]"):
                _resolve_link(link, each.page, anchors, project.strings["book_page"])
            for ink in body.xpath(of_class("ink")):  # a style sheet does not reach into a chart
                ink.set("fill", game.rules.color)
            for key in body.xpath(f".//dt[count(*) = 1][not(text()[normalize-space()])]/{of_class('badge-stated')}"):
                key.text = project.strings["book_unmarked"]
            for image in body.xpath(".//img"):
                self._embed(image, each.page)
            if whole and each.minor and each.group and each.group not in (last.group for last in self.chapters[-1:]):
                self.chapters.append(_heading_a_list(each, game))
            self.chapters += _chapters(each, body) if whole else [_chapter(each, body)]

    def index(self) -> list[dict[str, Any]]:
        """Every entry that the book shows, with the rulings about it beneath, or the holders of its namesakes."""
        rules = self.game.rules
        marked = (each for chapter in self.chapters for each in chapter.body.xpath(".//*[@data-rule][@id]"))
        homes = {each.get("data-rule").partition("/")[2]: each.get("id") for each in marked}
        shown = {reference: rules.entries[reference] for reference in homes if reference in rules.entries}
        rows: dict[str, dict[str, Any]] = {}

        def row(word: str) -> dict[str, Any]:
            word = word[0].upper() + word[1:]
            return rows.setdefault(
                word, {"word": word, "key": current_language().sort_key(word), "anchors": [], "under": {}}
            )

        names = Counter(entry.name for entry in shown.values())
        for reference, entry in shown.items():
            words = [entry.name, *entry.terms]
            if isinstance(entry, Ruling) and (subject := shown.get(str(rules.reference(entry.about)))):
                row(subject.name)["under"][entry.name] = homes[reference]
                if len(entry.name.split()) > LONGEST_TERM:
                    words = list(entry.terms)
            elif names[entry.name] > 1 and (holder := holder_of(reference)):  # as every monster has its Bite
                row(entry.name)["under"][rules.entries[holder].name] = homes[reference]
                words = list(entry.terms)
            # One line for each stem, so that a term's plural does not get its own.
            for word in {word.casefold().removesuffix("s")[:4]: word for word in reversed(words)}.values():
                row(word)["anchors"].append(homes[reference])
        return sorted(rows.values(), key=lambda row: str(row["key"]))

    def contents(self) -> list[dict[str, Any]]:
        """Each chapter with its sections, as plain data."""
        return [
            {key: getattr(chapter, key) for key in ("anchor", "title", "part", "minor")}
            | {
                "sections": [
                    (each.get("id"), words_of(each)) for each in chapter.body.xpath("h2[@id]") if not chapter.minor
                ]
            }
            for chapter in self.chapters
        ]

    def _embed(self, image: HtmlElement, page: Page) -> None:
        path, _ = page.follow(image.get("src", "")) or ("", "")
        if image.get("src", "").startswith("data:"):
            image.set("alt", image.get("alt") or page.title)
        elif path in self._files:
            self.images.setdefault(path, page)
            image.set("src", quote(f"content/{path}"))
            image.set("alt", image.get("alt") or Path(path).stem)
        else:  # on another site, which a book never fetches
            image.tail = (f"[{image.get('alt')}]" if image.get("alt") else "") + (image.tail or "")
            image.drop_tree()


def _chapters(placed: Placed, body: HtmlElement) -> list[Chapter]:
    """A page has a chapter for each of its top headings."""
    bodies = [body]
    for heading in body.xpath("h1[@id][preceding-sibling::h1]")[::-1]:
        bodies.insert(1, html.Element("section", id=f"{heading.get('id')}--"))
        bodies[1].extend([heading, *heading.itersiblings()])
    return [_chapter(placed, each) for each in bodies]


def _heading_a_list(first: Placed, game: Game[Any]) -> Chapter:
    """Outside any part, its group is the whole game, so it takes its collection's name."""
    body = html.Element("section", id=f"{anchor(first.page.url)}-")
    body.append(heading := html.Element("h1"))
    heading.text = first.group
    if not first.part and first.page.item in game.rules.entries:
        collection = first.page.item.partition(".")[0]
        declared = game.engine.system.collections.get(collection)
        heading.text = (declared and declared.name) or label(collection)
    return _chapter(first._replace(minor=False), body)


def _chapter(placed: Placed, body: HtmlElement) -> Chapter:
    if (heading := body.find("h1")) is None:  # it is inside something, or only for the site
        heading = html.Element("h1")
        heading.text = placed.page.title
    body.insert(0, heading)
    return Chapter(
        body.get("id"), words_of(heading) or placed.page.title, placed.part, placed.group, placed.minor, body
    )


def _body(markup: str, left_out: str) -> HtmlElement:
    body = to_tree(markup)
    body.tag = "section"
    for element in body.xpath(left_out):
        element.drop_tree()
    for table in body.xpath(of_class("chart-table")):  # its chart shows the same figures, and can read them out
        for chart in table.xpath("preceding-sibling::figure[1]/svg"):
            chart.set("aria-label", "; ".join([chart.xpath("string(../figcaption)"), *map(words_of, table.iter("tr"))]))
        table.drop_tree()
    for folded in body.xpath(".//details | .//summary"):  # paper has no folds
        folded.classes.add(folded.tag)
        folded.tag = "div"
    for painted in body.xpath(".//*[contains(@style, 'url(')][not(ancestor-or-self::svg)]"):  # with a picture
        del painted.attrib["style"]
    for box in body.xpath(".//input[@type='checkbox']"):
        box.tag, box.text = "span", "×" if box.get("checked") is not None else "\xa0"
        box.classes.add("tick")
    for term in body.xpath(".//dl/dt"):  # a term and its definitions are set as one paragraph
        definitions = list(takewhile(lambda each: each.tag == "dd", term.itersiblings()))
        term.addprevious(group := html.Element("div"))
        group.extend([term, *definitions])
    for text in body.xpath("text()[normalize-space()]"):  # loose text, beside an author's HTML
        (paragraph := html.Element("p")).text, before = str(text), text.getparent()
        setattr(before, "text" if text.is_text else "tail", None)
        body.insert(0 if text.is_text else body.index(before) + 1, paragraph)
    return body


def _name_anchors(body: HtmlElement, url: str) -> HtmlElement:
    for named in body.xpath(".//a[@name][not(@id)]"):
        named.set("id", named.attrib.pop("name"))
    for element in body.xpath(".//*[@id][not(ancestor-or-self::svg)]"):
        element.set("id", anchor(url, element.get("id")))
    body.set("id", anchor(url))
    return body


def _resolve_link(link: HtmlElement, page: Page, anchors: set[str], page_word: str) -> None:
    for name in ("rel", "data-definition", "data-own"):  # rel=attachment would ask WeasyPrint to embed the target
        link.attrib.pop(name, None)
    if within_the_site := page.follow(link.get("href")):
        target = anchor(*within_the_site)
        if target not in anchors:
            link.drop_tag()  # it leads to something that only the site has
        elif not {"term", "footnote-ref"} & set(link.classes) and not link.xpath(_NEEDS_NO_PAGE):
            link.set("data-page", page_word)
        link.set("href", f"#{target}")


_NEEDS_NO_PAGE = (
    f"ancestor::dt | ancestor::td[not(span[@class = 'then'])] | ancestor::h1 | ancestor::h2 | {of_class('badge')}"
)


def anchor(url: str, fragment: str = "") -> str:
    """In ASCII, since WeasyPrint finds no page number for a link that has been percent-encoded."""
    return quote(f"/{url}--{fragment}", safe="").replace("%", "_")
