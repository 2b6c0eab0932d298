"""The odds that Project Green's dice page reads."""

from dataclasses import replace
from itertools import product
from typing import Any

from d6srd.dice import DiceCode
from d6srd.games.green.odds import throw_cases
from d6srd.games.green.rolls import Pool
from d6srd.games.green.rules import GreenRules

HELPS = "lucky", "heroic"


def dice_tables(rules: GreenRules) -> dict[str, Any]:
    """The totals of one die of each kind, by the faces that are rerolled. The page adds them up into pools."""
    tables = {}
    for used in product((False, True), repeat=2):
        lucky, heroic = (rules.engine.library.call("rerolled_by", *each) for each in zip(HELPS, used, strict=True))
        plain = Pool(DiceCode(1), rules.rolling.explodes_on, rerolled=frozenset(lucky + heroic))
        kinds = {"plain": plain, "exploding": replace(plain, all_explode=True), "wild": replace(plain, wild=True)}
        tables[",".join(map(str, sorted(plain.rerolled)))] = {kind: _cases(pool) for kind, pool in kinds.items()}
    return {"odds": tables}


def _cases(pool: Pool) -> list[dict[str, Any]]:
    return [
        {"critical": critical, "low": totals.low, "weights": (chance * totals.weights).tolist()}
        | {"above": totals.endless_above}
        for chance, critical, totals in throw_cases(pool)
    ]
