"""The plain values that the theme prints. Its templates escape nothing, so text is escaped here."""

import html
import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

from d6srd.games import Game
from d6srd.languages import Language
from d6srd.pages.page import Page, without_tags
from d6srd.project import Project
from d6srd.project.credits import credits
from d6srd.site.theme.colors import shades, site_color
from d6srd.site.theme.tables import table_assets
from d6srd.site.theme.webfonts import font_urls

TOOLS = ("builder", "dice", "fight")  # the pages that players keep going back to, so the drawer has them at its top
MOST_UNFOLDED = 12  # in a section of the menu that is shown whole, though the page is not in it
OPENING = 200  # characters

_PARAGRAPH = re.compile(r"<p>(.*?)</p>", re.DOTALL)


def _escaped(texts: Mapping[str, Any]) -> dict[str, str]:
    return {key: html.escape(str(text)) for key, text in texts.items()}


def site_values(project: Project, pages: Mapping[str, Page]) -> dict[str, Any]:
    """What the theme sees as `config.extra.d6srd`."""

    def url(path: str) -> str:
        return pages[path].url if path in pages else ""

    def summary(game: Game[Any]) -> dict[str, Any]:
        tools = ({"label": project.strings[f"menu_{name}"], "url": url(f"{game.id}/{name}.md")} for name in TOOLS)
        return {
            **_escaped({"name": game.rules.name, "version": game.rules.version, "url": url(f"{game.id}/index.md")}),
            "tools": [_escaped(tool) for tool in tools if tool["url"]],
            "colors": shades(game.rules.color),
            "credits": [_escaped(asdict(credit)) for credit in credits(project, game)],
            "changed": bool(game.changes),
        }

    return {
        "language": project.language.code,
        "t": _escaped(project.strings),
        "colors": shades(site_color(project)),
        "games": {game.id: summary(game) for game in project.games.values()},
        "license_url": url("license.md"),
        "most_unfolded": MOST_UNFOLDED,
        "fonts": font_urls(project),
    }


def language_values(project: Project, languages: Sequence[Language]) -> dict[str, Any]:
    """For the switch between `languages`, of which the first is the project's own. `home` leads to that one's site."""
    folders = ["", *(f"{each.code}/" for each in languages[1:])]
    listed = (
        _escaped({"code": each.code, "name": each.name, "folder": folder})
        for each, folder in zip(languages, folders, strict=True)
    )
    return {
        "languages": list(listed) if languages[1:] else [],
        "home": "../" * bool(project.translation),
        "home_url": html.escape(project.settings.site_url.removesuffix(project.site_folder)),
    }


def _for_this_theme(meta: dict[str, Any]) -> dict[str, Any]:
    """Other tools' front matter has keys that MkDocs would act on, with values that mean nothing to it."""
    fits = {"hide": isinstance(meta.get("hide"), list), "template": str(meta.get("template")).endswith(".html")}
    return {key: value for key, value in meta.items() if value is not None and fits.get(key, True)}


def _opening(page: Page) -> str:
    """A page's first words, which stand in for a `description`."""
    paragraphs = (" ".join(html.unescape(without_tags(found[1])).split()) for found in _PARAGRAPH.finditer(page.html))
    text = next(filter(None, paragraphs), "")
    return text if len(text) <= OPENING else f"{text[:OPENING].rsplit(' ', 1)[0]}…"


def page_values(page: Page) -> dict[str, Any]:
    """What the theme sees as `page.meta`."""
    texts = {"title": page.title} | {key: page.meta[key] for key in ("description",) if page.meta.get(key)}
    texts |= {"opening": _opening(page)}
    lists = {key: page.meta[key] for key in ("scripts", "styles") if page.meta.get(key)}
    paths = {
        key: [str(path).lstrip("/") for path in (given if isinstance(given, list) else [given])]
        for key, given in lists.items()
    }
    paths |= {key: [*paths.get(key, ()), *more] for key, more in table_assets(page.html).items()}
    return _for_this_theme(page.meta) | _escaped(texts) | paths | {"game": page.game or ""}
