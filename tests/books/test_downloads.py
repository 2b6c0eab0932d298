import html
import re

import pikepdf
import pytest
from PIL import Image

from d6srd.books.downloads import catalogue
from d6srd.games import BUILT_IN
from tests.pdf.moth_forms import moth_project
from tests.pdf.viewing import RENDERERS, bookmarks, inked_fields, page_count, run, text, values


def test_an_authors_forms_are_offered_with_previews(d6srd, tmp_path):
    project = moth_project(tmp_path, {"content/get.md": '# Get\n\n{{ download_links("card") }}'})
    assert d6srd("build", cwd=project).exit_code == 0
    page = (project / "site/downloads/index.html").read_text("utf-8")
    assert "For wings & wishes." in html.unescape(page)
    assert {"moths-sheet-a4.pdf", "moths-card-letter.pdf", "moths-card.webp"} <= set(re.findall(r"moths-[\w.-]+", page))
    assert Image.open(project / "site/downloads/moths-sheet.webp").convert("L").getextrema()[0] < 100
    links = re.findall(r"moths-[\w.-]+\.pdf", (project / "site/get/index.html").read_text("utf-8"))
    assert links == ["moths-card-a4.pdf", "moths-card-letter.pdf"]

    assert d6srd("build", "--no-pdf", cwd=project).exit_code == 0
    assert "has no PDFs" in (project / "site/downloads/index.html").read_text("utf-8")
    assert ".pdf" not in (project / "site/get/index.html").read_text("utf-8")
    assert not list((project / "site").rglob("*.pdf"))


def test_a_form_may_not_take_a_books_name(d6srd, tmp_path):
    project = moth_project(tmp_path, {"templates/moths/sheets/rulebook.html": '{% extends "print/form.html" %}'})
    assert "rename moths/sheets/rulebook.html" in d6srd("build", cwd=project).stderr


def test_sheets_are_small_and_no_pdf_borrows_a_font_from_the_system(srd, site):
    for download in (each for each in catalogue(srd) if "letter" in each["files"]):
        file = site / download["files"]["letter"]
        fonts = [line.split()[0] for line in run("pdffonts", file).decode().splitlines()[2:]]
        assert [font for font in fonts if not re.search("Fira|Alegreya", font)] == [], file.name
        if download["group"] in ("form", "character"):
            forms = len(bookmarks(file))  # a psychic has a card too, which shares the fields' font
            assert file.stat().st_size < 100_000 + 50_000 * forms, file.name


@pytest.mark.parametrize("renderer", RENDERERS)
@pytest.mark.parametrize("game_id", BUILT_IN)
def test_every_value_of_a_ready_made_character_shows(srd, site, game_id, renderer):
    game = srd.game(game_id)
    filled = site / f"downloads/{game_id}-character-{game.characters[0].id}-a4.pdf"
    blank = site / f"downloads/{game_id}-sheet-a4.pdf"
    written = values(filled)
    assert written["name"] == game.characters[0].creature.name
    inked = [name for page in range(page_count(blank)) for name in inked_fields(filled, blank, renderer, page)]
    assert set(inked) == {name for name, preset in values(blank).items() if written[name] != preset}


@pytest.mark.parametrize("game_id", BUILT_IN)
def test_the_table_pack_holds_the_party_then_the_handouts_then_the_enemies(srd, site, game_id):
    game, downloads = srd.game(game_id), site / "downloads"
    pack = text(downloads / f"{game_id}-pack-a4.pdf")
    places = [pack.index(text(downloads / f"{game_id}-{kind}-a4.pdf")) for kind in ("handout", "screen", "scenario")]
    assert places == sorted(places)
    assert all(file.creature.name in pack[: places[0]] for file in game.characters)
    assert all(file.creature.name in pack[places[-1] :] for file in game.enemies)
    assert bookmarks(downloads / f"{game_id}-pack-a4.pdf")[0].startswith(game.characters[0].creature.name)


def test_each_sheet_in_a_pack_starts_on_the_front_of_a_leaf(srd, site):
    with pikepdf.open(site / "downloads/green-pack-a4.pdf") as pdf:
        marks = [(item.title, pdf.pages.index(pikepdf.Page(item.destination[0]))) for item in pdf.open_outline().root]
    assert {page % 2 for title, page in marks if "Character sheet" in title} == {0}
