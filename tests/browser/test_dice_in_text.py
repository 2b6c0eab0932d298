"""Dice in a page's prose: which are found, and what a tap on them does."""

import lxml.html
import pytest
from playwright.sync_api import expect

from d6srd.project import Project
from d6srd.site.building import build_site
from tests.browser.checks import Sweep, double_tap, too_wide
from tests.browser.conftest import PHONE
from tests.browser.serving import serving
from tests.small_game import small_project, write_files

FOUND = {
    "**Hit:** 7 (1d8 + 3) piercing plus *2d6* fire.": ["1d8+3", "2d6"],
    "Roll a d20, or d%. Roll 2d6!": ["1d20", "1d%", "2d6"],
    "Take 1d4 − 1, 1d4 - 1 or 1d4–1, and 10 + 1d4.": ["1d4-1", "1d4-1", "1d4-1", "10+1d4"],
    "It is worth 2d6 × 1,000 gp, 1d6x10 sp or (2d6+6)×5 cp.": ["2d6*1000", "1d6*10", "(2d6+6)*5"],
    "Use 4d6kh3, 5d10>=8, 4dF, d66, or 3d6! and d8+d6.": ["4d6kh3", "5d10>=8", "4dF", "1d66", "3d6!", "1d8+1d6"],
    "From 1d6-2d6, d4–d12 or d6/d8.": ["1d6", "2d6", "1d4", "1d12", "1d6", "1d8"],
    "1d6 + 1/level, 1d8 + your bonus, +1d4 fire, 2d4—5 of them.": ["1d6", "1d8", "1d4", "2d4"],
    "掷2d6点": ["2d6"],
    "| d8 | Harm |\n|---|---|\n| 1 | 2d4 |": ["2d4"],
    "d6Lite, d6srd, the d20 System, a d6 game, d20-based, d20.org, two d6s, Moth d8 Tales, R2D2": [],
    "A 3D map of room D4, cell d17, 0d6, −2d6, 1d0, 2d9999, 4d6r1 and v1.2d6": [],
    "## 2d6 things\n\n`2d6` [2d6](play.md) <span data-no-roll>2d6</span>\n\n    2d6": [],
    '!!! note "2d6 rats"\n    Some.': [],
}
FILES = {
    "d6srd.yaml": "title: Moth d8 Tales\ngames: {moths: data}\n",
    "content/cases.md": "".join(f"<div class='case'>\n\n{case}\n\n</div>\n\n" for case in FOUND),
    "content/capitals.md": "Dodge 3D+2, Brawl 4D, or a D6.",
    "content/rolls.md": "# Rolls\n\nTake 4d6kh3 + 2 harm, or [flee](play.md). <b>1 &lt; 2d6 &amp; &lt;i&gt;</b>",
}
LOAD_THE_DICE = "(faces) => { Math.random = () => (faces.shift() - 0.5) / 6 }"


def dice_in(element):
    return element.xpath(".//@data-notation")


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = small_project(tmp_path_factory.mktemp("dice"), FILES)
    build_site(Project.open(folder), folder / "site", pdf=False)
    return folder / "site"


@pytest.fixture(scope="module")
def base_url(built):
    with serving(built) as url:
        yield url


def test_rolls_are_found_and_names_code_and_headings_are_not(built):
    page = lxml.html.fromstring((built / "cases/index.html").read_text("utf-8"))
    assert dict(zip(FOUND, map(dice_in, page.find_class("case")), strict=True)) == FOUND
    assert page.find_class("case")[0].text_content().strip() == "Hit: 7 (1d8 + 3) piercing plus 2d6 fire."
    assert dice_in(lxml.html.parse(built / "capitals/index.html").getroot()) == ["3d6+2", "4d6", "1d6"]


def test_a_tap_rolls_in_place_and_a_double_tap_rolls_once(page):
    page.goto("rolls/")
    expect(page.get_by_text("1 < 2d6 & <i>")).to_be_visible()
    loaded = "performance.getEntriesByType('resource').some(({ name }) => name.includes('play/dice'))"
    assert not page.evaluate(loaded)
    page.evaluate(LOAD_THE_DICE, [2, 6, 1, 5, 4, 4, 4, 4])
    double_tap(dice := page.get_by_role("button", name="4d6kh3 + 2"))
    expect(page.get_by_role("alert")).to_have_text("2 6 1 set aside 5 + 2 = 15")
    assert page.evaluate(loaded)
    assert Sweep().violations(page) + too_wide(page, 360) == []
    page.wait_for_timeout(500)
    page.evaluate(LOAD_THE_DICE, [3, 3, 3, 3])
    dice.tap()
    expect(page.get_by_role("alert")).to_contain_text("= 11")
    page.get_by_role("heading").tap(position={"x": 5, "y": 5})
    expect(page.get_by_role("alert")).to_be_hidden()


def test_dice_stay_out_of_the_tab_order_and_are_plain_in_print_and_with_no_scripts(page, browser, base_url):
    def looks_plain(page):
        return page.locator("[data-notation]").first.evaluate("(dice) => getComputedStyle(dice).padding") == "0px"

    page.goto("rolls/")
    page.get_by_role("link", name="flee").press("Shift+Tab")
    assert page.evaluate("document.activeElement.dataset.notation") is None
    assert not looks_plain(page)
    page.emulate_media(media="print")
    assert looks_plain(page)
    page.emulate_media(media="null")
    with browser.new_context(java_script_enabled=False) as context:
        (without := context.new_page()).goto(f"{base_url}rolls/")
        assert looks_plain(without) and without.get_by_role("article").get_by_role("button").count() == 0


def test_with_no_signal_a_tap_says_so_and_works_when_it_returns(browser, base_url):
    with browser.new_context(service_workers="block", **PHONE) as context:
        (page := context.new_page()).goto(f"{base_url}rolls/")
        context.set_offline(True)
        page.get_by_role("button", name="4d6kh3").tap()
        expect(page.get_by_role("alert")).to_contain_text("could not load")
        context.set_offline(False)
        page.wait_for_timeout(500)
        page.get_by_role("button", name="4d6kh3").tap()
        expect(page.get_by_role("alert")).to_contain_text("=")


def test_a_game_can_show_faces_with_no_sum_or_roll_nothing(page, tmp_path):
    folder = small_project(tmp_path, {"content/pool.md": "Roll 3d6.", "data/system/dice.yaml": "dice_in_text: Faces"})
    build_site(Project.open(folder), folder / "site", pdf=False)
    with serving(folder / "site") as url:
        page.goto(f"{url}pool/")
        page.evaluate(LOAD_THE_DICE, [2, 6, 1])
        page.get_by_role("button", name="3d6").click()
        expect(page.get_by_role("alert")).to_have_text("6 2 1")
    write_files(folder, {"data/system/dice.yaml": "dice_in_text: plain"})
    build_site(Project.open(folder), folder / "site", pdf=False)
    assert dice_in(lxml.html.parse(folder / "site/pool/index.html").getroot()) == []


def test_d6lites_dice_are_never_summed(site):
    ways = {
        game: {
            way
            for file in (site / game).rglob("index.html")
            for way in lxml.html.parse(file).xpath("//*[@data-notation]/@class")
        }
        for game in ("d6lite", "green")
    }
    assert ways == {"d6lite": {"dice-faces"}, "green": {"dice-total"}}
