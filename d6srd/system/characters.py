"""What a game declares of its characters and enemies: fields, figures, checks, purchases and the rest."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Any, ClassVar, Self

import pydantic
from pydantic import AfterValidator, BeforeValidator, field_validator, model_validator

from d6srd.errors import hint
from d6srd.languages import for_each_language
from d6srd.loading import Fault, KeyPath, Model, fold
from d6srd.loading.document import matching_key
from d6srd.system import kinds
from d6srd.system.checks import Check
from d6srd.system.fields import Field, Named, built_in, field_kinds
from d6srd.system.formulas import Condition, Formula, Loop, Text, part_of
from d6srd.system.kinds import Kinds
from d6srd.system.parsing import Node

_FILE_KEYS = ("format", "game", "purchases")
_VERDICT_KEYS = ("game", "name", "legal", "problems", "todo")
_BOUGHT = kinds.record(
    {"kind": kinds.TEXT, "label": kinds.TEXT} | dict.fromkeys(("index", "price", "total"), kinds.NUMBER)
)


class Figure(Model):
    name: str
    formula: Formula
    text: str = pydantic.Field("", description="A line of help.")
    key: str = pydantic.Field("", description="Its key in the verdict, if that is not its id.")


class Line(Model):
    """A label and its text."""

    loop: Loop | None = pydantic.Field(None, alias="for", description="A line for each turn of this loop.")
    when: Condition | None = None
    name: Text
    text: Text


class Budget(Model):
    """What purchases are paid from."""

    has: Formula = pydantic.Field(description="All that there is to spend, spent or not.")
    unit: str = pydantic.Field(description="Such as XP.")
    rule: str = ""


class Purchase(Model):
    name: str
    text: str = pydantic.Field("", description="A line of help.")
    inputs: Named[Field] = pydantic.Field({}, description="What is chosen. A file gives a lone input bare.")
    variables: Named[Formula] = {}  # noqa: RUF012
    checks: dict[str, Check] = pydantic.Field({}, description="The first that fails refuses the purchase.")
    price: Formula
    label: Text | None = pydantic.Field(None, description="Its line in the record, if that is not its name.")
    sets: Named[Formula] = pydantic.Field(description="New values for fields, or for names under `variables`.")


class Draw(Model):
    """A step towards a random character: one turn of a loop is drawn, and later steps see its names."""

    loop: Loop | None = pydantic.Field(None, alias="for")
    weight: Formula | None = pydantic.Field(None, description="How likely this turn is beside the others.")
    repeat: bool = pydantic.Field(False, description="Draw again and again, until the loop has no turn left.")
    sets: Named[Formula] = {}  # noqa: RUF012


def _free_ids(fields: dict[str, Field]) -> dict[str, Field]:
    for key in (key for key in fields if fold(key) in (*_FILE_KEYS, "name")):
        raise ValueError(f"every file has its own '{key}'; choose another id for this field")
    return fields


def _keyed_as_written(figures: Any) -> Any:
    """Formulas know `hit-points` as `hit_points`, but a verdict keeps the author's spelling."""
    if not isinstance(figures, dict):
        return figures
    return {
        key: {"key": key} | each if isinstance(each, dict) and not key.isidentifier() else each
        for key, each in figures.items()
    }


class Creature(Model):
    """What is declared under `character` or `enemy`."""

    section: ClassVar[str]

    fields: Annotated[Named[Field], AfterValidator(_free_ids)] = pydantic.Field({}, validate_default=True)
    variables: Named[Formula] = pydantic.Field({}, description="Steps towards the figures, which are not reported.")
    figures: Annotated[Named[Figure], BeforeValidator(_keyed_as_written)] = {}  # noqa: RUF012
    checks: dict[str, Check] = {}  # noqa: RUF012
    summary: tuple[Line, ...] = pydantic.Field((), description="What to print, if not each figure.")

    @field_validator("fields")
    @classmethod
    def _with_common_fields(cls, own: dict[str, Field]) -> dict[str, Field]:
        taken = set(map(fold, own))
        return {key: field for key, field in common_fields(cls.section).items() if key not in taken} | own

    @model_validator(mode="after")
    def _spell_fields_as_declared(self) -> Self:
        for check in self.checks.values():
            vars(check)["about"] = matching_key(self.fields, check.about) or check.about
        return self

    @cached_property
    def formulas(self) -> dict[str, Formula]:
        return self.variables | {key: figure.formula for key, figure in self.figures.items()}

    def behind(self, formula: Formula) -> Iterator[Node]:
        """Every node of a formula, and of the figures, variables and fields' collections that it rests on."""
        left = self.formulas | {key: field.of for key, field in self.fields.items() if field.of}
        waiting = [formula]
        while waiting:
            for node in waiting.pop().tree.walk():
                yield node
                if node.is_name and (found := left.pop(node.value.rpartition(".")[2], None)):
                    waiting.append(found)

    @cached_property
    def readable(self) -> dict[str, Formula]:
        """Each figure as a player reads it: a map by entry has names for its keys, and not ids."""
        found = {}
        for key, figure in self.figures.items():
            read = (node for node in self.behind(figure.formula) if _may_be_a_collection(node))
            sources = Node("do", "list", tuple({repr(node): node for node in read}.values()))
            found[key] = part_of(figure.formula, Node("do", "by_name", (Node("maybe", key), sources)))
        return found

    def kinds(self, outer: Kinds) -> Kinds:
        """The names that its formulas have."""
        before = {f"at_start.{key}": _alias(key) for key in (*self.fields, *self.formulas)}
        bought = {"purchases": kinds.list_of(_BOUGHT), "as_typed.purchases": kinds.UNKNOWN}
        return field_kinds(outer, self.fields, {**self.formulas, **before, **bought})

    def check(self, names: Kinds) -> None:
        names.check_all([self.checks, self.summary])

    def faults(self) -> Iterator[Fault]:
        """Ids that clash, or that lead nowhere."""
        for section, ids in (("variables", self.variables), ("figures", self.figures)):
            taken = (*self.fields, "purchases", *(self.variables if section == "figures" else ()))
            for key in (key for key in ids if key in taken):
                yield Fault((section, key), f"'{key}' is already the id of something else; choose another")
        for key, figure in self.figures.items():
            if (figure.key or key) in _VERDICT_KEYS:
                yield Fault(("figures", key), f"every verdict has its own '{figure.key or key}'; choose another id")
        for key, check in self.checks.items():
            if check.about:
                yield from _unknown(("checks", key, "about"), check.about, [*self.fields, "purchases"])


class Enemy(Creature):
    section = "enemy"

    @field_validator("fields")
    @classmethod
    def _keeps_its_kind(cls, fields: dict[str, Field]) -> dict[str, Field]:
        if fields.get("kind") is not common_fields(cls.section)["kind"]:
            raise ValueError("an enemy's file has its own 'kind'; choose another id for this field")
        return fields


class Character(Creature):
    section = "character"

    budget: Budget | None = None
    purchases: Named[Purchase] = {}  # noqa: RUF012
    random: tuple[Draw, ...] = pydantic.Field((), description="How to draw a random character's fields.")

    def check(self, names: Kinds) -> None:
        super().check(names)
        if self.budget:
            names.check(self.budget.has, "a number")
        for purchase in self.purchases.values():
            inner = field_kinds(names, purchase.inputs, purchase.variables)
            inner.check(purchase.price, "a number")
            inner.check_all([purchase.checks, purchase.label, purchase.sets])
        for draw in self.random:
            names = names.within(draw.loop)
            names.check_all([draw.weight, draw.sets])

    def faults(self) -> Iterator[Fault]:
        yield from super().faults()
        for key, purchase in self.purchases.items():
            for name in purchase.sets:
                yield from _unknown(("purchases", key, "sets", name), name, [*self.fields, *self.variables])
        for at, draw in enumerate(self.random):
            for name in draw.sets:
                yield from _unknown(("random", at, "sets", name), name, list(self.fields))


def _unknown(path: KeyPath, key: str, known: list[str]) -> Iterator[Fault]:
    if key not in known:
        yield Fault(path, f"there is no field '{key}'{hint(key, known)}")


def _may_be_a_collection(node: Node) -> bool:
    """A key of the rules, or entries that are written in place."""
    if node[:2] == ("do", "collection"):
        return not node.names()
    return node[:2] == ("do", "attribute") and node.parts[0] == Node("name", "rules")


def _alias(key: str) -> Any:
    return lambda names: names[key]


@for_each_language
def common_fields(section: str) -> dict[str, Field]:
    return {key: Field.model_validate(field) for key, field in built_in().data[section].items()}


@for_each_language
def common_checks() -> dict[str, Check]:
    return {key: Check.model_validate(check) for key, check in built_in().data["checks"].items()}
