"""The named things of a game. Each has a stable id and says whose rule it is."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BeforeValidator, ConfigDict, Field

from d6srd.loading import Model, Word, fold, slug

Status = Annotated[Literal["stated", "ruling", "house"], Word]
REMOVED = "removed"  # the fingerprint of an erratum whose entry is no longer in the game


class Entry(Model):
    id: str = Field("", json_schema_extra={"readOnly": True})
    name: str = Field(min_length=1)
    status: Status = Field(
        "stated",
        description="stated by the author, a ruling between readings of the text, or a house rule where it is silent",
    )
    text: str = Field("", description="A sentence or two of plain text. {key} or {some.key} stands for that value.")
    aliases: tuple[str, ...] = Field((), description="Other words that people search for or type.")
    terms: tuple[str, ...] = Field((), description="Words that link here, in this letter case, and join the glossary.")
    covers: tuple[str, ...] = Field((), description="Values elsewhere in the data that have this entry's status.")


class OpenEntry(Entry):
    """An entry in an author's own game, with whatever keys that game needs."""

    model_config = ConfigDict(extra="allow")


class Rule(Entry):
    page: str = Field("", description="The page in the game's folder that explains the rule, without .md.")


class Ruling(Entry):
    """Our answer to a gap in the author's text."""

    status: Status = "ruling"
    about: str = Field(description="The id of the rule or other entry that this settles.")
    question: str = Field("", description="What the author's text leaves open.")
    why: str = ""
    starred: bool = Field(False, description="It comes up in a first game, so it is printed beside its rule.")
    option: str = Field("", description="The key under `options` with which a group can decide otherwise.")
    choices: dict[str, str] = Field({}, description="The ruling's wording for each value of its option.")


class Erratum(Model):
    """A correction to an entry."""

    about: str = Field(description="The id of the entry that was corrected.")
    version: str = Field(description="The version of the rules that made the correction.")
    text: str
    fingerprint: str = Field("", description="Ties the erratum to the corrected values; `d6srd check` gives it.")


def _with_ids(typed: Any) -> Any:
    if not isinstance(typed, dict):
        return typed
    if len(ids := [slug(key) for key in typed]) > len(set(ids)):
        raise ValueError(f"'{max(ids, key=ids.count)}' is given twice, in two spellings; keep one")
    pairs = zip(ids, typed.values(), strict=True)
    return {id_: {**entry, "id": id_} if isinstance(entry, dict) else entry for id_, entry in pairs}


E = TypeVar("E", bound=Entry)
Collection = Annotated[dict[str, E], BeforeValidator(_with_ids)]
"""Entries keyed by id."""


def find(collection: Mapping[str, E], typed: str) -> E | None:
    """The entry that a player means, by id or name, either half of a name like Sword/axe, or an alias."""
    wanted, entries = fold(typed), collection.values()
    named = (entry for entry in entries if wanted in (fold(entry.id), fold(entry.name)))
    known_as = (entry for entry in entries if wanted in map(fold, (*entry.name.split("/"), *entry.aliases)))
    return next(named, None) or next(known_as, None)
