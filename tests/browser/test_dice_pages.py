"""The dice pages and the roll dialog, used as a player uses them."""

import pytest
from playwright.sync_api import expect

from d6srd.dice import percent
from d6srd.games.d6lite import odds as lite_odds
from d6srd.games.d6lite.rolls import pool
from d6srd.games.green import odds as green_odds
from d6srd.games.green.rolls import Roll
from tests.browser.checks import axe_violations, set_dark, too_wide

# Each value is a fraction of the way through a die's faces, and the last one repeats.
LOAD_DICE = "(values) => { Math.random = () => (values.length > 1 ? values.shift() : values[0]); }"
OPEN = "async ([game, preset]) => (await import(new URL(`../../${game}/js/roll-setup.js`, location))).openRoll(preset)"


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def type_in(page, name, value):
    page.get_by_role("textbox", name=name, exact=True).fill(str(value))
    page.keyboard.press("Enter")


def test_a_d6lite_roll(page, srd):
    rules = srd.game("d6lite").rules
    page.goto("d6lite/dice/")
    type_in(page, "Rank", 1)
    type_in(page, "Opposing Rank", 2)
    tap(page, "Penalty dice: more")
    dice = pool(rules, 1, penalty=1)
    expect(page.locator(".roll-odds b")).to_have_text(percent(lite_odds.chance(rules, dice, 2)))

    page.evaluate(LOAD_DICE, [0.999] * -dice + [0])
    tap(page, "Roll")
    expect(page.locator(".roll-verdict")).to_have_text("You succeed")
    expect(page.locator(".roll-remark")).to_contain_text(f"your {rules.die_sides} beats their 1")
    expect(page.locator(".die.dropped")).to_have_count(-dice - 1)
    expect(page.locator(".roll-tray")).to_be_in_viewport(ratio=1)

    tap(page, "Bonus dice: more")
    expect(page.locator(".roll-tray")).to_have_count(0)  # those dice belonged to another roll


def test_odd_numbers_huge_pools_and_bigger_dice(page, srd):
    page.goto("d6lite/dice/")
    for typed, taken in [(4, "4"), ("lots", "4"), ("2.5", "4"), ("−3", "1"), (5000, "100")]:
        type_in(page, "Rank", typed)
        expect(page.get_by_role("textbox", name="Rank", exact=True)).to_have_value(taken)
    rules = srd.game("d6lite").rules
    type_in(page, "Opposing Rank", 1)
    page.get_by_label("Opposing Die size").select_option(label=f"d{rules.die_sizes[-1]}")
    chance = lite_odds.chance(rules, 100, 1, vs_sides=rules.die_sizes[-1])
    expect(page.locator(".roll-odds b")).to_have_text(percent(chance))
    tap(page, "Roll")
    assert too_wide(page) == []
    tap(page, "Bonus dice: more")
    expect(page.locator(".roll-odds")).to_contain_text("at most 100 dice")
    expect(page.get_by_role("button", name="Roll", exact=True)).to_have_count(0)


def test_a_race_that_keeps_tying_comes_to_an_end(page):
    page.goto("d6lite/dice/")
    type_in(page, "Opposing Rank", 1)
    type_in(page, "Rank", 1)
    tap(page, "Racing")
    page.evaluate(LOAD_DICE, [0])
    tap(page, "Roll")
    expect(page.locator(".roll-verdict")).to_contain_text("Still level")


def test_a_green_check(page, srd):
    rules = srd.game("green").rules
    page.goto("green/dice/")
    type_in(page, "Dice, or a code", 2)
    page.get_by_role("group", name="Pips").get_by_role("button", name="+1").click()
    tap(page, "One")
    type_in(page, "Or any number", 15)
    expect(page.locator(".roll-odds b")).to_have_text(
        percent(green_odds.check(rules, Roll("2d6+1", domains=1), 15).success)
    )

    top = rules.rolling.explodes_on
    page.evaluate(LOAD_DICE, [(top - 0.5) / 6, 0])
    tap(page, "Roll")
    expect(page.locator(".roll-sum b")).to_have_text(str(top + 1 + 1 + 1))
    expect(page.get_by_role("img", name=f"{top}, explodes")).to_be_visible()


def test_a_typed_dice_code(page):
    page.goto("green/dice/")
    for typed, taken in [("4D + 2", "4d6+2"), ("d6-1", "1d6−1"), ("3d8", "1d6−1"), ("101d6", "1d6−1"), ("2d6", "2d6")]:
        type_in(page, "Dice, or a code", typed)
        expect(page.locator(".roll-title")).to_contain_text(f"{taken} against")


@pytest.mark.parametrize("against", ["Difficulty", "Opponent"])
def test_focused_rerolls_the_chosen_dice_once(page, frozen, against):
    page.route("**/dice.json", lambda route: route.fulfill(json=frozen.playable("green").dice_tables()))
    page.goto("green/dice/")
    for name in ("One", against):
        tap(page, name)
    theirs = [2, 2, 2] if against == "Opponent" else []
    page.evaluate(LOAD_DICE, [(face - 0.5) / 6 for face in [6, 1, 4, 2, *theirs]])
    tap(page, "Roll")
    expect(page.locator(".roll-sum b").first).to_have_text("13")
    page.get_by_text("Spend Focused").click()
    for face in "12":  # the die that followed the 6, and the last
        page.get_by_role("checkbox", name=face).check()
    assert axe_violations(page, ".roll-dock") == []
    page.evaluate(LOAD_DICE, [(face - 0.5) / 6 for face in [5, 6, 3]])
    tap(page, "Reroll the ticked dice")
    expect(page.locator(".roll-sum b")).to_have_text([str(6 + 5 + 4 + 6 + 3), *(["6"] if theirs else [])])
    expect(page.get_by_text("Spend Focused")).to_have_count(0)


def test_a_preset_opens_a_dialog_with_wounds_another_trait_and_damage(page, srd):
    rules = srd.game("green").rules
    page.goto("green/dice/")
    traits = {"Skirmish": {"code": "4d6", "skill": 1}, "Might": {"code": "2d6", "skill": 2}}
    preset = {
        "label": "<b>Axe</b>",
        "traits": traits,
        "trait": "Skirmish",
        "woundPenalty": -2,
        "damage": "1d6+50",
    }
    page.evaluate(OPEN, ["green", preset])
    dialog = page.get_by_role("dialog", name="<b>Axe</b>")
    dialog.get_by_role("textbox", name="Opponent’s Dice").fill("1")
    dialog.get_by_role("group", name="Opponent’s Pips").get_by_role("button", name="0").click()

    def expect_odds(roll):
        expect(dialog.locator(".roll-odds b")).to_have_text(
            percent(green_odds.contest(rules, roll, Roll("1d6")).success)
        )

    expect_odds(Roll("4d6", skill=1, modifier=-2))
    dialog.get_by_label("Trait").select_option(label="Might 2d6")
    expect_odds(Roll("2d6", skill=2, modifier=-2))
    tap(dialog, "Wounds −2")
    expect_odds(Roll("2d6", skill=2))

    page.evaluate(LOAD_DICE, [0])
    tap(dialog, "Roll")
    expect(dialog.locator(".roll-verdict")).to_contain_text("for 51 damage")
    assert axe_violations(page, "dialog[open]") == []
    tap(dialog, "Close")
    expect(dialog).to_have_count(0)


@pytest.mark.parametrize("game", ["d6lite", "green"])
def test_a_rolled_page_is_accessible_and_fits(page, game):
    page.goto(f"{game}/dice/")
    expect(page.get_by_role("button", name="Roll", exact=True)).to_be_in_viewport()
    tap(page, "Roll")
    set_dark(page)
    assert too_wide(page) + axe_violations(page) == []
