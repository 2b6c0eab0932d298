"""What the Play page rolls and records is what the rules say. Every tap here is a finger's."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.builder.driving import DEE, MARA

pytestmark = pytest.mark.slow

TENSE = DEE | {"characteristics": ["Lucky", "Fierce", "Focused"], "damage": 7}


def test_initiative_is_rolled_against_a_default_roll_and_a_tie_is_rolled_again(lite):
    lite.bring(MARA)
    lite.touch(lite.link("Play"), "Roll Initiative")
    expect(lite.dialog.locator(".roll-title")).to_have_text("1d6 against 1d6")
    expect(lite.dialog.locator(".roll-odds b")).to_have_text("50.0%")  # it would be 41.7% if a tie lost


@pytest.mark.parametrize(("first", "second"), [("C", "C++"), ("Fast-talk", "Fast talk"), ("Cook", "COOK")])
def test_the_builder_and_the_command_give_similar_names_one_verdict(lite, d6srd, tmp_path, first, second):
    lite.bring(MARA | {"skills": {first: 2}})
    lite.open("Advance")
    lite.type("New skill", second)
    lite.touch("Add a session", lite.root.get_by_role("button", name="Add", exact=True))
    (file := tmp_path / "both.json").write_text(json.dumps(MARA | {"skills": {first: 2, second: 2}}))
    assert (
        (second in lite.stored()[0]["skills"])
        == (d6srd("character", "check", file).exit_code == 0)
        == (first != "Cook")
    )


def test_fierce_ends_with_sleep(green):
    green.bring(TENSE | {"damage": 24})  # too much to sleep off
    green.touch(green.link("Play"), "Fierce", green.root.get_by_label("Ignore it, for Fierce"))
    green.page.reload()
    assert green.roll("Will") == "3d6"
    green.touch("Night’s sleep")
    assert green.roll("Will") == f"3d6{green.meters()['Penalty']}"
    green.touch("Fierce")
    expect(green.root.get_by_label("Ignore it")).not_to_be_checked()


def test_lucky_is_one_state_on_the_page_and_in_the_roll(green):
    green.bring(TENSE)
    lucky = green.dialog.get_by_role("button", name="Lucky")
    close = green.dialog.get_by_role("button", name="Close")
    green.touch(green.link("Play"), "Roll Will", lucky)
    assert green.stored()[0]["spent"] == ["Lucky"]
    green.touch(lucky)  # before any roll, that is only a change of mind
    assert "spent" not in green.stored()[0]
    green.touch(close, "Lucky", "Roll Will")
    expect(lucky).to_have_attribute("aria-pressed", "true")
    green.touch(close, green.root.get_by_label("Lucky is in effect"), "Roll Will", lucky)
    expect(lucky).to_have_attribute("aria-pressed", "false")
    assert green.stored()[0]["spent"] == ["Lucky"]


def test_focused_is_ticked_off_by_its_reroll(green):
    green.bring(TENSE)
    roll, offer = green.dialog.get_by_role("button", name="Roll", exact=True), green.dialog.get_by_text("Spend Focused")
    green.touch(green.link("Play"), "Roll Will", roll, offer, green.dialog.locator(".roll-pick").first)
    green.touch(green.dialog.get_by_role("button", name="Reroll"), roll)
    assert (green.stored()[0]["spent"], offer.count()) == (["Focused"], 0)


def test_heroic_lasts_for_one_roll(green):
    green.bring(DEE | {"characteristics": ["Heroic", "Fierce", "Rich"]})
    heroic = green.dialog.get_by_role("button", name="Heroic")
    green.touch(green.link("Play"), "Roll Will", heroic, green.dialog.get_by_role("button", name="Roll", exact=True))
    expect(heroic).to_have_attribute("aria-pressed", "false")
    assert green.stored()[0].items() >= {"spent": ["Heroic"]}.items()


def test_an_amount_that_is_no_whole_number_does_no_harm(green):
    green.bring(DEE)
    green.open("Play")
    amount = green.root.get_by_label("amount of HP", exact=True)
    amount.fill("9")
    green.touch("Hurt")
    for typed in ("0", "", "2.5"):
        amount.fill(typed)
        green.touch("Hurt")
        expect(green.status).to_contain_text("Type a whole number from 1.")
        assert green.stored()[0]["damage"] == 9
        green.tap("Dismiss")


def test_a_roll_that_found_no_signal_says_so_and_works_when_it_returns(lite):
    lite.bring(MARA)
    lite.page.route("**/roll/dialog.js", lambda route: route.fulfill(body="", content_type="text/html"), times=1)
    lite.touch(lite.link("Play"), "Roll Ranger")
    expect(lite.status).to_contain_text("Try again when you have a signal.")
    lite.page.clear_console_messages()
    assert lite.roll("Ranger") == "3d6"
