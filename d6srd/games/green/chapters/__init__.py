"""What the rules chapters may call, besides the formulas. Dice codes come and go as text, and entries by id."""

from collections.abc import Callable
from functools import partial
from typing import Any

from d6srd.games.green import damage
from d6srd.games.green.chapters import examples
from d6srd.games.green.rules import GreenRules


def functions(rules: GreenRules) -> dict[str, Callable[..., Any]]:
    return {
        "flees": partial(damage.flees, rules),
        "exchange": partial(examples.exchange, rules),
        "thrown": partial(examples.thrown, rules),
        "dice_total": examples.dice_total,
        "fear_penalty": damage.fear_penalty,
        "fall_damage": damage.fall_damage,
    }
