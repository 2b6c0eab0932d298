"""The search index: a record for each entry and for every other section, in the shape that MkDocs gives its own."""

import json
import posixpath
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import takewhile
from typing import Any, NamedTuple
from urllib.parse import quote

from lxml import etree, html

from d6srd.pages.page import Page, find_all, to_tree, words_of
from d6srd.pages.parsing import HEADINGS
from d6srd.project.page_sources import PRINTED_ALONE
from d6srd.site.render import Rendered

CATALOGUE = 30  # pages; a folder with more is a list of spells or monsters, which mention rules but don't explain them

_ROW = 7  # the level of an entry that has no heading
_UNREAD_TAGS = {"script", "style", "svg", "template", "noscript", "button"}
# What these hold is found elsewhere, or is no text.
_UNREAD_CLASSES = {"proof", "needs-js", "ruling", "chart-table", "finer-points", "headerlink", "badge"}
_EDGE_OF_A_BLOCK = re.compile(r"<(?!/?(?:a|b|i|em|strong|code|span|mark|sup|sub)[ >])")
_FIGURE = re.compile(r"\s*[\d.%−—]+\s*")
_CUT = "\ufdd0"  # marks where a section starts in a page's text; Unicode keeps it for a program's own use
_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
_PLAIN_QUOTES = str.maketrans("‘’“”", "''\"\"")


class _Section(NamedTuple):
    level: int
    anchor: str
    entry: str  # game/reference, if it is an entry's home
    title: str
    text: str


class SearchIndex:
    def __init__(self, rendered: Rendered) -> None:
        pages = (rendered.pages[each.path] for each in rendered.nav.pages())
        self._rendered, self._pages = rendered, [page for page in pages if _is_searched(page)]
        self._folders = Counter(posixpath.dirname(page.path) for page in self._pages)

    def part(self, page: Page) -> str:
        """A page's records, as JSON."""
        if not _is_searched(page):
            return ""
        shared = {"game": page.game, "page": page.title, "minor": _is_minor(page, self._folders)}
        records = (shared | each for each in _records(self._rendered, page, _sections(page.html)))
        return ",".join(_json({key: each[key] for key in each if each[key] or key == "location"}) for each in records)

    def whole(self, parts: Mapping[str, str] = {}) -> bytes:
        """`parts` holds any that are already made, by the page's path."""
        games = {game.id: game.rules.name for game in self._rendered.project.games.values()}
        docs = ",".join(parts.get(page.path) or self.part(page) for page in self._pages)
        return f'{{"games":{_json(games)},"docs":[{docs}]}}'.encode()


def _is_searched(page: Page) -> bool:
    return page.meta.get("search") is not False and not _settings(page).get("exclude")


def _settings(page: Page) -> dict[str, Any]:
    return search if isinstance(search := page.meta.get("search"), dict) else {}


def _is_minor(page: Page, folders: Counter[str]) -> bool:
    """Whether a page only uses or repeats the rules that others explain."""
    is_listed = "for_each" in page.meta or ("/" in page.path and folders[posixpath.dirname(page.path)] > CATALOGUE)
    return bool(_settings(page).get("minor", is_listed or page.meta.get("print") in PRINTED_ALONE))


def _records(rendered: Rendered, page: Page, sections: list[_Section]) -> Iterator[dict[str, Any]]:
    def location(anchor: str) -> str:
        return quote(page.url) + (f"#{anchor}" if anchor else "")

    for at, (level, anchor, home, title, text) in enumerate(sections):
        game_id, _, reference = home.partition("/")
        if (game := rendered.project.games.get(game_id)) and (entry := game.rules.entries.get(reference)):
            is_told = entry.text[:30].translate(_PLAIN_QUOTES) in text.translate(_PLAIN_QUOTES)
            yield {
                "location": location(game.rules.anchor(reference)),
                "title": entry.name,
                "text": text if is_told else f"{entry.text} {text}".strip(),
                "kind": "ruling" if reference.startswith("rulings.") else "entry",
                "aliases": [*entry.terms, *entry.aliases],
                "status": "" if (status := game.status(reference)) == "stated" else status,
                "game": game_id,
            }
            continue
        text = text or " · ".join(each.title for each in takewhile(lambda each: each.level > level, sections[at + 1 :]))  # noqa: B023
        if at == 0:
            given = _settings(page).get("aliases") or []
            aliases = list(map(str, given if isinstance(given, list) else [given]))
            text = f"{page.meta.get('description') or ''} {text}".strip()
            yield {
                "location": location(""),
                "title": title or page.title,
                "text": text,
                "kind": "page",
                "aliases": aliases,
            }
        elif text:
            yield {"location": location(anchor), "title": title, "text": text}


def _sections(body: str) -> list[_Section]:
    """The first stands for the whole page. An entry in a table or a list has its row to itself."""
    tree = to_tree(_EDGE_OF_A_BLOCK.sub(" <", body.replace(_CUT, "")))
    etree.strip_elements(tree, *_UNREAD_TAGS, with_tail=False)
    for element in find_all(tree, ".//*[@class]"):
        if not _UNREAD_CLASSES.isdisjoint(element.get("class").split()):
            element.drop_tree()
    elements = list(tree.iter() if "data-rule" in body else tree.iter(*HEADINGS))
    parts = {element: _take(element) for element in elements if element.tag in HEADINGS or element.get("data-rule")}
    _empty(*filter(_is_figure, tree.iter("td")))
    for element in parts:
        element.text = _CUT + (element.text or "")
    opening, *following = tree.text_content().split(_CUT)
    found, texts = [_Section(1, "", "", "", "")], [[opening]]
    current = texts[0]
    for part, text in zip(parts.values(), following, strict=True):
        if part.level == 1 and len(found) == 1 and not found[0].title:
            found[0] = part
        else:
            found.append(part)
            texts.append([part.text])
            current = current if part.level == _ROW else texts[-1]
        current.append(text)
    return [part._replace(text=" ".join("".join(text).split())) for part, text in zip(found, texts, strict=True)]


def _take(element: html.HtmlElement) -> _Section:
    """What a heading or an entry's home says. That is then gone from the tree, so that it is not found twice."""
    anchor, home, title = element.get("id", ""), element.get("data-rule", ""), words_of(element)
    if element.tag in HEADINGS:
        _empty(element)
        return _Section(int(element.tag[1]), anchor, home, title, "")
    text, row = "", next(element.iterancestors("tr", "dt"), None)
    if row is not None and row.tag == "tr":  # a result shows the row alone, so it takes in the column heads
        heads = [words_of(head) for head in row.xpath("ancestor::table[1]/thead//th")] or [""] * len(row)
        cells = ((head, words_of(cell)) for head, cell in zip(heads[1:], row[1:], strict=False))
        text = " · ".join(f"{head}: {cell}".removeprefix(": ") for head, cell in cells if cell.strip("—"))
        _empty(row)
    elif row is not None and (definition := next(row.itersiblings("dd"), None)) is not None:
        text = words_of(definition)
        _empty(row, definition)
    return _Section(_ROW, anchor, home, title, text)


def _is_figure(cell: html.HtmlElement) -> bool:
    """Nobody searches for a bare number, in whatever script its digits are."""
    return bool(_FIGURE.fullmatch(cell.text_content() if len(cell) else cell.text or ""))


def _empty(*elements: html.HtmlElement) -> None:
    for element in elements:
        element.text = None
        for inner in element.iterdescendants():
            inner.text = inner.tail = None
