"""Holds the entries of each collection to the fields that the game's system declares for it."""

from collections.abc import Iterator, Mapping
from itertools import chain
from types import GenericAlias
from typing import Any

import pydantic
from pydantic import ValidationError

from d6srd.errors import Problems, hint
from d6srd.games.entries import Entry, OpenEntry
from d6srd.games.rules import Rules
from d6srd.loading import Document, Fault, KeyPath, Model, fold
from d6srd.loading.document import looked_up, matching_key
from d6srd.loading.validation_errors import faults_of
from d6srd.system.collections import Column, DeclaredCollection
from d6srd.system.fields import field_faults, file_model, read_fields
from d6srd.system.formulas import Library, Scope
from d6srd.system.functions import plain
from d6srd.system.model import System

Declared = Mapping[str, DeclaredCollection]


def _entry_model(declared: DeclaredCollection) -> type[Entry]:
    """The model of one entry, with those within it."""
    inner = _model_fields(declared.collections)
    base = OpenEntry if declared.fields is None else Entry
    return file_model(declared.name or "Entry", declared.fields or {}, base, required=True, **inner)


def collections_model(declared: Declared, base: type[Model] = Model) -> type[Model]:
    """The model of the declared part of a game's data, and of what `base` holds."""
    return pydantic.create_model("Collections", __base__=base, **_model_fields(declared))


def _model_fields(declared: Declared) -> dict[str, Any]:
    return {
        f"collection_{at}": (
            GenericAlias(dict, (str, _entry_model(each))),
            pydantic.Field({}, alias=key, title=each.name or None),
        )
        for at, (key, each) in enumerate(declared.items())
    }


def open_collections(rules: Rules, declared: Declared) -> Declared:
    """A built-in game's own collections have their models already."""
    return {key: each for key, each in declared.items() if key in (rules.model_extra or {})}


def read_declared(rules: Rules, data: dict[str, Any], document: Document, written: Document) -> None:
    """Give `data`, a dump of `rules`, each field as its type reads it: a choice as its id, and a default filled in.

    `written` is the game's system.
    """
    if not matching_key(written.data, "collections"):
        return
    system = System.read(written)
    fixed = (key for key, each in system.collections.items() if each.fields and key in type(rules).model_fields)
    faults = [
        Fault(("collections", key, "fields"), f"the keys of '{key}' are fixed; leave out `fields`") for key in fixed
    ]
    Problems(written.problems([*faults, *_declaration_faults(system.collections, data)])).raise_any()
    declared = open_collections(rules, system.collections)
    model = collections_model(declared)
    try:
        read = model.model_validate({key: document.data[key] or {} for key in declared}).model_dump(mode="json")
    except ValidationError as error:
        Problems(document.problems(faults_of(error, model, document))).raise_any()
    entries = list(_with_fields(read, declared))
    for path, fields, typed in entries:
        entry, keys = looked_up(data, path), set(map(fold, fields))
        for key in [key for key in entry if fold(key) in keys]:
            del entry[key]
        entry.update({key: _whole(typed[key]) for key in fields})
    library = Library(data, system.formulas)
    found = (_settle(library, fields, looked_up(data, path), path) for path, fields, _ in entries)
    Problems(document.problems(chain.from_iterable(found))).raise_any()


def _whole(value: Any) -> Any:
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _declaration_faults(declared: Declared, data: dict[str, Any] | None, above: KeyPath = ()) -> Iterator[Fault]:
    for key, each in declared.items():
        path = (*above, "collections", key)
        if data is not None and not isinstance(data.get(key), dict):
            collections = [name for name, value in data.items() if isinstance(value, dict)]
            yield Fault(path, f"the data has no collection '{key}'{hint(key, collections)}")
        for name in each.fields or ():
            if matching_key(Entry.model_fields, name):
                yield Fault((*path, "fields", name), f"every entry has '{name}'; leave it out, or choose another id")
        if above and each.cards:
            yield Fault((*path, "cards"), "these entries are printed on the card of the one that holds them")
        yield from _declaration_faults(each.collections, None, path)


def _with_fields(
    holder: dict[str, Any], declared: Declared, above: KeyPath = ()
) -> Iterator[tuple[KeyPath, dict[str, Column], dict[str, Any]]]:
    for key, each in declared.items():
        for entry_id, entry in holder[key].items():
            path = (*above, key, entry_id)
            yield from [(path, each.fields, entry)] if each.fields else []
            yield from _with_fields(entry, each.collections, path)


def _settle(library: Scope, fields: Mapping[str, Column], entry: dict[str, Any], path: KeyPath) -> Iterator[Fault]:
    scope = read_fields(library, fields, entry)
    for fault in field_faults(fields, scope):
        yield fault._replace(path=(*path, *fault.path), depends_on=_chosen_from(fields[str(fault.path[0])]))
    entry.update({key: plain(value) for key in fields if (value := scope[key]) is not None})


def _chosen_from(field: Column) -> tuple[KeyPath, ...]:
    """So that a house rule which removes an entry is blamed for the references that it leaves dead."""
    return ((field.of.source,),) if field.of else ()
