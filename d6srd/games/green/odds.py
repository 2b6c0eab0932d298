"""The exact odds of checks, contests, fear and attacks."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from d6srd.dice import DiceCode, overall
from d6srd.dice.distribution import Distribution
from d6srd.games.green import rolls
from d6srd.games.green.armor import Protection
from d6srd.games.green.damage import damage_roll
from d6srd.games.green.rolls import Pool, Roll, automatic, margin_to_pass, margin_to_win, pool, upgraded
from d6srd.games.green.rules import GreenRules

UNARMORED = Protection()


class Case(NamedTuple):
    """The throws with a Critical Success, or those without: how likely they are, and their totals or margins."""

    chance: float
    critical: bool
    results: Distribution


@lru_cache(maxsize=512)
def throw_cases(pool: Pool) -> tuple[Case, ...]:
    faces = [face for face in range(1, pool.code.sides + 1) if face not in pool.rerolled]
    die = Distribution.die(faces, explodes_on=pool.explodes_on if pool.all_explode else None)
    if not pool.wild or pool.explodes_on is None or pool.explodes_on not in faces:
        return (Case(1.0, False, die.times(pool.code.dice) + pool.code.pips),)
    rest = die.times(pool.code.dice - 1) + pool.code.pips
    stopped = Distribution.die([face for face in faces if face != pool.explodes_on])
    exploded = Distribution.die(faces, explodes_on=pool.explodes_on) + pool.explodes_on
    return Case(1 - 1 / len(faces), False, rest + stopped), Case(1 / len(faces), True, rest + exploded)


def _together(cases: Sequence[Case]) -> Distribution:
    return cases[0].results if len(cases) == 1 else Distribution.mix((case.chance, case.results) for case in cases)


def totals(rules: GreenRules, roll: Roll) -> Distribution:
    """Every total that a roll can make.

    >>> round(totals(rules, Roll("2d6", skill=1)).mean, 9)  # 3.5, and 4.2 for the die that explodes
    7.7
    """
    return _together(throw_cases(pool(rules, roll)))


def _over_target(rules: GreenRules, roll: Roll, difficulty: str | int) -> Iterator[Case]:
    number = rolls.target(rules, difficulty, heroic=roll.heroic)
    for chance, critical, total in throw_cases(pool(rules, roll)):
        margin = total - number
        yield Case(chance, critical, margin.raised_to(margin_to_pass(rules)) if automatic(rules, critical) else margin)


@dataclass(frozen=True)
class Check:
    success: float
    critical: float  # that the Wild Die scores a Critical Success
    strong_result: float  # that a Critical Success makes a success strong


def check(rules: GreenRules, roll: Roll, difficulty: str | int) -> Check:
    """An uncontested roll.

    >>> round(check(rules, Roll("3d6"), "moderate").success * 216)  # 15 + 10 + 6 + 3 + 1 throws make 14 to 18
    35
    """
    passes = [(case, case.results.at_least(margin_to_pass(rules))) for case in _over_target(rules, roll, difficulty)]
    return Check(
        success=overall((case.chance, chance) for case, chance in passes),
        critical=overall((case.chance, case.critical) for case, _ in passes),
        strong_result=overall((case.chance, chance * upgraded(rules, case.critical)) for case, chance in passes),
    )


@dataclass(frozen=True)
class Fear:
    steady: float
    shaken: float
    flees: float
    penalties: dict[int, float]  # the chance of each penalty short of flight


def fear(rules: GreenRules, roll: Roll, rating: str | int) -> Fear:
    """A fear roll, whose shortfall is a penalty or, if it is large enough, flight.

    >>> round(fear(rules, Roll("2d6"), 14).flees * 36)  # on 2, 3 or 4
    6
    """
    margin = _together(list(_over_target(rules, roll, rating)))
    worst, best = 1 - rules.fear.flee_at, margin_to_pass(rules) - 1
    penalties = {penalty: margin.exactly(penalty) for penalty in range(best, worst - 1, -1)}
    return Fear(margin.at_least(best + 1), margin.between(worst, best), margin.at_most(worst - 1), penalties)


def _over_opponent(rules: GreenRules, mine: Roll, theirs: Roll) -> Iterator[Case]:
    return _margins(rules, throw_cases(pool(rules, mine, theirs)), throw_cases(pool(rules, theirs, mine)))


def _margins(rules: GreenRules, mine: Sequence[Case], theirs: Sequence[Case]) -> Iterator[Case]:
    for me in mine:
        for them in theirs:
            margin = me.results - them.results
            if automatic(rules, me.critical != them.critical):
                margin = margin.raised_to(1) if me.critical else -(-margin).raised_to(1)
            yield Case(me.chance * them.chance, me.critical, margin)


def _settled(rules: GreenRules, margin: Distribution) -> Distribution:
    return margin.reroll(0) if rules.options.ties == "reroll" else margin


@dataclass(frozen=True)
class Contest:
    """The first five are for one throw each. The last two follow the ruling on ties."""

    win: float
    tie: float
    lose: float
    strong_win: float  # by the margin for a strong result
    through_armor: float  # by the margin that cancels armor
    success: float
    strong_result: float  # by its margin, or by a Critical Success


def contest(rules: GreenRules, mine: Roll, theirs: Roll) -> Contest:
    """A contest, seen from the acting side.

    >>> odds = contest(rules, Roll("1d6+2"), Roll("1d6"))
    >>> [round(chance * 36) for chance in (odds.win, odds.tie, odds.lose, odds.strong_win)]
    [26, 4, 6, 3]
    """
    cases = list(_over_opponent(rules, mine, theirs))
    margin = _together(cases)
    success = _settled(rules, margin).at_least(margin_to_win(rules))
    needed = {each: margin_to_win(rules) if upgraded(rules, each) else rules.margins.strong for each in (False, True)}
    strong = overall((case.chance, case.results.at_least(needed[case.critical])) for case in cases)
    decided = 1 - margin.exactly(0) if rules.options.ties == "reroll" else 1
    return Contest(
        win=margin.at_least(1),
        tie=margin.exactly(0),
        lose=margin.at_most(-1),
        strong_win=margin.at_least(rules.margins.strong),
        through_armor=margin.at_least(rules.margins.through_armor),
        success=success,
        strong_result=min(strong / decided, success),
    )


def grid(rules: GreenRules, codes: Sequence[DiceCode | str], **helps: Any) -> list[list[float]]:
    """The chance that each code, a row each, succeeds against each of them. Every side has the `helps` of a Roll.

    >>> [[round(chance * 36) for chance in row] for row in grid(rules, ["1d6", "1d6+2"])]
    [[15, 6], [26, 15]]
    """
    sides = [throw_cases(pool(rules, roll, roll)) for roll in (Roll(code, **helps) for code in codes)]
    rows = ((_together(list(_margins(rules, mine, theirs))) for theirs in sides) for mine in sides)
    return [[_settled(rules, margin).at_least(margin_to_win(rules)) for margin in row] for row in rows]


@dataclass(frozen=True)
class Attack:
    hit: float
    through_armor: float
    damage: Distribution  # of one attack, with 0 for a miss

    @property
    def per_attack(self) -> float:
        return self.damage.mean

    @property
    def per_hit(self) -> float | None:
        return self.per_attack / self.hit if self.hit else None


def attack(rules: GreenRules, mine: Roll, theirs: Roll, weapon: DiceCode, armor: Protection = UNARMORED) -> Attack:
    """One attack against a defence roll and its armor. Lucky rerolls the damage dice too.

    >>> round(attack(rules, Roll("1d6"), Roll("1d6"), DiceCode(1)).per_attack, 4)  # 15 hits in 36, of 3.5 each
    1.4583
    """
    margin = _settled(rules, _together(list(_over_opponent(rules, mine, rolls.in_armor(theirs, armor)))))
    hits, wide = margin_to_win(rules), rules.margins.through_armor
    cases = [(margin.at_most(hits - 1), Distribution.constant(0))]
    for least, most in ((hits, wide - 1), (wide, math.inf)):
        dice = Pool(damage_roll(rules, weapon, armor, least), rerolled=rolls.rerolled(rules, "lucky", mine.lucky))
        cases.append((margin.between(least, most), _together(throw_cases(dice)).raised_to(rules.combat.least_damage)))
    return Attack(margin.at_least(hits), margin.at_least(wide), Distribution.mix(cases))
