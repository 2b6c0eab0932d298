"""The files of a site, whether they were just made or are already in a folder."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, Self

from d6srd.cache import digest, file_digest
from d6srd.files import FILE_MANAGERS_LITTER

MANIFEST = ".d6srd-build.json"
STAGE = ".d6srd-update"  # inside the output folder, since a file can be renamed only within one file system
NOT_FOUND = "404.html"
NOT_SAVED = "not-saved.html"  # the theme's page for what a reader with no signal does not have
SEARCH_INDEX = "search/search_index.json"  # where MkDocs keeps its own, so that our search box works in an export
WORKER = "service-worker.js"

_NOT_OUTPUT = {MANIFEST, STAGE, ".git", *FILE_MANAGERS_LITTER}


class SiteFile(NamedTuple):
    source: bytes | str  # the content, or the path of a file that has it
    digest: str
    size: int

    @classmethod
    def of(cls, source: bytes | Path) -> Self:
        if isinstance(source, bytes):
            return cls(source, digest(source).hex()[:32], len(source))
        return cls(str(source), *_measured(str(source), source.stat()))

    def read(self) -> bytes:
        return self.source if isinstance(self.source, bytes) else Path(self.source).read_bytes()


def files_in(folder: Path) -> dict[str, SiteFile]:
    """A folder's files and links by name, leaving out our own records, litter and git's."""

    def walk(path: Path | str, prefix: str) -> Iterator[tuple[str, SiteFile]]:
        for entry in list(os.scandir(path)):
            if entry.name in _NOT_OUTPUT:
                continue
            if entry.is_dir(follow_symlinks=False):
                yield from walk(entry.path, f"{prefix}{entry.name}/")
            else:
                is_file = entry.is_file(follow_symlinks=False)
                measures = _measured(entry.path, entry.stat()) if is_file else ("not a file", 0)
                yield prefix + entry.name, SiteFile(entry.path, *measures)

    return dict(sorted(walk(folder, ""))) if folder.exists() else {}


def _measured(file: str, status: os.stat_result) -> tuple[str, int]:
    return file_digest(file, status).hex()[:32], status.st_size
