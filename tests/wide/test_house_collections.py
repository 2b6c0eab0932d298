"""Our games' random tables and collections, under house rules."""

from tests.marsh import Site
from tests.small_game import write_files


def test_our_idea_lists_follow_house_rules_of_any_length(d6srd, tmp_path):
    ours = "d6lite: {pastimes: [], sample_names: [Ann, Bo, Cy, Di, Ed], callings: {sailor: null}}"
    files = {"d6srd.yaml": "title: Ours\nextends: d6lite\nhouse_rules: [ours.yaml]\n", "ours.yaml": ours}
    rows = Site(d6srd, write_files(tmp_path, files)).rows("d6lite/skills")
    assert rows[-6:] == [["d5", "Name"], ["1", "Ann"], ["2", "Bo"], ["3", "Cy"], ["4", "Di"], ["5", "Ed"]]
    assert "Sailor" not in str(rows) and "Pastime" not in str(rows)


def test_a_house_rules_project_publishes_its_spreadsheets(d6srd, tmp_path):
    files = {
        "d6srd.yaml": "title: Ours\nextends: green\nrepository: https://github.com/a/b\n",
        "data/spells.csv": "Name;Cost\nSpark;3\n",
        "data/weapons.csv": "Id,Name,Damage\n,Hockey stick,1D\nshotgun,,3d6\n",
        "content/spells.md": "# Spells\n\n{{ table(rules.spells) }}",
    }
    site = Site(d6srd, write_files(tmp_path, files))
    assert site.rows("spells") == [["Name", "Cost"], ["Spark Changed here", "3"]]
    assert "https://github.com/a/b/edit/main/data/spells.csv#L2" in site.page("spells").xpath("//a/@href")
    weapons = site.json("api/v1/green.json")["rules"]["weapons"]
    assert (weapons["hockey-stick"]["damage"], weapons["shotgun"]["damage"]) == ("1d6", "3d6")
    assert ["64–66", "Farm kid", "Wild", "Might, Skirmish"] in site.rows("green/builder")
