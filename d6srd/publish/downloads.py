"""The PDFs that a project offers."""

from collections.abc import Callable
from typing import Any

from d6srd.project import Project
from d6srd.publish.navigation import Section


def catalogue(project: Project) -> list[dict[str, Any]]:
    """What pages see as `downloads`."""
    return []


def make_downloads(project: Project, nav: Section, progress: Callable[[str], None]) -> dict[str, bytes]:
    """Each PDF and preview, by its path on the site."""
    return {}
