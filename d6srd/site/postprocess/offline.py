"""The service worker, with the list of files that it keeps for use with no signal."""

import gzip
import json
from collections.abc import Mapping
from typing import Any

from d6srd.cache import cached
from d6srd.files import read_text
from d6srd.media_types import media_type
from d6srd.site.files import NOT_FOUND, NOT_SAVED, SEARCH_INDEX, WORKER, SiteFile
from d6srd.site.postprocess.pictures import Pictures
from d6srd.site.render import Rendered
from d6srd.site.roles import Role

MOST_UNASKED = 3_000_000  # bytes of a reader's data, the worker included
LARGE = 24_000  # bytes
PACKED = "assets/packed"

_TOOLS = {"text/css", "text/javascript", "application/javascript"}
_DATA = {"application/json", "text/html"}
_TEXTS = _TOOLS | _DATA


def offline_files(rendered: Rendered, pictures: Pictures, site: Mapping[str, SiteFile]) -> dict[str, bytes]:
    """The worker for some files, and a packed copy of each large text, in case the host does not compress.

    Given no files, as under `serve`, the worker drops what an earlier build left in the browser.
    """
    # Overviews and tools, which no book holds, come first, and then the rest in the order of the menu.
    pages = sorted(rendered.nav.pages(), key=lambda page: page.meta.get("book") is not False)
    roles = {SEARCH_INDEX: Role.SEARCH, NOT_FOUND: Role.TOOL, NOT_SAVED: Role.TOOL} | rendered.roles | pictures.roles()
    roles |= {page.html_path: Role.PAGE for page in pages}
    places = {path: place for place, path in enumerate(roles)}
    paths = (path for path in site if path != WORKER and "/." not in f"/{path}")
    listed, made = [], {}
    for path in sorted(paths, key=lambda path: (places.get(path, len(places)), path)):
        if role := roles.get(path) or _role_by_type(path, is_ours=path in rendered.files):
            file, digest = site[path], site[path].digest[:12]
            more: dict[str, Any] = {"original": pictures.copies[path]} if path in pictures.copies else {}
            if file.size > LARGE and (kind := media_type(path)) in _TEXTS and role != Role.SPARE:
                made[copy := f"{PACKED}/{digest}.bin"] = _packed(file)
                more["packed"] = {"path": copy, "size": len(made[copy]), "type": kind}
            listed.append([path, digest, file.size, role, *filter(None, [more])])
    script = f"const FILES = {json.dumps(listed, separators=(',', ':'))};\n\n"
    script += read_text(rendered.project.templates[f"offline/{WORKER}"])
    return made | {WORKER: f"const MOST_UNASKED = {MOST_UNASKED - len(script) - 1000};\n{script}".encode()}


def _packed(file: SiteFile) -> bytes:
    return cached(lambda: gzip.compress(file.read(), 4, mtime=0), "packed", file.digest)


def _role_by_type(path: str, *, is_ours: bool) -> Role | None:
    """None for what MkDocs or a plugin writes for machines, such as the sitemap, which changes every day."""
    kind = media_type(path)
    if kind in _TOOLS or kind.startswith("font/"):
        return Role.TOOL
    if kind.startswith("image/"):
        return Role.PICTURE
    if kind in _DATA:
        return Role.DATA
    return Role.DOWNLOAD if is_ours else None
