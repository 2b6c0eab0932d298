"""The fight pages of the games under examples/, and of a game that has no `fight` keys."""

import pytest
from playwright.sync_api import expect

from tests.browser.builder.test_example_games import served  # noqa: F401
from tests.browser.fight.fighting import Fight
from tests.browser.test_dice_pages import LOAD_DICE
from tests.fixtures import EXAMPLES
from tests.small_game import write_files


@pytest.fixture
def fight_with(page, served):  # noqa: F811
    def start(folder, game, enemy):
        page.goto(served(folder, "--no-pdf") + f"{game}/enemies/")
        return Fight(page, url=page.get_by_role("link", name=f"Start a fight: {enemy}").evaluate("(link) => link.href"))

    return start


def test_saltdelve(fight_with):
    fight = fight_with(EXAMPLES / "saltdelve", "saltdelve", "The white foreman")
    fight.add("Bruna", "Tibb")
    fight.tap("Begin")
    assert fight.aim("The white foreman", "Bruna Halt") == ("1d10−3", "70.0%")
    fight.page.evaluate(LOAD_DICE, [0.99])
    fight.dialog.get_by_role("button", name="Roll", exact=True).click()
    fight.close("Apply")
    assert fight.cards()["Bruna Halt"].startswith("Wounds 7 of 7")
    fight.tap("Next turn")
    assert fight.when() == ("Round 1", "Turn: Tibb Farthing")
    assert fight.aim("Tibb Farthing", "The white foreman", "Crossbow") == ("1d8−2", "75.0%")
    assert fight.throw(6) == "The white foreman: Wounds 0 → 6."
    assert fight.cards()["The white foreman"] == "Wounds 0 of 12 Has acted"  # and no Fatigue


@pytest.mark.parametrize(
    ("game", "hero", "enemy", "told"),
    [
        ("night-ferry", "Dov", "The stowaway", "The stowaway: Hold loosened 0 → 1."),
        ("rooftops", "Fenn", "Kite warden", "Kite warden: Successes 0 → 1."),
    ],
)
def test_a_game_in_which_only_players_roll(fight_with, game, hero, enemy, told):
    fight = fight_with(EXAMPLES / game, game, enemy)
    fight.add(hero)
    fight.tap("Begin", "Attack")
    assert fight.when() == ("Round 1", "Everyone acts")
    fight.root.locator(".roll").first.click()
    assert fight.throw(6) == told


def test_a_game_with_no_keys(fight_with, tmp_path):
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
