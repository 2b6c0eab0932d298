"""The MkDocs plugin, which makes a whole site: under `mkdocs` itself, or beside hooks, plugins or another theme."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import click
from mkdocs.commands.build import build
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import CombinedEvent, event_priority, get_plugin_logger
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page
from pathspec import GitIgnoreSpec

from d6srd.errors import D6srdError
from d6srd.files import write_whole
from d6srd.project import Project
from d6srd.site.files import SEARCH_INDEX, files_in
from d6srd.site.material.config import mkdocs_config
from d6srd.site.material.pages import PagesPlugin, is_used
from d6srd.site.on_request import OnRequest, with_files_on_request
from d6srd.site.output import write_manifest
from d6srd.site.postprocess.offline import offline_files
from d6srd.site.render import render
from d6srd.site.site import Site, sites_of

log = get_plugin_logger("d6srd")


@contextmanager
def _as_plugin_error() -> Iterator[None]:
    try:
        yield
    except D6srdError as error:
        raise PluginError(str(error)) from error


class SrdPlugin(PagesPlugin):  # type: ignore[no-untyped-call]
    prepared: Sequence[Site] = ()  # `d6srd build` renders first, and shows its own progress and warnings
    serving = False

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.serving = command == "serve"

    @_as_plugin_error()
    def on_config(self, config: MkDocsConfig) -> None:
        self.site, *self._translations = self.prepared or self._render(config)
        super().on_config(config)
        config.exclude_docs = GitIgnoreSpec.from_lines(["*"])  # so that MkDocs makes nothing of what it finds itself

    def _render(self, config: MkDocsConfig) -> list[Site]:
        folder = self.config.project or Path(config.config_file_path).parent
        project = replace(Project.open(folder, self.config.house_rules), preview=self.serving)
        command = click.get_current_context(silent=True)
        later = self.serving and (not command or command.params.get("livereload", True))  # else no on_serve follows
        rendered = render(project, pdf=self.config.pdf, later=later, progress=log.info)
        for warning in dict.fromkeys(rendered.warnings):
            log.warning(warning)
        sites = sites_of(rendered)
        self._on_request = OnRequest(sites, pdf=self.config.pdf, progress=log.info)
        return sites

    @event_priority(100)  # no other plugin sees what is held back
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        config.exclude_docs = config.draft_docs = None
        # Another plugin may want to read or change the Markdown. The blank line keeps "Note: …" from being metadata.
        is_read = len(config.plugins) > 1
        made = {path: f"\n{page.markdown}" * is_read for path, page in self.site.pages.items()} | self.site.files
        theme = [file for file in files if file.src_dir != config.docs_dir and file.src_uri not in made]
        ours = [
            File.generated(config, path, abs_src_path=str(source), inclusion=InclusionLevel.INCLUDED)
            if isinstance(source, Path)
            else File.generated(config, path, content=source, inclusion=InclusionLevel.INCLUDED)
            for path, source in made.items()
        ]
        return Files([*(file for file in theme if is_used(file.src_uri)), *ours])

    @event_priority(100)
    def _give_front_matter(self, markdown: str, /, *, page: Page, **_: Any) -> None:
        if ours := self.site.pages.get(page.file.src_uri):
            page.meta.update(self.site.front_matter(ours))

    @event_priority(-100)
    def _take_markdown(self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        if not (ours := self.site.pages.get(page.file.src_uri)):
            return markdown
        if len(config.plugins) > 1 and markdown.strip() != ours.markdown.strip():
            self.site.pages[ours.path] = self.site.rendered.rewritten(ours, markdown)
        return ""

    on_page_markdown = CombinedEvent(_give_front_matter, _take_markdown)

    @event_priority(-100)  # after any other plugin has written its files
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        folder, site = Path(config.site_dir), self.site
        write_whole(folder / SEARCH_INDEX, site.search_index.whole())
        saved = {} if self.serving else files_in(folder)
        for path, content in offline_files(site.rendered, site.pictures, saved).items():
            write_whole(folder / path, content)
        self._build_translations(config)
        if not (self.serving or self.prepared):
            write_manifest(folder)  # so that `d6srd build` may replace what `mkdocs build` wrote

    def _build_translations(self, config: MkDocsConfig) -> None:
        """Each is a site of its own, in a folder. MkDocs makes one of each plugin, so this one serves them in turn."""
        site, prepared = self.site, self.prepared
        try:
            for each in self._translations:
                self.prepared = [each]
                build(
                    mkdocs_config(each.project, site_dir=str(Path(config.site_dir, each.folder)), strict=config.strict)
                )
        finally:
            self.site, self.prepared = site, prepared

    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Any) -> None:
        server.set_app(with_files_on_request(server.serve_request, server.mount_path, lambda: self._on_request))
        for path in self.site.project.sources:
            if path.exists():
                server.watch(str(path))
