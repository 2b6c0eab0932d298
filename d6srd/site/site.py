"""One language's site: all that MkDocs is given, and what each page depends on."""

import json
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import quote

from d6srd.cache import digest, key_for
from d6srd.languages import Language
from d6srd.pages.dependencies import project_fingerprint
from d6srd.pages.page import Page
from d6srd.site.material.config import mkdocs_settings
from d6srd.site.material.menu import MenuTitles
from d6srd.site.material.settings import site_settings
from d6srd.site.postprocess.bodies import Bodies
from d6srd.site.postprocess.edit_links import EditLinks
from d6srd.site.postprocess.pictures import Pictures
from d6srd.site.postprocess.search import SearchIndex
from d6srd.site.render import Rendered
from d6srd.site.theme import language_values, page_values


class Site:
    """`languages` are the project's own, and then those of its translations."""

    def __init__(self, rendered: Rendered, languages: Sequence[Language]) -> None:
        self.rendered, self.project, self.pages = rendered, rendered.project, rendered.pages
        self.folder = self.project.site_folder
        self.pictures = Pictures(rendered)
        self.files: dict[str, bytes | Path] = self.pictures.files | rendered.files
        self.bodies, self.edit_links = Bodies(rendered, self.pictures), EditLinks(self.project, self.pages)
        self.settings = site_settings(self.project, self.pages, rendered.nav)
        self.settings["extra"]["d6srd"].update(
            language_values(self.project, languages), offline=not self.project.preview
        )

    @cached_property
    def search_index(self) -> SearchIndex:
        return SearchIndex(self.rendered)

    @cached_property
    def pages_by_file(self) -> dict[str, str]:
        return {page.html_path: page.path for page in self.pages.values()}

    def front_matter(self, page: Page) -> dict[str, Any]:
        return page_values(page) | {"preview_picture": quote(self.pictures.preview(page))}

    def depends_on(self, page: Page) -> list[Any]:
        """All that a page's file and its part of the search index are made from."""
        own = digest(page.html).hex(), page.title, page.meta, page.game, page.draft
        return [page.path, self._shared, self._menu.shown_on(page), *own, self.edit_links.depends_on(page)]

    def is_current(self) -> bool:
        """False if a template, a picture or the font was saved during the build."""
        return self.rendered.fingerprint == project_fingerprint(self.project)

    @cached_property
    def _menu(self) -> MenuTitles:
        return MenuTitles(self.settings["nav"], self.pages)

    @cached_property
    def _shared(self) -> str:
        project = self.project
        pages = [(page.path, page.entries, page.meta.get("search")) for page in self.pages.values()]
        found = [self.settings, repr(mkdocs_settings(project)), pages, project.language.layer.gaps.fingerprint]
        return key_for(json.dumps(found), self.rendered.fingerprint)


def sites_of(rendered: Rendered) -> list[Site]:
    """The project's own, and then its translations'."""
    languages = [each.project.language for each in (rendered, *rendered.translations)]
    return [Site(each, languages) for each in (rendered, *rendered.translations)]
