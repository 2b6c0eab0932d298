"""The shape of an enemy or obstacle file: a short stat block in place of a character sheet."""

from typing import Self

from pydantic import Field, model_validator

from d6srd.dice import DiceCode
from d6srd.games.characters import Enemy
from d6srd.loading import Whole

_NEEDED = {"enemy": ("hit_points", "attack", "defense"), "obstacle": ("trait", "difficulty")}


class GreenEnemy(Enemy):
    hit_points: Whole | None = Field(None, ge=1)
    minion: bool = Field(False, description="It has no wound boxes, and is out when its last Hit Point goes.")
    attack: DiceCode | None = None
    defense: DiceCode | None = Field(None, description="Before any armor.")
    skilled: bool = Field(False, description="It attacks with a Wild Die.")
    weapon: str = Field("", description="A weapon from the rules or, with `damage`, any name. Unarmed if left out.")
    damage: DiceCode | None = Field(None, description="In place of the weapon's; for an obstacle, what failure costs.")
    armor: tuple[str, ...] = ()
    fear: Whole | None = Field(None, ge=1, description="Its fear rating, if it is frightening.")
    trait: str = Field("", description="The Trait that gets past an obstacle.")
    skill: str = Field("", description="The skill that helps with an obstacle.")
    difficulty: str = Field("", description="An obstacle's difficulty, by name or as a number.")

    @model_validator(mode="after")
    def _has_what_its_kind_needs(self) -> Self:
        if missing := [f"'{key}'" for key in _NEEDED[self.kind] if not getattr(self, key)]:
            raise ValueError(f"an {self.kind} needs {' and '.join(missing)}; add what is missing")
        return self
