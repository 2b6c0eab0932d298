"""Reading an author's own small game: terms, tables, folds, schemes and print."""

import subprocess

import pytest
from playwright.sync_api import expect

from d6srd.project import Project
from d6srd.site.building import build_site
from tests.browser.checks import axe_violations, too_wide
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
""",
    "content/cechy ćmy.md": '# Traits\n\n{{ table(rules.traits, {"Use": "text"}) }}\n',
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


def test_a_click_leads_straight_to_the_rule(page, term):
    term.click()
    expect(page.locator(":target")).to_have_text("Zręczność")


@pytest.mark.parametrize(
    ("typed", "title"),
    [("zrecznosc", "Zręczność"), ("SILA", "Siła woli"), ("2D + 1", "Siła woli"), ("singed garden", "Flight")],
)
def test_search_needs_no_accents_or_exact_forms(page, typed, title):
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
