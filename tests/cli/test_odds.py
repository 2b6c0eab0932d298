"""`d6srd odds`, `roll` and `fight`, as people type them."""

import json
import os

import pytest

from tests.fixtures import FROZEN, run_process
from tests.small_game import write_files

BRUTE = "game: green\nkind: enemy\nname: Brute\nhit_points: 1\nminion: true\nattack: 1d6\ndefense: 1d6\n"
FILES = {
    "brute.yaml": BRUTE,
    "odd.yaml": BRUTE.replace("Brute", '"[bold]Żuk[/] :smile: \\e[2J"'),
    "tank.yaml": BRUTE + "armor: [Full plate]\n",
    "giant.yaml": BRUTE.replace("hit_points: 1", "hit_points: 11"),
    "laser.yaml": BRUTE + "weapon: Shotgnu\n",
    "door.yaml": "game: green\nkind: obstacle\nname: Door\ntrait: Might\ndifficulty: 12\n",
    "half.yaml": "game: green\nkind: enemy\nname: Half\nattack: 2d6\n",
    "lite.yaml": "game: d6lite\nname: Mara\n",
    "house.yaml": "green:\n  difficulties: {moderate: {target: 13}}\n  characteristics: {lucky: null}\n",
}


@pytest.fixture
def run(d6srd, tmp_path):
    write_files(tmp_path, FILES)
    return lambda line, *more: d6srd(*(tmp_path / word if word in FILES else word for word in line.split()), *more)


@pytest.mark.parametrize("code", ["3d6+2", "3D+2", "3d + 2"])
def test_a_code_is_read_however_it_is_typed(run, code):
    assert json.loads(run("odds Green --difficulty MODERATE --json", code).stdout)["success"] == pytest.approx(81 / 216)


@pytest.mark.parametrize("line", ["odds 2d2kh1+1 --at-least 3 --json", "odds --json --at-least 3 2D2 kh + 1"])
def test_any_dice_have_the_promised_keys(run, line):
    found = json.loads(run(line).stdout)
    assert (found["mean"], found["success"]) == (2.75, pytest.approx(0.75))
    assert found["chances"] == pytest.approx({"2": 0.25, "3": 0.75})


def test_endless_or_many_totals_share_rows(run):
    rows = [line.split()[:3] for line in run("odds d2!").stdout.splitlines()]
    assert rows[3:5] == [["1", "50.0%", "100%"], ["3", "25.0%", "50.0%"]]
    assert rows[-3][0].endswith("+")
    assert len(run("odds 100d100").stdout.splitlines()) < 110


def test_a_seed_repeats_a_roll_of_any_dice(run):
    line = "roll 9d6kh3+2 --seed 1"
    text, data = run(line).stdout, json.loads(run(line, "--json").stdout)
    thrown = sorted(die["value"] for die in data["pools"][0]["dice"])
    assert (len(thrown), data["total"]) == (9, sum(thrown[-3:]) + 2)
    assert text == run(line).stdout != run(line, "--seed", "2").stdout
    assert (text.count("dropped"), text.split()[-1]) == (6, str(data["total"]))


def test_a_contest_has_the_promised_keys(run):
    found = json.loads(run("odds green d6 --vs d6 --vs-modifier −2 --json").stdout)
    assert [found[key] * 36 for key in ("win", "tie", "lose", "strong_win")] == pytest.approx([26, 4, 6, 3])


def test_fear_comes_off_damage_too(d6srd):
    result = d6srd("odds", "green", "1d6", "--vs", "1d6", "--weapon", "sword", "--damage-modifier", "−3", "--json")
    assert json.loads(result.stdout)["damage_per_hit"] == pytest.approx((1 + 1 + 1 + 1 + 2 + 3) / 6)


def test_house_rules_move_the_odds(run):
    lines = run("odds green 3d6 --house-rules house.yaml").stdout.splitlines()
    assert next(line for line in lines if line.startswith("Moderate (13)")).split()[2] == "25.9%"


def test_a_seed_repeats_a_roll_and_the_working_shows_every_face(run):
    line = "roll green 12d6 --domains 1 --skill 1 --lucky --difficulty high --seed 3"
    text, data = run(line).stdout, json.loads(run(line, "--json").stdout)
    assert text == run(line).stdout != run(line, "--seed", "4").stdout
    faces = [face for die in data["dice"] for face in die]
    assert data["total"] == sum(face["value"] for face in faces if face["kept"])
    assert text.count("1 rerolled") == sum(not face["kept"] for face in faces) > 0
    assert text.count("6 explodes") == sum(face["value"] == 6 for face in faces) > 0
    assert f"Success by {data['total'] - 18}" in text


def test_a_roll_names_the_weapon_the_armor_and_what_the_total_itself_reaches(run):
    text = run("roll green 1d6+53 --vs 1d6+45 --weapon sword --armor scale --damage-modifier -1 --seed 1").stdout
    assert "Sword/axe does 1d6, modified by −1. Armor brings that down to 1d6−3." in " ".join(text.split())
    heroic = json.loads(run("roll green 1d6 --modifier 9 --heroic --difficulty 26 --seed 1 --json").stdout)
    assert (heroic["total"], heroic["success"], heroic["reached"]) == (11, True, "low")


def test_a_fight_has_the_promised_keys(run):
    found = json.loads(run("fight brute.yaml brute.yaml --json").stdout)  # each attack lands 5 times in 12
    assert [found[key] for key in ("first", "second", "both_out", "rounds")] == pytest.approx(
        [12 / 19, 7 / 19, 0, 144 / 95]
    )
    assert "Domains, Characteristics, maneuvers" in run("fight brute.yaml brute.yaml").stdout


def test_a_fight_that_neither_can_win_says_so(run):
    assert json.loads(run("fight tank.yaml tank.yaml --json").stdout)["rounds"] is None
    assert "Neither can win" in run("fight tank.yaml tank.yaml").stdout


def test_a_fighter_who_breaks_a_rule_fights_with_a_warning(run):
    result = run("fight giant.yaml brute.yaml --json")
    assert json.loads(result.stdout)["first"] > 0.99
    assert "giant.yaml:4:" in result.stderr
    assert "warning: a minion has from 1 to 10" in result.stderr


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("odds gren 3d6", "did you mean 'green'?"),
        ("odds 5d10>7", ">=7 if 7 counts, or >=8"),
        ("roll 9999d6", "the limit is 1,000"),
        ("odds green 3", "not a dice code"),
        ("odds green 3d8", "rolls d6"),
        ("odds green 101d6", "from 1 to 100"),
        ("roll green 100d6 --extra-dice 1", "at most 100"),
        ("odds green 3d6 --difficulty modrate", "did you mean 'Moderate'?"),
        ("odds green 3d6 --skill 4", "ranks go from 0 to 3"),
        ("odds green 3d6 --vs 3d6 --difficulty low", "give one"),
        ("odds green 3d6 --vs-lucky", "--vs-lucky is for a contest"),
        ("odds green 3d6 --vs 3d6 --weapon shotgnu", "did you mean 'Shotgun'?"),
        ("odds green 3d6 --vs 3d6 --armor leather --armor breastplate", "can't be worn with"),
        ("odds green 3d6 --lucky --house-rules house.yaml", "no Characteristic 'lucky'"),
        ("fight brute.yaml", "needs two files"),
        ("fight brute.yaml lite.yaml", "lite.yaml:1:"),
        ("fight brute.yaml brute.yaml brute.yaml", "one against one"),
        ("fight brute.yaml laser.yaml", "laser.yaml:8:"),
        ("fight brute.yaml half.yaml", "needs 'hit_points' and 'defense'"),
        ("fight brute.yaml door.yaml", "is an obstacle"),
        ("fight brute.yaml brute.yaml --ambushed", "not an option of fights in"),
    ],
)
def test_what_cannot_be_used_is_named(run, line, message):
    result = run(line)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


def test_a_name_stays_text_in_an_ascii_terminal(tmp_path):
    odd = write_files(tmp_path, FILES) / "odd.yaml"
    result = run_process("fight", odd, odd, cwd=FROZEN, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert result.stdout.startswith("[bold]?uk[/] :smile:  [2J against")
    assert "1d6-2" in result.stdout


@pytest.mark.parametrize(
    ("line", "unwanted"),
    [
        ("--help", {"numpy", "pydantic", "rich"}),
        ("roll 4d6kh3", {"numpy"}),
        ("odds green 3d6", {"lark"}),
        ("roll d6lite 2 --vs 2", set()),
        ("character check ../formats/1/green-character.yaml", {"numpy"}),
    ],
)
def test_a_command_imports_only_what_it_needs(line, unwanted):
    result = run_process(*line.split(), cwd=FROZEN, env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {row.rpartition("|")[2].strip() for row in result.stderr.splitlines()}
    assert (result.returncode, "click" in imported) == (0, True)
    assert not imported & {"mkdocs", "weasyprint", "jinja2", *unwanted}
