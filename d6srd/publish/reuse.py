"""What `serve` keeps from one build to the next, so that editing a page costs only that page."""

from typing import Any

from mkdocs.structure.pages import Page

from d6srd.project import Project
from d6srd.publish.keeping import Keeper
from d6srd.publish.site_settings import mkdocs_files

_SET_BY_RENDER = ("content", "toc", "_title_from_render", "present_anchor_ids")


class Reuse:
    """Good for as long as the settings, data and templates stay the same, and no file comes or goes."""

    def __init__(self, project: Project) -> None:
        self._state = _state(project)
        self._converted: dict[str, tuple[str | None, dict[str, Any]]] = {}

    def holds_for(self, project: Project) -> bool:
        return _state(project) == self._state

    def convert_once(self, page: Page) -> None:
        """Have MkDocs turn a page's Markdown into HTML only if it has changed."""
        path, convert = page.file.src_uri, page.render

        def render(config: Any, files: Any) -> None:
            if path not in self._converted or self._converted[path][0] != page.markdown:
                convert(config, files)
                self._converted[path] = page.markdown, {name: getattr(page, name) for name in _SET_BY_RENDER}
            vars(page).update(self._converted[path][1])

        page.render = render  # type: ignore[method-assign]


def _state(project: Project) -> object:
    return Keeper(project).key, [file.read_bytes() for file in mkdocs_files(project)]
