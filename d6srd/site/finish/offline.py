"""The service worker, with the list of files that it keeps for use with no signal."""

import hashlib
import json
import mimetypes
from collections.abc import Iterator
from pathlib import Path

from d6srd.files import read_text
from d6srd.project import Project
from d6srd.site.output import files_in

WORKER = "service-worker.js"
SMALL_DOWNLOAD = 150_000  # bytes: sheets, cards and handouts, but not books
FILLED_SHEETS = 4_000_000  # bytes, for the ready-made characters together


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def _later(sizes: dict[str, int]) -> Iterator[str]:
    """What a first visit should not spend a phone's data on. Such a file is kept once it has been opened."""
    room = FILLED_SHEETS
    for path, size in sizes.items():
        kind = mimetypes.guess_type(path)[0] or ""
        is_download = kind in ("application/pdf", "application/zip") or kind.startswith(("audio/", "video/"))
        if is_download and "-character-" in path:
            room -= size
            is_heavy = room < 0
        else:
            is_heavy = is_download and size > SMALL_DOWNLOAD and "-sheet-" not in path
        if is_heavy or path.startswith("api/"):
            yield path


def write_service_worker(project: Project, site: Path, *, serving: bool) -> None:
    """While an author is editing, the worker keeps nothing, and so drops what an earlier build left in the browser."""
    paths = [] if serving else [path for path in files_in(site) if path != WORKER and "/." not in f"/{path}"]
    hashes = {path: _digest((site / path).read_bytes()) for path in paths if not path.startswith("sitemap.xml")}
    build = {
        "version": _digest(json.dumps(hashes).encode()),
        "hashes": hashes,
        "later": list(_later({path: (site / path).stat().st_size for path in hashes})),
    }
    script = read_text(project.templates[f"offline/{WORKER}"])
    (site / WORKER).write_text(f"const BUILD = {json.dumps(build)};\n\n{script}", "utf-8")
