import shutil
import time

import pytest
from playwright.sync_api import expect

from d6srd.project import Project
from d6srd.site.building import build_site
from d6srd.site.finish import write_service_worker
from d6srd.site.finish.offline import FILLED_SHEETS
from tests.browser.conftest import PHONE
from tests.browser.serving import serving
from tests.fixtures import edit
from tests.small_game import small_project

UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((done) => registration.onupdatefound = () => done(registration.installing));
    await registration.update();
    const worker = await Promise.race([found, new Promise((_, fail) => setTimeout(fail, 30000, "no new worker"))]);
    while (!["activated", "redundant"].includes(worker.state)) await new Promise((done) => worker.onstatechange = done);
    return worker.state;
}"""


@pytest.fixture
def phone(browser):
    with browser.new_context(**PHONE) as context:
        yield context.new_page()


@pytest.fixture(scope="module")
def _built(tmp_path_factory):
    files = {"content/ćma #1.md": "# Ćma\n", "content/book.pdf": "A big book " * 20_000}
    project = Project.open(small_project(tmp_path_factory.mktemp("moths"), files))
    build_site(project, project.root / "site", pdf=False)
    return project.root


@pytest.fixture
def moths(_built, tmp_path):
    """A small project, built in its folder `site`."""
    return Project.open(shutil.copytree(_built, tmp_path / "moths"))


def visit(phone, url):
    phone.goto(url)
    expect(phone.get_by_text("Saved for offline use")).to_be_visible(timeout=60_000)
    phone.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")


def unreachable(phone, urls):
    fetch = "(url) => fetch(url, { cache: 'no-store' }).then((response) => response.ok ? [] : url, () => url)"
    return phone.evaluate(f"async (urls) => (await Promise.all(urls.map({fetch}))).flat()", urls)


def test_after_one_visit_the_srd_works_with_the_server_stopped(phone, site, srd):
    with serving(site) as url:
        visit(phone, url)
        installable = phone.context.new_cdp_session(phone).send("Page.getInstallabilityErrors")
    assert [error for error in installable["installabilityErrors"] if error["errorId"] != "in-incognito"] == []

    patterns = ("**/index.html", "**/*.js", "**/*.css", "*/tables/*", "*/forms/*", "downloads/*-sheet-*.pdf")
    patterns += ("downloads/*-character-*.pdf",)
    files = [file.relative_to(site).as_posix() for pattern in patterns for file in site.glob(pattern)]
    assert unreachable(phone, [url + file.removesuffix("index.html") for file in files if "worker" not in file]) == []

    for game in srd.games.values():
        phone.goto(f"{url}{game.id}/quick-start?from=a-friend")
        rule = next(iter(game.rules.rules.values()))
        phone.get_by_role("button", name="Search").click()
        phone.get_by_role("combobox").fill(rule.name)
        phone.get_by_role("option").first.click()
        expect(phone.locator(":target")).to_have_id(rule.id)
        phone.goto(f"{url}{game.id}/builder/")
        phone.get_by_role("button", name="Random character").click()
        with phone.expect_download() as download:
            phone.get_by_role("button", name="Download PDF").click()
        assert download.value.path().read_bytes().startswith(b"%PDF")

    assert phone.goto(f"{url}nowhere/").status == 404


def test_a_book_is_kept_only_once_it_has_been_opened(phone, moths):
    with serving(moths.root / "site") as url:
        visit(phone, url)
        kept = "caches.keys().then(([name]) => caches.open(name)).then((all) => all.keys()).then((all) => all.length)"
        before = phone.evaluate(kept)
        assert unreachable(phone, ["book.pdf"]) == []
        deadline = time.monotonic() + 30
        while phone.evaluate(kept) == before:
            assert time.monotonic() < deadline
            time.sleep(0.05)
    assert unreachable(phone, ["book.pdf", "ćma %231/"]) == []


def test_filled_sheets_are_kept_up_to_a_limit(phone, moths):
    site, names = moths.root / "site", [f"moths-character-{name}.pdf" for name in "abc"]
    for name in names:
        (site / name).write_bytes(bytes(FILLED_SHEETS // 2))
    write_service_worker(moths, site, serving=False)
    with serving(site) as url:
        visit(phone, url)
    assert unreachable(phone, names) == names[2:]


def test_a_new_build_replaces_the_old_and_touches_nothing_else(phone, moths):
    with serving(moths.root / "site") as url:
        visit(phone, url)
        (old,) = phone.evaluate("caches.keys()")
        neighbour = old.replace("/srd/", "/srd/other/")
        phone.evaluate("(name) => { localStorage.character = 'Mara'; return caches.open(name) }", neighbour)
        edit(moths.root / "data/game.yaml", "lives: 3", "lives: 9")
        build_site(Project.open(moths.root), moths.root / "site", pdf=False)
        shutil.rmtree(moths.root / "site/assets/fonts")  # unchanged files must not be asked for again
        assert phone.evaluate(UPDATE) == "activated"
    phone.goto(f"{url}play/")
    expect(phone.get_by_text("A moth has 9 lives.")).to_be_visible()
    caches = phone.evaluate("caches.keys()")
    assert len(caches) == 2 and neighbour in caches and old not in caches
    assert phone.evaluate("localStorage.character") == "Mara"


def test_an_update_that_breaks_off_leaves_the_old_build_whole(phone, moths):
    with serving(moths.root / "site") as url:
        visit(phone, url)
        edit(moths.root / "data/game.yaml", "lives: 3", "lives: 9")
        build_site(Project.open(moths.root), moths.root / "site", pdf=False)
        shutil.rmtree(moths.root / "site/search")
        assert phone.evaluate(UPDATE) == "redundant"
    phone.goto(f"{url}play/")
    expect(phone.get_by_text("A moth has 3 lives.")).to_be_visible()


def test_a_preview_at_the_same_address_is_never_stale(phone, moths):
    with serving(moths.root / "site") as url:
        visit(phone, url)
        write_service_worker(moths, moths.root / "site", serving=True)
        assert phone.evaluate(UPDATE) == "activated"
        edit(moths.root / "site/play/index.html", "3 lives", "9 lives")
        phone.goto(f"{url}play/")
        expect(phone.get_by_text("A moth has 9 lives.")).to_be_visible()
