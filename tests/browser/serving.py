"""Serves a folder on this machine, under a sub-path as GitHub Pages does."""

import gzip
import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class Compressing(SimpleHTTPRequestHandler):
    """Sends files gzipped, as GitHub Pages does."""

    def do_GET(self):
        file = Path(self.translate_path(self.path))
        file = file / "index.html" if file.is_dir() else file
        if not file.is_file():
            return self.send_error(404)
        body = gzip.compress(file.read_bytes(), 6)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return self.wfile.write(body)


@contextmanager
def serving(folder, prefix="/some/srd/", port=0, handler=SimpleHTTPRequestHandler):
    class Handler(handler):
        def __init__(self, *arguments):
            super().__init__(*arguments, directory=folder)

        def translate_path(self, path):
            return super().translate_path(path.removeprefix(prefix[:-1]) if path.startswith(prefix) else "/outside")

        def send_head(self):
            del self.headers["If-Modified-Since"]  # it counts whole seconds, and a test can rebuild within one
            return super().send_head()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", port), Handler) as server:
        threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.02}, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{prefix}"
        finally:
            server.shutdown()
