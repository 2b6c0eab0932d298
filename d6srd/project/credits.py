"""The attribution of a game, from its author down to this edition. Pages, PDFs and JSON all print this one."""

from dataclasses import dataclass
from typing import Any

from d6srd.games import Game
from d6srd.games.sources import LICENSES, Source
from d6srd.project.project import Project
from d6srd.project.settings import SRD


@dataclass(frozen=True)
class Credit:
    """One link in the chain: a work, its author, its terms and what it changed."""

    title: str
    author: str
    url: str
    license: str
    license_url: str
    notice: str
    changes: str
    line: str  # all of it as plain text, addresses included


def credits(project: Project, game: Game[Any]) -> list[Credit]:
    """The original work first, then each edition that built on it."""
    inherited = Project.open(SRD).settings.edition if game.id == project.settings.extends else None
    sources = filter(None, (game.rules.source, inherited, project.settings.edition))
    return [*(_credit(source, project.strings) for source in sources), *filter(None, [translation_credit(project)])]


def translation_credit(project: Project) -> Credit | None:
    """A translation is a change, which CC BY asks us to name."""
    if not project.translation:
        return None
    words, author = project.strings, project.translation.translators or project.strings["credit_translators"]
    title, changes = words["credit_translation"], words["credit_translated"]
    return Credit(title, author, "", "", "", "", changes, f"{title} {words['credit_by']} {author}. {changes}")


def credit_line(project: Project, game: Game[Any]) -> str:
    """The whole chain as one paragraph, for PDFs and for anyone who reuses the rules."""
    house = [project.strings["credit_house_rules"]] if game.changes else []
    return " ".join([*(credit.line for credit in credits(project, game)), *house])


def edition_credit(project: Project) -> Credit | None:
    return _credit(project.settings.edition, project.strings) if project.settings.edition else None


def image_credits(project: Project) -> dict[str, Credit]:
    """Of the pictures that are published."""
    images = project.settings.images
    return {path: _credit(images[path], project.strings) for path in images if path in project.published.files}


def _credit(source: Source, strings: dict[str, str]) -> Credit:
    name, url = LICENSES[source.license] if source.license else ("", "")
    line = f"{source.title} {strings['credit_by']} {source.author}"
    line += f" ({source.url})" if source.url else ""
    line += f", {strings['credit_licensed']} {name} ({url})." if name else "."
    line = " ".join(filter(None, (line, source.notice, source.changes)))
    return Credit(source.title, source.author, source.url, name, url, source.notice, source.changes, line)
