"""Finds where something on a page was typed. Jinja moves lines about, so it is looked for by its spelling."""

import re
from pathlib import Path

from d6srd.errors import Place
from d6srd.files import read_text
from d6srd.project import Project


def place_of(project: Project, source: Path, *spellings: str) -> Place:
    """In the page, else in a template."""
    for file in (source, *(file for file in project.templates.values() if file.suffix == ".md")):
        if place := place_in(file, *spellings):
            return place
    return Place(source)


def place_in(file: Path, *spellings: str) -> Place | None:
    """Where a file has the first of these that it has at all, other than within a longer word or path."""
    text = read_text(file)
    for spelling in filter(None, spellings):
        before, after = (
            r"(?<![\w./-])" * (spelling[0] not in "#" and spelling.isascii()),
            r"(?![\w/-])" * spelling.isascii(),
        )
        if found := re.search(before + re.escape(spelling) + after, text):
            at = found.start()
            return Place(file, text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at))
    return None
