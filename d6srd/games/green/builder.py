from collections.abc import Sequence
from typing import Any

from d6srd.games.characters import CreatureFile
from d6srd.games.green.rules import GreenRules


def builder_tables(rules: GreenRules, ready_made: Sequence[CreatureFile]) -> dict[str, Any]:
    return {}
