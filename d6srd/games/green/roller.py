"""What a browser needs to roll Project Green's dice and to work out their odds."""

from dataclasses import asdict, replace
from itertools import islice, product
from typing import Any

from d6srd.dice import MOST_DICE, DiceCode
from d6srd.dice.codes import MOST_SIDES
from d6srd.games.green.armor import protection
from d6srd.games.green.figures import from_pips, has_wild_die, total_pips
from d6srd.games.green.odds import throw_cases
from d6srd.games.green.rolls import Pool
from d6srd.games.green.rules import GreenRules

CODES = {"most_dice": MOST_DICE, "most_sides": MOST_SIDES, "usual_sides": DiceCode(1).sides}
MOST_OUTFITS = 100


def dice_tables(rules: GreenRules) -> dict[str, Any]:
    helps = {name: rules.characteristics[name] for name in ("lucky", "heroic") if name in rules.characteristics}
    ladder = sorted(rules.difficulties.values(), key=lambda each: each.target)
    eased = helps["heroic"].difficulty if "heroic" in helps else None
    focus = rules.characteristics.get("focused")
    return {
        **rules.model_dump(include={"options", "rolling", "margins"}),
        "codes": CODES,
        "pips_per_die": rules.creation.pips_per_die,
        "usual_trait": asdict(from_pips(rules, total_pips(rules) // len(rules.traits))),
        "ranks": [
            {"pips": sum(rules.ranks.pips[:rank]), "wild": has_wild_die(rules, rank)}
            for rank in range(rules.ranks.top + 1)
        ],
        "difficulties": [each.model_dump(include={"id", "name", "target"}) for each in ladder],
        "characteristics": {name: each.model_dump(include={"name", "rerolls"}) for name, each in helps.items()},
        "focus": focus and focus.model_dump(include={"id", "name"}),
        "heroic_target": rules.difficulties[eased].target if eased else None,
        "flee_at": rules.fear.flee_at,
        "least_damage": rules.combat.least_damage,
        "weapons": [{"name": each.name, "damage": asdict(each.damage)} for each in rules.weapons.values()],
        "outfits": _outfits(rules),
        "dice": _single_dice(rules, [each.rerolls for each in helps.values() if each.rerolls]),
    }


def _single_dice(rules: GreenRules, rerollable: list[int]) -> dict[str, Any]:
    """The totals of one die of each kind, by the faces that are rerolled. A browser adds them up into pools."""
    tables = {}
    for used in product((False, True), repeat=len(rerollable)):
        rerolled = frozenset(face for face, is_used in zip(rerollable, used, strict=True) if is_used)
        plain = Pool(DiceCode(1), rules.rolling.explodes_on, rerolled=rerolled)
        kinds = {"plain": plain, "exploding": replace(plain, all_explode=True), "wild": replace(plain, wild=True)}
        tables[",".join(map(str, sorted(rerolled)))] = {kind: _cases(pool) for kind, pool in kinds.items()}
    return tables


def _cases(pool: Pool) -> list[dict[str, Any]]:
    return [
        {"critical": critical, "low": totals.low, "weights": (chance * totals.weights).tolist()}
        | {"endless": totals.endless_above}
        for chance, critical, totals in throw_cases(pool)
    ]


def _outfits(rules: GreenRules) -> list[dict[str, Any]]:
    """Each set of armor that can be worn together, starting with none."""
    slots: dict[str, list[Any]] = {}
    for piece in rules.armor.values():
        slots.setdefault(piece.slot, [None]).append(piece)
    sets = (list(filter(None, reversed(each))) for each in islice(product(*reversed(slots.values())), MOST_OUTFITS))
    outfits = []
    for worn in sets:
        total = asdict(replace(protection(worn), drawbacks={}))
        del total["drawbacks"]  # they never touch defence
        outfits.append({"pieces": [piece.name for piece in worn], **total})
    return outfits
