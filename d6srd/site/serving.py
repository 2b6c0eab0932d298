"""`d6srd serve`: a preview that follows each edit, and sets a page in the theme when a browser asks for it."""

import errno
import gc
import html
import logging
import socket
import threading
import time
import uuid
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from socketserver import ThreadingMixIn
from typing import Any
from urllib.parse import quote
from wsgiref.simple_server import WSGIRequestHandler, WSGIServer
from wsgiref.types import StartResponse, WSGIEnvironment

from mkdocs.commands import serve as mkdocs_serve

from d6srd.errors import D6srdError, Problems, as_warning
from d6srd.files import read_text
from d6srd.progress import Progress
from d6srd.project import SRD, Project
from d6srd.site.files import NOT_FOUND, SEARCH_INDEX, WORKER, SiteFile
from d6srd.site.material.config import as_our_errors, mkdocs_config, mkdocs_settings
from d6srd.site.material.some_pages import can_set_some, set_in_theme
from d6srd.site.on_request import OnRequest, answer, requested_path
from d6srd.site.postprocess.offline import offline_files
from d6srd.site.render import add_translations, render
from d6srd.site.site import Site, sites_of
from d6srd.site.watching import Watcher
from d6srd.translating.projects import translations

NEXT_EDIT = ".d6srd-next-edit/"  # and then the version that a page has; answered once there is a newer one
LONGEST_WAIT = 30  # seconds
MOVED = "302 Found"  # to the same path with a slash

_ERROR_PAGE = """<!doctype html><meta name="viewport" content="width=device-width"><title>d6srd</title>
<meta name="color-scheme" content="light dark"><pre style="white-space: pre-wrap; font-size: 1rem">{}</pre>"""


def serve_site(project: Project, address: str, *, pdf: bool = True, progress: Progress) -> None:
    """Serve until interrupted. MkDocs' own server takes over if the project has, or gains, a hook or a theme."""
    host, port = mkdocs_config(project, dev_addr=address).dev_addr  # a bad setting is reported with its line
    with _listening(host, port) as server:
        if can_set_some(project):
            preview = Preview(project, pdf, progress)
            server.set_app(preview.answer)
            threading.Thread(target=server.serve_forever, daemon=True).start()
            progress(f"Serving on http://{address}/")
            project = preview.follow_edits()
            server.shutdown()
    _serve_with_mkdocs(project, address, pdf)


def _listening(host: str, port: int) -> WSGIServer:
    _Server.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return _Server((host, port), _QuietHandler)
    except OSError as error:
        another = f"--address {host}:{port + 1}" if error.errno == errno.EADDRINUSE else "--address"
        raise D6srdError(f"can't serve on {host}:{port}: {error.strerror}; choose another with `{another}`") from None


def _serve_with_mkdocs(project: Project, address: str, pdf: bool) -> None:
    options = {"project": str(project.root), "pdf": pdf, "house_rules": list(map(str, project.given_house_rules))}
    logging.basicConfig(format="%(message)s")
    logging.getLogger("mkdocs").setLevel(logging.INFO)
    (settings := mkdocs_settings(project, **options)).update(dev_addr=address, strict=False)
    with as_our_errors():
        mkdocs_serve.serve(**settings)


class _Server(ThreadingMixIn, WSGIServer):
    daemon_threads = True
    request_queue_size = 64  # a page asks for its modules all at once


class _QuietHandler(WSGIRequestHandler):
    def log_message(self, *_: Any) -> None:
        pass


class _Version:
    """The site as the files stood at one moment. Its translations wait until one is asked for."""

    def __init__(self, project: Project, pdf: bool, progress: Progress) -> None:
        self._rendered, self._pdf, self._progress = render(project, pdf=pdf, later=True, translate=False), pdf, progress
        self.warnings = dict.fromkeys(self._rendered.warnings)
        others = list(translations(project))
        self._folders = tuple(each.site_folder for each in others)
        site = Site(self._rendered, [each.language for each in (project, *others)])
        self._original = OnRequest([site], pdf=pdf, progress=progress)
        self._made: dict[tuple[Site, str], bytes] = {}
        self._in_mkdocs = threading.Lock()

    @cached_property
    def _translated(self) -> OnRequest:
        add_translations(rendered := replace(self._rendered, translations=[]), problems := Problems(), pdf=self._pdf)
        problems.raise_any()
        for warning in problems.warnings:
            self._progress(str(as_warning(warning)))
        return OnRequest(sites_of(rendered), pdf=self._pdf, progress=self._progress)

    def _maker_of(self, path: str) -> OnRequest:
        return self._translated if path.startswith(self._folders) else self._original

    def response(self, path: str) -> tuple[str, str, bytes]:
        """The status, a name that gives the type, and the body."""
        try:
            if self._has_page(f"{path}/index.html"):
                return MOVED, path, b""
            if (body := self._file(path)) is None:
                return "404 Not Found", NOT_FOUND, self._file(NOT_FOUND) or b""
        except (D6srdError, OSError) as error:
            return _failure(error)
        return "200 OK", path, body

    def _file(self, path: str) -> bytes | None:
        site, name = self._maker_of(path).locate(path)
        if name in site.pages_by_file:
            return self._from_mkdocs(site, name, site.pages_by_file[name])
        if name in site.files:
            return SiteFile.of(site.files[name]).read()
        if name == SEARCH_INDEX:
            return site.search_index.whole()
        if name == WORKER:
            return offline_files(site.rendered, site.pictures, {})[WORKER]
        return self._from_mkdocs(site, name) or self._maker_of(path).get(path)

    def _has_page(self, path: str) -> bool:
        site, name = self._maker_of(path).locate(path)
        return name in site.pages_by_file or name in site.files

    def _from_mkdocs(self, site: Site, name: str, *pages: str) -> bytes | None:
        with self._in_mkdocs:
            if (site, name if pages else NOT_FOUND) not in self._made:
                self._made |= {
                    (site, path): SiteFile.of(made).read() for path, made in set_in_theme(site, pages).items()
                }
            return self._made.get((site, name))


class Preview:
    """Answers a browser from the latest version, or with the fault that stands in the way of a newer one."""

    def __init__(self, project: Project, pdf: bool, progress: Progress) -> None:
        self._project, self._pdf, self._progress = replace(project, preview=True), pdf, progress
        self._watcher, self._edited = Watcher(project.sources), set[Path]()
        self._changed, self._needs_mkdocs = threading.Condition(), False
        self._version: _Version | None = None  # until the project first has no fault
        self._fault: Exception | None = None
        self._attempt(self._load)

    def follow_edits(self) -> Project:
        """Until the project needs all of MkDocs."""
        tidied = self._number
        while not self._needs_mkdocs:
            was_woken = self._watcher.wait()
            self._refresh()
            if not was_woken and tidied != self._number:  # free the last version while nobody waits
                tidied = self._number
                gc.collect()
        self._watcher.stop()
        return self._project

    def _refresh(self) -> None:
        with self._changed:
            if not (edited := self._watcher.edited()):
                return
            self._edited |= edited
            self._attempt(self._update)
            self._changed.notify_all()

    def _attempt(self, step: Callable[[], None]) -> None:
        try:
            step()
            self._fault = None
        except Exception as error:  # the next edit may mend it, and until then no page is shown as current
            self._fault = error
            self._progress(str(error))
        self._number = uuid.uuid4().hex

    def _update(self) -> None:
        self._project = self._project.after_edits(self._edited)
        self._edited.clear()
        self._watcher.watch(self._project.sources)
        self._load()
        if not can_set_some(self._project):
            mkdocs_config(self._project)  # MkDocs' server would end at a slip, where this one shows it
            self._needs_mkdocs = True
        self._progress(f"{time.strftime('%X')} Updated")

    def _load(self) -> None:
        earlier = self._version.warnings if self._version else {}
        self._version = _Version(self._project, self._pdf, self._progress)
        for warning in self._version.warnings:
            if warning not in earlier:
                self._progress(str(as_warning(warning)))

    def answer(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path = requested_path(environ).removeprefix("/")
        path += "index.html" * (path.endswith("/") or not path)
        with self._changed:
            if path.startswith(NEXT_EDIT):
                self._changed.wait_for(lambda: path != NEXT_EDIT + self._number, LONGEST_WAIT)
                return answer(start_response, "200 OK", "version.txt", self._number.encode())
            if path.endswith(".html"):
                self._refresh()  # so that no page is stale, even where the system tells of no edits
            version, fault, number = self._version, self._fault, self._number
        is_blocked = fault and path.endswith(".html")
        status, name, body = version.response(path) if version and not is_blocked else _failure(fault)
        if status == MOVED:
            start_response(status, [("Location", quote(f"/{path}/"))])
            return []
        return answer(start_response, status, name, body + _reloader(number) if name.endswith(".html") else body)


def _reloader(number: str) -> bytes:
    """It reads nothing from the project, since the page that shows a fault needs it too."""
    script = read_text(SRD / "templates/serve/reload.js")
    values = f'const NEXT_EDIT = "/{NEXT_EDIT}", VERSION = "{number}";'
    return f'<script type="module">{values}\n{script}</script>'.encode()


def _failure(error: Exception | None) -> tuple[str, str, bytes]:
    page = _ERROR_PAGE.format(html.escape(str(error), quote=False))
    return "500 Internal Server Error", "error.html", page.encode(errors="replace")
