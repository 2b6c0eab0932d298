"""Types into a sheet in pdf.js, which is Firefox's viewer."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from d6srd.pdf.sheet_writer import SheetWriter
from d6srd.project import Project
from tests.browser.serving import serving
from tests.fixtures import EXAMPLES, need_package

pytestmark = pytest.mark.slow


def type_and_expect(browser, folder, pdf, typed, expected):
    (folder / "pdfjs").symlink_to(need_package("pdfjs-dist"))
    shutil.copy(Path(__file__).with_name("pdfjs.html"), folder / "index.html")
    (folder / "sheet.pdf").write_bytes(pdf)
    with serving(folder) as url, browser.new_context(viewport={"width": 1100, "height": 1500}) as context:
        page = context.new_page()
        page.goto(url)
        page.wait_for_function("window.scripts?.ready")
        for name, text in typed.items():
            page.locator(f"[name={name}]").click()
            page.keyboard.press("Control+A")
            page.keyboard.type(text)
            page.keyboard.press("Tab")
        for name, value in expected.items():
            expect(page.locator(f"[name={name}]")).to_have_value(value)


def test_typing_traits_and_a_rank_fills_in_the_figures(browser, frozen, tmp_path):
    typed = {"might": "2D+1", "will": "3d6 + 2", "insight": "4d6", "guts_rank": "2", "damage_2": "1"}
    expected = {"hit_points": "33", "wound_1": "7", "wound_5": "6", "psychic_points": "44", "guts_roll": "4d6 W"}
    expected |= {"dice_left": "8d6", "total_penalty": "−1", "effect_1": "Act first in a contest, with +1d6."}
    blank = SheetWriter(frozen).blank("green", "sheet")
    type_and_expect(browser, tmp_path, blank, typed | {"characteristic_1": "quick"}, expected)


def test_a_designed_sheet_follows_edits_to_a_filled_character(browser, tmp_path):
    writer = SheetWriter(Project.open(EXAMPLES / "saltdelve"))
    game = writer.project.game("saltdelve")
    tibb = writer.pdf([(game.id, [writer.values(game, game.characters[1])])])
    expected = {"level": "2", "health": "8", "armor": "2", "slots_free": "8"}
    type_and_expect(browser, tmp_path, tibb, {"brawn": "12", "pack": "mail\nrope"}, expected)
