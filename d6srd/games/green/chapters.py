"""What the rules chapters and the sheets may call. Dice codes come and go as text, and entries by id."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from d6srd.dice import DiceCode
from d6srd.games.entries import Entry, find
from d6srd.games.green import costs, damage, examples, figures, wounds
from d6srd.games.green.armor import protection
from d6srd.games.green.rules import GreenRules

_TAKE_PLAIN_DATA: tuple[Callable[..., Any], ...] = (
    costs.hit_points_price,
    damage.flees,
    examples.exchange,
    examples.thrown,
    wounds.fatal_damage,
    wounds.knockout_damage,
    wounds.psychic_box_names,
    wounds.psychic_boxes,
    wounds.psychic_penalty,
    wounds.wound_box_names,
    wounds.wound_boxes,
    wounds.wound_penalty,
)


def functions(rules: GreenRules) -> dict[str, Callable[..., Any]]:
    code = DiceCode.parse
    choices: dict[str, Mapping[str, Entry]] = {"domains": rules.domains, "characteristics": rules.characteristics}

    def codes(traits: Mapping[str, str]) -> figures.Traits:
        return {trait: code(typed) for trait, typed in traits.items()}

    def worn(pieces: Sequence[str]) -> dict[str, Any]:
        kit = protection([rules.armor[piece] for piece in pieces])
        drawbacks = [drawback.model_dump() for drawback in kit.drawbacks.values()]
        return vars(kit) | {"pool": kit.pool and str(kit.pool), "drawbacks": drawbacks}

    return {function.__name__: partial(function, rules) for function in _TAKE_PLAIN_DATA} | {
        "learnable": lambda: {key: skill.model_dump(mode="json") for key, skill in rules.learnable.items()},
        "to_pips": lambda trait: figures.to_pips(rules, code(trait)),
        "from_pips": lambda pips: str(figures.from_pips(rules, pips)),
        "total_pips": lambda: figures.total_pips(rules),
        "whole_dice": lambda trait: code(trait).dice,
        "hit_points": lambda traits: figures.hit_points(rules, codes(traits)),
        "psychic_points": lambda traits: figures.psychic_points(rules, codes(traits)),
        "skill_roll": lambda trait, rank: str(figures.skill_roll(rules, code(trait), rank)),
        "skill_price": lambda trait, rank: costs.skill_price(rules, code(trait), rank),
        "skill_total": lambda trait, rank: costs.skill_total(rules, code(trait), rank),
        "ids": lambda kind, typed: [each.id for name in typed if (each := find(choices[kind], name))],
        "dice_total": examples.dice_total,
        "pairs": _pairs,
        "protection": worn,
        "fear_penalty": damage.fear_penalty,
        "fall_damage": damage.fall_damage,
    }


def _pairs(collection: Mapping[str, dict[str, Any]]) -> list[list[dict[str, Any]]]:
    """Domains or Characteristics, with opposites together."""
    groups: dict[object, list[dict[str, Any]]] = {}
    for each in collection.values():
        groups.setdefault(each["pair"] or (each["id"],), []).append(each)
    return list(groups.values())
