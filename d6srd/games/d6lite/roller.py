"""The odds that d6Lite's dice page reads, for pools that keep all their dice."""

from itertools import combinations_with_replacement
from typing import Any

import numpy as np

from d6srd.dice import MOST_DICE
from d6srd.games.d6lite.odds import throw_tables
from d6srd.games.d6lite.rules import LiteRules

USUAL = 20  # dice a side, in the table that comes with the page
STEPS = 4000  # a quarter of the tenth of a percent that is printed
FINE_STEPS = 1_000_000
ERROR = 2e-9  # floating point's, in steps


def dice_tables(rules: LiteRules) -> dict[str, Any]:
    every_size = combinations_with_replacement(rules.engine.library["die_sizes"], 2)
    return {"odds": _table(USUAL, (rules.die_sides, rules.die_sides)), "more-odds": _table(MOST_DICE, *every_size)}


def _table(most_dice: int, *sizes: tuple[int, ...]) -> dict[str, Any]:
    """For each two sizes of die, the smaller first: `wins` for unequal pools, and `equal` for those that can tie.

    A chance to win is the sum of the entries up to its row and column, which makes them small numbers that pack well.
    It is only as fine as it must be for it and its opposite to print as the exact chances do.
    """
    pairs = {}
    for sides, vs_sides in sizes:
        win, _, lose = throw_tables(most_dice, sides, vs_sides)[:, 1:, 1:]
        halves = win * STEPS / 2
        steps = (np.floor(halves + ERROR) + np.ceil(halves - ERROR)).astype(int)
        # A tie may be rolled again, which divides these. Rounding down keeps each on its own side of a printed half.
        equal = (np.stack([win.diagonal(), lose.diagonal()], axis=1) * FINE_STEPS + 1e-6).astype(int)
        wins = np.diff(np.diff(steps, axis=0, prepend=0), prepend=0)
        pairs[f"{sides} {vs_sides}"] = {"wins": wins.tolist(), "equal": equal.tolist()}
    return {"steps": STEPS, "fine_steps": FINE_STEPS, "pairs": pairs}
