"""Copies a project out of a git revision. Plumbing commands run no hook, filter or diff driver, and change nothing."""

import os
import subprocess
from contextlib import suppress
from pathlib import Path

from d6srd.errors import D6srdError
from d6srd.games.game import DATA_SUFFIXES
from d6srd.loading.spreadsheets import SPREADSHEETS

_LINK = b"120000"
_DATA = (*DATA_SUFFIXES, *SPREADSHEETS, ".lock")
_FOLDERS = ("content/", "templates/")
# A partial clone would fetch what it lacks, by way of whatever programs its settings name.
_OFFLINE = {"GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": "none", "GIT_TERMINAL_PROMPT": "0"}


def copy_revision(root: Path, revision: str, target: Path) -> str:
    """Write the data, pages and templates that the folder `root` held at `revision`, and give the commit's hash."""
    _git(root, "rev-parse", "--git-dir")
    try:
        commit = _git(root, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}").decode().strip()
    except D6srdError:
        raise D6srdError(f"git has no revision '{revision}' here; name a branch, tag or commit, such as HEAD") from None
    files = []
    for row in filter(None, _git(root, "ls-tree", "-r", "-z", commit).split(b"\0")):  # lists this folder alone
        details, _, path = row.partition(b"\t")
        (mode, kind, blob), name = details.split(), os.fsdecode(path)
        if kind == b"blob" and (mode == _LINK or name.lower().endswith(_DATA) or name.startswith(_FOLDERS)):
            files.append((mode == _LINK, name, blob))
    files.sort()  # links last, so that no file is written through one
    for (is_link, name, _), content in zip(files, _blobs(root, [blob for *_, blob in files]), strict=True):
        _write(target, name, content, is_link=is_link)
    return commit


def _blobs(root: Path, hashes: list[bytes]) -> list[bytes]:
    stream, at, blobs = _git(root, "cat-file", "--batch", given=b"".join(each + b"\n" for each in hashes)), 0, []
    for _ in hashes:
        start = stream.index(b"\n", at) + 1
        size = stream[at:start].split()[-1]
        if not size.isdigit():
            raise D6srdError("this clone lacks some files of that revision; fetch them, or use a full clone")
        blobs.append(stream[start : start + int(size)])
        at = start + int(size) + 1
    return blobs


def _write(target: Path, name: str, content: bytes, *, is_link: bool) -> None:
    file = target / name
    if not file.resolve().is_relative_to(target):
        raise D6srdError(f"the revision holds a file outside the project, '{name}'")
    file.parent.mkdir(parents=True, exist_ok=True)
    if is_link:
        with suppress(OSError, ValueError):  # Windows lets few users make links
            file.symlink_to(os.fsdecode(content))
    else:
        file.write_bytes(content)


def _git(root: Path, *arguments: str, given: bytes = b"") -> bytes:
    command = ["git", "-C", str(root), "-c", "core.fsmonitor=false", *arguments]
    try:
        done = subprocess.run(command, input=given, capture_output=True, env=os.environ | _OFFLINE, check=False)
    except FileNotFoundError:
        raise D6srdError("comparing revisions needs git; install it from https://git-scm.com/") from None
    if done.returncode:
        reason = done.stderr.decode(errors="replace").strip()
        raise D6srdError(f"git can't read the history of {root}: {reason}")
    return done.stdout
