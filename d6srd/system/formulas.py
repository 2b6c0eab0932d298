"""Formulas as the values of a model, the scopes that give their names a meaning, and their evaluation."""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import copy, deepcopy
from functools import cache, cached_property
from typing import Any, NamedTuple, NoReturn, TypeVar

from pydantic import BaseModel
from pydantic_core import core_schema

from d6srd.errors import D6srdError, Place, Problem
from d6srd.loading import Document, KeyPath, slug
from d6srd.loading.unquoted import Unquoted
from d6srd.system.functions import (
    BUILT_IN,
    MOST_STEPS,
    BlankError,
    RefusedError,
    TooLongError,
    Value,
    as_text,
    items_of,
    spend,
    steps,
    unpacked,
)
from d6srd.system.parsing import Node, parse_condition, parse_formula, parse_loop, parse_text

Lazy = Callable[["Scope"], Value]
_Run = Callable[["Scope", dict[str, Value]], Value]
_PLAIN = frozenset({type(None), bool, int, float, str})  # the values that can't be changed, and so can be kept


class FormulaError(D6srdError):
    """A formula that can't be worked out, with its file and line."""


class RunawayError(FormulaError):
    """A formula that takes too many steps."""


class Keyword(NamedTuple):
    """A value that a function is given by name."""

    name: str
    value: Value


class Formula:
    """Call it with a scope. It raises BlankError if an input is missing, and FormulaError if it can't be worked out."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.origin: tuple[Document, KeyPath] | None = None

    @cached_property
    def tree(self) -> Node:
        try:
            return self._parse()
        except ValueError as reason:
            raise FormulaError(Problem(str(reason), self.place)) from None

    def _parse(self) -> Node:
        return parse_formula(self.source)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.source!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.source,), {"origin": self.origin}

    @property
    def place(self) -> Place | None:
        return self.origin[0].place(self.origin[1]) if self.origin else None

    def error(self, reason: object) -> FormulaError:
        kind = RunawayError if isinstance(reason, TooLongError) else FormulaError
        return kind(Problem(f"in `{' '.join(self.source.split()):.70}`: {reason}", self.place))

    @cached_property
    def mentions(self) -> list[Node]:
        """Its names and its calls."""
        return [node for node in self.tree.walk() if node.is_name or node.kind == "call"]

    @cached_property
    def _run(self) -> _Run:
        return _runner(self.tree)

    def __call__(self, scope: "Scope") -> Value:
        return self.limited(self._run, scope, {})

    def limited(self, work: Callable[..., Value], *arguments: Any) -> Value:
        """Do some work within the limit on steps, and lay any failure at this formula's door."""
        if (spare := steps.left - MOST_STEPS) > 0:
            steps.left = MOST_STEPS
        try:
            return work(*arguments)
        except RefusedError as reason:
            raise self.error(reason) from None
        except RecursionError:
            raise self.error("this rests on too long a chain of other formulas") from None
        finally:
            if spare > 0:
                steps.left += spare

    @classmethod
    def _typed(cls, typed: Any) -> str:
        """YAML reads `4`, `true` and `[a, b]` as data, before they get here."""
        if isinstance(typed, list):
            items = (json.dumps(item) if type(item) is str else cls._typed(item) for item in typed)
            return f"[{', '.join(items)}]"
        if isinstance(typed, dict) and typed:
            raise ValueError('this should be a formula; put one that starts with { or holds a colon in "quotes"')
        return str(typed)

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: Any) -> core_schema.CoreSchema:
        return core_schema.no_info_plain_validator_function(
            lambda typed: typed if isinstance(typed, cls) else cls(cls._typed(typed)),
            json_schema_input_schema=core_schema.any_schema(),
            serialization=core_schema.plain_serializer_function_ser_schema(
                lambda formula: formula.source, return_schema=core_schema.str_schema()
            ),
        )


class Condition(Formula):
    """A formula whose value is true or false."""

    def _parse(self) -> Node:
        return parse_condition(self.source)


class Text(Formula):
    """Text in which each `{formula}` is filled in.

    >>> Text("{n:+} to {n:die/dice}, or {n * 2}")(Scope(None, {"n": 2}))
    '+2 to two dice, or 4'
    """

    def _parse(self) -> Node:
        return parse_text(self.source)

    @classmethod
    def _typed(cls, typed: Any) -> str:
        if isinstance(typed, dict | list):
            raise ValueError('this should be text; put text that starts with { or [, or holds a colon, in "quotes"')
        return str(typed).strip() if isinstance(typed, Unquoted) else str(typed)


class Loop(Formula):
    """What follows `for`. Its value is a map of its names for each turn.

    >>> Loop("n in range(4) if n % 2")(Scope(None, {}))
    [{'n': 1}, {'n': 3}]
    """

    def _parse(self) -> Node:
        tree, self._names = parse_loop(self.source)
        return tree

    @property
    def names(self) -> tuple[str, ...]:
        return self.tree and self._names  # parsing finds them


F = TypeVar("F", bound=Formula)


def part_of(formula: F, tree: Node) -> F:
    """A formula that works out another tree, and whose errors name this one's line."""
    part = copy(formula)
    part.tree = tree
    return part


class Source(Formula):
    """A collection: the name of one in the rules, or a formula that gives entries."""

    @classmethod
    def _typed(cls, typed: Any) -> str:
        """A few things to choose from may be written in place: `{near: Near, far: {name: Far, penalty: 2}}`."""
        if not (typed and isinstance(typed, dict)):
            return super()._typed(typed)
        entries = (
            {"name": slug(key)} | (it if isinstance(it, dict) else {"name": str(it)}) for key, it in typed.items()
        )
        return json.dumps(
            [each | {"id": slug(key)} for key, each in zip(typed, entries, strict=True)], ensure_ascii=False
        )

    def _parse(self) -> Node:
        if re.fullmatch(r"[\w-]+", self.source):
            return Node("do", "attribute", (Node("name", "rules"), Node("value", self.source)))
        return Node("do", "collection", (parse_formula(self.source),))


class Function(Formula):
    """A named formula that takes values. It sees only those and the rules, so its answers can be kept."""

    def __init__(self, source: str, parameters: Sequence[str] = ()) -> None:
        self.parameters = tuple(parameters)
        super().__init__(source)

    @cached_property
    def cost(self) -> int:
        return self.tree.size

    def _parse(self) -> Node:
        return parse_formula(self.source, self.parameters)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.source, self.parameters), {"origin": self.origin}

    def apply(self, library: "Scope", given: Sequence[Value]) -> Value:
        key = (self, repr(given)) if _are_plain(given) else None
        if key in library.answers:
            return library.answers[key]
        before = steps.left
        try:
            spend(self.cost)
            answer = self._run(library, dict(zip(self.parameters, given, strict=True)))
        except RefusedError as reason:
            if isinstance(reason, TooLongError) and before < MOST_STEPS / 2:  # its caller took most of them
                raise
            raise self.error(reason) from None
        return library.keep(key, answer)


class Scope:
    """The value of each name: one of `given`, one that `lazy` works out when first asked, or its parent's."""

    def __init__(self, parent: "Scope | None", given: Mapping[str, Value], lazy: Mapping[str, Lazy] = {}) -> None:
        self.parent, self.given, self.lazy = parent, given, lazy
        self.library: Scope = parent.library if parent else self
        self.functions: Mapping[str, Function] = parent.functions if parent else {}
        self.answers: dict[object, Value] = parent.answers if parent else {}  # those that functions have given
        self.failures: list[FormulaError] | None = parent.failures if parent else None  # see `forgiving`
        self._known: dict[str, Value] = {}

    def __getitem__(self, name: str) -> Value:
        scope = self
        while name not in scope.given:
            if name in scope.lazy:
                return scope._worked_out(name)
            if not scope.parent:
                return scope.__missing__(name)
            scope = scope.parent
        return scope.given[name]

    def __missing__(self, name: str) -> Value:
        raise RefusedError(f"nothing is called '{name}'")

    def _worked_out(self, name: str) -> Value:
        if name not in self._known:
            try:
                self._known[name] = self.lazy[name](self)
            except (BlankError, FormulaError) as failure:
                self._known[name] = failure
        if isinstance(value := self._known[name], Exception):
            raise value.with_traceback(None)
        return value

    def keep(self, key: object, answer: Value) -> Value:
        if key and len(self.answers) < MOST_STEPS // 10:
            self.answers[key] = answer
        return answer

    def inner(self, given: Mapping[str, Value], lazy: Mapping[str, Lazy] = {}) -> "Scope":
        return Scope(self, given, lazy)

    def value(self, formula: Lazy | None, otherwise: Value = None) -> Value:
        """A formula's value. `otherwise` stands in if it is blank, or there is no formula."""
        try:
            return formula(self) if formula else otherwise
        except BlankError:
            return otherwise
        except FormulaError as error:
            if self.failures is None or isinstance(error, RunawayError):
                raise
            self.failures.append(error)
            return otherwise

    def forgiving(self) -> "Scope":
        """A scope in which `value` takes a formula that fails as blank, and notes it in `failures`."""
        scope = self.inner({})
        scope.failures = []
        return scope

    def turns(self, loop: Loop | None) -> "list[Scope]":
        """A scope for each turn of a loop, or this one alone."""
        return [self.inner(names) for names in self.value(loop, [])] if loop else [self]


@contextmanager
def one_job() -> Iterator[None]:
    """Many formulas share a limit, so that a loop of slow ones ends too."""
    outer, steps.left = steps.left, min(steps.left, 3 * MOST_STEPS)
    try:
        yield
    finally:
        steps.left = outer


_SIGNATURE = re.compile(r"([^\W\d]\w*) *(?:\(((?: *[^\W\d]\w* *(?:,|(?=\))))*)\))?")


def signature(key: str) -> tuple[str, list[str] | None]:
    """A named formula's name, and the names of the values that it takes, if it has brackets."""
    if not (match := _SIGNATURE.fullmatch(key.replace("-", "_"))):
        raise ValueError(f"'{key:.60}' can't name a formula; write a name like `total_cost(rank)` or `budget`")
    return match[1], None if match[2] is None else match[2].replace(",", " ").split()


class Library(Scope):
    """The outermost scope: a game's data as `rules`, and its named formulas."""

    def __init__(self, rules: dict[str, Value], formulas: Mapping[str, Formula] = {}) -> None:
        named = [(signature(key)[0], formula) for key, formula in formulas.items()]
        self.constants = {name: formula for name, formula in named if not isinstance(formula, Function)}
        super().__init__(None, {"rules": rules}, self.constants)
        self.functions = {name: formula for name, formula in named if isinstance(formula, Function)}

    def call(self, name: str, /, *given: Value, **named: Value) -> Any:
        """The value of a named formula, for Python or a template to keep."""
        if (key := (name, repr(given)) if not named and _are_plain(given) else None) in self.answers:
            return self.answers[key]
        function = self.functions.get(name)
        if not function and name not in self.constants:
            raise D6srdError(f"the game's system needs a formula called '{name}'; put it back")
        parameters = function.parameters if function else ()
        if len(given) > len(parameters) or named.keys() != set(parameters[len(given) :]):
            raise D6srdError(f"this is not how {name}({', '.join(parameters)}) is called")
        given = (*given, *(named[each] for each in parameters[len(given) :]))
        answer = self.value(lambda _: function.limited(function.apply, self, given) if function else self[name])
        return self.keep(key, answer) if _are_plain([answer]) else deepcopy(answer)


def _are_plain(values: Sequence[Value]) -> bool:
    return _PLAIN.issuperset(map(type, values))


def formulas_in(thing: Any, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Formula]]:
    """Each formula in a model, with its path."""
    if isinstance(thing, Formula):
        yield path, thing
    for step, part in parts_of(thing):
        if isinstance(step, Formula):
            yield (*path, step.source), step
        if part and not isinstance(part, str):
            yield from formulas_in(part, (*path, step.source if isinstance(step, Formula) else step))


def nodes_in(thing: Any) -> Iterator[Node]:
    """Every node of each formula in a model."""
    return (node for _, formula in formulas_in(thing) for node in formula.tree.walk())


def parts_of(thing: Any) -> list[tuple[Any, Any]]:
    """What a model, map or list holds, by the keys of its file."""
    if isinstance(thing, dict):
        return list(thing.items())
    if isinstance(thing, list | tuple):
        return list(enumerate(thing))
    return [(key, getattr(thing, name)) for key, name in _keys_of(thing.__class__)]


@cache
def _keys_of(kind: type) -> list[tuple[str, str]]:
    fields = kind.model_fields if issubclass(kind, BaseModel) else {}
    return [(field.alias or name, name) for name, field in fields.items()]


def _runner(node: Node) -> _Run:
    """A tree as nested functions, each of the scope and the local names."""
    kind, value, _ = node
    if kind in _LEAVES:
        return _LEAVES[kind](value)
    parts = list(map(_runner, node.parts))
    if (kind, value) == ("do", "text"):
        return lambda scope, local: as_text(
            scope.library.given.get("rules", {}), [part(scope, local) for part in parts]
        )
    if kind == "do":
        return _applier(BUILT_IN[value], node.parts, parts)
    if kind == "each":
        return _looper(value, node.parts[1].size, *parts)
    if kind == "keyword":
        return lambda scope, local: Keyword(value, parts[0](scope, local))
    if kind == "call":
        return lambda scope, local: scope.functions[value].apply(scope.library, [part(scope, local) for part in parts])
    first, second, last = parts[0], parts[1], parts[-1]
    if kind == "and":
        return lambda scope, local: first(scope, local) and second(scope, local)
    if kind == "or":
        return lambda scope, local: first(scope, local) or second(scope, local)
    return lambda scope, local: second(scope, local) if first(scope, local) else last(scope, local)


def _blank() -> NoReturn:
    raise BlankError


_LEAVES: dict[str, Callable[[Any], _Run]] = {
    "value": lambda value: lambda scope, local: value,
    "local": lambda name: lambda scope, local: local[name],
    "maybe": lambda name: lambda scope, local: scope[name],
    "name": lambda name: lambda scope, local: _blank() if (found := scope[name]) is None else found,
}


def _applier(function: Callable[..., Value], nodes: Sequence[Node], parts: list[_Run]) -> _Run:
    """Most have one part or two, of which the second is often a constant, and these are twice as quick spelt out."""
    if len(parts) not in (1, 2):
        return lambda scope, local: function(*[part(scope, local) for part in parts])
    left, right, constant = parts[0], parts[-1], nodes[-1].value
    if len(parts) == 1:
        return lambda scope, local: function(left(scope, local))
    if nodes[1].kind == "value":
        return lambda scope, local: function(left(scope, local), constant)
    return lambda scope, local: function(left(scope, local), right(scope, local))


def _looper(names: str | tuple[str, ...], cost: int, over: _Run, body: _Run) -> _Run:
    def run(scope: Scope, outer: dict[str, Value]) -> Value:
        found, local = [], dict(outer)
        for item in items_of(over(scope, outer)):
            spend(cost)
            if isinstance(names, str):
                local[names] = item
            else:
                local.update(zip(names, unpacked(item, len(names)), strict=True))
            found += body(scope, local)
        return found

    return run
