"""Traits and their rolls. The arithmetic is in data/system/formulas.yaml."""

from d6srd.dice import DiceCode
from d6srd.games.green.rules import GreenRules
from d6srd.games.rules import named_formula

total_pips = named_formula("total_pips")
has_wild_die = named_formula("has_wild_die")


def from_pips(rules: GreenRules, pips: int) -> DiceCode:
    return DiceCode.parse(rules.engine.library.call("from_pips", pips))


def trait_pips(rules: GreenRules) -> range:
    """Every size, in pips, that a Trait may have."""
    return range(rules.engine.library["least_pips"], rules.engine.library["most_pips"] + 1)


def skill_roll(rules: GreenRules, trait: DiceCode, rank: int, more_dice: int = 0) -> DiceCode:
    """All the dice of a Trait with a skill, the Wild Die included.

    >>> [str(skill_roll(rules, DiceCode(4, 2), rank)) for rank in range(4)]
    ['4d6+2', '4d6+2', '5d6', '5d6+1']
    """
    call = rules.engine.library.call
    return DiceCode(call("pool_dice", trait.dice, trait.pips, rank, more_dice), call("pool_pips", trait.pips, rank))
