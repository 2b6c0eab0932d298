import re
from collections import Counter

import pikepdf
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from d6srd.errors import D6srdError
from d6srd.pdf.fitting import fit
from d6srd.pdf.sheet_writer import SheetWriter
from tests.pdf.moth_forms import font_with, moth
from tests.pdf.viewing import RENDERERS, inked_fields, page_count, saved, text, values

NAME = "Łucja Ğül Nguyễn Ωμέγα Їжак"


def numbered_words(count):
    return [f"w{number}x" for number in range(count)]


@pytest.mark.parametrize("renderer", RENDERERS)
def test_exactly_the_filled_fields_get_ink(filled, renderer):
    file = filled(moth(name=NAME * 2, span="6", singed=True, lamp="Torch", notes="flutter " * 60))
    assert inked_fields(file, filled(moth(), name="blank"), renderer) == {"name", "span", "singed", "lamp", "notes"}


@pytest.mark.parametrize("renderer", ["poppler", "mupdf"])
@pytest.mark.parametrize("name", [NAME, r"a) Tj (\ >> endobj {0} %%EOF", "<b>&amp; {{ 7 * 7 }} \"'"])
def test_a_name_reads_back_once_as_typed(filled, renderer, name):
    file = filled(moth(name=name))
    assert text(file, renderer).count(name) == 1
    assert values(file)["name"] == name
    with pikepdf.open(file) as pdf:
        assert pdf.open_metadata()["dc:title"] == f"{name}: Moth sheet · Moths"


def test_decomposed_letters_and_windows_line_ends_are_tidied(filled):
    assert values(filled(moth(notes="Zoe\u0308\r\nflies\thigh\r\n")))["notes"] == "Zoë\nflies high"


def test_invisible_marks_from_pasted_text_need_no_font(filled):
    assert values(filled(moth(name="\u200eAsh\u2011grey\ufe0f wing\xadtip")))["name"] == "Ash-grey wingtip"


def test_every_character_that_a_player_can_type_reads_back(writer, filled):
    typed = "".join(each for each in writer.field_fonts.widths if each.isalpha())
    assert len(typed) > 800
    assert not Counter(typed) - Counter(text(filled(moth(notes=typed)), "mupdf"))


def test_a_preset_shows_unless_a_value_replaces_it(filled):
    assert [values(filled(each))["wings"] for each in (moth(), moth(wings="4"), moth(wings=""))] == ["2", "4", ""]


def test_text_shrinks_before_it_continues(filled):
    file = filled(moth(name="Bartholomew Featherstonehaugh of the Long Lamp"))
    with pikepdf.open(file) as pdf:
        assert len(pdf.pages) == 1
        assert 6.5 <= float(str(pdf.Root.AcroForm.Fields[0].DA).split()[1]) < 11


@pytest.mark.parametrize("renderer", ["poppler", "mupdf"])
def test_long_text_and_extra_rows_continue_on_as_many_pages_as_they_need(filled, renderer):
    words = numbered_words(2500)
    file = filled(moth([("Third wing", "spare")], name="Ash", notes=" ".join(words), favourite_wool="merino"))
    shown = text(file, renderer)
    assert page_count(file) == 4
    assert Counter(re.findall(r"w\d+x", shown)) == Counter(words)
    assert shown.count("Ash") == 4
    for line in ("Notes: …", "Favourite wool: merino", "Third wing: spare"):
        assert line in shown


@settings(max_examples=60)
@given(st.text("iW \n", max_size=300), st.sampled_from(["name", "notes"]), st.floats(5, 200))
def test_fitting_loses_no_letter_and_overruns_no_line(writer, typed, name, width):
    field = writer.forms("moths").blanks(["sheet"], "a4")["sheet"].copies[0][name]._replace(width=width)
    widths = {"i": 250, "W": 1000, " ": 250, "…": 500}
    shown, rest = fit(typed, field, widths)
    assert re.sub(r"[\s…]", "", "".join(shown.lines) + rest) == re.sub(r"\s", "", typed)
    for line in shown.lines:
        assert len(line.rstrip("…")) <= 1 or sum(map(widths.get, line)) * shown.size / 1000 <= width - 3.999


def test_a_character_that_the_font_lacks_is_named(filled):
    with pytest.raises(D6srdError, match=r"a control code \(U\+0007\), 蛾 \(U\+86FE\); .* --font"):
        filled(moth(name="蛾\a"))


@pytest.mark.parametrize("renderer", RENDERERS)
def test_another_font_supplies_it(writer, filled, tmp_path, renderer):
    supplied = SheetWriter(writer.project, [font_with(tmp_path / "blocks.ttf", "蛾龍")])
    file = saved(tmp_path, supplied.pdf([("moths", [[moth(name="蛾", notes="The 龍 moth")]])]))
    assert inked_fields(file, filled(moth(), name="blank"), renderer) == {"name", "notes"}
    assert "The龍moth" in text(file).replace(" ", "")


def test_a_file_that_is_no_font_is_refused(writer, tmp_path):
    (file := tmp_path / "notes.ttf").write_text("not a font")
    with pytest.raises(D6srdError, match=r"notes\.ttf is not a font"):
        SheetWriter(writer.project, [file]).pdf([("moths", [[moth(name="蛾")]])])
