"""The files of the folder that is imported. Nothing else is ever copied."""

import subprocess
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from pathspec import GitIgnoreSpec

from d6srd.files import is_litter, read_text
from d6srd.scaffold.importing.report import Report
from d6srd.site.files import MANIFEST

_MADE_BY_TOOLS = {"node_modules", "bower_components", "__pycache__", "_site", "_book"}
_MARKS_OF_TOOLS = ("pyvenv.cfg", MANIFEST, "sitemap.xml.gz")  # a Python environment, or a built site


def patterns(lines: object) -> GitIgnoreSpec:
    """Patterns as in a .gitignore, from a setting's lines or list. Match them with a path in lower case."""
    valid = GitIgnoreSpec([])
    for line in map(str, lines) if isinstance(lines, list) else str(lines or "").splitlines():
        with suppress(ValueError):  # git skips a broken pattern too
            valid += GitIgnoreSpec.from_lines([line.strip().lower()])
    return valid


class Folder:
    def __init__(self, root: Path, report: Report) -> None:
        self.root, self._report = root, report
        self.repository = next((each for each in (root, *root.parents) if (each / ".git").exists()), root)
        above = [each for each in reversed(root.parents) if each.is_relative_to(self.repository)]
        ignores = {each: self._ignores(each) for each in above}
        ignores = {} if _is_ignored(root, ignores) else ignores  # the author asked for this folder by name
        self.ignored: list[Path] = []
        self.files = dict.fromkeys(self._walk(root, ignores, ()))
        report.left_out["kept out of git"] += self.ignored

    def under(self, folder: Path) -> dict[str, Path]:
        start = f"{folder.as_posix()}/"
        return {name[len(start) :]: file for file in self.files if (name := file.as_posix()).startswith(start)}

    def has_settings(self, file: Path) -> bool:
        """A generator's settings are read, but not copied, so they may also stand above the folder."""
        return file.is_file() and file.resolve().is_relative_to(self.root if self.root in file.parents else file.parent)

    def settings_text(self, file: Path | None) -> str:
        return read_text(file) if file and self.has_settings(file) else ""

    def _ignores(self, folder: Path) -> GitIgnoreSpec:
        return patterns(self.settings_text(folder / ".gitignore"))

    def _walk(self, folder: Path, ignores: dict[Path, GitIgnoreSpec], above: tuple[Path, ...]) -> Iterator[Path]:
        ignores, above = ignores | {folder: self._ignores(folder)}, (*above, folder.resolve())
        for path in sorted(folder.iterdir()):
            if path.name.startswith(".") or path.name in _MADE_BY_TOOLS or is_litter(path.name):
                continue
            if path.is_symlink() and not self._may_follow(path, above):
                self._report.left_out["links that lead out of the folder, or nowhere"].append(path)
            elif _is_ignored(path, ignores) and path not in self._committed:
                self.ignored.append(path)
            elif path.is_file():
                yield path
            elif path.is_dir() and not any((path / mark).exists() for mark in _MARKS_OF_TOOLS):
                yield from self._walk(path, ignores, above)

    def _may_follow(self, link: Path, above: tuple[Path, ...]) -> bool:
        if not link.exists() or (target := link.resolve()) in above or not target.is_relative_to(self.root):
            return False
        return not any(part.startswith(".") for part in target.relative_to(self.root).parts)

    @cached_property
    def _committed(self) -> set[Path]:
        """What git keeps in spite of a .gitignore, with its folders."""
        command = ["git", "-c", "core.fsmonitor=false", "ls-files", "-z"]  # that setting could name a program
        try:
            listed = subprocess.run(command, cwd=self.root, capture_output=True, encoding="utf-8", check=False).stdout
        except OSError:
            return set()
        return {self.root / each for name in listed.split("\0") for each in (Path(name), *Path(name).parents)}


def _is_ignored(path: Path, ignores: dict[Path, GitIgnoreSpec]) -> bool:
    """The nearest .gitignore that speaks of a path decides."""
    for folder, spec in reversed(ignores.items()):
        if spec.patterns:
            name = path.relative_to(folder).as_posix().lower() + "/" * path.is_dir()
            if (verdict := spec.check_file(name).include) is not None:
                return verdict
    return False
