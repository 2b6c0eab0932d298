"""The figures that follow from a character's Traits. Traits are given as dice codes by id."""

from collections.abc import Mapping

from d6srd.dice import DiceCode
from d6srd.games.green.rules import GreenRules

Traits = Mapping[str, DiceCode]


def to_pips(rules: GreenRules, code: DiceCode) -> int:
    """A dice code counted in pips.

    >>> to_pips(rules, DiceCode(3, 2))
    11
    """
    return code.dice * rules.creation.pips_per_die + code.pips


def from_pips(rules: GreenRules, pips: int) -> DiceCode:
    """The dice code for some pips, carried into as many dice as they make.

    >>> print(from_pips(rules, 13))
    4d6+1
    """
    return DiceCode(*divmod(pips, rules.creation.pips_per_die))


def trait_pips(rules: GreenRules) -> range:
    """Every size, in pips, that a Trait may have.

    >>> trait_pips(rules)
    range(3, 15)
    """
    return range(to_pips(rules, DiceCode(rules.creation.starting_dice)), to_pips(rules, rules.creation.cap) + 1)


def total_pips(rules: GreenRules) -> int:
    """What a character's Traits add up to.

    >>> total_pips(rules)  # 7 + 15 dice
    66
    """
    return to_pips(rules, DiceCode(len(rules.traits) * rules.creation.starting_dice + rules.creation.dice))


def hit_points(rules: GreenRules, traits: Traits) -> int:
    """The highest that two Traits can roll together, before any Hit Points are bought.

    >>> hit_points(rules, {"might": DiceCode(2, 1), "will": DiceCode(3)})  # 13 + 18
    31
    """
    return sum(traits[trait].highest for trait in rules.hit_points.traits)


def psychic_points(rules: GreenRules, traits: Traits) -> int:
    """The same for a psychic's Power Points.

    >>> psychic_points(rules, {"will": DiceCode(4), "insight": DiceCode(3, 2)})  # 24 + 20
    44
    """
    return sum(traits[trait].highest for trait in rules.psychic_points.traits)


def has_wild_die(rules: GreenRules, rank: int) -> bool:
    return rank >= rules.ranks.wild_die_from


def skill_roll(rules: GreenRules, trait: DiceCode, rank: int) -> DiceCode:
    """All the dice of a Trait with a skill, the Wild Die included. The skill's pips carry into dice.

    >>> [str(skill_roll(rules, DiceCode(4, 2), rank)) for rank in range(4)]
    ['4d6+2', '4d6+2', '5d6', '5d6+1']
    """
    gained = sum(rules.ranks.pips[:rank])
    carried = max(trait.pips + gained, 0) // rules.creation.pips_per_die if gained else 0
    extra = has_wild_die(rules, rank) and rules.options.wild_die == "extra"
    return DiceCode(trait.dice + carried + extra, trait.pips + gained - carried * rules.creation.pips_per_die)
