"""A value that the author stated changes only with an erratum or a new status."""

import pytest

from d6srd.project import Project
from d6srd.review.stated import record_stated, unexplained_changes
from tests.fixtures import edit
from tests.small_game import small_project

MORE = """\
errata:
flight: [1, 2]
nets:
  silk: {name: Silk, text: It holds 2 moths., mesh: fine, covers: flight.0}
"""


@pytest.fixture
def folder(tmp_path):
    folder = small_project(tmp_path, {"data/more.yaml": MORE})
    list(record_stated(Project.open(folder)))
    return folder


def asked(folder):
    return list(unexplained_changes(Project.open(folder).game("moths")))


def add_the_erratum(folder, problem):
    """Paste the line that the message ends with, as a contributor would."""
    file = folder / "data/more.yaml"
    edit(file, "flight:", f"- {problem.message.partition(': - ')[2]}\nflight:")


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("game.yaml", "glow: 5", "glow: 6"),
        ("game.yaml", "lives: 3", "lives: 4"),
        ("game.yaml", "glow: 5", "glow: 5, heat: 1"),
        ("game.yaml", "glow: 5", "glow: 5, choices: 2"),  # only a ruling's are wording
        ("game.yaml", ", glow: 5", ""),
        ("game.yaml", "  torch:", "  neon: {name: Neon}\n  torch:"),
        ("game.yaml", "starred: true", "status: stated"),
        ("more.yaml", "[1, 2]", "[3, 2]"),
        ("more.yaml", "holds 2", "holds 3"),
        ("more.yaml", "fine", "coarse"),
    ],
)
def test_a_changed_value_asks_at_its_line_until_it_has_an_erratum(folder, file, old, new):
    line = edit(folder / "data" / file, old, new)
    (problem,) = asked(folder)
    assert (problem.place.file.name, problem.place.line) == (file, line)
    assert "`status: house`" in problem.message
    add_the_erratum(folder, problem)
    assert asked(folder) == []


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("game.yaml", "A moth has {lives} lives.", "Each moth starts with {lives} lives, and no more."),
        ("game.yaml", "name: Torch", "name: Brand, aliases: flambeau, text: Fire"),
        ("game.yaml", "page: play", "page: death"),
        ("game.yaml", "{name: Torch, glow: 5}", "\n    glow: 5  # bright\n    name: Torch"),
        ("game.yaml", "glow: 5", "glow: 6, status: house"),
        ("game.yaml", "  torch:", "  neon: {name: Neon, status: ruling}\n  torch:"),
        ("more.yaml", "It holds 2 moths.", "2 moths fit in it."),
        ("more.yaml", "[1, 2]", "[1, 5]"),
    ],
)
def test_wording_layout_and_our_own_rules_ask_for_nothing(folder, file, old, new):
    edit(folder / "data" / file, old, new)
    assert asked(folder) == []


def test_a_value_may_change_if_a_ruling_takes_it_over(folder):
    edit(folder / "data/game.yaml", "glow: 2", "glow: 3")
    edit(folder / "data/game.yaml", "starred: true", "covers: lamps.candle.glow")
    assert asked(folder) == []


def test_a_value_does_not_escape_by_losing_its_rule(folder):
    edit(folder / "data/game.yaml", "covers: lives, ", "")
    edit(folder / "data/game.yaml", "lives: 3", "lives: 4")
    assert "no entry covers it" in asked(folder)[0].message


@pytest.mark.parametrize("later", ["glow: 7", "glow: 5"])
def test_an_erratum_excuses_one_change_only(folder, later):
    edit(folder / "data/game.yaml", "glow: 5", "glow: 6")
    add_the_erratum(folder, *asked(folder))
    edit(folder / "data/game.yaml", "glow: 6", later)
    add_the_erratum(folder, *asked(folder))
    assert (asked(folder), len(Project.open(folder).game("moths").rules.errata)) == ([], 2)


def test_removing_a_stated_entry_asks_too(folder):
    edit(folder / "data/game.yaml", "  torch: {name: Torch, glow: 5}\n", "")
    (problem,) = asked(folder)
    assert "'lamps.torch', which the author stated, is gone" in problem.message
    add_the_erratum(folder, problem)
    assert asked(folder) == []


def test_a_game_with_no_record_is_not_asked(folder):
    (folder / "data/stated.lock").unlink()
    edit(folder / "data/game.yaml", "glow: 5", "glow: 6")
    assert asked(folder) == []
