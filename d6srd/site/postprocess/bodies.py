"""What a page gains on the site: tables and pictures that fit a phone, linked terms, and dice that roll."""

import html
import re
from functools import cache
from itertools import cycle

from d6srd.pages.page import Page, without_tags
from d6srd.pages.terms import Terms
from d6srd.site.postprocess.dice import DiceInText
from d6srd.site.postprocess.pictures import Pictures
from d6srd.site.postprocess.untranslated import with_gaps_marked
from d6srd.site.render import Rendered
from d6srd.site.theme.tables import TABLE, is_long

LONG_CELL = 45  # characters; beside two more columns, a phone would show such a cell a word to a line

_CELL = re.compile(r"<(t[dh])\b[^>]*>(.*?)</\1>", re.DOTALL)


class Bodies:
    def __init__(self, rendered: Rendered, pictures: Pictures) -> None:
        self._rendered, self._pictures, self._dice = rendered, pictures, DiceInText(rendered.project)
        self._terms = cache(lambda game_id: Terms(rendered.project.games[game_id]))

    def of(self, page: Page) -> str:
        return self._dice.marked(self._fitted_and_linked(page), page)

    def _fitted_and_linked(self, page: Page) -> str:
        body = TABLE.sub(lambda table: _fit_for_phones(table[0]), self._pictures.fitted(page.html, page))
        body = with_gaps_marked(body, page, self._rendered)
        if page.draft:
            body = f'<p class="draft">{html.escape(self._rendered.project.strings["draft"])}</p>\n{body}'
        if not page.game:
            return body
        game = self._rendered.project.games[page.game]

        def address(reference: str) -> str | None:
            home = self._rendered.homes.get((game.id, reference))
            return page.href(home.url, game.rules.anchor(reference)) if home else None

        return self._terms(game.id).link(body, address)


def _fit_for_phones(table: str) -> str:
    """A table in a box that scrolls. If it is wordy, each cell is labelled so that its row can show as a card."""
    cells = [(kind, without_tags(content)) for kind, content in _CELL.findall(table)]
    headings = [html.escape(html.unescape(text)) for kind, text in cells if kind == "th"]
    box = "table long" if is_long(table) else "table"
    if len(headings) < 3 or all(len(text) < LONG_CELL for _, text in cells):
        return f'<div class="{box}">{table}</div>'
    labels = cycle(headings)
    labelled = re.sub(r"<td\b", lambda _: f'<td data-label="{next(labels)}"', table)
    labelled = re.sub(r'(<td data-label="[^"]*")>—<', r'\1 class="nothing">—<', labelled)
    return f'<div class="{box} stacked">{labelled}</div>'
