from collections import Counter
from itertools import pairwise, product
from random import Random

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from d6srd.games.d6lite.odds import chance, contest, grid
from d6srd.games.d6lite.rolls import pool, roll

POOLS = st.integers(-30, 30).filter(bool)


def hands(dice, sides):
    """Every throw as a tuple, best die first. Python compares tuples just as the game compares hands."""
    throws = product(range(1, sides + 1), repeat=abs(dice))
    return Counter(tuple(sorted(faces, reverse=True)) if dice > 0 else (min(faces),) for faces in throws)


@pytest.mark.parametrize(("sides", "vs_sides"), [(6, 6), (4, 4), (2, 2), (8, 4), (3, 6)])
def test_small_pools_match_enumeration(rules, sides, vs_sides):
    for mine, theirs in product([-3, -2, -1, 1, 2, 3], repeat=2):
        ways = Counter()
        for (a, a_ways), (b, b_ways) in product(hands(mine, sides).items(), hands(theirs, vs_sides).items()):
            ways[(a > b) - (a < b)] += a_ways * b_ways
        expected = [ways[sign] / ways.total() for sign in (1, 0, -1)]
        assert list(contest(rules, mine, theirs, sides=sides, vs_sides=vs_sides)) == approx(expected, abs=1e-12)


@pytest.mark.parametrize(("mine", "theirs", "sides"), [(9, 7, 6), (14, 14, 4), (4, 6, 20)])
def test_large_pools_match_icepool(rules, mine, theirs, sides):
    die = icepool.d(sides)
    wins = die.pool(mine).leximax(">", die.pool(theirs)).probability(True)
    assert contest(rules, mine, theirs, sides=sides).win == approx(float(wins), abs=1e-12)


@pytest.mark.parametrize(
    ("arguments", "win", "tie"),
    [
        ("1 --vs 1", 5 / 12, 1 / 6),
        ("2 --vs 1", 161 / 216, 0),
        ("2 --vs 2", 205 / 432, 11 / 216),
        ("3 --vs 2", 641 / 972, 0),
        ("3d6 --vs 3D", 3805 / 7776, 83 / 3888),
        ("1 --penalty 1 --vs 1", 55 / 216, 1 / 6),
        ("1 --penalty 2 --bonus 1 --vs 3 --vs-penalty 2 --vs-bonus 1", 155 / 1296, 0),
        ("1 --vs 1 --sides 20", 19 / 40, 1 / 20),
        ("d12 --vs 1", 51 / 72, 1 / 12),
    ],
)
def test_the_command_gives_exact_values(answer, arguments, win, tie):
    odds = answer("odds", "d6lite", *arguments.split())
    assert [odds["win"], odds["tie"], odds["lose"]] == approx([win, tie, 1 - win - tie], abs=1e-12)


@pytest.mark.parametrize(("ties", "success"), [("defender", 5 / 12), ("attacker", 7 / 12), ("reroll", 1 / 2)])
def test_the_ruling_on_ties_changes_success_and_leaves_the_tie(answer, write, ties, success):
    house = ["--house-rules", write({"d6lite": {"options": {"ties": ties}}})]
    odds = answer("odds", "d6lite", 1, "--vs", 1, *house)
    assert [odds["win"], odds["tie"], odds["success"]] == approx([5 / 12, 1 / 6, success])
    table = answer("odds", "d6lite", "--grid", 2, *house)
    assert table["win"] == [approx([5 / 12, 55 / 216]), approx([161 / 216, 205 / 432])]
    assert table["success"][0][0] == approx(success)


@given(POOLS, POOLS, st.sampled_from([4, 6, 20]))
def test_outcomes_add_up_and_mirror(frozen, mine, theirs, sides):
    rules = frozen.game("d6lite").rules
    odds = contest(rules, mine, theirs, sides=sides)
    assert sum(odds) == approx(1)
    assert odds[::-1] == approx(contest(rules, theirs, mine, sides=sides))


@pytest.mark.parametrize("theirs", [-3, 1, 2, 5])
def test_a_bonus_die_always_helps(rules, theirs):
    chances = [chance(rules, pool(rules, 1, bonus=net), theirs) for net in range(-6, 8)]
    assert all(lower < higher for lower, higher in pairwise(chances))


def test_the_largest_pools_stay_possible_and_add_up(rules):
    assert 0 < contest(rules, -100, 100, sides=20).win < 1e-30
    assert contest(rules, 100, -100, sides=20).win < 1
    assert all(sum(odds) == approx(1, abs=1e-11) for odds in grid(rules, 100, sides=20)[-1])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("101 --vs 1", "from 1 to 100"),
        ("0 --vs 1", "negative pools come from penalty dice"),
        ("100 --bonus 1 --vs 1", "a pool of 101 dice"),
        ("1 --penalty 99999999999 --vs 1", "from 1 to 100"),
        ("3d6+2 --vs 1", "adds nothing"),
        ("3", "give both ranks"),
        ("3 --grid 4", "leave out the ranks"),
        ("--grid 101", "100"),
    ],
)
def test_unusable_pools_are_refused(d6srd, arguments, message):
    result = d6srd("odds", "d6lite", *arguments.split())
    assert (result.exit_code, message in result.stderr) == (2, True), result.stderr


@pytest.mark.parametrize("ties", ["defender", "attacker", "reroll"])
@pytest.mark.parametrize(("mine", "theirs"), [(1, 1), (-2, 1), (3, 2)])
def test_rolling_agrees_with_the_odds(housed, ties, mine, theirs):
    rules, rng = housed(options={"ties": ties}).rules, Random(1)
    successes = sum(roll(rules, mine, theirs, lambda: rng.randint(1, 6)).success for _ in range(4000))
    assert successes / 4000 == approx(chance(rules, mine, theirs), abs=0.025)


def test_a_roll_shows_its_working(d6srd, answer):
    arguments = ["roll", "d6lite", 1, "--penalty", 1, "--vs", 2, "--seed", 3]
    (throw,) = answer(*arguments)["throws"]
    assert (throw["mine"], throw["theirs"]) == ([2, 5], [5, 2])
    printed = d6srd(*arguments).stdout
    for line in ("You:  [2]  (the lowest of 2, 5)", "They: [5]  2", "Pair 1 decides: their 5 beats a 2.", "You fail."):
        assert line in printed


def test_pools_that_would_tie_for_ever_are_refused(d6srd, tmp_path):
    (house := tmp_path / "ours.yaml").write_text("d6lite: {options: {ties: reroll}}")
    roll = ["roll", "d6lite", 1, "--vs", 1, "--penalty", 99, "--vs-penalty", 99, "--seed", 1]
    result = d6srd(*roll, "--house-rules", house)
    assert result.exit_code == 2
    assert "tied 1000 times" in result.stderr
