"""`d6srd check`: every problem at once, each at its line, and none that only follows from another."""

import json

import pytest

from tests.fixtures import FROZEN, ROOT, edit
from tests.small_game import FILES, small_project, write_files

EXAMPLE = "# Example\n\n```pycon\n>>> rules.lives * 2\n6\n```\n"


@pytest.fixture
def found(d6srd):
    """The problems in a project, as {"file:line": message}."""

    def check(folder, *options):
        result = d6srd("check", "--json", *options, cwd=folder)
        report = json.loads(result.stdout)
        assert (result.exit_code, report["ok"]) == ((1, False) if report["problems"] else (0, True))
        return {f"{each['file']}:{each['line']}": each["message"] for each in report["problems"]}

    return check


def assert_problems(found, expected):
    assert found.keys() == expected.keys(), found
    for place, words in expected.items():
        assert words in found[place]


def test_the_srd_is_sound(d6srd):
    result = d6srd("check", cwd=ROOT)
    assert (result.exit_code, result.output) == (0, "No problems found.\n")


def test_every_kind_of_problem_is_reported_at_once(found, tmp_path):
    folder = small_project(
        tmp_path,
        {
            "d6srd.yaml": FILES["d6srd.yaml"] + "images:\n  gone.png: {title: A, author: B, notice: C, alt: D}",
            "data/more.yaml": "nets:\n  silk: {name: Silk net}\n",
            "content/example.md": EXAMPLE.replace("\n6\n", "\n7\n"),
            "content/links.md": "# Links\n[a](nowhere.md)\n[b](play.md#dyeing)\n[c](rule:kandle)\n![](dot.svg)\n",
            "content/dot.svg": "<svg/>",
            "content/license.md": "# Licence\n\nAll mine.\n",
            "templates/moths/sheets/sheet.html": "<p>\n{{ rules.livs }}",
        },
    )
    expected = {
        "d6srd.yaml:4": "credits 'gone.png', which is not under content/",
        "data/more.yaml:2": "no page shows 'nets.silk'",
        "content/example.md:5": "now gives 6, not 7",
        "content/links.md:2": "'nowhere.md' leads nowhere",
        "content/links.md:3": "did you mean 'dying'",
        "content/links.md:4": "did you mean 'candle'",
        "content/links.md:5": "no alt text",
        "content/license.md:1": "does not credit The test suite",
        "templates/moths/sheets/sheet.html:2": "did you mean 'lives'",
    }
    assert_problems(found(folder), expected)


def test_a_page_that_fails_neither_hides_problems_nor_causes_any(found, tmp_path):
    pages = {"content/a.md": "# A\n[Fine](play.md#dying)\n[Dead](gone.md)\n", "content/a/index.md": "# Again"}
    folder = small_project(tmp_path, pages)
    broken = edit(folder / "content/play.md", "rules.lamps", "rules.lumps")
    dead = edit(folder / "content/play.md", "rule:candle", "lamps.md")
    expected = {
        f"content/play.md:{broken}": "did you mean 'lamps'",
        f"content/play.md:{dead}": "leads nowhere",
        "content/a.md:1": "both have the URL /a/",
    }
    assert_problems(found(folder), expected)


def test_a_folder_whose_pages_all_fail_is_not_called_missing(found, tmp_path):
    files = {"content/nav.yaml": "- more\n- gone\n", "content/more/a.md": "# A\n{{ rules.livs }}"}
    expected = {"content/more/a.md:2": "did you mean 'lives'", "content/nav.yaml:2": "no page or folder 'gone'"}
    assert_problems(found(small_project(tmp_path, files)), expected)


def test_invalid_data_still_lets_the_links_be_checked(d6srd, tmp_path):
    pages = {"content/a.md": "# A\n[Fine](play.md#dying), [fine](rule:candle)\n[Dead](gone.md)\n"}
    folder = small_project(tmp_path, pages | {"content/example.md": EXAMPLE})
    line = edit(folder / "data/game.yaml", "about: candle", "about: candel")
    result = d6srd("check", cwd=folder)
    link, data, note = result.stderr.splitlines()
    assert (result.exit_code, result.stdout) == (1, "Found 2 problems.\n")
    assert link.startswith("content/a.md:3:8: the link to 'gone.md' leads nowhere")
    assert data.startswith(f"data/game.yaml:{line}:")
    assert note == "The characters, examples and tables of 'moths' can be checked once its data loads."


@pytest.mark.slow
def test_one_games_invalid_data_does_not_hide_the_others_illegal_characters(found, srd_copy):
    games = srd_copy / "d6srd/games"
    write_files(games, {"green/data/slip.yaml": "wepons: {}\n"})
    write_files(games, {"d6lite/data/characters/zed.yaml": "game: d6lite\nname: Zed\ncp: 0\nskills: {Cook: 2}\n"})
    expected = {
        "d6srd/games/green/data/slip.yaml:1": "did you mean 'weapons'",
        "d6srd/games/d6lite/data/characters/zed.yaml:4": "the budget is 0",
    }
    ours = {place: message for place, message in found(srd_copy).items() if place in expected}
    assert_problems(ours, expected)  # a rules change under way may have problems of its own


def test_house_rules_for_one_run_outdate_no_example_and_need_no_erratum(d6srd, tmp_path):
    folder = small_project(tmp_path, {"content/example.md": EXAMPLE, "ours.yaml": "moths: {lives: 9}"})
    assert d6srd("check", "--record", "--house-rules", "ours.yaml", cwd=folder).exit_code == 0


def test_attribution_that_a_licence_asks_for(found, tmp_path):
    settings = "title: Moths\ngames: {moths: data}\nedition: {title: Ours, author: Us, license: CC-BY-4.0}\n"
    folder = small_project(tmp_path, {"d6srd.yaml": settings, "templates/theme/partials/colophon.html": ""})
    line = edit(folder / "data/game.yaml", "CC0-1.0", "CC-BY-4.0")
    expected = {
        f"data/game.yaml:{line}": "asks for a link to the original",
        "d6srd.yaml:3": "say what it changed",
        "templates/theme/partials/colophon.html:1": "no longer credit",
    }
    assert_problems(found(folder), expected)


def test_under_github_actions_each_problem_is_an_annotation(d6srd, tmp_path, monkeypatch):
    folder = small_project(tmp_path / "a, b", {"d6srd.yaml": 'title: Moths\n"100%\\n::warning::x": 1\n'})
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    monkeypatch.setenv("GITHUB_WORKSPACE", str(tmp_path))
    result = d6srd("check", cwd=folder)
    (command,) = [line for line in result.output.splitlines() if line.startswith("::")]
    assert result.exit_code == 1
    assert command.startswith("::error file=a%2C b/moths/d6srd.yaml,line=2,col=1::unknown key '100%25 ::warning::x'")


@pytest.mark.parametrize("arguments", [["nowhere"], ["--house-rules", "nothing.yaml"]])
def test_what_cannot_be_checked_at_all_is_unusable_input(d6srd, arguments):
    result = d6srd("check", *arguments, cwd=FROZEN)
    assert result.exit_code == 2
    assert arguments[-1] in result.stderr
