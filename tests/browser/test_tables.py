"""Long tables that sort and filter, and random tables that roll."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import Sweep, too_wide
from tests.browser.serving import serving
from tests.fixtures import run_process
from tests.marsh import marsh

pytestmark = pytest.mark.slow

# Item N costs N, is a relic if N is a multiple of 3, and deals Nd4 up to the twelfth.
ITEMS = "name,kind,cost,damage\nSling,weapon,500,1d100\nBoat hook,weapon,0,\n" + "".join(
    f"Itém {n},{'weapon' if n % 3 else 'relic'},{n},{f'{n}d4' if n <= 12 else ''}\n" for n in range(1, 199)
)
RUNES = "| Rune | Sense |\n|---|---|\n" + "".join(
    f"| Rune {n} | {'A sense that takes many words to tell ' * 2} |\n" for n in range(12)
)
TABLES = """\
tables:
  day: {name: Day, dice: 2d6, rows: {2-6: Calm, 7-12: {text: A wreck, then: [loot, loot]}}}
  loot: {name: Loot, dice: d66, rows: monsters}
  maze: {name: Maze, rows: [{text: On, then: maze}]}
"""
FILES = {
    "data/items.csv": ITEMS,
    "data/tables.yaml": TABLES,
    "content/items.md": f"# Items\n\n{{{{ link('itém-7') }}}}\n\n{{{{ table(rules.items) }}}}\n\n{RUNES}",
    "content/day.md": "# Day\n\n{{ random_table('day', chances=true) }}\n\n{{ random_table('maze') }}",
    "content/loot.md": "# Loot\n\n{{ random_table('loot') }}",
}


@pytest.fixture(scope="module")
def base_url(tmp_path_factory):
    folder = marsh(tmp_path_factory.mktemp("tables"), FILES)
    built = run_process("build", folder, "--no-pdf", "--strict")
    assert built.returncode == 0, built.stderr
    with serving(folder / "site") as url:
        yield url


def names(page):
    return page.locator("tbody").first.locator("strong").all_inner_texts()


def test_a_heading_sorts_by_keyboard_and_the_address_keeps_it(page):
    page.goto("items/")
    cost = page.get_by_role("button", name="Cost")
    cost.press("Enter")
    assert names(page)[:4] == ["Boat hook", "Itém 1", "Itém 2", "Itém 3"]
    cost.press("Space")
    assert page.url.endswith("items/?sort=-cost")
    page.reload()
    expect(page.locator("th[aria-sort=descending]")).to_have_text("Cost")
    assert names(page)[:3] == ["Sling", "Itém 198", "Itém 197"]
    page.get_by_role("button", name="Show all 200 rows").click()
    assert names(page)[-1] == "Boat hook"
    page.get_by_role("button", name="Damage").click()
    assert names(page)[11:14] == ["Itém 12", "Sling", "Boat hook"]  # by their averages, and then those with none
    page.get_by_role("button", name="Kind").click()
    assert names(page)[0] == "Sling"  # in the order in which the kinds are declared


def test_filters_narrow_one_table_and_are_kept_in_the_address(page):
    page.goto("items/?2-find=rune+11&by-kind=Gone&sort=nothing")
    controls = page.locator(".table-controls").first
    expect(page.locator(".table-controls [role=status]")).to_have_text(["200 rows", "1 of 12 rows"])
    controls.get_by_role("button", name="Sort and filter").click()
    controls.get_by_role("combobox", name="Kind").select_option("Relic")
    controls.get_by_label("Cost: From").fill("10")
    controls.get_by_label("Cost: To").fill("21")
    assert names(page) == ["Itém 12", "Itém 15", "Itém 18", "Itém 21"]
    controls.get_by_role("searchbox").fill("ITEM 2")
    assert too_wide(page) == Sweep().violations(page) == []
    page.goto(page.url)
    expect(controls.get_by_role("status")).to_have_text("2 of 200 rows")
    assert names(page) == ["Itém 12", "Itém 21"]
    controls.get_by_role("searchbox").fill("zzz")
    expect(controls.get_by_role("status")).to_have_text("No row matches.")
    controls.get_by_role("button", name="Clear").click()
    assert page.url.endswith("items/?2-find=rune+11")


def test_a_link_reaches_a_row_that_is_filtered_out(page):
    page.goto("items/?by-kind=Relic")
    expect(page.get_by_role("status").first).to_have_text("66 of 200 rows")
    page.get_by_role("link", name="Itém 7", exact=True).click()
    expect(page.locator("strong:target")).to_be_in_viewport()
    page.go_back()
    expect(page.get_by_role("status").first).to_have_text("66 of 200 rows")


def test_tables_are_whole_with_no_scripts_and_other_pages_load_none(browser, base_url, page):
    with browser.new_context(java_script_enabled=False) as context:
        plain = context.new_page()
        plain.goto(f"{base_url}items/?by-kind=Relic")
        assert len(names(plain)) == 200
        plain.goto(f"{base_url}day/")
        expect(plain.get_by_text("Calm")).to_be_visible()
        expect(plain.get_by_text("Roll 2d6")).to_be_hidden()
    page.goto("monsters/")
    assert "/tables/" not in page.evaluate("performance.getEntriesByType('resource').map((each) => each.name).join()")
    assert too_wide(page) == Sweep().violations(page) == []


def test_a_button_rolls_a_table_and_those_that_its_row_leads_to(page):
    page.goto("day/")
    result, roll = page.locator(".rolled").first, page.get_by_role("button", name="Roll 2d6")
    expect(result).to_be_attached()
    page.evaluate("(faces) => { Math.random = () => ((faces.shift() ?? 1) - 0.5) / 6 }", [2, 4, 3, 4, 3, 6, 4, 1])
    roll.click()
    expect(result).to_have_text("6 Calm")
    expect(page.locator("tr[aria-current]")).to_have_text(re.compile("2–6"))
    roll.click()
    expect(result.locator("> div")).to_have_text(["7 A wreck", "36 Loot: Bog hound", "41 Loot: Giant eel"])
    page.get_by_role("button", name="Roll d4").click()
    expect(page.locator(".rolled").last).to_contain_text("the rolling stops here")
    assert too_wide(page) == Sweep().violations(page) == []
    result.get_by_role("link", name="Giant eel").click()
    expect(page).to_have_url(re.compile("monsters/#eel$"))
