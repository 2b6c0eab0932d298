"""The named things of a game. Each has a stable id and says whose rule it is."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BeforeValidator, ConfigDict, Field, ValidationError

from d6srd.errors import hint
from d6srd.loading import Model, Word, slug
from d6srd.loading.document import looked_up, matching_key
from d6srd.loading.unquoted import evident
from d6srd.system import functions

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
    markdown: str = Field("", description="A longer description, in Markdown, which may hold the same placeholders.")
    aliases: tuple[str, ...] = Field((), description="Other words that people search for or type.")
    terms: tuple[str, ...] = Field((), description="Words that link here, in this letter case, and join the glossary.")
    covers: tuple[str, ...] = Field((), description="Values elsewhere in the data that have this entry's status.")


class OpenEntry(Entry):
    """An entry with whatever keys its game needs. A map of named things in it holds entries of its own."""

    model_config = ConfigDict(extra="allow")

    def model_post_init(self, _: Any) -> None:
        if extra := self.model_extra:
            extra.update({key: self._entries_in(key, value) or evident(value) for key, value in extra.items()})

    def _entries_in(self, key: str, things: Any) -> "dict[str, OpenEntry] | None":
        """They keep their keys as typed, and have this entry's status unless they give one."""
        if not isinstance(things, dict) or "." in "".join([key, *things]) or not all(map(is_named, things.values())):
            return None
        with suppress(ValidationError):  # a game may use our keys in its own way there, as `status: poisoned` does
            return {
                typed: OpenEntry.model_validate(
                    {
                        key: value
                        for key, value in (("id", slug(typed)), ("status", self.status))
                        if not matching_key(thing, key)
                    }
                    | thing
                )
                for typed, thing in things.items()
            }
        return None


def is_named(thing: Any) -> bool:
    return isinstance(thing, dict) and isinstance(looked_up(thing, ("name",)), str | int | float)


def is_collection(things: Any) -> bool:
    return isinstance(things, dict) and any(map(is_named, things.values())) and not is_named(things)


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
    ids = [slug(key) for key in typed]
    for key, (id_, count) in zip(typed, Counter(ids).items(), strict=False):
        if count > 1:
            raise ValueError(f"'{id_}' is given twice, in two spellings; keep one")
        if not id_:
            raise ValueError(f"'{key}' can't be an id; give the entry one with a letter or a digit")
    pairs = zip(ids, typed.values(), strict=True)
    return {id_: {**entry, "id": id_} if isinstance(entry, dict) else entry for id_, entry in pairs}


E = TypeVar("E", bound=Entry)
Collection = Annotated[dict[str, E], BeforeValidator(_with_ids)]
"""Entries keyed by id."""


def find(collection: Mapping[str, E], typed: str) -> E | None:
    """The entry that a player means, by id or name, either half of a name like Sword/axe, or an alias."""
    if typed in collection:
        return collection[typed]
    names = {key: {"id": key, "name": entry.name, "aliases": entry.aliases} for key, entry in collection.items()}
    return collection[found["id"]] if (found := functions.find(names, typed)) else None


def unknown(kind: str, typed: str, collection: Mapping[str, Entry]) -> str:
    """The message for a name that is not in the rules."""
    return f"there is no {kind} '{typed}'{hint(typed, (entry.name for entry in collection.values()))}"
