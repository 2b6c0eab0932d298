import json
import os

import pytest

from tests.fixtures import FROZEN, run_process

DEE = """\
game: green
name: Dee
domains: [School, Bike]
characteristics: [Lucky, Heroic, Scrappy]
traits: {Might: 2d6, Moves: 4d6, Will: 3d6, Insight: 3d6+1, Panache: 3d6, Skirmish: 3d6+2, Luck: 3d6}
weapons: [Sword]
armor: [Leather, Buckler]
xp: 45
purchases:
  - skill: Sneak
  - hit_points: 2
  - move_die: {from: Luck, to: Might}
  - swap: {from: Lucky, to: Quick}
"""


@pytest.fixture
def check(d6srd, tmp_path):
    def run(text, *options):
        (tmp_path / "who.yaml").write_text(text, "utf-8")
        return d6srd("character", "check", tmp_path / "who.yaml", *options)

    return run


def test_a_legal_character_has_its_figures_printed(check):
    result = check(DEE)
    assert (result.exit_code, result.stderr) == (0, "")
    lines = [" ".join(line.split()) for line in result.stdout.splitlines()]
    assert {"Hit Points 38", "Wound boxes 8, 8, 7, 7, 7, 1", "XP spent 37 of 45", "Might 3d6"} <= set(lines)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (DEE, {"hit_points": 38, "wound_boxes": [8, 8, 7, 7, 7, 1], "psychic_points": 0, "xp_spent": 8 + 7 + 12 + 10}),
        ("game: d6lite\nname: Mara\nskills: {Ranger: 3, Cook: 2}", {"cp_spent": 3}),
    ],
)
def test_json(check, text, expected):
    assert json.loads(check(text, "--json").stdout).items() >= {"legal": True, "problems": [], **expected}.items()


def test_every_broken_rule_is_listed_in_order_with_its_line_and_page(d6srd, srd, tmp_path):
    game, file = srd.playable("green"), tmp_path / "who.yaml"
    name = next(iter(game.rules.weapons.values())).name
    legal = d6srd("character", "random", "green", "--seed", 1, cwd=srd.root).stdout.split("weapons:")[0]
    file.write_text(f"purchases: [{{skill: Zzz}}]\nweapons: [{name}x]\n{legal}", "utf-8")
    result = d6srd("character", "check", file, cwd=srd.root)
    first, second = result.stderr.strip().splitlines()
    assert result.exit_code == 1
    assert first.startswith(f"{file}:1:13: there is no skill 'Zzz'")
    assert second.startswith(f"{file}:2:11: there is no weapon '{name}x'; did you mean '{name}'?")
    assert second.endswith(f"green/{game.rules.rules['weapon'].page}/#weapon)")
    as_json = d6srd("character", "check", file, "--json", cwd=srd.root)
    assert (as_json.exit_code, json.loads(as_json.stdout)["problems"]) == (1, [first, second])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Might: 2d6", "Might: strong", ":5:10: 'strong' is not a dice code"),
        ("  - hit_points", "    hit_points", ":10:5: a purchase is one of"),
        ("to: Might", "too: Might", "unknown key 'too'; did you mean 'to'?"),
    ],
)
def test_an_unreadable_file_is_status_2(check, old, new, message):
    result = check(DEE.replace(old, new), "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


def test_house_rules_apply(check, tmp_path):
    (tmp_path / "ours.yaml").write_text("green: {xp: {move_die: 30}}")
    result = check(DEE, "--house-rules", tmp_path / "ours.yaml")
    assert result.exit_code == 1
    assert ":13:5: the XP run out here: the purchases cost 55 XP, and there are 45" in result.stderr


@pytest.mark.parametrize("game", ["d6lite", "green"])
@pytest.mark.parametrize("options", [[], ["--json"]])
def test_a_random_character_is_legal_and_follows_its_seed(d6srd, check, game, options):
    first, again, other = (d6srd("character", "random", game, "--seed", seed, *options).stdout for seed in (7, 7, 8))
    assert first == again != other
    assert check(first).exit_code == 0


def test_a_random_character_is_the_same_utf8_in_any_process(d6srd, tmp_path):
    (tmp_path / "ours.yaml").write_text("green: {ideas: {first_names: [Łucja]}}", "utf-8")
    arguments = ("character", "random", "green", "--seed", 3, "--house-rules", tmp_path / "ours.yaml")
    apart = run_process(*arguments, cwd=FROZEN, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert "name: Łucja" in apart.stdout
    assert apart.stdout == d6srd(*arguments).stdout
