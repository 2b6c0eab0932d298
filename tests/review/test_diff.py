"""`d6srd diff`: what a change does to play."""

import json
import re
import shutil

import pytest
from lxml import html
from markdown_it import MarkdownIt

from tests.fixtures import FROZEN, ROOT, edit
from tests.repositories import committed, git
from tests.small_game import FILES, small_project, write_files

pytestmark = pytest.mark.slow

PAGES = {
    "content/lives.md": "---\nprint: handout\n---\n# Lives\n{{ hearts() }}",
    "content/torch.md": "---\nbook: false\n---\n# Torch\n{{ rules.lamps.torch.glow }}",
    "content/story.md": "# Story\nIt speaks of lives, lamps and a torch.",
    "templates/macros/hearts.md": "{% macro hearts() %}{{ '♥' * rules.lives }}{% endmacro %}",
    "templates/moths/sheets/sheet.html": "{{ rules.lives }}",
}


@pytest.fixture
def moths(tmp_path):
    return committed(small_project(tmp_path, PAGES))


@pytest.fixture
def games(tmp_path):
    return committed(shutil.copytree(FROZEN, tmp_path / "games"))


@pytest.fixture
def diff(d6srd):
    def run(folder, *options, base="HEAD", status=0):
        result = d6srd("diff", base, *options, cwd=folder)
        assert result.exit_code == status, result.stderr
        return json.loads(result.stdout) if "--json" in options else result.stdout

    return run


def brief(report):
    return [(change["path"], change["kind"], change["old"], change["new"]) for change in report["changes"]]


def test_a_lower_difficulty_moves_the_odds_largest_first(diff, games):
    edit(games / "green/rules.yaml", "target: 14", "target: 13")
    report = diff(games)
    assert "| **Moderate** (difficulties.moderate.target) | 14 | 13 |" in report
    assert "- 3d6 against Moderate: 16.2% to 25.9%" in report  # 35 and 56 of 216
    assert report.index("- 4d6 against Moderate: 55.6% to 66.4%") < report.index("- 3d6 against")  # 721 and 861 of 1296
    assert "d6Lite" not in report
    quoted = re.findall(r"^ +> ([|-].+)", (ROOT / "CONTRIBUTING.md").read_text("utf-8"), re.MULTILINE)
    assert quoted
    assert set(quoted) <= set(report.splitlines())


def test_dearer_ranks_move_costs_and_make_characters_illegal(diff, games):
    write_files(games, {"d6lite/characters/zed.yaml": "game: d6lite\nname: Zed\nskills: {Cook: 2}\n"})
    write_files(committed(games), {"ours.yaml": "d6lite: {rank_costs: {2: 2}}"})
    report = diff(games, "--json", "--house-rules", "ours.yaml")
    assert brief(report) == [("rank_costs.2", "value", 1, 2)]
    assert (report["changes"][0]["file"], report["changes"][0]["line"]) == ("ours.yaml", 1)
    assert {(1, 2), (4, 5)} <= {(move["old"], move["new"]) for move in report["moves"] if move["unit"] == "CP"}
    assert {each["name"]: each["change"] for each in report["characters"]} == {
        "Ilse Varga": "illegal",
        "Nan Ketterly": "illegal",
        "Zed": "changed",
    }


def test_a_tougher_enemy_moves_its_fights(diff, games):
    write_files(games, {"d6lite/enemies/rat.yaml": "game: d6lite\nkind: enemy\nname: Rat\ncapacity: 1\n"})
    edit(committed(games) / "d6lite/enemies/rat.yaml", "capacity: 1", "capacity: 5")
    report = diff(games, "--json")
    assert [(each["name"], each["change"]) for each in report["characters"]] == [("Rat", "changed")]
    (move,) = report["moves"]
    assert "the rat" in move["label"]
    assert move["new"] < move["old"]


def test_a_character_that_cannot_be_read_is_not_taken_for_removed(diff, games):
    edit(games / "d6lite/characters/ilse-varga.yaml", "skills:", "skils:")
    report = diff(games, "--json")
    assert report["characters"] == []
    assert report["not_compared"][0].startswith("characters/ilse-varga.yaml can't be read")


def test_no_change_is_no_change_however_it_is_spelt(diff, games):
    edit(games / "green/rules.yaml", "damage: 2d6+1", "damage: 2D + 1")
    (games / "d6srd.yaml").write_bytes((games / "d6srd.yaml").read_bytes().replace(b"\n", b"\r\n"))
    assert diff(games).splitlines()[1:] == ["", "No rule changes in the data."]


def test_added_and_removed_entries_a_status_and_an_erratum(diff, moths):
    edit(moths / "data/game.yaml", "torch: {name: Torch, glow: 5}", "neon: {name: Neon, glow: 9}")
    edit(moths / "data/game.yaml", "covers: lives", "covers: lives, status: house")
    write_files(moths, {"data/errata.yaml": "errata: [{about: candle, version: 2, text: Mended.}]"})
    assert diff(moths).split("\n\n")[2:4] == [
        "| Rule | Old | New |\n|---|---|---|\n"
        "| **Dying** (rules.dying.status) | stated | house |\n"
        "| **Neon** (lamps.neon) | — | glow: 9; status: stated |\n"
        "| **Torch** (lamps.torch) | glow: 5; status: stated | — |",
        "- Erratum for candle: Mended.",
    ]


@pytest.mark.parametrize(
    ("file", "old", "new", "pages"),
    [
        ("data/game.yaml", "A moth has", "Each moth has", ["play.md"]),
        ("content/story.md", "speaks", "tells", ["story.md"]),
    ],
)
def test_a_change_of_wording_alone_is_reported_as_such(diff, moths, file, old, new, pages):
    edit(moths / file, old, new)
    assert "**Wording only.**" in diff(moths)
    assert diff(moths, "--json")["pages"]["affected"] == pages


@pytest.mark.parametrize(
    ("file", "old", "new", "pages", "pdfs"),
    [
        ("data/game.yaml", "lives: 3", "lives: 4", {"lives.md", "play.md"}, {"rulebook", "handout", "sheet"}),
        ("data/game.yaml", "glow: 5", "glow: 6", {"play.md", "torch.md"}, {"rulebook"}),
        ("data/game.yaml", "glow: 2", "glow: 1", {"play.md"}, {"rulebook"}),
        ("templates/macros/hearts.md", "♥", "*", {"lives.md"}, {"rulebook", "handout"}),
    ],
)
def test_the_pages_and_pdfs_affected(diff, moths, file, old, new, pages, pdfs):
    edit(moths / file, old, new)
    report = diff(moths, "--json")
    assert set(report["pages"]["affected"]) == pages
    assert set(report["pdfs"]["affected"]) == {f"moths-{name}" for name in pdfs}


def test_a_page_that_looks_up_an_entry_as_it_runs_is_only_possibly_affected(diff, tmp_path):
    pages = {
        "content/any.md": "{{ rules.lamps[rules.rulings.wax.about].glow }}",
        "content/torch.md": '{{ rules.lamps["torch"].glow }}',
    }
    folder = committed(small_project(tmp_path, pages))
    edit(folder / "data/game.yaml", "glow: 5", "glow: 6")
    assert diff(folder, "--json")["pages"] == {"affected": ["play.md", "torch.md"], "possibly": ["any.md"]}


def test_an_entry_that_a_wildcard_covers_is_one_change(diff, tmp_path):
    data = FILES["data/game.yaml"].replace("starred: true", "covers: [lamps.*.glow]")
    folder = committed(small_project(tmp_path, {"data/game.yaml": data}))
    edit(folder / "data/game.yaml", "  torch: {name: Torch, glow: 5}\n", "")
    assert [change["path"] for change in diff(folder, "--json")["changes"]] == ["lamps.torch"]


def test_a_base_that_todays_models_cannot_load_gets_its_raw_changes(diff, games):
    edit(games / "d6lite/rules.yaml", "starting_cp:", "budget:")
    edit(committed(games) / "d6lite/rules.yaml", "budget:", "starting_cp:")
    assert brief(diff(games, "--json")) == [("starting_cp", "value", None, 6), ("budget", "value", 6, None)]
    assert "These are the raw changes, and odds were not compared." in diff(games)


def test_a_base_whose_settings_are_unreadable_is_read_where_todays_say(diff, moths):
    edit(moths / "d6srd.yaml", "title:", "heading:")
    edit(committed(moths) / "d6srd.yaml", "heading:", "title:")
    edit(moths / "data/game.yaml", "lives: 3", "lives: 4")
    assert brief(diff(moths, "--json")) == [("lives", "value", 3, 4)]


def test_broken_data_in_the_working_tree_still_gets_a_report(d6srd, moths):
    line = edit(moths / "data/game.yaml", "about: candle", "about: candel")
    result = d6srd("diff", "HEAD", cwd=moths)
    assert (result.exit_code, result.stderr.split(":")[:2]) == (2, ["data/game.yaml", str(line)])
    assert "“candle” to “candel”" in result.stdout
    assert "odds were not compared" in result.stdout


def test_a_project_in_a_subfolder_and_a_base_with_none(diff, tmp_path):
    committed(write_files(tmp_path, {"d6srd.yaml": "title: Another project"}))
    folder = small_project(tmp_path / "żółte gry")
    assert brief(diff(folder, "--json")) == [("", "added", None, "Moths")]
    assert "The base has no project here" in diff(folder)

    committed(tmp_path)
    edit(folder / "data/game.yaml", "lives: 3", "lives: 4")
    assert brief(diff(folder / "data", "--json")) == [("lives", "value", 3, 4)]


def test_a_groups_house_rules_are_compared_with_their_earlier_ones(diff, tmp_path):
    settings = "title: Ours\nextends: d6lite\nhouse_rules: ours.yaml\n"
    committed(write_files(tmp_path, {"d6srd.yaml": settings, "ours.yaml": "d6lite: {starting_cp: 101}"}))
    edit(tmp_path / "ours.yaml", "101", "102")
    assert brief(diff(tmp_path, "--json")) == [("starting_cp", "value", 101, 102)]


def test_a_long_report_is_cut_short(diff, moths):
    write_files(moths, {"data/more.yaml": "".join(f"key_{number}: 1\n" for number in range(500))})
    assert len(diff(moths).splitlines()) < 100
    assert len(diff(moths, "--json")["changes"]) == 500


def test_names_and_notes_stay_text(diff, moths):
    name = r"<img src=x> [a](https://a.example) *b* | `c` ~~d~~ \ &amp; {{ 7*7 }}"
    edit(moths / "data/game.yaml", "name: Torch, glow: 5", f"name: '{name}', glow: \"one\\n# two\\e[2J\"")
    page = html.fromstring(MarkdownIt().enable(["table", "strikethrough"]).render(diff(moths)))
    assert [cell.text_content() for cell in page.xpath("//td")] == [f"{name} (lamps.torch.glow)", "5", "one # two [2J"]
    assert page.xpath("//img | //a | //em | //s | //code | //h1") == []


@pytest.mark.parametrize("base", ["nowhere", "--output=x", "HEAD:data"])
def test_an_unknown_revision_is_unusable_input(d6srd, moths, base):
    result = d6srd("diff", "--", base, cwd=moths)
    assert (result.exit_code, result.stdout) == (2, "")
    assert f"git has no revision '{base}'" in result.stderr
    assert git(moths, "status", "--porcelain") == b""


def test_a_project_outside_git_is_unusable_input(d6srd, tmp_path):
    result = d6srd("diff", "HEAD", cwd=small_project(tmp_path))
    assert result.exit_code == 2
    assert "git can't read the history" in result.stderr
