"""Holds a character or enemy to the rules, and derives its figures."""

from collections.abc import Iterable, Iterator
from typing import Any

from d6srd.dice import signed
from d6srd.games.characters import Verdict
from d6srd.games.entries import find
from d6srd.games.green.advancement import advance, xp_budget
from d6srd.games.green.characters import GreenCharacter
from d6srd.games.green.enemies import GreenEnemy, judge_enemy
from d6srd.games.green.figures import skill_roll
from d6srd.games.green.grown import Grown
from d6srd.games.green.rules import GreenRules
from d6srd.games.green.wounds import psychic_boxes, psychic_penalty, wound_boxes, wound_penalty
from d6srd.loading import Fault


def judge(rules: GreenRules, creature: GreenCharacter | GreenEnemy) -> Verdict:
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
