"""The exact odds of checks, contests, fear and attacks."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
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
_MISS = Distribution.constant(0)


class Case(NamedTuple):
    """The throws with a Critical Success, or those without: how likely they are, and their totals or margins."""

    chance: float
    critical: bool
    results: Distribution


@lru_cache(maxsize=512)
def throw_cases(pool: Pool) -> tuple[Case, ...]:
    if pool.code.pips:
        return _shifted(throw_cases(_no_pips(pool)), pool.code.pips)
    faces = [face for face in range(1, pool.code.sides + 1) if face not in pool.rerolled]
    die = Distribution.die(faces, explodes_on=pool.explodes_on if pool.all_explode else None)
    if not pool.wild or pool.explodes_on is None or pool.explodes_on not in faces:
        return (Case(1.0, False, die.times(pool.code.dice)),)
    rest = die.times(pool.code.dice - 1)
    stopped = Distribution.die([face for face in faces if face != pool.explodes_on])
    exploded = Distribution.die(faces, explodes_on=pool.explodes_on) + pool.explodes_on
    return Case(1 - 1 / len(faces), False, rest + stopped), Case(1 / len(faces), True, rest + exploded)


def _no_pips(pool: Pool) -> Pool:
    return replace(pool, code=DiceCode(pool.code.dice, 0, pool.code.sides))


def _shifted(cases: Iterable[Case], by: int) -> tuple[Case, ...]:
    return tuple(Case(chance, critical, results + by) for chance, critical, results in cases)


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


class _Sides(NamedTuple):
    """All that a contest's margin rests on. No rules are among it, so any version of them finds its odds again."""

    mine: Pool  # without its pips
    theirs: Pool
    lead: int  # in pips
    criticals_win: bool
    ties_reroll: bool


def _sides(rules: GreenRules, mine: Roll, theirs: Roll) -> _Sides:
    me, them = pool(rules, mine, theirs), pool(rules, theirs, mine)
    return _Sides(_no_pips(me), _no_pips(them), me.code.pips - them.code.pips, *_options(rules))


def _options(rules: GreenRules) -> tuple[bool, bool]:
    return bool(automatic(rules, True)), rules.options.ties == "reroll"


@lru_cache(maxsize=512)
def _differences(mine: Pool, theirs: Pool) -> list[tuple[Case, bool]]:
    """Each case of the acting side, with whether the other has a Critical Success."""
    pairs = ((me, them) for me in throw_cases(mine) for them in throw_cases(theirs))
    return [
        (Case(me.chance * them.chance, me.critical, me.results - them.results), them.critical) for me, them in pairs
    ]


def _margins(sides: _Sides) -> list[Case]:
    cases = []
    for (chance, critical, margin), theirs_too in _differences(sides.mine, sides.theirs):
        margin += sides.lead
        if sides.criticals_win and critical != theirs_too:
            margin = margin.raised_to(1) if critical else -(-margin).raised_to(1)
        cases.append(Case(chance, critical, margin))
    return cases


@lru_cache(maxsize=1024)
def _settled(sides: _Sides) -> Distribution:
    margin = _together(_margins(sides))
    return margin.reroll(0) if sides.ties_reroll else margin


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
    cases = _margins(sides := _sides(rules, mine, theirs))
    margin = _together(cases)
    success = _settled(sides).at_least(margin_to_win(rules))
    needed = {each: margin_to_win(rules) if upgraded(rules, each) else rules.margins.strong for each in (False, True)}
    strong = overall((case.chance, case.results.at_least(needed[case.critical])) for case in cases)
    decided = 1 - margin.exactly(0) if sides.ties_reroll else 1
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
    pools = (pool(rules, roll, roll) for roll in (Roll(code, **helps) for code in codes))
    sides, options, wins = [(_no_pips(each), each.code.pips) for each in pools], _options(rules), margin_to_win(rules)
    rows = ((_Sides(me, them, mine - theirs, *options) for them, theirs in sides) for me, mine in sides)
    return [[_settled(each).at_least(wins) for each in row] for row in rows]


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
    return attacks(rules, mine, theirs, weapon, armor)(0)


def attacks(
    rules: GreenRules, mine: Roll, theirs: Roll, weapon: DiceCode, armor: Protection
) -> Callable[[int], Attack]:
    """The attack for any further modifier, as wounds give."""
    sides, lucky = _sides(rules, mine, rolls.in_armor(theirs, armor)), rolls.rerolled(rules, "lucky", mine.lucky)
    hits, wide, least = margin_to_win(rules), rules.margins.through_armor, rules.combat.least_damage
    usual, piercing = (
        _damage(Pool(damage_roll(rules, weapon, armor, margin), rerolled=lucky), least) for margin in (hits, wide)
    )
    return lambda more: _attack(sides._replace(lead=sides.lead + more), hits, wide, usual, piercing)


@lru_cache(maxsize=512)
def _damage(dice: Pool, least: int) -> Distribution:
    return _together(throw_cases(dice)).raised_to(least)


@lru_cache(maxsize=2048)
def _attack(sides: _Sides, hits: int, wide: int, usual: Distribution, piercing: Distribution) -> Attack:
    margin = _settled(sides)
    miss, narrow, through = margin.at_most(hits - 1), margin.between(hits, wide - 1), margin.at_least(wide)
    return Attack(
        margin.at_least(hits), through, Distribution.mix([(miss, _MISS), (narrow, usual), (through, piercing)])
    )
