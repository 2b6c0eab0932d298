import pytest

from d6srd.errors import D6srdError
from d6srd.project import Project
from tests.small_game import small_project


def test_an_authors_numbers_and_truths_are_read_as_typed(tmp_path):
    gear = 'gear:\n  rope: {name: Rope, bonus: +2, toll: −1, heavy: False, label: "+2"}\nluck: +1\n'
    rules = Project.open(small_project(tmp_path, {"data/more.yaml": gear})).game("moths").rules
    assert (rules.gear["rope"].model_extra, rules.luck) == ({"bonus": 2, "toll": -1, "heavy": False, "label": "+2"}, 1)


@pytest.mark.parametrize(("collection", "entry"), [("entries", "door"), ("owner", "bee"), ("spells", "name")])
def test_a_collection_and_its_entries_may_have_any_name(tmp_path, collection, entry):
    folder = small_project(tmp_path, {"data/more.yaml": f"{collection}: {{{entry}: {{name: It}}}}"})
    assert Project.open(folder).game("moths").rules.entries[f"{collection}.{entry}"].name == "It"


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        ("data/more.yaml", "Lives: 4", "more.yaml:1:1: 'Lives' is already given at .*game.yaml:4:1"),
        ("data/more.yaml", "gear: {rope: {name: Rope, text: Climb, haul}}", "more.yaml:1:40: 'haul' has no value"),
        ("data/more.yaml", "color: #aa0000", "more.yaml:1:7: # starts a comment"),
        ("data/more.yaml", "color: red", "more.yaml:1:1: 'red' should be written like \"#"),
        ("data/more.yaml", "misc. gear: {rope: {name: Rope}}", "has a dot in its name; write misc-gear"),
        ("data/more.json", '{\n  // ours\n  "oil": 2\n}', "more.json:2:1: // does not start a comment"),
        ("d6srd.yaml", "title: T\nlanguage: English", "d6srd.yaml:2:1: 'English' should be written like en"),
    ],
)
def test_a_slip_is_named(tmp_path, file, text, message):
    with pytest.raises(D6srdError, match=message):
        Project.open(small_project(tmp_path, {file: text})).game("moths")


def test_front_matter_is_read_as_typed(d6srd, tmp_path):
    folder = small_project(tmp_path, {"content/notes.md": "---\nbook: False\nmood: Dark, wet\n---\n# Notes\n"})
    assert d6srd("export", "--no-pdf", "--out", tmp_path / "out", cwd=folder).exit_code == 0
    assert "book: false\nmood: Dark, wet\n" in next((tmp_path / "out").rglob("notes.md")).read_text("utf-8")
