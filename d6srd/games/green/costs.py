"""What things cost in XP. Swaps and moved dice have flat prices, which stand in `rules.xp`."""

from d6srd.dice import DiceCode
from d6srd.games.green.rules import GreenRules


def skill_price(rules: GreenRules, trait: DiceCode, rank: int) -> int:
    """The price of one rank of a skill, which falls with each whole die in its Trait.

    >>> skill_price(rules, DiceCode(4, 1), 1), skill_price(rules, DiceCode(4, 1), 2)  # 12 − 4, 20 − 4
    (8, 16)
    """
    return max((rules.xp.new_skill if rank == 1 else rules.xp.raise_skill) - trait.dice, 0)


def skill_total(rules: GreenRules, trait: DiceCode, rank: int) -> int:
    """The price of every rank up to this one.

    >>> skill_total(rules, DiceCode(2), 3)  # 10 + 18 + 18
    46
    """
    return sum(skill_price(rules, trait, each) for each in range(1, rank + 1))


def hit_points_price(rules: GreenRules, current: int) -> int:
    """The price of one purchase of Hit Points, set by the band that the new total falls in.

    >>> hit_points_price(rules, 28), hit_points_price(rules, 29)  # to 30, to 31
    (5, 7)
    """
    total = current + rules.xp.hit_points_gained
    return next(band.price for band in rules.xp.hit_point_bands if band.up_to is None or total <= band.up_to)
