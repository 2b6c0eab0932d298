"""Turns the site's pages into the HTML of one printed document."""

from collections.abc import Iterator, Mapping
from itertools import takewhile, zip_longest
from pathlib import Path
from typing import Any
from urllib.parse import quote

from lxml import html
from markupsafe import Markup

from d6srd.games import Game
from d6srd.pages.page import Page, to_tree
from d6srd.pages.terms import Terms
from d6srd.project import Project

SHORT_TABLE = 16  # rows that are kept on one page
SHORT_TOPIC = 900  # and letters, under one heading
LINE = 96  # characters of a table that fit across a page
SMALLEST = 0.6  # of a table's usual type


def _of_class(*names: str) -> str:
    return " | ".join(f".//*[contains(concat(' ', @class, ' '), ' {name} ')]" for name in names)


_NOT_ON_PAPER = ("script", "noscript", "iframe", "video", "audio", "object", "embed", "link", "style")
_FOR_THE_SCREEN = " | ".join(
    [
        _of_class("site-only", "proof", "headerlink", "footnote-backref"),
        *(f".//{tag}[not(ancestor::svg)]" for tag in _NOT_ON_PAPER),
    ]
)
_DETAIL = _of_class("finer-points", "ruling", "status")


class BookText:
    """Pages that are printed together. Anchors gain their page's name, so that links between them work.

    Only a `whole` book has its rulings, badges and linked terms; a page printed alone has no room for them.
    """

    def __init__(
        self, project: Project, game: Game[Any], pages: list[Page], files: Mapping[str, bytes | Path], *, whole: bool
    ) -> None:
        self.game, self.pages, self._files = game, pages, files
        self.images: dict[str, Page] = {}  # the first page that shows each, by its path on the site
        homes = {entry: page for page in pages for entry in page.entries if whole}
        terms = Terms(game)

        def linked(page: Page) -> str:
            def address(reference: str) -> str | None:
                home = homes.get((game.id, reference))
                return page.href(home.url, game.rules.anchor(reference)) if home else None

            # With another attribute, an author's link to a term stays an ordinary link, and so gets its page number.
            return terms.link(page.html.replace("<a href=", "<a data-own href="), address)

        left_out = _FOR_THE_SCREEN if whole else f"{_FOR_THE_SCREEN} | {_DETAIL}"
        self.bodies = {page.path: _body(page.url, linked(page), left_out) for page in pages}
        anchors = set(self.elements("descendant-or-self::*/@id"))
        for page in pages:
            body = self.bodies[page.path]
            _gather_topics(body, "h3" if whole else "h2")
            for link in body.xpath(".//a[@href]"):
                _aim(link, page, anchors, project.strings["book_page"])
            for ink in body.xpath(_of_class("ink")):  # a style sheet does not reach into a chart
                ink.set("fill", game.rules.color)
            for image in body.xpath(".//img"):
                self._embed(image, page)

    def markup(self, page: Page) -> Markup:
        return Markup(html.tostring(self.bodies[page.path], encoding="unicode"))

    def elements(self, xpath: str) -> Iterator[html.HtmlElement]:
        for body in self.bodies.values():
            yield from body.xpath(xpath)

    def _embed(self, image: html.HtmlElement, page: Page) -> None:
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


def _body(url: str, markup: str, left_out: str) -> html.HtmlElement:
    body = to_tree(markup)
    body.tag = "section"
    for element in body.xpath(left_out):
        element.drop_tree()
    for table in body.xpath(_of_class("chart-table")):  # its chart shows the same figures, and can read them out
        for chart in table.xpath("preceding-sibling::figure[1]/svg"):
            rows = (" ".join(row.text_content().split()) for row in table.iter("tr"))
            chart.set("aria-label", "; ".join([chart.xpath("string(../figcaption)"), *rows]))
        table.drop_tree()
    for folded in body.xpath(".//details | .//summary"):  # paper has no folds
        folded.classes.add(folded.tag)
        folded.tag = "div"
    for table in body.xpath(".//table"):
        _fit(table)
    for painted in body.xpath(".//*[contains(@style, 'url(')][not(ancestor-or-self::svg)]"):  # with a picture
        del painted.attrib["style"]
    for box in body.xpath(".//input[@type='checkbox']"):
        box.tag, box.text = "span", "×" if box.get("checked") is not None else "\xa0"
        box.classes.add("tick")
    for term in body.xpath(".//dl/dt"):  # a term and its definitions are set as one paragraph
        definitions = list(takewhile(lambda each: each.tag == "dd", term.itersiblings()))
        term.addprevious(group := html.Element("div"))
        group.extend([term, *definitions])
    for element in body.xpath(".//*[@id][not(ancestor-or-self::svg)]"):
        element.set("id", anchor(url, element.get("id")))
    body.set("id", anchor(url))
    return body


def _gather_topics(body: html.HtmlElement, level: str) -> None:
    """Put each heading of a level in one element with its text, so that the two can be kept together."""
    for heading in body.findall(level):
        text = list(takewhile(lambda each: each.tag not in ("h1", "h2", level), heading.itersiblings()))
        heading.addprevious(topic := html.Element("div", {"class": "topic"}))
        topic.extend([heading, *text])
        if len(topic.text_content()) <= SHORT_TOPIC:
            topic.classes.add("short")
        if "/rulings." in heading.get("data-rule", ""):
            topic.classes.add("run-in")


def _fit(table: html.HtmlElement) -> None:
    """Paper does not scroll, so a table too wide for it gets smaller type, and then broken words."""
    rows = [[cell.text_content() for cell in row.xpath("th | td")] for row in table.xpath(".//tr")]
    if len(rows) <= SHORT_TABLE:
        table.classes.add("short")
    if table.xpath("count(thead/tr/th) = 2 and not(.//td[string-length() > 40])"):
        table.classes.add("narrow")
    if table.xpath("count(thead/tr/th) < 5 and not(.//td[string-length() > 26])"):
        table.classes.add("narrow")
    columns = zip_longest(*rows, fillvalue="")
    width = sum(max(map(len, " ".join(column).split()), default=0) + 2 for column in columns)
    if width > LINE:
        table.set("style", f"font-size: {0.9 * max(LINE / width, SMALLEST):.2f}em")
    if width * SMALLEST > LINE:
        table.classes.add("crowded")


def _aim(link: html.HtmlElement, page: Page, anchors: set[str], page_word: str) -> None:
    for name in ("rel", "data-definition", "data-own"):  # rel=attachment would ask WeasyPrint to embed the target
        link.attrib.pop(name, None)
    if within_the_site := page.follow(link.get("href")):
        target = anchor(*within_the_site)
        if target not in anchors:
            link.drop_tag()  # it leads to something that only the site has
        elif "term" not in link.classes and not link.xpath("ancestor::dt | ancestor::td | " + _of_class("badge")):
            link.set("data-page", page_word)  # on paper it needs a page number
        link.set("href", f"#{target}")


def anchor(url: str, fragment: str = "") -> str:
    """In ASCII, since WeasyPrint finds no page number for a link that has been percent-encoded."""
    return quote(f"/{url}--{fragment}", safe="").replace("%", "_")
