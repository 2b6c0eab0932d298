"""Types into a sheet in pdf.js, which is Firefox's viewer."""

import shutil
from pathlib import Path

from playwright.sync_api import expect

from d6srd.pdf.press import Press
from tests.browser.serving import serving
from tests.fixtures import need_package


def test_typing_traits_and_a_rank_fills_in_the_figures(browser, frozen, tmp_path):
    (tmp_path / "pdfjs").symlink_to(need_package("pdfjs-dist"))
    shutil.copy(Path(__file__).with_name("pdfjs.html"), tmp_path / "index.html")
    (tmp_path / "sheet.pdf").write_bytes(Press(frozen).blank("green", "sheet"))
    with serving(tmp_path) as url, browser.new_context(viewport={"width": 1100, "height": 1500}) as context:
        page = context.new_page()
        page.goto(url)
        page.wait_for_function("window.scripts?.ready")
        typed = {"might": "2D+1", "will": "3d6 + 2", "insight": "4d6", "guts_rank": "2", "damage_2": "1"}
        for name, text in (typed | {"characteristic_1": "quick"}).items():
            page.locator(f"[name={name}]").click()
            page.keyboard.type(text)
            page.keyboard.press("Tab")
        expected = {"hit_points": "33", "wound_1": "7", "wound_5": "6", "psychic_points": "44", "guts_roll": "4d6 W"}
        expected |= {"dice_left": "8d6", "total_penalty": "−1", "effect_1": "Act first in a contest, with +1d6."}
        for name, value in expected.items():
            expect(page.locator(f"[name={name}]")).to_have_value(value)
