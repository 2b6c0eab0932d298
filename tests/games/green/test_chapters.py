"""The real chapters follow the data. Expected values come from the data or from the house rules given here."""

import html

import pytest

from d6srd.errors import D6srdError, Problems
from d6srd.project import Project
from d6srd.site.render import render_text
from tests.fixtures import ROOT

REMOVED = {
    "weapons": "staff",
    "armor": "leather",
    "skills": "kismet",
    "characteristics": "scrappy",
    "domains": "school",
    "maneuvers": "trip",
    "difficulties": "extreme",
}
HOUSE_RULES = """\
green:
  options:
    ties: reroll
    meeting_succeeds: false
    wound_penalties: [-1, -3, -5, -7]
    wild_die: extra
    critical: automatic
  margins: {strong: 17}
  weapons: {staff: null, bat: {name: Baseball bat, damage: 5d6+1}}
""" + "".join(f"  {kind}: {{{gone}: null}}\n" for kind, gone in REMOVED.items() if kind != "weapons")


def open_with(folder, house_rules):
    (folder / "ours.yaml").write_text(house_rules, "utf-8")
    return Project.open(ROOT, [folder / "ours.yaml"])


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return open_with(tmp_path_factory.mktemp("green"), HOUSE_RULES)


@pytest.fixture(scope="module")
def pages(project):
    problems = Problems()
    rendered = render_text(project, problems, pdf=False)
    problems.raise_any()
    own = {path: page for path, page in rendered.pages.items() if page.game == "green"}
    return {path.removeprefix("green/"): " ".join(html.unescape(page.markdown).split()) for path, page in own.items()}


@pytest.mark.parametrize(
    ("ruling", "choice", "chapter"),
    [
        ("ties", "reroll", "combat.md"),
        ("meeting-the-difficulty", "false", "rolling.md"),
        ("wild-die-in-pool", "extra", "skills.md"),
        ("critical-effect", "automatic", "skills.md"),
    ],
)
def test_the_prose_states_the_chosen_option_and_no_other(project, pages, ruling, choice, chapter):
    others = dict(project.game("green").rules.rulings[ruling].choices)
    chosen = others.pop(choice)
    assert all(chosen in pages[page] for page in (chapter, "screen.md", "before-you-play.md"))
    assert [path for path, text in pages.items() for other in others.values() if other in text] == []


@pytest.mark.parametrize(
    ("page", "wanted"),
    [
        ("wounds.md", "| −1 | −3 | −5 | −7 |"),
        ("quick-start.md", "−1, −3, −5, −7"),
        ("quick-start.md", "winning by 17 or more"),
        ("rolling.md", "That is short of a strong result"),
        ("equipment.md", "| 5d6+1 |"),
        ("screen.md", "Baseball bat"),
    ],
)
def test_changed_and_added_values_show(pages, page, wanted):
    assert wanted in pages[page]


@pytest.mark.parametrize("page", ["screen.md", "quick-start.md", "creation.md", "example-fight.md"])
def test_removed_entries_are_gone(srd, pages, page):
    names = [getattr(srd.game("green").rules, kind)[gone].name for kind, gone in REMOVED.items()]
    assert [name for name in names if name in pages[page]] == []


def test_a_rule_that_a_chapter_needs_cannot_be_removed(tmp_path):
    with pytest.raises(D6srdError, match=r"ours.yaml:2:11: 'pips' can't be removed"):
        open_with(tmp_path, "green:\n  rules: {pips: null}\n").game("green")
