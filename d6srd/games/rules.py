"""The shape that every game's rules share. A built-in game adds its own values and collections."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from pydantic import ConfigDict, Field, TypeAdapter, model_validator

from d6srd.errors import hint
from d6srd.games.entries import Collection, Entry, Erratum, OpenEntry, Rule, Ruling
from d6srd.games.sources import Source
from d6srd.loading import Fault, KeyPath, Model


def value_at(data: Any, dotted: str) -> Any:
    """The value that a path such as `difficulties.low.target` or `costs.0` names in plain data, or None."""
    for step in dotted.split("."):
        if isinstance(data, list):
            data = {str(index): item for index, item in enumerate(data)}
        data = data.get(step) if isinstance(data, dict) else None
    return data


class Rules(Model):
    name: str
    tagline: str = Field("", description="What the game is, in one line.")
    version: str = Field(description="The version of these rules, printed on every page and PDF.")
    color: str = Field("#40566b", pattern=r"^#[0-9a-fA-F]{6}$", description="Dark enough to carry white text.")
    source: Source
    rules: Collection[Rule] = {}  # noqa: RUF012
    rulings: Collection[Ruling] = {}  # noqa: RUF012
    glossary: Collection[Entry] = Field({}, description="Words that need a definition but have no rule of their own.")
    errata: tuple[Erratum, ...] = ()

    @cached_property
    def entries(self) -> dict[str, Entry]:
        """Every entry, by its reference: `weapons.shotgun`."""
        return {
            f"{name}.{entry.id}": entry
            for name, collection in self
            if isinstance(collection, dict)
            for entry in collection.values()
            if isinstance(entry, Entry)
        }

    @cached_property
    def _references(self) -> dict[str, str]:
        by_id = {entry.id: reference for reference, entry in reversed(self.entries.items())}
        return by_id | {reference: reference for reference in self.entries}

    def reference(self, name: str) -> str | None:
        """The full reference for `shotgun` or `weapons.shotgun`. An id that two entries share means the first."""
        return self._references.get(name)

    def anchor(self, reference: str) -> str:
        """An entry's anchor: its id, with its collection in front if an earlier entry has that id too."""
        entry_id = self.entries[reference].id
        return entry_id if self.reference(entry_id) == reference else reference.replace(".", "-")

    def owner(self, path: KeyPath) -> str | None:
        """The reference of the entry whose status the value at `path` has."""
        for length in range(len(path), 0, -1):
            if owner := self._owners.get(".".join(map(str, path[:length]))):
                return owner
        return None

    @cached_property
    def _owners(self) -> dict[str, str]:
        options = {f"options.{each.option}": f"rulings.{each.id}" for each in self.rulings.values() if each.option}
        covered = {dotted: reference for reference, entry in self.entries.items() for dotted in entry.covers}
        return {reference: reference for reference in self.entries} | options | covered

    def faults(self) -> Iterator[Fault]:
        """References that lead nowhere. A game extends this with the checks that span its own entries."""
        about: list[tuple[KeyPath, str]] = [(("rulings", each.id), each.about) for each in self.rulings.values()]
        about += [(("errata", index), each.about) for index, each in enumerate(self.errata)]
        for path, name in about:
            if not self.reference(name):
                yield Fault((*path, "about"), f"no entry has the id '{name}'{hint(name, self._references)}")
        data = self.model_dump(mode="json")
        for dotted, reference in self._owners.items():
            if value_at(data, dotted) is None:
                yield Fault(tuple(reference.split(".")), f"'{reference}' covers '{dotted}', which is not in the data")


class OpenRules(Rules):
    """An author's own game: any other keys are its data, and a map of named things is a collection."""

    model_config = ConfigDict(extra="allow")

    @model_validator(mode="wrap")
    @classmethod
    def _find_collections(cls, typed: Any, validate: Any) -> Any:
        rules = validate(typed)
        found = {
            name: things
            for name, things in rules.model_extra.items()
            if things and isinstance(things, dict)
            if all(isinstance(thing, dict) and "name" in thing for thing in things.values())
        }
        rules.model_extra.update(TypeAdapter(dict[str, Collection[OpenEntry]]).validate_python(found))
        return rules
