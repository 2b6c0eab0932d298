"""Enemies and obstacles: a short stat block in place of a character sheet."""

from collections.abc import Iterator, Mapping
from typing import Any, Self

from pydantic import Field, model_validator

from d6srd.dice import DiceCode
from d6srd.games.characters import Enemy, Verdict
from d6srd.games.entries import Entry, find
from d6srd.games.green.armor import clashes
from d6srd.games.green.entries import Armor, Count, Pool, Weapon
from d6srd.games.green.grown import unknown
from d6srd.games.green.rules import GreenRules
from d6srd.games.green.wounds import wound_boxes
from d6srd.games.wording import printed
from d6srd.loading import Fault, KeyPath, Whole

_NEEDED = {"enemy": ("hit_points", "attack", "defense"), "obstacle": ("trait", "difficulty")}


class GreenEnemy(Enemy):
    hit_points: Whole | None = Field(None, ge=1, le=1_000_000)
    minion: bool = Field(False, description="It has no wound boxes, and is out when its last Hit Point goes.")
    attack: Pool | None = None
    defense: Pool | None = Field(None, description="Before any armor.")
    skilled: bool = Field(False, description="It attacks with a Wild Die.")
    weapon: str = Field("", description="A weapon from the rules or, with `damage`, any name. Unarmed if left out.")
    damage: DiceCode | None = Field(None, description="In place of the weapon's; for an obstacle, what failure costs.")
    ranged: bool = Field(False, description="A weapon of its own strikes from afar, so it can't be parried.")
    armor: tuple[str, ...] = ()
    fear: Count | None = Field(None, description="Its fear rating, if it is frightening.")
    trait: str = Field("", description="The Trait that gets past an obstacle.")
    skill: str = Field("", description="The skill that helps with an obstacle.")
    difficulty: str = Field("", max_length=100, description="An obstacle's difficulty, by name or as a number.")
    tactics: str = Field("", description="How the GM might play it.")

    @model_validator(mode="after")
    def _has_what_its_kind_needs(self) -> Self:
        if missing := [f"'{key}'" for key in _NEEDED[self.kind] if not getattr(self, key)]:
            raise ValueError(f"an {self.kind} needs {' and '.join(missing)}; add what is missing")
        return self


def enemy_weapon(rules: GreenRules, enemy: GreenEnemy) -> Weapon | None:
    """The weapon that an enemy names or describes, or None if the rules have none of that name."""
    listed = find(rules.weapons, enemy.weapon or rules.combat.unarmed)
    if not enemy.damage:
        return listed
    ranged = enemy.ranged or bool(listed and listed.ranged)
    return Weapon(name=enemy.weapon or enemy.name or enemy.kind, damage=enemy.damage, ranged=ranged)


def enemy_armor(rules: GreenRules, enemy: GreenEnemy) -> list[Armor]:
    return [piece for name in enemy.armor if (piece := find(rules.armor, name))]


def judge_enemy(rules: GreenRules, enemy: GreenEnemy) -> Verdict:
    """What a stat block gets wrong, and its figures as a card or a page prints them."""
    figures = _figures(rules, enemy)
    lines = {
        "Hit Points": enemy.hit_points and f"{enemy.hit_points}{' (minion)' if enemy.minion else ''}",
        "Wound boxes": figures["wound_boxes"],
        "Attack": figures["attack"],
        "Defence": figures["defense"],
        "Roll": figures["roll"],
        "Difficulty": figures["difficulty"],
        "Damage": figures["damage"] and figures["damage"] + (f" ({figures['weapon']})" if figures["weapon"] else ""),
        "Armor": figures["armor"],
        "Fear": enemy.fear,
    }
    summary = {label: printed(value) for label, value in lines.items() if value}
    return Verdict(list(enemy_faults(rules, enemy)), figures, summary)


def _figures(rules: GreenRules, enemy: GreenEnemy) -> dict[str, Any]:
    weapon = enemy_weapon(rules, enemy) if enemy.kind == "enemy" else None
    damage = weapon.damage if weapon else enemy.damage
    difficulty = find(rules.difficulties, enemy.difficulty)
    trait, skill = find(rules.traits, enemy.trait), find(rules.learnable, enemy.skill)
    return {
        "hit_points": enemy.hit_points,
        "wound_boxes": wound_boxes(rules, enemy.hit_points) if enemy.hit_points and not enemy.minion else [],
        "attack": enemy.attack and f"{enemy.attack}{', Wild Die' if enemy.skilled else ''}",
        "defense": enemy.defense and str(enemy.defense),
        "weapon": weapon and (enemy.weapon or (None if enemy.damage else weapon.name)),
        "damage": damage and str(damage),
        "armor": ", ".join(piece.name for piece in enemy_armor(rules, enemy)) or None,
        "fear": enemy.fear,
        "roll": " with ".join(each.name for each in (trait, skill) if each) or None,
        "difficulty": f"{difficulty.name} ({difficulty.target})" if difficulty else enemy.difficulty or None,
    }


def enemy_faults(rules: GreenRules, enemy: GreenEnemy) -> Iterator[Fault]:
    if not enemy.damage:
        yield from _unknown(("weapon",), enemy.weapon, rules.weapons, "weapon")
    for index, name in enumerate(enemy.armor):
        yield from _unknown(("armor", index), name, rules.armor, "wearing-armor")
    yield from _unknown(("trait",), enemy.trait, rules.traits, "trait-dice")
    yield from _unknown(("skill",), enemy.skill, rules.learnable, "skill")
    if not enemy.difficulty.isdecimal():
        yield from _unknown(("difficulty",), enemy.difficulty, rules.difficulties, "difficulty")
    worn = enemy_armor(rules, enemy)
    for index, first in clashes(worn):
        yield Fault(("armor",), f"{worn[index].name} can't be worn with {first.name}; keep one", "wearing-armor")
    least, most = rules.minions.least_hit_points, rules.minions.most_hit_points
    if enemy.minion and not least <= (enemy.hit_points or least) <= most:
        message = f"a minion has from {least} to {most} Hit Points, not {enemy.hit_points}; change them, or `minion`"
        yield Fault(("hit_points",), message, "hit-points")


def _unknown(path: KeyPath, typed: str, known: Mapping[str, Entry], rule: str) -> Iterator[Fault]:
    if typed and not find(known, typed):
        yield Fault(path, unknown(str(path[0]), typed, known), rule)
