"""Replaces an output folder whole, and only if it holds nothing but an earlier build."""

import hashlib
import json
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

from d6srd.errors import D6srdError
from d6srd.project import Project

MANIFEST = ".d6srd-build.json"
_LITTER = {".DS_Store", "Thumbs.db", "desktop.ini"}  # left by file managers in any folder that they show


def files_in(folder: Path) -> list[str]:
    paths = (path for path in folder.rglob("*") if path.is_symlink() or not path.is_dir())
    return sorted(path.relative_to(folder).as_posix() for path in paths)


def write_manifest(folder: Path) -> None:
    (folder / MANIFEST).write_text(json.dumps([name for name in files_in(folder) if name != MANIFEST]), "utf-8")


@contextmanager
def replacing(target: Path, project: Project) -> Iterator[Path]:
    """An empty folder to write to, which takes the place of `target` if the block succeeds."""
    target = target.resolve()
    for source in (project.root / "content", project.root / "templates", *project.data_folders.values()):
        if target.is_relative_to(source):
            raise D6srdError(f"{target} is inside {source}, which the build reads; choose a folder outside it")
    work = target.parent / f".{target.name}.d6srd"
    draft, previous = work / "new", work / "old"
    with FileLock(Path(tempfile.gettempdir(), f"d6srd-{hashlib.sha256(os.fsencode(target)).hexdigest()[:16]}.lock")):
        _tidy(target, work)  # after a build that was killed
        _refuse_other_files(target)
        try:
            draft.mkdir(parents=True)
            yield draft
            write_manifest(draft)
            _refuse_other_files(target)
            if target.exists():
                target.rename(previous)
            draft.rename(target)
        finally:
            _tidy(target, work)


def _tidy(target: Path, work: Path) -> None:
    if (work / "old").exists() and not target.exists():
        (work / "old").rename(target)
    shutil.rmtree(work, ignore_errors=True)


def _refuse_other_files(target: Path) -> None:
    if target.exists() and not target.is_dir():
        raise D6srdError(f"{target} is a file; choose a new or empty folder")
    try:
        ours = {MANIFEST, *json.loads((target / MANIFEST).read_bytes())}
    except (FileNotFoundError, ValueError, TypeError):
        ours = set()
    for path in target.rglob("*"):
        name = path.relative_to(target).as_posix()
        if name not in ours and path.name not in _LITTER and (path.is_symlink() or not path.is_dir()):
            raise D6srdError(f"{target} holds '{name}', which no build wrote; move it, or choose a new or empty folder")
