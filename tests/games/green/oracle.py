"""The frozen rules worked out again, with icepool used the plain way and none of our own code."""

from collections import Counter
from functools import cache
from itertools import product

import icepool

DEPTH = 16


def with_options(rules, **options):
    return rules.model_copy(update={"options": rules.options.model_copy(update=options)})


@cache
def throws(dice, pips, domains=0, skill=0, lucky=False, humbled=False, extra_wild=False):
    """The chance of each pair of a total and whether it is a Critical Success. `humbled` is facing Heroic."""
    dice, pips = divmod(3 * dice + pips + max(skill - 1, 0), 3)
    dice += (domains == 2) + (skill > 0 and extra_wild)
    die = icepool.d6.reroll([1] * lucky + [6] * humbled, depth="inf")
    exploding = die.explode([6], depth=DEPTH)
    other = exploding if domains else die
    first, rest = exploding if skill else other, (dice - 1) @ other + pips
    chances = Counter()
    for (wild, one), (total, two) in product(_floats(first), _floats(rest)):
        chances[wild + total, skill > 0 and wild >= 6] += one * two
    return chances


def _floats(die):
    return zip(die.outcomes(), map(float, die.probabilities()), strict=True)


def contests(mine, theirs, critical):
    """The chance of each pair of a margin and whether the acting side has a Critical Success."""
    chances = Counter()
    for ((one, my_critical), first), ((other, their_critical), second) in product(mine.items(), theirs.items()):
        margin = one - other
        if critical == "automatic" and my_critical and not their_critical:
            margin = max(margin, 1)
        if critical == "automatic" and their_critical and not my_critical:
            margin = min(margin, -1)
        chances[margin, my_critical] += first * second
    return chances


def chance(chances, test):
    return sum(weight for outcome, weight in chances.items() if test(*outcome))
