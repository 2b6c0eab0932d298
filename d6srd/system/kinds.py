"""Checks formulas when a game loads: names, circles, and the kind of every value.

What a formula may give is known by samples: `[1]` is a number, and a choice of gear has every entry of the gear. An
operation is tried on the samples of its parts, and is at fault only if it fits none of them.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import product
from math import prod
from typing import Any

from pydantic import BaseModel

from d6srd.errors import Problems, hint
from d6srd.loading.document import MOST_PROBLEMS
from d6srd.system.formulas import Formula, FormulaError, Function, Library, Loop, one_job, parts_of
from d6srd.system.functions import (
    BUILT_IN,
    FUNCTIONS,
    MOST_STEPS,
    BlankError,
    RefusedError,
    Value,
    WrongKindError,
    is_entry,
    items_of,
    key_for,
    kind_of,
    steps,
)
from d6srd.system.parsing import Node

MOST_TRIES = 200


class _Anything:
    """A sample of what can't be known until a formula runs. As a key, it stands for every key."""


ANYTHING: Any = _Anything()

Samples = list[Value]
UNKNOWN: Samples = [ANYTHING]
NUMBER: Samples = [1]
TRUTH: Samples = [True]
TEXT: Samples = ["1d6"]
_USUAL = {int: 1, float: 1, bool: True, str: TEXT[0]}


def list_of(items: Samples) -> Samples:
    return [[item] for item in items]


def map_of(items: Samples, keys: Iterable[Any] = (ANYTHING,)) -> Samples:
    return [dict.fromkeys(keys, item) for item in items]


def unknowns(names: Iterable[str]) -> dict[str, Samples]:
    return dict.fromkeys(names, UNKNOWN)


def record(parts: Mapping[str, Samples]) -> Samples:
    """A map that has these keys."""
    most = max(map(len, parts.values()), default=1)
    return [{key: samples[at % len(samples)] for key, samples in parts.items()} for at in range(most)]


class Kinds:
    """The names that formulas may use, each with its samples or with the way to find them."""

    def __init__(
        self, parent: "Kinds | Library", names: Mapping[str, "Samples | Formula | Callable[[Kinds], Samples]"] = {}
    ) -> None:
        self.parent = parent if isinstance(parent, Kinds) else None
        self.library: Library = parent.library if isinstance(parent, Kinds) else parent
        self.root: Kinds = self.parent.root if self.parent else self
        self.problems: Problems = self.parent.problems if self.parent else Problems()
        self.names = dict(names)
        self.steps_to_spare: float = 3 * MOST_STEPS  # for working out constants now; the rest wait until used
        self._waiting: list[str] = []
        if isinstance(parent, Library):
            functions = {f"{name}()": function for name, function in parent.functions.items()}
            self.names = {"rules": [parent["rules"]], **parent.constants, **functions, **names}

    def check_names(self) -> None:
        for name in self.names:
            self[name]

    def check(self, formula: Formula, wanted: str = "") -> Samples:
        """What a formula may give. Anything wrong joins the `problems`. `wanted` is a kind, such as "a number"."""
        if len(self.problems) > MOST_PROBLEMS:
            return UNKNOWN
        try:
            found: Samples = formula.limited(self._of, formula.tree, {})
            if wanted and (kinds := _kinds(found)) and wanted not in kinds:
                raise formula.error(f"this should give {wanted}, not {min(kinds)}")
            if not self.problems and self.root.steps_to_spare > 0 and self._is_constant(formula):
                with one_job():
                    before = steps.left
                    self.library.value(formula)
                    self.root.steps_to_spare -= before - steps.left
        except FormulaError as error:
            self.problems += error.problems
            return UNKNOWN
        return found

    def _is_constant(self, formula: Formula) -> bool:
        """Such a formula can be worked out at once, which shows whether it ends."""
        names = (node.value for node in formula.mentions if node.is_name)
        return not isinstance(formula, Function) and all(self._holder(name) is self.root for name in names)

    def _holder(self, name: str) -> "Kinds | None":
        return self if name in self.names else self.parent and self.parent._holder(name)

    def within(self, loop: Loop | None) -> "Kinds":
        """These names, and those that a loop gives."""
        if not loop:
            return self
        turns = _items(self.check(loop))
        return Kinds(self, {name: _attribute(turns, name) for name in loop.names})

    def check_all(self, thing: Any) -> None:
        """Every formula in a model, map or list. A model's `for` gives its names to all else in that model."""
        if isinstance(thing, Formula):
            self.check(thing)
            return
        parts = parts_of(thing)
        loop = next((part for _, part in parts if isinstance(part, Loop)), None)
        inner = self.within(loop) if isinstance(thing, BaseModel) else self
        for key, part in parts:
            if isinstance(key, Formula):
                inner.check(key)
            if part and part is not loop and not isinstance(part, str):
                inner.check_all(part)

    def __getitem__(self, name: str) -> Samples:
        if not (holder := self._holder(name)):
            raise RefusedError(self._unknown(name))
        if isinstance(known := holder.names[name], list):
            return known
        if name in holder._waiting:
            circle = " needs ".join([*holder._waiting[holder._waiting.index(name) :], name])
            raise RefusedError(f"this goes round in a circle: {circle}")
        holder._waiting.append(name)
        try:
            holder.names[name] = found = holder.check(known) if isinstance(known, Formula) else known(holder)
        finally:
            holder._waiting.pop()
        return found

    def _all_names(self) -> Iterator[str]:
        yield from self.names
        yield from self.parent._all_names() if self.parent else ()

    def _unknown(self, name: str) -> str:
        if name in self.library["rules"]:
            return f"nothing is called '{name}'; did you mean 'rules.{name}'?"
        names = [each for each in self._all_names() if not each.endswith("()")]
        if longer := [each for each in names if each.startswith(f"{name}_")]:
            return f"nothing is called '{name}'; did you mean '{longer[0]}'? A hyphen in a formula is a minus"
        return f"nothing is called '{name}'{hint(name, names)}"

    def _of(self, node: Node, local: dict[str, Samples]) -> Samples:
        kind, value, parts = node
        if kind == "value":
            return [value]
        if kind == "local":
            return local.get(value, UNKNOWN)
        if node.is_name:
            return self[value]
        if kind == "each":
            items = _items(self._of(parts[0], local))
            names = {value: items} if isinstance(value, str) else _unpacked(items, value)
            return self._of(parts[1], local | names)
        given = [self._of(part, local) for part in parts]
        if kind == "keyword":
            raise RefusedError(f"a named formula takes its values in order, with no `{value}=`")
        if kind == "call":
            return self._called(value, len(given))
        if kind == "do":
            return _tidy(_done(node, given))
        return _tidy([*given[-2], *given[-1]])

    def _called(self, name: str, count: int) -> Samples:
        if not (function := self.library.functions.get(name)):
            raise RefusedError(f"there is no function '{name}'{hint(name, [*FUNCTIONS, *self.library.functions])}")
        if count != len(function.parameters):
            raise RefusedError(f"{name}({', '.join(function.parameters)}) is given {count} values")
        return self.root[f"{name}()"]


def _kinds(samples: Samples) -> set[str]:
    """Empty if there is no telling."""
    if any(sample is ANYTHING for sample in samples):
        return set()
    return {kind_of(sample) for sample in samples if sample is not None}


def _tidy(samples: Iterable[Value]) -> Samples:
    """One sample stands for every number, and one for all text."""
    tidy = {id(usual := _USUAL.get(type(sample), sample)): usual for sample in samples}
    return list(tidy.values()) or UNKNOWN


def _holders(samples: Samples, wanted: str) -> Samples:
    if (kinds := _kinds(samples)) and kinds <= {"a number", "text"}:
        raise RefusedError(f"{wanted} is needed here, not {min(kinds)}")
    return [sample for sample in samples if isinstance(sample, list | dict) or sample is ANYTHING]


def _items(samples: Samples) -> Samples:
    holders = _holders(samples, "a list")
    return _tidy(item for each in holders for item in (UNKNOWN if each is ANYTHING else items_of(each)))


def values_in(samples: Samples) -> Samples:
    return _items([list(each.values()) or UNKNOWN if isinstance(each, dict) else each for each in samples])


def _unpacked(items: Samples, names: Sequence[str]) -> dict[str, Samples]:
    rows = _holders(items, "a list of pairs, such as a map's .items(),")
    fitting = [row for row in rows if isinstance(row, list) and len(row) == len(names)]
    unsure = UNKNOWN * (len(fitting) < len(rows))
    return {name: _tidy([*(row[at] for row in fitting), *unsure]) for at, name in enumerate(names)}


def _attribute(samples: Samples, name: str, holder: str = "it") -> Samples:
    if not (maps := [sample for sample in samples if isinstance(sample, dict)]):
        return _tried("attribute", [samples, [name]])
    found = [each[key] for each in maps for key in (key_for(each, name), ANYTHING) if key in each]
    if not all(maps) or not _kinds(samples):
        return _tidy([*found, ANYTHING])
    if not found:
        keys = {key.replace("-", "_"): None for each in maps for key in each}
        raise RefusedError(f"there is no '{name}' in {holder}{hint(name, keys)}")
    return _tidy(found)


def _done(node: Node, given: list[Samples]) -> Samples:
    """The operations whose result rests on more than the kinds of their parts are followed by hand."""
    name = node.value
    if name == "attribute":
        holder = node.parts[0]
        return _attribute(given[0], given[1][0], "it" if holder.parts else holder.value)
    if name in ("index", "get", "find"):
        return _tidy([*values_in(_holders(given[0], "a list or a map")), *(given[2] if len(given) > 2 else ())])
    if name == "collection":
        return [sample for sample in given[0] if isinstance(sample, dict)] or map_of(_items(given[0]))
    if name == "values" and {} in given[0]:  # house rules may have emptied it
        return UNKNOWN
    if name == "first":
        return _items(given[0])
    if name == "list":
        return [list(row.values()) for row in record(dict(zip(map(str, range(len(given))), given, strict=True)))]
    if name == "map":
        return _map(node.parts[0], given[0])
    if name in ("equal", "unequal") or (name in ("within", "outside", "count") and _are_lists(given[name != "count"])):
        sought, among = given[::-1] if name == "count" else given
        _comparable(sought, among if name in ("equal", "unequal") else _items(among))
    return TEXT if name == "text" else _tried(name, given)


def _are_lists(samples: Samples) -> bool:
    return _kinds(samples) == {"a list"}


def _comparable(left: Samples, right: Samples) -> None:
    ours, theirs = _kinds(left), _kinds(right)
    if ours and theirs and not ours & theirs and ours | theirs != {"a map", "an entry"}:
        advice = "; compare the entry's .id" if any(map(is_entry, [*left, *right])) else ""
        raise RefusedError(f"{min(ours)} is never equal to {min(theirs)}{advice}")


def _map(pairs: Node, samples: Samples) -> Samples:
    if pairs.value == "list" and all(pair.parts[0].kind == "value" for pair in pairs.parts):
        keys = [str(pair.parts[0].value) for pair in pairs.parts]
        return [{key: pair[1] for key, pair in zip(keys, sample, strict=True)} for sample in samples]
    return map_of(_unpacked(_items(samples), ("key", "value"))["value"])


def _tried(name: str, given: list[Samples]) -> Samples:
    found, misfit = [], None
    if prod(map(len, given)) > MOST_TRIES:
        return UNKNOWN
    for samples in product(*given):
        try:
            found.append(ANYTHING if any(each is ANYTHING for each in samples) else BUILT_IN[name](*samples))
        except WrongKindError as error:
            misfit = error
            found += UNKNOWN * (error.value is None or error.value is ANYTHING)
        except (RefusedError, BlankError):  # a sample is not the real value
            found.append(ANYTHING)
    if misfit and not found:
        raise RefusedError(misfit.in_general)
    return found + UNKNOWN * (name == "slice")
