"""The GM guides and the measures follow the rules, whatever house rules make of them."""

import re

import yaml

from d6srd.dice import percent
from d6srd.games.green.fighters import fighter
from d6srd.games.green.fights import duel
from d6srd.project import Project
from d6srd.site.render import render
from tests.fixtures import FROZEN, ROOT


def housed(folder, tmp_path, **changes):
    (tmp_path / "house.yaml").write_text(yaml.safe_dump({"green": changes}))
    return Project.open(folder, [tmp_path / "house.yaml"])


def test_a_measure_keeps_its_label_when_its_rule_changes(frozen, tmp_path):
    before = frozen.game("green").measures()
    after = housed(FROZEN, tmp_path, difficulties={"moderate": {"target": 13}}).game("green").measures()
    assert before.keys() == after.keys()
    assert [percent(each["3d6 against Moderate"].value) for each in (before, after)] == ["16.2%", "25.9%"]
    assert all("Moderate" in label for label in before if before[label] != after[label])


def test_the_guides_follow_house_rules(srd, tmp_path):
    project = housed(
        ROOT,
        tmp_path,
        options={"ties": "reroll", "wild_die": "extra", "critical": "automatic"},
        armor=dict.fromkeys(srd.game("green").rules.armor),
        weapons={"ray-gun": {"name": "Ray gun", "damage": "9d8"}},
        difficulties={"trivial": {"name": "Trivial", "target": 1}},
    )
    pages = {path: page.markdown for path, page in render(project, pdf=False).pages.items()}
    assert "Ray gun (9d8)" in pages["green/gm/fights.md"]
    assert "A roll at Trivial (1)" in pages["green/gm/scenario.md"]

    game = project.playable("green")
    hero, foes = game.characters[0].creature, [file for file in game.enemies if file.creature.kind == "enemy"]
    assert foes
    for foe in foes:
        solved = duel(game.rules, fighter(game.rules, hero), fighter(game.rules, foe.creature))
        section = pages["green/gm/enemies.md"].partition(f"#{foe.id} ")[2]
        row = re.search(rf"\| {hero.name.split()[0]} \|.*", section)[0]
        assert f"| {solved.rounds:.1f} | {solved.damage_taken:.1f} |" in row
