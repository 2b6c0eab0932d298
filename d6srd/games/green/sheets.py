"""What goes on Project Green's forms. Derived values come from the calculators, and figures.js must agree."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import Any

from d6srd.dice import DiceCode, signed
from d6srd.games.characters import SheetValues
from d6srd.games.entries import find
from d6srd.games.green import sheet_tables as tables
from d6srd.games.green.advancement import advance, xp_budget
from d6srd.games.green.armor import protection
from d6srd.games.green.characters import GreenCharacter, GreenCreature, GreenEnemy
from d6srd.games.green.creation import Grown
from d6srd.games.green.entries import Armor, Weapon
from d6srd.games.green.figures import from_pips, has_wild_die, psychic_points, skill_roll, to_pips, total_pips
from d6srd.games.green.judging import enemy_armor, enemy_weapon, judge_enemy
from d6srd.games.green.rules import GreenRules
from d6srd.games.green.sheet_tables import field, sheet_tables
from d6srd.games.green.wounds import psychic_boxes, psychic_penalty, wound_boxes, wound_penalty
from d6srd.games.sheet_parts import filled
from d6srd.games.wording import printed

__all__ = ["sheet_tables", "sheet_values"]

Fields = dict[str, Any]
_AS_TYPED = {"name", "player", "age", "concept", "description", "cash", "notes", "kismet_used"}


def sheet_values(rules: GreenRules, creature: GreenCreature) -> list[SheetValues]:
    if isinstance(creature, GreenEnemy):
        return [_enemy_card(rules, creature)]
    grown = advance(rules, creature)
    sheet = _sheet(rules, creature, grown)
    return [sheet, _psychic_card(rules, creature, grown)] if _has_card(creature) else [sheet]


def _has_card(character: GreenCharacter) -> bool:
    return bool(character.psychic or character.powers or character.ppp_spent)


def _sheet(rules: GreenRules, character: GreenCharacter, grown: Grown) -> SheetValues:
    weapons = [find(rules.weapons, name) or name for name in character.weapons or [rules.combat.unarmed]]
    fields = {
        **character.model_dump(include=_AS_TYPED),
        "gear": ", ".join(character.gear),
        **{f"domain_{field(domain.id)}": True for domain in grown.domains},
        **{f"token_{token + 1}": True for token in range(min(character.tokens_earned, tables.token_room(rules)))},
        "tokens_held": character.tokens_held or None,
        **_traits(rules, grown),
        **_health(rules, character, grown),
        **_combat(rules, grown, weapons[: tables.WEAPONS.room]),
        **_armor(rules, grown.armor),
        **_worn(grown.armor),
        "xp_earned": xp_budget(rules, character),
        "xp_spent": grown.xp_spent,
        "xp_unspent": printed(xp_budget(rules, character) - grown.xp_spent),
        # The script adds up only the rows that it can see.
        "other_xp": sum(bought.price for bought in grown.log[tables.PURCHASES.room :]) or None,
    }
    spent = [find(rules.characteristics, name) for name in character.spent]
    characteristics = [(each.name, each.brief or each.text, each in spent) for each in grown.characteristics]
    arms = [(each, "", "", "") if isinstance(each, str) else tables.weapon_row(rules, each) for each in weapons]
    rows = (tables.characteristic_rows(rules), characteristics), (tables.WEAPONS, arms)
    sheet = filled("sheet", fields, *rows, (tables.PURCHASES, grown.log))
    return replace(sheet, overflow=(*sheet.overflow, *_outside_the_rules(rules, character, grown)))


def _traits(rules: GreenRules, grown: Grown) -> Fields:
    left = total_pips(rules) - sum(to_pips(rules, code) for code in grown.traits.values())
    amount = from_pips(rules, abs(left))
    in_words = str(amount) if amount.dice else f"{amount.pips} pip{'s' * (amount.pips > 1)}"
    fields: Fields = {"dice_left": (in_words + " over" * (left < 0)) if left else 0}
    for trait, code in grown.traits.items():
        fields |= {field(trait): printed(code), f"{field(trait)}_start": printed(grown.starting_traits[trait])}
    for skill, rank in grown.skills.items():
        roll = _roll(rules, grown.traits[rules.learnable[skill].trait], _rank(rules, grown, skill))
        fields |= {f"{field(skill)}_rank": rank, f"{field(skill)}_roll": roll}
    return fields


def _rank(rules: GreenRules, grown: Grown, skill: str | None) -> int:
    return max(grown.skills.get(each, 0) for each in tables.stand_ins(rules, rules.learnable[skill])) if skill else 0


def _roll(rules: GreenRules, trait: DiceCode, rank: int, dice: int = 0, points: int = 0) -> str:
    """A roll with any dice and points added. W marks the Wild Die.

    >>> _roll(rules, DiceCode(2, 2), 2, dice=-1, points=-2)  # the skill's pip makes 3d6
    '2d6−2 W'
    """
    code = skill_roll(rules, trait, rank)
    fewest = min(code.dice, rules.rolling.fewest_dice)
    return printed(DiceCode(max(code.dice + dice, fewest), code.pips + points)) + " W" * has_wild_die(rules, rank)


def _health(rules: GreenRules, character: GreenCharacter, grown: Grown) -> Fields:
    boxes, points = wound_boxes(rules, grown.hit_points), psychic_points(rules, grown.traits)
    strain = psychic_penalty(rules, points, character.ppp_spent)
    return {
        "hit_points_base": grown.hit_points - grown.bought_hit_points,
        "hit_points_bought": grown.bought_hit_points,
        "hit_points": grown.hit_points,
        "hit_points_left": max(grown.hit_points - character.damage, 0),
        **_numbered("wound", boxes),
        **_numbered("penalty", list(map(signed, rules.options.wound_penalties))),
        **_numbered("damage", _marks(boxes, character.damage)),
        "psychic_points": points,
        "ppp_penalty": signed(strain) if _has_card(character) else None,
        "total_penalty": signed(wound_penalty(rules, grown.hit_points, character.damage) + strain),
    }


def _marks(boxes: Sequence[int], total: int) -> list[int | None]:
    """Each box fills before the next, and the last takes whatever is left.

    >>> _marks([3, 3, 1], 4), _marks([3, 3, 1], 9)
    ([3, 1, None], [3, 3, 3])
    """
    starts = accumulate(boxes[:-1], initial=0)
    return [max(min(total - start, size), 0) or None for start, size in zip(starts, [*boxes[:-1], total], strict=True)]


def _numbered(name: str, values: Sequence[Any]) -> Fields:
    return {f"{name}_{number}": value for number, value in enumerate(values, 1)}


def _combat(rules: GreenRules, grown: Grown, weapons: Sequence[Weapon | str]) -> Fields:
    """A weapon that the rules lack is only a name, and no skill helps with it."""
    armor, initiative = protection(grown.armor), rules.initiative

    def hindered(trait: str, skill: str | None) -> str:
        costs = [armor.drawbacks[each] for each in (trait, skill) if each in armor.drawbacks]
        dice, points = -sum(each.dice for each in costs), -sum(each.points for each in costs)
        return _roll(rules, grown.traits[trait], _rank(rules, grown, skill), dice, points)

    def defense(rank: int) -> str:
        code, rank = (armor.pool, 0) if armor.pool else (grown.traits[rules.combat.defense_trait], rank)
        return _roll(rules, code, rank, points=armor.bonus)

    skills = [each.skill if isinstance(each, Weapon) else None for each in weapons]
    parries = [each.skill for each in weapons if isinstance(each, Weapon) and tables.parries(rules, each)]
    return {
        "initiative_roll": hindered(initiative.trait, initiative.skill),
        "defense_unarmed": defense(0),
        "defense_armed": defense(max(_rank(rules, grown, skill) for skill in parries)) if parries else None,
        **_numbered("weapon_attack", [hindered(rules.combat.attack_trait, skill) for skill in skills]),
    }


def _worn(pieces: Sequence[Armor]) -> Fields:
    slots = {piece.slot for piece in pieces}
    return {f"worn_{field(slot)}": ", ".join(each.name for each in pieces if each.slot == slot) for slot in slots}


def _armor(rules: GreenRules, pieces: Sequence[Armor]) -> Fields:
    armor = protection(pieces)
    drawbacks = (
        f"{tables.roll_name(rules, each.rolls)} {_less(each.dice, each.points)}" for each in armor.drawbacks.values()
    )
    bonus = signed(armor.bonus) if armor.bonus else None
    return {
        "armor_reduction": _less(armor.reduction_dice, armor.reduction),
        "armor_bonus": _roll(rules, armor.pool, 0, points=armor.bonus) if armor.pool else bonus,
        "armor_drawbacks": ", ".join(sorted(drawbacks)),
    }


def _less(dice: int, points: int) -> str:
    """
    >>> _less(1, 2), _less(0, 2), _less(0, 0)
    ('−1d6−2', '−2', '')
    """
    return "".join(f"−{amount}" for amount in (dice and DiceCode(dice), points) if amount)


def _outside_the_rules(rules: GreenRules, character: GreenCharacter, grown: Grown) -> Iterator[tuple[str, str]]:
    """What the GM has allowed but the rules can't place is listed as it was written."""
    for label, names, known in (
        ("Other Domain", character.domains, rules.domains),
        ("Other Characteristic", character.characteristics, rules.characteristics),
        ("Other armor", character.armor, rules.armor),
    ):
        yield from ((label, name) for name in names if not find(known, name))
    yield from ((name, printed(code)) for name, code in character.traits.items() if not find(rules.traits, name))
    ticked = grown.characteristics[: rules.creation.characteristics]
    yield from (("Spent", name) for name in character.spent if find(rules.characteristics, name) not in ticked)
    if character.tokens_earned > tables.token_room(rules):
        yield "Tokens earned", str(character.tokens_earned)
    refused = (fault.path[1] for fault in grown.faults if fault.path[0] == "purchases" and fault.rule != "experience")
    for index in refused:
        for kind, what in character.purchases[int(index)].model_dump(exclude_none=True).items():
            wording = " to ".join(what.values()) if isinstance(what, dict) else what
            yield "Purchase outside the rules", f"{kind.replace('_', ' ')}: {wording}"


def _psychic_card(rules: GreenRules, character: GreenCharacter, grown: Grown) -> SheetValues:
    points = psychic_points(rules, grown.traits)
    boxes, strain = psychic_boxes(rules, points), psychic_penalty(rules, points, character.ppp_spent)
    wounds = wound_penalty(rules, grown.hit_points, character.damage)
    fields = {
        "name": character.name,
        **{field(trait): printed(grown.traits[trait]) for trait in rules.psychic_points.traits},
        "psychic_points": points,
        "psychic_points_left": max(points - character.ppp_spent, 0),
        **_numbered("ppp_box", boxes),
        **_numbered("ppp_penalty", list(map(signed, rules.psychic_points.penalties))),
        **_numbered("ppp_spent", _marks(boxes, character.ppp_spent)),
        "ppp_penalty": signed(strain),
        "wound_penalty": signed(wounds),
        "total_penalty": signed(strain + wounds),
    }
    return filled("psychic", fields, (tables.POWERS, [(power,) for power in character.powers]))


def _enemy_card(rules: GreenRules, enemy: GreenEnemy) -> SheetValues:
    figures, weapon = judge_enemy(rules, enemy).figures, enemy_weapon(rules, enemy)
    fields = enemy.model_dump(include={"name", "concept", "tactics", "notes", "minion", "hit_points", "fear"})
    fields |= {
        "obstacle": enemy.kind == "obstacle",
        "attack": enemy.attack and printed(enemy.attack) + " Wild" * enemy.skilled,
        **{key: figures[key] and printed(figures[key]) for key in ("defense", "damage", "difficulty")},
        "weapon": figures["weapon"] or enemy.weapon,
        "ranged": enemy.ranged or bool(weapon and weapon.ranged),
        "roll": figures["roll"] or enemy.trait,
        "worn": ", ".join(piece.name if (piece := find(rules.armor, name)) else name for name in enemy.armor),
        **_armor(rules, enemy_armor(rules, enemy)),
        **_numbered("wound", figures["wound_boxes"]),
    }
    del fields["armor_drawbacks"]  # an enemy makes none of those rolls
    return filled("enemy", fields)
