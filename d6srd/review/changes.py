"""What differs between two versions of a game's data."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any, Literal

from d6srd.errors import Place
from d6srd.games import Game
from d6srd.games.rules import value_at
from d6srd.loading import Document, KeyPath
from d6srd.loading.document import looked_up
from d6srd.loading.merging import Change
from d6srd.loading.unquoted import evident
from d6srd.review.values import as_written, dotted, substance
from d6srd.system.formulas import Text, formulas_in
from d6srd.system.model import FOR_PAGES, SYSTEM

Kind = Literal["value", "added", "removed", "status", "erratum", "wording"]

_SYSTEM_WORDING = ("name", "text", "say", "label", "title", "heading", "hint", "note", "unit", "rule")


@dataclass(frozen=True)
class RuleChange:
    game: str
    path: KeyPath
    kind: Kind
    old: Any
    new: Any
    name: str  # of the entry that it belongs to, if any
    status: str  # that entry's
    place: Place | None  # in the newer version
    authors_words: bool = False  # it rewords a rule that was given as the author's

    @property
    def affects_play(self) -> bool:
        return self.kind in ("value", "added", "removed")


def differences(old: Any, new: Any, path: KeyPath = ()) -> Iterator[Change]:
    """The smallest parts that differ. A list of plain values is one value.

    >>> list(differences({"a": {"b": 1, "c": [1, 2]}}, {"a": {"c": [1, 3]}}))
    [Change(path=('a', 'c'), old=[1, 2], new=[1, 3]), Change(path=('a', 'b'), old=1, new=None)]
    """
    if isinstance(old, list) and isinstance(new, list) and any(isinstance(item, dict) for item in old + new):
        old, new = dict(enumerate(old)), dict(enumerate(new))
    if isinstance(old, dict) and isinstance(new, dict):
        for key in new | old:
            yield from differences(old.get(key), new.get(key), (*path, key))
    elif old != new:
        yield Change(path, old, new)


def rule_changes(old: Game[Any], new: Game[Any]) -> Iterator[RuleChange]:
    """Edits alone: a sentence that only quotes a changed value is no change of its own."""
    before, after = as_written(old), as_written(new)
    for path, was, now in differences(before, after):
        if path[-1] == "covers" and not any(_in_both(each, before, after) for each in {*(was or ())} ^ {*(now or ())}):
            continue  # a wildcard has followed an entry that came or went
        owners = ((rules, rules.owner(path)) for rules in (new.rules, old.rules))
        entry = next((rules.entries[owner] for rules, owner in owners if owner), None)
        name, status = (entry.name, entry.status) if entry else ("", "")
        if (kind := _kind(path, was, now)) == "added" and entry and "status" in now:
            now["status"] = status  # house rules need not say that theirs is one
        was_stated = (earlier := old.rules.entries.get(dotted(path[:-1]))) and earlier.status == "stated"
        authors_words = kind == "wording" and path[-1] == "text" and path[0] != "glossary" and bool(was_stated)
        yield RuleChange(new.id, path, kind, was, now, name, status, new.document.place(path), authors_words)
    formulas = {at for game in (old, new) for at, each in formulas_in(game.engine.system) if not isinstance(each, Text)}
    yield from system_changes(new.id, old.engine.document, new.engine.document, formulas)


def system_changes(
    game_id: str, old: Document, new: Document, formulas: Collection[KeyPath] = ()
) -> Iterator[RuleChange]:
    """How a formula is spread over lines is no change. Any other to the `formulas` is a value, whatever their ids."""
    before, after = evident(old.data), evident(new.data)
    for path, was, now in differences(before, after):
        if isinstance(was, str) and isinstance(now, str) and was.split() == now.split():
            continue
        around = (looked_up(data, (*path[:end], "name")) for end in range(len(path), 1, -1) for data in (after, before))
        name = next((each for each in around if isinstance(each, str)), "")
        kind: Kind = "wording" if path[-1] in _SYSTEM_WORDING and path not in formulas else "value"
        if None in (was, now) and isinstance(was or now, dict):
            kind = "added" if was is None else "removed"
        if path[0] in FOR_PAGES:
            kind = "wording"
        yield RuleChange(game_id, (SYSTEM, *path), kind, was, now, name, "", new.place(path))


def _in_both(path: str, *versions: dict[str, Any]) -> bool:
    return all(value_at(data, path) is not None for data in versions)


def raw_changes(game_id: str, old: Document, new: Document) -> Iterator[RuleChange]:
    """The same for data that no model has read, where another spelling of a value counts as a change."""
    for path, was, now in differences(old.data, new.data):
        names = (value_at(data, f"{dotted(path[:2])}.name") for data in (new.data, old.data))
        name = str(next(filter(None, names), ""))
        yield RuleChange(game_id, path, _kind(path, was, now), was, now, name, "", new.place(path))


def _kind(path: KeyPath, old: Any, new: Any) -> Kind:
    if path[0] == "errata":
        return "erratum"
    if len(path) <= 2 and None in (old, new) and isinstance(old or new, dict) and path[0] != "glossary":
        return "added" if old is None else "removed"
    if path[0] != "glossary" and substance(path, old) != substance(path, new):
        return "value"
    return "status" if path[2:] == ("status",) else "wording"
