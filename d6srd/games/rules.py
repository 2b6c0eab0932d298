"""The shape that every game's rules share. A built-in game adds its own values and collections."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Annotated, Any, Self, cast

from pydantic import BeforeValidator, ConfigDict, Field, TypeAdapter, model_validator
from pydantic_core import PydanticKnownError

from d6srd.dice import DiceCode
from d6srd.errors import hint
from d6srd.games.entries import REMOVED, Collection, Entry, Erratum, OpenEntry, Rule, Ruling, is_collection
from d6srd.games.sources import Source
from d6srd.loading import Fault, KeyPath, Model, fold, like, slug
from d6srd.loading.merging import Change
from d6srd.loading.unquoted import evident, listed
from d6srd.system.engine import Engine
from d6srd.system.formulas import Library


def value_at(data: Any, dotted: str) -> Any:
    """The value that a path such as `difficulties.low.target` or `costs.0` names in plain data, or None."""
    for step in dotted.split("."):
        if isinstance(data, list):
            data = {str(index): item for index, item in enumerate(data)}
        data = data.get(step) if isinstance(data, dict) else None
    return data


def key_path(dotted: str) -> KeyPath:
    return tuple(int(step) if step.isdecimal() else step for step in dotted.split("."))


def typed_entries(data: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """What may be an entry, in data that is not yet validated."""
    for things in data.values():
        if isinstance(things, dict):
            yield from (thing for thing in things.values() if isinstance(thing, dict))


def spell_out_covers(data: dict[str, Any]) -> None:
    """Replace a cover such as `weapons.*.skill` with each path that it matches."""
    for entry in typed_entries(data):
        if isinstance(covers := listed(entry.get("covers")), list):
            entry["covers"] = []
            for cover in covers:
                matches = _matches(data, str(cover).split(".")) if "*" in str(cover) else ()
                entry["covers"] += [".".join(path) for path in matches] or [cover]


def _matches(data: Any, steps: list[str]) -> Iterator[list[str]]:
    if not steps:
        yield []
    elif isinstance(data, dict):
        for key in (key for key in data if steps[0] in ("*", key)):
            yield from ([key, *rest] for rest in _matches(data[key], steps[1:]))


def _only_a_collection(typed: Any) -> Any:
    if not is_collection(typed):
        raise PydanticKnownError("extra_forbidden")
    return typed


def _entries_in(values: Mapping[str, Any], above: str = "") -> dict[str, Entry]:
    """Those of each collection among the values, by reference, and after them the entries that they hold."""
    found = {
        f"{above}{name}.{key}": entry
        for name, collection in values.items()
        if isinstance(collection, dict)
        for key, entry in collection.items()
        if isinstance(entry, Entry)
    }
    for reference, entry in list(found.items()):
        found |= _entries_in(entry.model_extra, f"{reference}.") if entry.model_extra else {}
    return found


def holder_of(reference: str) -> str:
    """The reference of the entry that holds another, or "".

    >>> holder_of("classes.fighter.features.grit"), holder_of("classes.fighter")
    ('classes.fighter', '')
    """
    return ".".join(reference.split(".")[:-2])


class Rules(Model):
    model_config = ConfigDict(extra="allow")  # so that house rules can add a collection to any game
    __pydantic_extra__: dict[str, Annotated[Collection[OpenEntry], BeforeValidator(_only_a_collection)]]

    name: str
    tagline: str = Field("", description="What the game is, in one line.")
    version: str = Field(description="The version of these rules, printed on every page and PDF.")
    color: Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$"), like('"#40566b"')] = Field(
        "#40566b", description="Dark enough to carry white text."
    )
    source: Source
    rules: Collection[Rule] = {}  # noqa: RUF012
    rulings: Collection[Ruling] = {}  # noqa: RUF012
    glossary: Collection[Entry] = Field({}, description="Words that need a definition but have no rule of their own.")
    errata: tuple[Erratum, ...] = ()

    @cached_property
    def entries(self) -> dict[str, Entry]:
        """Every entry, by its reference: `weapons.shotgun`, or `classes.fighter.features.grit` for one in another."""
        return _entries_in({name: getattr(self, name) for name in type(self).model_fields} | (self.model_extra or {}))

    @cached_property
    def _references(self) -> dict[str, str]:
        by_id = {entry.id: reference for reference, entry in reversed(self.entries.items())}
        return by_id | {reference: reference for reference in self.entries}

    def reference(self, name: str) -> str | None:
        """The full reference for `shotgun` or `weapons.shotgun`. An id that two entries share means the first."""
        return self._references.get(name)

    def anchor(self, reference: str) -> str:
        """An entry's anchor: its id, with its collection in front if an earlier entry has that id too.

        One within another has that one's in front, since many a monster has a bite.
        """
        entry_id = self.entries[reference].id
        if holder := holder_of(reference):
            anchor = f"{self.anchor(holder)}-{entry_id}"
            is_taken = self.reference(anchor) or self._namesakes[holder, entry_id] != reference
            return reference.replace(".", "-").replace(" ", "-") if is_taken else anchor
        return entry_id if self.reference(entry_id) == reference else reference.replace(".", "-")

    def within(self, reference: str) -> list[str]:
        """The references of the entries that one holds, at any depth."""
        return list(_entries_in(self.entries[reference].model_extra or {}, f"{reference}."))

    @cached_property
    def _namesakes(self) -> dict[tuple[str, str], str]:
        return {(holder_of(reference), entry.id): reference for reference, entry in reversed(self.entries.items())}

    def owner(self, path: KeyPath) -> str | None:
        """The reference of the entry whose status the value at `path` has."""
        folded = tuple(map(fold, path))
        owners = (self._owners_by_path.get(folded[:length]) for length in range(len(path), 0, -1))
        return next(filter(None, owners), None)

    def touched_by(self, changes: Iterable[Change]) -> set[str]:
        """The references of the entries that own a changed value, or whose values lie inside one."""
        if not (paths := {tuple(map(fold, change.path)) for change in changes}):
            return set()
        inside = {
            owner
            for path, owner in self._owners_by_path.items()
            if any(path[:length] in paths for length in range(1, len(path)))
        }
        return inside | set(filter(None, map(self.owner, paths)))

    @cached_property
    def _owners_by_path(self) -> dict[tuple[str, ...], str]:
        return {tuple(map(fold, dotted.split("."))): owner for dotted, owner in self._owners.items()}

    @cached_property
    def _owners(self) -> dict[str, str]:
        options = {f"options.{each.option}": f"rulings.{each.id}" for each in self.rulings.values() if each.option}
        covered = {dotted: reference for reference, entry in self.entries.items() for dotted in entry.covers}
        return {reference: reference for reference in self.entries} | options | covered

    def derived(self) -> dict[str, Any]:
        """What formulas see under `rules`, besides the data."""
        return {}

    def use(self, engine: Engine) -> None:
        """Called once, with the game's system."""

    def faults(self) -> Iterator[Fault]:
        """References that lead nowhere. A game extends this with the checks that span its own entries."""
        about: list[tuple[KeyPath, str]] = [(("rulings", each.id), each.about) for each in self.rulings.values()]
        about += [(("errata", at), each.about) for at, each in enumerate(self.errata) if each.fingerprint != REMOVED]
        for path, name in about:
            if not self.reference(name):
                message = f"no entry has the id '{name}'{hint(name, self._references)}"
                yield Fault((*path, "about"), message, depends_on=(("*", name.rpartition(".")[2]),))
        data = self.model_dump(mode="json")
        for dotted, reference in self._owners.items():
            if value_at(data, dotted) is None:
                message = f"'{reference}' covers '{dotted}', which is not in the data"
                yield Fault(key_path(reference), message, depends_on=(key_path(dotted),))


class CalculatingRules(Rules):
    """A built-in game's rules. They carry its system, so that a calculator needs nothing else."""

    def use(self, engine: Engine) -> None:
        vars(self)["_engine"] = engine  # beside the fields, as a cached property is

    @property
    def engine(self) -> Engine:
        return cast(Engine, vars(self)["_engine"])

    def model_copy(self, *, update: Mapping[str, Any] | None = None, deep: bool = False) -> Self:
        """The copy's formulas read the copy's data."""
        data = super().model_copy(update=update).model_dump(mode="json")
        copy = self.model_validate(data)
        copy.use(replace(self.engine, library=Library(data | copy.derived(), self.engine.system.formulas)))
        return copy


def named_formula(name: str) -> Callable[..., Any]:
    """One of a system's formulas as a function of the rules, which also takes a DiceCode."""

    def plain(value: Any) -> Any:
        return str(value) if isinstance(value, DiceCode) else value

    def call(rules: CalculatingRules, *given: Any, **named: Any) -> Any:
        return rules.engine.library.call(name, *map(plain, given), **{key: plain(each) for key, each in named.items()})

    return call


class OpenRules(Rules):
    """An author's own game: any other keys are its data, and a map of named things is a collection."""

    __pydantic_extra__: dict[str, Any]

    @model_validator(mode="wrap")
    @classmethod
    def _find_collections(cls, typed: Any, validate: Any) -> Any:
        rules = validate(typed)
        found = {name: things for name, things in rules.model_extra.items() if is_collection(things)}
        for name in (name for name in found if "." in name):
            raise ValueError(f"the collection '{name}' has a dot in its name; write {slug(name)}")
        rules.model_extra.update(evident(rules.model_extra))
        rules.model_extra.update(TypeAdapter(dict[str, Collection[OpenEntry]]).validate_python(found))
        return rules
