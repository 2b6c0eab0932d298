"""`d6srd diff` on an author's game: its formulas, its odds and its characters."""

import json
import shutil

import pytest

from tests.fixtures import EXAMPLES, FROZEN, edit
from tests.repositories import committed
from tests.small_game import write_files

pytestmark = pytest.mark.slow


@pytest.fixture
def mines(tmp_path):
    return committed(shutil.copytree(EXAMPLES / "saltdelve", tmp_path / "mines", ignore=shutil.ignore_patterns("site")))


def test_a_changed_outcome_moves_the_odds(d6srd, mines):
    line = edit(mines / "data/system/rolls.yaml", "total <= ability", "total < ability")
    assert "- Save (Ability 3, Advantage): Success: 27.8% to 19.0%" in d6srd("diff", "HEAD", cwd=mines).stdout
    report = json.loads(d6srd("diff", "HEAD", "--json", cwd=mines).stdout)
    [change] = report["changes"]
    assert (change["path"], change["kind"], change["line"]) == (
        "system.rolls.save.outcomes.success.when",
        "value",
        line,
    )
    assert "saltdelve/rolling.md" in report["pages"]["affected"]
    assert not report["wording_only"]


def test_house_rules_that_change_a_formula_and_a_number_reach_the_characters(d6srd, mines):
    figures = "{character: {figures: {health: {formula: 20}}}}"
    write_files(mines, {"ours.yaml": f"saltdelve: {{least_slots: 4, ability_dice: 2d6+6, system: {figures}}}"})
    edit(mines / "data/characters/tibb.yaml", "brawn: 7", "brawn: 4")
    report = d6srd("diff", "HEAD", "--house-rules", "ours.yaml", cwd=mines).stdout
    assert "- **Bruna Halt** changes: Health from 7 to 20" in report
    assert "- **Tibb Farthing** becomes illegal: that is one slot more than you can carry" in report
    assert "- Brawn, as rolled on average: 10.5 to 13" in report
    assert [line for line in report.splitlines() if line.startswith("- Health, the average") and line.endswith("to 20")]


def test_new_words_or_line_breaks_in_a_system_are_no_rule_change(d6srd, mines):
    edit(mines / "data/system/character.yaml", "holds: slots_free >= 0", "holds: |\n        slots_free\n        >= 0")
    edit(mines / "data/system/character.yaml", "more than you can carry", "too many")
    report = json.loads(d6srd("diff", "HEAD", "--json", cwd=mines).stdout)
    assert ([change["kind"] for change in report["changes"]], report["wording_only"]) == (["wording"], True)


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("system/more.yaml", "formulas: {unit: 2}"),
        ("more.yaml", "trades: {bard: {name: Bard, choices: 2}}"),
        ("more.yaml", "trades: {bard: {name: Bard, option: d2}}"),
        ("more.yaml", "prices: {town: {terms: 2}}"),
        ("more.yaml", "prices: {town: {status: 2}}"),
    ],
)
def test_a_value_is_no_wording_for_having_the_key_of_some(d6srd, mines, file, text):
    committed(write_files(mines, {f"data/{file}": text}))
    edit(mines / "data" / file, "2", "3")
    report = json.loads(d6srd("diff", "HEAD", "--json", cwd=mines).stdout)
    assert ([change["kind"] for change in report["changes"]], report["wording_only"]) == (["value"], False)


def test_an_unreadable_character_hides_no_enemy_with_its_file_name(d6srd, mines):
    enemy = shutil.copy(mines / "data/enemies/brine-hound.yaml", mines / "data/enemies/tibb.yaml")
    write_files(committed(mines), {"data/characters/tibb.yaml": "["})
    edit(enemy, "Brine hound", "Wight")
    report = json.loads(d6srd("diff", "HEAD", "--json", cwd=mines).stdout)
    assert [(each["folder"], each["name"]) for each in report["characters"]] == [("enemies", "Wight")]
    assert report["not_compared"][0].startswith("characters/tibb.yaml can't be read")


def test_a_new_entry_is_told_from_its_namesake_in_another_list(d6srd, mines):
    lists = "songs: {low: {name: Low, cost: 1}, spear: {name: Spear song, cost: 2}}"
    committed(write_files(mines, {"data/more.yaml": lists}))
    edit(mines / "data/lists.yaml", "  pick:", "  spear: {name: Spear, slots: 2, damage: 2d4}\n  pick:")
    report = json.loads(d6srd("diff", "HEAD", "--json", cwd=mines).stdout)
    assert {each["name"] for each in report["newcomers"]} == {"Spear"}


def test_a_broken_formula_is_listed_and_reported(d6srd, mines):
    line = edit(mines / "data/system/character.yaml", "brawn // 4", "brwan // 4")
    result = d6srd("diff", "HEAD", cwd=mines)
    assert (result.exit_code, f"character.yaml:{line}" in result.stderr) == (2, True)
    assert "level + brwan // 4 |" in result.stdout


def test_a_new_weapon_stands_beside_its_neighbours(d6srd, mines, tmp_path):
    edit(mines / "data/lists.yaml", "  pick:", "  spear: {name: Spear, slots: 2, damage: 2d4}\n  pick:")
    assert "Pick 3.5, Crossbow 4.5, **Spear 5**, Sledge 5.5" in d6srd("diff", "HEAD", cwd=mines).stdout

    games = committed(shutil.copytree(FROZEN, tmp_path / "games"))
    write_files(games, {"ours.yaml": "green: {weapons: {whip: {name: Whip, damage: 1d6+1}}}"})
    report = json.loads(d6srd("diff", "HEAD", "--json", "--house-rules", "ours.yaml", cwd=games).stdout)
    average, in_play = (dict(each["values"]) for each in report["newcomers"])
    assert average["Whip"] == 4.5
    assert min(in_play.values()) < in_play["Whip"] < max(in_play.values())


def test_a_reworded_rule_is_flagged_as_the_authors_with_both_wordings(d6srd, mines):
    edit(mines / "data/rules.yaml", "always land", "never land")
    report = d6srd("diff", "HEAD", cwd=mines).stdout
    assert "**This rewords one rule that is given as the author's.**" in report
    assert "Old: Attacks always land. Roll the weapon's damage" in report
    assert "New: Attacks never land. Roll the weapon's damage" in report
