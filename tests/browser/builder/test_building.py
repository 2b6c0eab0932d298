"""Making, advancing and playing a character by tapping."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.builder.driving import DEE, MARA, Builder
from tests.browser.checks import Sweep, too_wide
from tests.pdf.sheets.creatures import FULLEST

pytestmark = pytest.mark.slow


def test_three_figures_and_three_buttons_share_one_line_of_a_small_phone(green):
    green.page.set_viewport_size({"width": 320, "height": 640})
    green.tap("New character")
    green.root.get_by_label("This is the party’s psychic").check()
    green.open("Traits")
    green.tap("+pip Might", "+pip Might", "Undo")
    tops = green.root.locator(".meters dd").evaluate_all("(all) => all.map((each) => each.offsetTop)")
    assert (len(tops), len(set(tops))) == (3, 1)
    assert green.root.locator(".meters").evaluate("(meters) => meters.scrollWidth <= meters.clientWidth")


def test_making_and_advancing_a_d6lite_character(lite):
    lite.tap("New character")
    lite.root.get_by_label("Name").press_sequentially("Mara Vey")
    lite.tap("Next:", "Next:")
    for skill in ("Ranger", "__proto__", "ranger"):
        lite.type("New skill", skill)
        lite.button("Add").click()
    expect(lite.status).to_contain_text("You already have Ranger")
    lite.type("Name of the skill __proto__", "Cook")
    lite.tap("Raise Ranger", "Raise Ranger")
    expect(lite.status).to_contain_text("rank 4 takes 2 earned CP")
    assert lite.meters()["CP left"] == "3"
    lite.tap("Next:")
    lite.root.get_by_label("Fights with").select_option("Ranger")
    lite.open("Advance")
    lite.type("Earned CP", 2)
    lite.tap("Raise Ranger")
    lite.type("Name of the skill Ranger", "Scout")
    expected = {"name": "Mara Vey", "skills": {"Scout": 4, "Cook": 2}, "fights_with": "Scout", "earned_cp": 2}
    assert lite.export() == {"format": 1, "game": "d6lite", **expected}


def test_playing_d6lite(lite):
    lite.bring(MARA)
    lite.open("Play")
    lite.tap("Setback 3", "Add a penalty")
    expect(lite.root).to_contain_text("Out of action")
    assert [lite.roll(name) for name in ("Ranger", "Default Roll")] == ["2d6", "−2d6"]
    lite.tap("Rest")
    assert lite.meters() == {"Setbacks": "0 of 3"}
    lite.tap("Undo resting", "Setback 3")
    assert lite.export().items() >= {"setbacks": 2, "conditions": [{"cause": "", "dice": -1}]}.items()


def test_the_party_s_initiative_can_be_set_rolled_and_cleared(lite):
    lite.bring(MARA)
    lite.open("Play")
    lite.root.get_by_label("Party’s average initiative").select_option(label="−2d6")
    assert lite.roll("Party’s initiative") == "−2d6"
    assert lite.export()["party_initiative"] == -2
    lite.open("Play")
    lite.root.get_by_label("Party’s average initiative").select_option(label="Not worked out")
    assert "party_initiative" not in lite.export()


def test_making_a_green_character(green):
    green.tap("New character")
    green.type("Name", "Dee")
    green.tap("Next:", "School", "Professional")
    expect(green.button("Professional")).to_contain_text("The opposite of School")
    green.tap("Weird")
    expect(green.button("Bike")).to_contain_text("You have your 2")
    green.tap("Next:", "Lucky", "Rich", "Quick", "Next:", *["+die Might"] * 4)
    expect(green.status).to_contain_text("Might can’t start above 4d6+2")
    green.tap("+pip Will")
    assert green.meters() == {"Dice left": "11+2", "HP": str(24 + 7)}
    green.tap("Share the rest evenly", "Next:")
    green.unfold("Armor")
    green.tap("Scale mail", "Breastplate", "Helm", "Next:")
    expect(green.root).to_contain_text("Legal, and ready to play")
    made = green.export()
    assert (made["domains"], made["armor"]) == (["School", "Weird"], ["Scale mail", "Helm"])
    assert list(made["traits"].values()) == ["4d6", *["3d6"] * 6]


def test_spending_xp(green):
    green.bring(DEE | {"xp": 37, "spent": ["Lucky"]})
    green.open("Advance")
    green.unfold("Moves")
    green.tap("8 XP: Sneak", "7 XP: +2 HP", "Closed")
    expect(green.status).to_contain_text("Moves would be 5d6")
    green.root.get_by_label("Give up").select_option("Lucky")
    green.root.get_by_role("combobox", name="Take").select_option("Quick")
    green.tap("10 XP: Lucky swapped for Quick", "16 XP: Sneak")
    expect(green.status).to_contain_text("That costs 16 XP, and you have 12")
    green.tap("Take back +2 HP")
    assert green.meters() == {"XP left": "19", "HP": "30"}
    made = green.export()
    assert made["purchases"] == [{"skill": "Sneak"}, {"swap": {"from": "Lucky", "to": "Quick"}}]
    assert made["spent"] == ["Quick"]


def test_playing_green(green):
    green.bring(DEE | {"psychic": True})
    green.open("Play")
    green.type("amount of HP", 13)
    green.type("amount of PPP", 9)
    green.tap("Hurt", "Spend")
    assert green.meters() == {"HP": "17/30", "PPP": "28/37", "Penalty": "−3"}
    green.tap("Hurt")
    expect(green.root).to_contain_text("Knocked out.")
    green.tap("Lucky", "Scrappy", "Earn", "Earn", "Use", "Short rest", "Restore Scrappy", "Night’s sleep")
    healed, regained = map(int, re.findall(r"= (\d+)", green.status.inner_text()))
    assert 2 <= healed <= 12
    assert green.meters().items() >= {"HP": f"{4 + healed}/30", "PPP": f"{min(28 + regained, 37)}/37"}.items()
    green.tap("Undo a night’s sleep")
    state = {"damage": 26, "ppp_spent": 9, "spent": ["Lucky"], "tokens_earned": 2, "tokens_held": 1}
    assert green.export().items() >= state.items()


def test_green_rolls_count_skills_armor_and_wounds(green):
    purchases = [*[{"skill": "Melee (Small)"}] * 2, {"skill": "Kismet"}]
    green.bring(DEE | {"weapons": ["Sword"], "armor": ["Scale mail"], "xp": 50, "purchases": purchases, "damage": 7})
    green.open("Play")
    rolls = {"Will": "3d6−1", "Moves": "3d6−1", "Sword": "4d6−1", "Defence": "4d6+1", "Armed defence": "4d6+2"}
    assert {name: green.roll(name) for name in rolls} == rolls
    green.tap("Pay with Lucky")
    expect(green.page.locator("dialog .roll-title")).to_have_text("3d6")  # wounds spare Kismet
    for _ in range(2):  # it is rolled only once
        green.dialog.get_by_role("button", name="Roll", exact=True).dispatch_event("click")
    healed = int(re.search(r"\d+", green.dialog.locator(".roll-verdict").inner_text())[0])
    played = {"damage": 0} | green.stored()[0]
    assert played.items() >= {"kismet_used": True, "spent": ["Lucky"], "damage": max(7 - healed, 0)}.items()


def test_armor_hinders_the_trait_that_is_rolled_whichever_was_tapped(green):
    green.bring(DEE | {"armor": ["Scale mail"]})
    green.open("Play")
    dialog = green.page.locator("dialog.roll-dialog")
    for tapped, chosen, dice in [
        ("Moves", "Will 3d6", "3d6"),
        ("Will", "Moves 4d6", "3d6"),
        ("Moves", "Might 2d6", "2d6"),
    ]:
        green.tap(f"Roll {tapped}")
        dialog.get_by_label("Trait").select_option(label=chosen)
        expect(dialog.locator(".roll-title")).to_contain_text(f"{dice} against")
        dialog.get_by_role("button", name="Close").click()
        dialog.wait_for(state="detached")
    green.tap("Roll Moves")
    dialog.get_by_role("button", name="Armor −1d6").click()
    expect(dialog.locator(".roll-title")).to_contain_text("4d6 against")
    dialog.get_by_role("button", name="Roll", exact=True).click()
    offered = [dialog.get_by_text(name).count() for name in ("Lucky", "Heroic", "Focused")]
    assert offered == [1, 0, 0]  # only what Dee has


@pytest.mark.parametrize("game_id", ["d6lite", "green"])
def test_a_ready_made_character_s_page_opens_one_copy_to_play(page, srd, game_id):
    file = srd.playable(game_id).characters[0]
    for notes in ("", "Owes the ferryman"):
        page.goto(f"{game_id}/characters/{file.id}/")
        page.get_by_role("link", name="Play this character").click()
        expect(page.locator(".editor h2")).to_have_text(file.creature.name)
        expect(page.get_by_label("Notes", exact=True)).to_have_value(notes or file.creature.notes)
        page.get_by_label("Notes", exact=True).fill("Owes the ferryman")
    assert page.evaluate("localStorage.length") == 1


def test_an_imported_mistake_is_shown_where_it_can_be_mended(green):
    green.bring(DEE | {"domains": ["Shcool", "Bike"]})
    green.root.get_by_role("link", name="Go to Domains").click()
    green.tap("Shcool", "School", "Next:", "Next:", "Next:", "Next:")
    expect(green.root).to_contain_text("Legal, and ready to play")


@pytest.mark.parametrize("game_id", ["d6lite", "green"])
def test_the_starting_points_are_legal(page, srd, game_id):
    builder = Builder(page, srd.playable(game_id))
    names = [file.creature.name for file in srd.playable(game_id).characters]
    assert builder.root.locator("button.person strong").all_inner_texts() == names
    for start in (names[0], "Random character"):
        builder.tap(start)
        expect(builder.root).to_contain_text("Legal, and ready to play")
        builder.leave()
    assert len(set(builder.shelf())) == 2


@pytest.mark.parametrize("game_id", ["d6lite", "green"])
def test_every_step_is_accessible_and_fits_a_small_phone(page, srd, game_id):
    builder = Builder(page, srd.playable(game_id))
    builder.bring(FULLEST[game_id] | {"name": "W" * 60, "gear": ["M" * 90]})
    sweep = Sweep()
    for step in builder.every_page():
        assert sweep.violations(page, "#builder") + too_wide(page) == [], step
