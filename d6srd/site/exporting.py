"""Writes a project as plain Markdown with a mkdocs.yml, which needs nothing of ours to build."""

import posixpath
import shutil
from pathlib import Path
from typing import Any
from urllib.parse import quote

import yaml

from d6srd.pages.page import Page
from d6srd.pages.writing import EXTENSIONS, MarkdownWriter
from d6srd.project import Project
from d6srd.project.mkdocs_yml import MKDOCS_FILE
from d6srd.site.finish import write_search_index
from d6srd.site.material.settings import site_settings
from d6srd.site.output import replacing
from d6srd.site.render import Progress, Rendered, render, silent
from d6srd.site.theme import page_values

DOCS, THEME = "docs", "theme"

_CARRIED_OVER = ("copyright", "extra_css", "extra_javascript")  # from the project's mkdocs.yml


def export_project(
    project: Project, target: Path, *, pdf: bool = True, force: bool = False, progress: Progress = silent
) -> Rendered:
    with replacing(target, project, force=force) as draft:
        rendered = render(project, pdf=pdf, progress=progress)
        for path, source in _files(rendered).items():
            (draft / path).parent.mkdir(parents=True, exist_ok=True)
            if isinstance(source, Path):
                shutil.copyfile(source, draft / path)
            else:
                (draft / path).write_bytes(source)
        write_search_index(rendered, draft / DOCS)
    return rendered


def _files(rendered: Rendered) -> dict[str, bytes | Path]:
    writer, paths = MarkdownWriter(), {page.url: path for path, page in rendered.pages.items()}
    docs = rendered.files | {path: _as_markdown(page, writer, paths) for path, page in rendered.pages.items()}
    theme = {path: file for path, file in rendered.project.templates.items() if path.startswith(f"{THEME}/")}
    return {MKDOCS_FILE: _yaml(_config(rendered)).encode(), **theme, **{f"{DOCS}/{path}": docs[path] for path in docs}}


def _yaml(data: dict[str, Any]) -> str:
    return yaml.dump(data, allow_unicode=True, sort_keys=False, width=120)


def _as_markdown(page: Page, writer: MarkdownWriter, paths: dict[str, str]) -> bytes:
    """`paths` holds each page's path by its URL."""

    def address(href: str) -> str:
        if href.startswith("#") or not (target := page.follow(href)):
            return href
        path = posixpath.relpath(f"/{paths.get(target[0], target[0])}", f"/{posixpath.dirname(page.path)}")
        return quote(path) + href[min(f"{href}?".index("?"), f"{href}#".index("#")) :]

    return f"---\n{_yaml(page_values(page))}---\n\n{writer.write(page.html, address)}".encode()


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
