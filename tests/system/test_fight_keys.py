"""Slips under `fight` are found when the game loads."""

import shutil

import pytest

from tests.fixtures import EXAMPLES


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("enemy: {track: health}", "there is no 'health' to use here"),
        ("enemy: {fields: {armor: {name: Armor, type: number}}}", "the enemy already has a 'armor'"),
        ("enemy: {out: {wounds >= helth: Down}}", "did you mean 'health'"),
        ("enemy: {attacks: [{roll: Bite, of: strik}]}", "did you mean 'strike'"),
        ("enemy: {attacks: [{roll: Bite, of: strike, inputs: {target_armor: target.armr}}]}", "no 'armr' in target"),
        ("enemy: {attacks: [{roll: Bite, of: strike, deals: result.totl}]}", "no 'totl' in result"),
        ("enemy: {attacks: [{roll: Bite, of: strike, sets: {wonds: 1}}]}", "did you mean 'wounds'"),
        ("enemy: {attacks: [{roll: Bite, of: strike, inflicts: {wonds: 1}}]}", "did you mean 'wounds'"),
        ("enemy: {defending: {strike: {inputs: {target_armr: 1}}}}", "did you mean 'target_armor'"),
        ("character: {turn_ends: {fatige: 0}}", "did you mean 'fatigue'"),
        ("turns: {quick: {initiative: fighter.grac}}", "no 'grac' in fighter"),
    ],
)
def test_a_slip_is_named_with_its_line(d6srd, tmp_path, keys, message):
    folder = shutil.copytree(EXAMPLES / "saltdelve", tmp_path / "game", ignore=shutil.ignore_patterns(".*", "site"))
    (folder / "data/system/fight.yaml").write_text(f"fight:\n  {keys}\n")
    result = d6srd("odds", "saltdelve", "save", "--ability", 9, cwd=folder)
    assert (result.exit_code, "fight.yaml:2:" in result.stderr, message in result.stderr) == (2, True, True), (
        result.stderr
    )
