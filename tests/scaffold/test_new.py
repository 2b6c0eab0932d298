"""`d6srd new`, and the projects that it starts."""

import io
import json

import pikepdf
import pytest
from lxml import html
from PIL import Image

from tests.fixtures import edit, run_process
from tests.pdf.viewing import page_count, text, values
from tests.small_game import FILES, write_files

POLISH = {
    "d6srd.yaml": """\
title: Żmije
language: pl
games: {żmije: data}
images:
  mapa wsi.png: {title: Mapa, alt: Wieś nad rzeką, author: Łucja, notice: Wszelkie prawa zastrzeżone.}
strings: {book_contents: Spis treści, book_index: Skorowidz, paper_a4: Arkusz}
""",
    "data/gra.yaml": """\
name: Żmije
version: 1
source: {title: Żmije, author: Łucja, license: CC BY-SA}
rules:
  Rzut kośćmi: {name: Rzut kośćmi, text: Rzuć i dodaj., terms: [Rzut]}
items:
  łuk: {name: Łuk, cena: 12}
  miecz: {name: Miecz, cena: 30}
  kij: {name: Kij, cena: 1}
""",
    "content/zasady.md": """\
# Zasady

{{ heading("rzut-kośćmi") }}
{{ figure("mapa wsi.png") }}

## Żółty ekwipunek

{{ table(rules.items, {"Cena": "cena"}) }}
""",
}


def page(site, url):
    return html.fromstring((site / url / "index.html").read_text("utf-8"))


def words(site, url):
    return " ".join(page(site, url).text_content().split())


def build(folder, *options):
    result = run_process("build", folder, *options)
    assert result.returncode == 0, result.stderr
    return folder / "site"


def test_an_own_game_builds_as_it_comes_with_odds_credits_a_sheet_and_a_book(d6srd, tmp_path):
    folder = tmp_path / "night watch"
    assert d6srd("new", folder, "--license", "cc by-sa", "--author", 'Jo "J: #1" O\'Hara').exit_code == 0
    site = build(folder, "--strict")
    assert "Vigour 8" in words(site, "night-watch/characters/wren")  # 4, a third of 11, and the rope
    menu = [each.strip() for each in page(site, "night-watch/characters/wren").xpath("//*[@id='menu']//a/text()")]
    assert menu.index("Dice", menu.index("Glossary")) < menu.index("Wren")
    assert "41.7%" in words(site, "rules/playing")  # 15 of the 36 throws of two dice reach 8
    assert 'Night watch by Jo "J: #1" O\'Hara, licensed under CC BY-SA 4.0' in text(
        site / "downloads/night-watch-sheet-a4.pdf"
    )
    assert "Choosing Knacks" in text(site / "downloads/night-watch-rulebook-letter.pdf")
    assert not [file for file in site.rglob("*.html") if b"d6Lite" in file.read_bytes()]
    assert d6srd("check", folder).exit_code == 0


def test_the_samples_own_sheet_holds_all_of_its_character(d6srd, tmp_path):
    d6srd("new", folder := tmp_path / "mine")
    (folder / "templates/mine/sheets/_sheet.html").rename(folder / "templates/mine/sheets/sheet.html")
    assert d6srd("sheet", "data/characters/wren.yaml", "-o", "wren.pdf", cwd=folder).exit_code == 0
    assert page_count(folder / "wren.pdf") == 1
    assert values(folder / "wren.pdf").items() >= {"knacks_nimble": "2", "kit": "Rope", "vigour": "8"}.items()


def test_no_licence_is_granted_unless_the_author_picks_one(d6srd, tmp_path):
    d6srd("new", tmp_path / "mine")
    assert 'notice: "All rights reserved."' in (tmp_path / "mine/data/about.yaml").read_text("utf-8")


@pytest.mark.parametrize("options", [["--license", "GPL"], ["--from", "chess"], ["--author", " "]])
def test_a_bad_option_writes_nothing(d6srd, tmp_path, options):
    assert d6srd("new", tmp_path / "mine", *options).exit_code == 2
    assert list(tmp_path.iterdir()) == []


def test_a_full_disk_gets_a_plain_message_and_nothing_is_left(tmp_path):
    def leave_little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1500, 1500))

    resource = pytest.importorskip("resource")
    result = run_process("new", "games/mine", cwd=tmp_path, preexec_fn=leave_little_room)
    assert (result.returncode, result.stderr) == (2, "can't write games/mine: File too large\n")
    assert list(tmp_path.iterdir()) == []


def test_a_folder_that_only_looks_empty_will_do(d6srd, tmp_path):
    write_files(tmp_path, {".DS_Store": "x", "Thumbs.db": "x", ".git/HEAD": "x"})
    assert d6srd("new", ".", cwd=tmp_path).exit_code == 0
    assert (tmp_path / "d6srd.yaml").is_file() and not list(tmp_path.glob(".d6srd*"))


def test_a_folder_in_use_is_left_alone(d6srd, tmp_path):
    write_files(tmp_path, {"README.md": "mine"})
    assert d6srd("new", tmp_path).exit_code == 2
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("README.md", "mine")]


@pytest.mark.parametrize(
    ("deleted", "advice"),
    [
        ("data", "take the game out of d6srd.yaml"),
        ("data/about.yaml", "write them in about.yaml"),
        ("content/rules", "no page shows 'gear.rope', 'chalk'; write"),
        ("content/images", "lantern.svg' leads nowhere\n"),
    ],
)
def test_a_deleted_sample_gets_a_plain_message(d6srd, tmp_path, deleted, advice):
    d6srd("new", tmp_path)
    (tmp_path / deleted).rename(tmp_path / "gone")
    assert advice in d6srd("check", tmp_path).stderr


def test_a_second_game_needs_a_folder_of_pages_for_each(d6srd, tmp_path):
    d6srd("new", folder := tmp_path / "mine")
    write_files(folder, {"moths/game.yaml": FILES["data/game.yaml"], "content/moths/play.md": FILES["content/play.md"]})
    edit(folder / "d6srd.yaml", "games:\n", "games:\n  moths: moths\n")
    assert "only in content/moths/ or content/mine/" in d6srd("check", folder).stderr
    (folder / "content/rules").rename(folder / "content/mine")
    result = run_process("build", folder, "--no-pdf")
    assert (result.returncode, "Warning" in result.stderr) == (0, False)
    assert "Moths by The test suite" in words(folder / "site", "moths/play")
    assert "Moths by" not in words(folder / "site", "mine/playing")


def test_pages_need_no_game_and_any_language_will_do(tmp_path):
    files = {"d6srd.yaml": "title: Nodiadau\nlanguage: cy", "content/dis.md": '{{ dice.chance("1d6", 4)|percent }}'}
    site = build(write_files(tmp_path, files))
    assert page(site, "dis").get("lang") == "cy"
    assert "50.0%" in words(site, "dis")


def test_a_polish_game_has_polish_pages_anchors_and_pdfs_with_its_picture(tmp_path):
    Image.new("RGB", (40, 30), "green").save(picture := io.BytesIO(), "PNG")
    site = build(write_files(tmp_path, POLISH | {"content/mapa wsi.png": picture.getvalue()}))
    rules = page(site, "zasady")
    assert rules.get("lang") == "pl"
    assert {"rzut-kośćmi", "żółty-ekwipunek", "łuk"} <= set(rules.xpath("//@id"))
    assert rules.xpath("//figure//img/@alt") == ["Wieś nad rzeką"]
    assert "Arkusz" in words(site, "downloads")
    assert "Mapa autorstwa: Łucja. Wszelkie prawa zastrzeżone." in words(site, "license")
    assert any("mapa" in file.read_text("utf-8") for file in site.glob("*.js"))  # the offline list

    book = site / "downloads/żmije-rulebook-a4.pdf"
    with pikepdf.open(book) as pdf:
        assert pdf.Root.Lang == "pl"
        assert any(each.get("/Alt") == "Wieś nad rzeką" for each in pdf.objects if isinstance(each, pikepdf.Dictionary))
    index = text(book).rpartition("Skorowidz")[2]
    assert index.index("Kij") < index.index("Łuk") < index.index("Miecz")


def test_house_rules_publish_the_whole_game_with_what_differs_marked(d6srd, srd, tmp_path):
    folder = tmp_path / "ours"
    assert d6srd("new", folder, "--from", "D6Lite", "--author", "The Tuesday table").exit_code == 0
    edit(folder / "house-rules.yaml", "d6lite:\n", "d6lite:\n  starting_cp: 1\n")
    write_files(folder, {"content/d6lite/not-covered.md": "# Nothing is missing"})
    party = {"data/characters/mo.yaml": "name: Mo\nskills: {Cook: 2}"}
    write_files(folder, party | {"data/enemies/vat.yaml": "kind: enemy\nname: The vat\ncapacity: 7"})
    site, game = build(folder, "--no-pdf"), srd.game("d6lite")

    assert not (site / "green").exists()
    assert "Nothing is missing" in words(site, "d6lite/not-covered")
    rule = game.rules.entries[game.rules.owner(("starting_cp",))]
    assert page(site, f"d6lite/{rule.page}").xpath(f"//*[@id='{rule.id}']/following::span[1]")[0].text == "Changed here"
    assert game.characters[0].creature.name in words(site, "house-rules")
    assert not (site / "d6lite/characters" / game.characters[0].id).exists()
    assert "Cook" in words(site, "d6lite/characters/mo")
    assert page(site, "d6lite/gm/enemies").xpath("normalize-space(//*[@id='vat']/text())") == "The vat"
    assert not (site / "d6lite/enemies").exists()
    chain = words(site, "license")
    assert chain.index("Frank Wilcox") < chain.index("the d6srd contributors") < chain.index("The Tuesday table")
    assert "Tuesday" in json.dumps(json.loads((site / "api/v1/d6lite.json").read_bytes()))
