"""What goes on d6Lite's forms, and the tables from which their script works."""

from dataclasses import asdict
from typing import Any

from d6srd.dice import MOST_DICE
from d6srd.games.d6lite.costs import total_cost
from d6srd.games.d6lite.rolls import initiative_pool, pool_code
from d6srd.games.d6lite.rules import LiteRules
from d6srd.games.sheet_parts import Rows, by_spelling

SKILLS = Rows(("skill", "rank", "cp"), 10, "Skill", "{0}, rank {1}, {2} CP")
CONDITIONS = Rows(("condition", "condition_dice"), 3, "Condition", "{0} (dice: {1})")
ENEMY_SKILLS = Rows(("skill", "rank"), 4, "Skill", "{0}, rank {1}")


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
