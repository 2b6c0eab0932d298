"""The main journeys, in Firefox and WebKit."""

import pytest

from tests.browser.serving import Compressing, serving
from tests.wide import browsers

LOAD_THE_DICE = (
    "const values = arguments[0]; window.Math.random = () => (values.length > 1 ? values.shift() : values[0])"
)
CATCH_DOWNLOADS = """window.HTMLAnchorElement.prototype.click = async function () {
    window.downloaded = (await (await window.fetch(this.href)).text()).slice(0, 4);
}"""


@pytest.fixture(scope="module", params=[browsers.firefox, browsers.webkit], ids=["Firefox", "WebKit"])
def tab(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("profile")) as tab:
        yield tab


@pytest.fixture(scope="module")
def url(site):
    with serving(site, handler=Compressing) as url:
        yield url


def search(tab, url):
    tab.goto(f"{url}green/quick-start/")
    tab.press("Search")
    tab.control("Search", "input").send_keys("iniative")
    tab.press("Initiative", among="[role=option]")
    tab.text(":target", "Initiative")


def read(tab, url):
    tab.goto(f"{url}green/rolling/")
    assert tab.run("return document.documentElement.scrollWidth <= innerWidth")
    tab.run(LOAD_THE_DICE, [0.99])
    tab.press("1d6", among="[role=button]")
    assert tab.text("[role=alert]").split() == ["6", "=", "6"]
    tab.press("Menu", "Glossary")
    tab.text("h1", "Glossary")


def roll(tab, url):
    for game in ("d6lite", "green"):
        tab.goto(f"{url}{game}/dice/")
        tab.text(".roll-odds", "%")
        tab.run(LOAD_THE_DICE, [0.99, 0.5, 0])
        tab.press("Roll", among=".roll-panel button")
        assert tab.text(".roll-verdict")
        assert tab.run("return document.querySelector('.roll-tray .die').getAttribute('aria-label')").startswith("6")


def build_a_character(tab, url):
    for game in ("green", "d6lite"):
        tab.goto(f"{url}{game}/builder/")
        tab.press("Random character")
        tab.run(CATCH_DOWNLOADS)
        tab.press("Download PDF")
        assert tab.wait("return window.downloaded") == "%PDF"
    tab.press("Play", "Setback 1", among="#builder :is(a, button)")
    tab.text("#builder .dock", "1 of")
    tab.press("Roll ", among="#builder button")
    tab.press("Roll", among="dialog button")
    assert tab.text("dialog .roll-verdict")
    address = tab.run("return location.href")
    tab.goto(url)
    tab.goto(address)
    tab.text("#builder .dock", "1 of")


def run_a_fight(tab, url):
    for game, hero in (("d6lite", "Ilse"), ("green", "Bernie")):
        tab.goto(f"{url}{game}/gm/scenario/")
        tab.press("Start a fight")
        tab.text("#fight h2", "Before the fight")
        tab.press("Add fighters", hero, "Done", "Begin", among="#fight :is(a, button)")
        tab.press(hero, "Attack", among="#fight button")
        tab.run("document.querySelector('.fighter .roll')?.click()")  # where there is a choice of weapons
        tab.text("dialog .roll-odds", "%")
        tab.run(LOAD_THE_DICE, [0.99, 0.99, 0.99, 0.5])
        tab.press("Roll", "Apply", among="dialog button")
        tab.text("#fight [role=status]", "→")
        tab.wait("return !document.querySelector('dialog.roll-dialog')")
        cards = tab.text(".fight-board", "Has acted")
        tab.press("Undo", "Redo", among="#fight button")
        tab.goto(url)
        tab.goto(f"{url}{game}/fight/")
        assert tab.text(".fight-board", "Round 1") == cards


JOURNEYS = [search, read, roll, build_a_character, run_a_fight]


@pytest.mark.parametrize("journey", JOURNEYS)
def test_with_a_signal(tab, url, journey):
    journey(tab, url)


def test_after_one_visit_with_the_server_stopped(tab, site):
    with serving(site, handler=Compressing) as url:
        tab.goto(url)
        tab.text("footer", "Saved for offline use")
    for journey in JOURNEYS:
        journey(tab, url)
    tab.goto(f"{url}downloads/green-rulebook-a4.pdf")
    tab.text("h1", "This is not on your device")
