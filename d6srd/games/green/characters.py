"""The shape of character and enemy files."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from d6srd.dice import DiceCode
from d6srd.games.characters import Character, Enemy
from d6srd.games.green.entries import Count, Pool
from d6srd.loading import Model, Whole

LONGEST_LIST = 500
MOST_POINTS = 1_000_000
MOST_HP_AT_ONCE = 1000

_NEEDED = {"enemy": ("hit_points", "attack", "defense"), "obstacle": ("trait", "difficulty")}

Points = Annotated[Whole, Field(ge=0, le=MOST_POINTS)]


class Exchange(Model):
    old: str = Field(alias="from")
    new: str = Field(alias="to")


class Purchase(Model):
    """One thing bought with XP."""

    skill: str | None = Field(None, description='A new skill or its next rank. A family is written "Melee (Small)".')
    hit_points: Whole | None = Field(None, ge=1, le=MOST_HP_AT_ONCE, description="How many Hit Points.")
    move_die: Exchange | None = Field(None, description="A die moves between two Traits.")
    swap: Exchange | None = Field(None, description="A Characteristic or a Domain is replaced.")

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if sum(value is not None for _, value in self) != 1:
            raise ValueError("a purchase is one of skill, hit_points, move_die or swap; start each with its own '-'")
        return self


class GreenCharacter(Character):
    """The choices made at creation, each purchase since, and the state of play."""

    age: str = ""
    cash: str = ""
    domains: tuple[str, ...] = Field((), max_length=LONGEST_LIST, description="At creation.")
    characteristics: tuple[str, ...] = Field((), max_length=LONGEST_LIST, description="At creation.")
    traits: dict[str, DiceCode] = Field({}, max_length=LONGEST_LIST, description="Each Trait's dice at creation.")
    psychic: bool = False
    powers: tuple[str, ...] = Field((), description="A psychic's powers, as agreed with the GM.")
    weapons: tuple[str, ...] = Field((), max_length=LONGEST_LIST, description="Fights use the first.")
    armor: tuple[str, ...] = Field((), max_length=LONGEST_LIST)
    xp: Points = Field(0, description="The XP earned in all, spent or not.")
    purchases: tuple[Purchase, ...] = Field((), max_length=LONGEST_LIST, description="In the order they were made.")

    damage: Points = Field(0, description="The Hit Points lost so far.")
    ppp_spent: Points = Field(0, description="The Psychic Power Points used so far.")
    spent: tuple[str, ...] = Field((), max_length=LONGEST_LIST, description="The Characteristics ticked off.")
    kismet_used: bool = Field(False, description="Kismet has been used this session.")
    tokens_earned: Points = Field(0, description="The Easygoing tokens earned this session.")
    tokens_held: Points = Field(0, description="Those of them that are still unspent.")


class GreenEnemy(Enemy):
    hit_points: Whole | None = Field(None, ge=1, le=MOST_POINTS)
    minion: bool = Field(False, description="It has no wound boxes, and is out when its last Hit Point goes.")
    attack: Pool | None = None
    defense: Pool | None = Field(None, description="Before any armor.")
    skilled: bool = Field(False, description="It attacks with a Wild Die.")
    weapon: str = Field("", description="A weapon from the rules or, with `damage`, any name. Unarmed if left out.")
    damage: DiceCode | None = Field(None, description="In place of the weapon's; for an obstacle, what failure costs.")
    ranged: bool = Field(False, description="A weapon of its own strikes from afar, so it can't be parried.")
    armor: tuple[str, ...] = Field((), max_length=LONGEST_LIST)
    fear: Count | None = Field(None, description="Its fear rating, if it is frightening.")
    trait: str = Field("", description="The Trait that gets past an obstacle.")
    skill: str = Field("", description="The skill that helps with an obstacle.")
    difficulty: str = Field("", max_length=100, description="An obstacle's difficulty, by name or as a number.")
    tactics: str = Field("", description="How the GM might play it.")

    @model_validator(mode="after")
    def _has_what_its_kind_needs(self) -> Self:
        if missing := [f"'{key}'" for key in _NEEDED[self.kind] if not getattr(self, key)]:
            raise ValueError(f"an {self.kind} needs {' and '.join(missing)}; add what is missing")
        return self


GreenCreature = GreenCharacter | GreenEnemy
