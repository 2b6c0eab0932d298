"""Brings an output folder up to date, without losing anything that someone else put or changed there."""

import hashlib
import json
import os
import posixpath
import shutil
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import accumulate
from pathlib import Path, PurePosixPath
from typing import Self

from filelock import FileLock

from d6srd.errors import D6srdError
from d6srd.files import write_whole
from d6srd.project import SETTINGS_FILE, Project
from d6srd.site.files import MANIFEST, STAGE, SiteFile, files_in
from d6srd.workers import map_threaded, uninterrupted

_MOST_NAMED = 5
_SECONDS_BETWEEN_COPIES = 0.1


@dataclass(frozen=True)
class _Manifest:
    """What we wrote in a folder."""

    files: set[tuple[str, str]]  # each name with its digest; during an update, with both the old and the new
    shared: bool = False  # whether --force has let us in beside other files

    @classmethod
    def read(cls, folder: Path) -> Self:
        try:
            data = json.loads((folder / MANIFEST).read_bytes())
            if isinstance(data, list):
                return cls(_judged_by_date(folder, set(data)))
            return cls({(name, digest) for name, digest in data["files"]}, data["shared"])
        except (FileNotFoundError, KeyError, TypeError, ValueError):
            return cls(set())

    def write(self, folder: Path) -> None:
        write_whole(folder / MANIFEST, json.dumps({"files": sorted(self.files), "shared": self.shared}).encode())

    @property
    def names(self) -> set[str]:
        return {name for name, _ in self.files}


@dataclass
class Output:
    scratch: Path  # an empty folder, which lasts until the update is over
    earlier: Mapping[str, SiteFile]  # what the target holds now
    files: dict[str, SiteFile] = field(default_factory=dict)  # what it is to hold


def write_manifest(site: Path) -> None:
    """Claim what a plain `mkdocs build` wrote. It empties the folder first, except for names that start with a dot."""
    _Manifest({(name, file.digest) for name, file in files_in(site).items() if not name.startswith(".")}).write(site)


@contextmanager
def replacing(target: Path, project: Project, *, force: bool = False) -> Iterator[Output]:
    """If the block succeeds, `target` is made to hold the output's files.

    `force` gives up changes to our own files, and other files that have the name of a new one. It keeps all the rest.
    """
    target = target.resolve()
    _refuse_bad_place(target, project)
    temporary, key = Path(tempfile.gettempdir()), f"d6srd-{hashlib.sha256(os.fsencode(target)).hexdigest()[:16]}"
    with FileLock(temporary / f"{key}.lock"):
        for left in (*temporary.glob(f"{key}-*"), target / STAGE):  # by a build that was killed
            shutil.rmtree(left, ignore_errors=True)
        earlier = files_in(target)
        if not force:
            _refuse_losses(target, earlier, _Manifest.read(target))  # before the wait as well as after it
        with tempfile.TemporaryDirectory(prefix=f"{key}-") as scratch:
            yield (output := Output(Path(scratch), earlier))
            _update(target, output.files, earlier, force)


def _judged_by_date(folder: Path, names: set[str]) -> set[tuple[str, str]]:
    """d6srd 0.1.0 listed only names. It wrote the list last, so a file that was saved later has been changed.

    Copying the folder dates its files anew, but each right after the last.
    """
    files, latest, present = set(), (folder / MANIFEST).stat().st_mtime, files_in(folder)
    for saved, name in sorted(((folder / name).lstat().st_mtime, name) for name in names & present.keys()):
        if saved > latest + _SECONDS_BETWEEN_COPIES:
            files.add((name, "changed"))
        else:
            files.add((name, present[name].digest))
            latest = max(latest, saved)
    return files


def _refuse_bad_place(target: Path, project: Project) -> None:
    for source in (project.root / "content", project.root / "templates", *project.data_folders.values()):
        if target.is_relative_to(source.resolve()):
            raise D6srdError(f"{target} is inside {source}, which the build reads; choose a folder outside it")
        if source.resolve().is_relative_to(target):
            raise D6srdError(f"{target} holds {source}, which the build reads; choose a new or empty folder")
    if (target / SETTINGS_FILE).exists() or ".git" in target.parts:
        raise D6srdError(f"{target} holds a project or its history; choose a new or empty folder")
    nearest = next(path for path in (target, *target.parents) if path.exists())
    if not nearest.is_dir():
        raise D6srdError(f"{nearest} is a file; choose a new or empty folder")
    if not os.access(nearest, os.W_OK):
        raise D6srdError(f"can't write in {nearest}; choose another folder")


def _refuse_losses(target: Path, found: Mapping[str, SiteFile], manifest: _Manifest, new: Iterable[str] = ()) -> None:
    present, ours = set(found), manifest.names
    changed = {name for name in present & ours if (name, found[name].digest) not in manifest.files}
    in_the_way = (present - ours).intersection(new)
    beside = set() if manifest.shared else present - ours - in_the_way
    kinds = (
        (changed, "which someone has changed; move what you want to keep, or add --force to give up the changes"),
        (in_the_way, "which no build wrote; move it, or add --force to overwrite it"),
        (
            beside,
            "which no build wrote; choose a new or empty folder, or add --force to write there all the same, "
            "which overwrites a file only if the output has one of that name",
        ),
    )
    if problems := [f"{target} holds {_some(names)}, {advice}" for names, advice in kinds if names]:
        raise D6srdError(*problems)


def _some(names: set[str]) -> str:
    listed = ", ".join(f"'{name}'" for name in sorted(names)[:_MOST_NAMED])
    return listed + (f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else "")


def _update(target: Path, files: Mapping[str, SiteFile], earlier: Mapping[str, SiteFile], force: bool) -> None:
    """Write what differs, and only then put it in place, which takes moments and no room on the disk."""
    new = {name: file.digest for name, file in files.items()}
    old = _Manifest.read(target)  # gone if the folder was emptied during the build
    present = earlier if old.files and _is_as_it_was(target, earlier, new) else files_in(target)
    if not force:
        _refuse_losses(target, present, old, new)
    stale, others = (present.keys() & old.names) - new.keys(), present.keys() - old.names - new.keys()
    if others and (blocking := others & {str(folder) for name in new for folder in PurePosixPath(name).parents}):
        raise D6srdError(f"{target} holds {_some(blocking)}, where the output needs a folder; move it")
    differing = [name for name in sorted(new) if name not in present or present[name].digest != new[name]]
    try:
        (target / STAGE).mkdir(parents=True)
        half = len(differing) // 2
        for written in map_threaded(partial(_stage, target / STAGE, files), [differing[:half], differing[half:]]):
            new |= written
        staged = {name: target.joinpath(STAGE, name) for name in _highest_new(target, differing)}
        with uninterrupted():
            _Manifest(old.files | set(new.items()), bool(others)).write(target)
            failures = _put_in_place(target, dict.fromkeys(stale) | staged)
            kept = {(name, digest) for name, digest in old.files if name in failures}
            _Manifest(kept | set(new.items()), bool(others)).write(target)
            shutil.rmtree(target / STAGE)
    except OSError as error:
        raise D6srdError(f"can't write in {target}: {error.strerror}") from None
    finally:
        shutil.rmtree(target / STAGE, ignore_errors=True)
    if failures:
        problems = [f"can't update {target / name}: {reason}" for name, reason in failures.items()]
        raise D6srdError(*problems, "everything else is up to date; close any program that has it open, and try again")


def _stage(stage: Path, files: Mapping[str, SiteFile], names: list[str]) -> dict[str, str]:
    """Gives the digest of each file that was copied, since it may have been saved meanwhile."""
    copied = {}
    for name in names:
        (copy := stage / name).parent.mkdir(parents=True, exist_ok=True)
        if isinstance(source := files[name].source, bytes):
            copy.write_bytes(source)
        else:
            copied[name] = SiteFile.of(shutil.copyfile(source, copy)).digest
    return copied


def _highest_new(target: Path, names: list[str]) -> list[str]:
    """The names, with a folder in place of its files if the target lacks it, so that it takes one rename."""
    is_new = cache(lambda name: not os.path.lexists(target / name))

    def highest(name: str) -> str:
        from_the_top = accumulate(name.split("/"), posixpath.join)  # a, a/b, a/b/c.html
        return next(filter(is_new, from_the_top), name)

    return list(dict.fromkeys(map(highest, names)))


def _is_as_it_was(target: Path, earlier: Mapping[str, SiteFile], new: dict[str, str]) -> bool:
    """False if someone has saved, during the build, a file that is about to be written or deleted."""
    before = {name: file.digest for name, file in earlier.items()}
    changing = {name: target / name for name, _ in before.items() ^ new.items()}
    now = {name: SiteFile.of(file).digest if file.is_file() else None for name, file in changing.items()}
    return all(digest == before.get(name) for name, digest in now.items())


def _put_in_place(target: Path, changes: dict[str, Path | None]) -> dict[str, str | None]:
    """Replace each named file, or delete it if it has no replacement. Gives the reason for each that can't be."""
    failures = {}
    for name, replacement in changes.items():
        file = target / name
        try:
            if not replacement:
                file.unlink()
                with suppress(OSError):  # at the first folder that is not empty
                    for folder in PurePosixPath(name).parents[:-1]:
                        (target / folder).rmdir()
            elif replacement.exists():  # where letter case is ignored, Assets/ has gone along with assets/
                file.parent.mkdir(parents=True, exist_ok=True)
                replacement.replace(file)
        except OSError as error:
            failures[name] = error.strerror
    return failures
