"""The forms as PDF viewers draw them."""

import json
import re
from itertools import combinations

import pikepdf
import pytest

from d6srd.system.sheets import SheetValues
from tests.pdf.sheets.creatures import FULLEST, NAME, character, seasoned
from tests.pdf.viewing import RENDERERS, inked_fields, page_count, saved, text, values

PAGES = {"d6lite": {"sheet": 1, "half": 1, "enemy": 1}, "green": {"sheet": 2, "one-page": 1, "psychic": 1, "enemy": 1}}
FORMS = [(game_id, form) for game_id, forms in PAGES.items() for form in forms]


def assert_no_field_overlaps_another_or_the_credit(file):
    with pikepdf.open(file) as pdf:
        for page in pdf.pages:
            boxes = {str(widget.T): pikepdf.Rectangle(widget.Rect) for widget in page.get("/Annots", [])}
            for name, box in boxes.items():
                assert box.llx > 27 and box.lly > 47 and box.urx < float(page.MediaBox[2]) - 27, name
            edges = {name: (box.llx, box.lly, box.urx, box.ury) for name, box in boxes.items()}
            for (first, a), (second, b) in combinations(edges.items(), 2):
                overlap = min(min(a[2], b[2]) - max(a[0], b[0]), min(a[3], b[3]) - max(a[1], b[1]))
                assert overlap < 0.1, (first, second)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("game_id", "form"), FORMS)
def test_a_blank_fits_its_pages_and_is_small(writer, tmp_path, game_id, form, paper):
    file = saved(tmp_path, writer.blank(game_id, form, paper))
    assert page_count(file) == PAGES[game_id][form]
    assert file.stat().st_size < 150_000
    assert_no_field_overlaps_another_or_the_credit(file)
    labels = [field.label for field in writer.forms(game_id).blanks([form], paper)[form].copies[0].values()]
    assert len(set(labels)) == len(labels)


@pytest.mark.parametrize("game_id", PAGES)
def test_house_rules_change_which_fields_there_are(house_writer, tmp_path, game_id):
    game = house_writer.project.game(game_id)
    for sheet in (sheet for each in seasoned(game, 30) for sheet in game.sheet_values(each)):
        assert set(sheet.fields) <= set(house_writer.forms(game_id).blanks([sheet.form], "a4")[sheet.form].copies[0])
    file = saved(tmp_path, house_writer.blank(game_id, "sheet"))
    assert_no_field_overlaps_another_or_the_credit(file)
    added = {"d6lite": {"setback_7"}, "green": {"domain_sea", "rowing_roll", "wound_7", "spent_4", "worn_legs"}}
    assert added[game_id] <= set(values(file))
    assert not {"domain_bike", "kismet_rank", "kismet_used", "token_1", "lucky_active", "worn_head"} & set(values(file))


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_few_more_skills_and_a_characteristic_add_no_page(d6srd, tmp_path, paper):
    skills = {f"knack-{at}": {"name": f"Knack {at}", "trait": "skirmish"} for at in range(3)}
    changes = {"green": {"creation": {"characteristics": 4}, "skills": skills}}
    (house_rules := tmp_path / "house.json").write_text(json.dumps(changes))
    d6srd("sheet", "green", "-o", tmp_path / "sheet.pdf", "--paper", paper, "--house-rules", house_rules)
    assert "knack_2_roll" in values(tmp_path / "sheet.pdf")
    assert page_count(tmp_path / "sheet.pdf") == PAGES["green"]["sheet"]


@pytest.fixture(scope="module", params=FULLEST)
def fullest(request, writer, tmp_path_factory):
    """The fullest character's values, its PDF, and the same forms with nothing on them."""
    game, folder = writer.project.game(request.param), tmp_path_factory.mktemp("fullest")
    sheets = game.sheet_values(character(game, FULLEST[game.id]))
    empty = [SheetValues(sheet.form, dict.fromkeys(sheet.fields, "")) for sheet in sheets]
    files = (saved(folder, writer.pdf([(game.id, [each])]), name) for name, each in (("a", sheets), ("b", empty)))
    suffixes = zip(sheets, ("", "__2"), strict=False)
    fields = {name + suffix: value for sheet, suffix in suffixes for name, value in sheet.fields.items()}
    return fields, [row for sheet in sheets for row in sheet.overflow], *files


def test_every_field_of_the_fullest_character_reads_back(fullest):
    fields, _, file, _ = fullest
    found = {name: value for name, value in values(file).items() if value not in ("", "/Off")}
    found = {name: value == "/Yes" or value for name, value in found.items() if not name.startswith("continued")}
    assert found == fields


@pytest.mark.parametrize("renderer", RENDERERS)
def test_every_value_of_the_fullest_character_is_drawn_inside_its_field(fullest, renderer):
    fields, _, file, blank = fullest
    assert set().union(*(inked_fields(file, blank, renderer, page) for page in range(page_count(blank)))) == set(fields)


@pytest.mark.parametrize("renderer", ["poppler", "mupdf"])
def test_every_text_of_the_fullest_character_shows_once(fullest, renderer):
    fields, overflow, file, blank = fullest
    shown, printed = (re.sub(r"\s", "", text(each, renderer)) for each in (file, blank))
    texts = [re.sub(r"\s", "", each) for each in [*fields.values(), *map(": ".join, overflow)] if each is not True]
    for wanted in {each for each in texts if len(each) > 8}:
        heads_added_page = wanted == NAME.replace(" ", "")
        assert shown.count(wanted) - printed.count(wanted) == sum(wanted in each for each in texts) + heads_added_page
