"""Finds where something on a page was typed. Jinja moves lines about, so it is looked for by its spelling."""

import re
from pathlib import Path

from d6srd.errors import Place
from d6srd.files import read_text
from d6srd.games.game import data_files
from d6srd.project import Project
from d6srd.system.model import SYSTEM


def place_of(project: Project, source: Path, *spellings: str) -> Place:
    """In the page, else in a template, or in the examples and passages of a game's system."""
    templates = (file for file in project.templates.values() if file.suffix in (".md", ".html", ".svg", ".css"))
    systems = (file for folder in project.data_folders.values() for file in data_files(folder / SYSTEM))
    for file in (source, *templates, *systems):
        text = read_text(file)
        for spelling in filter(None, spellings):
            if found := _as_a_whole(spelling, text):
                at = found.start()
                return Place(file, text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at))
    return Place(source)


def _as_a_whole(spelling: str, text: str) -> re.Match[str] | None:
    """Not within a longer word, and for choice not within a longer path."""
    if not spelling.isascii() or spelling[0] == "#":
        return re.search(re.escape(spelling) + r"(?![\w-])" * spelling.isascii(), text)
    found = (re.search(rf"(?<![\w.{slash}-]){re.escape(spelling)}(?![\w{slash}-])", text) for slash in ("/", ""))
    return next(filter(None, found), None)
