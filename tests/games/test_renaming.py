"""An entry that house rules rename has its new name everywhere."""

import pytest

from d6srd.games import BUILT_IN
from d6srd.project import Project
from tests.fixtures import FROZEN
from tests.small_game import write_files
from tests.sweep import stale_names


@pytest.mark.parametrize("game_id", BUILT_IN)
def test_no_page_or_sheet_keeps_an_old_name(game_id):
    assert list(stale_names(game_id)) == []


def test_the_new_name_is_linked_and_a_file_may_still_use_the_old_one(srd, tmp_path):
    ours = "green: {traits: {might: {name: Brawn}}, weapons: {bow: {name: Longbow}}}"
    house_rules = [write_files(tmp_path, {"ours.yaml": ours}) / "ours.yaml"]
    assert Project.open(srd.root, house_rules).game("green").rules.traits["might"].terms == ("Brawn",)
    game = Project.open(FROZEN, house_rules).playable("green")
    assert game.judge(game.character_model(game="green", name="Kit", weapons=["Bow/arrow"])).figures["weapons"] == [
        "bow"
    ]


def test_a_sentence_keeps_the_name_of_an_entry_that_is_removed(srd, tmp_path):
    house_rules = [write_files(tmp_path, {"ours.yaml": "green: {skills: {tumbling: null}}"}) / "ours.yaml"]
    rules = Project.open(srd.root, house_rules).game("green").rules
    assert any("A successful Tumbling roll" in rule.text for rule in rules.rules.values())
