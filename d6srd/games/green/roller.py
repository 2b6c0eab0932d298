from typing import Any

from d6srd.games.green.rules import GreenRules


def dice_tables(rules: GreenRules) -> dict[str, Any]:
    return {}
