"""What a fight needs to know of a character or an enemy."""

from dataclasses import dataclass, replace

from d6srd.dice import DiceCode
from d6srd.errors import D6srdError
from d6srd.games.characters import Creature, Enemy, scope_of
from d6srd.games.entries import find
from d6srd.games.green.armor import Protection, protection
from d6srd.games.green.rolls import Roll
from d6srd.games.green.rules import GreenRules
from d6srd.games.green.rules.entries import Weapon
from d6srd.games.green.wounds import knockout_damage, wound_penalty
from d6srd.system.formulas import Scope

MOST_HIT_POINTS = 1000


@dataclass(frozen=True)
class Fighter:
    name: str
    attack: Roll
    defense: Roll
    weapon: Weapon
    armor: Protection
    penalties: tuple[int, ...]  # the wound penalty now, and after each further point of damage short of being out
    parry: int = 0  # the skill rank that helps its defence in close combat

    def defense_against(self, attacker: "Fighter") -> Roll:
        return self.defense if attacker.weapon.ranged else replace(self.defense, skill=self.parry)


def fighter(rules: GreenRules, creature: Creature, scope: Scope | None = None) -> Fighter:
    """A character or enemy as it stands, with any damage that its file records. Its `scope` spares a second."""
    its = scope or scope_of(rules.engine, creature)
    for name in its["as_typed.armor"]:
        if not find(rules.armor, name):
            raise D6srdError(f"{creature.name} wears '{name}', which is not in the rules")
    armor = protection([rules.armor[piece["id"]] for piece in its["armor"]])
    return (_enemy if isinstance(creature, Enemy) else _character)(rules, its, armor)


def plain_fighter(rules: GreenRules, code: DiceCode | str, weapon: Weapon | None = None) -> Fighter:
    """Someone with the same dice in every Trait, and no skill or armor.

    >>> len(plain_fighter(rules, "3d6").penalties)  # 36 HP, out on the 29th
    29
    """
    track = wound_track(
        rules, rules.engine.library.call("hit_points", dict.fromkeys(rules.traits, str(DiceCode.parse(code))))
    )
    weapon = weapon or rules.weapons[rules.combat.unarmed]
    return Fighter(str(code), Roll(code), Roll(code), weapon, Protection(), track)


def wound_track(rules: GreenRules, points: int, *, minion: bool = False) -> tuple[int, ...]:
    """The wound penalty at each amount of damage that leaves a fighter standing. A minion has none."""
    if points > MOST_HIT_POINTS:
        raise D6srdError(f"a fight can be solved for up to {MOST_HIT_POINTS:,} Hit Points a side, not {points:,}")
    if minion:
        return (0,) * points
    return tuple(wound_penalty(rules, points, damage) for damage in range(knockout_damage(rules, points)))


def _character(rules: GreenRules, its: Scope, armor: Protection) -> Fighter:
    name, traits, typed = its["name"], its["traits"], (its["as_typed.weapons"] or [rules.combat.unarmed])[0]
    if not (weapon := find(rules.weapons, typed)):
        raise D6srdError(f"{name} fights with '{typed}', which is not in the rules")
    for trait in (rules.combat.attack_trait, rules.combat.defense_trait, *rules.hit_points.traits):
        if trait not in its["trait_names"]:
            raise D6srdError(f"{name} can't fight with no dice in {rules.traits[trait].name}")
    if not (penalties := wound_track(rules, its["hit_points"])[its["damage"] :]):
        raise D6srdError(f"{name} is already out, with {its['damage']} damage; lower `damage` to fight")
    rank, strain = its["skills"].get(weapon.skill, 0), its["strain"] if its["psychic"] else 0
    attack = Roll(DiceCode.parse(traits[rules.combat.attack_trait]), skill=rank, modifier=strain)
    defense = Roll(DiceCode.parse(traits[rules.combat.defense_trait]), modifier=strain)
    parries = rules.engine.library.call("parries", weapon.model_dump(mode="json"))
    return Fighter(name, attack, defense, weapon, armor, penalties, parry=rank if parries else 0)


def _enemy(rules: GreenRules, its: Scope, armor: Protection) -> Fighter:
    name, listed = its["name"], its["listed_weapon"]
    if not (its["attack"] and its["defense"] and its["hit_points"]):
        raise D6srdError(f"{name} is an obstacle and doesn't fight; `d6srd odds` gives the chance to get past it")
    if its["damage"]:
        weapon = Weapon(
            name=its["weapon"] or name or its["kind"], damage=its["damage"], ranged=its["strikes_from_afar"]
        )
    elif listed:
        weapon = rules.weapons[listed["id"]]
    else:
        raise D6srdError(f"{name} fights with '{its['weapon']}', which is not in the rules; give its `damage`")
    rank = min(rules.ranks.wild_die_from, rules.ranks.top) if its["skilled"] else 0
    attack, defense = Roll(DiceCode.parse(its["attack"]), skill=rank), Roll(DiceCode.parse(its["defense"]))
    return Fighter(name, attack, defense, weapon, armor, wound_track(rules, its["hit_points"], minion=its["minion"]))
