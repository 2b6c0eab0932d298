"""Reading an author's own small game: terms, tables, folds, schemes and print."""

import re
import subprocess

import pytest
from playwright.sync_api import expect

from d6srd.project import Project
from d6srd.site.building import build_site
from tests.browser.checks import axe_violations, double_tap, too_wide
from tests.browser.conftest import PHONE
from tests.browser.serving import serving
from tests.fixtures import need
from tests.small_game import small_project

DEFINITION = "How <b>nimble</b> you are."
FILES = {
    "data/traits.yaml": f"""\
color: "#ffe066"
traits:
  agility: {{name: Zręczność, terms: [Zręczność], text: {DEFINITION}}}
  power: {{name: Siła woli, text: Roll 2d6+1.}}
  dust: {{name: Dust, terms: [dust], text: It rubs off., status: house}}
""",
    "content/cechy ćmy.md": '# Traits\n\n{{ table(rules.traits, {"Use": "text"}) }}\n',
    "content/words.md": '# Words\n\nMind your dust. {{ ruled("wax") }}\n\n## Glossary\n\n{{ glossary() }}\n',
    "content/wings.md": "# Wings\n\nWings count, and 0 is a number. WS comes next.\n\n## Wing Span\n\n"
    "Wing Span halves at 0 wings, and your Wing Span is your speed.",
    "content/ga.md": "# 蛾\n\n## 火\n\n火の中の灯。\n\n## 飛行\n\n蛾は灯火に向かう。",
    "content/contribute.md": "# Contribute\n",
    "content/flight.md": f"""\
# Flight

Test your Zręczność. Will it do? Mind the [wax](#about-wax).

| Lamp | Glow | Effect |
|---|---|---|
| Candle | 2 | It draws every moth in the garden, and singes those that come too near. |

{"| Long " * 12}|
{"|---" * 12}|
{"| 1234 " * 12}|

{{{{ rulings("candle") }}}}

Spin the wheel.
{{ .site-only }}
""",
}


@pytest.fixture(scope="module")
def base_url(tmp_path_factory):
    folder = tmp_path_factory.mktemp("reading")
    build_site(Project.open(small_project(folder, FILES)), folder / "site", pdf=False)
    with serving(folder / "site") as url:
        yield url


@pytest.fixture
def term(page):
    page.goto("flight/")
    return page.get_by_role("link", name="Zręczność")


@pytest.mark.parametrize("action", ["hover", "focus", "tap"])
def test_a_term_shows_its_definition(page, term, action):
    getattr(term, action)()
    expect(page.get_by_role("tooltip")).to_contain_text(DEFINITION)
    expect(term).to_have_accessible_description(DEFINITION)
    assert page.url.endswith("/flight/")
    assert axe_violations(page) == []  # in a colour far too pale to use as given
    page.keyboard.press("Escape")
    expect(page.get_by_role("tooltip")).to_be_hidden()


@pytest.mark.parametrize("second", ["Zręczność", "Read the rule"])
def test_a_second_tap_leads_to_the_rule(page, term, second):
    term.tap()
    expect(page.get_by_role("tooltip")).to_be_visible()
    page.get_by_role("link", name=second).tap()
    expect(page.locator(":target")).to_have_text("Zręczność")


def test_a_definition_and_the_glossary_say_whose_rule_it_is(page):
    page.goto("words/")
    assert page.get_by_role("term").all_inner_texts() == ["Dust House rule", "Zręczność"]
    page.get_by_role("link", name="dust", exact=True).tap()
    expect(page.get_by_role("tooltip")).to_contain_text("It rubs off. House rule")


@pytest.mark.parametrize("action", ["hover", "focus", "tap"])
def test_a_badge_explains_itself(page, action):
    page.goto("words/")
    getattr(page.get_by_text("House rule", exact=True), action)()
    expect(page.get_by_role("tooltip")).to_contain_text("The original is silent")
    assert axe_violations(page) + too_wide(page, 360) == []


def test_a_badge_that_is_a_link_explains_itself_before_it_leads_on(page):
    page.goto("words/")
    page.get_by_role("link", name="Ruling", exact=True).tap()
    expect(page.get_by_role("tooltip")).to_contain_text("more than one way")
    page.get_by_role("link", name="Read the rule").tap()
    expect(page.locator(":target")).to_have_id("wax")


def test_with_no_repository_the_pencil_shows_the_wordings_line_and_leads_on_to_contribute(page):
    page.goto("play/")
    page.get_by_role("link", name="Edit this rule: Dying").tap()
    expect(page.locator(":target code").first).to_have_text("data/game.yaml:6")
    way_on = page.get_by_role("link", name="How to propose a change").first
    expect(way_on).to_be_in_viewport()
    way_on.tap()
    expect(page).to_have_url(re.compile("/contribute/$"))


def test_a_click_leads_straight_to_the_rule(page, term):
    term.click()
    expect(page.locator(":target")).to_have_text("Zręczność")


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        *[("zrecznosc", "Zręczność"), ("SILA", "Siła woli"), ("2D + 1", "Siła woli"), ("singed garden", "Flight")],
        *[("ws", "Wing Span"), ("halved at zero", "Wing Span"), ("singed overnight", "Flight"), ("灯火", "飛行")],
    ],
)
def test_search_needs_no_accents_spaces_or_exact_forms(page, typed, title):
    page.goto("flight/")
    page.get_by_role("button", name="Search").click()
    page.get_by_role("combobox").fill(typed)
    expect(page.get_by_role("option").first.locator("b")).to_have_text(title)


def test_a_wordy_table_stacks_and_a_wide_one_scrolls(page):
    page.goto("flight/")
    assert too_wide(page) == []
    name, effect = (page.get_by_role("cell", name=text).bounding_box() for text in ("Candle", "It draws"))
    assert effect["y"] > name["y"] and effect["width"] > 250
    page.locator(".table").last.press("ArrowRight")
    page.wait_for_function("document.activeElement.scrollLeft > 0")


def test_a_link_to_a_folded_ruling_opens_it(page):
    page.goto("flight/")
    expect(page.get_by_text("It drips.")).to_be_hidden()
    page.get_by_role("link", name="wax", exact=True).click()
    expect(page.get_by_text("It drips.")).to_be_visible()


def test_the_scheme_follows_the_device_until_the_reader_chooses(page):
    def brightness():
        return int(page.evaluate("getComputedStyle(document.body).backgroundColor")[4:].partition(",")[0])

    page.emulate_media(color_scheme="dark")
    page.goto("flight/")
    assert brightness() < 50
    page.get_by_role("button", name="Dark mode", pressed=True).click()
    for scheme in ("light", "dark"):  # as at dawn and dusk
        page.emulate_media(color_scheme=scheme)
        page.evaluate("new Promise(requestAnimationFrame)")
    page.goto("play/")
    assert brightness() > 200


def test_back_keeps_the_scheme_that_was_chosen_since(phone_that_remembers):
    page = phone_that_remembers
    page.goto("flight/")
    page.evaluate("addEventListener('pageshow', (event) => setTimeout(() => console.log(event.persisted, scheme())))")
    page.evaluate("window.scheme = () => document.body.dataset.mdColorScheme")
    page.goto("play/")
    page.get_by_role("button", name="Dark mode").click()
    with page.expect_console_message(lambda message: message.type == "log") as restored:
        page.evaluate("history.back()")
    assert restored.value.text == "true slate"


NO_POPOVERS = """
for (const name of ["popover", "showPopover", "hidePopover", "togglePopover"]) delete HTMLElement.prototype[name];
new MutationObserver(() => document.querySelector("[popover]")?.removeAttribute("popover"))
    .observe(document, { childList: true, subtree: true });
"""


@pytest.mark.parametrize("script", ["", NO_POPOVERS], ids=["popovers", "as in iOS 16"])
def test_the_menu_stays_out_of_the_way_and_a_tap_beside_it_only_closes_it(browser, base_url, script):
    with browser.new_context(service_workers="block", **PHONE) as context:
        page = context.new_page()
        page.add_init_script(script)
        page.goto(f"{base_url}flight/")
        menu, beneath = page.get_by_role("navigation", name="Menu"), page.get_by_role("button", name="Dark mode")
        expect(menu).to_be_hidden()
        double_tap(page.get_by_role("button", name="Menu"))
        expect(menu.get_by_role("link", name="Play")).to_be_in_viewport()
        double_tap(beneath)
        expect(menu).to_be_hidden()
        expect(beneath).to_have_attribute("aria-pressed", "false")
        assert page.url == f"{base_url}flight/"


def test_print_has_the_rules_and_the_credit_but_no_controls(page):
    page.goto("flight/")
    printed = subprocess.run([need("pdftotext"), "-", "-"], input=page.pdf(), capture_output=True, check=True)
    text = " ".join(printed.stdout.decode().split())
    assert "It drips." in text and "Moths by The test suite" in text
    assert not any(word in text for word in ("Search", "Spin the wheel", "Previous"))


def test_the_home_page_leads_into_a_game_that_has_no_folder(page):
    page.goto("./")
    assert axe_violations(page) == []
    page.get_by_role("button", name="All the rules").click()
    page.get_by_role("navigation", name="Menu").get_by_role("link", name="Flight").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Flight")


def test_the_credit_line_can_be_copied(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto("license/")
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == (
        "Moths by The test suite, licensed under CC0 1.0 (https://creativecommons.org/publicdomain/zero/1.0/)."
    )


def test_the_404_page_finds_the_site_from_any_address(browser, base_url):
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.route(
            "**/gone/", lambda route: route.fulfill(status=404, body=page.request.get(f"{base_url}404.html").body())
        )
        page.goto(f"{base_url}long/gone/")
        expect(page.get_by_role("link", name="Moths")).to_have_attribute("href", base_url)
        page.get_by_role("searchbox").fill("torch")
        page.keyboard.press("Enter")
        expect(page.get_by_role("option").first).to_contain_text("Torch")
