"""Settles what entries say about other values, before the data is validated."""

from collections.abc import Iterator
from typing import Any

from d6srd.loading import KeyPath


def _entries(data: dict[str, Any]) -> Iterator[dict[str, Any]]:
    for things in data.values():
        if isinstance(things, dict):
            yield from (thing for thing in things.values() if isinstance(thing, dict))


def _matches(data: Any, steps: list[str]) -> Iterator[list[str]]:
    if not steps:
        yield []
    elif isinstance(data, dict):
        for key in (key for key in data if steps[0] in ("*", key)):
            yield from ([key, *rest] for rest in _matches(data[key], steps[1:]))


def spell_out_covers(data: dict[str, Any]) -> None:
    """Replace a cover such as `weapons.*.skill` with each path that it matches."""
    for entry in _entries(data):
        if isinstance(covers := entry.get("covers"), list | str):
            entry["covers"] = []
            for cover in [covers] if isinstance(covers, str) else covers:
                matches = _matches(data, str(cover).split(".")) if "*" in str(cover) else ()
                entry["covers"] += [".".join(path) for path in matches] or [cover]


def forget(data: dict[str, Any], removed: list[KeyPath]) -> None:
    """What house rules remove takes its rulings and errata with it, and is no longer covered."""
    if not removed:
        return
    paths = tuple(".".join(map(str, path)) + "." for path in removed)
    for entry in _entries(data):
        if isinstance(entry.get("covers"), list):
            entry["covers"] = [cover for cover in entry["covers"] if not f"{cover}.".startswith(paths)]

    gone = [name for path in removed if len(path) == 2 for name in (path[1], f"{path[0]}.{path[1]}")]

    def stays(note: Any) -> bool:
        return not (isinstance(note, dict) and note.get("about") in gone)

    if isinstance(data.get("rulings"), dict):
        data["rulings"] = {key: ruling for key, ruling in data["rulings"].items() if stays(ruling)}
    if isinstance(data.get("errata"), list):
        data["errata"] = list(filter(stays, data["errata"]))
