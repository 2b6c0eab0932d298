"""Serves a folder on this machine, under a sub-path as GitHub Pages does."""

import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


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
