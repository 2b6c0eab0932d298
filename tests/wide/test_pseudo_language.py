"""With every message in a pseudo-language, no English is left anywhere that a reader looks."""

import shutil
import zipfile

import pytest

from tests.browser.conftest import PHONE
from tests.browser.serving import serving
from tests.fixtures import ROOT, run_process
from tests.pdf.viewing import text
from tests.translating.english import english_in, visible
from tests.translating.po_files import fill, pseudo

SOURCES = ("content", "d6srd/games/d6lite/data", "d6srd/games/green/data")
_NEXT, _ADD = "[data-key=next]", "#fight a[href='#/add/']"
A_FIGHT = [_ADD, ".option", ".counter button:last-child", _NEXT, "#fight .fields .button", _NEXT, ".of-enemy a.button"]
A_FIGHT += [_NEXT, ".of-enemy .fighter-face", "[data-key=attack]", "dialog .primary", ".fight-apply .button"]
A_FIGHT += [_ADD, "#fight section > .buttons .button"]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    project = tmp_path_factory.mktemp("srd")
    for folder in SOURCES:
        shutil.copytree(ROOT / folder, project / folder)
    for file in ("d6srd.yaml", "mkdocs.yml"):
        shutil.copy(ROOT / file, project)
    assert run_process("translate", "ru", project).returncode == 0
    fill(project / "locales/ru.po", pseudo)
    built = run_process("build", "--strict", project)
    assert built.returncode == 0, built.stderr
    return project / "site"


def left(texts):
    assert len(texts) > 1
    return {str(name): found for name, each in texts.items() if (found := english_in(each))}


def test_the_pages(site):
    assert english_in(visible((site / "green/combat/index.html").read_bytes()))
    assert left({file: visible(file.read_bytes()) for file in (site / "ru").rglob("*.html")}) == {}


def test_the_sheets_cards_and_books(site):
    assert left({file.name: text(file) for file in (site / "ru/downloads").glob("*-a4.pdf")}) == {}


def test_nothing_is_said_to_be_untranslated(site):
    texts = {file.name: text(file) for file in (site / "ru/downloads").glob("*-a4.pdf")}
    texts |= {file: file.read_text("utf-8") for file in (site / "ru").rglob("*.html")}
    notice = pseudo("not yet translated")
    assert [name for name, each in texts.items() if notice in " ".join(each.split())] == []


def test_the_epubs(site):
    books = [zipfile.Path(file) for file in (site / "ru/downloads").glob("*.epub")]
    chapters = [(book, name) for book in books for name in book.root.namelist() if name.endswith(".xhtml")]
    assert left({book / name: visible((book / name).read_bytes()) for book, name in chapters}) == {}


@pytest.mark.parametrize("game", ["d6lite", "green"])
def test_what_scripts_write(browser, site, game):
    seen = {}
    with serving(site) as url, browser.new_context(base_url=url, service_workers="block", **PHONE) as context:
        page = context.new_page()

        def look(name):
            page.wait_for_load_state("networkidle")
            seen[name] = visible(page.content().encode())

        page.goto(f"ru/{game}/dice/")
        page.get_by_role("button", name=pseudo("Roll"), exact=True).first.click()
        look("dice")
        page.goto(f"ru/{game}/builder/")
        page.locator("#builder .dock").wait_for(state="attached")
        look("shelf")
        page.locator("#builder").get_by_role("button", name=pseudo("Random")).first.click()
        page.locator("#builder nav a").first.wait_for()
        for step in page.locator("#builder nav a").evaluate_all("(links) => links.map((link) => link.href)"):
            page.goto(step)
            look(step)
        page.goto(f"ru/{game}/fight/")
        look("fight")
        for step, control in enumerate(A_FIGHT):
            page.locator(control).first.click()
            look(f"fight {step}")
        assert page.page_errors() == []
    assert left(seen) == {}
