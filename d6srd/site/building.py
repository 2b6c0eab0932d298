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
from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException

from d6srd.errors import D6srdError, Place, Problem
from d6srd.project import Project
from d6srd.site.material.mkdocs_yml import mkdocs_settings, placed
from d6srd.site.output import replacing
from d6srd.site.plugin import SrdPlugin
from d6srd.site.render import Progress, Rendered, render, silent


def build_site(
    project: Project, target: Path, *, pdf: bool = True, force: bool = False, progress: Progress = silent
) -> Rendered:
    """Build elsewhere and then update `target`, so that a failure leaves the previous site whole."""
    with replacing(target, project, force=force) as draft:
        rendered = render(project, pdf=pdf, progress=progress)
        progress("Building the site")
        run_mkdocs(rendered, draft)
    return rendered


def run_mkdocs(rendered: Rendered, site_dir: Path) -> None:
    with _as_our_errors(), _warnings_as_errors(rendered.project):
        config = load_config(**mkdocs_settings(rendered.project), site_dir=str(site_dir))
        cast(SrdPlugin, config.plugins["d6srd"]).prepared = rendered
        config.plugins.on_startup(command="build", dirty=False)
        try:
            mkdocs_build.build(config)
        finally:
            config.plugins.on_shutdown()


def serve_site(project: Project, address: str, *, pdf: bool = True) -> None:
    """Serve until interrupted, and build again whenever a page, a template or the data changes."""
    extra = project.house_rules[len(project.settings.house_rules) :]
    options = {"project": str(project.root), "pdf": pdf, "house_rules": [str(file.resolve()) for file in extra]}
    with _as_our_errors(), _warnings_as_errors(project):
        load_config(**mkdocs_settings(project))  # so that a bad setting is reported with its line
    with _as_our_errors():
        mkdocs_serve.serve(**mkdocs_settings(project, **options), dev_addr=address)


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


@contextmanager
def _warnings_as_errors(project: Project) -> Iterator[None]:
    warnings: list[Problem] = []
    handler = logging.Handler(logging.WARNING)
    handler.emit = lambda record: warnings.append(placed(project, record.getMessage()))  # type: ignore[method-assign]
    logger = logging.getLogger("mkdocs")
    logger.addHandler(handler)
    try:
        yield
    except MkDocsException as error:
        if not error.__context__:  # a bad setting, which MkDocs logs and then aborts over
            raise D6srdError(*warnings or [placed(project, error.message)]) from None
        raise
    finally:
        logger.removeHandler(handler)
    if warnings:
        raise D6srdError(*warnings)
