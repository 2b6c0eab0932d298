"""The fight page of our two games, on the frozen rules."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from playwright.sync_api import expect

from d6srd.dice import percent
from d6srd.games.green import fights
from d6srd.games.green.fighters import fighter
from tests.browser.builder.driving import DEE, MARA, Builder, rolls_of
from tests.browser.checks import Sweep, too_wide
from tests.browser.fight.fighting import FENCER, GREEN_ENEMIES, Fight
from tests.browser.test_dice_pages import load_d6s

pytestmark = pytest.mark.slow

SAMPLES = Path(__file__).parents[2] / "formats" / "2"
STORED = "d6srd:/some/srd/:d6lite:fight:current"
ILSE, TOUGH, QUEEN = "Ilse Varga", "Alley tough", "Smuggler queen"


@pytest.fixture
def lite(page, frozen):
    return Fight(page, frozen.playable("d6lite"))


@pytest.fixture
def green(page, frozen):
    return Fight(page, frozen.playable("green"))


def test_in_side_turns_someone_who_is_put_out_still_acts(lite):
    lite.add(ILSE, f"Raise {TOUGH}", f"Raise {TOUGH}")
    lite.tap("Begin")
    assert lite.when() == ("Round 1", "Turn: Heroes")
    assert lite.aim(ILSE, f"{TOUGH} 2") == ("3d6 against 2d6", "65.9%")
    assert lite.throw(6, 1) == f"{TOUGH} 2: Setbacks 0 → 1. {TOUGH} 2: Out of action."
    lite.touch(lite.dialog.get_by_role("button", name="Apply"), times=2)
    lite.dialog.wait_for(state="detached")
    assert lite.cards()[f"{TOUGH} 2"] == "Setbacks 1 of 1 Out of action Still acts this round"
    lite.touch("Next turn", times=2)
    lite.reload()
    assert lite.when() == ("Round 1", "Turn: Opposition")
    assert lite.strike(f"{TOUGH} 2", ILSE, 6, 1) == f"{ILSE}: Setbacks 0 → 1."
    assert lite.strike(f"{TOUGH} 1", ILSE, 1, 1, 6) == "Nothing changes."
    lite.tap("Next round", f"{TOUGH} 2")
    expect(lite.status).to_contain_text(f"{TOUGH} 2 can’t act.")
    lite.strike(ILSE, f"{TOUGH} 1", 6, 1)
    assert "nobody is left standing" not in lite.root.inner_text()  # the last tough may yet take her with him
    lite.tap("Next turn", "Next round")
    expect(lite.root).to_contain_text("Opposition: nobody is left standing.")
    lite.tap("New fight")
    assert lite.cards() == {ILSE: "Setbacks 1 of 3"}
    lite.tap("Undo")
    assert lite.when() == ("Round 3", "Turn: Heroes")


def test_individual_turns_follow_initiative_and_skip_the_fallen(lite):
    lite.add(ILSE, f"Raise {TOUGH}", f"Raise {TOUGH}", f"Raise {QUEEN}")
    lite.root.get_by_label("How turns are taken").select_option("Individual turns")
    load_d6s(lite.page, 4, 4, 2, 3, 5)  # Ilse and the toughs tie, and roll again
    lite.tap("Roll initiative")
    expect(lite.status).to_contain_text(f"{TOUGH} (4, then 5), {ILSE} (4, then 3) and {QUEEN} (2)")
    assert list(lite.cards()) == [f"{TOUGH} 1", f"{TOUGH} 2", ILSE, QUEEN]
    lite.tap("Begin")
    lite.strike(ILSE, f"{TOUGH} 2", 6, 1)
    assert lite.cards()[f"{TOUGH} 2"] == "Setbacks 1 of 1 Out of action"
    lite.tap("Next turn")
    assert lite.when() == ("Round 1", f"Turn: {ILSE}")
    lite.follow(f"More about {ILSE}")
    lite.tap("Act later", "Done")
    assert lite.when() == ("Round 1", f"Turn: {QUEEN}")
    lite.follow(f"More about {QUEEN}")
    lite.tap("Take out of the fight")
    assert lite.when() == ("Round 1", f"Turn: {ILSE}")
    lite.tap("Next round")
    assert lite.when() == ("Round 2", f"Turn: {TOUGH} 1")


def test_conditions_and_a_made_up_enemy_set_up_the_roll(lite):
    lite.shelve(MARA | {"conditions": [{"cause": "Lame", "dice": -1}]})
    lite.follow("Add fighters")
    lite.tap("Mara", "Make one up")
    lite.type("Name", "<b>Goose</b>")
    lite.root.get_by_role("textbox", name="Capacity").fill("lots")
    lite.page.keyboard.press("Enter")
    expect(lite.status).to_contain_text("Type a whole number")
    lite.type("Capacity", 5)
    lite.tap("Add another", "Done", "Begin")
    assert lite.cards() == {"Mara": "Setbacks 0 of 3 Lame −1"} | {
        f"<b>Goose</b> {n}": "Setbacks 0 of 5" for n in (1, 2)
    }
    assert lite.aim("Mara", "<b>Goose</b> 1") == ("−2d6 against 2d6", "12.0%")  # 155 ways in 1,296
    lite.dialog.get_by_label("Skill").select_option("Ranger 3d6")
    expect(lite.dialog.locator(".roll-odds")).to_contain_text("2d6 against 2d6 47.5%")
    lite.throw(6, 1)
    lite.page.go_back()  # which leaves the result unapplied
    lite.dialog.wait_for(state="detached")
    assert lite.aim("<b>Goose</b> 1", "Mara")[0] == "2d6 against −2d6"
    assert lite.cards()["<b>Goose</b> 1"] == "Setbacks 0 of 5"


def test_green_odds_are_those_of_the_duel_solver(green, frozen):
    game = frozen.playable("green")
    files = [
        FENCER | {"name": "Fay", "damage": 13},
        DEE | {"name": "Gil", "armor": ["Full plate", "Buckler"], "damage": 7},
    ]
    green.shelve(*files)
    green.add("Fay", "Gil", "Raise Ogre", "Raise Sniper")
    green.follow("Ogre")
    green.type("amount of HP", 15)
    green.tap("Hurt", "Done")
    load_d6s(green.page, 3)
    green.tap("Roll initiative")  # wounds count, and so does the drawback of plate
    expect(green.status).to_contain_text("Fay (10), Sniper (9), Gil (5) and Ogre (4)")
    green.tap("Begin")
    assert green.cards()["Ogre"] == "HP 21/36 Penalty −2 Fear 14"
    heroes = [fighter(game.rules, game.character_model.model_validate(file)) for file in files]
    ogre, sniper = (
        fighter(game.rules, game.enemy_model.model_validate(GREEN_ENEMIES[id])) for id in ("ogre", "sniper")
    )
    ogre = replace(ogre, penalties=ogre.penalties[15:])
    for hero in heroes:
        for foe in (ogre, sniper):
            has_choice = hero.name == "Fay" or foe is ogre
            for one, other, roll in ((hero, foe, has_choice and hero.weapon.name), (foe, hero, None)):
                chance = fights.attack(game.rules, one, other, one.penalties[0] - other.penalties[0]).hit
                assert green.aim(one.name, other.name, roll)[1] == percent(chance), (one.name, other.name)
                green.close()


def test_a_green_fight_by_hand(green):
    green.shelve(DEE | {"weapons": ["Sword/axe"], "armor": ["Leather armor"]})
    green.add("Dee", "Raise Ogre", "Raise Wall")
    load_d6s(green.page, 2, 2, 2, 2, 5, 5)
    green.tap("Roll initiative", "Begin")
    assert list(green.cards()) == ["Ogre", "Dee", "Wall"]

    assert green.aim("Dee", "Ogre", "Fear roll") == ("3d6 against 14", "16.2%")  # 35 ways in 216
    assert green.throw(4, 4, 3) == "Dee: Afraid by 0 → 3."
    green.close("Apply")
    assert green.cards()["Dee"] == "HP 30/30 Penalty 0 Afraid −3"

    # 15 against 12 less 3 for fear. The post's 9 less 1 for leather fills a box of 6.
    assert green.strike("Ogre", "Dee", 5, 5, 5, 3, 3, 3, 3, 4, 5) == "Dee: Damage 0 → 8."
    assert green.cards()["Dee"] == "HP 22/30 Penalty −1 Afraid −3"
    green.tap("Next turn")
    assert green.aim("Dee", "Wall") == ("2d6−1 against 10", "8.3%")  # 11 or 12
    assert green.throw(1, 1, 4).endswith("Dee: Damage 8 → 12.")
    green.close("Apply")
    green.tap("Next round")
    assert (green.when(), green.stored()[0]["damage"]) == (("Round 2", "Turn: Ogre"), 12)
    green.tap("Undo", "Undo", "Undo", "Undo")
    assert "damage" not in green.stored()[0]
    green.tap("Redo")
    assert green.stored()[0]["damage"] == 8

    green.follow("More about Dee")
    green.type("amount of HP", 17)
    green.tap("Hurt", "Done")
    assert "Knocked out" in green.cards()["Dee"]  # at the first mark past four boxes of 6
    green.tap("Undo")
    green.follow("More about Ogre")
    green.follow("Change its figures")
    green.root.get_by_label("Weapon").select_option("Sword/axe")
    green.unfold("Armor")
    green.tap("Buckler")
    ogre = json.loads(green.page.evaluate("localStorage['d6srd:/some/srd/:green:fight:current']"))["fighters"][0]
    assert (ogre["state"]["weapon"], ogre["state"]["armor"][-1]) == ("sword-axe", "buckler")  # by id, for any language
    green.type("Defence", "")
    green.tap("Done", "Dee", "Attack Ogre", "Sword")
    expect(green.status).to_contain_text("This roll needs a figure that Dee or Ogre lacks")


def announce(fight, label, maneuver):
    fight.dialog.get_by_label(label).select_option(label=maneuver)
    return tuple(fight.dialog.locator(f".roll-odds {part}").inner_text() for part in (".roll-title", "b"))


def test_a_maneuver_takes_the_place_of_damage_and_hampers_until_it_ends(green):
    green.shelve(DEE)
    green.add("Dee", "Raise Ogre")
    green.tap("Begin")
    green.aim("Dee", "Ogre", "Bare")
    # 3d6 beats 2d6 by 6 as often as 5d6 makes 20: 2,373 ways in 7,776.
    assert announce(green, "Your maneuver", "Disarm") == ("3d6+2 against 2d6+2", "30.5%")
    assert green.throw(4, 4, 3, 3, 3) == "Nothing changes."
    expect(green.dialog).to_contain_text("Disarm needs a win by 6, not 5")
    announce(green, "Your maneuver", "Trip")
    assert green.throw(4, 4, 3, 3, 3) == "Ogre: Damage 0 → 1. Ogre: Prone."
    green.close("Apply")
    green.tap("Next turn")
    assert green.aim("Ogre", "Dee")[0].startswith("2d6")

    announce(green, "Their maneuver", "Riposte")
    assert green.throw(1, 1, 3, 3, 3, 3) == "Dee: May strike back."
    green.close("Apply")
    assert green.aim("Dee", "Ogre", "Strike back")[0] == "2d6+2 against 1d6+2"
    announce(green, "Your maneuver", "Bind")
    assert green.throw(4, 4, 2) == "Ogre: Weapons locked. Dee: Weapons locked. Dee: “May strike back” ends."
    expect(green.dialog).to_contain_text("From the fight, you have: Riposte −1d6.")
    expect(green.dialog).to_contain_text("From the fight, they have: Prone −1d6.")
    green.close("Apply")
    green.tap("Next round")
    assert green.cards() == {
        "Dee": "HP 30/30 Penalty 0 Weapons locked",
        "Ogre": "HP 35/36 Penalty 0 Fear 14 Weapons locked",
    }
    assert green.aim("Ogre", "Dee")[0].endswith("against 2d6")
    green.close()
    green.follow("More about Dee")
    green.tap("Roll Defence")
    expect(green.dialog.locator(".roll-title")).to_contain_text("2d6 against")


def test_dice_held_back_in_a_defence_join_the_next_attack(green):
    green.shelve(DEE)
    green.add("Dee", "Raise Sniper")
    green.tap("Begin")
    green.aim("Sniper", "Dee")
    assert announce(green, "Their maneuver", "Create an Opening")[0] == "3d6+1 against 3d6+1"
    for _ in range(3):
        green.dialog.get_by_role("button", name="Dice held back: more").click()
    expect(green.dialog.get_by_role("alert")).to_have_text("They must keep one die to defend with.")
    green.dialog.get_by_role("button", name="Dice held back: fewer").click()
    assert green.throw(1, 1, 1, 5) == "Dee: Dice for the next attack 0 → 2."
    green.close("Apply")
    assert green.aim("Dee", "Sniper")[0] == "5d6+2 against 3d6"
    assert green.throw(*[1] * 5, 6, 6, 6) == "Dee: Dice for the next attack 2 → 0."


def test_quick_goes_first_and_a_defender_spends_what_it_uses(green):
    green.shelve(DEE | {"characteristics": ["Lucky", "Heroic", "Quick"]})
    green.add("Raise Sniper", "Dee")
    green.follow("Dee")
    green.root.get_by_label("Quick: go first").check()
    green.tap("Done")
    load_d6s(green.page, 1, 1, 1, 1, 5)
    green.tap("Roll initiative", "Begin")
    assert (green.when(), green.stored()[0]["spent"]) == (("Round 1", "Turn: Dee"), ["Quick"])
    assert green.aim("Dee", "Sniper")[0] == "4d6+2 against 3d6"
    green.close()
    green.tap("Next turn")
    assert green.cards()["Dee"] == "HP 30/30 Penalty 0"

    green.aim("Sniper", "Dee")
    green.dialog.get_by_text("More about the opponent").click()
    for name in ("Lucky", "Heroic"):
        green.dialog.get_by_role("button", name=f"Opponent’s {name}").click()
    assert green.throw(6, 2, 2, 2, 1, 3) == "Nothing changes."  # the 6 and the 1 are thrown again: 7 against 12
    for line in ("You lose by 5", "You reroll 6s for Heroic.", "They reroll 1s for Lucky."):
        expect(green.dialog).to_contain_text(line)
    expect(green.dialog.locator(".roll-title")).to_contain_text("Next roll: ")  # whose odds are without Heroic
    expect(green.dialog.get_by_role("button", name="Opponent’s Heroic")).to_contain_text("It is spent")
    green.close("Apply")
    assert {key: green.stored()[0][key] for key in ("spent", "in_effect")} == {
        "spent": ["Quick", "Lucky", "Heroic"],
        "in_effect": ["Lucky"],
    }


def test_heroic_is_not_offered_against_another_players_character(green):
    hero = DEE | {"characteristics": ["Lucky", "Heroic", "Quick"]}
    green.shelve(hero, hero | {"name": "Turncoat"})
    green.add("Dee", "Turncoat", "Raise Sniper")
    green.follow("Turncoat")
    green.tap("Change sides", "Done", "Begin")
    for target, count in (("Sniper", 1), ("Turncoat", 0)):
        green.aim("Dee", target)
        expect(green.dialog.get_by_role("button", name="Heroic", exact=True)).to_have_count(count)
        green.close()


def test_a_long_result_leaves_the_controls_in_reach_on_a_short_phone(green):
    green.page.set_viewport_size({"width": 320, "height": 640})
    green.shelve(DEE)
    green.add("Dee", "Raise Ogre")
    green.tap("Begin")
    green.aim("Dee", "Ogre", "Bare")
    announce(green, "Your maneuver", "Knockback")
    announce(green, "Their maneuver", "Riposte")
    green.dialog.get_by_role("button", name="Both").first.click()
    green.throw(6, 6, 6, 6, 5, 5, 5, 5, 1)
    heading, dock = (green.dialog.locator(part).bounding_box() for part in (".roll-heading", ".roll-dock"))
    assert dock["y"] - heading["y"] - heading["height"] >= 44


def test_an_attack_names_the_defenders_skill_under_a_heading_that_leaves_room(lite):
    lite.add(ILSE, f"Raise {QUEEN}")
    lite.tap("Begin")
    lite.aim(QUEEN, ILSE)
    assert lite.dialog.get_by_role("heading").bounding_box()["height"] < 50
    lite.throw(6, 1)
    expect(lite.dialog).to_contain_text("They usually fight with Spear and Shield 3d6.")


def test_wounds_are_the_same_in_the_builder_in_another_tab(lite, frozen):
    lite.add(ILSE, f"Raise {QUEEN}")
    lite.tap("Begin")
    with lite.page.context.new_page() as other:
        builder = Builder(other, frozen.playable("d6lite"))
        builder.link(ILSE).click()
        lite.strike(QUEEN, ILSE, 6, 1)
        expect(builder.root.locator(".meters")).to_contain_text("1 of 3")
        lite.aim(QUEEN, ILSE)
        lite.throw(6, 1)
        builder.tap("Setback 2")  # while the result waits
        expect(lite.root.locator(".of-character")).to_contain_text("2 of 3")
        lite.close("Apply")
        expect(builder.root.locator(".meters")).to_contain_text("3 of 3")
        expect(lite.status).to_contain_text("Setbacks 2 → 3")
        lite.tap("Undo", "Undo")
        expect(lite.status).to_contain_text("nothing to undo")  # or the player's own change would be lost
        assert lite.stored()[0]["setbacks"] == 2

        builder.open("Sheet")
        builder.tap("Delete")
        expect(lite.root).to_contain_text("A character who is no longer in the builder")
        builder.tap("Undo")
        expect(lite.root.locator(".of-character")).to_contain_text("2 of 3")


def test_a_character_joins_from_a_link(lite):
    link = json.loads((SAMPLES.parent / "1" / "links.json").read_text("utf-8"))["d6lite"]
    lite.follow("Add fighters")
    lite.unfold("From a link")
    for typed, told in ((link[:-9], "can’t be opened"), (link, "joined the fight"), (link, "joined the fight")):
        lite.tap(*["Dismiss"] * bool(lite.status.inner_text()))
        lite.root.get_by_label("Paste a link").fill(typed)
        lite.tap("Bring in")
        expect(lite.status).to_contain_text(told)
    lite.tap("Done")
    assert list(lite.cards()) == [file["name"] for file in lite.stored()] != []


def test_a_stat_block_starts_a_fight_and_never_ends_one_unasked(lite):
    page = lite.page
    lite.add(ILSE)
    for name in (TOUGH, QUEEN):
        page.goto("d6lite/gm/enemies/")
        page.get_by_role("link", name=f"Start a fight: {name}").click()
        expect(lite.root).to_contain_text(name)
    assert list(lite.cards()) == [ILSE, TOUGH, QUEEN]
    lite.tap("Start a new one instead")
    page.go_back()
    page.go_forward()
    lite.reload()
    assert list(lite.cards()) == [ILSE, QUEEN]
    page.goto("d6lite/fight/?enemy=nobody")
    expect(lite.status).to_contain_text("These rules have no enemy called nobody.")


@pytest.mark.parametrize(
    ("game", "when", "cards"),
    [
        (
            "d6lite",
            ("Round 3", "Turn: Opposition"),
            {
                "Żaneta": "Setbacks 1 of 3 Has acted",
                "Goose": "Setbacks 0 of 2 Furious +1",
                f"{TOUGH} 1": "Setbacks 1 of 1 Out of action",
                f"{TOUGH} 2": "Setbacks 1 of 1 Out of action Still acts this round",
            },
        ),
        (
            "green",
            ("Round 2", "Turn: Noël"),
            {
                "Ogre": "HP 27/36 Penalty −1 Fear 14 Tripped Has acted",
                "Noël": "HP 23/30 Penalty −1 Afraid −3",
                "Rat": "HP 2/3",
            },
        ),
    ],
)
def test_a_stored_fight_opens_and_every_view_of_it_is_accessible(page, frozen, game, when, cards):
    fight, sweep = Fight(page, frozen.playable(game)), Sweep()
    fight.store(json.loads((SAMPLES / f"{game}-fight.json").read_text("utf-8")))
    assert (fight.when(), fight.cards()) == (when, cards)

    def faults(within="#fight"):
        return too_wide(page) + sweep.violations(page, within)

    fight.tap("Attack")
    if game == "green":
        assert faults() == []
        fight.tap("Bare")
    fight.throw(6, 5, 4, 1)
    assert faults("dialog.roll-dialog") == []
    fight.close("Apply")
    assert faults("html") == []
    for link in ("More about", "Change its figures", "Add fighters") if game == "green" else ():
        fight.tap(*["Done"] * (link == "Add fighters"))
        fight.follow(link)
        assert faults() == [], link


@pytest.mark.parametrize("text", ['{"format": 1, "round"', '{"format": 2, "fighters": []}'])
def test_a_fight_that_cannot_be_read_is_left_alone(lite, text):
    lite.store({STORED: text})
    lite.page.goto("d6lite/fight/?enemy=alley-tough")
    assert lite.download("Download its data").read_text() == text
    lite.tap("Replace it")
    assert list(lite.cards()) == [TOUGH]


@pytest.mark.parametrize(
    ("tool", "lost"), [("dice", "roll/page.js"), ("builder", "builder/undo.js"), ("fight", "fight/main.js")]
)
def test_a_tool_whose_script_is_lost_says_so(page, tool, lost):
    page.route(f"**/assets/js/{lost}", lambda route: route.abort())
    page.goto(f"d6lite/{tool}/")
    message = page.get_by_text("This has not loaded.")
    message.evaluate("(message) => message.getAnimations().forEach((wait) => wait.finish())")
    expect(message).to_be_visible()
    page.unroute_all()
    page.reload()
    expect(message).to_have_count(0)
    page.clear_console_messages()


def test_a_fight_goes_on_when_the_connection_drops(lite, frozen):
    lite.add(ILSE, f"Raise {TOUGH}")
    lite.page.route("**/*", lost := lambda route: route.abort())
    lite.tap("Begin", "Attack")
    expect(lite.dialog.get_by_role("alert")).to_be_visible()
    lite.page.unroute("**/*", lost)
    lite.page.route("**/rolls.js?*", lambda route: route.fulfill(**rolls_of(frozen.playable("d6lite"))))
    lite.dialog.get_by_role("button", name="Try again").click()
    assert lite.throw(6, 1).endswith("Out of action.")
    lite.page.clear_console_messages()


def test_the_menu_has_room_for_all_its_tools(lite):
    lite.page.set_viewport_size({"width": 320, "height": 640})
    lite.page.get_by_role("button", name="Menu").click()
    for tool in ("Characters", "Dice", "Fight"):
        expect(lite.page.locator(".drawer-top").get_by_role("link", name=tool)).to_be_in_viewport(ratio=1)
