"""Our games' random tables."""

from tests.compendium.marsh import Site
from tests.small_game import write_files


def test_our_idea_lists_follow_house_rules_of_any_length(d6srd, tmp_path):
    ours = "d6lite: {pastimes: [], sample_names: [Ann, Bo, Cy, Di, Ed], callings: {sailor: null}}"
    files = {"d6srd.yaml": "title: Ours\nextends: d6lite\nhouse_rules: [ours.yaml]\n", "ours.yaml": ours}
    rows = Site(d6srd, write_files(tmp_path, files)).rows("d6lite/skills")
    assert rows[-6:] == [["d5", "Name"], ["1", "Ann"], ["2", "Bo"], ["3", "Cy"], ["4", "Di"], ["5", "Ed"]]
    assert "Sailor" not in str(rows) and "Pastime" not in str(rows)
