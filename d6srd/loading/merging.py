"""Several files as one document, and one document laid over another."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from pathlib import Path
from typing import Any, NamedTuple

from d6srd.errors import D6srdError, Place, Problem, Problems, hint
from d6srd.loading.document import Document, KeyPath, matching_key
from d6srd.loading.reader import read


class Change(NamedTuple):
    """A value that an overlay changed. `old` is None if it was added, and `new` if it was removed."""

    path: KeyPath
    old: Any
    new: Any


def read_mapping(file: Path) -> Document:
    document = read(file)
    if not isinstance(document.data, dict):
        raise D6srdError(Problem("this file should hold `key: value` lines", Place(file)))
    return document


def read_together(files: Sequence[Path]) -> Document:
    """The top-level keys of all the files. A collection may run over several files; any other key stands once."""
    whole, problems = Document({}, {(): Place(files[0])}), Problems()
    for file in files:
        with problems.gather():
            part = read_mapping(file)
            problems.extend(
                Problem(f"'{path[-1]}' is already given at {whole.place(path)}; keep one", part.place(path))
                for path in _join(whole.data, part.data, ())
            )
            whole.places |= {path: place for path, place in part.places.items() if path not in whole.places}
    problems.raise_any()
    return whole


def _join(whole: dict[str, Any], part: dict[str, Any], path: KeyPath) -> Iterator[KeyPath]:
    for key, value in part.items():
        if key not in whole:
            whole[key] = value
        elif not path and isinstance(value, dict) and isinstance(whole[key], dict):
            yield from _join(whole[key], value, (key,))
        else:
            yield (*path, key)


def overlay(base: Document, top: Document) -> tuple[Document, list[Change]]:
    """`top` laid over `base`: maps merge, lists and plain values replace, and `null` removes."""
    merged = Document(deepcopy(base.data), dict(base.places))
    changes: list[Change] = []
    problems = Problems()

    def lay(under: dict[str, Any], over: dict[str, Any], path: KeyPath, typed_path: KeyPath) -> None:
        seen = set()
        for typed, new in over.items():
            key = matching_key(under, typed) or typed
            here, typed_here, old = (*path, key), (*typed_path, typed), under.get(key)
            if key in seen:
                problems.append(Problem(f"'{key}' is given twice, in two spellings; keep one", top.place(typed_here)))
            elif isinstance(old, dict) and isinstance(new, dict):
                merged.places[here] = top.place(typed_here) if path else merged.places[here]
                lay(old, new, here, typed_here)
            elif new is None and (problem := _bad_removal(top, typed_here, under)):
                problems.append(problem)
            elif new != old and typed_here not in top.blanks:
                under[key] = new
                changes.append(Change(here, old, new))
                _move_places(merged, here, top, typed_here)
                if new is None:
                    del under[key]
                    merged.places[path] = top.place(typed_here)  # where "is missing" should point
            seen.add(key)

    lay(merged.data, top.data, (), ())
    problems.raise_any()
    return merged, changes


def _bad_removal(top: Document, path: KeyPath, under: dict[str, Any]) -> Problem | None:
    key = matching_key(under, path[-1])
    if key is None:
        return Problem(f"there is no '{path[-1]}' to remove{hint(str(path[-1]), under)}", top.place(path))
    # A heading with nothing under it changes nothing; deeper down, an empty value may or may not mean "remove".
    if path in top.blanks and not (len(path) == 1 and isinstance(under[key], dict)):
        return Problem(f"'{path[-1]}' has no value; give it one, or write null to remove it", top.place(path))
    return None


def _move_places(merged: Document, path: KeyPath, top: Document, typed_path: KeyPath) -> None:
    merged.places[path] = top.place(typed_path)
    value = top.data
    for step in typed_path:
        value = value[step]
    steps = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for step in steps:
        _move_places(merged, (*path, step), top, (*typed_path, step))
