"""Distributions, held to counting every throw and to icepool."""

from collections import Counter
from itertools import product

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from d6srd.dice import DiceCode
from d6srd.dice.distribution import Distribution
from d6srd.errors import D6srdError

codes = st.builds(DiceCode, st.integers(1, 3), st.integers(-9, 9), st.integers(2, 6))


def totals(code):
    return [sum(faces) + code.pips for faces in product(range(1, code.sides + 1), repeat=code.dice)]


@given(codes, codes, st.integers(-25, 25), st.integers(0, 25))
def test_a_difference_agrees_with_counting_every_throw(first, second, least, span):
    margins = [one - other for one in totals(first) for other in totals(second)]
    counted = sum(least <= margin <= least + span for margin in margins) / len(margins)
    chance = (Distribution.of(first) - Distribution.of(second)).between(least, least + span)
    assert chance == pytest.approx(counted, abs=1e-12)
    assert (chance in (0, 1)) == (counted in (0, 1))


@given(codes, st.integers(-10, 30))
def test_a_floor_gathers_the_lower_totals(code, least):
    raised = [max(total, least) for total in totals(code)]
    counted = {total: count / len(raised) for total, count in Counter(raised).items()}
    assert dict(Distribution.of(code).raised_to(least).items()) == pytest.approx(counted)


@pytest.mark.parametrize(("dice", "sides", "depth"), [(1, 6, 20), (4, 6, 20), (2, 2, 50), (3, 10, 14)])
def test_explosions_agree_with_icepool(dice, sides, depth):
    ours, theirs = Distribution.of(DiceCode(dice, 0, sides), explode=True), dice @ icepool.d(sides).explode(depth=depth)
    for total in range(70):
        assert ours.at_least(total) == pytest.approx(float(theirs.probability(">=", total)), abs=1e-12)
    assert ours.mean == pytest.approx(float(theirs.mean()), abs=1e-10)


def test_an_exploding_die_can_reach_any_total_but_never_stops_on_its_top_face():
    die = Distribution.of("d6", explode=True)
    assert (die.exactly(6), die.exactly(12), die.at_least(1)) == (0, 0, 1)
    assert 0 < die.at_least(100_000) < 1e-300
    assert 0 < (Distribution.constant(100_000) - die).at_least(0) < 1


def test_the_rarest_results_of_the_largest_pools_are_still_possible():
    pool = Distribution.of("100d100")
    margin = pool - pool
    assert margin.at_least(9900) > 0 == margin.at_least(9901)
    assert margin.at_least(-9899) < 1 == margin.at_least(-9900)


def test_the_largest_exploding_pool_keeps_its_precision():
    pool = Distribution.of("100d6", explode=True)
    assert pool.mean == pytest.approx(420, abs=1e-9)
    assert pool.at_least(420) + pool.at_most(419) == pytest.approx(1, abs=1e-12)


def test_a_die_that_would_never_stop_is_refused():
    with pytest.raises(D6srdError, match="would never stop"):
        Distribution.die([2], explodes_on=2)
