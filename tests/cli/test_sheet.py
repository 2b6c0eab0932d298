import pikepdf
import pytest

from tests.fixtures import ROOT
from tests.pdf.moth_forms import font_with, moth_project
from tests.pdf.viewing import bookmarks, page_count, text, values
from tests.small_game import small_project


@pytest.fixture
def sheet(d6srd):
    """The frozen rules have no wording for the forms, so these run on the SRD, with characters that any rules allow."""
    return lambda *arguments: d6srd("sheet", *arguments, cwd=ROOT)


@pytest.fixture
def character(tmp_path):
    def write(name, more="skills: {Cook: 1}"):
        file = tmp_path / f"{len(list(tmp_path.iterdir()))}.yaml"
        file.write_text(f"game: d6lite\nname: {name}\n{more}\n", "utf-8")
        return file

    return write


@pytest.mark.parametrize(("options", "size"), [((), [595, 842]), (("--paper", "Letter"), [612, 792])])
def test_a_blank_on_either_paper(sheet, tmp_path, options, size):
    assert sheet("D6Lite", "-o", tmp_path / "blank.pdf", *options).exit_code == 0
    assert values(tmp_path / "blank.pdf")["name"] == ""
    with pikepdf.open(tmp_path / "blank.pdf") as pdf:
        assert [round(edge) for edge in pdf.pages[0].MediaBox[2:]] == size


def test_a_party_in_one_file(sheet, character, tmp_path):
    sheet(character("Mara"), character("Łucja"), "d6lite", "-o", out := tmp_path / "new" / "party.pdf")
    assert [values(out)[name] for name in ("name", "skill_1", "name__2", "name__3")] == ["Mara", "Cook", "Łucja", ""]
    assert [title.partition(":")[0] for title in bookmarks(out)][:2] == ["Mara", "Łucja"]


def test_another_form_takes_two_to_a_page(sheet, character, tmp_path):
    sheet(character("Mara"), character("Bo"), "--form", "half", "-o", out := tmp_path / "two.pdf")
    assert page_count(out) == 1
    assert {"Mara", "Bo"} <= set(text(out).split())


def test_a_folder_gets_one_each_and_keeps_namesakes(sheet, character, tmp_path):
    names = ["Mara", "MARA", "Mara 2", "../../Bo", "'?'"]
    sheet(*map(character, names), "-o", out := tmp_path / "party")
    assert {file.name: values(file)["name"] for file in out.iterdir()} == {
        "mara.pdf": "Mara",
        "mara-2.pdf": "MARA",
        "mara-2-2.pdf": "Mara 2",
        "bo.pdf": "../../Bo",
        "sheet.pdf": "?",
    }


def test_an_illegal_character_is_refused_unless_the_gm_allows_it(sheet, character, tmp_path):
    files, out = [character("Mara"), character("Bo", "cp: 1\nskills: {Cook: 9}")], tmp_path / "party"
    refused = sheet(*files, "-o", out)
    assert refused.exit_code == 2
    assert f"{files[1]}:4:" in refused.stderr and "--gm-allows" in refused.stderr
    assert not out.exists()
    sheet(*files, "-o", out, "--gm-allows")
    assert values(out / "bo.pdf")["rank_1"] == "9"


def test_a_missing_character_is_named_with_its_file_until_a_font_supplies_it(sheet, character, tmp_path):
    file, out = character("龍"), tmp_path / "out.pdf"
    refused = sheet(file, "-o", out)
    assert refused.exit_code == 2
    assert refused.stderr.startswith(f"{file}:") and "龍 (U+9F8D)" in refused.stderr
    sheet(file, "-o", out, "--font", font_with(tmp_path / "blocks.ttf", "龍"))
    assert "龍" in text(out)


def test_a_character_file_is_not_overwritten(sheet, character):
    mara, bo = character("Mara"), character("Bo")
    assert sheet(mara, "-o", bo).exit_code == 2
    assert "name: Bo" in bo.read_text()


@pytest.mark.parametrize(
    ("name", "message"),
    [("mara.png", "end it in .pdf"), ("0.yaml/mara.pdf", "can't write"), ("0.yaml/", "can't write")],
)
def test_an_unusable_output_is_refused(sheet, character, tmp_path, name, message):
    result = sheet(file := character("Mara"), "-o", f"{tmp_path}/{name}")
    assert result.exit_code == 2
    assert message in result.stderr
    assert list(tmp_path.iterdir()) == [file]


def test_right_to_left_text_gets_a_warning(sheet, character, tmp_path):
    font = font_with(tmp_path / "blocks.ttf", "דן")
    assert "drawn backwards" in sheet(character("דן"), "-o", tmp_path / "out.pdf", "--font", font).stderr
    assert "drawn backwards" not in sheet(character("Dan"), "-o", tmp_path / "out.pdf").stderr


def test_a_psychics_card_comes_alone_and_a_form_that_does_not_suit_is_refused(sheet, tmp_path):
    file, out = tmp_path / "ida.yaml", tmp_path / "out.pdf"
    file.write_text("game: green\nname: Ida\npowers: [Hums]\ndomains: []\ncharacteristics: []\ntraits: {Will: 2d6}")
    assert "no place for most of Ida's values" in sheet(file, "--gm-allows", "--form", "enemy", "-o", out).stderr
    sheet(file, "--gm-allows", "--form", "psychic", "-o", out)
    assert (page_count(out), values(out)["power_1"]) == (1, "Hums")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["gren"], "did you mean 'green'?"),
        (["d6lite", "--form", "haf"], "did you mean 'half'?"),
        (["no.yaml"], "no.yaml"),
        (["docs"], "docs is a folder"),
    ],
)
def test_a_wrong_name_gets_a_hint(sheet, tmp_path, arguments, message):
    result = sheet(*arguments, "-o", tmp_path / "out.pdf")
    assert result.exit_code == 2
    assert message in result.stderr


def test_an_authors_own_game(d6srd, tmp_path):
    out = tmp_path / "out.pdf"
    assert (
        "write templates/moths/sheets/sheet.html"
        in d6srd("sheet", "moths", "-o", out, cwd=small_project(tmp_path)).stderr
    )
    d6srd("sheet", "moths", "-o", out, cwd=moth_project(tmp_path))
    assert values(out)["wings"] == "2"
    assert "Moths by The test suite" in text(out)
