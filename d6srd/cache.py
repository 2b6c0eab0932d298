"""Keeps what was slow to make in the user's cache folder. Losing any of it costs only time."""

import hashlib
import io
import json
import os
import zipfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from itertools import count
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from d6srd.errors import D6srdError
from d6srd.files import write_whole

MOST_BYTES = 200_000_000
_LIBRARIES = ("fonttools", "pikepdf", "pillow", "pydyf", "pypdfium2", "weasyprint")
_PAGE_LIBRARIES = ("jinja2", "lxml", "markdown-it-py", "mdit-py-plugins", "numpy", "pydantic", "pygments", "pyyaml")
_SUFFIX = ".d6srd"  # D6SRD_CACHE may name a folder that holds other files
_stores = count()
_unsaved: dict[Path, bytes] = {}  # what the folder would not take, for the rest of this run


def key_for(*inputs: str | bytes | Path) -> str:
    """A name that changes with any input, with this package's source and with the libraries' versions."""
    return hashlib.sha256(b"".join(map(_digest, (_makers(), *inputs)))).hexdigest()


def recall(key: str) -> bytes | None:
    """What was stored under a key, unless it is missing or damaged."""
    try:
        stored = _file(key).read_bytes()
    except OSError:
        return _unsaved.get(_file(key))
    with suppress(OSError):
        os.utime(_file(key))  # the least recently used go first
    checksum, content = stored[:32], stored[32:]
    return content if checksum == _digest(key.encode() + content) else None


def store(key: str, content: bytes) -> bytes:
    try:
        write_whole(_file(key), _digest(key.encode() + content) + content)
    except (OSError, D6srdError):
        _unsaved[_file(key)] = content
    if len(content) > MOST_BYTES / 1000 or next(_stores) % 100 == 0:  # a trim reads the whole folder
        with suppress(OSError):  # another build may be trimming too
            _trim(_file(key).parent)
    return content


def cached(make: Callable[[], bytes], *inputs: str | bytes | Path) -> bytes:
    key = key_for(*inputs)
    return recall(key) or store(key, make())


def cached_files(make: Callable[[], dict[str, bytes]], inputs: str, *, unless: Callable[[], bool]) -> dict[str, bytes]:
    """Files that any of our code may have a hand in. `unless` says whether an input changed while they were made."""
    if found := recall(key := key_for(all_our_code(), inputs)):
        with zipfile.ZipFile(io.BytesIO(found)) as archive:
            return {path: archive.read(path) for path in archive.namelist()}
    made = make()
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for path, content in made.items():
            archive.writestr(zipfile.ZipInfo(path), content)
    if not unless():
        store(key, packed.getvalue())
    return made


class Memo:
    """Many small results, of any kind that JSON can hold, kept together until the next build of the same project.

    It keeps only what this build asked for, and nothing if one of the `watched` files is saved meanwhile.
    """

    def __init__(self, project: Path | None = None, *watched: Path) -> None:
        self._key, self._watched = key_for(all_our_code(), str(project)), watched
        self._at_start = key_for(*watched)
        self._known: dict[str, Any] = json.loads((project and recall(self._key)) or b"{}")
        self._asked: dict[str, None] = {}
        self._has_news = False

    def get(self, make: Callable[[], Any], *inputs: Any) -> Any:
        return self.get_all(lambda _: [make()], [inputs])[0]

    def get_all(self, make: Callable[[list[Any]], list[Any]], inputs: list[Any]) -> list[Any]:
        """A result for each of the inputs. `make` is given those that have none yet, if there are any."""
        keys = [_digest(json.dumps(each))[:16].hex() for each in inputs]
        if waiting := {key: each for key, each in zip(keys, inputs, strict=True) if key not in self._known}:
            self._known.update(zip(waiting, make(list(waiting.values())), strict=True))
            self._has_news = True
        self._asked.update(dict.fromkeys(keys))
        return [self._known[key] for key in keys]

    def is_outdated(self) -> bool:
        return key_for(*self._watched) != self._at_start

    def save(self) -> None:
        if self._has_news and not self.is_outdated():
            store(self._key, json.dumps({key: self._known[key] for key in self._asked}).encode())


def _file(key: str) -> Path:
    return Path(os.environ.get("D6SRD_CACHE") or user_cache_path("d6srd", appauthor=False), key + _SUFFIX)


def _trim(folder: Path) -> None:
    files = {file: file.stat() for file in folder.glob(f"*{_SUFFIX}")}
    total = 0
    for file in sorted(files, key=lambda file: -files[file].st_mtime_ns):
        if (total := total + files[file].st_size) > MOST_BYTES:
            file.unlink(missing_ok=True)


@cache
def _makers() -> bytes:
    sources = sorted(Path(__file__).parent.glob("pdf/*.py"))
    return b"".join(map(_digest, sources)) + " ".join(map(version, _LIBRARIES)).encode()


@cache
def all_our_code() -> str:
    return key_for(*sorted(Path(__file__).parent.rglob("*.py")), *map(version, _PAGE_LIBRARIES))


def _digest(thing: str | bytes | Path) -> bytes:
    if isinstance(thing, Path):
        status = thing.stat()
        return _file_digest(thing, status.st_ctime_ns, status.st_mtime_ns, status.st_size)
    return hashlib.sha256(thing.encode(errors="surrogatepass") if isinstance(thing, str) else thing).digest()


@cache
def _file_digest(file: Path, *state: int) -> bytes:
    """Every job names the same fonts, so a file is read again only once it has changed."""
    return _digest(file.read_bytes())
