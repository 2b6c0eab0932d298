"""The browser's rolls and odds, held to Python's: for an author's game, and for ours under some house rules."""

import json
import shutil
import subprocess
from pathlib import Path
from random import Random

import pytest
from pytest import approx

from d6srd.dice import DiceCode, percent
from d6srd.games.d6lite import odds as lite_odds
from d6srd.games.d6lite import rolls as lite_rolls
from d6srd.games.green import odds as green_odds
from d6srd.games.green.armor import protection
from d6srd.games.green.commands.roll_report import roll_report
from d6srd.games.green.parameters import question
from d6srd.games.green.rolls import in_armor
from d6srd.project import Project
from d6srd.site.data.browser import roll_files
from d6srd.system.roll_needs import thrown
from tests.fixtures import FROZEN, ROOT, need
from tests.small_game import write_files
from tests.system.rolling_game import rolling_project

# Python knows only the acting side. These are the options under which it gives the answer for another role.
AS_SEEN_BY = {
    "acting": {},
    "defending": {"defender": "attacker", "attacker": "defender"},
    "racing": {"defender": "reroll", "attacker": "reroll"},
}


@pytest.fixture
def in_node(tmp_path):
    """Gives each (roll, inputs) with what the browser's scripts made of it, and a die that shows the same faces."""

    def run(game, cases):
        site, rng = tmp_path / "site", Random(0)
        shutil.copytree(ROOT / "web", site / "assets/js")
        extras = {"package.json": '{"type": "module"}', "assets/js/wording.js": "export default {};"}
        scripts = {f"{game.id}/js/roll.js": file.read_bytes() for file in ROOT.glob(f"content/{game.id}/js/roll.js")}
        write_files(site, dict(roll_files(game)) | extras | scripts)
        asked = [{"id": key, "inputs": each, "fractions": [rng.random() for _ in range(250)]} for key, each in cases]
        command = [need("node"), Path(__file__).with_name("rolls.js"), site, game.id]
        done = subprocess.run(command, input=json.dumps(asked), capture_output=True, encoding="utf-8", check=False)
        assert done.returncode == 0, done.stderr
        for case, found in zip(asked, json.loads(done.stdout), strict=True):
            assert found["problems"] == []
            yield case["id"], case["inputs"], found, replaying(case["fractions"])

    return run


def replaying(fractions):
    left = iter(fractions)
    return lambda sides: 1 + int(next(left) * sides)


def assert_same_odds(found, expected, within=1e-9):
    assert found == approx(expected, abs=within)
    assert {key for key in found if found[key] in (0, 1)} == {key for key in expected if expected[key] in (0, 1)}


def test_an_authors_game(in_node, tmp_path):
    game, rng = Project.open(rolling_project(tmp_path)).game("moths"), Random(0)
    cases = [(key, typed) for key, roll in game.rolls.items() for typed in list(roll.every_set_up())[:16]]
    cases += [("oath", {"knack": knack}) for knack in (-300, -2, 9)] + [("heist", {"pool": n}) for n in range(0, 30, 3)]
    cases += [("race", {"speed": str(DiceCode(rng.randint(1, 3), rng.randint(-3, 3)))}) for _ in range(20)]
    for key, inputs, found, die in in_node(game, cases):
        roll, throws = game.rolls[key], []
        chances, result = roll.odds(**inputs).outcomes, roll.roll(die, **inputs)
        assert_same_odds(found["outcomes"], chances)
        assert found["shown"] == {outcome: percent(chance) for outcome, chance in chances.items()}
        while result:
            throws.insert(0, as_plain_data(result))
            result = result.earlier
        assert found["throws"] == throws


def as_plain_data(result):
    names, dice = {}, []
    for key, each in result.throws.items():
        names |= thrown(key, each.total, each.faces)
        dice.append([[face.value for face in die.faces] for pool in each.pools for die in pool.dice])
    return {"names": names, "dice": dice, "outcome": result.outcome, "verdict": result.verdict, "lines": result.lines}


def housed(tmp_path, game_id, changes):
    """A game under some house rules, and its rules as each role sees them."""
    (tmp_path / "house.json").write_text(json.dumps({game_id: changes}))
    game = Project.open(FROZEN, [tmp_path / "house.json"]).playable(game_id)
    options = game.rules.options

    def seen_by(role):
        ties = AS_SEEN_BY[role].get(options.ties, options.ties)
        return game.rules.model_copy(update={"options": options.model_copy(update={"ties": ties})})

    return game, {role: seen_by(role) for role in AS_SEEN_BY}


@pytest.mark.parametrize("changes", [{}, {"options": {"ties": "attacker"}, "die_sides": 4, "first_negative_pool": 3}])
def test_d6lite(in_node, tmp_path, changes):
    (game, seen_by), rng = housed(tmp_path, "d6lite", changes), Random(str(changes))

    def case():
        sizes = rng.choice([[game.rules.die_sides] * 2, rng.choices(game.rules.die_sizes, k=2)])
        inputs = {"role": rng.choice(list(AS_SEEN_BY))}
        for side, sides in zip(("", "vs_"), sizes, strict=True):
            rank, penalty = rng.choice([1, 1, 2, 3, 22]), rng.choice([0, 0, 1, 2, 3, 4])
            chosen = {"rank": rank, "bonus": rng.randint(0, 2), "penalty": penalty, "sides": sides}
            inputs |= {side + key: value for key, value in chosen.items()}
        return "opposed", inputs

    def extreme(mine, theirs):
        _, inputs = case()
        for side, pool in (("", mine), ("vs_", theirs)):
            inputs |= {f"{side}rank": max(pool, 1), f"{side}bonus": 0, f"{side}penalty": max(-pool, 0)}
        return "opposed", inputs | {"role": "acting"}

    ends = [(100, 100), (100, 80), (63, 100), (1, 100), (-97, 1), (2, -11), (-30, -12), (100, -97)]
    cases = [case() for _ in range(100)] + [extreme(*pools) for pools in ends * 3]
    for _, inputs, found, die in in_node(game, cases):
        rules, sides, vs_sides = seen_by[inputs["role"]], inputs["sides"], inputs["vs_sides"]
        sides_of = [{key: inputs[side + key] for key in ("rank", "bonus", "penalty")} for side in ("", "vs_")]
        pools = [lite_rolls.pool(rules, **each) for each in sides_of]
        odds = lite_odds.contest(rules, *pools, sides=sides, vs_sides=vs_sides)
        expected = {"to succeed": lite_odds.success(rules, odds), "Win": odds.win, "Lose": odds.lose}
        expected |= {"Tie": odds.tie} if odds.tie else {}
        assert {key: percent(each) for key, each in found["chances"].items()} == {
            key: percent(each) for key, each in expected.items()
        }
        rolled = lite_rolls.roll(rules, *pools, lambda: die(sides), lambda: die(vs_sides))  # noqa: B023
        assert found["throws"][-1]["outcome"] == ("success" if rolled.success else "failure")
        for ours, theirs in zip(rolled.throws, found["throws"], strict=True):
            lead, pair = {"win": 1, "tie": 0, "lose": -1}[ours.outcome], ours.deciding_pair
            assert (theirs["names"]["lead"], theirs["names"]["pair"]) == (lead, -1 if pair is None else pair)
            faces = [sorted(face for [face] in hand) for hand in theirs["dice"]]
            assert faces == [sorted(ours.mine), sorted(ours.theirs)]


def green_case(rng, rules):
    ranges = {"dice": (1, 5), "pips": (0, 2), "domains": (0, 2), "skill": (0, 3), "extra_dice": (-2, 1)}
    ranges["modifier"] = -4, 4
    against = rng.choice(["difficulty", "fear", "opponent", "opponent"])
    inputs = {"against": against, "number": rng.randint(1, 40), "role": rng.choice(["acting", *AS_SEEN_BY])}
    for side in ("", "vs_"):
        inputs |= {side + key: rng.randint(*limits) for key, limits in ranges.items()}
        inputs |= {side + key: rng.random() < 0.3 for key in ("lucky", "heroic")}
    worn = {piece.slot: piece.id for piece in rng.sample(list(rules.armor.values()), rng.randint(0, 3))}
    burdens = {"fear": rng.choice([0, 3]), "wounds": rng.choice([0, -2]), "armor_dice": rng.choice([0, 0, 1])}
    return "trait", inputs | burdens | {"weapon": rng.choice(list(rules.weapons)), "vs_armor": list(worn.values())}


def as_options(inputs):
    """The same roll on the command line."""
    against, is_attack = inputs["against"], inputs["against"] == "opponent" and inputs["role"] == "acting"
    afraid = 0 if against == "fear" else inputs["fear"]
    sides = ("", "vs_") if against == "opponent" else ("",)
    keys = ("domains", "skill", "extra_dice", "modifier", "lucky", "heroic")
    options = {side + key: inputs[side + key] for side in sides for key in keys}
    options["code"] = str(DiceCode(inputs["dice"], inputs["pips"]))
    options["modifier"] += inputs["wounds"] - afraid
    options["extra_dice"] -= inputs["armor_dice"]
    if against != "opponent":
        return options | {against: str(inputs["number"])}
    attack = {"weapon": inputs["weapon"], "armor": inputs["vs_armor"], "damage_modifier": -afraid} if is_attack else {}
    return options | attack | {"vs": str(DiceCode(inputs["vs_dice"], inputs["vs_pips"]))}


GREEN_HOUSES = [
    {},
    {"options": {"ties": "attacker", "meeting_succeeds": False, "wild_die": "extra", "critical": "automatic"}},
    {"options": {"ties": "reroll"}, "rolling": {"explodes_on": 5, "fewest_dice": 2}, "margins": {"through_armor": 4}},
]


@pytest.mark.parametrize("changes", GREEN_HOUSES)
def test_green(in_node, tmp_path, changes):
    (game, seen_by), rng = housed(tmp_path, "green", changes), Random(str(changes))
    for _, inputs, found, die in in_node(game, [green_case(rng, game.rules) for _ in range(100)]):
        rules = seen_by[inputs["role"]]
        asked = question(rules, as_options(inputs))
        if asked.theirs:
            armor = protection(asked.worn)
            contest = green_odds.contest(rules, asked.mine, in_armor(asked.theirs, armor))
            expected = {"to hit" if asked.weapon else "to win": contest.success, "Strong": contest.strong_result}
            expected["Tie"] = contest.tie
            if asked.worn:
                attack = green_odds.attack(rules, asked.mine, asked.theirs, asked.weapon.damage, armor)
                expected["Through armor"] = attack.through_armor
        elif asked.fear:
            fear = green_odds.fear(rules, asked.mine, asked.fear)
            expected = {"to stay calm": fear.steady, "Flight": fear.flees}
        else:
            check = green_odds.check(rules, asked.mine, asked.difficulty)
            expected = {"to succeed": check.success}
            if inputs["skill"] and rules.options.critical == "upgrade":
                expected["Strong"] = check.strong_result
        assert_same_odds(found["chances"], expected)

        data, last = roll_report(rules, asked, die).data, found["throws"][-1]
        keys = ("total", "critical", "margin", "success", "strong")
        assert {key: last["names"][key] for key in keys} == {key: data[key] for key in keys}
        assert last["dice"][0] == [[face["value"] for face in faces] for faces in data["dice"]]
        assert len(found["throws"]) == 1 + data.get("ties_rerolled", 0)
        assert last["verdict"].endswith(f"for {data.get('damage')} damage") == bool(data.get("damage"))
        assert (last["outcome"] == "flight") == data.get("flees", False)
