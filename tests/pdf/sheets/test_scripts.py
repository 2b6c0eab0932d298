"""The sheets' scripts, run by MuPDF from the PDFs themselves."""

import json
from pathlib import Path

import pytest

from tests.pdf.sheets.creatures import FULLEST, character, seasoned
from tests.pdf.viewing import after_typing, run, saved, values


def recalculated(writer, folder, game_id, form, cases):
    """For each case, the derived fields as a PDF engine fills them from its other fields, and as the case has them."""
    fields = writer.forms(game_id).blanks([form], "a4")[form].copies[0].values()
    derived, inputs = ([field.name for field in fields if field.derived == wanted] for wanted in (True, False))
    job = {"inputs": inputs, "derived": derived, "cases": [{name: case.get(name) for name in inputs} for case in cases]}
    (folder / "job.json").write_text(json.dumps(job))
    blank = saved(folder, writer.blank(game_id, form))
    lines = run("mutool", "run", Path(__file__).with_name("recalculate.js"), blank, folder / "job.json").splitlines()
    return list(map(json.loads, lines)), [{name: case[name] for name in derived if name in case} for case in cases]


@pytest.mark.parametrize(("game_id", "form"), [("d6lite", "sheet"), ("green", "sheet"), ("green", "psychic")])
def test_the_scripts_agree_with_the_calculators(either_writer, tmp_path, game_id, form):
    game = either_writer.project.game(game_id)
    sheets = [sheet for each in seasoned(game, 40) for sheet in game.sheet_values(each)]
    found, expected = recalculated(either_writer, tmp_path, game_id, form, [s.fields for s in sheets if s.form == form])
    assert len(expected) > 8
    for by_script, by_python in zip(found, expected, strict=True):
        assert by_script == by_python


@pytest.mark.parametrize("game_id", FULLEST)
def test_an_edit_leaves_the_rest_of_a_filled_sheet_alone(writer, tmp_path, game_id):
    game = writer.project.game(game_id)
    file = saved(tmp_path, writer.pdf([(game_id, [game.sheet_values(character(game, FULLEST[game_id]))])]))
    edits = {"player": "Sam"} | ({"name__2": "Lu"} if game_id == "green" else {})
    before = {name: value.removeprefix("/") for name, value in values(file).items()}
    assert after_typing(file, edits) == before | edits


@pytest.mark.parametrize(
    ("game_id", "form", "edits", "expected"),
    [
        (
            "green",
            "sheet",
            {"might": "2D+1", "will": " 3d6 + 2", "insight": "d6", "moves": "4d + 2", "sneak_rank": "2"},
            # 13 + 20 HP; 20 + 6 PPP; 66 pips less 7 + 11 + 3 + 14, and 3 for each of three empty Traits, leaves 22
            {"hit_points": "33", "wound_1": "7", "wound_3": "6", "wound_6": "1", "psychic_points": "26"}
            | {"dice_left": "7d6+1", "sneak_roll": "5d6 W", "tumbling_roll": "", "xp_spent": ""},
        ),
        (
            "green",
            "sheet",
            {"might": "3d6", "will": "2d6", "damage_1": "13", "penalty_3": "5"},  # spills through two boxes of 6
            {"hit_points_left": "17", "total_penalty": "−5"},
        ),
        (
            "green",
            "sheet",
            {"might": "lots", "will": "2d6", "guts_rank": "9"},
            {"hit_points": "?", "wound_1": "?", "dice_left": "?", "guts_roll": "?", "psychic_points": ""},
        ),
        (
            "green",
            "sheet",
            {"moves": "3d6", "skirmish": "3d6", "worn_body": "leather ARMOUR", "weapon_1": "axe", "weapon_2": "Rake"}
            | {"weapon_damage_2": "1d4", "weapon_skill_2": "melee large", "melee_large_rank": "2"},
            {"armor_reduction": "−1", "weapon_damage_1": "1d6", "weapon_damage_2": "1d4"}
            | {"weapon_attack_1": "3d6", "weapon_attack_2": "3d6+1 W", "defense_armed": "3d6+1 W"},
        ),
        (
            "green",
            "enemy",
            {"hit_points": "24", "worn": "Full plate, buckler", "hit_points__2": "5", "minion__2": True},
            {"wound_3": "5", "wound_4": "4", "armor_reduction": "−1d6", "armor_bonus": "4d6+3", "wound_1__2": ""},
        ),
        (
            "d6lite",
            "half",
            {"rank_1": "3", "rank_2": "4D", "rank_10": " 2 ", "equipment": "heavy armour", "rank_1__2": "many"},
            {"cp_2": "4", "cp_3": "", "cp_spent": "7", "cp_unspent": "−1", "initiative": "−3d6", "cp_spent__2": "?"},
        ),
        ("d6lite", "sheet", {"name": "Bo"}, {"cp_spent": "", "cp_unspent": "", "initiative": "1d6"}),
        ("d6lite", "enemy", {"traits": "Six legs", "initiative": "4d6", "name": "Ant"}, {"initiative": "4d6"}),
    ],
)
def test_typing_into_a_blank(writer, tmp_path, game_id, form, edits, expected):
    found = after_typing(saved(tmp_path, writer.blank(game_id, form)), edits)
    assert {name: found[name] for name in expected} == expected
