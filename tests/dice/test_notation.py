"""Dice notation as people type it, and its odds, held to counting every throw and to icepool."""

import contextlib
import math
from collections import Counter
from fractions import Fraction
from random import Random

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from d6srd.dice import Dice, fair_die
from d6srd.dice.distribution import Distribution
from d6srd.errors import D6srdError
from tests.dice.strategies import every_throw, expressions, pools, showing


@pytest.mark.parametrize(
    ("typed", "lowest", "highest", "mean"),
    [
        ("3d6+2", 5, 20, 12.5),
        ("3D+2", 5, 20, 12.5),
        ("d8+d6", 2, 14, 8),
        ("10+1d4", 11, 14, 12.5),
        ("2d6*10", 20, 120, 70),
        ("2d6 x 10", 20, 120, 70),
        ("(2d6+6)×5", 40, 90, 65),
        ("d6-d6", -5, 5, 0),
        ("10 − (d4 + 1) * 2", 0, 6, 3),
        ("d20 + -1", 0, 19, 9.5),
        ("d%", 1, 100, 50.5),
        ("4dF", -4, 4, 0),
        ("d66", 11, 66, 38.5),
        ("D666", 111, 666, 388.5),
        ("2d20kl", 1, 20, 7.175),
        ("2 D 20 K H 1", 1, 20, 13.825),
        ("\uff12\uff44\uff16\uff0b\uff11", 3, 13, 8),
        ("3d6!", 3, math.inf, 12.6),
        ("-d6!", -math.inf, -1, -4.2),
        ("2d6rr<=2", 6, 12, 9),
        ("d6rr1rr6", 2, 5, 3.5),
        ("5d10 ≥ 8", 0, 5, 1.5),
        ("6d6=6", 0, 6, 1),
        ("12d6", 12, 72, 42),
        ("1000d6", 1000, 6000, 3500),
        ("6d6*1000 + 3d6*100 + d%", 6301, 37900, 22100.5),
        ("0d6 + 1d6kh3", 1, 6, 3.5),
    ],
)
def test_each_form_has_its_range_and_a_mean_that_comes_out_even(typed, lowest, highest, mean):
    dice = Dice.parse(typed)
    assert (dice.lowest, dice.highest, dice.odds().mean) == (lowest, highest, mean)


@given(st.integers(1, 100), st.integers(2, 60), st.integers(-50, 50))
def test_the_mean_of_plain_dice_has_no_rounding_error(dice, sides, pips):
    assert Distribution.of(f"{dice}d{sides}{pips:+}").mean == dice * (sides + 1) / 2 + pips


def test_d66_is_two_dice_read_as_digits():
    odds = Distribution.of("d66")
    assert (odds.at_least(11), odds.exactly(17), odds.exactly(21)) == (1, 0, pytest.approx(1 / 36))
    assert Dice.parse("d66").roll(showing(3, 5)).total == 35


def test_modifiers_apply_in_one_order_however_they_are_written():
    assert Dice.parse("5d6>=4kh3!ro1") == Dice.parse("5d6ro1!kh3>=4")


def test_added_dice_and_compounded_dice_differ_under_keep_and_count():
    def total(typed):
        return Dice.parse(typed).roll(showing(6, 5, 2)).total

    assert [total(typed) for typed in ("2d6!kh1", "2d6!!kh1", "2d6!>=5", "2d6!!>=5")] == [6, 11, 2, 1]


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("2d6r1", "ro1 to reroll once, or rr1"),
        ("2d6r<=2", "ro<=2 to reroll once, or rr<=2"),
        ("5d10>7", ">=7 if 7 counts, or >=8"),
        ("2d6ro<3", "<=3 if 3 counts, or <=2"),
        ("d6 2", "a sign is missing"),
        ("d6²", "not a dice code"),
        ("d6/2", "can't be divided"),
        ("4d6d1", "dl or dh"),
        ("2d6+3>=8", "tests each die"),
        ("3d6+", "not a dice code"),
        ("", "not a dice code"),
        ("4d6kh3kl2", "twice how to keep or drop"),
        ("d6ro1rr2", "both ro and rr"),
        ("d6rr<=6", "never stop"),
        ("d6rr<=5!", "never stop"),
        ("d1!", "never stop"),
        ("d0", "from 1 to 1,000"),
        ("d1001", "from 1 to 1,000"),
        ("600d6+600d6", "the limit is 1,000"),
        ("100d1000rr<=999", "10,000 throws"),
        ("d6*999999*999999", "limit of 1,000,000,000"),
        pytest.param("(" * 5000, "limit of 200 characters", id="long"),
        ("1000d1000", "limit of 5,000,000,000 steps"),
        ("500d100!dl200", "limit of 5,000,000,000 steps"),
        ("d1000*d1000*d1000", "span more than the limit"),
    ],
)
def test_a_refusal_names_its_cause(typed, said):
    with pytest.raises(D6srdError) as refusal:
        Distribution.of(typed)
    assert said in str(refusal.value)


@given(expressions(most_dice=2, explode=False) | pools(most_dice=3, sides=st.just("3"), explode=False))
def test_odds_agree_with_rolling_every_possible_throw(typed):
    dice, counted = Dice.parse(typed), Counter()
    for chance, thrown in every_throw(dice.roll):
        counted[thrown.total] += chance
    assert dict(dice.odds().items()) == pytest.approx(counted, abs=1e-12)


@settings(max_examples=60)
@given(pools(most_dice=2, sides=st.sampled_from(["4", "6", "F"])))
def test_exploding_odds_agree_with_rolling_all_but_the_rarest_throws(typed):
    dice, counted = Dice.parse(typed), Counter()
    for chance, thrown in every_throw(dice.roll, rarest=2e-4):
        counted[thrown.total] += chance
    missed = 1 - counted.total()
    for total, chance in counted.items():
        assert chance - 1e-12 <= dice.odds().exactly(total) <= chance + missed + 1e-12


def icepool_odds(dice, sides, reroll, explode, keep, count):
    die = icepool.d(sides)
    die = {"": die, "ro1": die.reroll([1], depth=1), "rr<=2": die.reroll([1, 2], depth="inf")}[reroll]
    depth = math.ceil(math.log(1e-11 / dice, die.probability(sides)))

    def total(pool):
        how, number = keep
        if how:
            end = pool.highest if how[1] == "h" else pool.lowest
            pool = end(number) if how[0] == "k" else end(drop=number)
        return pool.keep_outcomes(lambda face: face >= count).size() if count else pool.sum()

    if explode == "!":
        return total(die.explode_to_pool(dice, [sides], depth=depth))
    return total((die.explode([sides], depth=depth) if explode else die).pool(dice))


@settings(max_examples=60)
@given(st.data(), st.sampled_from(["", "", "!", "!!"]), st.sampled_from(["", "ro1", "rr<=2"]))
def test_odds_agree_with_icepool(data, explode, reroll):
    dice, sides = data.draw(st.integers(1, 2 if explode else 12)), data.draw(st.sampled_from([6, 8, 10]))
    keep = data.draw(st.tuples(st.sampled_from(["", "kh", "kl", "dh", "dl"]), st.integers(1, dice)))
    count = data.draw(st.just(0) | st.integers(2, sides + 2))
    typed = f"{dice}d{sides}{reroll}{explode}{keep[0]}{keep[1] if keep[0] else ''}{f'>={count}' if count else ''}"
    ours, theirs = Distribution.of(typed), icepool_odds(dice, sides, reroll, explode, keep, count)
    for total in {*theirs.outcomes(), *dict(ours.items())}:
        assert ours.exactly(total) == pytest.approx(float(theirs.probability(total)), abs=1e-10), typed


def test_large_pools_keep_their_precision():
    assert Distribution.of("100d20kh1").exactly(20) == pytest.approx(1 - 0.95**100, abs=1e-12)
    assert Distribution.of("1000d6>=6").exactly(167) == pytest.approx(
        float(math.comb(1000, 167) * Fraction(5**833, 6**1000)), abs=1e-12
    )
    lowest_die = sum((face / 6) ** 200 for face in range(1, 7))
    assert Distribution.of("200d6dl1").mean == pytest.approx(700 - lowest_die, abs=1e-9)


@pytest.mark.parametrize(
    ("typed", "total"), [("1000d6kh500", 500), ("100d6!!kh3", 3), ("2d6!!>=5000", 2), ("d6!kh200", 1200)]
)
def test_the_rarest_totals_are_still_possible(typed, total):
    assert 0 < Distribution.of(typed).exactly(total) < 1e-20


@given(expressions())
def test_dice_read_back_as_they_print(typed):
    dice = Dice.parse(typed)
    rolled = [each.roll(fair_die(Random(1))) for each in (dice, Dice.parse(str(dice)))]
    assert rolled[0] == rolled[1]


PIECES = [*"0123456789d%f+-*x×()!<>= r", "kh", "kl", "dh", "dl", "ro", "rr", ">=", "<=", "d6", "66", "100"]


@settings(max_examples=500)
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=9).map("".join))
def test_any_text_gives_usable_dice_or_our_error(typed):
    with contextlib.suppress(D6srdError):
        dice = Dice.parse(typed)
        total = dice.roll(fair_die(Random(0))).total
        assert dice.odds().exactly(total) > 0
        assert dice.odds().weights.sum() == pytest.approx(1, abs=1e-9)


@pytest.mark.parametrize("dice", ["", "0", "03", "1001"])
@pytest.mark.parametrize("rest", ["d", "d+2", "d06-0", "d66-2", "d0", "d8+1000000000"])
def test_a_plain_code_is_read_as_the_grammar_reads_it_in_brackets(dice, rest):
    def read(typed):
        try:
            return Dice.parse(typed)
        except D6srdError as error:
            return str(error).replace(typed, "", 1)

    assert read(dice + rest) == read(f"({dice}{rest})")
