"""The browser's filler makes the pages that Python's makes."""

import base64
from dataclasses import asdict, replace
from random import Random

import pikepdf
import pytest
from PIL import ImageChops

from d6srd.games import BUILT_IN
from d6srd.pdf.sheet_writer import SheetWriter
from tests.pdf.viewing import RENDERERS, page_count, picture, saved, values

FILL = """async ([game, sheets, paper]) => {
  const { fillPdf } = await import(new URL("../assets/js/pdf-fill.js", location));
  try {
    const bytes = new Uint8Array(await (await fillPdf(`../${game}/forms/`, sheets, paper)).arrayBuffer());
    return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  } catch (error) {
    return error.characters ?? Promise.reject(error);
  }
}"""
WORDS = ["Łucja", "Ωμέγα", "Їжак", "Zoe\u0308", "a)\\", "<b>&", "{0}", "i", "W" * 70, "\r\n", "\t", " "]


@pytest.fixture(scope="module")
def writer(srd):
    return SheetWriter(srd)


@pytest.fixture
def both(page, writer, tmp_path):
    """The same values, filled in the browser and by Python."""
    page.goto("downloads/")

    def fill(game, sheets, paper="a4"):
        answer = page.evaluate(FILL, [game, [asdict(sheet) for sheet in sheets], paper])
        theirs = saved(tmp_path, base64.b64decode(answer), "browser")
        return theirs, saved(tmp_path, writer.pdf([(game, [sheets])], paper), "python")

    return fill


def decisions(file):
    """Everything about each field that a viewer draws or runs, and the script."""
    with pikepdf.open(file) as pdf:
        fields = [
            (number, each.T, each.V, each.DA, each.TU, list(each.Rect), repr(each.get("/AA")))
            + ((each.AS,) if each.FT == "/Btn" else (each.AP.N.read_bytes() if "/AP" in each else None,))
            for number, page in enumerate(pdf.pages)
            for each in page.Annots
        ]
        return list(map(repr, fields)), pdf.Root.Names.JavaScript.Names[1].JS.read_bytes()


def scribbled(sheet, rng):
    def words(most):
        return " ".join(rng.choices(WORDS, k=rng.randint(1, most)))

    texts = [name for name, value in sheet.fields.items() if isinstance(value, str)]
    fields = {name: words(rng.choice([1, 4, 30])) for name in rng.sample(texts, min(12, len(texts)))}
    return replace(
        sheet, fields=sheet.fields | fields | {"notes": words(900), "no_field": True}, overflow=(("Row", "2"),)
    )


@pytest.mark.parametrize("game_id", BUILT_IN)
def test_every_ready_made_character_and_awkward_text(both, srd, game_id):
    game, rng = srd.game(game_id), Random(1)
    cases = [game.sheet_values(file.creature) for file in game.characters]
    cases += [[scribbled(sheet, rng) for sheet in sheets] for sheets in cases[:4]]
    for sheets in cases:
        theirs, ours = both(game_id, sheets, rng.choice(["a4", "letter"]))
        assert decisions(theirs) == decisions(ours)


@pytest.mark.parametrize("game_id", BUILT_IN)
def test_each_renderer_draws_the_same_pages(both, srd, game_id):
    game = srd.game(game_id)
    first, *others = max((game.sheet_values(file.creature) for file in game.characters), key=len)
    fields = first.fields | {"name": "Łucja Ωμέγα Їжак", "notes": "and so on " * 450}
    theirs, ours = both(game_id, [replace(first, fields=fields), *others])
    assert values(theirs)["name"] == "Łucja Ωμέγα Їжак"
    assert "…" in values(theirs)["notes"]
    for renderer in RENDERERS:
        for number in range(page_count(ours)):
            pictures = (picture(file, renderer, number) for file in (theirs, ours))
            assert ImageChops.difference(*pictures).getbbox() is None


def test_characters_that_the_font_lacks_are_named(page):
    page.goto("downloads/")
    sheets = [{"form": "sheet", "fields": {"name": "龍 Ł 🎲"}, "overflow": [["Row", "蛾"]]}]
    assert page.evaluate(FILL, [BUILT_IN[0], sheets, "a4"]) == ["龍", "🎲", "蛾"]
