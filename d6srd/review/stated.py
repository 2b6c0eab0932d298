"""Holds the values that an author stated to a record of their fingerprints, so that none changes without a word.

An erratum carries the fingerprint of the values that it vouches for, so it excuses that one change and no later one,
and nobody who proposes a change has to touch the record.
"""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from d6srd.errors import Problem
from d6srd.files import write_whole
from d6srd.games import Game
from d6srd.games.entries import REMOVED
from d6srd.games.rules import Rules, key_path
from d6srd.loading import Document, KeyPath
from d6srd.loading.merging import read_mapping
from d6srd.project import Project
from d6srd.review.values import as_written, dotted, substance

RECORD_FILE = "stated.lock"
_HEADER = "# Fingerprints of the values that the author stated. Leave this file alone: the checks say what to do.\n"

Fingerprints = dict[str, str]  # by the value's dotted path


def record_stated(project: Project) -> Iterator[Path]:
    """Take the stated values of the project's own games, as they stand, as the author's."""
    for game_id in project.settings.games:
        game = project.game(game_id).load(game_id, project.data_folders[game_id])  # with no house rules
        stated = {path: mark for path, mark in _fingerprints(game).items() if _is_stated(game.rules, path)}
        write_whole(game.folder / RECORD_FILE, (_HEADER + yaml.safe_dump(stated, allow_unicode=True)).encode())
        yield game.folder / RECORD_FILE


def unexplained_changes(game: Game[Any]) -> Iterator[Problem]:
    """Each stated entry that differs from the record, or from its latest erratum. A game with no record has none."""
    if not (game.folder / RECORD_FILE).is_file():
        return
    record, current = read_mapping(game.folder / RECORD_FILE), _fingerprints(game)
    recorded = {path: str(mark) for path, mark in record.data.items()}
    was, now = _by_owner(game.rules, recorded), _by_owner(game.rules, current)
    vouched = {game.rules.reference(each.about): each.fingerprint for each in game.rules.errata if each.fingerprint}
    for reference, entry in game.rules.entries.items():
        if entry.status == "stated":
            expected = vouched.get(reference) or _fingerprint(was[reference])
            if expected != _fingerprint(now[reference]):
                yield _changed(game, reference, was[reference], now[reference])
    for path, mark in was[None].items():
        if path in current and current[path] != mark:
            message = f"the stated value '{path}' has changed, and no entry covers it; name it under a rule's `covers`"
            yield Problem(message, game.document.place(key_path(path)))
    yield from _removed(game, record)


def _changed(game: Game[Any], reference: str, was: Fingerprints, now: Fingerprints) -> Problem:
    entry = game.rules.entries[reference]
    if f"{reference}.id" in was:
        paths = [path for path in now | was if was.get(path) != now.get(path)] or [reference]
        what = f"'{paths[0]}' has changed, but {entry.name} is marked as stated by the author"
    else:
        paths, what = [reference], f"{entry.name} is newly marked as stated by the author, which is the default status"
    erratum = _how_to_add_erratum(game, entry.id if game.rules.anchor(reference) == entry.id else reference, now)
    place, its_entry = game.document.place(key_path(paths[0])), game.document.place(key_path(reference))
    where = f"line {its_entry.line}" if its_entry.file == place.file else its_entry
    status = f"give its entry ({where}) `status: house` or `status: ruling`"
    message = f"{what}. If this is a rule of our own, {status}. If it is a correction"
    return Problem(f"{message}, {erratum}", place)


def _removed(game: Game[Any], record: Document) -> Iterator[Problem]:
    explained = {each.about for each in game.rules.errata if each.fingerprint == REMOVED}
    for path in record.data:
        reference, _, key = path.rpartition(".")
        is_entry = key == "id" and reference.count(".") == 1
        if is_entry and reference not in game.rules.entries and not explained & {reference, key_path(path)[1]}:
            message = f"'{reference}', which the author stated, is gone. Put it back (ids never change), or"
            yield Problem(
                f"{message} {_how_to_add_erratum(game, reference, None)}", game.document.place(key_path(path)[:1])
            )


def _how_to_add_erratum(game: Game[Any], about: str, values: Fingerprints | None) -> str:
    where = f"at the end of `errata:` ({game.document.place(('errata',))})"
    where = where if "errata" in game.document.data else "under a new key, `errata:`"
    mark, version = REMOVED if values is None else _fingerprint(values), json.dumps(game.rules.version)
    line = f'- {{about: {about}, version: {version}, fingerprint: "{mark}", text: "What changed, and why."}}'
    return f"add this erratum {where}: {line}"


def _fingerprints(game: Game[Any]) -> Fingerprints:
    """Defaults are left out, so that a key that a later d6srd adds changes nothing."""
    data = as_written(game, defaults=False)
    values = (leaf for key, value in data.items() for leaf in _leaves(game.rules, (key,), value))
    return {dotted(path): _fingerprint([dotted(path), value]) for path, value in values if value is not None}


def _leaves(rules: Rules, path: KeyPath, value: Any) -> Iterator[tuple[KeyPath, Any]]:
    if isinstance(value, list) and any(_stands_alone(rules, (*path, at), item) for at, item in enumerate(value)):
        value = dict(enumerate(value))
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _leaves(rules, (*path, key), item)
    else:
        yield path, substance(path, value)


def _stands_alone(rules: Rules, path: KeyPath, item: Any) -> bool:
    """A list is one value, unless its items have parts or different owners."""
    return isinstance(item, dict | list) or rules.owner(path) != rules.owner(path[:-1])


def _by_owner(rules: Rules, fingerprints: Fingerprints) -> dict[str | None, Fingerprints]:
    owned: dict[str | None, Fingerprints] = defaultdict(dict)
    for path, mark in fingerprints.items():
        owned[rules.owner(key_path(path))][path] = mark
    return owned


def _is_stated(rules: Rules, path: str) -> bool:
    owner = rules.owner(key_path(path))
    return owner is not None and rules.entries[owner].status == "stated"


def _fingerprint(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:8]
