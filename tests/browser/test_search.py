import json
import re

import pytest
from playwright.sync_api import expect

from d6srd.site.files import SEARCH_INDEX
from tests.browser.checks import Sweep, double_tap, too_wide
from tests.browser.conftest import PHONE

pytestmark = pytest.mark.slow

# Types each query into the real search box, and gives the first three results.
TYPE_EACH = """async (queries) => {
    const input = document.querySelector("[role=combobox]");
    const results = [];
    let answered;
    const watcher = new MutationObserver(() => answered());
    watcher.observe(input, { attributeFilter: ["aria-expanded"] });
    for (input.value of queries) {
        input.dispatchEvent(new Event("input"));
        await new Promise((done) => answered = done);
        results.push([...document.querySelectorAll("[role=option]")].slice(0, 3).map((option) => ({
            url: option.href, game: option.querySelector(".result-game")?.textContent })));
    }
    watcher.disconnect();
    return results;
}"""


def search(page, url, queries):
    page.goto(url)
    page.get_by_role("button", name="Search").click()
    page.get_by_role("combobox", name="Search").fill("rule")
    expect(page.get_by_role("dialog").get_by_role("option").first).to_be_visible()
    return dict(zip(queries, page.evaluate(TYPE_EACH, list(queries)), strict=True))


def leads_to(result, game, reference):
    return f"/{game.id}/" in result["url"] and result["url"].endswith(f"#{game.rules.anchor(reference)}")


def missed(page, game, wanted, among):
    """The queries whose entry is not among the first results, for a reader of that game."""
    found = search(page, f"{game.id}/", wanted)
    return {
        query: [result["url"].split("/srd/")[1] for result in results]
        for query, results in found.items()
        if not any(leads_to(each, game, wanted[query]) and each["game"] == game.rules.name for each in results[:among])
    }


@pytest.fixture(params=["d6lite", "green"])
def game(request, srd):
    return srd.game(request.param)


def test_every_name_puts_its_entry_first(page, game):
    names = {entry.name: reference for reference, entry in game.rules.entries.items()}
    assert len(names) == len(game.rules.entries) > 0
    assert missed(page, game, names, 1) == {}


def test_from_the_home_page_a_name_finds_its_entry_in_each_game_that_has_it(page, srd):
    homes = {}
    for game in srd.games.values():
        for reference, entry in game.rules.entries.items():
            homes.setdefault(entry.name.lower(), []).append((game, reference))
    for name, results in search(page, "./", homes).items():
        first = results[: len(homes[name])]
        assert all(any(leads_to(result, *home) for result in first) for home in homes[name]), name


def test_every_alias_finds_its_entry(page, game):
    aliases = {alias: reference for reference, entry in game.rules.entries.items() for alias in entry.aliases}
    assert missed(page, game, aliases, 3) == {}


def test_the_words_that_players_type(page, srd):
    game = srd.game("green")
    meant = {
        "ties": ["tie", "what happens on a tie?"],
        "recovering-hit-points": ["heal", "How do I heal?", "get hp back", "regain health"],
        "knocked-out": ["dying", "0 hp", "zero hit points", "out of HP", "passed out"],
        "exploding-dice": ["rolled a 6", "I rolled a six"],
        "initiative": ["iniative", "inititive", "who attacks first"],
        "stacking-armor": ["does armor stack"],
        "falling": ["fell off a roof"],
        "experience": ["level up"],
        "wearing-armor": ["armour", "“Armor”"],
        "hit-points": ["hp", "(HP)"],
        "d6": ["3d6+2", "4D + 1"],
        "shotgun": ["shot gun"],
        "hand-to-hand": ["grapple", "grappling"],
        "chases": ["run away", "can we run away?"],
    }
    wanted = {typed: game.rules.reference(name) for name, spellings in meant.items() for typed in spellings}
    assert missed(page, game, wanted, 3) == {}


@pytest.mark.parametrize(
    ("game_id", "queries"), [("d6lite", ["healing", "initiative", "damage"]), ("green", ["shield", "knocked out"])]
)
def test_the_game_being_read_comes_first_and_others_are_set_apart(page, srd, game_id, queries):
    for query, results in search(page, f"{game_id}/", queries).items():
        assert results[0]["game"] == srd.game(game_id).rules.name, query
    games = page.get_by_role("option").evaluate_all("(all) => all.map((each) => each.dataset.game)")
    others = page.get_by_role("group", name="From other games").get_by_role("option").count()
    assert others and set(games[:-others]) <= {game_id, None} and game_id not in games[-others:]


def test_search_says_when_only_another_game_has_a_match(page):
    search(page, "d6lite/", ["shotgun"])
    expect(page.get_by_text("Nothing found in d6Lite.")).to_be_in_viewport()
    assert Sweep().violations(page) == []
    page.keyboard.press("Enter")
    expect(page.locator(":target")).to_have_text("Shotgun")


def test_a_result_says_whose_rule_it_is(page):
    search(page, "green/", ["ties"])
    expect(page.get_by_role("option").first.locator(".badge")).to_have_text(re.compile("Ruling|House rule"))


def test_with_no_signal_search_says_so_closes_and_works_when_the_signal_returns(browser, base_url):
    with browser.new_context(service_workers="block", **PHONE) as context:
        page = context.new_page()
        page.goto(f"{base_url}green/")
        context.set_offline(True)
        double_tap(page.get_by_role("button", name="Search"))
        expect(page.get_by_role("dialog")).to_contain_text("could not load")
        page.get_by_role("button", name="Close").press("Enter")
        expect(page.get_by_role("dialog")).to_be_hidden()
        page.keyboard.type("/shotgun")
        expect(page.get_by_role("dialog")).to_contain_text("could not load")
        context.set_offline(False)
        expect(page.get_by_role("option").first).to_contain_text("Shotgun")


def test_a_chapter_comes_before_sections_of_the_same_name(page, game):
    for chapter, results in search(page, f"{game.id}/", ["combat", "rolling"]).items():
        assert results[0]["url"].endswith(f"/{game.id}/{chapter}/")


def test_a_page_is_found_by_its_aliases(page):
    for results in search(page, "green/", ["character sheet", "print"]).values():
        assert results[0]["url"].endswith("/downloads/")


def test_a_result_from_a_table_names_its_columns(page, srd):
    weapon = next(iter(srd.game("green").rules.weapons.values()))
    search(page, "green/", [weapon.name])
    expect(page.get_by_role("option").first).to_contain_text(f"Damage: {weapon.damage}".replace("-", "−"))


def test_every_section_has_something_to_show(site):
    docs = json.loads((site / SEARCH_INDEX).read_bytes())["docs"]
    assert [doc["location"] for doc in docs if "#" in doc["location"] and not doc.get("text")] == []


@pytest.mark.parametrize(
    "retype",
    [
        pytest.param(lambda name: name.removesuffix("s") if name.endswith("s") else f"{name}s", id="plural"),
        pytest.param(lambda name: name[:-2], id="start"),
        pytest.param(lambda name: name[:2] + name[3:], id="letter dropped"),
        pytest.param(lambda name: name[:2] + "q" + name[3:], id="wrong letter"),
        pytest.param(lambda name: name[:1] + name[2] + name[1] + name[3:], id="letters swapped"),
    ],
)
def test_a_name_typed_loosely_is_in_the_first_three(page, game, retype):
    entries = {reference: entry for reference, entry in game.rules.entries.items() if entry.name.isalpha()}
    typed = {retype(entry.name.lower()): reference for reference, entry in entries.items() if len(entry.name) > 5}
    assert typed
    assert missed(page, game, typed, 3) == {}


def test_the_keyboard_opens_chooses_and_follows(page):
    page.goto("green/")
    page.keyboard.press("/")
    page.keyboard.type("armor")
    options = page.get_by_role("option")
    expect(options.first).to_have_attribute("aria-selected", "true")
    page.keyboard.press("ArrowDown")
    expect(page.get_by_role("combobox")).to_have_attribute("aria-activedescendant", options.nth(1).get_attribute("id"))
    second = options.nth(1).get_attribute("href")
    page.keyboard.press("Enter")
    expect(page).to_have_url(second)


def test_escape_closes_and_gives_the_focus_back(page):
    page.goto("green/")
    page.get_by_role("button", name="Search").press("Enter")
    page.keyboard.type("<img src=x> zzzzqq")
    expect(page.get_by_role("status")).to_contain_text("Nothing found")
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Search")).to_be_focused()


def test_open_search_passes_axe(page):
    sweep = Sweep()
    search(page, "green/", [])
    for query in ("", "skill", "zzzzqq"):
        page.evaluate(TYPE_EACH, [query])
        assert too_wide(page) + sweep.violations(page) == [], query
