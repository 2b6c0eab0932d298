"""Reads mkdocs.yml, ours and the project's own, and finds the line that MkDocs complains of."""

import re
from pathlib import Path
from typing import Any

import yaml
from mergedeep import merge
from mkdocs.exceptions import ConfigurationError
from mkdocs.utils.yaml import yaml_load

from d6srd.errors import D6srdError, Place, Problem
from d6srd.pages.links import place_in
from d6srd.project import SRD, Project

MKDOCS_FILE = "mkdocs.yml"


def mkdocs_files(project: Project) -> list[Path]:
    """The package's, then the project's own, which overrides it."""
    files = (root / MKDOCS_FILE for root in dict.fromkeys((SRD, project.root)))
    return [file for file in files if file.is_file()]


def mkdocs_settings(project: Project, /, **plugin_options: Any) -> dict[str, Any]:
    """The keywords for MkDocs' loader: every mkdocs.yml merged, with our plugin first."""
    files = mkdocs_files(project)
    settings: dict[str, Any] = merge({}, *map(_read, files))
    listed = settings["plugins"] if isinstance(settings["plugins"], list) else [settings["plugins"]]
    plugins = {
        name: options
        for each in filter(None, listed)
        for name, options in (each if isinstance(each, dict) else {each: {}}).items()
    }
    settings["plugins"] = {"d6srd": {}} | plugins | {"d6srd": plugin_options}
    content = project.root / "content"
    return settings | {"config_file": str(files[-1]), "docs_dir": str(content if content.is_dir() else SRD / "content")}


def _read(file: Path) -> dict[str, Any]:
    """With MkDocs' own loader, for its !ENV and INHERIT."""
    try:
        with file.open("rb") as stream:
            settings = yaml_load(stream)
    except ConfigurationError as error:
        cause = error.__context__
        if isinstance(cause, yaml.MarkedYAMLError) and (mark := cause.problem_mark):
            raise D6srdError(Problem(str(cause.problem), Place(file, mark.line + 1, mark.column + 1))) from None
        raise D6srdError(Problem(error.message, Place(file))) from None
    if not isinstance(settings, dict):
        raise D6srdError(Problem("this file should hold `key: value` lines", Place(file)))
    return settings


def placed(project: Project, message: str) -> Problem:
    """MkDocs quotes the setting, and then any value of it that is at fault."""
    names = [single or double for single, double in re.findall(r"""'([^'\n]+)'|"([^"\n]+)\"""", message)]
    is_setting = message.startswith("Config value") or "configuration" in message
    file = project.root / MKDOCS_FILE
    place = place_in(file, *reversed(names)) if is_setting and file.is_file() else None
    return Problem(" ".join(message.split()), place)
