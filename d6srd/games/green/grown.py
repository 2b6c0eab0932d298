"""A character as it stands now, with every name looked up and every purchase made."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from d6srd.dice import DiceCode
from d6srd.errors import hint
from d6srd.games.entries import Entry
from d6srd.games.green.entries import Armor, Characteristic, Paired, Weapon
from d6srd.loading import Fault


class Bought(NamedTuple):
    label: str
    price: int


@dataclass
class Grown:
    """Whatever breaks a rule is in `faults`. A name that is unknown, or a purchase that can't be made, is left out."""

    starting_traits: dict[str, DiceCode]  # by id, for every Trait
    traits: dict[str, DiceCode]
    domains: list[Paired]
    characteristics: list[Characteristic]
    weapons: list[Weapon]
    armor: list[Armor]
    faults: list[Fault]
    skills: dict[str, int] = field(default_factory=dict)  # ranks, by id in `rules.learnable`
    bought_hit_points: int = 0
    hit_points: int = 0
    psychic_points: int = 0  # only a psychic has any
    log: list[Bought] = field(default_factory=list)

    @property
    def xp_spent(self) -> int:
        return sum(bought.price for bought in self.log)


def unknown(kind: str, typed: str, collection: Mapping[str, Entry]) -> str:
    """The message for a name that is not in the rules.

    >>> unknown("Trait", "Lukc", rules.traits)
    "there is no Trait 'Lukc'; did you mean 'Luck'?"
    """
    return f"there is no {kind} '{typed}'{hint(typed, (entry.name for entry in collection.values()))}"
