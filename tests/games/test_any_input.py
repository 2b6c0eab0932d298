"""Whatever is done to a file, a command gives a sound answer or our own error."""

import copy
import json
import re
from pathlib import Path
from random import Random

import pytest
import yaml

from d6srd.errors import D6srdError
from d6srd.project import Project
from tests.fixtures import FROZEN

pytestmark = pytest.mark.slow

SAMPLES = Path(__file__).parent.parent / "formats" / "1"
SEEDS = 60

NUMBERS = [0, 1, 2, 3, 5, 6, 10, 100, 1000, -1, -100, 10**12]
CODES = ["1d6", "1d2-9", "2d6+1", "4d6+9", "10d6", "100d6", "1d6-999", "3d8"]
ODDITIES = [None, True, "", "x", "luck", "low", "{nothing}", 1.5, [], ["x"], [0], {}, {"name": "X"}]
MARKS = [*":-,#{}[]\"'&*!|>\t\n −“\u00a0", "null", "None", "\n  ", ": "]


def paths(data, path=()):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ():
        yield (*path, key), value
        yield from paths(value, (*path, key))


def another(value, rng):
    """Mostly a value of the same kind, since those get furthest."""
    alike = NUMBERS if type(value) is int else CODES if re.match(r"\dd6", str(value)) else [None]
    return copy.deepcopy(rng.choice(alike if rng.random() < 0.8 else ODDITIES))


def put(data, path, value):
    for step in path[:-1]:
        data = data[step]
    data[path[-1]] = value


def mutated(sample, rng):
    """The text of a file with a value changed, or a mark typed in the wrong place."""
    text = sample.read_text("utf-8")
    if rng.random() < 0.3:
        at = rng.randrange(len(text))
        return text[:at] + rng.choice(MARKS) + text[at + rng.randrange(3) :]
    path, value = rng.choice(list(paths(data := yaml.safe_load(text))))
    put(data, path, another(value, rng))
    return yaml.safe_dump(data)


def house_rules(data, rng):
    """A few changes to a game's data, most of them to numbers and dice."""
    changes, values = {}, [(path, value) for path, value in paths(data) if int not in map(type, path[:-1])]
    figures = [(path, value) for path, value in values if re.fullmatch(r"-?\d+|\dd6\S*", str(value))]
    for _ in range(rng.randint(1, 3)):
        path, value = rng.choice(figures if rng.random() < 0.7 else values)
        branch, old = changes, data
        while len(path) > 1 and isinstance(old[path[0]], dict):
            if not isinstance(branch.get(path[0]), dict):
                branch[path[0]] = {}
            branch, old, path = branch[path[0]], old[path[0]], path[1:]
        branch[path[0]] = copy.deepcopy(old[path[0]])  # a list is given whole
        put(branch, path, another(value, rng))
    return changes


def assert_add_up(answer, *keys):
    assert all(0 <= answer[key] <= 1 for key in keys)
    assert sum(answer[key] for key in keys) == pytest.approx(1)


@pytest.fixture
def _rules_read_once(monkeypatch, frozen):
    monkeypatch.setattr(Project, "open", lambda *_: frozen)


@pytest.mark.usefixtures("_rules_read_once")
@pytest.mark.parametrize("sample", ["d6lite-character", "d6lite-enemy", "green-character", "green-enemy"])
def test_any_character_file(d6srd, tmp_path, sample):
    file, statuses = tmp_path / "who.yaml", set()
    for seed in range(SEEDS):
        file.write_text(mutated(SAMPLES / f"{sample}.yaml", Random(seed)), "utf-8")
        checked = d6srd("character", "check", file, "--json")
        statuses.add(checked.exit_code)
        if checked.exit_code == 2:
            assert re.match(r".*who.yaml:\d+:\d+: ", checked.stderr)
            continue
        assert json.loads(checked.stdout)["legal"] == (checked.exit_code == 0)
        fought = d6srd("fight", file, file, "--json")
        if fought.exit_code == 0 and (fight := json.loads(fought.stdout))["rounds"]:
            assert_add_up(fight, "first", "second", "both_out")
    assert statuses >= {0, 2}


def test_any_house_rules_file(d6srd, tmp_path):
    file, statuses = tmp_path / "ours.yaml", set()
    for seed in range(SEEDS):
        file.write_text(mutated(SAMPLES / "house-rules.yaml", Random(seed)), "utf-8")
        result = d6srd("odds", "green", "3d6", "--vs", "2d6", "--skill", 1, "--json", "--house-rules", file)
        statuses.add(result.exit_code)
        if result.exit_code:
            assert all(re.match(r".*ours.yaml:\d+:\d+: ", line) for line in result.stderr.splitlines())
        else:
            assert_add_up(json.loads(result.stdout), "win", "tie", "lose")
    assert statuses == {0, 2}


CONTESTS = {
    "d6lite": {"rank": (2, 0), "vs": (1, 0), "vs_penalty": 1},
    "green": {"code": "3d6+2", "vs": "3d6", "domains": 2, "skill": 1},
}


@pytest.mark.parametrize("game_id", CONTESTS)
def test_the_calculators_under_any_house_rules_that_load(frozen, tmp_path, game_id):
    file, loaded = tmp_path / "ours.json", 0
    for seed in range(SEEDS):
        rng = Random(seed)
        file.write_text(json.dumps({game_id: house_rules(frozen.game(game_id).document.data, rng)}))
        try:
            game = Project.open(FROZEN, [file]).playable(game_id)
        except D6srdError as error:
            places = {problem.place.file for problem in error.problems}
        else:
            places, loaded = {file}, loaded + 1
            play(game, rng)
        assert places == {file}
    assert loaded > SEEDS / 5


def play(game, rng):
    hero = game.random_character(rng)
    assert game.judge(hero).faults == []
    assert game.sheet_values(hero)[0].fields["name"] == hero.name
    assert_add_up(game.odds(**CONTESTS[game.id]).data, "win", "tie", "lose")
    assert game.roll(rng, **CONTESTS[game.id]).data["success"] in (True, False)
    json.dumps(game.dice_tables(), allow_nan=False)
    if (fight := game.fight([hero], hero).data)["rounds"]:
        assert_add_up(fight, "first", "second", "both_out")
