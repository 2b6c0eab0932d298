from collections.abc import Sequence
from typing import Any

from d6srd.games.characters import CreatureFile
from d6srd.games.d6lite.rules import LiteRules


def builder_tables(rules: LiteRules, ready_made: Sequence[CreatureFile]) -> dict[str, Any]:
    return {}
