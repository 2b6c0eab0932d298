"""The search index: a record for each entry and for every other section, in the shape that MkDocs gives its own."""

import html
import json
import re
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from d6srd.files import write_whole
from d6srd.pages.page import Page
from d6srd.site.render import Rendered

SEARCH_INDEX = "search/search_index.json"  # where MkDocs keeps its own, so that our search box works in an export

_UNREAD = re.compile(
    r"<(script|style|svg|template|noscript)\b.*?</\1>|<!--.*?-->"
    r'|<details class="(?:proof|ruling|chart-table)\b.*?</details>'  # each repeats what is indexed elsewhere
    r'|<(a|p|span) class="(?:headerlink|finer-points|badge)\b.*?</\2>',
    re.DOTALL,
)
_HEADING = re.compile(r"<h([1-6])\b([^>]*)>(.*?)</h\1>", re.DOTALL)
_ID = re.compile(r'\bid="([^"]*)"')
_HOME = re.compile(r'data-rule="([^"/]+)/([^"]+)"')
_ROW = re.compile(r"<tr>.*?</tr>|<dt>.*?</dd>", re.DOTALL)
_TABLE = re.compile(r"<table\b.*?</table>", re.DOTALL)
_COLUMN = re.compile(r"<th\b.*?</th>", re.DOTALL)
_CELL = re.compile(r"<td\b.*?</td>", re.DOTALL)
_FIGURE = re.compile(r"<td\b[^>]*>[\d.%−—]*</td>")
_INLINE_TAG = re.compile(r"</?(?:a|b|i|em|strong|code|span|mark|sup|sub)\b[^>]*>")
_TAG = re.compile(r"<[^>]*>")


class _Section(NamedTuple):
    level: int
    attributes: str  # of its heading
    title: str
    html: str


def write_search_index(rendered: Rendered, site: Path) -> None:
    docs = [
        {key: value for key, value in record.items() if value or key == "location"}
        for page in (rendered.pages[each.path] for each in rendered.nav.pages())
        if page.meta.get("search") is not False and not _settings(page).get("exclude")
        for record in _records(rendered, page, _TABLE.sub(_spelt_out, _UNREAD.sub("", page.html)))
    ]
    games = {game.id: game.rules.name for game in rendered.project.games.values()}
    index = json.dumps({"games": games, "docs": docs}, ensure_ascii=False, separators=(",", ":"))
    write_whole(site / SEARCH_INDEX, index.encode())


def _settings(page: Page) -> dict[str, Any]:
    return search if isinstance(search := page.meta.get("search"), dict) else {}


def _aliases(page: Page) -> list[str]:
    given = _settings(page).get("aliases") or []
    return list(map(str, given if isinstance(given, list) else [given]))


def _text(markup: str) -> str:
    return " ".join(html.unescape(_TAG.sub(" ", _INLINE_TAG.sub("", markup))).split())


def _spelt_out(table: re.Match[str]) -> str:
    """A result shows an entry's row alone, so it takes in the column heads. Other tables lose their bare figures."""
    heads = [_text(head) for head in _COLUMN.findall(table[0])]
    if not heads or "data-rule" not in table[0]:
        return _FIGURE.sub("", table[0])
    rows = []
    for name, *cells in filter(None, map(_CELL.findall, _ROW.findall(table[0]))):
        told = ((head, cell) for head, cell in zip(heads[1:], cells, strict=False) if _text(cell).strip("—"))
        rows.append(f"<tr>{name}{' · '.join(f'{html.escape(head)}: {cell}' for head, cell in told)}</tr>")
    return f"<table>{''.join(rows)}</table>"


def _records(rendered: Rendered, page: Page, body: str) -> Iterator[dict[str, Any]]:
    def record(anchor: str, title: str, text: str) -> dict[str, Any]:
        location = quote(page.url) + (f"#{anchor}" if anchor else "")
        return {"location": location, "title": title, "text": text, "game": page.game, "page": page.title}

    def entry_record(game_id: str, reference: str, shown: str) -> dict[str, Any]:
        rules = rendered.project.games[game_id].rules
        entry = rules.entries[reference]
        shown = _text(shown).removeprefix(entry.name).strip()
        text = shown if entry.text[:30] in shown else f"{entry.text} {shown}"
        kind = "ruling" if reference.startswith("rulings.") else "entry"
        names = {"kind": kind, "aliases": [*entry.terms, *entry.aliases], "game": game_id}
        return record(rules.anchor(reference), entry.name, text) | names

    def homes(markup: str) -> list[tuple[str, str]]:
        return [home for home in _HOME.findall(markup) if _is_entry(rendered, *home)]

    sections = list(_sections(page, body))
    for at, (_, attributes, title, section) in enumerate(sections):
        rows = [row for row in _ROW.findall(section) if homes(row)] if "data-rule" in section else []
        listed = [rendered.project.games[game].rules.entries[entry].name for game, entry in homes("".join(rows))]
        for row in rows:  # an entry's row is found as that entry, not as part of the section
            section = section.replace(row, "")
        section = _TABLE.sub("", section) + "".join(_TABLE.findall(section))  # prose makes the better excerpt
        if home := homes(attributes):
            yield entry_record(*home[0], section)
        else:
            anchor = "".join(_ID.findall(attributes))
            summary = "" if anchor else page.meta.get("description") or ""
            text = f"{summary} {_text(section)}".strip() or " · ".join(listed or _subheadings(sections[at:]))
            if text or not anchor:
                names = {"kind": _kind(page, anchor), "aliases": [] if anchor else _aliases(page)}
                yield record(anchor, title, text) | names
        yield from (entry_record(*home, row) for row in rows for home in homes(row))
        yield from (entry_record(*home, "") for home in homes(section))


def _is_entry(rendered: Rendered, game_id: str, reference: str) -> bool:
    games = rendered.project.games
    return game_id in games and reference in games[game_id].rules.entries


def _kind(page: Page, anchor: str) -> str:
    """What ranking.js weighs. A handout or a screen only repeats the chapters."""
    if not anchor:
        return "page"
    return "summary" if page.meta.get("print") in ("handout", "screen") else ""


def _sections(page: Page, body: str) -> Iterator[_Section]:
    """The first stands for the whole page."""
    top, *parts = _HEADING.split(body)
    if parts and parts[0] == "1":
        _, attributes, title, below, *parts = parts
        yield _Section(1, attributes if "data-rule" in attributes else "", _text(title), top + below)
    else:
        yield _Section(1, "", page.title, top)
    yield from map(_Section, map(int, parts[::4]), parts[1::4], map(_text, parts[2::4]), parts[3::4])


def _subheadings(sections: list[_Section]) -> list[str]:
    """Those of the first section, which speak for it if it has no text of its own."""
    first, *rest = sections
    return [each.title for each in takewhile(lambda each: each.level > first.level, rest)]
