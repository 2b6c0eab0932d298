"""The builder that a game gets by declaring a character."""

import json
import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.builder.driving import Builder
from tests.browser.builder.wicks import ROLLS, WICK, WICKS
from tests.browser.checks import Sweep, too_wide
from tests.browser.serving import serving
from tests.small_game import small_project, write_files
from tests.system.conftest import LANTERNS

pytestmark = pytest.mark.slow

DOUBLED = 'doubled: {name: Doubled, formula: "{id: 2 * rank for id, rank in knacks.items()}"}'


@pytest.fixture
def builder_of(page, d6srd, tmp_path):
    """Builds a project, and opens its builder."""
    with ExitStack() as servers:

        def build(files):
            result = d6srd("build", "--no-pdf", cwd=write_files(tmp_path, files))
            assert result.exit_code == 0, result.stderr
            return Builder(page, url=servers.enter_context(serving(tmp_path / "site")) + "lanterns/builder/")

        yield build
        page.goto("about:blank")


def test_three_fields_and_a_roll_make_a_builder(builder_of, d6srd, tmp_path):
    system = LANTERNS["data/system/character.yaml"].replace("  figures:\n", f"  figures:\n    {DOUBLED}\n")
    builder = builder_of(LANTERNS | {"data/system/rolls.yaml": ROLLS, "data/system/character.yaml": system})
    builder.touch("New character", builder.link("Sheet"))
    to_do = ["The character has no name. Go to Who", "Grit is not filled in. Go to Grit"]
    expect(builder.root.locator(".to-do li")).to_have_text(to_do)
    builder.touch(builder.link("Go to Who"))
    builder.type("Name", "Wick")
    builder.touch("Next: Grit", "Roll 3d6 for Grit")
    expect(builder.status).to_contain_text("Grit is")
    total, *faces = map(int, re.findall(r"\d+", builder.status.inner_text()))
    assert (len(faces), sum(faces), builder.meters()) == (3, total, {"Vigour": str(4 + total // 3)})
    builder.type("Grit", 19)
    expect(builder.status).to_contain_text("Type a whole number from 3 to 18.")
    builder.type("Grit", 9)
    builder.tap("Next: Knacks", "Raise Nerve", "Raise Nerve", "Raise Old lore", "Raise Nimble")
    expect(builder.status).to_contain_text("That is 1 more than you have to share.")
    assert builder.link("Rule: Choosing Knacks").evaluate("(link) => link.href").endswith("/srd/#choosing-knacks")
    builder.tap("Next: Kit", "Rope", "Chalk")
    expect(builder.button("Oil")).to_contain_text("You have your 2; drop one first.")
    assert builder.meters() == {"Chosen": "2 of 2", "Vigour": "10"}
    builder.open("Play")
    assert builder.roll("Nerve").replace(" ", "") == "2d6kh2+2"
    builder.open("Sheet")
    expect(builder.root).to_contain_text("Legal, and ready to play")
    expect(builder.root).to_contain_text("Nerve 4, Nimble 0, Old lore 2")
    verdict = json.loads(d6srd("character", "check", builder.download("Export a file"), "--json", cwd=tmp_path).stdout)
    assert verdict.items() >= {"legal": True, "vigour": 10, "points_left": 0}.items()
    builder.leave()
    builder.tap("Random character")
    expect(builder.root).to_contain_text("Legal, and ready to play")


def test_a_field_fills_the_input_of_its_name_only_if_it_fits(builder_of):
    rolls = ROLLS.replace("lit: {", "grit: {name: Grit, type: number, least: 0, most: 5, default: 1}\n      lit: {")
    builder = builder_of(WICKS | {"data/system/rolls.yaml": rolls.replace("{knack}", "{grit}")})
    builder.tap("New character")
    for grit, dice in ((4, "2d6kh2+4"), (12, "2d6kh2+1")):
        builder.open("Build")
        builder.open("Scores")
        builder.type("Grit", grit)
        builder.open("Play")
        assert builder.roll("Nerve").replace(" ", "") == dice


def test_every_type_of_field_and_purchase_has_a_control(builder_of):
    builder = builder_of(WICKS)
    builder.tap("New character")
    builder.type("Name", "Wick")
    builder.open("Scores")
    builder.tap("Roll them all")
    expect(builder.status).to_contain_text(re.compile("Grit is .* Wits is"))
    for label, typed in {"Grit": 9, "Wits": 8, "Blade": "1d8"}.items():
        builder.type(label, typed)
    expect(builder.status).to_contain_text("its dice should be d6")
    builder.type("Blade", "D + 1")
    builder.open("Calling")
    expect(builder.button("Sage")).to_contain_text("A Sage needs 9 Wits.")
    builder.tap("Scout", "Next:")
    builder.type("Wits", 12)
    builder.open("Calling")
    builder.tap("Sage", "Next:", "Next:", "Raise Old lore", "Raise Nerve", "Raise Nerve", "Next:")
    builder.type("New entry", "Cant")
    builder.tap("Next:", "Raise Rope", "Raise Rope", "Next:", "Add", "Raise Strength of Bonds 1")
    expect(builder.root.get_by_text("Strength", exact=True)).to_be_visible()
    builder.type("Who of Bonds 1", "Tallow")
    builder.type("Strength of Bonds 1", 2)
    expect(builder.root.get_by_label("Raise Strength of Bonds 1")).to_have_attribute("aria-disabled", "true")
    builder.root.get_by_label("Sworn").check()
    builder.open("Advance")
    builder.type("XP", 9)
    builder.tap("2 XP: Toughen up", "3 XP: Nerve to 3", "Closed")
    expect(builder.status).to_contain_text("Nerve is at its best.")
    builder.root.get_by_label("Item").select_option("Oil")
    builder.tap("Raise How many", "2 XP: Trade", "Raise How many", "3 XP: Trade")
    expect(builder.status).to_contain_text("That costs 3 XP, and you have 2.")
    builder.open("Play")
    builder.type("amount of Harm", 5)
    builder.tap("Stress 2", "Add")
    builder.root.get_by_label("Lantern lit").check()
    assert builder.meters() == {"Stress": "2 of 6", "Harm": "5 of 19"}
    assert builder.roll("Nerve").replace(" ", "") == "3d6kh2+3"
    assert builder.export() == WICK | {"format": 1}
    sweep = Sweep()
    for step in builder.every_page():
        assert sweep.violations(builder.page, "#builder") + too_wide(builder.page) == [], step


def test_an_edit_that_leaves_a_track_too_short_asks_first_and_keeps_the_marks(builder_of):
    builder = builder_of(WICKS)
    builder.bring(WICK | {"harm": 19})
    builder.open("Build")
    builder.touch(builder.link("Kit"), "Lower Rope")
    expect(builder.status).to_contain_text("Harm is 19, with room for 18.")
    assert builder.stored()[0]["kit"] == ["Rope", "Rope"]
    builder.touch("Go ahead")
    assert builder.stored()[0].items() >= {"kit": ["Rope"], "harm": 19}.items()
    builder.touch(builder.link("Play"), "Set it to 18")
    assert builder.meters()["Harm"] == "18 of 18"


def test_an_author_s_page_and_a_few_layout_keys_replace_only_their_part(builder_of):
    layout = """
builder:
  steps:
    body: {name: Body, show: [{hint: "Vigour {vigour}, <b>so far</b>"}, grit, wits]}
  play:
    show:
      - {track: harm, more: Ouch}
      - {button: Sleep, throws: {rest: "{grit}d2"}, sets: {harm: "max(harm - rest.total, 0)"}}
"""
    own = {"data/system/builder.yaml": layout, "content/lanterns/builder.md": "# Make one\n\n{{ builder() }}\n"}
    builder = builder_of(WICKS | own)
    assert builder.page.title().startswith("Make one")
    builder.bring(WICK)
    builder.open("Play")
    builder.tap("Stress 1", "Ouch", "Sleep")
    expect(builder.button("Undo Sleep")).to_be_visible()
    assert builder.stored()[0].items() >= {"harm": 0, "stress": 0}.items()
    builder.open("Build")
    builder.open("Body")
    expect(builder.root).to_contain_text("Vigour 9, <b>so far</b>")
    assert list(builder.every_page())[:4] == ["Who", "Body", "Calling", "Blade"]


@pytest.mark.parametrize(
    ("block", "message"),
    [
        ("gritt", "there is no 'gritt' to use here; did you mean 'grit'?"),
        ("{hnit: Hello}", "this does not say what to show; did you mean 'hint'?"),
        ("{button: Rest, stes: {harm: 0}}", "unknown key 'stes'; did you mean 'sets'?"),
        ("{button: Rest, sets: {vigour: 0}}", "there is no 'vigour' to use here"),
        ("{hint: '{vigor} left'}", "nothing is called 'vigor'; did you mean 'vigour'?"),
        ("{track: kit}", "there is no 'kit' to use here"),
        ("{buy: train, inputs: {nack: 1}}", "did you mean 'knack'?"),
        ("{roll: Go, of: tets}", "did you mean 'test'?"),
        ("{roll: Go, inputs: {nack: 1}}", "did you mean 'knack'?"),
        ("{explain: chosing-knacks}", "did you mean 'choosing-knacks'?"),
    ],
)
def test_a_mistake_in_a_layout_is_named_with_its_line(d6srd, tmp_path, block, message):
    layout = f"builder:\n  play:\n    show:\n      - notes\n      - {block}\n"
    result = d6srd("check", cwd=write_files(tmp_path, WICKS | {"data/system/builder.yaml": layout}))
    assert result.exit_code != 0
    assert re.search(rf"builder\.yaml:5:.*{re.escape(message)}", result.stderr), result.stderr


def test_a_game_with_no_character_has_no_builder(d6srd, tmp_path):
    project = small_project(tmp_path)
    assert d6srd("build", "--no-pdf", cwd=project).exit_code == 0
    assert list(project.glob("site/**/builder/index.html")) == []
    result = d6srd("build", "--no-pdf", cwd=write_files(project, {"content/make.md": "# Make\n\n{{ builder() }}\n"}))
    assert re.search(r"make\.md:3.*builder\(\) needs `character`, which Moths does not declare", result.stderr)
