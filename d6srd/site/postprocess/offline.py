"""The service worker, with the list of files that it keeps for use with no signal."""

import gzip
import hashlib
import json
import mimetypes
from functools import partial
from pathlib import Path
from typing import Any

from d6srd.cache import cached
from d6srd.files import read_text, write_whole
from d6srd.site.output import files_in
from d6srd.site.postprocess.pictures import Pictures
from d6srd.site.postprocess.search import SEARCH_INDEX
from d6srd.site.render import Rendered
from d6srd.site.roles import Role

WORKER = "service-worker.js"
NOT_SAVED = "not-saved.html"  # the theme's page for what a reader with no signal does not have
MOST_UNASKED = 3_000_000  # bytes of a reader's data, the worker included
LARGE = 24_000  # bytes
PACKED = "assets/packed"

_TYPES = mimetypes.MimeTypes()  # Python's own, since Windows' registry may call a script plain text
for _font in ("woff2", "woff", "ttf", "otf"):
    _TYPES.add_type(f"font/{_font}", f".{_font}")
_TOOLS = {"text/css", "text/javascript", "application/javascript"}
_DATA = {"application/json", "text/html"}
_TEXTS = _TOOLS | _DATA


def write_service_worker(rendered: Rendered, pictures: Pictures, site: Path, *, serving: bool) -> None:
    """While an author is editing, the worker keeps nothing, and so drops what an earlier build left in the browser."""
    # Overviews and tools, which no book holds, come first, and then the rest in the order of the menu.
    pages = sorted(rendered.nav.pages(), key=lambda page: page.meta.get("book") is not False)
    roles = {SEARCH_INDEX: Role.SEARCH, "404.html": Role.TOOL, NOT_SAVED: Role.TOOL} | rendered.roles | pictures.roles()
    roles |= {f"{page.url}index.html": Role.PAGE for page in pages}
    written = [] if serving else [path for path in files_in(site) if path != WORKER and "/." not in f"/{path}"]
    places = {path: place for place, path in enumerate(roles)}
    files = []
    for path in sorted(written, key=lambda path: places.get(path, len(places))):
        if role := roles.get(path) or _role_by_type(path, is_ours=path in rendered.files):
            files.append(_listed(site, path, role, pictures.copies.get(path)))
    script = f"const FILES = {json.dumps(files, separators=(',', ':'))};\n\n"
    script += read_text(rendered.project.templates[f"offline/{WORKER}"])
    (site / WORKER).write_text(f"const MOST_UNASKED = {MOST_UNASKED - len(script) - 1000};\n{script}", "utf-8")


def _listed(site: Path, path: str, role: Role, original: str | None) -> list[Any]:
    """A large text also gets a packed copy, so that it costs a reader little even if the host does not compress."""
    content, kind = (site / path).read_bytes(), _type_of(path)
    digest, more = hashlib.sha256(content).hexdigest()[:12], dict[str, Any]({"original": original} if original else {})
    if len(content) > LARGE and kind in _TEXTS and role != Role.SPARE:
        packed = cached(partial(gzip.compress, content, 4, mtime=0), "packed", digest)
        write_whole(site / PACKED / f"{digest}.bin", packed)
        more["packed"] = {"path": f"{PACKED}/{digest}.bin", "size": len(packed), "type": kind}
    return [path, digest, len(content), role, *filter(None, [more])]


def _type_of(path: str) -> str:
    return _TYPES.guess_type(path, strict=False)[0] or ""


def _role_by_type(path: str, *, is_ours: bool) -> Role | None:
    """None for what MkDocs or a plugin writes for machines, such as the sitemap, which changes every day."""
    kind = _type_of(path)
    if kind in _TOOLS or kind.startswith("font/"):
        return Role.TOOL
    if kind.startswith("image/"):
        return Role.PICTURE
    if kind in _DATA:
        return Role.DATA
    return Role.DOWNLOAD if is_ours else None
