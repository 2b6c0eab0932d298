"""What holds for each page of the built SRD."""

import gzip
from urllib.parse import unquote, urldefrag, urljoin

import lxml.html
import pytest

from tests.browser.checks import axe_violations, set_dark, too_wide
from tests.browser.conftest import PHONE

MOST_BYTES = 120_000


@pytest.fixture(scope="module")
def documents(site):
    """Each page's HTML, by its address from the site's root."""
    files = {file.relative_to(site).as_posix().removesuffix("index.html"): file for file in site.rglob("index.html")}
    return {url: lxml.html.fromstring(file.read_text("utf-8")) for url, file in sorted(files.items())}


def test_fits_a_phone_passes_axe_and_asks_no_other_site(page, base_url, documents):
    faults = []
    page.on("request", lambda sent: sent.url.startswith((base_url, "data:")) or faults.append(sent.url))
    page.set_viewport_size({"width": 320, "height": 640})
    for url in documents:
        page.goto(base_url + url)
        page.evaluate("document.querySelectorAll('details').forEach((fold) => fold.open = true)")
        found = [*too_wide(page), *axe_violations(page)]
        set_dark(page)
        found += axe_violations(page, runOnly=["color-contrast", "link-in-text-block"])  # the rest ignore colour
        faults += [f"/{url}: {fault}" for fault in found]
    assert not faults, "\n".join(faults[:60])


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_wide_layout_and_the_404_page_pass_axe(page, srd, scheme):
    page.set_viewport_size({"width": 1400, "height": 900})
    page.emulate_media(color_scheme=scheme)
    for url in ("./", f"{next(iter(srd.games))}/quick-start/", "404.html"):
        page.goto(url)
        assert axe_violations(page) == []


def test_every_link_and_fragment_leads_somewhere(site, documents):
    root = "http://host/some/srd/"
    anchors = {url: set(document.xpath("//@id")) for url, document in documents.items()}
    dead = []
    for url, document in documents.items():
        for link in set(document.xpath("//@href | //@src")):
            address, anchor = map(unquote, urldefrag(urljoin(root + url, link)))
            target = address.removeprefix(root)
            found = anchor in {"", *anchors[target]} if target in anchors else (site / target).is_file()
            if address.startswith("http://host/") and not found:
                dead.append(f"/{url}: {link}")
    assert dead == []


def test_every_game_page_gives_its_credit_and_version(srd, documents):
    for url, document in documents.items():
        if game := srd.games.get(url.partition("/")[0]):
            footer = document.xpath("string(//footer)")
            assert game.rules.source.author in footer and f"version {game.rules.version}" in footer, url


def test_the_longest_rules_page_is_light(page, site, srd, base_url):
    files = [file for game in srd.games for file in (site / game).glob("*/index.html")]
    longest = max(files, key=lambda file: len(gzip.compress(file.read_bytes())))
    responses = []
    page.on("response", lambda response: responses.append(response))
    page.goto(longest.parent.relative_to(site).as_posix() + "/", wait_until="networkidle")
    assert sum(len(gzip.compress(response.body())) for response in responses) <= MOST_BYTES
    assert not any("search" in response.url.removeprefix(base_url) for response in responses)


def test_rules_can_be_reached_and_read_without_javascript(browser, base_url, srd):
    with browser.new_context(java_script_enabled=False, **PHONE) as context:
        page = context.new_page()
        for game in srd.games.values():
            page.goto(base_url)
            page.get_by_role("main").get_by_role("link", name=game.rules.name, exact=True).tap()
            assert not page.get_by_role("button", name="Search").is_visible()
            page.get_by_role("button", name="Menu").tap()
            page.locator("#menu a[href$='rulings/']").tap()
            page.wait_for_url("**/rulings/")
            shown = page.get_by_role("article").inner_text().replace("’", "'")
            assert all(ruling.name.replace("’", "'") in shown for ruling in game.rules.rulings.values())


def test_the_home_page_leads_to_each_game_and_its_tools_in_one_tap(srd, documents):
    links = set(documents[""].xpath("//article//a/@href"))
    for game in srd.games:
        assert {f"{game}/{url}" for url in ("", "quick-start/", "builder/", "dice/")} <= links
        assert {f"downloads/{game}-sheet-{paper}.pdf" for paper in ("a4", "letter")} <= links
