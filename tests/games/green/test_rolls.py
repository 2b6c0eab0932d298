"""The roller, with loaded dice and with seeded ones."""

from random import Random
from statistics import fmean

import pytest

from d6srd.games.green import commands
from d6srd.games.green.commands.roll_report import roll_report
from d6srd.games.green.parameters import question
from d6srd.games.green.rolls import Roll, pool
from tests.games.green.oracle import with_options

TRIES = 2000


def rolled(rules, faces, **options):
    left = list(faces)
    data = roll_report(rules, question(rules, options), lambda sides: left.pop(0)).data
    assert not left
    return data


def test_the_authors_exploding_roll(rules):
    assert rolled(rules, [6, 2, 5, 1], code="3d", domains=1)["total"] == 14
    assert rolled(rules, [6, 5, 1], code="3d")["reached"] == "low"


def test_the_authors_fear_roll(rules):
    data = rolled(rules, [4, 4, 4], code="3d6", fear="moderate")
    assert (data["success"], data["penalty"], data["flees"]) == (False, -2, False)


def test_heroic_leaves_the_other_side_no_critical_success(rules):
    data = rolled(rules, [3, 6, 1, 6, 2], code="1d6", heroic=True, vs="1d6", vs_skill=1, vs_lucky=True)
    assert (data["vs"]["total"], data["vs"]["critical"], data["margin"]) == (2, False, 1)


@pytest.mark.parametrize(
    ("ties", "faces", "success"),
    [("defender", [3, 3], False), ("attacker", [3, 3], True), ("reroll", [3, 3, 2, 1], True)],
)
def test_a_tie_is_settled_as_the_option_says(rules, ties, faces, success):
    assert rolled(with_options(rules, ties=ties), faces, code="1d6", vs="1d6")["success"] is success


def test_plate_takes_a_damage_die_unless_the_margin_is_wide(rules):
    attack = {"code": "1d6", "vs": "1d6", "weapon": "pistol", "armor": ["full plate"]}
    assert rolled(rules, [5, 1, 1, 1, 1, 4], modifier=10, **attack)["damage"] == 4  # 15 against 6
    assert rolled(rules, [6, 1, 1, 1, 1, 4, 3], modifier=10, **attack)["damage"] == 7


@pytest.mark.parametrize(
    ("chosen", "options", "keys"),
    [
        ({}, {"difficulty": "high", "domains": 2, "skill": 2, "lucky": True}, {"strong": "strong_result"}),
        ({"critical": "automatic", "meeting_succeeds": False}, {"fear": "20", "skill": 1}, {"flees": "flees"}),
        ({"ties": "reroll"}, {"vs": "3d6", "skill": 1, "vs_heroic": True}, {"strong": "strong_result"}),
        (
            {"critical": "automatic", "wild_die": "extra", "ties": "attacker"},
            {"vs": "2d6", "skill": 1, "vs_skill": 1, "lucky": True, "weapon": "1d6", "armor": ["scale mail"]},
            {"damage": "damage_per_attack"},
        ),
    ],
)
def test_a_seeded_run_agrees_with_the_odds(rules, chosen, options, keys):
    rules, rng = with_options(rules, **chosen), Random(6)
    exact = commands.odds(rules, code="3d6", **options).data
    run = [commands.roll(rules, rng, code="3d6", **options).data for _ in range(TRIES)]
    for seen, worked_out in {"success": "success", **keys}.items():
        mean = fmean(each[seen] for each in run)
        spread = fmean((each[seen] - mean) ** 2 for each in run) ** 0.5
        assert mean == pytest.approx(exact[worked_out], abs=4 * spread / TRIES**0.5)


def test_an_extra_wild_die_is_beyond_the_reach_of_penalties(house_ruled):
    rules = house_ruled("options: {wild_die: extra}")
    assert [pool(rules, Roll("1d6", skill=rank, extra_dice=-1)).code.dice for rank in (0, 1)] == [1, 2]
