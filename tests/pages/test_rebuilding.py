"""A rebuild redoes only what an edit touched, and gives what a first build would."""

import json
import shutil

import pytest

from d6srd.site.postprocess.bodies import Bodies
from d6srd.templating import Templates
from tests.cli.test_build import contents
from tests.fixtures import ROOT, edit
from tests.small_game import small_project, write_files

pytestmark = pytest.mark.slow

FILES = {
    "templates/macros/cry.md": "{% macro cry() %}{{ echo() }}{% endmacro %}",
    "templates/macros/echo.md": "{% macro echo() %}{% include 'word.md' %}{% endmacro %}",
    "templates/word.md": "Light",
    "content/cry.md": "# Cry\n\n{{ cry() }}",
    "content/plain.md": "# Plain\n\n[To a part](note.md#part) ![[note#Part]]",
    "content/note.md": "# Note\n\n## Part\n\nWings.",
    "content/maybe.md": "# Maybe\n\n{{ has_page('note.md') }}",
}


@pytest.mark.parametrize(
    ("file", "old", "new", "run_again", "parsed_again"),
    [
        ("content/note.md", "Wings", "Dust", [], 1),
        ("content/note.md", "## Part", "## Whole", [], 1),
        ("content/cry.md", "# Cry", "# Call", ["cry.md"], 1),
        ("templates/word.md", "Light", "Lamp", ["cry.md"], 1),
        ("templates/macros/echo.md", "{% include", "! {% include", ["cry.md"], 1),
        ("content/note.md", "# Note", "---\ndraft: true\n---", ["downloads.md", "index.md", "maybe.md"], 1),
        ("data/game.yaml", "lives: 3", "lives: 4", None, 1),
    ],
)
def test_a_rebuild_redoes_only_what_changed(d6srd, tmp_path, monkeypatch, file, old, new, run_again, parsed_again):
    project, compiled, compile_page = small_project(tmp_path, FILES), [], Templates.compile
    monkeypatch.setattr(Templates, "compile", lambda *call: compiled.append(call[-1].name) or compile_page(*call))
    assert d6srd("build", "--no-pdf", cwd=project).exit_code == 0
    edit(project / file, old, new)
    compiled.clear()
    rebuilt = d6srd("build", "--no-pdf", cwd=project)
    assert f"Parsing {parsed_again} of" in rebuilt.stderr
    assert run_again is None or sorted(compiled) == run_again

    monkeypatch.setenv("D6SRD_CACHE", str(tmp_path / "empty"))
    assert d6srd("build", "--no-pdf", "--site-dir", tmp_path / "cold", cwd=project).exit_code == 0
    assert contents(project / "site") == contents(tmp_path / "cold")


def test_a_fault_in_a_macro_that_no_page_uses_stops_a_rebuild_too(d6srd, tmp_path):
    project = small_project(tmp_path, {"templates/macros/idle.md": "{% macro idle() %}{{ 1|abs }}{% endmacro %}"})
    assert d6srd("build", "--no-pdf", cwd=project).exit_code == 0
    edit(project / "templates/macros/idle.md", "abs", "absent")
    assert "idle.md:1" in d6srd("build", "--no-pdf", cwd=project).stderr


def test_only_an_edited_or_a_missing_page_is_set_in_the_theme_again(d6srd, tmp_path, monkeypatch):
    project, shown, body_of = small_project(tmp_path, FILES), [], Bodies.of
    assert d6srd("build", "--no-pdf", cwd=project).exit_code == 0
    monkeypatch.setattr(Bodies, "of", lambda *call: shown.append(call[-1].path) or body_of(*call))
    edit(project / "content/note.md", "Wings", "Dust")
    (project / "site/cry/index.html").unlink()
    assert d6srd("build", "--no-pdf", cwd=project).exit_code == 0
    assert sorted(shown) == ["cry.md", "note.md", "plain.md"]  # the last embeds the note
    assert "Light" in (project / "site/cry/index.html").read_text("utf-8")


A, B = ([f"{folder}/{number}.md" for number in range(14)] for folder in "ab")
OWN_NAV = json.dumps({"nav": [{"A": [*A, {"Twice": "b/3.md"}]}, {"B": B}, "c/0.md", "https://example.org"]})


@pytest.mark.parametrize("mkdocs_yml", ["", OWN_NAV])
def test_a_new_title_sets_only_the_pages_that_show_it(d6srd, tmp_path, monkeypatch, mkdocs_yml):
    sizes = {"a": 14, "a/inner": 13, "b": 14, "c": 3}
    pages = [f"content/{folder}/{number}.md" for folder, size in sizes.items() for number in range(size)]
    project = small_project(tmp_path, dict.fromkeys(pages, "# Old") | {"mkdocs.yml": mkdocs_yml})
    shown, body_of = [], Bodies.of
    monkeypatch.setattr(Bodies, "of", lambda *call: shown.append(call[-1].path) or body_of(*call))
    assert d6srd("build", "--no-pdf", cwd=project).exit_code == 0
    for step, path in enumerate(("a/5.md", "b/0.md", "b/3.md", "b/13.md", "a/inner/0.md", "c/1.md")):
        shown.clear()
        edit(project / "content" / path, "Old", f"New {step}")
        assert d6srd("build", "--no-pdf", cwd=project).exit_code == 0
        assert path != "a/5.md" or ("a/9.md" in shown and "b/9.md" not in shown)
        assert d6srd("build", "--no-pdf", "--site-dir", whole := tmp_path / f"{step}", cwd=project).exit_code == 0
        assert contents(project / "site") == contents(whole), path


def test_a_rebuild_follows_a_data_file_that_is_renamed(d6srd, tmp_path):
    project = small_project(tmp_path)
    edit(project / "d6srd.yaml", "games:", "repository: https://github.com/ann/moths\ngames:")
    assert d6srd("build", "--no-pdf", cwd=project).exit_code == 0
    (project / "data/game.yaml").rename(project / "data/moths.yaml")
    assert d6srd("build", "--no-pdf", cwd=project).exit_code == 0
    assert "/edit/main/data/moths.yaml#L6" in (project / "site/play/index.html").read_text("utf-8")


def test_the_json_follows_the_page_that_shows_the_enemies(d6srd, tmp_path):
    project = shutil.copytree(ROOT / "examples/saltdelve", tmp_path / "game")
    for shown, other in (("beasts", "vermin"), ("vermin", "beasts")):
        write_files(project, {f"content/{shown}.md": "---\nshows: enemies\n---\n", f"content/{other}.md": ""})
        assert d6srd("build", "--no-pdf", cwd=project).exit_code == 0
        enemy = json.loads((project / "site/api/v1/saltdelve.json").read_bytes())["enemies"][0]
        assert enemy["url"] == f"../../{shown}/#brine-hound"
