"""Reads a mkdocs.yml as data. MkDocs' own loader would import whatever the file names."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

import yaml
from yaml_env_tag import construct_env_tag

from d6srd.errors import D6srdError, Place, Problem
from d6srd.files import fold_path, read_text
from d6srd.loading.document import matching_key
from d6srd.loading.foreign_yaml import ForeignLoader
from d6srd.loading.reader import check_size
from d6srd.loading.yaml_mistakes import YamlMistakes

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

MKDOCS_FILE = "mkdocs.yml"
PATTERN_KEYS = ("exclude_docs", "draft_docs")


class _Loader(ForeignLoader):
    """Any tag but !ENV reads as nothing."""


_Loader.add_constructor("!ENV", construct_env_tag)
_Loader.add_multi_constructor("", lambda *_: None)


@dataclass
class MkdocsYml:
    settings: dict[str, Any] = field(default_factory=dict)
    places: dict[str, Place] = field(default_factory=dict)  # of each key
    files: tuple[Path, ...] = ()  # itself, and those that it inherits

    def place(self, key: str, value: str) -> Place:
        """The first line that has a value, from its key's on."""
        start = self.places[key]
        lines = enumerate(read_text(start.file).splitlines()[start.line - 1 :], start.line)
        return next((Place(start.file, number) for number, line in lines if value in line), start)

    def patterns(self, key: str) -> "GitIgnoreSpec":
        """A setting such as exclude_docs, which is written as a .gitignore is. Match it with a folded path."""
        return self._spec(self._lines(key), key)

    def mistyped_patterns(self, paths: list[str]) -> Iterator[Problem]:
        """Those that match none of some folded paths, but would if they were written properly."""

        def matches(line: str, key: str) -> bool:
            return any(map(self._spec([line], key).match_file, paths))

        for key in filter(self.settings.__contains__, PATTERN_KEYS):
            for line in self._lines(key):
                readings = () if line[0] in "#!" or matches(line, key) else _likely_meanings(line)
                if meant := [each for each in readings if matches(each, key)]:
                    message = (
                        f"'{line}' matches no file, so it holds nothing back; "
                        f"write '{meant[0]}', and each other pattern, on a line of its own below `{key}: |`"
                    )
                    yield Problem(message, self.place(key, line))

    def _lines(self, key: str) -> list[str]:
        given = self.settings.get(matching_key(map(str, self.settings), key) or key) or ""
        lines = map(str, given) if isinstance(given, list) else str(given).splitlines()
        return [line.strip() for line in lines if line.strip()]

    def _spec(self, lines: list[str], key: str) -> "GitIgnoreSpec":
        from pathspec import GitIgnoreSpec  # slow to import, and only a build needs it

        try:
            return GitIgnoreSpec.from_lines(map(fold_path, lines))
        except ValueError as error:
            raise D6srdError(Problem(str(error), self.places.get(key))) from None


def _likely_meanings(line: str) -> Iterator[str]:
    r"""Without the `|`, YAML joins a setting's lines. A pattern has no quotes, comment or start outside content/.

    >>> list(_likely_meanings(r'- "./content/gm\my plot.md" lair  # secret'))
    ['gm/my plot.md', 'lair', 'lair.md']
    """
    line = re.sub(r"""^- +|\s+#.*|["'\[\]!]""", "", line).replace("\\", "/")
    for part in re.sub(r"(\.\w+|/)\s+|[,;]", r"\1\n", line).splitlines():
        if pattern := re.sub(r"^\.?/(content/)|^\./|^content/", "", part.strip()):
            yield from [pattern] if "." in pattern else [pattern, f"{pattern}.md"]


def read_mkdocs_yml(file: Path, heirs: tuple[Path, ...] = ()) -> MkdocsYml:
    """The settings, over any that the file inherits."""
    if not file.is_file():
        return MkdocsYml()
    check_size(file, file.stat().st_size)
    text = read_text(file)
    try:
        settings, node = yaml.load(text, _Loader) or {}, yaml.compose(text, _Loader)
    except (yaml.scanner.ScannerError, yaml.parser.ParserError) as error:
        message, line, column = YamlMistakes(text.encode()).behind_error(error)
        raise D6srdError(Problem(message, Place(file, line + 1, column + 1))) from None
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
        return MkdocsYml(settings, places, (file,))
    parent = (file.parent / str(settings["INHERIT"])).resolve()
    if not parent.is_file() or parent in heirs:
        raise D6srdError(Problem(f"'{settings['INHERIT']}' is not a file that this one can inherit", places["INHERIT"]))
    inherited = read_mkdocs_yml(parent, (*heirs, parent))
    return MkdocsYml(inherited.settings | settings, inherited.places | places, (file, *inherited.files))
