"""Files as users have stored them. A sample is never edited: a release that changes a format adds a folder."""

import json
import shutil
from pathlib import Path

import pytest
import yaml
from lxml import html

from d6srd.project import Project
from tests.fixtures import FROZEN
from tests.translating.po_files import read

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


def test_a_translation(d6srd, tmp_path):
    """Its messages must go on being the ones that we ask for, or every translator's work would be outdated."""
    project = shutil.copytree(SAMPLES.with_name("2") / "translated", tmp_path / "translated")
    result = d6srd("build", project, "--no-pdf", "--strict")
    assert result.exit_code == 0, result.stderr
    page = html.fromstring((project / "site/pl/play/index.html").read_text("utf-8"))
    shown = " ".join(page.text_content().split())
    expected = [
        "Ćma ma 3 życia.",
        "Leć 3 godziny, potem odpocznij 12 minut.",
        "Rzuć 2d6",
        "blisko",
        "Ola Nowak, Jan Kos",
    ]
    assert [each for each in expected if each not in shown] == []
    assert page.xpath("//article//*[@lang='en']/text()") == ["Never land."]
    rules = json.loads((project / "site/pl/api/v1/moths.json").read_bytes())["rules"]
    assert (rules["lamps"]["candle"]["terms"], rules["rules"]["dying"]["aliases"][0]) == (["Świeca", "świecy"], "zgon")
    assert "lampa/lampy/lamp" in (project / "site/pl/moths/tables/builder.js").read_text("utf-8")

    def work():
        po = read(project / "locales/pl.po")
        return {(each.context, each.id, each.string, each.fuzzy) for each in (*po, *po.obsolete.values()) if each.id}

    before = work()
    assert "; 1 outdated." in d6srd("translate", "pl", project).stdout
    assert before <= work()
