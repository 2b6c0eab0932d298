"""The PDFs that are laid out from a game's pages."""

from typing import Any

from d6srd.games import Game
from d6srd.pdf.jobs import Job
from d6srd.project import Project
from d6srd.publish.navigation import Section


def book_titles(project: Project, game: Game[Any]) -> dict[str, str]:
    return {}


def book_job(project: Project, nav: Section, game: Game[Any], kind: str, paper: str) -> Job:
    raise KeyError(kind)
