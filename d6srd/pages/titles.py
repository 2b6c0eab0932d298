"""What a page or folder with no title is called, and the order of names."""

import posixpath
import re
from functools import cache

from d6srd.errors import Place
from d6srd.languages import ENGLISH
from d6srd.project import Project
from d6srd.project.page_sources import INDEX_PAGES


def name_as_title(path: str) -> str:
    """
    >>> name_as_title("rules/hit_points")
    'Hit points'
    """
    name = posixpath.basename(path).replace("-", " ").replace("_", " ")
    return name[:1].upper() + name[1:]


def named(project: Project, path: str) -> str:
    """The title of a page or folder that has none of its own."""
    title = name_as_title(path)
    return project.translation.text(title, Place(project.root / "content" / path)) if project.translation else title


@cache
def natural_order(name: str) -> tuple[bool, str, str]:
    """The index first, and chapter 2 before chapter 10."""
    words = ENGLISH.sort_key(re.sub(r"[-_.]", " ", name.removesuffix(".md")))
    return name not in INDEX_PAGES, re.sub(r"\d+", lambda number: number[0].zfill(12), words), name
