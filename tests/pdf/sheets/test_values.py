"""What is written on the forms, against figures worked out by hand."""

import pytest

from tests.pdf.sheets.creatures import FULLEST, character


def written(frozen, game_id, **changes):
    game = frozen.game(game_id)
    return game.sheet_values(character(game, FULLEST[game_id] | changes))


def test_a_d6lite_sheet(frozen):
    [sheet] = written(frozen, "d6lite")
    expected = {"rank_4": "5", "cp_4": "7", "other_cp": "11", "cp_spent": "42", "cp_unspent": "8"}  # 3 × (1+2+4+7)
    expected |= {"initiative": "−2d6", "party_initiative": "−2d6", "condition_dice_3": "+1", "setback_2": True}
    assert expected.items() <= sheet.fields.items()
    assert "setback_3" not in sheet.fields
    assert sheet.overflow[1:] == (
        ("Skill 12", "Lore of the Coast, volume L, rank 5, 7 CP"),
        ("Condition 4", "Cracked rib 5 (dice: +2)"),
    )


def test_a_project_green_sheet_and_card(frozen):
    sheet, card = written(frozen, "green")
    expected = {"might": "3d6+1", "might_start": "2d6+1", "dice_left": "0", "domain_weird": True, "spent_2": True}
    expected |= {"hit_points_base": "37", "hit_points": "41", "hit_points_left": "22", "wound_5": "8", "damage_3": "3"}
    expected |= {"ppp_penalty": "−1", "total_penalty": "−3"}  # the third box of 8 HP, and the second of 8 or 7 PPP
    expected |= {"sneak_roll": "5d6+1 W", "kismet_roll": "2d6+2 W"}  # Serendipity's ranks count for Kismet
    expected |= {"initiative_roll": "4d6+1 W", "defense_unarmed": "4d6+5", "defense_armed": "5d6+4 W"}
    expected |= {"weapon_2": "Sword/axe", "weapon_attack_2": "4d6+1 W", "weapon_attack_3": "3d6+2"}
    expected |= {"armor_reduction": "−2", "armor_bonus": "+3", "armor_drawbacks": "Moves −1d6, Survey −1"}
    expected |= {"other_xp": "29"}  # a Domain for 20, then Climbing at 12 − 3
    assert {name: sheet.fields.get(name) for name in expected} == expected
    assert "domain_bike" not in sheet.fields
    expected = {"psychic_points": "37", "ppp_box_1": "8", "ppp_spent_2": "2", "wound_penalty": "−2"}
    assert expected.items() <= card.fields.items()
    assert card.overflow == (("Power 7", "Bends spoon G"),)


@pytest.mark.parametrize("game_id", FULLEST)
def test_every_key_of_a_character_file_reaches_the_sheet(frozen, game_id):
    game, fullest = frozen.game(game_id), FULLEST[game_id]
    assert set(fullest) == set(game.character_model.model_fields) - {"format"}
    without_card = {"powers": [], "ppp_spent": 0}  # either would bring the card that `psychic` brings
    for key in set(fullest) - {"game", "name", "in_effect"}:  # the last holds for a scene at most, and has no box
        data = fullest | (without_card if key == "psychic" else {})
        less = {other: value for other, value in data.items() if other != key}
        assert game.sheet_values(character(game, less)) != game.sheet_values(character(game, data)), key


def test_what_the_gm_allows_outside_the_rules_is_still_written(frozen):
    [sheet, _] = written(
        frozen,
        "green",
        domains=["Orbit"],
        characteristics=["Lucky", "Quick", "Rich", "Heroic", "Sleepy"],
        traits={"Might": "9d8-1", "Magic": "2d6"},
        weapons=["Ray gun"],
        armor=["Leather", "Full plate", "Tinfoil hat"],
        purchases=[{"skill": "Juggling"}, {"move_die": {"from": "Luck", "to": "Will"}}],
        damage=500,
        tokens_earned=9,
    )
    expected = {"hit_points": "77", "damage_6": "424", "weapon_1": "Ray gun", "worn_body": "Leather armor, Full plate"}
    assert expected.items() <= sheet.fields.items()
    rest = " ".join(" ".join(row) for row in sheet.overflow)
    for words in (
        "Orbit",
        "Sleepy",
        "Spent Heroic",
        "Magic 2d6",
        "Tinfoil hat",
        "Juggling",
        "Luck to Will",
        "earned 9",
    ):
        assert words in rest


def test_enemy_cards(frozen):
    def card(game_id, **data):
        game = frozen.game(game_id)
        [values] = game.sheet_values(game.enemy_model.model_validate({"game": game_id, "name": "It", **data}))
        return values.fields

    expected = {"attack": "3d6 Wild", "damage": "2d6", "ranged": True, "wound_4": "4", "armor_bonus": "+2"}
    fighter = {"hit_points": 24, "attack": "3D", "defense": "2D", "skilled": True, "weapon": "Rifle"}
    assert expected.items() <= card("green", kind="enemy", armor=["Breastplate"], **fighter).items()
    expected = {"name": "It", "obstacle": True, "roll": "Might with Climbing", "difficulty": "High (18)"}
    assert card("green", kind="obstacle", trait="might", skill="climbing", difficulty="high") == expected
    expected = {"name": "It", "attacks": True, "skill_1": "Bite", "rank_1": "4", "capacity": "6", "initiative": "1d6"}
    assert card("d6lite", kind="enemy", skills={"Bite": 4}, capacity=6) == expected
