"""What the GM guides may call. A roll is a dice code, or the arguments of `Roll` as a mapping."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from functools import partial
from typing import Any

from d6srd.dice import DiceCode
from d6srd.games.green import odds
from d6srd.games.green.armor import protection
from d6srd.games.green.fighters import Fighter, plain_fighter, wound_track
from d6srd.games.green.fights import duel
from d6srd.games.green.figures import from_pips, total_pips, trait_pips
from d6srd.games.green.parameters import armor_named, weapon_named
from d6srd.games.green.rolls import Roll
from d6srd.games.green.rules import GreenRules
from d6srd.games.green.threats import Side, heroes, threat
from d6srd.games.playable import AnyPlayable

Typed = str | dict[str, Any]


def functions(game: AnyPlayable) -> dict[str, Callable[..., Any]]:
    of_rules = (trait_codes, usual_trait, weapon_classes, chance, mean, contest, fear, attack, fight)
    return {each.__name__: partial(each, game.rules) for each in of_rules} | {"threats": partial(threats, game)}


def _roll(typed: Typed) -> Roll:
    return Roll(**typed) if isinstance(typed, dict) else Roll(typed)


def trait_codes(rules: GreenRules, whole: bool = False) -> list[str]:
    """Every size that a Trait may have, or only those with no pips.

    >>> trait_codes(rules, whole=True)
    ['1d6', '2d6', '3d6', '4d6']
    """
    codes = (from_pips(rules, pips) for pips in trait_pips(rules))
    return [str(code) for code in codes if not (whole and code.pips)]


def usual_trait(rules: GreenRules, more_pips: int = 0) -> str:
    """A new character's average Trait, rounded down.

    >>> usual_trait(rules), usual_trait(rules, 2)  # 66 pips over 7 Traits
    ('3d6', '3d6+2')
    """
    return str(from_pips(rules, max(total_pips(rules) // len(rules.traits) + more_pips, rules.creation.pips_per_die)))


def weapon_classes(rules: GreenRules) -> list[list[str]]:
    """The ids of the weapons that share each damage roll, lightest first, and close combat before ranged.

    >>> weapon_classes(rules)[2]
    ['mace-hammer', 'sword-axe', 'bow']
    """
    classes: dict[DiceCode, list[str]] = {}
    for each in sorted(rules.weapons.values(), key=lambda it: (it.damage.lowest + it.damage.highest, it.ranged)):
        classes.setdefault(each.damage, []).append(each.id)
    return list(classes.values())


def chance(rules: GreenRules, code: str, difficulty: str | int, **helps: Any) -> float:
    return odds.check(rules, Roll(code, **helps), difficulty).success


def mean(rules: GreenRules, code: str, **helps: Any) -> float:
    return odds.totals(rules, Roll(code, **helps)).mean


def fear(rules: GreenRules, code: str, rating: str | int, **helps: Any) -> dict[str, Any]:
    return asdict(odds.fear(rules, Roll(code, **helps), rating))


def contest(rules: GreenRules, mine: Typed, theirs: Typed) -> dict[str, Any]:
    return asdict(odds.contest(rules, _roll(mine), _roll(theirs)))


def attack(rules: GreenRules, mine: Typed, theirs: Typed, weapon: str, armor: Sequence[str] = ()) -> dict[str, Any]:
    damage, worn = weapon_named(rules, weapon).damage, protection(armor_named(rules, armor))
    blow = odds.attack(rules, _roll(mine), _roll(theirs), damage, worn)
    return {key: getattr(blow, key) for key in ("hit", "through_armor", "per_hit", "per_attack")}


def fight(rules: GreenRules, first: dict[str, Any], second: dict[str, Any]) -> dict[str, Any]:
    """A duel between two made-up fighters. Each is the arguments of `made`, where `track` is those of `wound_track`."""

    def made(code: str, weapon: str, skill: int = 0, armor: Sequence[str] = (), **track: Any) -> Fighter:
        plain = plain_fighter(rules, code, weapon_named(rules, weapon))
        return replace(
            plain,
            attack=Roll(code, skill=skill),
            parry=0 if plain.weapon.ranged else skill,
            armor=protection(armor_named(rules, armor)),
            penalties=wound_track(rules, **track) if track else plain.penalties,
        )

    return asdict(duel(rules, made(**first), made(**second)))


def threats(game: AnyPlayable, enemy_id: str) -> list[dict[str, Any]]:
    """How each ready-made character fares against one enemy or obstacle."""
    enemy = Side(game.rules, next(file.creature for file in game.enemies if file.id == enemy_id))
    return [
        {"id": key, "name": hero.creature.name, **asdict(threat(hero, enemy))} for key, hero in heroes(game).items()
    ]
