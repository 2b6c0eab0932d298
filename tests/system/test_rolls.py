"""Declared rolls, through the command and the API. Their odds are held to hand counts and to rolling every throw."""

import json
import shlex
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from d6srd.errors import D6srdError, Place
from d6srd.games.measures import rankings
from d6srd.loading import Document
from d6srd.project import Project
from d6srd.system.engine import Engine
from d6srd.system.rolling import roll_odds
from tests.dice.strategies import every_throw, expressions, pools, showing
from tests.fixtures import FROZEN, edit
from tests.small_game import write_files
from tests.system.rolling_game import LUCK, rolling_project


@pytest.fixture
def folder(tmp_path):
    return rolling_project(tmp_path)


@pytest.fixture
def run(d6srd, folder):
    return lambda line: d6srd(*shlex.split(line), cwd=folder)


@pytest.fixture
def rolls(folder):
    return Project.open(folder).game("moths").rolls


@pytest.mark.parametrize(
    ("line", "throws", "counted"),
    [
        ("test --knack 1 --difficulty dark", 36, {"brilliant": 1, "success": 14, "failure": 21}),
        ("Test --knack +1 --difficulty BLACK --helped", 216, {"brilliant": 16, "success": 131, "failure": 69}),
        ("oath --knack 0", 600, {"strong-hit": 55, "weak-hit": 190, "miss": 355}),
        ("oath --knack -1 --bold", 600, {"strong-hit": 55, "weak-hit": 190, "miss": 355}),
        ("oath --knack -5", 600, {"strong-hit": 0, "weak-hit": 0, "miss": 600}),
        ("heist --pool 0", 36, {"critical": 0, "clean": 1, "messy": 8, "bad": 27}),
        ("heist --pool 2", 36, {"critical": 1, "clean": 10, "messy": 16, "bad": 9}),
        ("hunt --pool 2", 100, {"botch": 13, "miss": 36, "hit": 51}),
        ("race", 31, {"first": 21, "second": 10}),
        ("race --speed 'D2 + 1d4'", 40, {"first": 24, "second": 16}),
    ],
)
def test_each_outcome_has_its_counted_chance(run, line, throws, counted):
    found = json.loads(run(f"odds moths {line} --json").stdout)["outcomes"]
    assert found == pytest.approx({key: count / throws for key, count in counted.items()}, abs=1e-12)
    assert {key: chance for key, chance in found.items() if chance in (0, 1)} == {
        key: count / throws for key, count in counted.items() if count in (0, throws)
    }


def test_big_pools_that_ask_little_of_their_faces_are_exact(rolls):
    none, one = (5 / 6) ** 60, 10 * (5 / 6) ** 59
    chances = rolls["heist"].odds(pool=60).outcomes
    assert chances == pytest.approx({"critical": 1 - none - one, "clean": one, "messy": none, "bad": 0}, abs=1e-12)
    assert chances["bad"] == pytest.approx(0.5**60, rel=1e-9, abs=0)
    assert rolls["hunt"].odds(pool=12, target=9).outcomes["botch"] == pytest.approx(0.8**12 - 0.7**12, abs=1e-12)


def test_exploding_throws_can_reach_any_total(rolls):
    chances = rolls["stunt"].odds(trait="d8").outcomes
    assert chances["failure"] == pytest.approx(3 / 8 * 3 / 6, abs=1e-10)
    assert 0 < chances["legend"] < 1e-20
    assert rolls["stunt"].odds(trait="d8", lamps=["Torch"]).outcomes["failure"] == 0


ASKED = [
    "total >= n",
    "faces == [2, 2]",
    "faces and faces[0] > n",
    "len(faces) > 1 and faces[-2] == 1",
    "len(faces) > n and faces[n] == 2",
    "sum(faces[:n]) > 3",
    "faces[-n:] == [1]",
    "faces[1:] == [1]",
    "max(faces, default=9) == 3",
    "min(faces) == n",
    "faces.count(n) == 1",
    "n in faces",
    "3 not in faces",
    "sum(2 if face == 3 else face > n for face in faces) >= 2",
    "all(face >= n for face in faces)",
    "any(face == total for face in faces)",
    "any(faces.count(face) > 1 for face in range(1, 4))",
    "[face % 2 for face in faces].count(0) == n",
    "pairs == 1",
]


def one_roll(dice, tests):
    outcomes = {f"o{at}": {"name": "O", "when": test} for at, test in enumerate(tests)} | {"other": {"name": "O"}}
    declared = {"name": "R", "inputs": {"n": {"name": "N", "type": "number"}}, "dice": dice, "outcomes": outcomes}
    declared["variables"] = {"pairs": "faces.count(2) // 2"}
    return Engine.load(Document({"rolls": {"r": declared}}, {(): Place(FROZEN)}), {}).rolls["r"]


@settings(max_examples=120)
@given(
    pools(3, st.sampled_from(["3", "F"]), explode=False) | pools(2, st.just("4")) | expressions(1, explode=False),
    st.lists(st.sampled_from(ASKED), min_size=1, max_size=3),
    st.integers(0, 2),
)
def test_odds_agree_with_rolling_every_throw_whatever_is_asked(dice, tests, n):
    roll, counted = one_roll(dice, tests), Counter()
    for chance, result in every_throw(lambda die: roll.roll(die, n=n), rarest=5e-4):
        counted[result.outcome] += chance
    missed = 1 - counted.total()
    for key, chance in roll.odds(n=n).outcomes.items():
        assert counted[key] - 1e-10 <= chance <= counted[key] + missed + 1e-10


def test_a_roll_gives_its_outcome_and_its_account(rolls):
    result = rolls["test"].roll(showing(2, 5, 1), knack=1, difficulty="Dark", helped=True)
    assert (result.total, result.outcome, result.lines) == (8, "failure", ["You are 1 short."])
    assert rolls["hunt"].roll(showing(8, 1, 10), pool=3).verdict == "two hits"
    result = rolls["race"].roll(showing(3, 4, 1, 6))
    assert (result.earlier.outcome, result.outcome) == ("level", "second")


def test_the_command_rolls_with_the_working(run):
    line = "roll moths oath --knack 3 --seed 2"
    text, data = run(line).stdout, json.loads(run(f"{line} --json").stdout)
    hero, (high, low) = data["throws"]["hero"], data["throws"]["dark"]["faces"]
    assert hero["total"] == hero["faces"][0] + 3
    assert data["outcome"] == ["miss", "weak-hit", "strong-hit"][(hero["total"] > high) + (hero["total"] > low)]
    assert f"Hero 1d6+3: [{hero['faces'][0]}] + 3 = {hero['total']}\nThe dark 2d10: [" in text
    assert json.loads(run("roll moths test --knack 0 --difficulty dim --json").stdout)["total"] in range(2, 13)


def test_a_roll_with_no_outcomes_has_the_odds_of_its_totals(run):
    assert json.loads(run("odds moths burn --heat 1 --json").stdout)["mean"] == pytest.approx(100 / 3)
    assert "The mean is 33.33." in run("odds moths burn --heat 1").stdout


def test_help_lists_the_rolls_and_their_inputs(run):
    assert "moths" in run("odds --help").stdout
    assert "heist" in run("roll moths --help").stdout
    text = " ".join(run("odds moths test --help").stdout.split())
    assert "--knack N Knack: from 0 up to 3. --difficulty NAME Difficulty: dim, dark. --helped" in text


def test_house_rules_reach_the_numbers_the_formulas_and_the_inputs(run, folder):
    (folder / "house.yaml").write_text(
        "moths:\n  difficulties: {dark: {target: 12}}\n  system: {rolls: {test: {dice: '{wits}d6', inputs: "
        "{wits: {name: Wits, type: number}}}}}"
    )
    result = run("odds moths test --wits 3 --house-rules house.yaml --knack 0 --difficulty dark --json")
    assert json.loads(result.stdout)["outcomes"]["success"] == pytest.approx(81 / 216)


def test_outcomes_that_share_a_name_are_added_up(run, folder):
    write_files(folder, LUCK)
    assert "Hit   50.0%" in run("odds moths luck --charm bare").stdout
    game = Project.open(folder).game("moths")
    assert dict(roll_odds(game.rolls))["Luck (Foot): Hit"] == pytest.approx(4 / 6)
    assert dict(rankings(game.rules, game.engine))["Luck: Hit, by Charm"].values["foot"][1] == pytest.approx(4 / 6)


def test_house_rules_can_give_a_built_in_game_a_roll(d6srd, tmp_path):
    (file := tmp_path / "house.yaml").write_text("green: {system: {rolls: {luck: {name: Luck, dice: d4}}}}")
    assert json.loads(d6srd("odds", "green", "luck", "--house-rules", file, "--json").stdout)["mean"] == 2.5


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("odds moth test", "did you mean 'moths'?"),
        ("odds moths tset", "did you mean 'test'?"),
        ("odds moths --knack 1", "name the roll before its options"),
        ("odds moths test --knack 1", "needs its input 'difficulty'; choose from Dim, Dark"),
        ("odds moths test --knack 4 --difficulty dim", "can't be more than 3"),
        ("odds moths test --knack 1.5 --difficulty dim", "whole number"),
        ("roll moths test --knack 1 --difficulty drak", "did you mean 'Dark'?"),
        ("roll moths burn --heat 3", "never of heat 3"),
        ("roll moths heist --pool 5000", "rolls.yaml:27:"),
    ],
)
def test_a_question_that_cannot_be_used_is_named(run, line, said):
    result = run(line)
    assert (result.exit_code, result.stdout) == (2, "")
    assert said in result.stderr


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("d6kh2 + {knack}", "d6kh2 + {knak}", "did you mean 'knack'?"),
        ("d6kh2 + {knack}", "d6r1 + {knack}", "ro1 to reroll once"),
        ("d6kh2 + {knack}", "d{knack}", "a die has from 1"),
        ("d6kh2 + {knack}", "d6 + {total}", "not known until the dice have landed"),
        ("difficulty.target,", "difficulty.traget,", "did you mean 'target'?"),
        ("hero.total > dark.faces[0]", "total > 3", "nothing is called 'total'"),
        ("dice: 2d10", "dice: [2d10]", "should be text"),
        (", when: faces.count(6) >= 2", "", "no later outcome could happen"),
        ("heat: {name", "total: {name", "already means something"),
        ("heat: {name", "seed: {name", "already has an option"),
    ],
)
def test_a_mistake_in_a_roll_names_its_line_at_load(folder, old, new, said):
    line = edit(folder / "data/system/rolls.yaml", old, new)
    with pytest.raises(D6srdError) as error:
        Project.open(folder).game("moths")
    assert f"rolls.yaml:{line}:" in str(error.value)
    assert said in str(error.value)


def test_odds_that_cannot_be_had_are_refused():
    with pytest.raises(D6srdError, match="too many ways"):
        one_roll("40d20", ["faces == [1]"]).odds(n=0)


def test_every_set_up_has_its_odds_for_a_diff(rolls):
    found = dict(roll_odds(rolls))
    assert found["Test (Knack 1, Dark): Success"] == pytest.approx(14 / 36)
    assert sum(label.startswith("Test") for label in found) == 4 * 2 * 2 * 3
