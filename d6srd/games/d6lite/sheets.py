from typing import Any

from d6srd.games.characters import SheetValues
from d6srd.games.d6lite.characters import LiteCharacter, LiteEnemy
from d6srd.games.d6lite.rules import LiteRules


def sheet_values(rules: LiteRules, creature: LiteCharacter | LiteEnemy) -> list[SheetValues]:
    return []


def sheet_tables(rules: LiteRules) -> dict[str, Any]:
    return {}
