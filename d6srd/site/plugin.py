"""The MkDocs plugin: hands MkDocs the rendered pages, and finishes the site that it builds."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from mkdocs.config import config_options
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority, get_plugin_logger
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

from d6srd.books.downloads import Downloads
from d6srd.errors import D6srdError, Problems
from d6srd.pages.markdown import extensions_for
from d6srd.project import SETTINGS_FILE, SRD, Project
from d6srd.site.finish import Finisher, write_search_index, write_service_worker
from d6srd.site.finish.dead_links import dead_links
from d6srd.site.finish.edit_links import EditLinks
from d6srd.site.keeping import Keeper
from d6srd.site.material.converting import Conversions
from d6srd.site.material.mkdocs_yml import mkdocs_files
from d6srd.site.material.on_request import with_downloads
from d6srd.site.material.site_settings import mkdocs_nav, site_settings
from d6srd.site.output import write_manifest
from d6srd.site.render import Rendered, render
from d6srd.site.theme import page_values

log = get_plugin_logger("d6srd")

_UNUSED_BY_OUR_THEME = re.compile(r"assets/(javascripts/(bundle\.|lunr/|workers/)|stylesheets/.*\.map$)")


class SrdOptions(Config):  # type: ignore[no-untyped-call]
    pdf = config_options.Type(bool, default=True)
    project = config_options.Optional(config_options.Dir(exists=True))  # by default, the folder of mkdocs.yml
    house_rules = config_options.ListOfItems(config_options.Type(str), default=[])


@contextmanager
def _as_plugin_error() -> Iterator[None]:
    try:
        yield
    except D6srdError as error:
        raise PluginError(str(error)) from error


class SrdPlugin(BasePlugin[SrdOptions]):  # type: ignore[no-untyped-call]
    rendered: Rendered
    finisher: Finisher
    prepared: Rendered | None = None  # `d6srd build` renders first, to show its own progress
    serving = False
    conversions: Conversions | None = None
    downloads: Downloads | None = None  # under serve, to be made on request

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.serving = command == "serve"

    @_as_plugin_error()
    def on_config(self, config: MkDocsConfig) -> None:
        self.rendered, self.prepared = self.prepared or self._render(config), None
        project = self.rendered.project
        settings = site_settings(self.rendered)
        config.extra.update(settings.pop("extra"))
        config.extra["d6srd"]["offline"] = not self.serving
        config.update(settings)
        self.finisher = Finisher(self.rendered)
        state = self.serving and (Keeper(project).key, [file.read_bytes() for file in mkdocs_files(project)])
        if not (state and self.conversions and self.conversions.state == state):
            self.conversions = Conversions(state)
        config.nav = config.nav or mkdocs_nav(self.rendered.nav)
        extensions = extensions_for([page.markdown for page in self.rendered.pages.values()])
        config.markdown_extensions = list(dict.fromkeys([*config.markdown_extensions, *extensions]))
        config.mdx_configs = {name: dict(options) for name, options in extensions.items()} | config.mdx_configs
        config.theme.dirs[:0] = [str(root / "templates" / "theme") for root in dict.fromkeys((project.root, SRD))]

    def _render(self, config: MkDocsConfig) -> Rendered:
        folder = self.config.project or Path(config.config_file_path).parent
        project = Project.open(folder, self.config.house_rules)
        later = self.config.pdf and self.serving and "--no-livereload" not in sys.argv  # which skips on_serve
        rendered = render(project, pdf=self.config.pdf, later=later, progress=log.info)
        if later:
            self.downloads = Downloads(project, rendered.nav)
            rendered.files.update(dict.fromkeys(self.downloads.paths, b""))  # MkDocs links only to files that it has
        return rendered

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        # Without the blank line, MkDocs takes an opening "Note: ..." for front matter.
        pages = {path: f"\n{page.markdown}" for path, page in self.rendered.pages.items()}
        made = pages | self.rendered.files
        theme = [file for file in files if file.src_dir != config.docs_dir and file.src_uri not in made]
        theme = [file for file in theme if not _UNUSED_BY_OUR_THEME.match(file.src_uri)]
        ours = [
            File.generated(config, path, abs_src_path=str(source))
            if isinstance(source, Path)
            else File.generated(config, path, content=source)
            for path, source in made.items()
        ]
        return Files([*theme, *ours])

    def on_nav(self, nav: Any, /, *, config: MkDocsConfig, files: Files) -> None:
        if self.conversions and not self.serving:  # a server has threads, and so can't fork
            self.conversions.convert_ahead(config, files)

    def on_page_markdown(self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> None:
        if ours := self.rendered.pages.get(page.file.src_uri):
            page.meta.update(page_values(ours))
        if self.conversions:
            self.conversions.convert_once(page)

    def on_page_content(self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        ours = self.rendered.pages.get(page.file.src_uri)
        return self.finisher.finish(ours, html) if ours else html

    @_as_plugin_error()
    def on_env(self, env: Any, /, *, config: MkDocsConfig, files: Files) -> None:
        ours = (file for file in files if file.src_uri in self.rendered.pages)
        bodies = {file.src_uri: file.page.content or "" for file in ours if file.page}
        problems = Problems(dead_links(self.rendered, bodies, {file.dest_uri for file in files}))
        if not self.serving:
            problems.raise_any()
        for problem in problems:  # an author is often halfway through an edit
            log.warning(problem)
        write_search_index(self.rendered, bodies, Path(config.site_dir))

    def on_page_context(self, context: Any, /, *, page: Page, config: MkDocsConfig, nav: Any) -> None:
        if ours := self.rendered.pages.get(page.file.src_uri):
            page.content = EditLinks(self.rendered.project).added_to(page.content or "", ours)

    @event_priority(-100)  # after any other plugin has written its files
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        write_service_worker(self.rendered.project, Path(config.site_dir), serving=self.serving)
        write_manifest(Path(config.site_dir))

    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Any) -> None:
        server.set_app(with_downloads(server.serve_request, server.mount_path, lambda: self.downloads, log.info))
        project = self.rendered.project
        sources = (project.root / name for name in (SETTINGS_FILE, "content", "templates", "web"))
        for path in (*sources, *project.data_folders.values(), *project.house_rules):
            if path.exists():
                server.watch(str(path))
