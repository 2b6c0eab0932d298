"""The builders and dice pages of the games under examples/, as a player in a hurry uses them."""

import json
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.builder.driving import Builder
from tests.browser.serving import serving
from tests.browser.test_dice_pages import LOAD_DICE, load_d6s, tap, type_in
from tests.fixtures import EXAMPLES
from tests.pdf.viewing import after_typing, saved, values
from tests.small_game import small_project

pytestmark = pytest.mark.slow


@pytest.fixture
def served(page, d6srd, tmp_path):
    """Builds a project, and gives its address."""
    with ExitStack() as servers:

        def build(folder, *options):
            result = d6srd("build", folder, "--strict", "--site-dir", tmp_path / "site", *options)
            assert result.exit_code == 0, result.stderr
            return servers.enter_context(serving(tmp_path / "site"))

        yield build
        page.evaluate("sessionStorage.clear(), localStorage.clear()")
        page.goto("about:blank")


@pytest.fixture
def verdict(d6srd):
    def judge(builder, game):
        builder.open("Sheet")
        file = builder.download("Export a file")
        return json.loads(d6srd("character", "check", file, "--json", cwd=EXAMPLES / game).stdout)

    return judge


def test_saltdelve(page, served, d6srd, tmp_path):
    url = served(EXAMPLES / "saltdelve") + "saltdelve/"
    page.goto(url + "characters/tibb/")
    builder = Builder(page, url=page.get_by_role("link", name="Play this character").evaluate("(link) => link.href"))
    builder.open("Build")
    builder.open("Pack")
    builder.tap("Raise Ladder")
    expect(builder.status).to_contain_text("one slot more than you can carry")
    builder.tap("Raise Mail")
    assert builder.meters().items() >= {"Armor": "2", "Slots free": "0"}.items()
    builder.open("Advance")
    builder.type("Salt", "lots")
    builder.type("Salt", 40)
    builder.touch(builder.root.get_by_role("button", name="10 Salt"), times=2)
    assert builder.meters().items() >= {"Salt left": "25", "Level": "3", "Health": "8"}.items()  # once, on Brawn
    page.reload()
    builder.open("Play")
    builder.tap("Roll Grace")
    builder.dialog.get_by_role("button", name="Advantage", exact=True).click()
    expect(builder.dialog.locator(".roll-odds b")).to_have_text("93.8%")  # both dice miss 15 one time in 16
    page.go_back()
    expect(builder.dialog).to_have_count(0)

    builder.open("Sheet")
    by_browser = saved(tmp_path, builder.download("Download PDF").read_bytes())
    file = builder.download("Export a file").rename(tmp_path / "tibb.json")
    d6srd("sheet", file, "-o", tmp_path / "tibb.pdf", cwd=EXAMPLES / "saltdelve")
    assert values(by_browser) == values(tmp_path / "tibb.pdf")
    assert after_typing(by_browser, {"brawn": "12"}).items() >= {"health": "9", "slots_free": "4"}.items()

    page.goto(url + "dice/")
    type_in(page, "Ability", 12)
    tap(page, "Disadvantage")
    page.reload()
    expect(page.locator(".roll-odds b:visible")).to_have_text("36.0%")
    page.evaluate(LOAD_DICE, [0.1, 0.61])  # 3 and 13
    tap(page, "Roll")
    expect(page.locator(".roll-verdict:visible")).to_have_text("Failure")


def test_the_night_ferry(page, served, verdict):
    url = served(EXAMPLES / "night-ferry", "--no-pdf") + "night-ferry/"
    builder = Builder(page, url=url + "builder/")
    builder.touch("New character", times=2)
    builder.type("Name", "Ines")
    builder.open("Moves")
    expect(builder.root).to_contain_text("There is nothing to choose from yet.")
    builder.open("Playbook")
    builder.tap("The Pilot", "Next:", "Next:", "Weather eye")
    builder.open("Playbook")
    builder.tap("The Stoker", "Next:")
    for stat, rank in {"Keel": 2, "Oar": 1, "Bell": 0}.items():
        builder.type(stat, rank)
    expect(builder.root).to_contain_text("The Stoker is best at Oar.")
    builder.tap("Lower Keel", "Raise Oar", "Next:", "Weather eye", "Thick hide", "Full steam", "Next:", "Add")
    builder.root.get_by_placeholder("With").fill("Dov")
    builder.root.get_by_placeholder("Because").fill("We share a watch")
    builder.open("Play")
    assert builder.meters() == {"Chill": "0 of 6"}
    assert builder.roll("Lamp").replace(" ", "") == "2d6−1"
    assert verdict(builder, "night-ferry").items() >= {"legal": True, "warmth": 6}.items()
    [ines] = builder.stored()
    assert (ines["moves"], ines["bonds"][0]["why"]) == (["Thick hide", "Full steam"], "We share a watch")

    page.goto(url + "dice/")
    type_in(page, "Stat", 1)
    tap(page, "Helped")
    expect(page.locator(".roll-odds b")).to_have_text("83.3%")  # 30 of 36 reach 5
    load_d6s(page, 4, 4)
    tap(page, "Roll")
    expect(page.locator(".roll-verdict")).to_have_text("Smooth")


def test_rooftops(page, served, verdict):
    url = served(EXAMPLES / "rooftops", "--no-pdf") + "rooftops/"
    builder = Builder(page, url=url + "builder/")
    builder.tap("New character")
    builder.type("Name", "Pim")
    builder.tap("Next:")
    builder.touch("Raise Leap", "Raise Climb", "Raise Slip", times=2)
    builder.tap("Raise Scout")
    expect(builder.status).to_contain_text("That is one dot too many.")
    builder.tap("Next:", "Cat fall", "Next:")
    builder.root.get_by_label("New entry").fill("The sweep")
    builder.touch("Next:")  # without Add
    builder.open("Advance")
    builder.type("Renown", 15)
    builder.root.get_by_role("combobox", name="Trick").select_option(label="Second wind")
    builder.touch(*(builder.root.get_by_role("button", name=price) for price in ("9 Renown", "6 Renown")))
    assert builder.meters()["Renown left"] == "0"
    builder.open("Play")
    assert builder.meters() == {"Stress": "0 of 10"}
    assert [builder.roll(action) for action in ("Leap", "Patter")] == ["3d6", "2d6kl1"]
    assert verdict(builder, "rooftops").items() >= {"legal": True, "todo": [], "poise": 4, "stress_limit": 10}.items()
    assert builder.stored()[0]["contacts"] == {"The sweep": 1}

    page.goto(url + "dice/")
    type_in(page, "Dots", 2)
    tap(page, "Pushed")
    expect(page.locator(".roll-odds b")).to_have_text("87.5%")  # all three dice are under 4 one time in 8
    load_d6s(page, 6, 2, 6)
    tap(page, "Roll")
    expect(page.locator(".roll-verdict")).to_have_text("Flourish")
    tap(page, "Pushed")
    type_in(page, "Dots", 0)
    load_d6s(page, 4, 3)
    tap(page, "Roll")
    expect(page.locator(".roll-tray")).to_contain_text("Scrape on 4 or more: the highest die kept is 3.")


def test_a_step_opens_whatever_letters_its_id_has(page, served, tmp_path):
    system = (
        "character: {fields: {siła: {name: Siła, type: number}}, figures: {życie: {name: Życie, formula: siła * 2}}}"
    )
    url = served(small_project(tmp_path, {"data/system/postać.yaml": system}), "--no-pdf")
    builder = Builder(page, url=url + "moths/builder/")
    builder.tap("New character", "Next: Siła")
    builder.type("Siła", 4)
    assert builder.meters() == {"Życie": "8"}


def test_on_a_phone_a_long_name_is_whole_and_the_tools_stand_apart_from_the_rules(page, served):
    page.goto(served(EXAMPLES / "night-ferry", "--no-pdf") + "night-ferry/")
    page.evaluate("document.fonts.ready.then(() => {})")
    assert page.locator(".brand span").evaluate("(name) => name.scrollWidth <= name.clientWidth")
    page.get_by_role("button", name="Menu").click()
    for links in (page.locator(".menu"), page.locator(".chapters")):
        rule, tool = (links.get_by_role("link", name=name).bounding_box() for name in ("The crew", "Character builder"))
        assert tool["y"] - rule["y"] - rule["height"] > 10
