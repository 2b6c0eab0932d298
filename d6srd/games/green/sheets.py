from typing import Any

from d6srd.games.characters import SheetValues
from d6srd.games.green.characters import GreenCharacter, GreenEnemy
from d6srd.games.green.rules import GreenRules


def sheet_values(rules: GreenRules, creature: GreenCharacter | GreenEnemy) -> list[SheetValues]:
    return []


def sheet_tables(rules: GreenRules) -> dict[str, Any]:
    return {}
