"""What goes on d6Lite's forms, and the tables from which their script works."""

from dataclasses import asdict
from typing import Any

from d6srd.dice import MOST_DICE, signed
from d6srd.games.characters import SheetValues
from d6srd.games.d6lite.characters import LiteCharacter, LiteCreature, LiteEnemy
from d6srd.games.d6lite.costs import total_cost
from d6srd.games.d6lite.judging import judge
from d6srd.games.d6lite.rolls import initiative_pool, pool_code
from d6srd.games.d6lite.rules import LiteRules
from d6srd.games.sheet_parts import Rows, by_spelling, filled

SKILLS = Rows(("skill", "rank", "cp"), 10, "Skill", "{0}, rank {1}, {2} CP")
CONDITIONS = Rows(("condition", "condition_dice"), 3, "Condition", "{0} (dice: {1})")
ENEMY_SKILLS = Rows(("skill", "rank"), 4, "Skill", "{0}, rank {1}")


def sheet_values(rules: LiteRules, creature: LiteCreature) -> list[SheetValues]:
    figures = judge(rules, creature).figures
    fields = creature.model_dump(include={"name", "concept", "description", "notes", "fights_with"}) | {
        "traits": ", ".join(creature.traits),
        "equipment": ", ".join(creature.equipment),
        "initiative": pool_code(figures["initiative"], rules.die_sides),
        "capacity": figures["capacity"],
    }
    if isinstance(creature, LiteEnemy):
        fields |= {"obstacle": creature.kind == "obstacle", "attacks": creature.attacks, "tactics": creature.tactics}
        return [filled("enemy", fields, (ENEMY_SKILLS, list(creature.skills.items())))]
    return [_character_sheet(rules, creature, fields, figures)]


def _character_sheet(
    rules: LiteRules, character: LiteCharacter, fields: dict[str, Any], figures: dict[str, Any]
) -> SheetValues:
    skills = [(name, rank, figures["skill_costs"][name]) for name, rank in character.skills.items()]
    conditions = [(each.cause, signed(each.dice)) for each in character.conditions]
    party = character.party_initiative
    fields |= character.model_dump(include={"player", "campaign", "earned_cp", "setback_note"}) | {
        "cp": figures["cp_budget"] - character.earned_cp,
        "cp_spent": figures["cp_spent"],
        "cp_unspent": str(figures["cp_left"]).replace("-", "−"),
        # The script adds up only the rows that it can see.
        "other_cp": sum(cost for *_, cost in skills[SKILLS.room :]) or None,
        "party_initiative": None if party is None else pool_code(party, rules.die_sides),
        "gear": ", ".join(character.gear),
        **{f"setback_{number}": number <= character.setbacks for number in range(1, rules.setback_limit + 1)},
    }
    return filled("sheet", fields, (SKILLS, skills), (CONDITIONS, conditions))


def sheet_tables(rules: LiteRules) -> dict[str, Any]:
    modifiers = [feature.initiative for feature in (*rules.traits.values(), *rules.equipment.values())]
    slowest, fastest = sum(min(each, 0) for each in modifiers), sum(max(each, 0) for each in modifiers)
    return {
        "rows": {"skills": asdict(SKILLS), "conditions": asdict(CONDITIONS), "enemy_skills": asdict(ENEMY_SKILLS)},
        "sides": rules.die_sides,
        "starting_cp": rules.starting_cp,
        "capacity": rules.setback_limit,
        "costs": [total_cost(rules, rank) for rank in range(MOST_DICE + 1)],
        "traits": by_spelling(rules.traits, lambda trait: trait.initiative),
        "equipment": by_spelling(rules.equipment, lambda item: item.initiative),
        "initiative": {
            str(modifier): pool_code(initiative_pool(rules, modifier), rules.die_sides)
            for modifier in range(slowest, fastest + 1)
        },
    }
