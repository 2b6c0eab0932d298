"""The shape of a character file: the choices made at creation, each purchase since, and the state of play."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from d6srd.dice import DiceCode
from d6srd.games.characters import Character
from d6srd.games.green.enemies import GreenEnemy
from d6srd.loading import Model, Whole

__all__ = ["Exchange", "GreenCharacter", "GreenEnemy", "Purchase"]

LONGEST_LIST = 500
MOST_POINTS = 1_000_000
MOST_HP_AT_ONCE = 1000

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
