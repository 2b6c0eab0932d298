"""Leads from a page, and from each rule on it, to the line where it is written."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from html import escape, unescape
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from d6srd.cache import key_for
from d6srd.errors import Place
from d6srd.languages.gaps import UNTRANSLATED
from d6srd.pages.dependencies import passage_word
from d6srd.pages.jinja import page_words
from d6srd.pages.page import Page
from d6srd.project import Project
from d6srd.project.repository import checkout_of
from d6srd.templating.compendium import label

CONTRIBUTE = "contribute.md"

# An entry's home, with the badge that follows it. A link in the heading itself would become part of its name.
_HOME = re.compile(
    r'<(?P<tag>\w+)\b[^<>]*\sdata-rule="(?P<game>[^"/]+)/(?P<reference>[^"]+)"[^<>]*>.*?</(?P=tag)>'
    r'(?:\s*(?:<p class="status">)?<span class="badge[^<]*</span>)?'
)


class _Source(NamedTuple):
    label: str  # data/weapons.yaml:12
    url: str  # empty if the project has no repository

    @property
    def html(self) -> str:
        code = f"<code>{escape(self.label).replace('/', '/<wbr>')}</code>"  # or a phone breaks the line's number
        return f'<a href="{escape(self.url)}">{code}</a>' if self.url else code


def _lines(places: Iterable[Place]) -> str:
    return " ".join(f"{place.file}:{place.line}" for place in places)


class EditLinks:
    def __init__(self, project: Project, pages: Mapping[str, Page]) -> None:
        self._project, self._contribute = project, pages.get(CONTRIBUTE)
        self._top = checkout_of(project.root) if project.settings.repository else None
        self._sources_by_file = {each.file: each for each in project.published.pages.values()}
        # A file's name is of no use to a reader who has no way to propose a change.
        self._are_wanted = bool(project.settings.repository or self._contribute or project.preview)

    def depends_on(self, page: Page) -> list[Any]:
        """What a page's links are made from, apart from its HTML and the settings."""
        if not self._are_wanted:
            return []
        source, passages = self._sources_by_file.get(page.source), self._places_of_passages.get(page.game or "")
        entries = _lines(place for game_id, reference in page.entries for place in self._places(game_id, reference))
        return [str(page.source), str(self._top), entries, source and passages and (passages, source.text)]

    @cached_property
    def _places_of_passages(self) -> dict[str, str]:
        """A fingerprint for each game that has any."""
        return {
            game.id: key_for(_lines(game.engine.document.place((section, key)) for section, key, _ in shown))
            for game in self._project.games.values()
            if (shown := game.engine.system.shown)
        }

    def added_to(self, html: str, page: Page) -> tuple[str, str]:
        """A page's HTML with a pencil by each rule, and for its foot the way to its source."""
        if not self._are_wanted:
            return html, ""
        html, sources = self._with_rule_links(html, page)
        return html, sources + self._page_link(page)

    def _way_on(self, page: Page) -> str:
        if not self._contribute or self._contribute.path == page.path:
            return ""
        return f' <a href="{page.href(self._contribute.url)}">{escape(self._project.strings["edit_how"])}</a>'

    def _page_link(self, page: Page) -> str:
        if not self._project.owns(page.source):
            return ""
        words, path = self._project.strings, page.source.relative_to(self._project.root)
        if url := self._url(page.source):
            link = f'<a href="{escape(url)}">{escape(words["edit_page"])}</a>'
        elif not page.url:
            return ""  # a file's name is no way to end the home page
        else:
            link = f"{escape(words['edit_page_source'])} <code>{escape(path.as_posix())}</code>{self._way_on(page)}"
        return f'\n<p class="edit-page site-only">{link}</p>'

    def _with_rule_links(self, html: str, page: Page) -> tuple[str, str]:
        """The folded list that comes second gives the same links to those who can't hover."""
        words, rows = self._project.strings, []

        def with_pencil(home: re.Match[str]) -> str:
            places = self._places(home["game"], reference := unescape(home["reference"]))
            if not (sources := list(dict.fromkeys(filter(None, map(self._source, places))))):
                return home[0]
            game = self._project.games[home["game"]]
            name, row = escape(game.rules.entries[reference].name), escape(f"source-{game.id}-{reference}")
            rows.append(f'<li id="{row}">{name} {" ".join(source.html for source in sources)}</li>')
            href, title = escape(sources[0].url) or f"#{row}", escape(words["edit_rule"])
            return f'{home[0]}<a class="edit-rule" href="{href}" title="{title}" aria-label="{title}: {name}"></a>'

        html = _HOME.sub(with_pencil, html) if "data-rule=" in html else html
        rows += (f"<li>{escape(name)} {source.html}</li>" for name, source in self._passages_on(page))
        if not rows:
            return html, ""
        advice = words["edit_help" if self._project.settings.repository else "edit_help_no_repository"]
        return html, (
            f'\n<details class="edit-sources site-only"><summary>{escape(words["edit_title"])}</summary>'
            f"<ul>{''.join(rows)}</ul><p>{escape(advice)}{self._way_on(page)}</p></details>"
        )

    def _passages_on(self, page: Page) -> Iterator[tuple[str, _Source]]:
        """The examples, tables and sentences that a page shows by name, each with its plain title or its key."""
        game = self._project.games.get(page.game or "")
        if not (game and (shown := game.engine.system.shown) and page.source in self._sources_by_file):
            return
        words = page_words(self._sources_by_file[page.source])
        for section, key, passage in shown:
            word = passage_word(section, key)
            if word in words and (source := self._source(game.engine.document.place((section, key)))):
                title = passage.name.source.replace(UNTRANSLATED, "") if passage.name else ""
                yield title if title and "{" not in title else label(word), source

    def _places(self, game_id: str, reference: str) -> list[Place]:
        """Where an entry is worded, and then the first of the values elsewhere that it covers."""
        if not ((game := self._project.games.get(game_id)) and (entry := game.rules.entries.get(reference))):
            return []
        return list(map(game.place, (reference, *entry.covers[:1])))

    def _source(self, place: Place) -> _Source | None:
        """None for a rule that the project inherits, or that house rules given for this run have changed."""
        project = self._project
        own_house_rules = project.house_rules[: len(project.settings.house_rules)]
        if place.file in own_house_rules or (
            place.cell and place.file.parent in {each.house_folder for each in project.games.values()}
        ):
            return self._located(place, place.file.relative_to(project.root))
        for game_id, folder in project.settings.games.items():
            if (
                place.file.is_relative_to(data := project.data_folders[game_id])
                and place.file not in project.house_rules
            ):
                return self._located(place, Path(folder, place.file.relative_to(data)))
        return None

    def _located(self, place: Place, in_project: Path) -> _Source:
        url = self._url(self._project.root / in_project)
        return _Source(f"{in_project.as_posix()}:{place.line}", f"{url}#L{place.line}" if url else "")

    def _url(self, file: Path) -> str | None:
        settings = self._project.settings
        path = file.relative_to(self._top or self._project.root).as_posix()
        return f"{settings.repository}edit/{quote(settings.branch)}/{quote(path)}" if settings.repository else None
