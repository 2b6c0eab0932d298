"""The vocabulary of fields, for a roll's inputs and a character's file: how each type is typed, read and checked."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import Annotated, Any, Literal, Self, TypeVar

import pydantic
from pydantic import AfterValidator, BeforeValidator, StringConstraints, TypeAdapter, ValidationError, model_validator

from d6srd.dice import Dice, DiceCode
from d6srd.errors import D6srdError, Problem, hint
from d6srd.languages import current_language, for_each_language
from d6srd.languages.layer import SYSTEM_CONTEXT
from d6srd.loading import Document, Fault, KeyPath, Model, Whole, Word, fold, read
from d6srd.loading.unquoted import is_word, listed
from d6srd.system import kinds
from d6srd.system.checks import Check, faults
from d6srd.system.formulas import Formula, Lazy, Scope, Source, Text
from d6srd.system.functions import Value, is_entry
from d6srd.system.kinds import Kinds, Samples
from d6srd.system.parsing import CONSTANTS, PREFIXES, RESERVED

LONGEST_LIST = 500
LARGEST_NUMBER = 1_000_000
OF_A_FIELD = ("typed", "field", "of", "least", "most", "default")  # the names that its type's checks have

Type = Literal["number", "flag", "text", "choice", "choices", "ranks", "dice", "dice_ranks", "texts", "rows"]

# The keys that only some types take.
_KEYS = {
    "of": ("choice", "choices", "ranks", "dice_ranks"),
    "least": ("number", "choices", "ranks", "dice_ranks"),
    "most": ("number", "choices", "ranks"),
    "random": ("number", "ranks"),
    "limits": ("number", "ranks"),
    "repeats": ("choices",),
    "sides": ("dice",),
    "fields": ("rows",),
}
_COLUMNS = ("number", "flag", "text", "dice")
_EMPTY: dict[str, Any] = {
    "flag": False,
    "text": "",
    "choice": "",
    "choices": (),
    "texts": (),
    "rows": (),
    "ranks": {},
    "dice_ranks": {},
}

M = TypeVar("M", bound=Model)
T = TypeVar("T")


def about(description: str, default: Any = None) -> Any:
    """A key of a model, with the words that an editor shows for it."""
    return pydantic.Field(default, description=description)


def _as_names(typed: Any) -> Any:
    """Ids as formulas write them: `hit-points` is `hit_points`."""
    if not isinstance(typed, dict):
        return typed
    names: dict[str, str] = {}
    for key in typed:
        name = re.sub(r"[-\s]+", "_", key)
        if not name.isidentifier() or name.startswith("_"):
            raise ValueError(f"'{key:.60}' can't be used in a formula; write an id of letters, digits and underscores")
        if name in (*RESERVED, *PREFIXES, "rules") or name.lower() in CONSTANTS:
            raise ValueError(f"'{key}' already means something in a formula; choose another id")
        if fold(name) in names:
            raise ValueError(f"'{name}' is given twice, in two spellings; keep one")
        names[fold(name)] = name
    return dict(zip(names.values(), typed.values(), strict=True))


Named = Annotated[dict[str, T], BeforeValidator(_as_names)]
"""Things keyed by the names that formulas know them by."""


@for_each_language
def built_in() -> Document:
    document, layer = read(Path(__file__).with_name("built_in.yaml")), current_language().layer

    def reworded(value: Any, path: KeyPath) -> Any:
        if isinstance(value, dict):
            return {key: reworded(each, (*path, key)) for key, each in value.items()}
        is_wording = len(path) == 1 or path[-1] == "say" or (path[0] != "types" and path[2:] in (("name",), ("text",)))
        return layer.interface(value, SYSTEM_CONTEXT, document.place(path)) if is_wording else value

    return replace(document, data=reworded(document.data, ()))


class FieldType(Model):
    value: Formula
    checks: dict[str, Check] = {}  # noqa: RUF012


@for_each_language
def field_type(name: str) -> FieldType:
    return FieldType.model_validate(built_in().data["types"][name])


class Rewording(Model):
    say: Text | None = None
    rule: str = ""
    suggest: bool = pydantic.Field(True, description="Whether a `did you mean` follows.")

    def of(self, check: Check, rule: str) -> Check:
        suggest = check.suggest if self.suggest else None
        return check.model_copy(update={"say": self.say or check.say, "rule": self.rule or rule, "suggest": suggest})


class Field(Model):
    name: str
    type: Annotated[Type, Word]
    text: str = pydantic.Field("", description="A line of help.")
    of: Source | None = pydantic.Field(None, description="The collection to choose from.")
    least: Formula | None = None
    most: Formula | None = None
    default: Any = pydantic.Field(None, description="As a file would give it. A number's may be a formula.")
    random: Text | None = pydantic.Field(None, description="The dice that a random character rolls for it.")
    optional: bool = pydantic.Field(False, description="It may stay empty, and does in a random character.")
    play: bool = pydantic.Field(False, description="It changes in play, as wounds do.")
    repeats: bool = pydantic.Field(False, description="An entry may be chosen more than once.")
    limits: tuple[Whole, Whole] | None = pydantic.Field(None, description="Past these, a file is not read at all.")
    sides: Whole | None = pydantic.Field(None, description="The only size of die that it takes.")
    fields: "Named[Field]" = pydantic.Field({}, description="The columns of each row.")
    needed_by: Annotated[Literal["enemy", "obstacle"], Word] | None = None
    rule: str = pydantic.Field("", description="The id of the entry that explains it.")
    checks: dict[str, Rewording] = pydantic.Field(
        {}, description="Other words, or another rule, for its type's checks."
    )

    @model_validator(mode="before")
    @classmethod
    def _none_may_be_an_entry(cls, typed: Any) -> Any:
        """Elsewhere, `none` stands for a value that is left out."""
        is_named = isinstance(typed, dict) and "of" in typed and is_word(typed.get("default"), "none")
        return typed | {"default": "none"} if is_named else typed

    @model_validator(mode="after")
    def _fits_its_type(self) -> Self:
        for key, types in _KEYS.items():
            if getattr(self, key) and self.type not in types:
                raise ValueError(f"a field of type {self.type} takes no '{key}'; that is for {' and '.join(types)}")
        needed = {"choice": "of", "choices": "of", "dice_ranks": "of", "rows": "fields"}.get(self.type)
        if needed and not getattr(self, needed):
            raise ValueError(f"a field of type {self.type} needs '{needed}'; add it")
        if any(each.type not in _COLUMNS for each in self.fields.values()):
            raise ValueError(f"a column's type is one of {', '.join(_COLUMNS)}")
        for kind in self.checks.keys() - field_type(self.type).checks.keys():
            raise ValueError(f"a {self.type} has no check '{kind}'{hint(kind, field_type(self.type).checks)}")
        if not isinstance(self.default, Formula | None):  # pydantic may run this twice, as the model holds itself
            vars(self)["default"] = self._default()
        return self

    def _default(self) -> Any:
        adapter: TypeAdapter[Any] = TypeAdapter(self.annotation())
        try:
            typed = listed(self.default) if _EMPTY.get(self.type) == () else self.default
            return adapter.dump_python(adapter.validate_python(typed), mode="json")
        except ValidationError:
            if self.type == "number" and isinstance(self.default, str):
                return Formula(self.default)
            raise ValueError(f"the default, '{self.default!s:.60}', is not one that a {self.type} can hold") from None

    def annotation(self) -> Any:
        """The type of its value in a model."""
        least, most = self.limits or (-LARGEST_NUMBER, LARGEST_NUMBER)
        number: Any = Annotated[Whole, pydantic.Field(ge=least, le=most)]
        short = pydantic.Field(max_length=LONGEST_LIST)
        as_typed: Any = str if self.of else Annotated[str, StringConstraints(strip_whitespace=False)]
        row: Any = file_model("Row", self.fields, Model) if self.fields else str
        return {
            "number": number,
            "flag": bool,
            "dice": Annotated[DiceCode, AfterValidator(self._right_sides)],
            "choices": Annotated[tuple[str, ...], short],
            "texts": tuple[str, ...],
            "rows": Annotated[tuple[row, ...], short],
            "ranks": Annotated[dict[as_typed, number], short],
            "dice_ranks": Annotated[dict[str, DiceCode], short],
        }.get(self.type, str)

    def _right_sides(self, code: DiceCode) -> DiceCode:
        if self.sides and code.sides != self.sides:
            raise ValueError(f"'{code}' has the wrong dice; those of {self.name} are d{self.sides}")
        return code

    def in_a_model(self, alias: str, required: bool) -> tuple[Any, Any]:
        """Its annotation and its settings, as `create_model` takes them."""
        is_plain = self.default is not None and not isinstance(self.default, Formula)
        default: Any = self.default if is_plain else _EMPTY.get(self.type)
        annotation = self.annotation() | None if default is None else self.annotation()
        settings: dict[str, Any] = {"alias": alias, "title": self.name, "description": self.text or None}
        if required and self.default is None and not self.optional and self.type != "flag":
            return self.annotation(), pydantic.Field(**settings)
        return annotation, pydantic.Field(default=default, validate_default=bool(default), **settings)

    @cached_property
    def all_checks(self) -> dict[str, Check]:
        """Its type's checks, in its own words."""
        usual = field_type(self.type).checks
        return {kind: self.checks.get(kind, Rewording()).of(check, self.rule) for kind, check in usual.items()}

    def scope(self, typed: Value, outer: Scope) -> Scope:
        """What the formulas of its type see."""
        its = {"name": self.name, "optional": self.optional, "play": self.play, "repeats": self.repeats}
        formulas = {"of": self.of, "least": self.least, "most": self.most, "default": self.default}
        lazy = {key: partial(_in, outer, each) for key, each in formulas.items() if isinstance(each, Formula)}
        if self.fields:
            lazy["columns"] = partial(self._columns, outer)
        return outer.inner({"typed": typed, "field": its} | dict.fromkeys(formulas.keys() - lazy.keys()), lazy)

    def _columns(self, outer: Scope, _: Scope) -> list[Value]:
        columns = self.fields.items()
        return [[key, each.name, outer.value(each.least), outer.value(each.most)] for key, each in columns]

    def value(self, typed: Value, scope: Scope) -> Value:
        """What a formula sees, given what the file holds. None if it is left out."""
        return scope.value(lambda _: field_type(self.type).value(self.scope(typed, scope)))

    def samples(self, names: Kinds) -> Samples:
        """The kind of its value."""
        for formula in (self.least, self.default) if self.type in ("number", "ranks", "dice_ranks") else ():
            if isinstance(formula, Formula) and (self.type != "number" or formula is self.default or self.play):
                names.check(formula)  # its value rests on this, so a circle may run through it
        collections = names.check(self.of) if self.of else kinds.UNKNOWN
        known = [each for each in collections if isinstance(each, dict)]
        if self.of and (strays := [item for item in collections if not _is_collection(item)]) == collections:
            names.problems += self.of.error(f"this is no collection of named things, but {strays[0]!s:.40}").problems
            return kinds.UNKNOWN
        keys = [key for each in known for key in each] or [kinds.ANYTHING]
        entries = kinds.values_in(collections)
        return {
            "number": kinds.NUMBER,
            "flag": kinds.TRUTH,
            "choice": entries,
            "choices": kinds.list_of(entries),
            "texts": kinds.list_of(kinds.TEXT),
            "rows": kinds.list_of(kinds.record({key: each.samples(names) for key, each in self.fields.items()})),
            "ranks": kinds.map_of(kinds.NUMBER, keys),
            "dice_ranks": kinds.map_of(kinds.TEXT, keys),
        }.get(self.type, kinds.TEXT)

    def check(self, names: Kinds) -> None:
        """Check the formulas that `samples` does not."""
        for bound in filter(None, (self.least, self.most)):
            names.check(bound, "text" if self.type == "dice_ranks" else "a number")
        for column in self.fields.values():
            column.check(names)
        if self.random and names.check(self.random) and self.random.tree.kind == "value":
            try:
                Dice.parse(self.random.tree.value)
            except D6srdError as error:
                names.problems.append(Problem(str(error), self.random.place))
        inner = Kinds(names, kinds.unknowns(OF_A_FIELD))
        for kind, rewording in self.checks.items():
            loop = field_type(self.type).checks[kind].loop
            Kinds(inner, kinds.unknowns(loop.names if loop else ())).check_all(rewording)


class Input(Field):
    """A field whose dice may be any notation, unless it has `sides`. A character's are a code, which takes pips."""

    def annotation(self) -> Any:
        return Dice if self.type == "dice" and not self.sides else super().annotation()


def _is_collection(sample: Value) -> bool:
    if isinstance(sample, dict):
        return all(is_entry(each) or each is kinds.ANYTHING for each in sample.values())
    return sample is kinds.ANYTHING


def _in(scope: Scope, formula: Formula, _: Scope) -> Value:
    return formula(scope)


def file_model(
    name: str, fields: Mapping[str, Field], base: type[M], *, required: bool = False, **more: Any
) -> type[M]:
    """The model of a file that holds these fields. Dump it in JSON mode for what formulas see as typed."""
    own = {attribute_for(key): field.in_a_model(key, required) for key, field in fields.items()}
    definitions: dict[str, Any] = own | more
    return pydantic.create_model(name, __base__=base, **definitions)


def attribute_for(key: str) -> str:
    """A field may be called `copy` or `json`, which a model's attribute may not."""
    return f"field_{key}" if hasattr(Model, key) or key.startswith("model_") or key in ("as_written", "needs") else key


def read_fields(
    outer: Scope, fields: Mapping[str, Field], typed: Mapping[str, Value], formulas: Mapping[str, Lazy] = {}
) -> Scope:
    """A scope that has each field's value, what was typed for it as `as_typed.<id>`, and some other formulas."""
    values = {key: partial(field.value, typed[key]) for key, field in fields.items()}
    return outer.inner({f"as_typed.{key}": typed[key] for key in fields}, {**values, **formulas})


def field_faults(fields: Mapping[str, Field], scope: Scope, *, advice: bool = False) -> Iterator[Fault]:
    """What is wrong with the fields that `read_fields` put in a scope."""
    for key, field in fields.items():
        if field.all_checks:
            found = faults(field.all_checks, field.scope(scope[f"as_typed.{key}"], scope), advice=advice)
            yield from (fault.under(key) for fault in found)


def field_kinds(outer: Kinds, fields: Mapping[str, Field], formulas: Mapping[str, Any] = {}) -> Kinds:
    """The twin of `read_fields` that checks formulas, those of the fields included."""
    values = {key: field.samples for key, field in fields.items()}
    names = Kinds(outer, {**{f"as_typed.{key}": kinds.UNKNOWN for key in fields}, **values, **formulas})
    names.check_names()
    for field in fields.values():
        field.check(names)
    return names
