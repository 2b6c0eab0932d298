"""Writes a project as plain Markdown with a mkdocs.yml, which needs nothing of ours to build."""

import shutil
from pathlib import Path
from typing import Any

import yaml

from d6srd.pages.markdown import extensions_for, to_html
from d6srd.pages.pages import Page
from d6srd.project import Project
from d6srd.site.finish import write_search_index
from d6srd.site.material.mkdocs_yml import MKDOCS_FILE
from d6srd.site.material.site_settings import mkdocs_nav, site_settings
from d6srd.site.output import replacing
from d6srd.site.render import Progress, Rendered, render, silent
from d6srd.site.theme import page_values

DOCS, THEME = "docs", "theme"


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
        bodies = {path: to_html(page.markdown) for path, page in rendered.pages.items()}
        write_search_index(rendered, bodies, draft / DOCS)
    return rendered


def _files(rendered: Rendered) -> dict[str, bytes | Path]:
    docs = rendered.files | {path: _with_front_matter(page) for path, page in rendered.pages.items()}
    theme = {path: file for path, file in rendered.project.templates.items() if path.startswith(f"{THEME}/")}
    return {MKDOCS_FILE: _yaml(_config(rendered)).encode(), **theme, **{f"{DOCS}/{path}": docs[path] for path in docs}}


def _yaml(data: dict[str, Any]) -> str:
    return yaml.dump(data, allow_unicode=True, sort_keys=False, width=120)


def _with_front_matter(page: Page) -> bytes:
    return f"---\n{_yaml(page_values(page))}---\n\n{page.markdown}".encode()


def _config(rendered: Rendered) -> dict[str, Any]:
    extensions = extensions_for([page.markdown for page in rendered.pages.values()])
    return site_settings(rendered) | {
        "theme": {"name": "material", "variant": "classic", "font": False, "custom_dir": THEME},
        "markdown_extensions": [{name: options} if options else name for name, options in extensions.items()],
        "exclude_docs": "!/templates/",
        "plugins": [],  # the theme has a search of its own
        "nav": mkdocs_nav(rendered.nav),
    }
