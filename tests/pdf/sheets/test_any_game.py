"""The sheets of an author's game: designed ones, and the game's own, filled by the names of their boxes."""

import shutil
from random import Random

import pikepdf
import pypdfium2
import pytest
from PIL import ImageChops

from d6srd.pdf.sheet_writer import SheetWriter
from d6srd.project import Project
from d6srd.system.functions import shown
from tests.fixtures import EXAMPLES
from tests.pdf.sheets.many_fields import many_fields_project
from tests.pdf.viewing import SCALE, after_typing, inked_fields, page_count, picture, text, values
from tests.small_game import write_files
from tests.system.conftest import LANTERNS
from tests.system.rolling_game import LUCK

WICK = "game: lanterns\nname: Wick\ngrit: 9\nknacks: {Nerve: 2}\nkit: [Rope, Chalk]\n"


@pytest.fixture
def sheet(d6srd, tmp_path):
    def write(folder, *arguments):
        file = tmp_path / f"{len(list(tmp_path.glob('*.pdf')))}.pdf"
        result = d6srd("sheet", *arguments, "-o", file, cwd=folder)
        assert result.exit_code == 0, result.output
        return file

    return write


def own_sheet(folder, body, files=None):
    """The game that the manual's example declares, with a sheet that has these inputs."""
    inputs = "".join(f'<input title="A box" name={each}>' for each in body)
    template = f'{{% extends "print/form.html" %}}{{% block body %}}{inputs}{{% endblock %}}'
    own = {"templates/lanterns/sheets/sheet.html": template, "wick.yaml": WICK}
    return write_files(folder / "lanterns", LANTERNS | own | (files or {}))


def holds(found, expected):
    assert {name: found.get(name) for name in expected} == expected


@pytest.mark.parametrize(
    ("game", "edits", "expected"),
    [
        ("saltdelve", {"name": "Bo"}, {"level": "1", "health": "", "armor": "0", "slots_free": ""}),
        (
            "saltdelve",
            {"brawn": " 13", "pack": "MAIL, shield\nhelmet, rope, Rope", "fatigue_2": True, "purchases_1": "Level 2"},
            {"level": "2", "health": "8", "armor": "3", "slots": "13", "slots_free": "5"},
        ),
        ("saltdelve", {"pack": "pick, Mail"}, {"pack_details": "Pick: slots 1, damage 1d6\nMail: slots 3, armor 2"}),
        ("saltdelve", {"brawn": "lots", "pack": "Mial"}, {"health": "?", "armor": "?", "level": "1"}),
        (
            "night-ferry",
            {"playbook": "the stoker", "moves": "Thick hide"} | {f"chill_{n}": True for n in range(1, 6)},
            {"warmth": "6", "fading": "yes", "moves_details": "Thick hide: You can bear 1 more Chill."},
        ),
        ("rooftops", {"actions_leap": "2", "actions_slip": "1"}, {"dots_left": "3", "poise": "3", "stress_limit": "8"}),
    ],
)
def test_a_blank_calculates(sheet, game, edits, expected):
    holds(after_typing(sheet(EXAMPLES / game, game), edits), expected)


def test_a_rule_that_two_rolls_share_is_printed_once(sheet):
    folder = EXAMPLES / "saltdelve"
    opening = " ".join(Project.open(folder).game("saltdelve").rules.entries["rules.attacks"].text.split()[:4])
    assert text(sheet(folder, "saltdelve")).count(opening) == 1


def test_outcomes_that_share_a_name_each_say_what_they_mean(sheet, tmp_path):
    printed = text(sheet(write_files(tmp_path / "lanterns", LANTERNS | LUCK), "lanterns"))
    assert "Take two." in printed and "Take one." in printed


def test_a_party_and_its_enemies_share_a_file_and_each_calculates_alone(sheet):
    folder = EXAMPLES / "rooftops"
    file = sheet(folder, *sorted(folder.glob("data/[ce]*/*.yaml")), "--paper", "letter")
    assert page_count(file) == 3
    holds(values(file), {"name": "Fenn Orrery", "actions_patter": "3", "purchases_2_price": "6", "clock__4": "8"})
    # Fenn's third dot was bought, so it is not among the starting ones.
    found = after_typing(file, {"actions_leap": "1", "actions_leap__2": "0", "grip__3": "4"})
    holds(found, {"dots_left": "0", "poise": "6", "dots_left__2": "2", "poise__2": "4", "clock__3": "10"})


@pytest.mark.parametrize("game_id", ["saltdelve", "night-ferry", "rooftops"])
def test_the_figures_on_a_sheet_are_those_of_the_verdict(game_id):
    writer = SheetWriter(Project.open(EXAMPLES / game_id))
    game = writer.project.game(game_id)
    for character in [
        *(file.creature for file in game.characters),
        *map(game.random_character, map(Random, range(20))),
    ]:
        [filled] = writer.forms(game_id).values(character)
        holds(filled.fields, {key: shown(value) for key, value in game.judge(character).figures.items()})


def test_the_fullest_character_loses_nothing(sheet, tmp_path):
    folder, paper = many_fields_project(tmp_path), "letter"  # the shorter one
    blank, filled = sheet(folder, "moths", "--paper", paper), sheet(folder, "full.json", "--paper", paper)
    assert (page_count(blank), page_count(filled)) == (2, 3)
    found = values(filled)
    # 1 + 55 // 20 + 1 + 2 + 8 + 2; the weights 0 to 11, two phobias and two things; 530 less 243 and 100
    figures = {"hp": "14", "mp": "11", "bonus": "1d4", "guard": "16", "load": "70", "points_left": "187"}
    holds(found, figures | {"best": "Siła woli, Firearms (rifle)", "doom_4": "/Yes", "doom_5": "/Off"})
    for rest in ("The end.", "Languages: Tongue 19, 5", "Weapons: Gun 11, Skill 40, Damage 1d10, Weight 11"):
        assert rest in found["continued__2"]
    inked = inked_fields(filled, blank, "pdfium", 0) | inked_fields(filled, blank, "pdfium", 1)
    assert inked == {name for name, value in found.items() if value not in ("", "/Off") and "__" not in name}
    edits = {"pow": "80", "weapons_1_weight": "5", "skills_si322a_woli": "10"}
    holds(after_typing(filled, edits), figures | {"mp": "12", "load": "75", "points_left": "237"})


def test_a_list_that_is_longer_than_a_page_runs_on(sheet, tmp_path):
    knacks = ", ".join(f"k{number}: {{name: Knack {number}}}" for number in range(160))
    data = LANTERNS["data/rules.yaml"].replace("nerve: {name: Nerve}", knacks)
    file = sheet(write_files(tmp_path / "lanterns", LANTERNS | {"data/rules.yaml": data}), "lanterns")
    holds(after_typing(file, {"knacks_k0": "1", "knacks_k159": "1"}), {"points_left": "1"})


@pytest.mark.parametrize(
    ("boxes", "filled", "edits"),
    [
        (["knacks", "kit"], {"knacks": "Nerve 2", "kit": "Rope, Chalk"}, {"knacks": "old lore 3", "kit": "chalk"}),
        (
            ["nerve", "knacks_old_lore", "kit_1", "kit_2"],
            {"nerve": "2", "kit_2": "Chalk"},
            {"knacks_old_lore": "1", "kit_1": ""},
        ),
    ],
)
def test_a_games_own_sheet_is_filled_and_calculates_by_name(sheet, tmp_path, boxes, filled, edits):
    file = sheet(own_sheet(tmp_path, ["name", "grit", "vigour", "points_left", *boxes]), "wick.yaml")
    assert page_count(file) == 1
    holds(values(file), filled | {"name": "Wick", "grit": "9", "vigour": "10", "points_left": "1"})
    holds(after_typing(file, edits | {"grit": "18"}), {"vigour": "12", "points_left": "0"})


def test_a_box_may_spell_an_id_as_a_file_may_and_an_empty_one_has_the_default(sheet, tmp_path):
    system = """character:
      fields:
        hit-dice: {name: Hit dice, type: number}
        armour: {name: Armour, type: choice, default: none, of: {none: {name: None, ac: 10}}}
      figures: {armour-class: {name: AC, formula: armour.ac + hit_dice}}"""
    files = {"data/system/character.yaml": system, "wick.yaml": "game: lanterns\nname: Wick\nhit-dice: 2"}
    file = sheet(own_sheet(tmp_path, ["name", "Hit-Dice", "armour", "armour-class"], files), "wick.yaml")
    holds(values(file), {"Hit-Dice": "2", "armour": "None", "armour-class": "12"})
    assert after_typing(file, {"Hit-Dice": "3", "armour": ""})["armour-class"] == "13"


def test_a_map_by_entry_has_names_and_a_whole_line_and_a_card_names_no_missing_version(sheet, tmp_path):
    system = """character:
      fields: {knacks: {name: Knacks, type: ranks, of: knacks}}
      figures:
        totals: {name: Totals, formula: "{id: rank + 1000000000 for id, rank in knacks.items()}"}
        a: &text {name: Text, formula: "'a'"}
        b: *text
        c: *text
enemy: {fields: {pace: {name: Pace, type: number}}}"""
    files = {
        "data/system/character.yaml": system,
        "data/rules.yaml": LANTERNS["data/rules.yaml"].replace('"1"', '""'),
    }
    files |= {
        "wick.yaml": "game: lanterns\nname: Wick\nknacks: {Nerve: 2}",
        "rat.yaml": "game: lanterns\nkind: enemy\nname: Rat",
    }
    file = sheet(write_files(tmp_path / "lanterns", LANTERNS | files), "wick.yaml", "rat.yaml")
    assert values(file)["totals"] == "Nerve 1000000002, Nimble 1000000000, Old lore 1000000000"
    assert after_typing(file, {"knacks_old_lore": "3"})["totals"].endswith("Old lore 1000000003")
    assert "version" not in text(file)


def test_what_a_sheet_has_no_box_for_is_listed_and_still_counts(sheet, tmp_path):
    folder = own_sheet(tmp_path, ["name", "grit", "vigour"])
    file = sheet(folder, "wick.yaml")
    assert values(file)["continued__2"] == "Knacks: Nerve 2\nKit: Rope, Chalk"
    assert after_typing(file, {"grit": "12"})["vigour"] == "11"
    assert after_typing(sheet(folder, "lanterns"), {"grit": "12"})["vigour"] == "8"


def test_a_list_that_is_cut_short_in_its_box_still_counts_whole(sheet, tmp_path):
    file = sheet(own_sheet(tmp_path, ["name", "grit", "knacks", "vigour", 'kit style="width: 9mm"']), "wick.yaml")
    holds(after_typing(file, {"grit": "12"}), {"kit": "Rope,…", "vigour": "11"})
    holds(after_typing(file, {"kit": "Rope"}), {"vigour": "8"})


def test_another_form_is_filled_by_its_own_names(sheet, tmp_path):
    folder = own_sheet(tmp_path, ["name", "nerve", "grit", "kit_1", "kit_2", "vigour"])
    shutil.move(folder / "templates/lanterns/sheets/sheet.html", folder / "templates/lanterns/sheets/card.html")
    holds(values(sheet(folder, "wick.yaml", "--form", "card")), {"nerve": "2", "kit_1": "Rope", "vigour": "10"})
    holds(values(sheet(folder, "wick.yaml")), {"knacks_nerve": "2", "vigour": "10"})


def test_a_script_adds_to_the_formulas_and_a_derived_checkbox_does_not_stop_it(sheet, tmp_path):
    script = "function figures(rules, fields) { return {strong: fields.grit > 12, half: fields.grit / 2}; }"
    boxes = ["strong type=checkbox data-derived", "grit", "vigour", "half data-derived"]
    file = sheet(own_sheet(tmp_path, boxes, {"templates/lanterns/figures.js": script}), "lanterns")
    holds(after_typing(file, {"grit": "14"}), {"strong": "Yes", "vigour": "8", "half": "7"})
    with pikepdf.open(file, allow_overwriting_input=True) as pdf:  # PDFium calculates only text and combo fields
        del pdf.Root.AcroForm.CO[0]
        pdf.save()
    holds(after_typing(file, {"grit": "14"}), {"strong": "Yes", "vigour": "8", "half": "7"})


def test_greek_and_cyrillic_that_are_typed_in_pdfium_look_as_they_do_when_filled(sheet, tmp_path):
    name = "Παπαδοπούλου Жанна Żółć Việt"
    folder = own_sheet(tmp_path, ["name"], {"wick.yaml": f"game: lanterns\nname: {name}"})
    blank, filled = sheet(folder, "lanterns"), sheet(folder, "wick.yaml")
    with pikepdf.open(blank) as pdf:
        left, bottom, *_ = map(float, pdf.Root.AcroForm.Fields[0].Rect)
    with pypdfium2.PdfDocument(blank) as document:
        document.init_forms()
        form, page = document.formenv, document[0]
        pypdfium2.raw.FPDF_SetFormFieldHighlightAlpha(form, 0)
        pypdfium2.raw.FORM_OnFocus(form, page, 0, left + 5, bottom + 5)
        for letter in name:
            pypdfium2.raw.FORM_OnChar(form, page, ord(letter), 0)
        pypdfium2.raw.FORM_ForceToKillFocus(form)
        typed = page.render(scale=SCALE).to_pil().convert("L")
    by_hand, by_us = (
        ImageChops.difference(each, picture(blank, "pdfium")).getbbox() for each in (typed, picture(filled, "pdfium"))
    )
    assert by_hand[2] - by_hand[0] == pytest.approx(by_us[2] - by_us[0], abs=2)
