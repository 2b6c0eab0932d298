"""The odds that d6Lite's dice page reads."""

from itertools import product
from typing import Any

from d6srd.dice import MOST_DICE
from d6srd.games.d6lite.odds import wins
from d6srd.games.d6lite.rules import LiteRules

DEEPEST = 10  # negative pools
USUAL = 20  # dice a side: the table that every roll loads stops here, and so do those of other sizes of die
WHOLE = 1_000_000


def dice_tables(rules: LiteRules) -> dict[str, Any]:
    """The chance that each pool beats each other, in millionths, for each two sizes of die."""
    pools = [*range(-DEEPEST, 0), *range(1, MOST_DICE + 1)]

    def table(most: dict[tuple[int, ...], int]) -> dict[str, Any]:
        listed = {}
        for (sides, vs_sides), dice in most.items():
            # Rounding down, but for floating point's error, keeps each chance on its own side of a printed half.
            chances = wins(pools[: DEEPEST + dice], sides, vs_sides) * WHOLE + 1e-6
            listed[f"{sides} {vs_sides}"] = chances.astype(int).tolist()
        return {"pools": pools, "whole": WHOLE, "wins": listed}

    usual = rules.die_sides, rules.die_sides
    every_size = dict.fromkeys(product(rules.engine.library["die_sizes"], repeat=2), USUAL)
    return {"odds": table({usual: USUAL}), "more-odds": table(every_size | {usual: MOST_DICE})}
