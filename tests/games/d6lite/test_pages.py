"""The real data and pages, under the rules as they stand and under house rules that strain them."""

import json
from random import Random

import pytest

from d6srd.cache import Memo
from d6srd.errors import Problems
from d6srd.games.d6lite.guides import threat
from d6srd.games.rules import Rules
from d6srd.loading import fold
from d6srd.pages.reading import read_pages
from d6srd.project import Project
from tests.fixtures import ROOT


def test_names_and_ids_are_unique(srd):
    entries = srd.game("d6lite").rules.entries.values()
    assert len({fold(each.name) for each in entries}) == len({each.id for each in entries}) == len(entries)


def test_every_loose_value_has_a_status(srd):
    rules = srd.game("d6lite").rules
    collections = {reference.partition(".")[0] for reference in rules.entries}
    loose = type(rules).model_fields.keys() - Rules.model_fields.keys() - collections - {"options"}
    assert sorted(value for entry in rules.entries.values() for value in entry.covers) == sorted(loose)


def test_threat_is_averaged_over_the_ready_made_heroes(frozen):
    """Ilse rolls 3 dice and Nan 1, against a rank 2 minion who must hit three times before being hit once."""

    def duel(hit, hurt):
        ends = 1 - (1 - hit) * (1 - hurt)
        only_hit, both, only_hurt = hit * (1 - hurt) / ends, hit * hurt / ends, hurt * (1 - hit) / ends
        return (only_hit + both) * (1 + only_hurt) + only_hurt**2 * only_hit

    expected = (duel(641 / 972, 331 / 972) + duel(55 / 216, 161 / 216)) / 2
    assert threat(frozen.game("d6lite"), "alley-tough", 1)["first"] == pytest.approx(expected)


@pytest.fixture
def pages(tmp_path):
    """The text of d6Lite's pages under some house rules, by name."""

    def render(changes):
        (tmp_path / "house.json").write_text(json.dumps({"d6lite": changes}))
        project, problems = Project.open(ROOT, [tmp_path / "house.json"]), Problems()
        for path in [path for path in project.published.pages if not path.startswith("d6lite/")]:
            del project.published.pages[path]
        rendered = read_pages(project, Memo(), problems, downloads=[]).values()
        assert problems == []
        game = project.playable("d6lite")
        assert game.judge(game.random_character(Random(0))).faults == []
        return {page.path.removeprefix("d6lite/"): page.markdown for page in rendered}

    return render


def test_prose_and_tables_follow_house_rules(pages):
    changed = pages({"starting_cp": 37, "die_sides": 20, "setback_limit": 11, "options": {"ties": "reroll"}})
    assert "**37 Character Points**" in changed["quick-start.md"]
    assert "11 Setbacks" in changed["quick-start.md"]
    assert "| 1d20 | 5.0% | 50.0% |" in changed["before-you-play.md"]


def test_the_example_fight_ends_early_if_the_rules_say_so(pages):
    fight = pages({"setback_limit": 1, "setbacks_per_hit": 1, "die_sides": 6})["example-fight.md"]
    assert ("## Round 1" in fight, "## Round 2" in fight, "Marit will wake" in fight) == (True, False, True)


def test_pages_do_without_any_entry(pages, srd):
    rules = srd.game("d6lite").rules
    collections = ("rulings", "foes", "traits", "equipment", "genres", "challenges", "glossary")
    bare = pages({name: dict.fromkeys(getattr(rules, name)) for name in collections} | {"starting_cp": 0})
    assert "d6lite/rulings." not in bare["combat.md"] + bare["rulings.md"]
