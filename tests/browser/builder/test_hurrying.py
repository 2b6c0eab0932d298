"""A player in a hurry loses nothing. Every tap here is a finger's."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.builder.driving import DEE, MARA, Builder
from tests.browser.checks import Sweep, too_wide
from tests.browser.conftest import PHONE

pytestmark = pytest.mark.slow

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Version/17.5 Mobile Safari/604.1"
FILE = {"format": 1}


def test_a_deleted_character_can_be_restored_after_back_or_a_reload(lite):
    lite.bring(MARA)
    lite.touch("Delete")
    lite.page.go_back()
    expect(lite.status).to_contain_text("Mara was deleted.")
    lite.page.reload()
    lite.touch(lite.root.get_by_text("Recently deleted"), "Erase Mara")
    expect(lite.status).to_contain_text("gone for good")
    assert Sweep().violations(lite.page, "#builder") + too_wide(lite.page) == []
    lite.touch("Restore Mara")
    assert (lite.shelf(), lite.stored()) == (["Mara"], [FILE | MARA])


def test_a_deleted_character_goes_for_good_when_erased_or_after_a_month(lite):
    for name in ("Old", "Erased", "Recent"):
        lite.bring(MARA | {"name": name})
        lite.tap("Delete")
    lite.touch(lite.root.get_by_text("Recently deleted"), "Erase Erased", "Go ahead")
    lite.page.evaluate("""() => {
        const [key, text] = Object.entries(localStorage).find(([, text]) => text.includes("Old"));
        localStorage[key] = text.replace(/^\\d+/, Date.now() - 31 * 24 * 3600 * 1000);
    }""")
    lite.page.reload()
    expect(lite.root.locator(".row strong")).to_have_text(["Recent"])


def test_a_double_tap_is_one_action(lite):
    lite.bring(MARA | {"conditions": [{"cause": "Mud", "dice": -1}, {"cause": "Rain", "dice": -1}]})
    lite.open("Build")
    lite.touch("Next:", times=2)
    expect(lite.root.locator("h3").first).to_have_text("Agree on a budget")
    lite.touch("Raise Starting CP", times=2)  # a plus counts every tap
    lite.open("Skills")
    lite.touch("Lower Ranger", times=2)  # it turns into a cross
    lite.touch("Remove Ranger", times=2)  # the next skill's takes its place
    lite.open("Extras")
    lite.touch("Next:", times=2)  # Undo takes its place
    lite.open("Play")
    lite.touch("Remove Condition 1", "Setback 1", times=2)
    changed = {"cp": 8, "skills": {"Cook": 2}, "setbacks": 1, "conditions": [{"cause": "Rain", "dice": -1}]}
    assert lite.stored() == [FILE | MARA | changed]
    lite.leave()
    lite.touch("Ilse Varga", times=2)
    assert len(lite.stored()) == 2
    expect(lite.root.locator(".editor h2")).to_have_text("Ilse Varga")


def test_a_double_tap_buys_sleeps_and_hurts_once(green):
    green.bring(DEE | {"xp": 40, "damage": 20})
    green.open("Advance")
    green.touch("7 XP: +2 HP", times=2)
    green.open("Play")
    green.touch("Hurt", times=2)
    assert green.meters()["HP"] == "11/32"
    green.touch("Night’s sleep", times=2)
    green.touch("Undo a night’s sleep")
    assert green.stored() == [FILE | DEE | {"xp": 40, "damage": 21, "purchases": [{"hit_points": 2}]}]


def test_undo_has_a_redo(lite):
    lite.bring(MARA)
    lite.open("Play")
    lite.touch("Setback 1", "Setback 2", "Undo", "Undo")
    assert too_wide(lite.page) == []
    lite.touch("Redo")
    assert lite.meters() == {"Setbacks": "1 of 3"}
    lite.touch("Setback 3")
    assert lite.button("Redo").count() == 0


def test_what_is_typed_is_kept_through_next_and_a_reload(lite):
    lite.bring(MARA | {"cp": 5})
    lite.open("Build")
    lite.open("Skills")
    lite.root.get_by_label("Name of the skill Cook").fill("Baker")
    lite.page.reload()
    lite.root.get_by_label("New skill").fill("Sail")
    lite.touch("Next:")
    lite.page.go_back()
    lite.root.get_by_label("New skill").fill("Sing")
    lite.page.reload()
    lite.touch("Add", lite.link("Advance"))
    lite.root.get_by_label("New skill").fill("Dance")
    lite.touch(lite.link("Play"))
    expect(lite.status).to_contain_text("you have 0 left")
    assert lite.stored()[0]["skills"] == {"Ranger": 3, "Baker": 2, "Sail": 2, "Sing": 2}
    lite.open("Advance")
    expect(lite.root.get_by_label("New skill")).to_have_value("Dance")


def test_a_look_alike_is_opened_replaced_or_kept_beside(lite):
    lite.touch("Ilse Varga", lite.link("All characters"), "Ilse Varga")
    assert len(lite.stored()) == 1
    for choice, setbacks in [("Open yours", [1]), ("Replace it", [0]), ("Keep both", [1, 0])]:
        lite.open("Play")
        if lite.meters()["Setbacks"] == "0 of 3":
            lite.touch("Setback 1")
        lite.leave()
        expect(lite.root.locator("a.person")).to_contain_text(re.compile(r"Setbacks 1 of 3\s+Changed .*20\d\d"))
        lite.touch("Ilse Varga")
        expect(lite.root.locator("h2")).to_have_text("You already have Ilse Varga")
        lite.touch(choice)
        expect(lite.root.locator(".editor h2")).to_have_text("Ilse Varga")
        assert [each.get("setbacks", 0) for each in lite.stored()] == setbacks


def test_an_old_link_or_backup_makes_no_copy_unasked(lite):
    lite.bring(MARA)
    lite.touch("Share a link")
    link = lite.page.get_by_label("Link to a copy").input_value()
    lite.open("Play")
    lite.touch("Setback 2")
    lite.page.goto(link)
    lite.page.reload()
    lite.touch("Open yours")
    assert lite.stored() == [FILE | MARA | {"setbacks": 2}]
    lite.leave()
    lite.bring(MARA | {"name": "Bo", "cp": 9})
    lite.leave()
    backup = json.dumps([MARA, MARA | {"name": "Bo"}, MARA | {"name": "Cy"}]).encode()
    lite.root.locator("[type=file]").set_input_files({"name": "a.json", "mimeType": "text/plain", "buffer": backup})
    lite.button("Replace all 2").wait_for()
    assert Sweep().violations(lite.page, "#builder") + too_wide(lite.page) == []
    lite.touch("Replace all 2")
    assert lite.stored() == [FILE | MARA | {"name": name} for name in ("Cy", "Mara", "Bo")]
    assert lite.root.locator("details .row").count() == 2


def test_play_this_character_never_opens_a_namesake(lite):
    lite.bring(MARA | {"name": "Ilse Varga"})
    lite.page.goto("d6lite/builder/?play=Ilse+Varga")
    lite.button("Roll Default Roll").wait_for()
    assert lite.button("Roll Cook").count() == 0
    assert [each["name"] for each in lite.stored()] == ["Ilse Varga"] * 2


def test_editing_the_build_keeps_the_state_of_play(green):
    state = {"psychic": True, "damage": 20, "ppp_spent": 9, "spent": ["Lucky"], "tokens_earned": 2}
    green.bring(DEE | state)
    green.open("Build")
    psychic = green.root.get_by_label("This is the party’s psychic")
    green.touch(psychic, psychic, green.link("Characteristics"), "Lucky", "Easygoing", "Lucky", "Easygoing")
    green.touch(green.link("Traits"), "Start again")
    green.touch("Go ahead")
    assert green.stored()[0].items() >= state.items()
    assert green.stored()[0]["traits"]["Moves"] == "1d6"


def test_a_budget_card_keeps_the_cp_that_were_earned(page, srd):
    lite = Builder(page, srd.playable("d6lite"))
    lite.bring(MARA | {"earned_cp": 40})
    lite.open("Build")
    lite.open("Budget")
    for card in lite.root.locator(".option").all():
        lite.touch(card)
        expect(card).to_have_attribute("aria-pressed", "true")
        assert lite.stored()[0]["earned_cp"] == 40


def test_moving_a_die_out_of_might_warns_before_it_kills(green):
    green.bring(DEE | {"xp": 12, "damage": 25})
    green.open("Advance")
    green.root.get_by_role("combobox", name="To").select_option("Luck")
    green.touch("12 XP: A die from Might to Luck", times=2)
    expect(green.status).to_contain_text("Dead.")
    assert "purchases" not in green.stored()[0]
    green.touch("Go ahead")
    assert (
        green.stored()[0].items()
        >= {"damage": 25, "purchases": [{"move_die": {"from": "Might", "to": "Luck"}}]}.items()
    )


def test_an_empty_character_is_told_what_is_left_to_do(lite):
    lite.touch("New character", lite.link("Sheet"))
    to_do = ["The character has no name. Go to Who", "6 CP are still to be spent on skills. Go to Skills"]
    expect(lite.root.locator(".to-do li")).to_have_text(to_do)
    expect(lite.root).not_to_contain_text("ready to play")


@pytest.mark.parametrize("home_screen", [False, True])
def test_safari_is_told_what_it_forgets_and_characters_are_carried_over(browser, base_url, frozen, home_screen):
    with browser.new_context(base_url=base_url, service_workers="block", user_agent=IPHONE, **PHONE) as context:
        context.grant_permissions(["clipboard-read", "clipboard-write"])
        context.add_init_script(f"navigator.standalone = {json.dumps(home_screen)}")
        builder = Builder(context.new_page(), frozen.playable("d6lite"))
        builder.bring([MARA, MARA | {"name": "Bo"}])
        builder.touch(builder.link("Mara"), "Setback 1")
        assert ("seven days" in builder.root.locator(".backup").inner_text()) != home_screen
        everyone = json.loads(builder.download("Back up all").read_bytes())
        assert (everyone[0]["setbacks"], builder.root.locator(".backup").count()) == (1, 0)
        builder.leave()
        builder.touch(builder.root.get_by_text("Move characters"), "Copy a link to them all")
        expect(builder.status).to_contain_text("The link is copied")
        link = builder.page.evaluate("navigator.clipboard.readText()")
        builder.page.evaluate("localStorage.clear()")
        builder.page.reload()
        expect(builder.root).to_contain_text("it starts empty")
        if not home_screen:
            builder.touch(builder.root.get_by_text("Move characters"))
        builder.root.get_by_label("Paste a link").fill(link)
        builder.touch("Bring in")
        expect(builder.status).to_contain_text("Imported 2 characters.")
        assert builder.stored() == everyone


def test_a_link_is_handed_to_the_clipboard_during_the_tap(lite):
    """WebKit refuses a copy that comes any later."""
    lite.bring(MARA)
    lite.page.evaluate("""() => {
        navigator.clipboard.write = async ([item]) => {
            if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
            window.copied = await (await item.getType("text/plain")).text();
        };
    }""")
    lite.touch("Share a link")
    expect(lite.status).to_contain_text("The link is copied")
    assert lite.page.evaluate("window.copied") == lite.page.get_by_label("Link to a copy").input_value()


def test_a_name_with_accents_is_set_in_one_font(lite):
    lite.bring(MARA | {"name": "Żaneta Nguyễn Їжак Ωμέγα", "skills": {"Żegluga": 2}})
    lite.page.evaluate("document.body.offsetHeight, document.fonts.ready")
    tools = lite.page.context.new_cdp_session(lite.page)
    tools.send("DOM.enable")
    tools.send("CSS.enable")
    root = tools.send("DOM.getDocument")["root"]["nodeId"]
    for selector, family in [(".editor h2", "Alegreya Sans"), (".printout dt", "Fira Sans")]:
        node = tools.send("DOM.querySelector", {"nodeId": root, "selector": selector})
        fonts = tools.send("CSS.getPlatformFontsForNode", node)["fonts"]
        assert fonts and all(font["familyName"].startswith(family) for font in fonts), fonts
