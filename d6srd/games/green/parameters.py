"""The command-line parameters of Project Green's odds, rolls and fights, and the question that they ask."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import click

from d6srd.dice import DiceCode
from d6srd.errors import D6srdError
from d6srd.games.entries import find, unknown
from d6srd.games.green.armor import clashes
from d6srd.games.green.rolls import BOTH_DOMAINS, Roll
from d6srd.games.green.rules import GreenRules
from d6srd.games.green.rules.entries import Armor, Weapon

MOST_MODIFIER = 10_000


class _Signed(click.IntRange):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        value = str(value).replace("−", "-").replace("–", "-").replace(" ", "")
        return super().convert(value, param, ctx)


_OF_AN_ATTACK = {"weapon", "armor", "damage_modifier"}
_NUMBER: dict[str, Any] = {"type": _Signed(-MOST_MODIFIER, MOST_MODIFIER), "default": 0, "metavar": "N"}
_EACH_SIDE: dict[str, tuple[str, dict[str, Any]]] = {
    "domains": ("The Domains that apply.", {"type": click.IntRange(0, BOTH_DOMAINS), "default": 0, "metavar": "N"}),
    "skill": ("The rank of a skill that applies.", {"type": int, "default": 0, "metavar": "RANK"}),
    "lucky": ("Lucky is in use.", {"is_flag": True}),
    "heroic": ("Heroic eases the difficulty, or makes the other side reroll.", {"is_flag": True}),
    "extra-dice": ("Dice to add, or with a minus to take away.", _NUMBER),
    "modifier": ("A flat bonus or penalty, such as wounds.", _NUMBER),
}

ROLL: Sequence[click.Parameter] = (
    click.Argument(["code"]),
    click.Option(["--difficulty", "-d"], metavar="NAME|N", help="An uncontested roll.  [default: every difficulty]"),
    click.Option(["--fear"], metavar="NAME|N", help="A fear roll against this rating."),
    click.Option(["--vs"], metavar="CODE", help="A contest against these dice."),
    click.Option(["--weapon"], metavar="NAME|CODE", help="The contest is an attack with this weapon."),
    click.Option(["--armor", "--armour", "--vs-armor"], multiple=True, metavar="NAME", help="The defender wears this."),
    click.Option(["--damage-modifier"], help="A flat bonus or penalty to an attack's damage, such as fear.", **_NUMBER),
    *(click.Option([f"--{name}"], help=text, **kind) for name, (text, kind) in _EACH_SIDE.items()),
    *(click.Option([f"--vs-{name}"], help="For the other side.", **kind) for name, (_, kind) in _EACH_SIDE.items()),
)
ODDS = ROLL
FIGHT: Sequence[click.Option] = ()


@dataclass(frozen=True)
class Question:
    """A roll, and at most one of a difficulty, a fear rating and an opponent."""

    mine: Roll
    difficulty: str | None
    fear: str | None
    theirs: Roll | None
    weapon: Weapon | None
    worn: list[Armor]
    damage_modifier: int  # which the weapon's damage includes


def question(rules: GreenRules, options: Mapping[str, Any]) -> Question:
    """Read the values of ROLL. Any but `code` may be left out."""
    given = {name: value for name, value in options.items() if value or value == ""}
    if len(kinds := [f"--{name}" for name in ("difficulty", "fear", "vs") if name in given]) > 1:
        raise D6srdError(f"{' and '.join(kinds)} are different kinds of roll; give one")
    for name in given:
        if "vs" not in given and name.startswith(("vs_", *_OF_AN_ATTACK)):
            raise D6srdError(f"--{name.replace('_', '-')} is for a contest; give the other side's dice with --vs")
    return Question(
        _roll(given["code"], given, ""),
        difficulty=given.get("difficulty"),
        fear=given.get("fear"),
        theirs=_roll(given["vs"], given, "vs_") if "vs" in given else None,
        weapon=_weapon(rules, given) if given.keys() & _OF_AN_ATTACK else None,
        worn=armor_named(rules, given.get("armor", ())),
        damage_modifier=given.get("damage_modifier", 0),
    )


def _roll(code: str, given: Mapping[str, Any], prefix: str) -> Roll:
    names = (name.replace("-", "_") for name in _EACH_SIDE)
    return Roll(DiceCode.parse(code), **{name: given[prefix + name] for name in names if prefix + name in given})


def _weapon(rules: GreenRules, given: Mapping[str, Any]) -> Weapon:
    weapon = weapon_named(rules, given.get("weapon", rules.combat.unarmed))
    damage = replace(weapon.damage, pips=weapon.damage.pips + given.get("damage_modifier", 0))
    return weapon.model_copy(update={"damage": damage})


def weapon_named(rules: GreenRules, typed: str) -> Weapon:
    """A weapon from the rules, or one that is just its damage."""
    if listed := find(rules.weapons, typed):
        return listed
    if not any(map(str.isdecimal, typed)):
        raise D6srdError(unknown("weapon", typed, rules.weapons))
    return Weapon(name="Weapon", damage=DiceCode.parse(typed))


def armor_named(rules: GreenRules, names: Sequence[str]) -> list[Armor]:
    worn = []
    for typed in (name for each in names for name in each.split(",")):
        if not (piece := find(rules.armor, typed)):
            raise D6srdError(unknown("armor", typed, rules.armor))
        worn.append(piece)
    for index, first in clashes(worn):
        raise D6srdError(f"{worn[index].name} can't be worn with {first}; give one")
    return worn
