"""Under `serve`, a PDF is made when a browser asks for it, so that an edit never waits for one."""

import mimetypes
import threading
from collections.abc import Callable, Iterable, Mapping
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from d6srd.books.downloads import Downloads
from d6srd.errors import D6srdError
from d6srd.languages import speaking


def with_downloads(
    site: WSGIApplication, mount: str, latest: Callable[[], Mapping[str, Downloads]], progress: Callable[[str], None]
) -> WSGIApplication:
    one_at_a_time = threading.Lock()  # neither WeasyPrint nor PDFium can be shared between threads

    def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path = environ["PATH_INFO"].encode("latin-1").decode(errors="replace").removeprefix(mount)
        folder = max(filter(path.startswith, by_folder := latest()), key=len, default=None)
        if folder is None or (path := path.removeprefix(folder)) not in (downloads := by_folder[folder]).paths:
            return site(environ, start_response)
        try:
            with one_at_a_time, speaking(downloads.language):
                body = downloads.make([path], progress)[path]
            status, kind = "200 OK", mimetypes.guess_type(path)[0] or "application/octet-stream"
        except D6srdError as error:
            progress(str(error))
            status, kind, body = "500 Internal Server Error", "text/plain; charset=utf-8", str(error).encode()
        start_response(status, [("Content-Type", kind), ("Content-Length", str(len(body)))])
        return [body]

    return application
