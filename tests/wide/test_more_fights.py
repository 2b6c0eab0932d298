"""The fight page in the other example games, in a game that has no `fight` keys, and with no signal."""

import pytest
from playwright.sync_api import expect

from tests.browser.builder.test_example_games import served  # noqa: F401
from tests.browser.conftest import PHONE, _tab, base_url, page  # noqa: F401
from tests.browser.fight.fighting import Fight
from tests.browser.fight.test_authors_fights import fight_with  # noqa: F401
from tests.browser.serving import serving
from tests.fixtures import EXAMPLES
from tests.small_game import write_files


@pytest.mark.parametrize(
    ("game", "hero", "enemy", "told"),
    [
        ("night-ferry", "Dov", "The stowaway", "The stowaway: Hold loosened 0 → 1."),
        ("rooftops", "Fenn", "Kite warden", "Kite warden: Successes 0 → 1."),
    ],
)
def test_a_game_in_which_only_players_roll(fight_with, game, hero, enemy, told):  # noqa: F811
    fight = fight_with(EXAMPLES / game, game, enemy)
    fight.add(hero)
    fight.tap("Begin", "Attack")
    assert fight.when() == ("Round 1", "Everyone acts")
    fight.root.locator(".roll").first.click()
    assert fight.throw(6) == told


def test_a_game_with_no_keys(fight_with, tmp_path):  # noqa: F811
    files = {file.relative_to(EXAMPLES / "rooftops"): file for file in (EXAMPLES / "rooftops").rglob("*.*")}
    kept = {name: file.read_bytes() for name, file in files.items() if name.suffix in (".yaml", ".md")}
    folder = write_files(tmp_path / "plain", {name: each for name, each in kept.items() if name.stem != "fight"})
    fight = fight_with(folder, "rooftops", "Kite warden")
    fight.add("Fenn")
    fight.follow("Kite warden")
    expect(fight.root.locator(".facts")).to_have_text("ReachSkyGrip3Clock8")
    fight.tap("Raise Harm", "Done", "Begin")
    assert (fight.when()[1], fight.cards()["Kite warden"]) == ("Turn: Kite warden", "Harm 1")
    fight.follow("Add fighters")
    fight.tap("Make one up", "Eaves", "Raise Grip", "Done")
    fight.follow("More about Enemy")
    expect(fight.root.locator(".facts")).to_have_text("ReachEavesGrip2Clock6")


def test_one_visit_is_enough_to_fight_with_no_signal(browser, site):
    with browser.new_context(**PHONE) as context:
        tab = context.new_page()
        with serving(site) as url:
            tab.goto(url)
            expect(tab.locator("footer")).to_contain_text("saved for offline use", ignore_case=True)
        fight = Fight(tab, url=f"{url}d6lite/fight/?enemy=alley-tough")
        fight.add("Ilse Varga")
        fight.tap("Begin")
        assert fight.strike("Ilse Varga", "Alley tough", 6, 1).endswith("Out of action.")
