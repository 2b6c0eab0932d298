"""The browser's rolls and odds, held to Python's under several sets of house rules."""

import json
from dataclasses import asdict
from random import Random

import pytest
from pytest import approx

from d6srd.dice import DiceCode, percent
from d6srd.games.d6lite import odds as lite_odds
from d6srd.games.d6lite import rolls as lite_rolls
from d6srd.games.green import odds as green_odds
from d6srd.games.green.armor import protection
from d6srd.games.green.parameters import armor_named, question
from d6srd.games.green.rolls import in_armor
from d6srd.games.green.working import working
from d6srd.project import Project
from tests.fixtures import FROZEN

# Python knows only the acting side. These are the options under which it gives the answer for another role.
AS_SEEN_BY = {
    "acting": {},
    "defending": {"defender": "attacker", "attacker": "defender"},
    "racing": {"defender": "reroll", "attacker": "reroll"},
}

LITE = """async (json) => {
  const [tables, cases] = JSON.parse(json);
  const { pool, roll } = await import(new URL("../js/roll.js", location));
  const { odds } = await import(new URL("../js/roll-odds.js", location));
  return JSON.stringify(cases.map(({ sides, role, faces }) => {
    const [mine, theirs] = sides.map((side) => pool(tables, side));
    return [odds(tables, mine, theirs, role), roll(tables, mine, theirs, () => faces.shift(), role)];
  }));
}"""

GREEN = """async (json) => {
  const [tables, cases] = JSON.parse(json);
  const rolls = await import(new URL("../js/roll.js", location));
  const odds = await import(new URL("../js/roll-odds.js", location));
  const plain = ({ dice, total, critical }) => ({ dice, total, critical });
  return JSON.stringify(cases.map(({ mine, theirs, number, role, weapon, outfit, faces }) => {
    const die = () => faces.shift();
    if (!theirs) {
      const [pool, goal] = [rolls.pool(tables, mine), rolls.target(tables, number, mine)];
      const thrown = rolls.throwPool(tables, pool, die);
      const outcome = rolls.checkOutcome(tables, thrown.total - goal, thrown.critical);
      return [odds.checkOdds(tables, odds.cases(tables, pool), goal), { ...plain(thrown), ...outcome }];
    }
    const pools = rolls.contestPools(tables, mine, theirs, outfit);
    const rounds = rolls.throwContest(tables, pools, die, role);
    const { margin, success, strong, ...last } = rounds.at(-1);
    const damage = success ? rolls.throwDamage(tables, weapon.damage, outfit, margin, mine, die).dealt : 0;
    const rolled = { ...plain(last.mine), margin, success, strong, damage, ties_rerolled: rounds.length - 1 };
    return [odds.contestOdds(tables, pools, role), rolled];
  }));
}"""


@pytest.fixture
def twin(page, tmp_path):
    """Runs cases in the browser under some house rules, and gives each with the rules that Python should use."""

    def run(game_id, changes, script, make_case):
        (tmp_path / "house.json").write_text(json.dumps({game_id: changes}))
        game = Project.open(FROZEN, [tmp_path / "house.json"]).playable(game_id)
        tables, rng = game.dice_tables(), Random(str(changes))
        cases = [{"role": rng.choice(list(AS_SEEN_BY)), **make_case(rng, tables)} for _ in range(150)]
        page.goto(f"{game_id}/dice/")
        answers = json.loads(page.evaluate(script, json.dumps([tables, cases])))
        options = game.rules.options
        for case, (odds, rolled) in zip(cases, answers, strict=True):
            seen = options.model_copy(update={"ties": AS_SEEN_BY[case["role"]].get(options.ties, options.ties)})
            yield game.rules.model_copy(update={"options": seen}), case, odds, rolled

    return run


def assert_same_odds(found, expected):
    assert found == approx(expected, abs=1e-11)
    assert {key: each in (0, 1) for key, each in found.items()} == {
        key: each in (0, 1) for key, each in expected.items()
    }


def lite_case(rng, tables):
    def side():
        rank, penalty = rng.choice([1, 1, 2, 3, 30]), rng.choice([0, 0, 1, 2, 3, 4])
        return {"rank": rank, "bonus": rng.randint(0, 2), "penalty": penalty}

    sizes = rng.choice([[tables["die_sides"]] * 2, rng.choices(tables["die_sizes"][:3], k=2)])
    sides = [side() | {"sides": size} for size in sizes]
    return {"sides": sides, "faces": rng.choices(range(1, min(sizes) + 1), k=400)}


@pytest.mark.parametrize("changes", [{}, {"options": {"ties": "attacker"}, "die_sides": 4, "first_negative_pool": 3}])
def test_d6lite(twin, changes):
    for rules, case, odds, rolled in twin("d6lite", changes, LITE, lite_case):
        sides, vs_sides = (side.pop("sides") for side in case["sides"])
        pools = [lite_rolls.pool(rules, **side) for side in case["sides"]]
        expected = lite_odds.contest(rules, *pools, sides=sides, vs_sides=vs_sides)
        assert_same_odds(odds, expected._asdict() | {"success": lite_odds.success(rules, expected)})
        assert rolled == asdict(lite_rolls.roll(rules, *pools, iter(case["faces"]).__next__))


def green_case(rng, tables):
    def side():
        ranges = {"dice": (1, 5), "pips": (0, 2), "domains": (0, 2), "skill": (0, 3), "extraDice": (-2, 1)}
        chosen = {key: rng.randint(*limits) for key, limits in ranges.items()}
        return chosen | {"modifier": rng.randint(-4, 4), "lucky": rng.random() < 0.3, "heroic": rng.random() < 0.3}

    attack = {"theirs": side(), "weapon": rng.choice(tables["weapons"]), "outfit": rng.choice(tables["outfits"])}
    against = rng.choice([attack, {"number": rng.randint(1, 40)}])
    return {"mine": side(), **against, "faces": rng.choices(range(1, 7), k=200)}


def as_options(side, code_key, prefix):
    flags = {prefix + key.replace("extraDice", "extra_dice"): value for key, value in side.items()}
    return flags | {code_key: str(DiceCode(side["dice"], side["pips"]))}


GREEN_HOUSES = [
    {},
    {"options": {"ties": "attacker", "meeting_succeeds": False, "wild_die": "extra", "critical": "automatic"}},
    {"options": {"ties": "reroll"}, "rolling": {"explodes_on": 5, "fewest_dice": 2}, "margins": {"through_armor": 4}},
]


@pytest.mark.parametrize("changes", GREEN_HOUSES)
def test_green(twin, changes):
    for rules, case, odds, rolled in twin("green", changes, GREEN, green_case):
        options = as_options(case["mine"], "code", "")
        if "theirs" in case:
            pieces = case["outfit"]["pieces"]
            options |= as_options(case["theirs"], "vs", "vs_") | {"weapon": case["weapon"]["name"], "armor": pieces}
            asked, armor = question(rules, options), protection(armor_named(rules, pieces))
            contest = green_odds.contest(rules, asked.mine, in_armor(asked.theirs, armor))
            attack = green_odds.attack(rules, asked.mine, asked.theirs, asked.weapon.damage, armor)
            expected = {"success": contest.success, "strong": contest.strong_result, "tie": contest.tie}
            assert_same_odds(odds, expected | {"throughArmor": attack.through_armor})
        else:
            asked = question(rules, options | {"fear": str(case["number"])})
            check = green_odds.check(rules, asked.mine, case["number"])
            flees = green_odds.fear(rules, asked.mine, case["number"]).flees
            assert_same_odds(odds, {"success": check.success, "strong": check.strong_result, "flees": flees})
        faces = iter(case["faces"])
        data = working(rules, asked, lambda sides, faces=faces: next(faces)).data
        assert rolled == {key: data[key] for key in rolled}


def test_chances_are_printed_alike(page):
    chances = [0, 1e-300, 0.00049, 0.0005, 35 / 216, 0.3125, 0.9994, 0.99951, 1 - 1e-16, 1]
    page.goto("d6lite/dice/")
    script = "async (all) => all.map((await import(new URL('../../assets/js/roll/chances.js', location))).percent)"
    assert page.evaluate(script, chances) == list(map(percent, chances))
