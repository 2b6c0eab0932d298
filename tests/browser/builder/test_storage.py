"""Characters going into the browser, staying there and coming out again."""

import base64
import json
import re
import subprocess
import zlib

import pikepdf
import pytest
from playwright.sync_api import expect

from tests.browser.builder.driving import DEE, MARA, Builder
from tests.fixtures import ROOT, need
from tests.pdf.sheets.creatures import FULLEST, character

pytestmark = pytest.mark.slow

MARKUP = '<img src=x onerror="window.ran=1">&amp; {{ 7 * 7 }}'


@pytest.mark.parametrize("game_id", ["d6lite", "green"])
def test_every_field_survives_import_storage_link_and_export(page, frozen, d6srd, tmp_path, game_id):
    game = frozen.playable(game_id)
    original = character(game, FULLEST[game_id])
    assert set(original.as_written()) == set(type(original).model_fields)
    builder = Builder(page, game)
    builder.bring(FULLEST[game_id])
    page.reload()
    builder.tap("Share a link")
    link = page.get_by_label("Link to a copy").input_value()
    builder.tap("Delete")
    assert builder.shelf() == []
    page.goto(link)
    expect(builder.status).to_contain_text("your own copy")
    exported = builder.download("Export a file")
    assert frozen.read_creature(exported)[1].creature == original
    checked = json.loads(d6srd("character", "check", exported, "--json").stdout)
    assert len(checked["problems"]) == builder.root.locator(".problems li").count()


@pytest.mark.parametrize("game_id", ["d6lite", "green"])
def test_what_the_first_release_stored_backed_up_and_shared_opens_whole(page, frozen, game_id):
    def sample(name):
        return json.loads((ROOT / "tests/formats/1" / name).read_bytes())

    builder, everyone = Builder(page, frozen.playable(game_id)), sample(f"{game_id}-backup.json")
    page.evaluate("(stored) => Object.assign(localStorage, stored)", sample(f"{game_id}-storage.json"))
    page.reload()
    assert json.loads(builder.download("Back up all").read_bytes()) == everyone
    page.evaluate("localStorage.clear()")
    assert builder.bring(everyone) == "Imported 3 characters."
    assert builder.stored() == everyone
    page.evaluate("localStorage.clear()")
    page.goto(sample("links.json")[game_id])
    assert builder.export() == sample(f"{game_id}-export.json")


def test_importing_what_the_command_writes_and_accepts(green, d6srd):
    made = d6srd("character", "random", "green", "--seed", 5, "--json").stdout
    green.bring(made.encode("utf-16"))
    assert green.export() == json.loads(made)
    green.leave()
    loose = DEE | {"game": "Project Green", "Weapons": "sword", "XP": "+4", "traits": DEE["traits"] | {"Luck": "3D"}}
    green.bring(json.dumps(loose, indent=2).replace("\n", "\r\n").encode("utf-8-sig"))
    expect(green.root.locator(".printout")).to_contain_text("Sword/axe")
    assert green.export() == DEE | {"format": 1, "weapons": ["sword"], "xp": 4}


def test_a_damaged_file_is_named_and_changes_nothing(green, tmp_path):
    green.bring(DEE)
    green.leave()
    for content, name, message in [
        (json.dumps(DEE).encode()[:-9], "cut.json", "cut.json can’t be imported: it is not whole JSON"),
        (b"game: green", "dee.yaml", "reads only JSON"),
        (b'{"name": "Zo\xeb"}', "old.json", "not UTF-8"),
        (
            b'{"game": "green", "name": "{\\"", "traits": {"name": 1}, "n\\u0061me": 2}',
            "a.json",
            "“name” is given twice",
        ),
        (MARA, "mara.json", "is for “d6lite”, not Project Green"),
        (DEE | {"format": 2}, "next.json", "format 2"),
        (DEE | {"kind": "enemy"}, "foe.json", "enemy or obstacle"),
        ([DEE | {"name": "Fine"}, DEE | {"xp": "lots"}], "both.json", "“xp” should be a whole number"),
    ]:
        assert message in green.bring(content, name)
    (tmp_path / "big.json").write_bytes(b" " * 5_000_001)
    green.root.locator("[type=file]").set_input_files(tmp_path / "big.json")
    expect(green.status).to_contain_text("over the limit")
    assert green.shelf() == ["Dee"]


def test_a_damaged_link_is_refused(lite):
    def code(text):
        return base64.urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")

    whole = code(json.dumps(MARA))
    for damaged in (whole[:-4], whole[:20] + whole[20:].swapcase(), "%%", "", code(json.dumps(MARA) + " " * 6_000_000)):
        lite.page.goto(f"d6lite/builder/#/shared/{damaged}")
        expect(lite.status).to_contain_text("damaged or cut short")
        lite.tap("Dismiss")
    assert lite.shelf() == []
    lite.page.goto(f"d6lite/builder/#/shared/{whole}")
    expect(lite.root.locator(".editor h2")).to_have_text("Mara")


def test_full_storage_loses_nothing(lite):
    lite.bring(MARA)
    lite.page.evaluate("""() => {
        for (let size = 1 << 23, key = 0; size; ) {
            try { localStorage.setItem(`filler${key}`, "x".repeat(size)); key++; } catch { size >>= 1; }
        }
    }""")
    lite.open("Play")
    lite.type("Notes", "A long story. " * 20)
    alert = lite.root.get_by_role("alert", include_hidden=True)
    expect(alert).to_contain_text("Not saved")
    assert lite.export()["notes"].startswith("A long story.")
    lite.page.evaluate("localStorage.removeItem('filler0')")
    lite.open("Play")
    lite.tap("Setback 1")
    expect(alert).to_be_empty()
    lite.page.reload()
    assert lite.export().keys() >= {"notes", "setbacks"}


def test_storage_is_keyed_by_path_and_damage_is_left_alone(lite):
    lite.page.evaluate("() => { navigator.storage.persist = async () => (window.asked = true); }")
    lite.bring(MARA)
    assert lite.page.evaluate("window.asked")
    [key] = lite.page.evaluate("Object.keys(localStorage)")
    assert "/some/srd/" in key
    lite.page.evaluate("(key) => localStorage.setItem(key + 'x', '{\"character\": {\"na')", key)
    lite.leave()
    assert lite.shelf() == ["Mara"]
    assert lite.download("Download its data").read_text() == '{"character": {"na'


def test_a_backup_is_asked_for_and_restores_everyone(lite):
    lite.tap("Random character")
    lite.tap("Duplicate")
    lite.leave()
    names = lite.shelf()
    expect(lite.root).to_contain_text("2 characters have changes with no backup")
    backup = lite.download("Back up all").read_bytes()
    expect(lite.root).to_contain_text("Every character is backed up")
    lite.root.locator("a.person").first.click()
    lite.open("Sheet")
    lite.tap("Delete", "Undo")
    assert lite.shelf() == names
    lite.page.evaluate("localStorage.clear()")
    lite.bring(backup)
    lite.bring(backup)
    assert lite.shelf() == names


def test_two_tabs_keep_each_others_changes(lite, frozen):
    other = Builder(lite.page.context.new_page(), frozen.playable("d6lite"))
    lite.bring(MARA)
    other.bring(MARA | {"name": "Bo"})
    other.leave()
    other.root.get_by_role("link", name="Mara").click()
    lite.open("Play")
    lite.tap("Setback 1")
    expect(other.button("Setback 1")).to_have_attribute("aria-pressed", "true")
    other.type("Notes", "From the other tab")
    expect(lite.root.get_by_label("Notes")).to_have_value("From the other tab")
    other.page.close()
    lite.tap("Undo")
    assert lite.export().items() >= {"setbacks": 1, "notes": "From the other tab"}.items()
    lite.leave()
    assert lite.shelf() == ["Mara", "Bo"]


def test_markup_stays_text(lite):
    lite.bring(MARA | {"name": MARKUP, "concept": MARKUP, "skills": {MARKUP: 2}, "traits": [MARKUP]})
    for tab in ("Advance", "Play", "Sheet"):
        lite.open(tab)
        assert lite.root.locator("img").count() == 0
    lite.leave()
    assert (lite.shelf(), lite.root.locator("img").count(), lite.page.evaluate("window.ran")) == ([MARKUP], 0, None)


def _values(pdf):
    with pikepdf.open(pdf) as opened:
        fields = opened.Root.AcroForm.Fields
        return len(opened.pages), {
            str(each.T): str(each.V) for each in fields if str(each.get("/V", "")) not in ("", "/Off")
        }


@pytest.mark.parametrize("game_id", ["d6lite", "green"])
def test_the_pdf_has_the_values_of_the_sheet_command(page, srd, d6srd, tmp_path, game_id):
    builder = Builder(page, srd.playable(game_id))
    builder.bring(FULLEST[game_id] | {"earned_cp" if game_id == "d6lite" else "xp": 0})
    builder.tap("Download PDF")
    expect(builder.status).to_contain_text("The GM allows it")
    page.get_by_label("The GM allows it").check()
    page.get_by_label("Paper").select_option("letter")
    ours, file = builder.download("Download PDF"), builder.download("Export a file")
    d6srd("sheet", file, "-o", tmp_path / "theirs.pdf", "--paper", "letter", "--gm-allows", cwd=srd.root)
    assert _values(ours) == _values(tmp_path / "theirs.pdf")


def test_a_name_that_the_font_lacks_is_named_and_can_be_printed(page, srd, tmp_path):
    builder = Builder(page, srd.playable("d6lite"))
    builder.bring({"game": "d6lite", "name": "Mara 龍", "notes": "Owes the ferryman"})
    builder.tap("Download PDF")
    expect(builder.status).to_contain_text("font lacks 龍, in Name.")
    builder.open("Build")
    page.pdf(path=tmp_path / "page.pdf")
    printed = subprocess.check_output([need("pdftotext"), tmp_path / "page.pdf", "-"], encoding="utf-8")
    assert "Owes the ferryman" in printed
    assert "Undo" not in printed


def test_a_symbol_that_the_font_lacks_is_traced_to_its_field_and_can_be_left_out(page, srd):
    builder = Builder(page, srd.playable("d6lite"))
    builder.bring(MARA | {"notes": "Owes 💀 the ferryman", "gear": ["★Rope"]})
    builder.touch("Download PDF")
    expect(builder.status).to_contain_text(re.compile("font lacks (💀 ★|★ 💀), in Notes and Gear."))
    _, values = _values(builder.download("Download without them"))
    assert (values["notes"].split(), values["gear"]) == (["Owes", "the", "ferryman"], "Rope")
    assert builder.stored()[0]["notes"] == "Owes 💀 the ferryman"


def test_a_build_without_pdfs_offers_none(page, frozen):
    def without_forms(route):
        route.fulfill(body=route.fetch().text().replace(" data-forms", ""), content_type="text/html")

    page.route("**/builder/", without_forms)
    builder = Builder(page, frozen.playable("d6lite"))
    builder.bring(MARA)
    assert (builder.button("Print").count(), builder.button("Download PDF").count()) == (1, 0)
