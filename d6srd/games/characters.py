"""What the character and enemy files of every game share."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from d6srd.loading import Document, Fault, Model, Whole, Word

FORMAT = 1


def _known_format(number: int) -> int:
    if number != FORMAT:
        raise ValueError(f"this d6srd reads format {FORMAT}, not {number}; a later format needs a newer d6srd")
    return number


Format = Annotated[Whole, AfterValidator(_known_format)]


class Creature(Model):
    format: Format = FORMAT
    game: Annotated[str, Word]
    name: str
    concept: str = Field("", description="Who or what this is, in a line.")
    notes: str = ""

    def as_written(self) -> dict[str, Any]:
        """The data of its file, without the keys that could be left out."""
        return {"format": self.format} | self.model_dump(mode="json", exclude_defaults=True)


class Character(Creature):
    player: str = ""
    description: str = ""
    gear: tuple[str, ...] = ()


class Enemy(Creature):
    """An enemy or obstacle. Its `kind` tells its file from a character's."""

    kind: Annotated[Literal["enemy", "obstacle"], Word]


@dataclass(frozen=True)
class CreatureFile:
    """A character or enemy, and the file that it came from."""

    id: str
    creature: Creature
    document: Document


@dataclass(frozen=True)
class Verdict:
    """The rules that a character breaks, and the figures derived from it."""

    faults: list[Fault]
    figures: dict[str, Any]  # plain data, under the keys that `character check --json` prints
    summary: dict[str, str]  # the figures worth printing, by label


@dataclass(frozen=True)
class SheetValues:
    """What to write on a form in `templates/<game>/sheets/`, by field name."""

    form: str
    fields: dict[str, str | bool]
    overflow: tuple[tuple[str, str], ...] = ()  # a label and its text, for each row that the form has no room for
