"""Turns the files under content/ into plain Markdown pages."""

import posixpath
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from d6srd.errors import D6srdError, Place, Problem, Problems
from d6srd.loading import Document, slug
from d6srd.pages.loose_blocks import mend_blocks
from d6srd.pages.markdown import CODE
from d6srd.pages.proofs import drop_proofs, fold_proofs
from d6srd.pages.titles import first_heading, name_as_title
from d6srd.project import Project
from d6srd.project.comments import JOINED
from d6srd.project.page_sources import PageSource, is_page, page_path, split_front_matter
from d6srd.templating import Templates
from d6srd.templating.escaping import as_text

__all__ = ["is_page", "page_path", "split_front_matter"]
_FRONT_MATTER = re.compile(r"---[ \t]*\n(?=\s*[^\n]*:|#|---)(.*?\n)??(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL)
_JINJA = re.compile(r"\{[{%]|\{##")
_QUOTED = re.compile(rf"{CODE}|<!--(?s:.*?)-->|\$\$(?s:.*?)\$\$|\n\n(?:(?:    |\t).*\n?)+")
_OPENING_WORD = re.compile(r"(?:\{\{-?|\b(?:in|if|=)) *(\w+)[(.][^{}]*[%}]\}")
_OF_A_GAME = {"rules", "game", "entry", "has", "heading", "explain", "link", "glossary", "download_links"}
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f]")  # such as the page breaks in text that was copied from a PDF
_INDEXES = {"index": "index", "readme": "README"}


@dataclass(frozen=True)
class Page:
    path: str  # under the site's root: green/combat.md
    source: Path
    game: str | None
    meta: dict[str, Any]  # the front matter
    markdown: str

    @property
    def url(self) -> str:
        """Where MkDocs serves the page, from the site's root."""
        folder, name = posixpath.split(posixpath.splitext(self.path)[0])
        return posixpath.join(folder, "" if name in ("index", "README") else name, "")

    @property
    def title(self) -> str:
        """The front matter's title, else the first heading, as plain text."""
        return str(self.meta.get("title") or first_heading(self.markdown) or name_as_title(self.url.rstrip("/")))

    def relative(self, path: str) -> str:
        """The way from this page's folder to a path under the site's root."""
        return posixpath.relpath(f"/{path}", f"/{posixpath.dirname(self.path)}")


Keep = Callable[..., Any]
"""Calls a function for its plain data, unless it has the result for the same inputs, which follow the function."""


def keep_nothing(make: Callable[[], Any], *inputs: Any) -> Any:
    return make()


def game_of(project: Project, path: str) -> str | None:
    return project.game_of(path)


def render_pages(project: Project, problems: Problems, keep: Keep = keep_nothing, **names: Any) -> list[Page]:
    """Every page that renders. `names` are given to the pages and their macros."""

    @cache
    def templates(game_id: str | None) -> Templates:
        made = Templates(project, project.game(game_id) if game_id else None, markdown=True)
        made.provide(**names)
        made.import_macros("macros")
        if game_id:
            made.import_macros(f"{game_id}/macros")
        return made

    pages: list[Page] = []
    for path, source in project.published.pages.items():
        if is_page(path):
            with problems.gather():
                pages += _render(project, path, source, templates, lambda make, *inputs: keep(make, names, *inputs))
    return _one_for_each_url(project, pages, problems)


def _render(
    project: Project, path: str, written: PageSource, templates: Callable[[str | None], Templates], keep: Keep
) -> list[Page]:
    Problems(written.problems).raise_any()
    front, text, source = written.front, written.text, written.file
    meta, game, own = front.data, written.game, project.owns(source)
    if game and not own and project.game(game).changes:
        text = drop_proofs(text)  # their answers were written for the unchanged rules

    made = {path: text}
    if meta.get("jinja", _has_jinja(text)) is not False:
        try:
            made = keep(lambda: _expand(templates(game), path, front, text), path, meta, text)
        except D6srdError as error:
            advice = _advice(project, templates, game, text)
            raise D6srdError(
                *(replace(each, message=each.message.removesuffix(".") + advice) for each in error.problems)
            ) from None
    return [_tidied(project, Page(page_path(name), source, game, meta, body)) for name, body in made.items()]


def _has_jinja(text: str) -> bool:
    """Braces that stand only in code, comments or formulas are a page's own text."""
    return bool(_JINJA.search(text) and _JINJA.search(_QUOTED.sub("", text)))


def _advice(project: Project, templates: Callable[[str | None], Templates], game: str | None, text: str) -> str:
    """The likely cause of a page's fault, where Jinja can't know it."""
    names = _OPENING_WORD.findall(text)
    if game is None and any(name in _OF_A_GAME for name in names):
        if not project.data_folders:
            return "; it needs a game's data, and d6srd.yaml lists no `games`"
        return f"; a page has a game's data only in {' or '.join(f'content/{id}/' for id in project.data_folders)}"
    if not templates(game).knows(names):
        return "; if these braces are just text, put `jinja: false` in the page's front matter"
    return ""


def _tidied(project: Project, page: Page) -> Page:
    markdown = _CONTROL.sub(" ", page.markdown.replace(JOINED, "")).lstrip("\n")
    markdown = fold_proofs(mend_blocks(markdown), project.strings["proof"])
    if first_heading(markdown) is None and "<h1" not in markdown:
        markdown = f"# {as_text(page.title or project.settings.title)}\n\n{markdown}"
    return replace(page, markdown=markdown)


def _expand(templates: Templates, path: str, front: Document, text: str) -> dict[str, str]:
    """The Markdown of a page with Jinja, or of each page that it stands for, by path."""
    template = templates.compile(text, front.place().file)
    if "for_each" not in front.data:
        return {path: template({})}
    place = front.place(("for_each",))
    items = templates.items(str(front.data["for_each"]), place)
    if not all(isinstance(item, dict) and "id" in item for item in items):
        raise D6srdError(Problem("for_each needs a collection of entries, such as rules.spells", place))
    folder = posixpath.dirname(path)
    return {posixpath.join(folder, f"{slug(item['id'])}.md"): template({"item": item}) for item in items}


def _one_for_each_url(project: Project, pages: list[Page], problems: Problems) -> list[Page]:
    by_url: dict[str, Page] = {}
    for page in sorted(pages, key=lambda page: not project.owns(page.source)):
        first = by_url.setdefault(page.url.casefold(), page)  # some file systems ignore letter case
        if first is not page and project.owns(page.source):
            message = f"this page and {Place(first.source)} both have the URL /{page.url}; rename one"
            problems.append(Problem(message, Place(page.source)))
    return sorted(by_url.values(), key=lambda page: page.path)
