"""Files as users have stored them. A sample is never edited: a release that changes a format adds a folder."""

import json
from pathlib import Path

import pytest
import yaml

from d6srd.project import Project
from tests.fixtures import FROZEN

SAMPLES = Path(__file__).parent / "1"

ZANETA = {"cp_spent": 4 + 2 + 1, "cp_budget": 7 + 2, "fight_rank": 4, "initiative": 1 + 1 + 1}
NOEL = {"hit_points": 18 + 18 + 2, "psychic_points": 18 + 19, "xp_spent": 9 + 7 + 12 + 10, "penalty": -1}
CREATURES = {
    "d6lite-character.yaml": ZANETA,
    "d6lite-export.json": ZANETA,
    "d6lite-enemy.yaml": {"fight_rank": 4, "capacity": 5},
    "green-character.yaml": NOEL,
    "green-export.json": NOEL,
    "green-enemy.yaml": {"attack": "3d6+1, Wild Die", "damage": "1d6-1", "wound_boxes": []},
    "green-obstacle.yaml": {"roll": "Might with Climbing", "difficulty": "Moderate (14)"},
}


@pytest.mark.parametrize(("name", "figures"), CREATURES.items())
def test_a_character_or_enemy(d6srd, frozen, name, figures):
    verdict = json.loads(d6srd("character", "check", SAMPLES / name, "--json").stdout)
    assert verdict == verdict | figures | {"legal": True}
    _, file = frozen.read_creature(SAMPLES / name)
    assert file.creature.as_written() == yaml.safe_load((SAMPLES / name).read_bytes())


def test_house_rules():
    games = Project.open(FROZEN, [SAMPLES / "house-rules.yaml"]).games
    lite, green = games["d6lite"].rules, games["green"].rules
    assert (lite.starting_cp, lite.rank_costs[6], lite.rank_costs[7], lite.options.ties) == (8, 4, 9, "reroll")
    assert green.options.model_dump() == {
        "ties": "attacker",
        "meeting_succeeds": False,
        "wound_penalties": (0, 0, -2, -4),
        "wild_die": "extra",
        "critical": "automatic",
    }
    assert (green.difficulties["moderate"].target, str(green.weapons["shotgun"].damage)) == (13, "3d6")
    assert ("maul" in green.weapons, green.weapons["hockey-stick"].skill) == (False, "melee-large")


@pytest.mark.parametrize(
    ("project", "page", "words"),
    [
        ("own", "rules/playing", ["has 3 lives, and a torch adds +5", "A full moon.", "It burns.", "glows more"]),
        ("house", "house-rules", ["<strong>37</strong>", "Sleepless"]),
    ],
)
def test_a_project(d6srd, tmp_path, project, page, words):
    result = d6srd("build", SAMPLES / project, "--no-pdf", "--site-dir", tmp_path / "site")
    assert result.exit_code == 0, result.stderr
    built = (tmp_path / "site" / page / "index.html").read_text("utf-8")
    assert [each for each in words if each not in built] == []
