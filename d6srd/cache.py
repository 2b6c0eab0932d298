"""Keeps what was slow to make in the user's cache folder. Losing any of it costs only time."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from itertools import count
from pathlib import Path

from platformdirs import user_cache_path

from d6srd.errors import D6srdError
from d6srd.files import write_whole

MOST_BYTES = 200_000_000
_LIBRARIES = ("fonttools", "pikepdf", "pillow", "pydyf", "pypdfium2", "weasyprint")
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


def _digest(thing: str | bytes | Path) -> bytes:
    if isinstance(thing, Path):
        status = thing.stat()
        return _file_digest(thing, status.st_ctime_ns, status.st_mtime_ns, status.st_size)
    return hashlib.sha256(thing.encode(errors="surrogatepass") if isinstance(thing, str) else thing).digest()


@cache
def _file_digest(file: Path, *state: int) -> bytes:
    """Every job names the same fonts, so a file is read again only once it has changed."""
    return _digest(file.read_bytes())
