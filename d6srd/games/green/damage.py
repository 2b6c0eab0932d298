"""The damage of one hit, and what fear costs."""

from collections.abc import Sequence

from d6srd.dice import DiceCode
from d6srd.games.green.armor import Protection
from d6srd.games.green.rules import GreenRules
from d6srd.games.rules import named_formula

fear_penalty = named_formula("fear_penalty")


def damage_roll(rules: GreenRules, weapon: DiceCode, armor: Protection, margin: int) -> DiceCode:
    """What a hit rolls once armor is counted, which may be no dice at all. A wide enough margin ignores the armor.

    >>> [str(damage_roll(rules, DiceCode(2, 1), Protection(reduction=2), margin)) for margin in (9, 10)]
    ['2d6-1', '2d6+1']
    """
    dice = rules.engine.library.call("damage_dice", str(weapon), armor.reduction_dice, margin)
    pips = rules.engine.library.call("damage_pips", str(weapon), armor.reduction, margin)
    return DiceCode(dice, pips, weapon.sides)


def hit_damage(rules: GreenRules, roll: DiceCode, faces: Sequence[int], *, fear: int = 0) -> int:
    """The damage when the dice of a `damage_roll` show `faces`. `fear` is the attacker's penalty, as zero or less.

    >>> hit_damage(rules, DiceCode(2, -1), [3, 5]), hit_damage(rules, DiceCode(1, -2), [1])
    (7, 1)
    """
    return int(rules.engine.library.call("damage_dealt", sum(faces) + roll.pips, -fear))


def flees(rules: GreenRules, total: int, rating: int) -> bool:
    """Whether a fear roll fell so far short that the character runs.

    >>> flees(rules, 9, 18), flees(rules, 8, 18)
    (False, True)
    """
    return bool(rules.engine.library.call("flees", total - rating))
