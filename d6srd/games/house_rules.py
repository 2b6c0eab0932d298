"""Lays house rules over a game's data, and tells what they really changed."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import Any

from d6srd.errors import Problems, hint
from d6srd.games.entries import Rule, Ruling, is_collection, is_named
from d6srd.games.rules import OpenRules, Rules, typed_entries
from d6srd.loading import Document, Fault, KeyPath, fold, slug
from d6srd.loading.document import looked_up
from d6srd.loading.merging import Change, overlay
from d6srd.system.model import SYSTEM

Data = dict[str, Any]


def lay_over(
    document: Document, house_rules: Sequence[Document], model: type[Rules], problems: Problems
) -> tuple[Document, list[Change]]:
    """The data as a group plays it. Whatever can only be a slip joins the `problems`."""
    changes: list[Change] = []
    for top in house_rules:
        before = document.data
        document, made = overlay(document, top, problems)
        nameless = _nameless(before, made)
        problems += document.problems(_misspelt(path, before) for path in nameless)
        problems += document.problems(_removed_rules(made))
        declared = looked_up(document.data, (SYSTEM, "collections")) or {}
        undeclared = [change for change in made if not looked_up(declared, (change.path[0], "fields"))]
        # Any model but an author's knows its own keys.
        slips = _unknown_keys if issubclass(model, OpenRules) else _misspelt_collections
        problems += document.problems(slips(before, undeclared))
        for collection, typed in nameless:
            del document.data[collection][typed]
        changes += made
    _forget(document.data, [change for change in changes if change.new is None])
    return document, changes


def real_changes(changes: Sequence[Change], before: Data, after: Data) -> Iterator[Change]:
    """Each change as the validated rules have it, less those that restate a value: `3D` for `3d6`, or a default."""
    for path in dict.fromkeys(change.path for change in changes):
        if (old := looked_up(before, path)) != (new := looked_up(after, path)):
            yield Change(path, old, new)


def follow_renaming(data: Data, changes: Sequence[Change]) -> None:
    """A renamed entry is linked by its new name, and character files and search still find it by its old one."""
    for path, old, new in changes:
        if len(path) == 3 and path[2] == "name" and old and "terms" in (entry := looked_up(data, path[:2]) or {}):
            entry["terms"] = [new if term == old else term for term in entry["terms"]]
            entry["aliases"] = [*entry["aliases"], *dict.fromkeys([old, *old.split("/")])]


def _nameless(data: Data, changes: Sequence[Change]) -> list[KeyPath]:
    """The entries that are new and have no name, and so were meant for ones that are there."""
    collections = {name for name, things in data.items() if is_collection(things)}
    added = (change for change in changes if change.old is None and len(change.path) == 2)
    return [path for path, _, new in added if path[0] in collections and isinstance(new, dict) and not is_named(new)]


def _misspelt(path: KeyPath, data: Data) -> Fault:
    collection, typed = map(str, path)
    return Fault(
        path, f"there is no '{typed}' to change, and a new entry needs a `name`{hint(typed, data[collection])}"
    )


def _misspelt_collections(data: Data, changes: Sequence[Change]) -> Iterator[Fault]:
    """A new collection whose name is next to that of an old one was meant for it."""
    for path, old, new in changes:
        is_new = len(path) == 1 and old is None and is_collection(new)
        for meant in get_close_matches(str(path[0]), data, 1, 0.8) if is_new else ():
            yield Fault(path, f"unknown key '{path[0]}'; did you mean '{meant}'?")


def _removed_rules(changes: Sequence[Change]) -> Iterator[Fault]:
    for path, _, new in changes:
        if path[0] == "rules" and len(path) <= 2 and new is None:
            yield Fault(path, f"'{path[-1]}' can't be removed, as the pages need it; reword the `text` instead")


def _unknown_keys(data: Data, changes: Sequence[Change]) -> Iterator[Fault]:
    """With no model to say which keys are right, a key is a slip if the game itself never uses it there."""
    known: dict[KeyPath, dict[str, str]] = {(): _by_fold([*Rules.model_fields, *data])} | {
        (name,): _by_fold([*Rule.model_fields, *Ruling.model_fields, *_keys_in(things)])
        for name, things in data.items()
        if is_collection(things)
    }
    for path, old, new in changes:
        if old is not None or (len(path) in (1, 3) and is_collection(new)):
            continue
        keys = known.get(path[:1] if len(path) > 1 else (), {})
        added = [(*path, key) for key in new] if len(path) == 2 and is_named(new) else [path] * (len(path) in (1, 3))
        for each in added if keys else ():
            if fold(each[-1]) not in keys:
                yield Fault(each, f"unknown key '{each[-1]}'{hint(str(each[-1]), keys.values())}")


def _keys_in(collection: Data) -> Iterator[str]:
    return (key for entry in filter(is_named, collection.values()) for key in entry)


def _by_fold(keys: Sequence[str]) -> dict[str, str]:
    return {fold(key): key for key in keys}


def _forget(data: Data, removed: Sequence[Change]) -> None:
    """What house rules remove takes its rulings and errata with it, and is no longer covered."""
    gone = {".".join(map(str, change.path)) for change in removed}
    if not gone:
        return

    def is_left(cover: Any) -> bool:
        steps = str(cover).split(".")
        return not any(".".join(steps[: length + 1]) in gone for length in range(len(steps)))

    for entry in typed_entries(data):
        if isinstance(entry.get("covers"), list):
            entry["covers"] = list(filter(is_left, entry["covers"]))

    ids = {slug(str(change.path[1])) for change in removed if len(change.path) == 2}
    ids |= {slug(key) for path, old, _ in removed if len(path) == 1 and is_collection(old) for key in old}

    def stays(note: Any) -> bool:
        about = str(note.get("about")) if isinstance(note, dict) else ""
        return about not in ids and is_left(about)

    if isinstance(data.get("rulings"), dict):
        data["rulings"] = {key: ruling for key, ruling in data["rulings"].items() if stays(ruling)}
    if isinstance(data.get("errata"), list):
        data["errata"] = list(filter(stays, data["errata"]))
