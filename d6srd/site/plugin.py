"""The MkDocs plugin. MkDocs gets an empty page for each of ours, and then its HTML, to set in the theme."""

import html
import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import quote

from markdown.extensions.toc import nest_toc_tokens
from mkdocs.commands.build import build
from mkdocs.config import config_options
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority, get_plugin_logger
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import get_toc
from pathspec import GitIgnoreSpec

from d6srd.books.downloads import Downloads
from d6srd.errors import D6srdError
from d6srd.files import is_litter
from d6srd.languages import Language
from d6srd.project import SETTINGS_FILE, SRD, Project
from d6srd.project.settings import LOCALES
from d6srd.site.material.config import mkdocs_config
from d6srd.site.material.on_request import with_downloads
from d6srd.site.material.settings import site_settings
from d6srd.site.output import write_manifest
from d6srd.site.postprocess import Finisher, write_search_index, write_service_worker
from d6srd.site.postprocess.edit_links import EditLinks
from d6srd.site.postprocess.offline import NOT_SAVED
from d6srd.site.render import Rendered, render
from d6srd.site.theme import language_values, page_values

log = get_plugin_logger("d6srd")

OUTLINE_DEPTH = 3  # the lowest heading in "On this page"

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
    edit_links: EditLinks
    prepared: Rendered | None = None  # `d6srd build` renders first, and shows its own progress and warnings
    serving = False
    downloads: Mapping[str, Downloads] = {}  # under serve, to be made on request; by each language's folder
    languages: Sequence[Language] = ()  # the project's own, and then those of its translations

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.serving = command == "serve"

    @_as_plugin_error()
    def on_config(self, config: MkDocsConfig) -> None:
        self.rendered = self.prepared or self._render(config)
        project = self.rendered.project
        self.finisher, self.edit_links = Finisher(self.rendered), EditLinks(project, self.rendered.pages)
        settings = site_settings(project, self.rendered.pages, self.rendered.nav)
        config.extra.update(settings.pop("extra"))
        if not project.translation:
            self.languages = [each.project.language for each in (self.rendered, *self.rendered.translations)]
        config.extra["d6srd"].update(language_values(project, self.languages), offline=not self.serving)
        config.update(settings, markdown_extensions=[])
        config.exclude_docs = GitIgnoreSpec.from_lines(["*"])  # so that MkDocs makes nothing of what it finds itself
        config.theme.static_templates.add(NOT_SAVED)
        config.theme.dirs[:0] = [str(root / "templates" / "theme") for root in dict.fromkeys((project.root, SRD))]

    def _render(self, config: MkDocsConfig) -> Rendered:
        folder = self.config.project or Path(config.config_file_path).parent
        project = replace(Project.open(folder, self.config.house_rules), preview=self.serving)
        later = self.config.pdf and self.serving and "--no-livereload" not in sys.argv  # which skips on_serve
        rendered = render(project, pdf=self.config.pdf, later=later, progress=log.info)
        folders = {"": rendered} | {f"{each.project.language.code}/": each for each in rendered.translations}
        self.downloads = {key: Downloads(each.project, each.nav, each.files) for key, each in folders.items() if later}
        for warning in dict.fromkeys(rendered.warnings):
            log.warning(warning)
        return rendered

    @event_priority(100)  # no other plugin sees what is held back
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        config.exclude_docs = config.draft_docs = None
        # Another plugin may want to read or change the Markdown. The blank line keeps "Note: …" from being metadata.
        is_read = len(config.plugins) > 1
        made = {
            path: f"\n{page.markdown}" * is_read for path, page in self.rendered.pages.items()
        } | self.rendered.files
        made = self.finisher.pictures.files | made
        theme = [file for file in files if file.src_dir != config.docs_dir and file.src_uri not in made]
        theme = [file for file in theme if not _UNUSED_BY_OUR_THEME.match(file.src_uri)]
        theme = [file for file in theme if not any(map(is_litter, file.src_uri.split("/")))]
        ours = [
            File.generated(config, path, abs_src_path=str(source), inclusion=InclusionLevel.INCLUDED)
            if isinstance(source, Path)
            else File.generated(config, path, content=source, inclusion=InclusionLevel.INCLUDED)
            for path, source in made.items()
        ]
        return Files([*theme, *ours])

    @event_priority(100)
    def _give_front_matter(self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> None:
        if ours := self.rendered.pages.get(page.file.src_uri):
            page.meta.update(page_values(ours), preview_picture=quote(self.finisher.pictures.preview(ours)))

    @event_priority(-100)
    def _take_markdown(self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        if not (ours := self.rendered.pages.get(page.file.src_uri)):
            return markdown
        if len(config.plugins) > 1 and markdown.strip() != ours.markdown.strip():
            self.rendered.pages[ours.path] = self.rendered.rewritten(ours, markdown)
        return ""

    on_page_markdown = CombinedEvent(_give_front_matter, _take_markdown)

    @event_priority(100)
    def on_page_content(self, content: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        if not (ours := self.rendered.pages.get(page.file.src_uri)):
            return content
        shown = (each for each in ours.headings if each.level <= OUTLINE_DEPTH)
        outline: Any = [{"level": each.level, "id": each.id, "name": html.escape(each.text)} for each in shown]
        outline = nest_toc_tokens(outline)
        page.toc, page.present_anchor_ids = get_toc(outline), ours.anchors
        return self.finisher.finish(ours)

    def on_page_context(self, context: Any, /, *, page: Page, config: MkDocsConfig, nav: Any) -> None:
        if ours := self.rendered.pages.get(page.file.src_uri):
            page.content = self.edit_links.added_to(page.content or "", ours)

    @event_priority(-100)  # after any other plugin has written its files
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        site = Path(config.site_dir)
        write_search_index(self.rendered, site, self.finisher.memo)
        self.finisher.memo.save()
        write_service_worker(self.rendered, self.finisher.pictures, site, serving=self.serving)
        self._build_translations(config)
        if not (self.serving or self.prepared):
            write_manifest(site)  # so that `d6srd build` may replace what `mkdocs build` wrote

    def _build_translations(self, config: MkDocsConfig) -> None:
        """Each is a site of its own, in a folder. MkDocs makes one of each plugin, so this one serves them in turn."""
        rendered, prepared = self.rendered, self.prepared
        try:
            for self.prepared in rendered.translations:
                folder = Path(config.site_dir, self.prepared.project.language.code)
                build(mkdocs_config(self.prepared.project, site_dir=str(folder), strict=config.strict))
        finally:
            self.rendered, self.prepared = rendered, prepared

    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Any) -> None:
        server.set_app(with_downloads(server.serve_request, server.mount_path, lambda: self.downloads, log.info))
        project = self.rendered.project
        sources = (project.root / name for name in (SETTINGS_FILE, "content", "data", "templates", "web", LOCALES))
        for path in (*sources, *project.data_folders.values(), *project.house_rules):
            if path.exists():
                server.watch(str(path))
