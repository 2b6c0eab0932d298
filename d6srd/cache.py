"""Keeps what was slow to make in the user's cache folder. Losing any of it costs only time."""

import hashlib
import io
import json
import os
import sys
import zipfile
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path
from random import random
from typing import Any, ClassVar, TypeVar

from platformdirs import user_cache_path

from d6srd.errors import D6srdError
from d6srd.files import file_state, write_whole

T = TypeVar("T")

MOST_BYTES = 200_000_000
_PACKAGE = Path(__file__).parent
_SHARDS = "0123456789abcdef"  # of a memo, by the first letter of a key, so that one edit rewrites little
_AT_ONCE = 65_536  # bytes
_SUFFIX = ".d6srd"  # D6SRD_CACHE may name a folder that holds other files
_unsaved: dict[Path, bytes] = {}  # what the folder would not take, for the rest of this run


def key_for(*inputs: str | bytes | Path) -> str:
    """A name that changes with any input, with our code, and with the versions of Python and the libraries."""
    return hashlib.sha256(b"".join([_code_and_versions(), *map(digest, inputs)])).hexdigest()


def recall(key: str) -> bytes | None:
    """What was stored under a key, unless it is missing or damaged."""
    try:
        stored = _file(key).read_bytes()
    except OSError:
        return _unsaved.get(_file(key))
    with suppress(OSError):
        os.utime(_file(key))  # the least recently used go first
    checksum, content = stored[:32], stored[32:]
    return content if checksum == digest(key.encode() + content) else None


def store(key: str, content: bytes) -> bytes:
    try:
        write_whole(_file(key), digest(key.encode() + content) + content)
    except (OSError, D6srdError):
        _unsaved[_file(key)] = content
    if random() < 20 * len(content) / MOST_BYTES:  # a trim reads the whole folder, so it waits for a twentieth more
        with suppress(OSError):  # another build may be trimming too
            _trim(_file(key).parent)
    return content


def cached(make: Callable[[], bytes], *inputs: str | bytes | Path) -> bytes:
    key = key_for(*inputs)
    return recall(key) or store(key, make())


class CachedFiles:
    """Some files by path, cached together. They are not stored if `is_outdated` says that an input has changed."""

    def __init__(
        self, make: Callable[[], Iterable[tuple[str, bytes]]], inputs: str, is_outdated: Callable[[], bool]
    ) -> None:
        self._make, self._key, self._is_outdated = make, key_for(inputs), is_outdated

    @property
    def are_ready(self) -> bool:
        return _file(self._key).exists()

    @cached_property
    def files(self) -> dict[str, bytes]:
        if found := recall(self._key):
            with zipfile.ZipFile(io.BytesIO(found)) as archive:
                return {path: archive.read(path) for path in archive.namelist()}
        made = dict(self._make())
        with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
            for path, content in made.items():
                archive.writestr(zipfile.ZipInfo(path), content)
        if not self._is_outdated():
            store(self._key, packed.getvalue())
        return made


class Memo:
    """Many small results, of any kind that JSON can hold, each known by its inputs."""

    def __init__(self, known: dict[str, Any] | None = None) -> None:
        self._known = known or {}
        self._asked: set[str] = set()
        self._added: list[str] = []

    def find(self, inputs: Any) -> Any:
        """None if there is no result yet."""
        self._asked.add(key := _short_key(inputs))
        return self._known.get(key)

    def add(self, inputs: Any, result: T) -> T:
        self._known[key := _short_key(inputs)] = result
        self._added.append(key)
        return result

    def get(self, make: Callable[[], Any], *inputs: Any) -> Any:
        return self.add(inputs, make()) if (found := self.find(inputs)) is None else found

    @property
    def is_new(self) -> bool:
        return not self._known


class SavedMemo(Memo):
    """Keeps what a build asked for until the next, unless one of the `watched` files is saved meanwhile."""

    def __init__(self, name: Path, *watched: Path) -> None:
        self._name, self._watched, self._at_start = name, watched, key_for(*watched)
        super().__init__(self._read())

    def is_outdated(self) -> bool:
        return key_for(*self._watched) != self._at_start

    def save(self) -> None:
        if not self.is_outdated():
            self._write({key: result for key, result in self._known.items() if key in self._asked})

    def _read(self) -> dict[str, Any]:
        shards = (json.loads(recall(self._shard(letter)) or b"{}") for letter in _SHARDS)
        return {key: result for shard in shards for key, result in shard.items()}

    def _write(self, results: dict[str, Any]) -> None:
        for letter in {key[0] for key in self._added}:
            shard = {key: result for key, result in results.items() if key[0] == letter}
            store(self._shard(letter), json.dumps(shard).encode())

    def _shard(self, letter: str) -> str:
        return key_for(str(self._name), letter)


class ResidentMemo(SavedMemo):
    """For `serve`. It goes to the disk for its first build, and stays in memory from then on."""

    _latest: ClassVar[dict[Path, dict[str, Any]]] = {}

    def _read(self) -> dict[str, Any]:
        return dict(self._latest.get(self._name) or super()._read())

    def _write(self, results: dict[str, Any]) -> None:
        if self._name not in self._latest:
            super()._write(results)
        self._latest[self._name] = results


def _short_key(inputs: Any) -> str:
    return digest(json.dumps(inputs))[:16].hex()


def _file(key: str) -> Path:
    return Path(os.environ.get("D6SRD_CACHE") or user_cache_path("d6srd", appauthor=False), key + _SUFFIX)


def _trim(folder: Path) -> None:
    files = {file: file.stat() for file in folder.glob(f"*{_SUFFIX}")}
    total = 0
    for file in sorted(files, key=lambda file: -files[file].st_mtime_ns):
        if (total := total + files[file].st_size) > MOST_BYTES:
            file.unlink(missing_ok=True)


@cache
def _code_and_versions() -> bytes:
    """Our Python, the JavaScript and formulas that every game's system starts from, and what they run on."""
    sources = [f"{folder}/{name}" for folder, _, names in os.walk(_PACKAGE) for name in names if name.endswith(".py")]
    sources += (str(file) for file in (_PACKAGE / "system").iterdir() if file.suffix in (".js", ".yaml"))
    # Each installed library has a folder that is named for its version. Asking for each would take 30 ms.
    libraries = {each.name for folder in sys.path for each in Path(folder).glob("*-info")}
    return digest(b"".join(map(_file_digest, sorted(sources))) + digest(" ".join([sys.version, *sorted(libraries)])))


def digest(thing: str | bytes | Path) -> bytes:
    if isinstance(thing, Path):
        return file_digest(str(thing), thing.stat())
    return hashlib.sha256(thing.encode(errors="surrogatepass") if isinstance(thing, str) else thing).digest()


def file_digest(file: str, status: os.stat_result) -> bytes:
    """A file is read again only once it has changed."""
    return _file_digest(file, status.st_ino, *file_state(status))


@cache
def _file_digest(file: str, *state: int) -> bytes:
    found = hashlib.sha256()
    with open(file, "rb", buffering=0) as stream:  # noqa: PTH123  (a Path costs as much as a small file)
        while part := stream.read(_AT_ONCE):
            found.update(part)
    return found.digest()
