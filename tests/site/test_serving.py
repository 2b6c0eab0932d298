import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from urllib.error import HTTPError, URLError
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.fixtures import edit
from tests.pdf.moth_forms import moth_project
from tests.pdf.viewing import saved, text

pytestmark = pytest.mark.slow


@contextmanager
def served(project):
    """Runs `d6srd serve`, and gives a function that fetches a path until its answer passes a check."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"

    def fetch(path, check):
        for _ in range(300):
            try:
                body = build_opener(ProxyHandler({})).open(f"http://{address}/{path}", timeout=60).read()
            except HTTPError as error:
                body = error.read()
            except URLError:
                body = b""
            if check(body):
                return body
            time.sleep(0.1)
        pytest.fail(f"{path} is still {body[:200]}")

    with subprocess.Popen([sys.executable, "-m", "d6srd", "serve", project, "-a", address]) as server:
        try:
            yield fetch
        finally:
            server.terminate()


def test_serve_makes_a_pdf_only_when_it_is_asked_for(tmp_path, monkeypatch):
    monkeypatch.setenv("D6SRD_CACHE", str(tmp_path / "cache"))
    project = moth_project(tmp_path)
    with served(project) as fetch:
        fetch("downloads/", lambda body: b'href="moths-sheet-a4.pdf"' in body)
        assert not any(b'"pieces"' in file.read_bytes() for file in (tmp_path / "cache").glob("*"))
        first = fetch("downloads/moths-sheet-a4.pdf", lambda body: body.startswith(b"%PDF"))
        assert any(b'"pieces"' in file.read_bytes() for file in (tmp_path / "cache").glob("*"))  # a laid-out blank
        edit(project / "templates/moths/sheets/sheet.html", "A moth", "A hawkmoth")
        second = fetch("downloads/moths-sheet-a4.pdf", lambda body: body.startswith(b"%PDF") and body != first)
        assert "A hawkmoth" in text(saved(tmp_path, second))
        edit(project / "templates/moths/sheets/sheet.html", ' title="Name"', "")
        fetch("downloads/moths-sheet-a4.pdf", lambda body: b"'name' needs a title" in body)


def test_serve_follows_pages_data_and_templates(tmp_path):
    project = moth_project(tmp_path, {"templates/macros/own.md": "{% macro call_of() %}Flutter{% endmacro %}"})
    with served(project) as fetch:
        fetch("play/", lambda body: b"has 3 lives" in body)
        edit(project / "content/play.md", "Mind the", "{{ call_of() }} by the")
        assert b"has 3 lives" in fetch("play/", lambda body: b"Flutter by the" in body)
        assert b"Moth sheet" in fetch("downloads/", bool)
        edit(project / "data/game.yaml", "lives: 3", "lives: 9")
        fetch("play/", lambda body: b"has 9 lives" in body)
        edit(project / "templates/macros/own.md", "Flutter", "Glide")
        fetch("play/", lambda body: b"Glide by the" in body)
