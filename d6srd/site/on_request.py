"""Under `serve`, a PDF or a table of odds is made when a browser asks for it, so that an edit never waits for one."""

import threading
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from d6srd.errors import D6srdError
from d6srd.languages import speaking
from d6srd.media_types import media_type
from d6srd.progress import Progress, silent
from d6srd.site.site import Site

_ONE_AT_A_TIME = threading.Lock()  # neither WeasyPrint nor PDFium can be shared between threads


class OnRequest:
    """Makes the files that `render(later=True)` left out."""

    def __init__(self, sites: Sequence[Site], *, pdf: bool, progress: Progress) -> None:
        self._sites, self._pdf, self.progress = sites, pdf, progress
        self._downloads = cache(lambda site: site.rendered.downloads())

    def locate(self, path: str) -> tuple[Site, str]:
        """The language's site that a path falls in, and the rest of the path."""
        site = next(each for each in reversed(self._sites) if path.startswith(each.folder))
        return site, path.removeprefix(site.folder)

    def get(self, path: str) -> bytes | None:
        site, path = self.locate(path)
        with speaking(site.project.language):
            for folder, data in site.rendered.later.items():
                if path.startswith(folder):
                    return data.files.get(path)
            if self._pdf and path in (downloads := self._downloads(site)).paths:
                with _ONE_AT_A_TIME:
                    return bytes(downloads.make([path], silent)[path])
        return None


def requested_path(environ: WSGIEnvironment) -> str:
    return str(environ["PATH_INFO"]).encode("latin-1").decode(errors="replace")


def answer(start_response: StartResponse, status: str, name: str, body: bytes) -> list[bytes]:
    """`name` gives the type."""
    kind = media_type(name) or "application/octet-stream"
    kind += "; charset=utf-8" * kind.startswith("text/")
    start_response(status, [("Content-Type", kind), ("Content-Length", str(len(body))), ("Cache-Control", "no-cache")])
    return [body]


def with_files_on_request(site: WSGIApplication, mount: str, latest: Callable[[], OnRequest]) -> WSGIApplication:
    def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        try:
            body = latest().get(path := requested_path(environ).removeprefix(mount))
        except D6srdError as error:
            latest().progress(str(error))
            return answer(start_response, "500 Internal Server Error", "error.txt", str(error).encode())
        return site(environ, start_response) if body is None else answer(start_response, "200 OK", path, body)

    return application
