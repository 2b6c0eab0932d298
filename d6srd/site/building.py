"""Builds or serves a project with MkDocs."""

import logging
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import cast

import jinja2
from mkdocs.commands import build as mkdocs_build
from mkdocs.commands import serve as mkdocs_serve
from mkdocs.exceptions import MkDocsException

from d6srd.errors import D6srdError, Place, Problem, as_warning
from d6srd.project import Project
from d6srd.site.material.config import mkdocs_config, mkdocs_settings
from d6srd.site.output import replacing
from d6srd.site.plugin import SrdPlugin
from d6srd.site.render import Progress, Rendered, render, silent


def build_site(
    project: Project,
    target: Path,
    *,
    pdf: bool = True,
    strict: bool = False,
    force: bool = False,
    progress: Progress = silent,
) -> Rendered:
    """Build elsewhere and then update `target`, so that a failure leaves the previous site whole."""
    strict = strict or project.mkdocs_yml.settings.get("strict") is True
    with replacing(target, project, force=force) as draft:
        rendered = render(project, pdf=pdf, progress=progress)
        if strict and rendered.warnings:
            raise D6srdError(
                *map(as_warning, rendered.warnings), "A strict build stops at a warning, so nothing was written."
            )
        progress("Building the site")
        run_mkdocs(rendered, draft, strict=strict)
    return rendered


def run_mkdocs(rendered: Rendered, site_dir: Path, *, strict: bool) -> None:
    """With `strict`, another plugin's warning is an error."""
    with _as_our_errors():
        config = mkdocs_config(rendered.project, site_dir=str(site_dir), strict=strict)
        cast(SrdPlugin, config.plugins["d6srd"]).prepared = rendered
        config.plugins.on_startup(command="build", dirty=False)
        shown = logging.StreamHandler()  # in a strict build, MkDocs' own handler only counts
        logging.getLogger("mkdocs").addHandler(shown)
        try:
            mkdocs_build.build(config)
        finally:
            logging.getLogger("mkdocs").removeHandler(shown)
            config.plugins.on_shutdown()


def serve_site(project: Project, address: str, *, pdf: bool = True) -> None:
    """Serve until interrupted, and build again whenever a page, a template or the data changes."""
    extra = project.house_rules[len(project.settings.house_rules) :]
    options = {"project": str(project.root), "pdf": pdf, "house_rules": [str(file.resolve()) for file in extra]}
    with _as_our_errors():
        mkdocs_config(project)  # so that a bad setting is reported with its line
        settings = mkdocs_settings(project, **options)
        settings.update(dev_addr=address, strict=False)
        mkdocs_serve.serve(**settings)


@contextmanager
def _as_our_errors() -> Iterator[None]:
    try:
        yield
    except jinja2.TemplateError as error:  # in the theme, which MkDocs renders
        frame = next(each for each in reversed(traceback.extract_tb(error.__traceback__)) if ".py" not in each.filename)
        raise D6srdError(Problem(str(error.message), Place(Path(frame.filename), frame.lineno or 1))) from None
    except MkDocsException as error:
        cause: BaseException | None = error
        while cause and not isinstance(cause, D6srdError):
            cause = cause.__cause__ or cause.__context__
        raise cause or D6srdError(error.message) from None
