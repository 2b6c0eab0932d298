"""Plain data that remembers where each value was written."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from d6srd.errors import Place, Problem
from d6srd.loading.names import fold, slug

KeyPath = tuple[str | int, ...]

UNKNOWN_KEY = "unknown_key"  # the kind of a fault in a key, and not in its value
MOST_PROBLEMS = 100  # reported for one document at a time


class Fault(NamedTuple):
    """Something wrong with the value at `path`, and the id of the rule that it breaks, if any."""

    path: KeyPath
    message: str
    rule: str = ""
    depends_on: tuple[KeyPath, ...] = ()  # other values that may be the cause; a step of * stands for any key
    kind: str = ""  # the id of the check that found it
    hint: str = ""  # the end of the message, if that suggests a name
    unfinished: bool = False  # the player has only to carry on

    def under(self, *steps: str | int) -> "Fault":
        """The same, with its path starting from further out."""
        return self._replace(path=(*steps, *self.path))


def _overlap(path: KeyPath, pattern: KeyPath) -> bool:
    """Whether one is the other, or lies inside it."""
    return all(wanted == "*" or fold(step) == fold(wanted) for step, wanted in zip(path, pattern, strict=False))


def matching_key(mapping: Iterable[str], typed: str | int) -> str | None:
    """The key that `typed` means, however it is spelt."""
    if str(typed) in mapping:
        return str(typed)
    if (as_id := slug(str(typed))) in mapping:  # spares a search of a long collection
        return as_id
    wanted = fold(typed)
    return next((key for key in mapping if fold(key) == wanted), None)


def looked_up(data: Any, path: KeyPath) -> Any:
    """The value at a path in plain data, however its keys are spelt, or None."""
    for step in path:
        if isinstance(data, list):
            data = {str(index): item for index, item in enumerate(data)}
        data = data.get(matching_key(data, step)) if isinstance(data, dict) else None
    return data


@dataclass(eq=False)
class Document:
    data: Any
    places: dict[KeyPath, Place]
    blanks: set[KeyPath] = field(default_factory=set)  # keys with nothing after them, as opposed to `null`
    overlaid: dict[KeyPath, Place] = field(default_factory=dict)  # where another document changed or removed a value
    _folded: dict[KeyPath, dict[str, str]] = field(default_factory=dict, repr=False)

    def place(self, path: KeyPath = ()) -> Place:
        """Where the value at `path` stands, or the nearest value that holds it."""
        found: KeyPath = ()
        value, place = self.data, self.places[()]
        for step in path:
            key: str | int | None = None
            if isinstance(value, dict):
                key = str(step) if str(step) in value else self._keys(found, value).get(fold(step))
            elif isinstance(value, list) and isinstance(step, int) and step < len(value):
                key = step
            if key is not None:  # other steps name a branch of a union, or a key that is missing
                found, value = (*found, key), value[key]
                place = self.places.get(found, place)
            else:
                place = self.places.get((*found, step), place)  # a spreadsheet's empty cell
        return place

    def _keys(self, path: KeyPath, mapping: dict[str, Any]) -> dict[str, str]:
        """The keys at `path` by their folded form, kept so that placing every entry of a long collection is quick."""
        if len(self._folded.get(path, ())) != len(mapping):
            self._folded[path] = {fold(key): key for key in reversed(mapping)}
        return self._folded[path] if mapping else {}

    def holds(self, path: KeyPath) -> bool:
        """Whether the key at `path` was written, even with no value."""
        holder = looked_up(self.data, path[:-1])
        return isinstance(holder, dict) and matching_key(holder, path[-1]) is not None

    def problems(self, faults: Iterable[Fault]) -> list[Problem]:
        return first_problems(Problem(fault.message, self._line_to_mend(fault)) for fault in faults)

    def _line_to_mend(self, fault: Fault) -> Place:
        """The fault's own line, unless that is as it was and an overlay changed what it depends on."""
        place = self.place(fault.path)
        place = (fault.kind == UNKNOWN_KEY and place.heading) or place
        if any(place.file == each.file for each in self.overlaid.values()):
            return place
        suspects = (fault.path, *fault.depends_on)
        causes = (at for suspect in suspects[::-1] for path, at in self.overlaid.items() if _overlap(path, suspect))
        return next(causes, place)

    def part(self, key: str) -> "Document":
        """The document under one top-level key."""
        places = {path[1:]: place for path, place in self.places.items() if path[:1] == (key,)}
        return Document(self.data[key], places, {path[1:] for path in self.blanks if path[0] == key})

    def holding(self, parts: Mapping[str, "Document"]) -> "Document":
        """This document with others under some further keys."""
        places = {(key, *path): place for key, part in parts.items() for path, place in part.places.items()}
        return Document(self.data | {key: part.data for key, part in parts.items()}, self.places | places, self.blanks)

    def take(self, key: str) -> "Document":
        """Remove the document under one top-level key, and give it."""
        self.data.setdefault(key, {})
        part = self.part(key)
        del self.data[key]
        return part


def first_problems(problems: Iterable[Problem]) -> list[Problem]:
    """As many as anyone will read. The rest are never worked out, since each suggestion takes time."""
    found: dict[Problem, None] = {}  # a misspelt column is one problem, however many rows it has
    for problem in problems:
        if len(found) == MOST_PROBLEMS and problem not in found:
            return [
                *found,
                Problem(f"there are more problems than these {MOST_PROBLEMS}; mend them first", problem.place),
            ]
        found[problem] = None
    return list(found)
