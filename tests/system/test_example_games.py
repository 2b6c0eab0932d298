"""The three games under examples/, with answers worked out by hand."""

import json

import pytest

from tests.fixtures import EXAMPLES

GAMES = ["night-ferry", "rooftops", "saltdelve"]


@pytest.mark.parametrize("game", GAMES)
def test_each_is_small_and_sound(d6srd, game):
    assert sum(file.read_text("utf-8").count("\n") for file in (EXAMPLES / game).glob("data/system/*")) < 300
    assert d6srd("check", cwd=EXAMPLES / game).output == "No problems found.\n"


@pytest.mark.parametrize(
    ("asked", "outcome", "chance"),
    [
        ("saltdelve save --ability 12 --edge advantage", "success", 1 - (8 / 20) ** 2),
        ("saltdelve attack --weapon crossbow --target-armor 3", "hurt", 5 / 8),
        ("night-ferry move --stat 1 --helped", "smooth", 15 / 36),
        ("rooftops risk --action 0", "clean", 1 / 36),
        ("rooftops risk --action 2 --pushed", "flourish", 16 / 216),
    ],
)
def test_odds(d6srd, asked, outcome, chance):
    result = d6srd("odds", *asked.split(), "--json", cwd=EXAMPLES / asked.split()[0])
    assert json.loads(result.stdout)["outcomes"][outcome] == pytest.approx(chance)


@pytest.mark.parametrize(
    ("game", "who", "figures"),
    [
        ("saltdelve", "tibb", {"level": 2, "health": 6, "slots": 8, "slots_free": 3}),
        ("night-ferry", "dov", {"warmth": 6, "fading": False}),
        ("rooftops", "fenn", {"dots_left": 0, "poise": 5, "stress_limit": 10}),
    ],
)
def test_a_ready_made_file_need_not_name_its_game(d6srd, game, who, figures):
    verdict = json.loads(
        d6srd("character", "check", f"data/characters/{who}.yaml", "--json", cwd=EXAMPLES / game).stdout
    )
    assert verdict.items() >= (figures | {"legal": True}).items()
