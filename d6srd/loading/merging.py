"""Several files as one document, and one document laid over another."""

from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from pathlib import Path
from typing import Any, NamedTuple

from d6srd.errors import D6srdError, Place, Problem, Problems, hint
from d6srd.loading.document import Document, Fault, KeyPath
from d6srd.loading.names import fold
from d6srd.loading.reader import parse, read
from d6srd.loading.spreadsheets import SPREADSHEETS, read_spreadsheet
from d6srd.loading.unquoted import is_word


class Change(NamedTuple):
    """A value that an overlay changed. `old` is None if it was added, and `new` if it was removed."""

    path: KeyPath
    old: Any
    new: Any


def read_mapping(file: Path, source: bytes | None = None) -> Document:
    document = read(file) if source is None else parse(source, file)
    if not isinstance(document.data, dict):
        raise D6srdError(
            Problem("this file should hold `key: value` lines, with a space after each colon", Place(file))
        )
    return document


def read_together(files: Sequence[Path], sources: Mapping[Path, bytes] = {}) -> Document:
    """The top-level keys of all the files. A collection may run over several files; any other key stands once.

    `sources` has the bytes of those that are already read.
    """
    whole, problems = Document({}, {(): Place(files[0])}), Problems()
    for file in files:
        with problems.gather():
            is_spreadsheet = file.suffix.lower() in SPREADSHEETS
            part = read_spreadsheet(file) if is_spreadsheet else read_mapping(file, sources.get(file))
            problems.extend(
                Problem(f"'{path[-1]}' is already given at {whole.place(path)}; keep one", part.place(path))
                for path in _join(whole.data, part.data, ())
            )
            whole.places |= {path: place for path, place in part.places.items() if path not in whole.places}
    problems.raise_any()
    return whole


def _join(whole: dict[str, Any], part: dict[str, Any], path: KeyPath) -> Iterator[KeyPath]:
    spellings = set(map(fold, whole))
    for key, value in part.items():
        if fold(key) not in spellings:
            whole[key] = value
        elif not path and isinstance(value, dict) and isinstance(whole.get(key), dict):
            yield from _join(whole[key], value, (key,))
        else:
            yield (*path, key)


def overlay(base: Document, top: Document, problems: Problems) -> tuple[Document, list[Change]]:
    """`top` laid over `base`: maps merge, lists and plain values replace, and `null` removes.

    What can't be laid is left out, and joins the `problems`.
    """
    merged = Document(deepcopy(base.data), dict(base.places), overlaid=dict(base.overlaid))
    changes: list[Change] = []

    def lay(under: dict[str, Any], over: dict[str, Any], path: KeyPath, typed_path: KeyPath) -> Iterator[Fault]:
        keys, seen = {fold(key): key for key in under}, set()
        for typed, new in over.items():
            key = typed if typed in under else keys.setdefault(fold(typed), typed)
            here, typed_here, old = (*path, key), (*typed_path, typed), under.get(key)
            if key in seen:
                yield Fault(typed_here, f"'{key}' is given twice, in two spellings; keep one")
            elif isinstance(old, dict) and isinstance(new, dict):
                merged.places[here] = top.place(typed_here) if path else merged.places[here]
                yield from lay(old, new, here, typed_here)
            elif typed_here in top.blanks:
                if path or not isinstance(old, dict):  # a heading with nothing under it changes nothing
                    yield Fault(typed_here, f"'{typed}' has no value; give it one, or write null to remove it")
            elif _removes(new, old) and key not in under:
                yield Fault(typed_here, f"there is no '{typed}' to remove{hint(typed, under)}")
            elif _removes(new, old):
                changes.append(Change(here, under.pop(key), None))
                merged.overlaid[here] = top.place(typed_here)
            elif new != old:
                under[key] = deepcopy(new)
                changes.append(Change(here, old, new))
                merged.overlaid[here] = top.place(typed_here)
                _move_places(merged, here, top, typed_here)
            seen.add(key)

    problems += top.problems(lay(merged.data, top.data, (), ()))
    return merged, changes


def _removes(new: Any, old: Any) -> bool:
    """`None` may be meant as text, but not in place of an entry or a list."""
    return new is None or is_word(new, "null") or (is_word(new, "none") and isinstance(old, dict | list))


def _move_places(merged: Document, path: KeyPath, top: Document, typed_path: KeyPath) -> None:
    merged.places[path] = top.place(typed_path)
    value = top.data
    for step in typed_path:
        value = value[step]
    steps = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for step in steps:
        _move_places(merged, (*path, step), top, (*typed_path, step))
