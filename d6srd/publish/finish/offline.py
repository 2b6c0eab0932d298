"""The service worker, with the list of files that it keeps for use with no signal."""

import hashlib
import json
import mimetypes
from pathlib import Path

from d6srd.files import read_text
from d6srd.project import Project
from d6srd.publish.output import files_in

WORKER = "service-worker.js"
SMALL_DOWNLOAD = 150_000  # bytes: sheets, cards and handouts, but not books


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def _can_wait(path: str, size: int) -> bool:
    """What a first visit should not spend a phone's data on. Such a file is kept once it has been opened."""
    kind = mimetypes.guess_type(path)[0] or ""
    is_download = kind in ("application/pdf", "application/zip") or kind.startswith(("audio/", "video/"))
    is_large = size > SMALL_DOWNLOAD and "-sheet-" not in path
    is_filled = "-character-" in path  # the builder fills these offline
    return path.startswith("api/") or (is_download and (is_large or is_filled))


def write_service_worker(project: Project, site: Path, *, serving: bool) -> None:
    """While an author is editing, the worker keeps nothing, and so drops what an earlier build left in the browser."""
    paths = [] if serving else [path for path in files_in(site) if path != WORKER and "/." not in f"/{path}"]
    hashes = {path: _digest((site / path).read_bytes()) for path in paths if not path.startswith("sitemap.xml")}
    build = {
        "version": _digest(json.dumps(hashes).encode()),
        "hashes": hashes,
        "later": [path for path in hashes if _can_wait(path, (site / path).stat().st_size)],
    }
    script = read_text(project.templates[f"offline/{WORKER}"])
    (site / WORKER).write_text(f"const BUILD = {json.dumps(build)};\n\n{script}", "utf-8")
