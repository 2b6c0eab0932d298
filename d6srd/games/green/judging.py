"""Holds a character or enemy to the rules, and derives its figures."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from d6srd.dice import signed
from d6srd.games.characters import Verdict
from d6srd.games.entries import Entry, find, unknown
from d6srd.games.green.advancement import advance, xp_budget
from d6srd.games.green.armor import clashes
from d6srd.games.green.characters import GreenCharacter, GreenCreature, GreenEnemy
from d6srd.games.green.creation import Grown
from d6srd.games.green.entries import Armor, Weapon
from d6srd.games.green.figures import skill_roll
from d6srd.games.green.rules import GreenRules
from d6srd.games.green.wounds import psychic_boxes, psychic_penalty, wound_boxes, wound_penalty
from d6srd.games.wording import printed
from d6srd.loading import Fault, KeyPath


def judge(rules: GreenRules, creature: GreenCreature) -> Verdict:
    if isinstance(creature, GreenEnemy):
        return judge_enemy(rules, creature)
    grown = advance(rules, creature)
    figures = _figures(rules, creature, grown)
    return Verdict([*grown.faults, *_play_faults(rules, creature, grown)], figures, _summary(rules, creature, figures))


def _play_faults(rules: GreenRules, character: GreenCharacter, grown: Grown) -> Iterator[Fault]:
    tokens = sum(each.tokens or 0 for each in grown.characteristics)
    for key, most, what, rule in (
        ("damage", max(grown.hit_points, 0), "Hit Points that the character has", "wound-boxes"),
        ("ppp_spent", max(grown.psychic_points, 0), "PPP that the character has", "psychic-power-points"),
        ("tokens_earned", tokens, "tokens that the character can earn in a session", "characteristic"),
        ("tokens_held", character.tokens_earned, "tokens earned", "characteristic"),
    ):
        if (marked := getattr(character, key)) > most:
            yield Fault((key,), f"'{key}' is {marked}, which is more than the {most} {what}; lower it", rule)
    spendable = [each for each in grown.characteristics if each.spent]
    for index, typed in enumerate(character.spent):
        if find(rules.characteristics, typed) not in spendable:
            message = f"'{typed}' can't be ticked off; the character can spend {_listed(e.name for e in spendable)}"
            yield Fault(("spent", index), message, "characteristic")


def _figures(rules: GreenRules, character: GreenCharacter, grown: Grown) -> dict[str, Any]:
    penalty = wound_penalty(rules, grown.hit_points, character.damage)
    if character.psychic:
        penalty += psychic_penalty(rules, grown.psychic_points, character.ppp_spent)
    return {
        "hit_points": grown.hit_points,
        "bought_hit_points": grown.bought_hit_points,
        "wound_boxes": wound_boxes(rules, grown.hit_points),
        "psychic_points": grown.psychic_points,
        "psychic_boxes": psychic_boxes(rules, grown.psychic_points) if character.psychic else [],
        "penalty": penalty,
        "xp_spent": grown.xp_spent,
        "xp_left": xp_budget(rules, character) - grown.xp_spent,
        "starting_traits": {trait: str(code) for trait, code in grown.starting_traits.items()},
        "traits": {trait: str(code) for trait, code in grown.traits.items()},
        **{
            key: [each.id for each in getattr(grown, key)] for key in ("domains", "characteristics", "weapons", "armor")
        },
        "skills": grown.skills,
        "skill_rolls": {
            skill: str(skill_roll(rules, grown.traits[rules.learnable[skill].trait], rank))
            for skill, rank in grown.skills.items()
        },
        "purchases": [bought._asdict() for bought in grown.log],
    }


def _summary(rules: GreenRules, character: GreenCharacter, figures: dict[str, Any]) -> dict[str, str]:
    summary = {
        "Domains": _listed(rules.domains[each].name for each in figures["domains"]),
        "Characteristics": _listed(rules.characteristics[each].name for each in figures["characteristics"]),
        **{rules.traits[trait].name: code for trait, code in figures["traits"].items()},
        **{
            rules.learnable[skill].name: f"rank {rank}, {figures['skill_rolls'][skill]}"
            for skill, rank in figures["skills"].items()
        },
        "Hit Points": str(figures["hit_points"]),
        "Wound boxes": _listed(figures["wound_boxes"]),
    }
    if character.psychic:
        summary |= {"PPP": str(figures["psychic_points"]), "PPP boxes": _listed(figures["psychic_boxes"])}
    if character.damage or character.ppp_spent:
        summary |= {"HP left": str(figures["hit_points"] - character.damage), "Penalty": signed(figures["penalty"])}
    return summary | {"XP spent": f"{figures['xp_spent']} of {xp_budget(rules, character)}"}


def _listed(things: Iterable[object]) -> str:
    return ", ".join(map(str, things)) or "none"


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
    figures = _enemy_figures(rules, enemy)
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
    return Verdict(list(_enemy_faults(rules, enemy)), figures, summary)


def _enemy_figures(rules: GreenRules, enemy: GreenEnemy) -> dict[str, Any]:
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


def _enemy_faults(rules: GreenRules, enemy: GreenEnemy) -> Iterator[Fault]:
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
