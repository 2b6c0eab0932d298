"""A roll: what goes into it, the dice that it puts on the table, and one throw of them with its working."""

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass, replace

from d6srd.dice import MOST_DICE, DiceCode
from d6srd.dice.codes import USUAL_SIDES
from d6srd.dice.rolling import Die
from d6srd.errors import D6srdError, hint
from d6srd.games.entries import find
from d6srd.games.green.armor import Protection
from d6srd.games.green.figures import has_wild_die, skill_roll
from d6srd.games.green.rules import GreenRules
from d6srd.games.rules import named_formula

BOTH_DOMAINS = 2
LONGEST_TARGET = 6  # digits

# data/system/rolls.yaml has these.
automatic, upgraded, eased = map(named_formula, ("automatic", "upgraded", "eased"))
margin_to_pass, tie_means = map(named_formula, ("margin_to_pass", "tie_means"))
_check_margin, _contest_margin = map(named_formula, ("check_margin", "contest_margin"))
_domain_dice, _rerolled_by, _is_strong_win = map(named_formula, ("domain_dice", "rerolled_by", "is_strong_win"))


@dataclass(frozen=True)
class Roll:
    """A Trait's dice, and all that helps or hinders them."""

    code: DiceCode | str
    _: KW_ONLY
    domains: int = 0
    skill: int = 0
    lucky: bool = False
    heroic: bool = False
    extra_dice: int = 0
    modifier: int = 0


@dataclass(frozen=True)
class Pool:
    """The dice that are thrown, and how they behave."""

    code: DiceCode
    explodes_on: int | None = None
    all_explode: bool = False  # otherwise only a Wild Die does
    wild: bool = False  # the first die is the Wild Die
    rerolled: frozenset[int] = frozenset()


def pool(rules: GreenRules, roll: Roll, against: Roll | None = None) -> Pool:
    """Carry the skill's pips, add and remove dice, and then add what is flat.

    >>> print(pool(rules, Roll("3d6+2", skill=2, domains=2, modifier=-1)).code)
    5d6-1
    """
    trait = DiceCode.parse(roll.code)
    if trait.sides != USUAL_SIDES:
        raise D6srdError(f"'{trait}' can't be a Trait; {rules.name} rolls d{USUAL_SIDES}")
    if not 0 <= roll.skill <= rules.ranks.top:
        raise D6srdError(f"there is no skill rank {roll.skill}; ranks go from 0 to {rules.ranks.top}")
    code = skill_roll(rules, trait, roll.skill, roll.extra_dice + _domain_dice(rules, roll.domains))
    if code.dice > MOST_DICE:
        raise D6srdError(f"that makes a pool of {code.dice} dice; a pool holds at most {MOST_DICE}")
    return Pool(
        DiceCode(code.dice, code.pips + roll.modifier),
        explodes_on=rules.rolling.explodes_on,
        all_explode=roll.domains > 0,
        wild=has_wild_die(rules, roll.skill),
        rerolled=rerolled(rules, "lucky", roll.lucky) | rerolled(rules, "heroic", bool(against and against.heroic)),
    )


def rerolled(rules: GreenRules, characteristic: str, used: bool) -> frozenset[int]:
    """The faces that a Characteristic has thrown again."""
    if not used:
        return frozenset()
    if characteristic not in rules.characteristics:
        raise D6srdError(f"these rules have no Characteristic '{characteristic}'")
    return frozenset(_rerolled_by(rules, characteristic, used))


def in_armor(defense: Roll, armor: Protection) -> Roll:
    """A defence roll with armor's bonus. An armor's own pool takes the place of Trait, skill and Domains."""
    defense = replace(defense, code=armor.pool, skill=0, domains=0) if armor.pool else defense
    return replace(defense, modifier=defense.modifier + armor.bonus)


def target(rules: GreenRules, difficulty: str | int, *, heroic: bool = False) -> int:
    """The number to reach, from a difficulty's name or number. Heroic never raises it.

    >>> target(rules, "High"), target(rules, "12"), target(rules, "extreme", heroic=True)
    (18, 12, 10)
    """
    typed = str(difficulty).strip().removeprefix("+")
    if typed.isdecimal() and len(typed) <= LONGEST_TARGET:
        number = int(typed)
    elif named := find(rules.difficulties, typed):
        number = named.target
    else:
        names = (each.name for each in rules.difficulties.values())
        raise D6srdError(f"'{typed}' is not a difficulty or a number from 0 to 999999{hint(typed, names)}")
    rerolled(rules, "heroic", heroic)  # refuses a Characteristic that house rules removed
    return int(eased(rules, number, heroic))


def margin_to_win(rules: GreenRules) -> int:
    """How far above the other side's total the acting side's must be."""
    return int(rules.engine.library.call("margin_to_win", "acting"))


@dataclass(frozen=True)
class Face:
    value: int
    kept: bool  # or it was rerolled


@dataclass(frozen=True)
class Throw:
    pool: Pool
    dice: list[list[Face]]  # all that each die showed, in order
    total: int
    critical: bool


def throw(pool: Pool, die: Die) -> Throw:
    """Throw each die in turn, the Wild Die first, and finish its rerolls and explosions before the next.

    >>> faces = iter([1, 6, 3, 6])  # Lucky drops the 1, and only the Wild Die's 6 explodes
    >>> thrown = throw(pool(rules, Roll("2d6+1", skill=1, lucky=True)), lambda sides: next(faces))
    >>> thrown.total, thrown.critical
    (16, True)
    """
    explodes = (pool.all_explode or (pool.wild and index == 0) for index in range(pool.code.dice))
    dice = [list(_faces(pool, die, each)) for each in explodes]
    kept = [face.value for faces in dice for face in faces if face.kept]
    return Throw(pool, dice, sum(kept) + pool.code.pips, pool.wild and kept[0] == pool.explodes_on)


def _faces(pool: Pool, die: Die, explodes: bool) -> Iterator[Face]:
    while True:
        value = die(pool.code.sides)
        yield Face(value, value not in pool.rerolled)
        if value not in pool.rerolled and not (explodes and value == pool.explodes_on):
            return


@dataclass(frozen=True)
class Outcome:
    """How a roll went. A win that only an automatic Critical Success gave has the narrowest margin that wins."""

    margin: int
    success: bool
    strong: bool


def check_outcome(rules: GreenRules, mine: Throw, number: int) -> Outcome:
    """A throw against a target number. Here a wide margin is not a strong result; only a Critical Success is."""
    margin = _check_margin(rules, mine.total - number, mine.critical)
    success = margin >= margin_to_pass(rules)
    return Outcome(margin, success, success and upgraded(rules, mine.critical))


def contest_outcome(rules: GreenRules, mine: Throw, theirs: Throw) -> Outcome:
    """Two throws, seen from the acting side. If both have an automatic Critical Success, the totals decide."""
    margin = _contest_margin(rules, mine.total - theirs.total, mine.critical, theirs.critical)
    success = margin >= margin_to_win(rules)
    return Outcome(margin, success, success and _is_strong_win(rules, margin, mine.critical))


def throw_contest(rules: GreenRules, mine: Roll, theirs: Roll, die: Die) -> Iterator[tuple[Throw, Throw]]:
    """The acting side's throw and then the other's: once, or for as long as ties are rerolled."""
    my_pool, their_pool = pool(rules, mine, theirs), pool(rules, theirs, mine)
    while True:
        throws = throw(my_pool, die), throw(their_pool, die)
        yield throws
        if tie_means(rules, "acting") != "reroll" or contest_outcome(rules, *throws).margin:
            return
