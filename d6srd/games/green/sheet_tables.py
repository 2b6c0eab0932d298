"""The names of Project Green's fields, and the tables from which figures.js fills the derived ones."""

import re
from collections import Counter
from dataclasses import asdict
from typing import Any

from d6srd.dice import DiceCode
from d6srd.games.green.costs import skill_price
from d6srd.games.green.entries import Armor, Skill, Weapon
from d6srd.games.green.figures import has_wild_die, total_pips
from d6srd.games.green.rules import GreenRules
from d6srd.games.green.values import Track
from d6srd.games.sheet_parts import Rows, by_spelling
from d6srd.games.wording import printed

WEAPONS = Rows(("weapon", "weapon_skill", "weapon_damage", "weapon_hands"), 4, "Weapon", "{0}, damage {2}")
PURCHASES = Rows(("purchase", "price"), 18, "Purchase", "{0}: {1} XP")
POWERS = Rows(("power",), 6, "Power", "{0}")
TRAITS_ACROSS = 4


def characteristic_rows(rules: GreenRules) -> Rows:
    return Rows(("characteristic", "effect", "spent"), rules.creation.characteristics, "Characteristic", "{0}. {1}")


def field(entry_id: str) -> str:
    """An id as a field's name, which is plain ASCII.

    >>> field("melee-small"), field("siła")
    ('melee_small', 'si322a')
    """
    return re.sub(r"[^a-z0-9_]", lambda letter: str(ord(letter[0])), entry_id.replace("-", "_"))


def token_room(rules: GreenRules) -> int:
    return max((each.tokens or 0 for each in rules.characteristics.values()), default=0)


def weapon_row(rules: GreenRules, weapon: Weapon) -> tuple[Any, ...]:
    skill = rules.learnable[weapon.skill].name if weapon.skill else ""
    return weapon.name, skill, printed(weapon.damage), weapon.hands or ""


def parries(rules: GreenRules, weapon: Weapon) -> bool:
    return not weapon.ranged and weapon.id != rules.combat.unarmed


def stand_ins(rules: GreenRules, skill: Skill) -> list[str]:
    """The skills whose best rank counts for a roll with this one.

    >>> stand_ins(rules, rules.learnable["kismet"])
    ['serendipity', 'kismet']
    """
    skills = rules.learnable.values()
    return [each.id for each in skills if each is skill or (each.whole_trait and each.trait == skill.trait)]


def sheet_tables(rules: GreenRules) -> dict[str, Any]:
    rows = {"characteristics": characteristic_rows(rules), "weapons": WEAPONS, "purchases": PURCHASES, "powers": POWERS}
    return {
        "rows": {name: asdict(table) for name, table in rows.items()},
        **_choices(rules),
        **_dice(rules),
        **_combat(rules),
        "starting_xp": rules.xp.starting,
        "wounds": _track(rules.hit_points, rules.engine.library["wound_box_names"], rules.options.wound_penalties)
        | {"size": "wound", "marks": "damage", "penalty": "penalty"},
        "psychic": _track(
            rules.psychic_points, rules.engine.library["psychic_box_names"], rules.psychic_points.penalties
        )
        | {"size": "ppp_box", "marks": "ppp_spent", "penalty": "ppp_penalty"},
    }


def _choices(rules: GreenRules) -> dict[str, Any]:
    pairs: dict[object, list[str]] = {}
    for domain in rules.domains.values():
        pairs.setdefault(domain.pair or (domain.id,), []).append(domain.id)
    return {
        "domains": {domain: f"domain_{field(domain)}" for domain in rules.domains},
        "domain_pairs": list(pairs.values()),
        "characteristics": {each.id: [each.name, each.brief or each.text] for each in rules.characteristics.values()},
        "characteristic_ids": by_spelling(rules.characteristics, lambda each: each.id),
        "tokens": token_room(rules),
    }


def _dice(rules: GreenRules) -> dict[str, Any]:
    creation = rules.creation
    sizes = [DiceCode(dice) for dice in range(creation.starting_dice, creation.cap.dice + 1)]
    return {
        "sides": creation.cap.sides,
        "pips_per_die": creation.pips_per_die,
        "starting_dice": creation.starting_dice,
        "total_pips": total_pips(rules),
        "fewest_dice": rules.rolling.fewest_dice,
        "traits": {trait: field(trait) for trait in rules.traits},
        "skills": {each.id: _skill(rules, each) for each in rules.learnable.values()},
        "trait_grid": _trait_grid(rules),
        "skill_ids": by_spelling(rules.learnable, lambda skill: skill.id),
        "skill_prices": [[size.dice, skill_price(rules, size, 1), skill_price(rules, size, 2)] for size in sizes],
        "ranks": [_rank(rules, rank) for rank in range(rules.ranks.top + 1)],
    }


def _trait_grid(rules: GreenRules) -> list[dict[str, Any]]:
    """The rows of Traits on the sheet, and about how many lines each takes. None is the cell that checks their sum."""
    skills = Counter[str | None](skill.trait for skill in rules.learnable.values()) + Counter({None: 5})
    cells = [*rules.traits, None]
    rows = ([*cells[at:], *[""] * TRAITS_ACROSS][:TRAITS_ACROSS] for at in range(0, len(cells), TRAITS_ACROSS))
    return [{"cells": row, "lines": 2 + max(skills[cell] for cell in row)} for row in rows]


def _skill(rules: GreenRules, skill: Skill) -> dict[str, Any]:
    return {
        "name": skill.name,
        "field": field(skill.id),
        "trait": skill.trait,
        "stand_ins": stand_ins(rules, skill),
        "limited": bool(skill.uses),
        "parries": any(weapon.skill == skill.id and parries(rules, weapon) for weapon in rules.weapons.values()),
    }


def _rank(rules: GreenRules, rank: int) -> dict[str, Any]:
    wild = has_wild_die(rules, rank)
    return {"pips": sum(rules.ranks.pips[:rank]), "dice": int(wild and rules.options.wild_die == "extra"), "wild": wild}


def _combat(rules: GreenRules) -> dict[str, Any]:
    return {
        "initiative": rules.initiative.model_dump(),
        **rules.combat.model_dump(include={"attack_trait", "defense_trait", "unarmed"}),
        "weapons": {
            each.id: {"row": list(weapon_row(rules, each)), "parries": parries(rules, each)}
            for each in rules.weapons.values()
        },
        "weapon_ids": by_spelling(rules.weapons, lambda weapon: weapon.id),
        "slots": {piece.slot: f"worn_{field(piece.slot)}" for piece in rules.armor.values()},
        "armor": {piece.id: _armor(rules, piece) for piece in rules.armor.values()},
        "armor_ids": by_spelling(rules.armor, lambda piece: piece.id),
    }


def _armor(rules: GreenRules, piece: Armor) -> dict[str, Any]:
    drawback = piece.drawback and piece.drawback.model_dump() | {"name": roll_name(rules, piece.drawback.rolls)}
    return piece.model_dump(include={"name", "slot", "bonus"}) | {
        "reduction": {"dice": piece.reduction_dice, "pips": piece.reduction},
        "pool": piece.pool and {"dice": piece.pool.dice, "pips": piece.pool.pips},
        "drawback": drawback,
    }


def roll_name(rules: GreenRules, trait_or_skill: str) -> str:
    return (rules.traits.get(trait_or_skill) or rules.learnable[trait_or_skill]).name


def _track(track: Track, names: list[str], penalties: tuple[int, ...]) -> dict[str, Any]:
    return {"traits": list(track.traits), "last_box": track.last_box, "names": names, "penalties": list(penalties)}
