"""Plain data that remembers where each value was written."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from d6srd.errors import Place, Problem
from d6srd.loading.names import fold

KeyPath = tuple[str | int, ...]


class Fault(NamedTuple):
    """Something wrong with the value at `path`, and the id of the rule that it breaks, if any."""

    path: KeyPath
    message: str
    rule: str = ""


def matching_key(mapping: Iterable[str], typed: str | int) -> str | None:
    """The key that `typed` means, however it is spelt."""
    if str(typed) in mapping:
        return str(typed)
    return next((key for key in mapping if fold(key) == fold(typed)), None)


@dataclass
class Document:
    data: Any
    places: dict[KeyPath, Place]
    blanks: set[KeyPath] = field(default_factory=set)  # keys with nothing after them, as opposed to `null`

    def place(self, path: KeyPath = ()) -> Place:
        """Where the value at `path` stands, or the nearest value that holds it."""
        found: KeyPath = ()
        value, place = self.data, self.places[()]
        for step in path:
            key: str | int | None = None
            if isinstance(value, dict):
                key = matching_key(value, step)
            elif isinstance(value, list) and isinstance(step, int) and step < len(value):
                key = step
            if key is not None:  # other steps name a branch of a union, or a key that is missing
                found, value = (*found, key), value[key]
                place = self.places.get(found, place)
        return place

    def problems(self, faults: Iterable[Fault]) -> list[Problem]:
        return [Problem(fault.message, self.place(fault.path)) for fault in faults]

    def part(self, key: str) -> "Document":
        """The document under one top-level key."""
        places = {path[1:]: place for path, place in self.places.items() if path[:1] == (key,)}
        return Document(self.data[key], places, {path[1:] for path in self.blanks if path[0] == key})
