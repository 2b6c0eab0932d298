"""Use with no signal: what a first visit saves, how it says so, and how a new build takes over."""

import hashlib
import json
import re
import shutil
import threading
import wave
from http.server import SimpleHTTPRequestHandler
from pathlib import Path
from random import Random
from urllib.parse import urlsplit

import pytest
from PIL import Image
from playwright.sync_api import expect

from d6srd.project import Project
from d6srd.site.building import build_site
from d6srd.site.files import files_in
from d6srd.site.postprocess.offline import offline_files
from d6srd.site.postprocess.pictures import Pictures
from d6srd.site.render import render
from tests.browser.checks import axe_violations, double_tap, too_wide
from tests.browser.conftest import PHONE
from tests.browser.serving import serving
from tests.fixtures import edit
from tests.small_game import small_project, write_files

UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((done) => registration.onupdatefound = () => done(registration.installing));
    await registration.update();
    const worker = await Promise.race([found, new Promise((_, fail) => setTimeout(fail, 30000, "no new worker"))]);
    while (!["activated", "redundant"].includes(worker.state)) await new Promise((done) => worker.onstatechange = done);
    return worker.state;
}"""
PICTURES = [f"moth-{number}.bmp" for number in range(4)]  # of a megabyte each


class Network:
    """Counts what is sent, and drops the connection for any path that `drops` holds to."""

    def __init__(self):
        self.sent, self.drops = [], lambda path: False
        network = self

        class Handler(SimpleHTTPRequestHandler):
            def do_GET(self):
                if not network.drops(urlsplit(self.path).path.removeprefix("/some/srd/")):
                    super().do_GET()

            def copyfile(self, source, target):
                network.sent.append((urlsplit(self.path).path.removeprefix("/some/srd/"), len(body := source.read())))
                target.write(body)

        self.handler = Handler

    @property
    def paths(self):
        return [path for path, _ in self.sent]


@pytest.fixture
def phone(browser):
    with browser.new_context(**PHONE) as context:
        yield context.new_page()


@pytest.fixture(scope="module")
def _built(tmp_path_factory):
    gallery = "# Gallery\n\n[Book](a-sheet-book.pdf)\n\n<audio controls src='song.wav'></audio>\n\n"
    files = {
        "content/ćma #1.md": "# Ćma\n",
        "content/api/index.md": "# A page with a name like that of the data\n",
        "content/a-sheet-book.pdf": "A big book " * 20_000,
        "content/gallery.md": gallery + " ".join(f"[A moth]({name})" for name in PICTURES),
    }
    root = small_project(tmp_path_factory.mktemp("moths"), files)
    for name in PICTURES:
        Image.frombytes("L", (1000, 1000), Random(name).randbytes(10**6)).save(root / "content" / name)
    with wave.open(str(root / "content/song.wav"), "wb") as song:
        song.setparams((1, 1, 8000, 0, "NONE", ""))
        song.writeframes(bytes(8000 * 10))
    build_site(Project.open(root), root / "site", pdf=False)
    return root


@pytest.fixture
def moths(_built, tmp_path):
    """The folder of a small project, built in its folder `site`."""
    return shutil.copytree(_built, tmp_path / "moths")


@pytest.fixture
def network():
    return Network()


@pytest.fixture
def url(moths, network):
    with serving(moths / "site", handler=network.handler) as url:
        yield url


def visit(phone, url, saying="Saved for offline use"):
    phone.goto(url)
    expect(phone.get_by_role("contentinfo")).to_contain_text(saying, timeout=60_000)
    phone.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")


def lose_signal(network):
    network.drops = lambda path: True


def unreachable(phone, urls):
    fetch = "(url) => fetch(url, { cache: 'no-store' }).then((response) => response.ok ? [] : url, () => url)"
    return phone.evaluate(f"async (urls) => (await Promise.all(urls.map({fetch}))).flat()", urls)


def change_the_rule(moths):
    edit(moths / "data/game.yaml", "lives: 3", "lives: 9")
    build_site(Project.open(moths), moths / "site", pdf=False)


@pytest.mark.slow
def test_letters_that_only_a_player_types_are_in_our_fonts_with_no_signal(phone, site, network):
    load = """async (font) => {
        const faces = await document.fonts.load(font, "Ωψ Жщ ỹợ");
        return faces.filter((face) => face.unicodeRange.includes("U+400-491")).map((face) => face.status);
    }"""
    with serving(site, handler=network.handler) as url:
        visit(phone, url)
    phone.goto(f"{url}d6lite/builder/")
    for font in ("400 1em 'SRD Text'", "600 1em 'SRD Text'", "800 1em 'SRD Display'"):
        assert phone.evaluate(load, font) == ["loaded"]


def test_after_one_visit_the_srd_works_with_the_server_stopped(phone, site, srd, network):
    with serving(site, handler=network.handler) as url:  # which does not compress
        visit(phone, url)
        assert sum(size for _, size in network.sent) <= 3_000_000
        installable = phone.context.new_cdp_session(phone).send("Page.getInstallabilityErrors")
    assert [error for error in installable["installabilityErrors"] if error["errorId"] != "in-incognito"] == []

    patterns = ("**/index.html", "**/*.js", "assets/*.css", "*/tables/*", "*/forms/*")
    files = [file.relative_to(site).as_posix() for pattern in patterns for file in site.glob(pattern)]
    files = [file for file in files if "worker" not in file]
    assert unreachable(phone, [url + file.removesuffix("index.html") for file in files]) == []

    for game in srd.games.values():
        phone.goto(f"{url}{game.id}/quick-start?from=a-friend")
        rule = next(iter(game.rules.rules.values()))
        phone.get_by_role("button", name="Search").click()
        phone.get_by_role("combobox").fill(rule.name)
        phone.get_by_role("option").first.click()
        expect(phone.locator(":target")).to_have_id(rule.id)
        phone.goto(f"{url}{game.id}/dice/")
        phone.get_by_role("button", name="Roll", exact=True).click()
        expect(phone.locator(".die").first).to_be_visible()
        phone.goto(f"{url}{game.id}/builder/")
        phone.get_by_role("button", name="Random character").click()
        with phone.expect_download() as download:
            phone.get_by_role("button", name="Download PDF").click()
        assert download.value.path().read_bytes().startswith(b"%PDF")


@pytest.mark.slow
def test_a_first_visit_takes_pages_first_and_three_megabytes_at_most_until_it_is_asked(phone, url, network):
    visit(phone, url)
    assert 2_000_000 < sum(size for _, size in network.sent) <= 3_000_000
    first_picture = network.paths.index(PICTURES[0])
    assert {"search/search_index.json", "play/", "api/", "gallery/"} <= set(network.paths[:first_picture])
    assert not {"a-sheet-book.pdf", "song.wav", PICTURES[2]} & set(network.paths)
    visit(phone, f"{url}play/")
    assert PICTURES[2] not in network.paths
    assert axe_violations(phone) + too_wide(phone) == []

    button = phone.get_by_role("button", name="Save everything (2.3 MB)")  # two pictures, the book and the song
    button.scroll_into_view_if_needed()
    double_tap(button)
    expect(phone.get_by_text("Everything is saved")).to_be_visible()
    assert network.paths.count(PICTURES[3]) == 1
    lose_signal(network)
    assert unreachable(phone, [url + path for path in (*PICTURES, "a-sheet-book.pdf", "ćma %231/")]) == []


@pytest.mark.slow
def test_one_size_of_a_picture_is_saved_and_stands_in_for_the_others(browser, tmp_path, network):
    root = small_project(tmp_path, {"content/map.md": "# Map\n\n![The garden](garden.png)\n"})
    Image.frombytes("L", (1300, 200), Random(0).randbytes(260_000)).save(root / "content/garden.png")
    build_site(Project.open(root), root / "site", pdf=False)
    with serving(root / "site", handler=network.handler) as url, browser.new_context(**PHONE) as context:
        visit(phone := context.new_page(), url)
        assert len([path for path in network.paths if "garden" in path]) == 1
        lose_signal(network)
        phone.goto(f"{url}map/")
        phone.get_by_role("img", name="The garden").evaluate("(picture) => picture.decode()")
        assert phone.get_by_role("img", name="The garden").evaluate("(it) => it.currentSrc").endswith(".400.webp")


@pytest.mark.slow
def test_what_arrived_before_the_signal_went_works_and_the_rest_follows(phone, url, network):
    network.drops = lambda path: path == "play/" or path in PICTURES
    visit(phone, url, saying="will go on when the signal returns")
    expect(phone.get_by_text(re.compile(r"Pages that work with no signal: \d of 7"))).to_be_visible()
    lose_signal(network)
    phone.goto(f"{url}?q=torch")
    phone.get_by_role("option").first.click()
    expect(phone.get_by_role("heading")).to_have_text("This is not on your device")
    phone.get_by_role("button", name="Go back").click()
    phone.get_by_role("button", name="Close").click()

    network.drops = lambda path: False
    phone.context.set_offline(True)
    phone.context.set_offline(False)
    expect(phone.get_by_text("Saved for offline use")).to_be_visible()
    assert network.paths.count("search/search_index.json") == 1


@pytest.mark.slow
def test_a_slow_connection_shows_its_progress_and_a_reload_loses_none(phone, url, network):
    slow = threading.Event()
    network.drops = lambda path: not (slow.wait(30) if path == "play/" else slow.wait(0.03) or True)
    visit(phone, url, saying=re.compile(r"Saving for use with no signal: \d of 7 pages"))
    expect(phone.get_by_role("progressbar")).to_be_visible()
    phone.reload()
    expect(phone.get_by_text("6 of 7 pages")).to_be_visible()
    slow.set()
    expect(phone.get_by_text("Saved for offline use")).to_be_visible()
    assert network.paths.count("search/search_index.json") == 1


@pytest.mark.slow
def test_a_file_that_is_not_found_stops_nothing_else_and_is_reported(phone, url, network, moths):
    (moths / "site/gallery").rename(moths / "gone")
    visit(phone, url, saying="1 file could not be saved.")
    expect(phone.get_by_text("Pages that work with no signal: 6 of 7.")).to_be_visible()
    (moths / "gone").rename(moths / "site/gallery")
    phone.get_by_role("button", name="Try again").click()
    expect(phone.get_by_text("Saved for offline use")).to_be_visible()


@pytest.mark.slow
def test_with_no_signal_a_missing_page_or_book_is_explained_and_its_links_work(phone, url, network):
    visit(phone, f"{url}gallery/")
    lose_signal(network)
    phone.get_by_role("link", name="Book").click()
    expect(phone.get_by_role("heading")).to_have_text("This is not on your device")
    assert axe_violations(phone) + too_wide(phone) == []
    assert phone.goto(f"{url}long/gone/").status == 404
    expect(phone.get_by_role("link", name="Moths")).to_have_attribute("href", url)
    phone.get_by_role("searchbox").fill("torch")
    phone.keyboard.press("Enter")
    expect(phone.get_by_role("option").first).to_contain_text("Torch")


@pytest.mark.slow
def test_a_file_is_kept_once_it_has_been_opened_and_audio_plays_and_seeks(phone, url, network, moths):
    visit(phone, url)
    assert unreachable(phone, ["song.wav"]) == []
    visit(phone, url, saying="Save everything (2.2 MB)")
    lose_signal(network)
    read = """(Range) => fetch("song.wav", { headers: { Range } })
        .then(async (got) => [got.status, [...new Uint8Array(await got.arrayBuffer())]])"""
    song = list((moths / "content/song.wav").read_bytes())
    for asked, wanted in {"0-1": song[:2], "8-": song[8:], "-3": song[-3:], "2-999999": song[2:]}.items():
        assert phone.evaluate(read, f"bytes={asked}") == [206, wanted]
    assert phone.evaluate(read, "bytes=999999-")[0] == 416
    phone.goto(f"{url}gallery/")
    phone.locator("audio").evaluate("(audio) => { audio.muted = true; audio.currentTime = 9.8; return audio.play() }")
    phone.wait_for_function("document.querySelector('audio').ended")


@pytest.mark.slow
def test_an_iphones_home_screen_copy_shares_a_pdf_instead_of_opening_it(phone, url, network):
    phone.add_init_script("""Object.assign(navigator, { standalone: true, canShare: () => true });
        window.shared = [];
        navigator.share = async ({ files: [file] }) => {
            if (shared.push(`${file.name} ${file.size}`) === 1) throw new DOMException("Late", "NotAllowedError");
        }""")
    visit(phone, f"{url}gallery/")
    lose_signal(network)
    phone.get_by_role("link", name="Book").click()
    expect(phone.get_by_role("alert")).to_contain_text("there is no signal")
    network.drops = lambda path: False
    phone.get_by_role("link", name="Book").click()
    phone.get_by_role("button", name="Save or share").click()
    assert phone.evaluate("shared") == ["a-sheet-book.pdf 220000"] * 2
    assert phone.url == f"{url}gallery/"


@pytest.mark.parametrize("earlier", ["this worker", "that of 0.1.0"])
@pytest.mark.slow
def test_a_new_build_fetches_what_changed_and_touches_nothing_else(phone, url, network, moths, earlier):
    site = moths / "site"
    if earlier != "this worker":
        hashes = {path: hashlib.sha256((site / path).read_bytes()).hexdigest()[:12] for path in files_in(site)}
        build = json.dumps({"version": "old", "hashes": hashes, "later": ["service-worker.js"]})
        script = Path(__file__).with_name("service-worker-0.1.0.js").read_text("utf-8")
        (site / "service-worker.js").write_text(f"const BUILD = {build};\n{script}", "utf-8")
    visit(phone, url, saying="Saved" if earlier == "this worker" else "")
    neighbour = "d6srd /some/srd/other/ files"
    phone.evaluate("(name) => { localStorage.character = 'Mara'; return caches.open(name) }", neighbour)
    shutil.rmtree(site)
    change_the_rule(moths)
    network.sent.clear()
    assert phone.evaluate(UPDATE) == "activated"
    expect(phone.get_by_text("Saved for offline use")).to_be_visible()
    assert "play/" in network.paths and not any(path.startswith("assets/") for path in network.paths)
    lose_signal(network)
    phone.goto(f"{url}play/")
    expect(phone.get_by_text("A moth has 9 lives.")).to_be_visible()
    assert unreachable(phone, [url + PICTURES[0]]) == []
    assert sorted(phone.evaluate("caches.keys()")) == ["d6srd /some/srd/ files", neighbour]
    copies = "caches.open('d6srd /some/srd/ files').then((all) => all.keys('index.html', { ignoreSearch: true }))"
    assert phone.evaluate(f"{copies}.then((found) => found.length)") == 1
    assert phone.evaluate("localStorage.character") == "Mara"


@pytest.mark.slow
def test_an_update_that_breaks_off_leaves_the_old_build_whole(phone, url, network, moths):
    visit(phone, url)
    change_the_rule(moths)
    network.drops = lambda path: path == "play/"
    assert phone.evaluate(UPDATE) == "redundant"
    lose_signal(network)
    phone.goto(f"{url}?q=dying")
    expect(phone.get_by_role("option").first).to_contain_text("A moth has 3 lives.")


@pytest.mark.slow
def test_a_preview_at_the_same_address_is_never_stale(phone, url, moths):
    visit(phone, url)
    rendered = render(Project.open(moths), pdf=False)
    write_files(moths / "site", offline_files(rendered, Pictures(rendered), {}))
    assert phone.evaluate(UPDATE) == "activated"
    edit(moths / "site/play/index.html", "<p>A moth has 3", "<p>A moth has 9")
    phone.goto(f"{url}play/")
    expect(phone.get_by_text("A moth has 9 lives.")).to_be_visible()
