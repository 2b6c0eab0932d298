import json
import re
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import ProxyHandler, build_opener

import pytest
from playwright.sync_api import expect

from tests.fixtures import ROOT, edit
from tests.pdf.moth_forms import moth_project
from tests.pdf.viewing import saved, text
from tests.small_game import small_project, write_files

pytestmark = pytest.mark.slow


@contextmanager
def served(project, command="d6srd serve"):
    """Runs the command in the project, and gives a function that fetches a path until its answer passes a check."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"

    def fetch(path, check):
        for _ in range(300):
            try:
                body = build_opener(ProxyHandler({})).open(f"http://{address}/{path}", timeout=60).read()
            except HTTPError as error:
                body = error.read()
            except OSError:
                body = b""
            if check(body):
                return body
            time.sleep(0.1)
        pytest.fail(f"{path} is still {body[:200]}")

    with subprocess.Popen([sys.executable, "-m", *command.split(), "-a", address], cwd=project) as server:
        try:
            fetch.url = f"http://{address}/"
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


def test_an_open_page_follows_an_edit_a_slip_and_its_mending(tmp_path, browser):
    project = small_project(tmp_path)
    with served(project) as fetch, browser.new_page() as page:
        fetch("", bool)
        page.goto(f"{fetch.url}play")
        edit(project / "data/game.yaml", "lives: 3", "lives: 9")
        expect(page.locator("article")).to_contain_text("has 9 lives", timeout=30_000)
        line = edit(project / "content/play.md", "Mind the", "{{ <b> }}")
        expect(page.locator("pre")).to_contain_text(f"play.md:{line}:", timeout=30_000)
        edit(project / "content/play.md", "{{ <b> }}", "Fear the")
        expect(page.locator("article")).to_contain_text("Fear the candle", timeout=30_000)
        assert page.url == f"{fetch.url}play/"


def test_a_rules_pencil_is_on_the_line_of_its_heading(tmp_path, browser):
    with served(small_project(tmp_path)) as fetch, browser.new_page(viewport={"width": 390, "height": 800}) as page:
        fetch("", bool)
        page.goto(f"{fetch.url}play/")
        heading, pencil = (page.locator(each).bounding_box() for each in ("#dying", "#dying + .edit-rule"))
        assert heading["y"] < pencil["y"] + pencil["height"] / 2 < heading["y"] + heading["height"]
        page.evaluate("document.body.dir = 'rtl'")
        assert page.locator("#dying + .edit-rule").bounding_box()["x"] == heading["x"]


def test_serve_starts_on_a_project_with_a_slip_and_never_leads_to_the_published_site(tmp_path):
    project = small_project(tmp_path)
    edit(project / "d6srd.yaml", "games:", "site_url: https://example.invalid/moths/\ngames:")
    line = edit(project / "data/game.yaml", "lives: 3", "lives: [3")
    with served(project) as fetch:
        assert re.search(rf"game.yaml:({line}|{line + 1}):".encode(), fetch("play/", bool))
        edit(project / "data/game.yaml", "lives: [3", "lives: 9")
        assert b"has 9 lives" in fetch("play/", bool)
        assert b'name="q"' in (lost := fetch("nowhere/", bool)) and b"example.invalid" not in lost


def test_serve_names_a_template_that_leads_outside_the_project(tmp_path):
    project = small_project(tmp_path, {"templates/word.md": "Light"})
    with served(project) as fetch:
        fetch("play/", bool)
        (project / "templates/far.md").symlink_to(write_files(tmp_path, {"far.md": "Far"}) / "far.md")
        assert b"far.md:1:1: this leads outside the project" in fetch("play/", bool)


def test_serve_has_drafts_and_every_kind_of_file_but_nothing_that_is_held_back(tmp_path):
    files = {
        "mkdocs.yml": "exclude_docs: gm/",
        "content/gm/plot.md": "# Treason",
        "content/gm/plot.txt": "Treason",
        "content/soon.md": "---\ndraft: true\n---\n# Coming\n\n[Data](api/v1/moths.json)",
        "content/żar.txt": "Embers",
    }
    with served(small_project(tmp_path, files)) as fetch:
        assert b'href="../api/v1/moths.json"' in fetch("soon/", bool)
        assert json.loads(fetch("api/v1/moths.json", bool))["rules"]["lives"] == 3
        assert b"Coming" in fetch("search/search_index.json", bool)
        assert fetch(quote("żar.txt"), bool) == b"Embers"
        assert b"const FILES = []" in fetch("service-worker.js", bool)
        style = re.search(rb"assets/stylesheets/main[^\"]+", fetch("", bool))[0].decode()
        assert b".md-typeset" in fetch(style, bool)
        for path in ("gm/plot/", "gm/plot.txt", "gm/plot.md", "../d6srd.yaml", "%2e%2e/d6srd.yaml"):
            assert b'name="robots" content="noindex"' in fetch(path, bool)


def test_a_hook_that_is_added_while_serving_takes_effect_even_after_a_slip(tmp_path):
    hook = "def on_post_page(output, **_):\n    return output.replace('Mind the', 'Fear the')"
    project = small_project(tmp_path, {"hook.py": hook})
    with served(project) as fetch:
        assert b"Mind the" in fetch("play/", bool)
        write_files(project, {"mkdocs.yml": "hooks: [hok.py]"})
        time.sleep(1.5)  # time for MkDocs' server to take over and end, if it were let
        fetch("play/", lambda body: b"mkdocs.yml:1:" in body and b"hok.py" in body)
        write_files(project, {"mkdocs.yml": "hooks: [hook.py]"})
        fetch("play/", lambda body: b"Fear the" in body and b"livereload" in body)
        edit(project / "data/game.yaml", "lives: 3", "lives: 9")
        fetch("play/", lambda body: b"has 9 lives" in body)
        assert json.loads(fetch("api/v1/moths.json", bool))["rules"]["lives"] == 9


@pytest.mark.parametrize("command", ["mkdocs serve", "mkdocs serve --no-livereload"])
def test_plain_mkdocs_serves_the_data_too(tmp_path, command):
    project = small_project(tmp_path, {"mkdocs.yml": (ROOT / "mkdocs.yml").read_text("utf-8")})
    with served(project, command) as fetch:
        fetch("play/", lambda body: b"has 3 lives" in body)
        assert json.loads(fetch("api/v1/moths.json", bool))["rules"]["lives"] == 3


def test_serve_follows_settings_wherever_they_are(tmp_path):
    files = {"base.yml": "theme: {palette: {primary: red}}", "mkdocs.yml": "INHERIT: base.yml\ntheme: {language: de}"}
    project = small_project(tmp_path, files)
    (project / "data/game.yaml").rename(project / "game.yaml")
    edit(project / "d6srd.yaml", "moths: data", "moths: .")
    with served(project) as fetch:
        assert b'primary="red"' in fetch("play/", bool)
        edit(project / "d6srd.yaml", "title: Moths", "title: Hawkmoths")
        assert b"Hawkmoths" in fetch("play/", bool)
        edit(project / "d6srd.yaml", "moths: .", "moths: data")
        (project / "game.yaml").rename(project / "data/game.yaml")
        fetch("play/", lambda body: b"has 3 lives" in body)
        edit(project / "base.yml", "red", "blue")
        assert b'primary="blue"' in fetch("play/", bool)


@pytest.mark.parametrize("files", [{}, {"mkdocs.yml": "hooks: [hook.py]", "hook.py": ""}], ids=["ours", "mkdocs"])
def test_a_port_that_is_in_use_is_named_with_another_to_try(d6srd, tmp_path, files):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = d6srd("serve", small_project(tmp_path, files), "--address", port)
    assert result.exit_code == 2
    assert result.stderr.startswith(f"can't serve on 127.0.0.1:{port}: ")
    assert f"`--address 127.0.0.1:{port + 1}`" in result.stderr


@pytest.mark.parametrize("address", ["localhost", "localhost:99999", "http://localhost:8000/"])
def test_an_address_needs_a_port(d6srd, address):
    result = d6srd("serve", "--address", address)
    assert (result.exit_code, "give a port from 1 to 65535" in result.stderr) == (2, True)
