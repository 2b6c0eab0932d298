"""The shape of character and enemy files."""

from typing import Annotated

from pydantic import Field, StringConstraints

from d6srd.dice import MOST_DICE
from d6srd.games.characters import Character, Enemy
from d6srd.games.d6lite.rules import MOST_SETBACKS, Capacity, Points
from d6srd.loading import Model, Whole, fold

MOST_SKILLS = 500

SomeDice = Annotated[Whole, Field(ge=-MOST_DICE, le=MOST_DICE)]


def skill_key(name: str) -> str:
    """Two skills are the same if their names differ only in case and spacing.

    >>> skill_key(" Fast  TALK")
    'fast talk'
    """
    return " ".join(name.lower().split())


class Skilled(Model):
    """What characters and enemies share."""

    skills: dict[Annotated[str, StringConstraints(strip_whitespace=False)], SomeDice] = Field(
        {}, max_length=MOST_SKILLS, description="Each skill's name and rank."
    )
    fights_with: str = Field("", description="The skill used in fights. Without it, fights use the Default Roll.")
    traits: tuple[str, ...] = Field((), max_length=MOST_SKILLS, description="From the optional Traits module.")
    equipment: tuple[str, ...] = Field((), max_length=MOST_SKILLS, description="From the optional Equipment module.")

    def skill_named(self, typed: str) -> str | None:
        """The skill that a name means, whatever its case, spaces and punctuation."""
        spellings = (skill_key, fold)  # the closer match first, so that C++ is not taken for C
        return next((name for spelt in spellings for name in self.skills if spelt(name) == spelt(typed)), None)


class Condition(Model):
    cause: str = ""
    dice: SomeDice = Field(0, description="Bonus dice, or penalty dice if negative.")


class LiteCharacter(Skilled, Character):
    campaign: str = ""
    cp: Points | None = Field(None, description="The starting budget, if it is not that of an ordinary person.")
    earned_cp: Points = Field(0, description="CP earned in play. Only these may lift a skill past the starting limit.")
    conditions: tuple[Condition, ...] = Field((), description="Conditions that last for more than one roll.")
    setbacks: Whole = Field(0, ge=0, le=MOST_SETBACKS, description="The Setbacks taken so far.")
    setback_note: str = Field("", description="What caused them.")
    party_initiative: SomeDice | None = Field(None, description="The party's average Initiative Roll, in dice.")


class LiteEnemy(Skilled, Enemy):
    description: str = ""
    capacity: Capacity | None = Field(None, description="The Setbacks that defeat it, if not the same as for a hero.")
    attacks: bool = Field(True, description="False for something that only resists, such as a door.")
    tactics: str = Field("", description="How to play it, and how clever players might get round it.")


LiteCreature = LiteCharacter | LiteEnemy
