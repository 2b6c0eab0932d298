"""Leads from a page, and from each rule on it, to the line where it is written."""

import re
from html import escape, unescape
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from d6srd.errors import Place
from d6srd.pages.page import Page
from d6srd.project import Project
from d6srd.project.repository import checkout_of

# An entry's home, with the badge that follows it. A link in the heading itself would become part of its name.
_HOME = re.compile(
    r'<(?P<tag>\w+)\b[^<>]*\sdata-rule="(?P<game>[^"/]+)/(?P<reference>[^"]+)"[^<>]*>.*?</(?P=tag)>'
    r'(?:\s*(?:<p class="status">)?<span class="badge[^<]*</span>)?'
)


class _Source(NamedTuple):
    label: str  # data/weapons.yaml:12
    url: str  # empty if the project has no repository


class EditLinks:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._top = checkout_of(project.root) if project.settings.repository else None

    def added_to(self, html: str, page: Page) -> str:
        """A page's HTML with a pencil by each rule, and the way to its source at the foot."""
        return self._with_rule_links(html) + self._page_link(page)

    def _page_link(self, page: Page) -> str:
        if not self._project.owns(page.source):
            return ""
        words, path = self._project.strings, page.source.relative_to(self._project.root)
        if url := self._url(page.source):
            link = f'<a href="{escape(url)}">{escape(words["edit_page"])}</a>'
        elif not page.url:
            return ""  # a file's name is no way to end the home page
        else:
            link = f"{escape(words['edit_page_source'])} <code>{escape(path.as_posix())}</code>"
        return f'\n<p class="edit-page site-only">{link}</p>'

    def _with_rule_links(self, html: str) -> str:
        """The folded list that follows gives the same links to those who can't hover."""
        words, rows = self._project.strings, []

        def with_pencil(home: re.Match[str]) -> str:
            game = self._project.games.get(home["game"])
            if not game or (reference := unescape(home["reference"])) not in game.rules.entries:
                return home[0]
            if not (source := self._source(game.place(reference))):
                return home[0]
            name, row = escape(game.rules.entries[reference].name), escape(f"source-{game.id}-{reference}")
            code, href = f"<code>{escape(source.label)}</code>", escape(source.url) or f"#{row}"
            link = f'<a href="{href}">{code}</a>' if source.url else code
            rows.append(f'<li id="{row}">{name} {link}</li>')
            title = escape(words["edit_rule"])
            return f'{home[0]}<a class="edit-rule" href="{href}" title="{title}" aria-label="{title}: {name}"></a>'

        html = _HOME.sub(with_pencil, html) if "data-rule=" in html else html
        if not rows:
            return html
        advice = words["edit_help" if self._project.settings.repository else "edit_help_no_repository"]
        return (
            f'{html}\n<details class="edit-sources site-only"><summary>{escape(words["edit_title"])}</summary>'
            f"<p>{escape(advice)}</p><ul>{''.join(rows)}</ul></details>"
        )

    def _source(self, place: Place) -> _Source | None:
        """None for a rule that the project inherits, or that house rules given for this run have changed."""
        project = self._project
        own_house_rules = project.house_rules[: len(project.settings.house_rules)]
        if place.file in own_house_rules:
            return self._located(place, place.file.relative_to(project.root))
        for game_id, folder in project.settings.games.items():
            if place.file.parent == project.data_folders[game_id] and place.file not in project.house_rules:
                return self._located(place, Path(folder, place.file.name))
        return None

    def _located(self, place: Place, in_project: Path) -> _Source:
        url = self._url(self._project.root / in_project)
        return _Source(f"{in_project.as_posix()}:{place.line}", f"{url}#L{place.line}" if url else "")

    def _url(self, file: Path) -> str | None:
        settings = self._project.settings
        path = file.relative_to(self._top or self._project.root).as_posix()
        return f"{settings.repository}edit/{quote(settings.branch)}/{quote(path)}" if settings.repository else None
