"""The tables from which the web builder takes every number that the sheet's tables lack."""

from collections.abc import Sequence
from typing import Any

from d6srd.games.builder_tables import entry_table, shared_tables
from d6srd.games.characters import CreatureFile
from d6srd.games.d6lite.rules import FREE_RANK, LiteRules

_VALUES = {"die_sides", "default_roll", "starting_cp", "starting_rank_limit", "session_cp", "setback_limit"}
_VALUES |= {"most_traits", "pastimes"}


def builder_tables(rules: LiteRules, ready_made: Sequence[CreatureFile], random_character: Any) -> dict[str, Any]:
    return {
        **shared_tables(rules, ready_made, random_character),
        **rules.model_dump(mode="json", include=_VALUES),
        **{key: entry_table(getattr(rules, key).values()) for key in ("traits", "equipment", "genres", "callings")},
        "free_rank": FREE_RANK,
    }
