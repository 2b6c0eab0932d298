"""What a fight needs to know of a character or an enemy."""

from dataclasses import dataclass, replace

from d6srd.dice import DiceCode
from d6srd.errors import D6srdError
from d6srd.games.entries import find
from d6srd.games.green.advancement import advance
from d6srd.games.green.armor import Protection, protection
from d6srd.games.green.characters import GreenCharacter, GreenCreature, GreenEnemy
from d6srd.games.green.entries import Weapon
from d6srd.games.green.figures import hit_points
from d6srd.games.green.judging import enemy_armor, enemy_weapon
from d6srd.games.green.rolls import Roll
from d6srd.games.green.rules import GreenRules
from d6srd.games.green.wounds import knockout_damage, psychic_penalty, wound_penalty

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


def fighter(rules: GreenRules, creature: GreenCreature) -> Fighter:
    """A character or enemy as it stands, with any damage that its file records."""
    for name in creature.armor:
        if not find(rules.armor, name):
            raise D6srdError(f"{creature.name} wears '{name}', which is not in the rules")
    return _enemy(rules, creature) if isinstance(creature, GreenEnemy) else _character(rules, creature)


def plain_fighter(rules: GreenRules, code: DiceCode | str, weapon: Weapon | None = None) -> Fighter:
    """Someone with the same dice in every Trait, and no skill or armor.

    >>> len(plain_fighter(rules, "3d6").penalties)  # 36 HP, out on the 29th
    29
    """
    track = wound_track(rules, hit_points(rules, dict.fromkeys(rules.traits, DiceCode.parse(code))))
    weapon = weapon or rules.weapons[rules.combat.unarmed]
    return Fighter(str(code), Roll(code), Roll(code), weapon, Protection(), track)


def wound_track(rules: GreenRules, points: int, *, minion: bool = False) -> tuple[int, ...]:
    """The wound penalty at each amount of damage that leaves a fighter standing. A minion has none."""
    if points > MOST_HIT_POINTS:
        raise D6srdError(f"a fight can be solved for up to {MOST_HIT_POINTS:,} Hit Points a side, not {points:,}")
    if minion:
        return (0,) * points
    return tuple(wound_penalty(rules, points, damage) for damage in range(knockout_damage(rules, points)))


def _character(rules: GreenRules, character: GreenCharacter) -> Fighter:
    grown = advance(rules, character)
    typed = character.weapons[0] if character.weapons else rules.combat.unarmed
    if not (weapon := find(rules.weapons, typed)):
        raise D6srdError(f"{character.name} fights with '{typed}', which is not in the rules")
    for trait in (rules.combat.attack_trait, rules.combat.defense_trait, *rules.hit_points.traits):
        if not any(find(rules.traits, name) is rules.traits[trait] for name in character.traits):
            raise D6srdError(f"{character.name} can't fight with no dice in {rules.traits[trait].name}")
    if not (penalties := wound_track(rules, grown.hit_points)[character.damage :]):
        raise D6srdError(f"{character.name} is already out, with {character.damage} damage; lower `damage` to fight")
    rank = grown.skills.get(weapon.skill or "", 0)
    strain = psychic_penalty(rules, grown.psychic_points, character.ppp_spent) if grown.psychic_points else 0
    return Fighter(
        character.name,
        attack=Roll(grown.traits[rules.combat.attack_trait], skill=rank, modifier=strain),
        defense=Roll(grown.traits[rules.combat.defense_trait], modifier=strain),
        weapon=weapon,
        armor=protection(grown.armor),
        penalties=penalties,
        parry=0 if weapon.ranged or weapon.id == rules.combat.unarmed else rank,
    )


def _enemy(rules: GreenRules, enemy: GreenEnemy) -> Fighter:
    if not (enemy.attack and enemy.defense and enemy.hit_points):
        raise D6srdError(f"{enemy.name} is an obstacle and doesn't fight; `d6srd odds` gives the chance to get past it")
    if not (weapon := enemy_weapon(rules, enemy)):
        raise D6srdError(f"{enemy.name} fights with '{enemy.weapon}', which is not in the rules; give its `damage`")
    return Fighter(
        enemy.name,
        attack=Roll(enemy.attack, skill=min(rules.ranks.wild_die_from, rules.ranks.top) if enemy.skilled else 0),
        defense=Roll(enemy.defense),
        weapon=weapon,
        armor=protection(enemy_armor(rules, enemy)),
        penalties=wound_track(rules, enemy.hit_points, minion=enemy.minion),
    )
