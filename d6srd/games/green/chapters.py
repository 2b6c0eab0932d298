"""What the rules chapters may call, besides the formulas. Dice codes come and go as text, and entries by id."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from d6srd.dice import DiceCode
from d6srd.games.entries import Entry, find
from d6srd.games.green import damage, examples
from d6srd.games.green.armor import protection
from d6srd.games.green.rules import GreenRules


def functions(rules: GreenRules) -> dict[str, Callable[..., Any]]:
    choices: dict[str, Mapping[str, Entry]] = {"domains": rules.domains, "characteristics": rules.characteristics}

    def worn(pieces: Sequence[str]) -> dict[str, Any]:
        kit = protection([rules.armor[piece] for piece in pieces])
        drawbacks = [drawback.model_dump() for drawback in kit.drawbacks.values()]
        return vars(kit) | {"pool": kit.pool and str(kit.pool), "drawbacks": drawbacks}

    return {
        "flees": partial(damage.flees, rules),
        "exchange": partial(examples.exchange, rules),
        "thrown": partial(examples.thrown, rules),
        "learnable": lambda: rules.derived()["learnable"],
        "whole_dice": lambda trait: DiceCode.parse(trait).dice,
        "ids": lambda kind, typed: [each.id for name in typed if (each := find(choices[kind], name))],
        "dice_total": examples.dice_total,
        "protection": worn,
        "fear_penalty": damage.fear_penalty,
        "fall_damage": damage.fall_damage,
    }
