"""The odds, held to icepool and to figures that were worked out before this code was written."""

from dataclasses import asdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from d6srd.dice import DiceCode
from d6srd.games.green import odds
from d6srd.games.green.armor import protection
from d6srd.games.green.rolls import Roll
from tests.games.green.oracle import chance, contests, throws, with_options

EXACT = {"abs": 1e-9}
TO_A_TENTH = {"abs": 0.0501}

rolls = st.builds(
    Roll,
    st.builds(DiceCode, st.integers(1, 4), st.integers(0, 2)),
    domains=st.integers(0, 2),
    skill=st.integers(0, 3),
    lucky=st.booleans(),
    heroic=st.booleans(),
    modifier=st.integers(-4, 4),
)
options = st.fixed_dictionaries(
    {
        "ties": st.sampled_from(["defender", "attacker", "reroll"]),
        "meeting_succeeds": st.booleans(),
        "wild_die": st.sampled_from(["pool", "extra"]),
        "critical": st.sampled_from(["upgrade", "automatic"]),
    }
)


def expected(roll, chosen, against=None):
    humbled, extra = bool(against and against.heroic), chosen["wild_die"] == "extra"
    plain = throws(roll.code.dice, roll.code.pips, roll.domains, roll.skill, roll.lucky, humbled, extra)
    return {(total + roll.modifier, critical): weight for (total, critical), weight in plain.items()}


@given(rolls, options, st.integers(1, 30))
def test_checks_and_fear_agree_with_icepool(rules, roll, chosen, difficulty):
    target, totals = min(difficulty, 10) if roll.heroic else difficulty, expected(roll, chosen)

    def passes(total, critical):
        reaches = total >= target if chosen["meeting_succeeds"] else total > target
        return reaches or (critical and chosen["critical"] == "automatic")

    upgrades = chosen["critical"] == "upgrade"
    assert asdict(odds.check(with_options(rules, **chosen), roll, difficulty)) == pytest.approx(
        {
            "success": chance(totals, passes),
            "critical": chance(totals, lambda _, critical: critical),
            "strong_result": chance(totals, lambda total, critical: passes(total, critical) and critical and upgrades),
        },
        **EXACT,
    )
    fear = odds.fear(with_options(rules, **chosen), roll, difficulty)
    flees = chance(totals, lambda total, critical: not passes(total, critical) and target - total >= 10)
    assert (fear.steady, fear.flees) == pytest.approx((chance(totals, passes), flees), **EXACT)
    assert sum(fear.penalties.values()) == pytest.approx(fear.shaken) == 1 - fear.steady - fear.flees


@settings(max_examples=50)
@given(rolls, rolls, options)
def test_contests_agree_with_icepool(rules, mine, theirs, chosen):
    margins = contests(expected(mine, chosen, theirs), expected(theirs, chosen, mine), chosen["critical"])
    tie = chance(margins, lambda margin, _: margin == 0)
    least, decided = 0 if chosen["ties"] == "attacker" else 1, 1 - tie if chosen["ties"] == "reroll" else 1
    upgrades = chosen["critical"] == "upgrade"
    strong = chance(margins, lambda margin, critical: margin >= (least if critical and upgrades else 6))
    assert asdict(odds.contest(with_options(rules, **chosen), mine, theirs)) == pytest.approx(
        {
            "win": chance(margins, lambda margin, _: margin > 0),
            "tie": tie,
            "lose": chance(margins, lambda margin, _: margin < 0),
            "strong_win": chance(margins, lambda margin, _: margin >= 6),
            "through_armor": chance(margins, lambda margin, _: margin >= 10),
            "success": chance(margins, lambda margin, _: margin >= least) / decided,
            "strong_result": strong / decided,
        },
        **EXACT,
    )


@pytest.mark.parametrize(
    ("roll", "chosen", "percentages"),
    [
        (Roll("3d6"), {}, [62.5, 16.2, 0.5, 0, 0]),
        (Roll("1d6", skill=1), {}, [8.3, 2.3, 0.5, 0.2, 0.1]),
        (Roll("3d6", skill=1), {}, [63.8, 23.2, 6.9, 2.1, 0.6]),
        (Roll("3d6", skill=1), {"critical": "automatic"}, [63.9, 25.9, 16.7, 16.7, 16.7]),
        (Roll("3d6", domains=1), {}, [66.4, 35.9, 17.1, 7.6, 3.1]),
        (Roll("3d6", domains=1, lucky=True), {}, [84.0, 50.1, 27.7, 14.2, 6.3]),
        (Roll("4d6+2", domains=2), {}, [99.7, 94.4, 76.1, 52.1, 31.4]),
        (Roll("4d6+2", skill=2), {}, [98.4, 85.2, 53.0, 21.4, 6.6]),
        (Roll("4d6+2", skill=3), {}, [99.3, 90.4, 62.1, 27.9, 8.9]),
        (Roll("4d6+2", skill=1, modifier=1), {}, [98.8, 84.4, 47.8, 16.7, 5.0]),
        (Roll("3d6", heroic=True), {}, [62.5] * 5),
    ],
)
def test_reference_checks(rules, roll, chosen, percentages):
    found = [100 * odds.check(with_options(rules, **chosen), roll, name).success for name in rules.difficulties]
    assert found == pytest.approx(percentages, **TO_A_TENTH)


@pytest.mark.parametrize(
    ("mine", "theirs", "percentage"),
    [
        (Roll("3d6"), Roll("3d6"), 45.4),
        (Roll("3d6", domains=2), Roll("3d6"), 79.0),
        (Roll("3d6", heroic=True), Roll("3d6", skill=1), 60.0),
        (Roll("3d6"), Roll("3d6", extra_dice=-5), 97.3),  # a roll keeps one die
        (Roll("3d6", modifier=-4), Roll("3d6"), 14.5),
    ],
)
def test_reference_contests(rules, mine, theirs, percentage):
    assert 100 * odds.contest(rules, mine, theirs).win == pytest.approx(percentage, **TO_A_TENTH)


def test_reference_attacks(rules):
    def attack(mine, weapon, *worn, theirs=None):
        armor = protection([rules.armor[piece] for piece in worn])
        return odds.attack(rules, Roll(mine), theirs or Roll("3d6"), DiceCode.parse(weapon), armor)

    assert attack("4d6", "1d6", "scale-mail").per_attack == pytest.approx(1.23, abs=0.005)
    assert 100 * attack("4d6", "1d6", "scale-mail").through_armor == pytest.approx(3.8, **TO_A_TENTH)
    assert 100 * attack("3d6", "1d6", "breastplate", "buckler").hit == pytest.approx(20.6, **TO_A_TENTH)
    skilled = Roll("1d6", skill=3, domains=2)  # none of which counts in plate
    assert 100 * attack("4d6", "1d6", "full-plate", "buckler", theirs=skilled).hit == pytest.approx(23.8, **TO_A_TENTH)
    assert [attack("2d6", weapon, "full-plate").per_hit for weapon in ("1d6", "2d6")] == pytest.approx([1, 3.5])
    assert attack("1d6", "1d6", "full-plate").per_hit is None


def test_lucky_rerolls_damage_too(rules):
    assert odds.attack(rules, Roll("3d6", lucky=True), Roll("3d6"), DiceCode(2)).per_hit == pytest.approx(8)


def test_only_the_impossible_is_zero_and_only_the_certain_is_one(rules):
    assert odds.check(rules, Roll("4d6+1"), 26).success == 0 < odds.check(rules, Roll("1d6", skill=1), 9999).success
    assert odds.check(rules, Roll("100d6"), 101).success < 1 == odds.check(rules, Roll("100d6", skill=1), 100).success
    never_behind = Roll("1d6", modifier=5), Roll("1d6")
    assert odds.contest(with_options(rules, ties="reroll"), *never_behind).success == 1


@given(options)
@settings(max_examples=10)
def test_a_grid_holds_the_success_of_each_contest(rules, chosen):
    rules, codes, helps = with_options(rules, **chosen), ["1d6+2", "3d6"], {"skill": 1, "heroic": True}
    each = [[odds.contest(rules, Roll(one, **helps), Roll(other, **helps)).success for other in codes] for one in codes]
    assert odds.grid(rules, codes, **helps) == each


def test_a_caller_cannot_change_the_odds_that_the_next_one_gets(rules):
    def damage():
        return odds.attack(rules, Roll("1d6"), Roll("1d6"), DiceCode(1)).damage

    with pytest.raises(ValueError, match="read-only"):
        damage().weights[0] = 0
    assert damage().exactly(0) == pytest.approx(21 / 36)
