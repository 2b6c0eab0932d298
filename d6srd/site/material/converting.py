"""Turning Markdown into HTML is most of MkDocs' work. A build shares it among cores, and `serve` remembers it."""

import sys
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from d6srd.workers import usable_cores, workers

FEWEST_TO_SHARE = 30  # fewer pages are done sooner than workers start
_SET_BY_RENDER = ("content", "toc", "_title_from_render", "present_anchor_ids")

_Converted = tuple[str | None, dict[str, Any]]  # a page's Markdown, and what MkDocs made of it
_inherited: list[Any] = []  # MkDocs' config can't be pickled, so workers are forked with it


class Conversions:
    """Good for as long as `state` stays the same: all but a page's own text that its HTML depends on."""

    def __init__(self, state: object = None) -> None:
        self.state = state
        self._converted: dict[str, _Converted] = {}

    def convert_ahead(self, config: MkDocsConfig, files: Files) -> None:
        paths = [file.src_uri for file in files.documentation_pages()]
        # Only Linux forks safely, and another plugin may want to see each page being converted.
        if (
            sys.platform == "linux"
            and len(config.plugins) == 1
            and len(paths) >= FEWEST_TO_SHARE
            and usable_cores() > 1
        ):
            _inherited[:] = config, files
            with workers(usable_cores(), "fork") as pool:
                self._converted.update(zip(paths, pool.map(_convert, paths, chunksize=4), strict=True))

    def convert_once(self, page: Page) -> None:
        """Have MkDocs convert a page only if its Markdown is new."""
        path, convert = page.file.src_uri, page.render

        def render(config: Any, files: Any) -> None:
            if path not in self._converted or self._converted[path][0] != page.markdown:
                convert(config, files)
                self._converted[path] = _result(page)
            vars(page).update(self._converted[path][1])

        page.render = render  # type: ignore[method-assign]


def _convert(path: str) -> _Converted:
    config, files = _inherited
    page = Page(None, files.get_file_from_path(path), config)
    page.read_source(config)
    page.render(config, files)
    return _result(page)


def _result(page: Page) -> _Converted:
    return page.markdown, {name: getattr(page, name) for name in _SET_BY_RENDER}
