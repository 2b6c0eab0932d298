from typing import Any

from d6srd.games.d6lite.rules import LiteRules


def dice_tables(rules: LiteRules) -> dict[str, Any]:
    return {}
