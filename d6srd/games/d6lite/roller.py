"""The odds that d6Lite's dice page reads."""

from collections.abc import Callable
from functools import partial
from itertools import combinations_with_replacement, product
from typing import Any

from d6srd.dice import MOST_DICE
from d6srd.games.d6lite.odds import wins
from d6srd.games.d6lite.rules import LiteRules

DEEPEST = 10  # negative pools
USUAL = 20  # dice a side; larger pools have a table for each two sizes of die
WHOLE = 1_000_000


def dice_tables(rules: LiteRules) -> dict[str, Any]:
    every_size = product(rules.engine.library["die_sizes"], repeat=2)
    return {"odds": _table(USUAL, (rules.die_sides, rules.die_sides)), "more-odds": _table(USUAL, *every_size)}


def rare_dice_tables(rules: LiteRules) -> dict[str, Callable[[], Any]]:
    pairs = combinations_with_replacement(rules.engine.library["die_sizes"], 2)
    return {f"odds-{small}-{big}": partial(_table, MOST_DICE, (small, big), (big, small)) for small, big in pairs}


def _table(most_dice: int, *sizes: tuple[int, ...]) -> dict[str, Any]:
    """The chance that each pool beats each other, in millionths, for each two sizes of die."""
    pools, listed = [*range(-DEEPEST, 0), *range(1, most_dice + 1)], {}
    for sides, vs_sides in dict.fromkeys(sizes):
        # Rounding down, but for floating point's error, keeps each chance on its own side of a printed half.
        listed[f"{sides} {vs_sides}"] = (wins(pools, sides, vs_sides) * WHOLE + 1e-6).astype(int).tolist()
    return {"pools": pools, "whole": WHOLE, "wins": listed}
