"""Configures and runs MkDocs. The settings are our mkdocs.yml, with the project's own merged over it."""

import logging
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any

import jinja2
from mergedeep import merge
from mkdocs.commands.build import build
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import ConfigurationError, MkDocsException
from mkdocs.utils.yaml import yaml_load

from d6srd.errors import D6srdError, Place, Problem, Problems
from d6srd.project import SRD, Project
from d6srd.project.mkdocs_yml import MKDOCS_FILE

_READ_BY_US = {"markdown_extensions": [], "exclude_docs": "", "draft_docs": "", "nav": []}


def mkdocs_settings(project: Project, /, **plugin_options: Any) -> dict[str, Any]:
    """The keywords for MkDocs' loader, with our plugin first."""
    files = _mkdocs_files(project)
    settings: dict[str, Any] = merge({}, *files.values(), _READ_BY_US)  # a copy, since MkDocs changes what it is given
    listed = settings["plugins"] if isinstance(settings["plugins"], list) else [settings["plugins"]]
    plugins = {
        name: options
        for each in filter(None, listed)
        for name, options in (each if isinstance(each, dict) else {each: {}}).items()
    }
    settings["plugins"] = {"d6srd": {}} | plugins | {"d6srd": plugin_options}
    content = project.root / "content"
    return settings | {
        "config_file": str([*files][-1]),
        "docs_dir": str(content if content.is_dir() else SRD / "content"),
    }


def mkdocs_config(project: Project, schema: type[MkDocsConfig] = MkDocsConfig, /, **overrides: Any) -> MkDocsConfig:
    """A setting that MkDocs refuses or does not know is an error at its line."""
    settings = mkdocs_settings(project) | overrides
    config = schema(config_file_path=settings.pop("config_file"))
    config.load_dict(settings)
    errors, warnings = config.validate()
    faults = ((key, " ".join(str(fault).split())) for key, fault in (*errors, *warnings))
    Problems(Problem(f"`{key}`: {fault}", project.mkdocs_yml.places.get(key)) for key, fault in faults).raise_any()
    return config


def run_mkdocs(config: MkDocsConfig) -> None:
    shown = logging.StreamHandler()  # in a strict build, MkDocs' own handler only counts
    with as_our_errors():
        config.plugins.on_startup(command="build", dirty=False)
        logging.getLogger("mkdocs").addHandler(shown)
        try:
            build(config)
        finally:
            logging.getLogger("mkdocs").removeHandler(shown)
            config.plugins.on_shutdown()


@contextmanager
def as_our_errors() -> Iterator[None]:
    try:
        yield
    except jinja2.TemplateError as error:  # in the theme, which MkDocs renders
        frames = (each for each in traceback.extract_tb(error.__traceback__) if Path(each.filename).suffix != ".py")
        places = [Place(Path(frame.filename), frame.lineno or 1) for frame in frames]
        message = str(error.message)
        if isinstance(error, jinja2.TemplateNotFound):
            advice = "" if places else ", or take `template` out of the page's front matter"
            message = f"the theme has no template '{error.name}'; add it to templates/theme/{advice}"
        raise D6srdError(Problem(message, places[-1] if places else None)) from None
    except MkDocsException as error:
        cause: BaseException | None = error
        while cause and not isinstance(cause, D6srdError):
            cause = cause.__cause__ or cause.__context__
        raise cause or D6srdError(error.message) from None


@lru_cache(maxsize=1)
def _mkdocs_files(project: Project) -> dict[Path, dict[str, Any]]:
    project.mkdocs_yml  # noqa: B018  (it names the line of a slip in the YAML)
    files = (root / MKDOCS_FILE for root in dict.fromkeys((SRD, project.root)))
    return {file: _read(file) for file in files if file.is_file()}


def _read(file: Path) -> dict[str, Any]:
    """With MkDocs' own loader, whose tags may name Python objects."""
    try:
        with file.open("rb") as stream:
            return yaml_load(stream)
    except ConfigurationError as error:
        mark = getattr(error.__context__, "problem_mark", None)
        message = getattr(error.__context__, "problem", error.message)
        raise D6srdError(Problem(message, Place(file, mark.line + 1 if mark else 1))) from None
