"""Runs the Jinja in a page, which gives its Markdown, or that of each page that it stands for."""

import posixpath
import re
from dataclasses import replace
from functools import cache
from typing import Any

from d6srd.cache import Memo, key_for
from d6srd.errors import D6srdError, Problem
from d6srd.loading import slug
from d6srd.pages.dependencies import Dependencies, Outline, outline, root_of
from d6srd.pages.markdown import entry_html
from d6srd.project import Project
from d6srd.project.comments import CODE
from d6srd.project.page_sources import PageSource
from d6srd.templating import Templates

_JINJA = re.compile(r"\{[{%]|\{##")
_QUOTED = re.compile(rf"{CODE} | \$\$(?s:.*?)\$\$ | \n\n(?:(?:[ ]{{4}}|\t).*\n?)+", re.VERBOSE | re.MULTILINE)
_OF_A_GAME = {
    "rules",
    "game",
    "entry",
    "has",
    "heading",
    "explain",
    "link",
    "glossary",
    "download_links",
    "statblock",
    "random_table",
    "example",
    "show",
    "figures",
}
_OPENING_WORD = re.compile(r"(?:\{\{-?|\b(?:in|if|=)) *(\w+)[(.][^{}]*[%}]\}")  # found in broken syntax too


def has_jinja(text: str) -> bool:
    """Braces that stand only in code or formulas are a page's own text."""
    return bool(_JINJA.search(text) and _JINJA.search(_QUOTED.sub("", text)))


def uses_jinja(source: PageSource) -> bool:
    return source.meta.get("jinja", "for_each" in source.meta or has_jinja(source.text)) is not False


def page_words(source: PageSource, outline: Any = outline) -> set[str]:
    """The names and quoted text in a page's Jinja."""
    found: Outline = outline(f"{{{{ {source.meta.get('for_each') or 0} }}}}{source.text}")
    return {word for words in found.values() for word in words}


def page_templates(project: Project, game_id: str | None, **given: Any) -> Templates:
    """All that the pages of a game, or of none, may use."""
    templates = Templates(project, project.game(game_id) if game_id else None, markdown=True)
    templates.provide(markdown=entry_html, **given)
    for folder in ("macros", *[f"{game_id}/macros"] * bool(game_id)):
        templates.import_macros(folder)
    return templates


def _reference(item: dict[str, Any]) -> str:
    return str(item.get("_file") or item.get("ref", ""))


class PageTemplates:
    """`given` holds more names for the pages and their macros."""

    def __init__(self, project: Project, memo: Memo, **given: Any) -> None:
        self._project, self._memo = project, memo
        self._dependencies = Dependencies(project, self._outline, given)
        self._templates = cache(lambda game_id: page_templates(project, game_id, **given))
        self._check_macros = cache(self._load_unless_unchanged)

    def expand(self, source: PageSource) -> dict[str, tuple[str, str]]:
        """By path, the Markdown, and the reference of what `for_each` made it for, if any.

        It is made again only if the page, or something that its Jinja names, has changed.
        """
        if not uses_jinja(source):
            return {source.path: (source.text, "")}
        self._check_macros(source.game)
        depends_on = self._dependencies.of(page_words(source, self._outline), source.game)
        try:
            inputs = source.path, source.game, source.meta, source.text, depends_on
            return dict(self._memo.get(lambda: self._run(source), *inputs))
        except D6srdError as error:
            advice = self._advice(source)
            advised = (replace(each, message=each.message.removesuffix(".") + advice) for each in error.problems)
            raise D6srdError(*advised) from None

    def _outline(self, text: str) -> Outline:
        return dict(self._memo.get(lambda: outline(text), "outline", text))

    def _load_unless_unchanged(self, game_id: str | None) -> None:
        """A fault in a macro that no page uses is reported by a rebuild as it is by a first build."""
        self._memo.get(lambda: bool(self._templates(game_id)), game_id, key_for(*self._project.templates.values()))

    def _run(self, source: PageSource) -> dict[str, tuple[str, str]]:
        templates = self._templates(source.game)
        template = templates.compile(source.text, source.file)
        if "for_each" not in source.meta:
            return {source.path: (template({}), "")}
        place = source.front.place(("for_each",))
        items = templates.items(str(source.meta["for_each"]), place)
        if not all(isinstance(item, dict) and "id" in item for item in items):
            raise D6srdError(Problem("for_each needs a collection of entries, such as rules.spells", place))
        folder = posixpath.dirname(source.path)
        return {
            posixpath.join(folder, f"{slug(item['id'])}.md"): (template({"item": item}), _reference(item))
            for item in items
        }

    def _advice(self, source: PageSource) -> str:
        """The likely cause of a page's fault, where Jinja can't know it."""
        names = [*_OPENING_WORD.findall(source.text), root_of(str(source.meta.get("for_each", "")))]
        games = self._project.data_folders
        if source.game is None and _OF_A_GAME.intersection(names):
            if not games:
                return "; it needs a game's data, and d6srd.yaml lists no `games`"
            return f"; a page has a game's data only in {' or '.join(f'content/{each}/' for each in games)}"
        if not self._templates(source.game).knows(names):
            return "; if these braces are just text, put `jinja: false` in the page's front matter"
        return ""
