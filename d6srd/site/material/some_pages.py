"""Has MkDocs set only some of a site's pages in the theme, for a rebuild, a preview or one core's share."""

import html
import tempfile
from collections.abc import Collection
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import jinja2
from mkdocs.config import config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from d6srd.cache import digest
from d6srd.project import SRD, Project
from d6srd.site.files import files_in
from d6srd.site.material.config import mkdocs_config, mkdocs_settings, run_mkdocs
from d6srd.site.material.pages import PagesPlugin, is_used
from d6srd.site.material.settings import nav_titles
from d6srd.site.site import Site
from d6srd.templating.compiled import InCache


def can_set_some(project: Project) -> bool:
    """A hook, another plugin or an author's own theme may read any page while it writes another."""
    settings = mkdocs_settings(project)
    theme = settings["theme"] if isinstance(settings["theme"], dict) else {"name": settings["theme"]}
    templates = {
        SRD / "templates" / name: file for name, file in project.templates.items() if name.startswith("theme/")
    }
    return not (
        settings.get("hooks")
        or settings.get("extra_templates")
        or len(settings["plugins"]) > 1
        or theme.get("name") != "material"
        or theme.get("custom_dir")
        or any(not ours.exists() or digest(ours) != digest(file) for ours, file in templates.items())
    )


def set_in_theme(site: Site, paths: Collection[str], *, strict: bool = False) -> dict[str, bytes | Path]:
    """The HTML of some pages, and all the theme's own files, by their paths on the site."""
    with tempfile.TemporaryDirectory(prefix="d6srd-") as work:
        (empty := Path(work, "docs")).mkdir()  # so that MkDocs does not list the pages again
        folders = {"docs_dir": str(empty), "site_dir": str(written := Path(work, "site"))}
        config = mkdocs_config(site.project, _NoMarkdown, **folders, strict=strict, plugins=[])
        wanted = paths or list(site.pages)[:1]  # with none, MkDocs would date the sitemap to the second
        config.plugins["d6srd"] = plugin = _SomePages(site, set(wanted))
        run_mkdocs(config)
        return {path: file.read() for path, file in files_in(written).items()} | plugin.made


class _NoMarkdown(MkDocsConfig):  # type: ignore[no-untyped-call]
    """MkDocs would load Python-Markdown's extensions to check them."""

    markdown_extensions = config_options.Type(list)


class _EmptyPage(Page):
    """MkDocs would set up a Markdown parser for each."""

    @cached_property
    def url(self) -> str:  # the menu asks for it on every page
        return super().url

    def read_source(self, config: MkDocsConfig) -> None:
        self.markdown = ""

    def render(self, config: MkDocsConfig, files: Files) -> None:
        self.content = ""


class _SomePages(PagesPlugin):  # type: ignore[no-untyped-call]
    def __init__(self, site: Site, wanted: set[str]) -> None:
        self.site, self._wanted = site, wanted
        self.made: dict[str, bytes | Path] = {}

    def on_config(self, config: MkDocsConfig) -> None:
        self._material = config.theme.dirs.pop(0)  # until MkDocs has looked for files; it has 14,000 icons
        super().on_config(config)
        if self.site.project.preview:
            config.site_url = None  # or the 404 page would lead to the published site

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        for asset in Path(self._material).glob("assets/*/*.*"):
            if is_used(path := asset.relative_to(self._material).as_posix()):
                self.made[path] = asset
        listed = partial(File, src_dir=None, dest_dir="", use_directory_urls=True, inclusion=InclusionLevel.INCLUDED)
        titles, self._pages = nav_titles(config["nav"]), []
        for path, page in self.site.pages.items():
            self._pages.append(file := listed(path, dest_uri=page.html_path))
            _EmptyPage(titles.get(path, html.escape(page.title)), file, config)
        return Files(self._pages)

    def on_nav(self, nav: Navigation, /, **_: Any) -> None:
        """Once they are in the menu, the other pages are left out."""
        for file in self._pages:
            if file.src_uri not in self._wanted:
                file.inclusion = InclusionLevel.EXCLUDED

    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: Any) -> None:
        page.meta = self.site.front_matter(self.site.pages[page.file.src_uri])

    def on_env(self, env: jinja2.Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        config.theme.dirs.insert(-1, self._material)
        env.loader, env.bytecode_cache = jinja2.FileSystemLoader(config.theme.dirs), InCache("theme")
        env.optimized = False  # it costs more than it saves

    def on_template_context(self, context: Any, /, **_: Any) -> None:
        context["pages"] = self._pages  # for the sitemap

    def on_post_page(self, output: str, /, *, page: Page, **_: Any) -> str:
        self.made[page.file.dest_uri] = output.encode(errors="xmlcharrefreplace")
        return ""  # so that MkDocs writes nothing
