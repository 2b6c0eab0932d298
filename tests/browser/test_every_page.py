"""What holds for each page of the built SRD."""

import gzip
from urllib.parse import unquote, urldefrag, urljoin

import lxml.html
import pytest
from playwright.sync_api import expect

from tests.browser.checks import Sweep, axe_violations, too_wide
from tests.browser.conftest import PHONE
from tests.fixtures import need_package

MOST_BYTES = 120_000


@pytest.fixture(scope="module")
def documents(site):
    """Each page's HTML, by its address from the site's root."""
    files = {file.relative_to(site).as_posix().removesuffix("index.html"): file for file in site.rglob("index.html")}
    return {url: lxml.html.fromstring(file.read_text("utf-8")) for url, file in sorted(files.items())}


@pytest.fixture
def new_tab(browser, base_url):
    with browser.new_context(base_url=base_url, service_workers="block", **PHONE) as context:
        yield context.new_page()


@pytest.mark.slow
def test_fits_a_phone_passes_axe_and_asks_no_other_site(new_tab, base_url, documents):
    page, faults, sweep = new_tab, [], Sweep()
    page.on("request", lambda sent: sent.url.startswith((base_url, "data:")) or faults.append(sent.url))
    page.on("console", lambda message: message.type == "error" and faults.append(f"{page.url}: {message.text}"))
    page.on("pageerror", lambda error: faults.append(f"{page.url}: {error}"))
    page.add_init_script(path=need_package("axe-core") / "axe.min.js")  # compiled once for all the pages
    page.set_viewport_size({"width": 320, "height": 640})
    for url, document in documents.items():
        page.goto(base_url + url)
        if document.xpath("//div[@id='builder' or @id='dice']"):
            page.wait_for_selector(".shelf, .roll-panel")
        faults += [f"/{url}: {fault}" for fault in sweep.violations(page) + too_wide(page)]
    assert not faults, "\n".join(faults[:60])


def test_the_sweep_sees_a_fault_in_one_scheme_of_a_page_like_an_earlier_one(page):
    sweep = Sweep()
    page.goto("license/")
    assert sweep.violations(page) == []
    page.locator("article > p").last.evaluate("(text) => text.style.color = 'black'")
    assert {fault.partition(":")[0] for fault in sweep.violations(page)} == {"color-contrast"}


def test_the_wide_layout_and_the_404_page_pass_axe(page, srd):
    sweep = Sweep()
    page.set_viewport_size({"width": 1400, "height": 900})
    for url in ("./", *(f"{game}/quick-start/" for game in srd.games)):
        page.goto(url)
        assert sweep.violations(page) == []
    page.goto("404.html")
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert axe_violations(page) == []


def test_every_link_and_fragment_leads_somewhere(site, documents):
    root = "http://host/some/srd/"
    anchors = {url: set(document.xpath("//@id")) for url, document in documents.items()}
    dead = []
    for url, document in documents.items():
        for link in set(document.xpath("//@href | //@src")):
            address, anchor = map(unquote, urldefrag(urljoin(root + url, link)))
            target = address.removeprefix(root).partition("?")[0]
            found = anchor in {"", *anchors[target]} if target in anchors else (site / target).is_file()
            if address.startswith("http://host/") and not found:
                dead.append(f"/{url}: {link}")
    assert dead == []


def test_a_page_of_no_game_gives_the_version_of_each(srd, documents):
    versions = [each.text_content() for each in documents["downloads/"].find_class("version")]
    assert versions == [f"{game.rules.name} · rules version {game.rules.version}" for game in srd.games.values()]


def test_every_game_page_gives_its_credit_and_version(srd, documents):
    for url, document in documents.items():
        if game := srd.games.get(url.partition("/")[0]):
            footer = document.xpath("string(//footer)")
            assert game.rules.source.author in footer and f"version {game.rules.version}" in footer, url


def test_the_longest_rules_page_is_light(new_tab, site, srd, base_url):
    files = [file for game in srd.games for file in (site / game).glob("*/index.html")]
    longest = max(files, key=lambda file: len(gzip.compress(file.read_bytes())))
    responses = []
    new_tab.on("response", lambda response: responses.append(response))
    new_tab.goto(longest.parent.relative_to(site).as_posix() + "/", wait_until="networkidle")
    assert sum(len(gzip.compress(response.body())) for response in responses) <= MOST_BYTES
    assert not any("search" in response.url.removeprefix(base_url) for response in responses)


def test_rules_can_be_reached_and_read_without_javascript(browser, base_url, srd):
    with browser.new_context(java_script_enabled=False, **PHONE) as context:
        page = context.new_page()
        for game in srd.games.values():
            page.goto(base_url)
            page.get_by_role("main").get_by_role("link", name=game.rules.name, exact=True).click()
            assert not page.get_by_role("button", name="Search").is_visible()
            page.get_by_role("button", name="Menu").click()
            page.locator("#menu a[href$='rulings/']").click()
            page.wait_for_url("**/rulings/")
            shown = page.get_by_role("article").inner_text().replace("’", "'")
            assert all(ruling.name.replace("’", "'") in shown for ruling in game.rules.rulings.values())


def test_the_home_page_leads_to_each_game_and_its_tools_in_one_tap(srd, documents):
    links = set(documents[""].xpath("//article//a/@href"))
    for game in srd.games:
        assert {f"{game}/{url}" for url in ("", "quick-start/", "builder/", "dice/")} <= links
        assert {f"downloads/{game}-sheet-{paper}.pdf" for paper in ("a4", "letter")} <= links
    assert "content/index.md" not in documents[""].text_content()


def test_all_the_rules_leads_to_the_chapters_and_a_phones_header_names_the_game(page, srd):
    for game in srd.games.values():
        page.goto("./")
        page.locator(f"section[data-game={game.id}]").get_by_role("link", name="All the rules").tap()
        chapter = page.get_by_role("article").locator("section a[href='combat/']")
        expect(chapter).to_be_in_viewport()
        chapter.click()
        assert too_wide(page) == []
        name = page.get_by_role("banner").get_by_role("link", name=game.rules.name)
        expect(name).to_be_in_viewport(ratio=1)
        assert name.evaluate("(name) => name.scrollWidth === name.clientWidth")
