"""The tables from which the web builder takes every number that the sheet's tables lack."""

from collections.abc import Sequence
from typing import Any

from d6srd.dice import MOST_DICE, DiceCode
from d6srd.dice.codes import MOST_SIDES, USUAL_SIDES
from d6srd.games.builder_tables import entry_table, shared_tables
from d6srd.games.characters import CreatureFile
from d6srd.games.green.costs import skill_price
from d6srd.games.green.figures import trait_pips
from d6srd.games.green.rules import GreenRules

_VALUES = {"creation", "xp", "rest", "healing", "powers", "fear"}
_COLLECTIONS = ("traits", "domains", "characteristics", "weapons", "armor", "learnable")


def builder_tables(rules: GreenRules, ready_made: Sequence[CreatureFile], random_character: Any) -> dict[str, Any]:
    ranks, pips = range(1, rules.ranks.top + 1), trait_pips(rules)
    return {
        **shared_tables(rules, ready_made, random_character),
        **rules.model_dump(mode="json", include=_VALUES),
        **{key: entry_table(getattr(rules, key).values()) for key in _COLLECTIONS},
        "with_families": entry_table(skill for skill in rules.skills.values() if skill.families),
        "codes": {"most_dice": MOST_DICE, "most_sides": MOST_SIDES, "usual_sides": USUAL_SIDES},
        "trait_pips": {"least": pips[0], "most": pips[-1]},
        # By the whole dice in the Trait, and then by the rank already held.
        "skill_prices": [
            [skill_price(rules, DiceCode(dice or 1), rank) for rank in ranks] for dice in range(MOST_DICE + 1)
        ],
    }
