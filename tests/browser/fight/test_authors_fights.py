"""The fight page of an author's game. tests/wide/test_more_fights.py has others."""

import pytest

from tests.browser.builder.test_example_games import served  # noqa: F401
from tests.browser.fight.fighting import Fight
from tests.browser.test_dice_pages import LOAD_DICE
from tests.fixtures import EXAMPLES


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
