"""Writes a project as plain Markdown with a mkdocs.yml, which needs nothing of ours to build."""

import posixpath
import re
from collections.abc import Collection
from pathlib import Path
from typing import Any
from urllib.parse import quote

import yaml

from d6srd.pages.page import Page, relative_path
from d6srd.pages.to_mkdocs import EXTENSIONS, MarkdownWriter
from d6srd.progress import Progress, silent
from d6srd.project import Project
from d6srd.project.mkdocs_yml import MKDOCS_FILE
from d6srd.site.files import SEARCH_INDEX, SiteFile
from d6srd.site.material.settings import site_settings
from d6srd.site.output import replacing
from d6srd.site.postprocess.search import SearchIndex
from d6srd.site.render import Rendered, render
from d6srd.site.theme import page_values

DOCS, THEME = "docs", "theme"

_RAW_ADDRESS = re.compile(r'\s(?:href|src)="(?![a-zA-Z]+:|[#/])')
_LINKED_NAME = re.compile(r"[(/]([^(/]+\.md)\b")
_CARRIED_OVER = ("copyright", "extra_css", "extra_javascript")  # from the project's mkdocs.yml


def export_project(
    project: Project, target: Path, *, pdf: bool = True, force: bool = False, progress: Progress = silent
) -> Rendered:
    with replacing(target, project, force=force) as output:
        rendered = render(project, pdf=pdf, translate=False, progress=progress)
        output.files = {path: SiteFile.of(source) for path, source in _files(rendered).items()}
    return rendered


def _files(rendered: Rendered) -> dict[str, bytes | Path]:
    written, paths = _written(rendered.pages.values())
    docs = rendered.files | {paths[url]: markdown.encode() for url, markdown in written.items()}
    docs[SEARCH_INDEX] = SearchIndex(rendered).whole()
    theme = {path: file for path, file in rendered.project.templates.items() if path.startswith(f"{THEME}/")}
    config = _config(rendered)
    config["nav"] = _moved(config["nav"], {path: paths[page.url] for path, page in rendered.pages.items()})
    return {MKDOCS_FILE: _yaml(config).encode(), **theme, **{f"{DOCS}/{path}": docs[path] for path in docs}}


def _written(pages: Collection[Page]) -> tuple[dict[str, str], dict[str, str]]:
    """Each page's Markdown and path, by its URL.

    MkDocs reads an address in raw HTML from the page's URL, and Zensical from its file. For an index.md they agree.
    """
    writer, paths = MarkdownWriter(), {page.url: page.path for page in pages}
    written = {page.url: _as_markdown(page, writer, paths) for page in pages}
    moved = [page for page in pages if _RAW_ADDRESS.search(written[page.url]) and page.path == f"{page.url[:-1]}.md"]
    paths |= {page.url: f"{page.url}index.md" for page in moved}
    names = {quote(posixpath.basename(page.path)) for page in moved}
    for page in pages:
        if paths[page.url] != page.path or names.intersection(_LINKED_NAME.findall(written[page.url])):
            written[page.url] = _as_markdown(page, writer, paths)
    return written, paths


def _moved(nav: Any, paths: dict[str, str]) -> Any:
    if isinstance(nav, dict):
        return {title: _moved(inner, paths) for title, inner in nav.items()}
    return [_moved(item, paths) for item in nav] if isinstance(nav, list) else paths.get(nav, nav)


def _yaml(data: dict[str, Any]) -> str:
    return yaml.dump(data, allow_unicode=True, sort_keys=False, width=120)


def _as_markdown(page: Page, writer: MarkdownWriter, paths: dict[str, str]) -> str:
    """`paths` holds each page's path by its URL."""

    def address(href: str) -> str:
        if href.startswith("#") or not (target := page.follow(href)):
            return href
        path = relative_path(paths.get(target[0], target[0]), paths[page.url])
        return quote(path) + href[min(f"{href}?".index("?"), f"{href}#".index("#")) :]

    return f"---\n{_yaml(page_values(page))}---\n\n{writer.write(page.html, address)}"


def _config(rendered: Rendered) -> dict[str, Any]:
    own = rendered.project.mkdocs_yml.settings
    return {
        **site_settings(rendered.project, rendered.pages, rendered.nav),
        **{key: own[key] for key in _CARRIED_OVER if own.get(key)},
        "theme": {"name": "material", "variant": "classic", "font": False, "custom_dir": THEME},
        "markdown_extensions": [*EXTENSIONS, {"toc": {"permalink": "#", "permalink_title": "", "toc_depth": 3}}],
        "exclude_docs": "!/templates/",
        "plugins": [],  # the theme has a search of its own
    }
