"""Finds missing attribution. That a game has an author and terms at all is checked as it loads."""

import html
from collections.abc import Iterator, Mapping
from typing import Any

from d6srd.errors import Place, Problem, hint
from d6srd.games import Game
from d6srd.pages.source_lines import place_of
from d6srd.project import Project
from d6srd.project.credits import credits
from d6srd.site.files import SiteFile
from d6srd.site.render import Rendered

LICENSE_URL = "license/"
_FOOTERS = ("theme/partials/colophon.html", "theme/main.html")  # the templates that write the credits, innermost first


def missing_attribution(rendered: Rendered) -> Iterator[Problem]:
    project = rendered.project
    for game in project.games.values():
        yield from _unmet_terms(project, game)
    for path in project.settings.images:
        if path not in project.content and path not in project.published.held_back:
            message = f"this credits '{path}', which is not under content/{hint(path, project.content)}"
            yield Problem(message, project.document.place(("images", path)))
    for page in rendered.pages.values():
        for address in page.undescribed:
            message = "this picture has no alt text; say what it shows, as in ![A map of the town](map.png)"
            yield Problem(message, place_of(project, page.source, address))
        if page.url == LICENSE_URL and not page.failed:
            for game in project.games.values():
                for author in _authors_not_in(page.html, project, game):
                    message = (
                        f"the licence page does not credit {author} for {game.rules.name}; print its `credit_line`"
                    )
                    yield Problem(message, Place(page.source))


def missing_footers(rendered: Rendered, files: Mapping[str, SiteFile]) -> Iterator[Problem]:
    """An override of the theme can drop the credit from every page, so one page of each game is read as built."""
    project = rendered.project
    footer = next(filter(project.owns, (project.templates[name] for name in _FOOTERS)), None)
    for game in project.games.values():
        pages = (page for page in rendered.pages.values() if page.game == game.id and page.url not in ("", LICENSE_URL))
        page = max(pages, key=lambda page: len(page.url), default=None)
        if page and (built := files.get(page.html_path)):
            for author in _authors_not_in(built.read().decode(errors="replace"), project, game):
                message = f"the pages of {game.rules.name} no longer credit {author}; keep the credits in the footer"
                yield Problem(message, Place(footer or page.source))


def _authors_not_in(markup: str, project: Project, game: Game[Any]) -> list[str]:
    text = html.unescape(markup).replace("’", "'")
    return [credit.author for credit in credits(project, game) if credit.author.replace("’", "'") not in text]


def _unmet_terms(project: Project, game: Game[Any]) -> Iterator[Problem]:
    """What CC BY asks of whoever publishes somebody else's game."""
    source, edition = game.rules.source, project.settings.edition
    if not (edition and edition.author != source.author and (source.license or "").startswith("CC-BY")):
        return
    if not (source.url or source.notice):
        message = f"{source.author}'s licence asks for a link to the original; give its `url`, or a `notice` if none"
        yield Problem(message, game.document.place(("source",)))
    if not (edition.changes or game.changes or game.id == project.settings.extends):
        message = f"{source.author}'s licence asks an edition to say what it changed; give its `changes`"
        yield Problem(message, project.document.place(("edition",)))
