"""The shape of d6Lite's data."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from d6srd.dice import MOST_DICE
from d6srd.dice.codes import MOST_SIDES
from d6srd.games.entries import Collection, Entry
from d6srd.games.rules import CalculatingRules
from d6srd.loading import Fault, Model, Whole, Word

FREE_RANK = 1  # ranks count from here, and the cost table starts above it
MOST_CP = 1_000_000
MOST_SETBACKS = 100

Rank = Annotated[Whole, Field(ge=FREE_RANK, le=MOST_DICE)]
Dice = Annotated[Whole, Field(ge=1, le=10)]
Sides = Annotated[Whole, Field(ge=2, le=MOST_SIDES)]
Points = Annotated[Whole, Field(ge=0, le=MOST_CP)]
Capacity = Annotated[Whole, Field(ge=1, le=MOST_SETBACKS)]


class Options(Model):
    ties: Annotated[Literal["defender", "attacker", "reroll"], Word] = Field(description="Who wins a full tie.")


class Foe(Entry):
    capacity: Capacity = Field(description="The Setbacks that put it out of action.")


class Challenge(Entry):
    rank: Rank


class Genre(Entry):
    extra_cp: Whole = Field(ge=-1000, le=1000, description="Added to an ordinary person's starting CP.")
    earned_cp: Whole = Field(0, ge=0, le=1000, description="CP that may be spent past the starting limit.")


class Feature(Entry):
    """A Trait or a piece of equipment."""

    initiative: Whole = Field(0, ge=-10, le=10, description="Dice added to the Initiative Roll.")
    helps: str = Field("", description="When it may earn a bonus die.")
    hinders: str = Field("", description="When it may cost a penalty die.")


class Calling(Entry):
    skills: tuple[str, ...] = Field(min_length=1, description="The skill that it fights with comes first.")
    gear: tuple[str, ...] = ()


class LiteRules(CalculatingRules):
    options: Options

    die_sides: Sides
    default_roll: Dice = Field(description="The dice rolled without a skill.")
    advantage_dice: Dice = Field(description="The dice that one advantage adds.")
    first_negative_pool: Dice = Field(description="The dice rolled, keeping the lowest, when penalties leave none.")
    helper_dice: Dice = Field(description="The dice that a helper adds.")
    fear_dice: Dice = Field(description="The dice that fear takes away.")

    starting_cp: Whole = Field(ge=0, le=1000, description="The budget of an ordinary person.")
    starting_rank_limit: Rank
    rank_costs: dict[Rank, Annotated[Whole, Field(ge=0, le=1000)]] = Field(
        min_length=1, description="For each rank, the CP that it costs to reach it from the rank below."
    )
    cost_growth: Whole = Field(ge=0, le=100, description="How much dearer each rank past the table is than the last.")
    session_cp: Whole = Field(ge=0, le=1000, description="The CP earned in a session.")

    round_seconds: Whole = Field(ge=1)
    setbacks_per_hit: Capacity
    setback_limit: Capacity = Field(description="The Setbacks that put a player character out of action.")
    foes: Collection[Foe] = {}  # noqa: RUF012

    most_traits: Whole = Field(ge=0, le=100, description="How many Traits a character may have.")
    traits: Collection[Feature] = {}  # noqa: RUF012
    equipment: Collection[Feature] = {}  # noqa: RUF012

    die_sizes: tuple[Sides, ...] = Field(min_length=1, max_length=10, description="The dice that the guide compares.")
    genres: Collection[Genre] = {}  # noqa: RUF012
    challenges: Collection[Challenge] = {}  # noqa: RUF012

    callings: Collection[Calling] = Field(min_length=1)
    pastimes: tuple[str, ...] = Field((), description="Skills that round out a random character.")
    sample_names: tuple[str, ...] = Field(min_length=1, description="Names for random characters.")

    def faults(self) -> Iterator[Fault]:
        yield from super().faults()
        for rank in range(FREE_RANK + 1, max(self.rank_costs)):
            if rank not in self.rank_costs:
                yield Fault(("rank_costs",), f"rank {rank} has no cost, though a higher rank has; give it one")
        if FREE_RANK in self.rank_costs:
            yield Fault(("rank_costs", FREE_RANK), f"rank {FREE_RANK} is the free Default Roll; start above it")
