"""Reads a mkdocs.yml as data. MkDocs' own loader would import whatever the file names."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

import yaml
from yaml_env_tag import construct_env_tag

from d6srd.errors import D6srdError, Place, Problem
from d6srd.files import read_text

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

MKDOCS_FILE = "mkdocs.yml"


class _Loader(yaml.SafeLoader):
    """Any tag but !ENV reads as nothing."""


_Loader.add_constructor("!ENV", construct_env_tag)
_Loader.add_multi_constructor("", lambda *_: None)


@dataclass
class MkdocsYml:
    settings: dict[str, Any] = field(default_factory=dict)
    places: dict[str, Place] = field(default_factory=dict)  # of each key

    def place(self, key: str, value: str) -> Place:
        """The first line that has a value, from its key's on."""
        start = self.places[key]
        lines = enumerate(read_text(start.file).splitlines()[start.line - 1 :], start.line)
        return next((Place(start.file, number) for number, line in lines if value in line), start)

    def patterns(self, key: str) -> "GitIgnoreSpec":
        """A setting such as exclude_docs, which is written as a .gitignore is."""
        from pathspec import GitIgnoreSpec  # slow to import, and only a build needs it

        given = self.settings.get(key) or ""
        lines = map(str, given) if isinstance(given, list) else str(given).splitlines()
        try:
            return GitIgnoreSpec.from_lines(line.strip().casefold() for line in lines)
        except ValueError as error:
            raise D6srdError(Problem(str(error), self.places[key])) from None


def read_mkdocs_yml(file: Path, heirs: tuple[Path, ...] = ()) -> MkdocsYml:
    """The settings, over any that the file inherits."""
    if not file.is_file():
        return MkdocsYml()
    text = read_text(file)
    try:
        settings, node = yaml.load(text, _Loader) or {}, yaml.compose(text, _Loader)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        place = Place(file, mark.line + 1, mark.column + 1) if mark else Place(file)
        raise D6srdError(Problem(str(getattr(error, "problem", error)), place)) from None
    if not isinstance(settings, dict):
        raise D6srdError(Problem("this file should hold `key: value` lines", Place(file)))
    places = {
        str(key.value): Place(file, key.start_mark.line + 1) for key, _ in (node.value if node and settings else ())
    }
    if "INHERIT" not in settings:
        return MkdocsYml(settings, places)
    parent = (file.parent / str(settings["INHERIT"])).resolve()
    if not parent.is_file() or parent in heirs:
        raise D6srdError(Problem(f"'{settings['INHERIT']}' is not a file that this one can inherit", places["INHERIT"]))
    inherited = read_mkdocs_yml(parent, (*heirs, parent))
    return MkdocsYml(inherited.settings | settings, inherited.places | places)
