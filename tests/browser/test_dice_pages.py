"""The dice pages and the roll dialog, used as a player uses them."""

import pytest
from playwright.sync_api import expect

from d6srd.dice import percent
from d6srd.games.d6lite import odds as lite_odds
from d6srd.games.d6lite.rolls import pool
from d6srd.games.green import odds as green_odds
from d6srd.games.green.rolls import Roll
from tests.browser.builder.driving import rolls_of
from tests.browser.checks import axe_violations, set_dark, too_wide
from tests.browser.serving import serving
from tests.fixtures import run_process
from tests.system.rolling_game import LUCK, rolling_project

pytestmark = pytest.mark.slow

# Each value is a fraction of the way through a die's faces, and the last one repeats.
LOAD_DICE = "(values) => { Math.random = () => (values.length > 1 ? values.shift() : values[0]); }"

# `marks` names the flags that are the character's. What the dialog does to them, and each result, goes in `told`.
OPEN = """async ({ marks = {}, ...options }) => {
  const { openRoll } = await import(new URL("../../assets/js/roll/dialog.js", location));
  window.told = [];
  const mark = ([key, { on, closed }]) => [key, { on, closed, set: (on) => told.push([key, (marks[key].on = on)]) }];
  const onResult = ({ total, replaces }) => told.push([total, replaces?.total ?? null]);
  await openRoll({ ...options, marks: () => Object.fromEntries(Object.entries(marks).map(mark)), onResult });
}"""


def load_d6s(page, *faces):
    page.evaluate(LOAD_DICE, [(face - 0.5) / 6 for face in faces])


@pytest.fixture
def frozen_page(page, frozen):
    """The site's pages with the frozen rules, so that a test can state their numbers."""
    for game in frozen.games.values():
        page.route(f"**/{game.id}/tables/rolls.js", lambda route, _, game=game: route.fulfill(**rolls_of(game)))
    yield page
    page.evaluate("sessionStorage.clear()")


def open_dialog(page, game="green", roll="trait", title="A roll", **options):
    page.evaluate(OPEN, {"game": game, "roll": roll, "title": title, **options})
    return page.get_by_role("dialog", name=title)


def expect_working(within, verdict, *lines):
    expect(within.locator(".roll-verdict")).to_have_text(verdict)
    expect(within.locator(".roll-remark")).to_have_text(list(lines))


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
    expect(page.locator(".roll-remark").last).to_contain_text(f"your {rules.die_sides} beats their 1")
    expect(page.locator(".die.dropped")).to_have_count(-dice - 1)
    expect(page.locator(".roll-tray")).to_be_in_viewport(ratio=1)

    tap(page, "Bonus dice: more")
    expect(page.locator(".roll-tray")).to_have_count(0)  # those dice belonged to another roll


def test_huge_pools_and_bigger_dice(page, srd):
    page.goto("d6lite/dice/")
    type_in(page, "Rank", 20)
    rules = srd.game("d6lite").rules
    type_in(page, "Opposing Rank", 1)
    page.get_by_label("Opposing Die size").select_option(label=f"d{rules.die_sizes[-1]}")
    chance = lite_odds.chance(rules, 20, 1, vs_sides=rules.die_sizes[-1])
    expect(page.locator(".roll-odds b")).to_have_text(percent(chance))
    type_in(page, "Rank", 100)
    sides = rules.die_sizes[-1]  # all but surely, the best of my dice is my top face, and then I have more dice
    expect(page.locator(".roll-odds b")).to_have_text(percent(rules.die_sides / sides))
    page.get_by_label("Opposing Die size").select_option(label=f"d{rules.die_sides}")
    type_in(page, "Opposing Rank", 95)
    expect(page.locator(".roll-odds b")).to_have_text(percent(lite_odds.chance(rules, 100, 95)))
    tap(page, "Roll")
    assert too_wide(page) == []
    tap(page, "Bonus dice: more")
    expect(page.get_by_role("alert")).to_contain_text("at most 100 dice")


def test_a_deeply_negative_pool_has_odds(frozen_page):
    frozen_page.goto("d6lite/dice/?rank=1&penalty=12&vs_rank=1&vs_penalty=40")
    expect(frozen_page.locator(".roll-title")).to_have_text("−13d6 against −41d6")
    expect(frozen_page.locator(".roll-odds b")).to_have_text("9.3%")  # I roll no 1, and they do: (5/6)^13, nearly


def test_the_side_that_runs_out_of_dice_is_the_one_that_is_said_to(frozen_page):
    frozen_page.goto("d6lite/dice/?rank=1&vs_rank=2")
    load_d6s(frozen_page, 4, 4, 1)
    expect(frozen_page.locator(".roll-title")).to_have_text("1d6 against 2d6")
    tap(frozen_page, "Roll")
    expect_working(frozen_page, "You fail", "After one level pair, you are out of dice and they still have their 1.")


@pytest.mark.parametrize(
    ("game", "box", "typed", "reason"),
    [
        ("green", "Dice, or a code", "4+2", "“4+2” is not dice"),
        ("green", "Dice, or a code", "4d8", "These are d6"),
        ("green", "Dice, or a code", "101d6", "is not dice"),
        ("d6lite", "Rank", "2.5", "takes a whole number"),
        ("d6lite", "Rank", "", "takes a whole number"),
        ("d6lite", "Rank", "5000", "can’t be more than 100"),
    ],
)
def test_what_cannot_be_read_is_not_rolled(page, game, box, typed, reason):
    page.goto(f"{game}/dice/")
    page.get_by_role("textbox", name=box, exact=True).fill(typed)
    page.get_by_role("button", name="Roll", exact=True).dispatch_event(
        "click"
    )  # as on an iPhone, the box keeps the focus
    expect(page.get_by_role("alert")).to_contain_text(reason)
    expect(page.get_by_role("textbox", name=box, exact=True)).to_have_value(typed)
    expect(page.locator(".roll-tray")).to_have_count(0)
    tap(page, f"{box}: fewer")
    tap(page, "Roll")
    expect(page.locator(".roll-tray")).to_be_visible()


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
    for typed, taken in [("4D + 2", "4d6+2"), ("d6-1", "1d6−1"), ("2d6", "2d6")]:
        type_in(page, "Dice, or a code", typed)
        expect(page.locator(".roll-title")).to_contain_text(f"{taken} against")


@pytest.mark.parametrize("against", ["Difficulty", "Opponent"])
def test_focused_rerolls_the_chosen_dice_once(frozen_page, against):
    page = frozen_page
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


def test_fear_comes_off_the_damage_and_every_step_is_named(frozen_page):
    page = frozen_page
    page.goto("green/dice/")
    tap(page, "Opponent")
    page.get_by_label("Your weapon").select_option(label="Sword/axe (1d6)")
    type_in(page, "Afraid by", 3)
    type_in(page, "Modifier", "−1")
    load_d6s(page, 6, 6, 6, 2, 2, 2, 5)
    tap(page, "Roll")
    mine = "Your 3d6−4 is 3d6 with modifier −1, fear −3."
    expect_working(
        page, "A hit by 8: a strong result, for 2 damage", mine, "Sword/axe does 1d6.", "Fear takes 3 off the damage."
    )

    for piece in ("Leather armor", "Buckler", "Scale mail"):  # the last takes the first one's place
        tap(page, piece)
    type_in(page, "Afraid by", 0)
    load_d6s(page, 6, 6, 6, 2, 2, 2, 5)
    tap(page, "Roll")
    expect_working(
        page,
        "A hit by 8: a strong result, for 3 damage",
        "Your 3d6−1 is 3d6 with modifier −1.",
        "Their 3d6+3 is 3d6 with Buckler +1, Scale mail +2.",
        "Sword/axe does 1d6.",
        "Their armor counts: Scale mail −2.",
    )
    odds = page.locator(".roll-odds").text_content()
    page.reload()
    expect(page.locator(".roll-odds")).to_have_text(odds)
    expect(page.get_by_role("button", pressed=True)).to_contain_text(["Opponent", "Scale mail", "Buckler"])


def test_heroic_lowers_the_difficulty_and_does_not_raise_the_total(frozen_page):
    frozen_page.goto("green/dice/?number=26&heroic=1")
    load_d6s(frozen_page, 3, 3, 4)
    tap(frozen_page, "Roll")
    lines = "Heroic brings the 26 down to 10.", "You needed 10, and rolled 10.", "That reaches Low (10)."
    expect_working(frozen_page, "Success with nothing in it", *lines)


def test_the_dialog_has_wounds_and_another_trait(frozen_page, frozen):
    page, rules = frozen_page, frozen.game("green").rules
    page.goto("green/rolling/")
    options = [
        {"name": "Skirmish", "inputs": {"dice": 4, "skill": 1}},
        {"name": "Might", "inputs": {"dice": 2, "skill": 2}},
    ]
    inputs = {"wounds": -2, "against": "opponent", "weapon": "shotgun", "vs_dice": 1}
    dialog = open_dialog(
        page, title="<b>Axe</b>", inputs=inputs, variants={"name": "Trait", "chosen": 0, "options": options}
    )

    def expect_odds(roll):
        chance = green_odds.contest(rules, roll, Roll("1d6")).success
        expect(dialog.locator(".roll-odds b")).to_have_text(percent(chance))

    expect_odds(Roll("4d6", skill=1, modifier=-2))
    dialog.get_by_label("Trait").select_option(label="Might")
    expect_odds(Roll("2d6", skill=2, modifier=-2))
    tap(dialog, "Wounds −2")
    expect_odds(Roll("2d6", skill=2))
    tap(dialog.get_by_role("group", name="Skill rank", exact=True), "0")
    expect_odds(Roll("2d6"))
    load_d6s(page, 1)
    tap(dialog, "Damage only")
    expect(dialog.locator(".roll-verdict")).to_have_text("3 damage")
    assert axe_violations(page, "dialog[open]") == []
    tap(dialog, "Close")
    expect(dialog).to_have_count(0)


def test_back_closes_the_dialog_and_the_opponent_is_remembered(frozen_page):
    page = frozen_page
    page.goto("green/rolling/#contest")
    dialog = open_dialog(page, inputs={"against": "opponent"})
    dialog.get_by_text("More about the opponent").click()
    tap(dialog, "Opponent’s Modifier: more")
    page.go_back()
    expect(dialog).to_have_count(0)
    assert page.url.endswith("green/rolling/#contest")
    for inputs, theirs in [({}, "3d6+1"), ({"vs_dice": 2}, "2d6")]:  # one that the caller sets starts afresh
        dialog = open_dialog(page, inputs={"against": "opponent", **inputs})
        expect(dialog.locator(".roll-title")).to_have_text(f"3d6 against {theirs}")
        page.keyboard.press("Escape")
        page.locator("dialog.roll-dialog").wait_for(state="detached")


@pytest.mark.parametrize("width", [568, 740])
def test_a_phone_on_its_side_can_reach_every_control_after_a_roll(frozen_page, width):
    page = frozen_page
    page.set_viewport_size({"width": width, "height": 320})
    page.goto("green/rolling/")
    dialog = open_dialog(page)
    tap(dialog, "Roll")
    expect(dialog.locator(".roll-verdict")).to_be_in_viewport()
    for control in dialog.locator(".roll-setup button:not([aria-disabled=true])").all():
        control.click(trial=True, timeout=5000)


def test_a_mark_is_spent_and_applied_as_one(frozen_page):
    page = frozen_page
    page.goto("green/rolling/")
    marks = {"lucky": {"on": False}, "heroic": {"on": False, "closed": "Spent"}, "focused": {"on": False}}
    dialog = open_dialog(page, marks=marks, inputs={"against": "nothing", "dice": 1}, once=True)
    dialog.get_by_role("button", name="Heroic: Spent").dispatch_event("click")
    tap(dialog, "Lucky")
    load_d6s(page, 1, 2, 5)
    tap(dialog, "Roll")
    expect_working(dialog, "You roll 2", "You reroll 1s for Lucky.")
    dialog.get_by_role("button", name="Roll", exact=True).dispatch_event("click")
    dialog.get_by_text("Spend Focused").click()
    dialog.get_by_role("checkbox").check()
    tap(dialog, "Reroll the ticked dice")
    assert page.evaluate("told") == [["lucky", True], [2, None], ["focused", True], [5, 2]]


def test_a_double_tap_rolls_once(frozen_page):
    frozen_page.goto("d6lite/rolling/")
    open_dialog(frozen_page, "d6lite", "opposed").get_by_role("button", name="Roll", exact=True).dblclick()
    assert len(frozen_page.evaluate("told")) == 1


def test_with_no_signal_the_dialog_says_so_and_works_when_it_returns(page):
    page.goto("d6lite/rolling/")
    page.route("**/tables/rolls.js", lambda route: route.abort())
    dialog = open_dialog(page, "d6lite", "opposed")
    expect(dialog.get_by_role("alert")).to_contain_text("could not be loaded")
    tap(dialog, "Try again")
    expect(dialog.locator(".roll-odds b")).to_be_visible()
    page.clear_console_messages()


@pytest.fixture(scope="module")
def moths(tmp_path_factory):
    """The address of an author's game, which has a page of its own with one roll on it."""
    own = {"content/own.md": '# Own\n\n{{ roll_panel("burn") }}'}
    folder = rolling_project(tmp_path_factory.mktemp("own"), own | LUCK)
    assert run_process("build", "--no-pdf", cwd=folder).returncode == 0
    with serving(folder / "site") as url:
        yield url


def test_an_authors_game_has_a_dice_page(page, moths):
    page.goto(f"{moths}moths/dice/")
    tap(page, "Knack: more")
    tap(page, "Dark")
    expect(page.locator(".roll-odds b")).to_have_text("41.7%")
    expect(page.locator(".roll-outcomes li")).to_have_text(["Brilliant 2.8%", "Success 38.9%", "Failure 58.3%"])
    tap(page, "Helped")
    page.reload()
    expect(page.locator(".roll-title")).to_have_text("3d6kh2+1")
    load_d6s(page, 2, 5, 1)
    tap(page, "Roll")
    lines = "You are 1 short.", "Brilliant on 6, 6: the dice are 5, 2.", "Success on 9 or more: the total is 8."
    expect_working(page, "Failure", *lines)
    expect(page.get_by_role("img", name="1, set aside")).to_be_visible()
    assert too_wide(page) + axe_violations(page) == []

    tap(page, "Heist")
    type_in(page, "Pool", 2)
    page.reload()
    expect(page.locator(".roll-outcomes li").first).to_have_text("Critical 2.8%")
    type_in(page, "Pool", 30)  # whose odds are fetched only now
    expect(page.locator(".roll-outcomes li").first).to_have_text(f"Critical {percent(1 - 7 * (5 / 6) ** 30)}")


def test_outcomes_that_share_a_name_are_one_row(page, moths):
    page.goto(f"{moths}moths/dice/?roll=luck")
    tap(page, "Foot")
    expect(page.locator(".roll-outcomes li")).to_have_text(["Hit 66.7%", "Miss 33.3%"])


def test_the_working_says_which_throw_it_tests(page, moths):
    page.goto(f"{moths}moths/dice/?roll=oath")
    load_d6s(page, 6, 1)
    tap(page, "Roll")
    expect(page.locator(".roll-remark").first).to_contain_text("the total is 8 (Hero).")


def test_d6lites_whole_panel_fits_a_phone_and_so_do_two_big_pools(page):
    page.goto("d6lite/dice/?rank=20&vs_rank=20")
    last, dock = page.get_by_role("button", name="Racing").bounding_box(), page.locator(".roll-dock").bounding_box()
    assert last["y"] + last["height"] <= dock["y"]
    tap(page, "Roll")
    expect(page.locator(".theirs .die").last).to_be_in_viewport()


def test_a_dice_input_takes_any_notation(page, moths):
    page.goto(f"{moths}moths/dice/")
    tap(page, "Race")
    type_in(page, "Speed", "2D6 + d4")
    page.reload()
    expect(page.locator(".roll-title")).to_contain_text("2d6+1d4")
    load_d6s(page, 2, 5, 1, 3)
    tap(page, "Roll")
    expect(page.locator(".roll-verdict")).to_contain_text("First")


def test_any_page_can_hold_a_panel_and_a_wrong_address_is_named(page, moths):
    page.goto(f"{moths}own/?heat=3&roll=test&other=1")
    expect(page.get_by_role("alert")).to_have_text("A flame is never of heat 3.")
    type_in(page, "Heat", 1)
    expect(page.locator(".roll-odds")).to_contain_text("1d4!×10−4dF 33.33 on average")


@pytest.mark.parametrize("game", ["d6lite", "green"])
def test_a_rolled_page_is_accessible_and_fits(page, game):
    page.goto(f"{game}/dice/")
    expect(page.get_by_role("button", name="Roll", exact=True)).to_be_in_viewport()
    tap(page, "Roll")
    set_dark(page)
    assert too_wide(page) + axe_violations(page) == []


def test_what_follows_a_panel_waits_for_it_so_that_nothing_jumps(page):
    waits = "(heading) => getComputedStyle(heading).animationName !== 'none'"
    page.route("**/roll/page.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    page.goto("d6lite/dice/")
    assert page.locator(".roll-holder ~ h2").first.evaluate(waits)
    page.unroute_all()
    page.reload()
    page.locator(".roll-panel").wait_for()
    assert not page.locator(".roll-holder ~ h2").first.evaluate(waits)
