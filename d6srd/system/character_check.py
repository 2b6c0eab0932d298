"""Reads a character's fields, makes its purchases in order, and holds the result to the game's checks."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import chain
from operator import itemgetter
from typing import Any

from d6srd.loading import Fault
from d6srd.system.characters import Character, Creature, Line, Purchase, common_checks
from d6srd.system.checks import faults
from d6srd.system.fields import built_in, field_faults, read_fields
from d6srd.system.formulas import Scope, one_job
from d6srd.system.functions import Value, plain, shown

File = Mapping[str, Value]
"""A character or enemy as plain data, with every key."""


@dataclass(frozen=True)
class Verdict:
    """The rules that a character breaks, and the figures derived from it."""

    faults: list[Fault]
    figures: dict[str, Any]  # plain data, under the keys that `character check --json` prints
    summary: dict[str, str]  # the figures worth printing, by label
    todo: list[Fault] = field(default_factory=list)  # what is left to do, which breaks no rule


@dataclass(frozen=True)
class Standing:
    """A character after some of its purchases."""

    declared: Creature
    start: Scope
    changed: dict[str, Value] = field(default_factory=dict)  # what the purchases have set
    purchases: list[dict[str, Value]] = field(default_factory=list)
    refused: list[Fault] = field(default_factory=list)

    @cached_property
    def scope(self) -> Scope:
        if not self.purchases:
            return self.start
        return self.start.inner({**self.changed, "purchases": self.purchases}, self.declared.formulas)

    def after(self, index: int, kind: str, purchase: Purchase, typed: File) -> "Standing":
        """One more purchase. One that can't be made changes nothing but `refused`."""
        scope = read_fields(self.scope, purchase.inputs, typed, purchase.variables)
        inputs = (fault for advice in (False, True) for fault in field_faults(purchase.inputs, scope, advice=advice))
        refusal = next(chain(faults(purchase.checks, scope), inputs), None)
        if not refusal and (made := scope.value(partial(self._made, index, kind, purchase))):
            return made  # type: ignore[no-any-return]
        refusal = refusal or Fault((), str(built_in().data["too_soon"]), kind="too_soon")
        return replace(self, refused=[*self.refused, refusal._replace(path=("purchases", index))])

    def _made(self, index: int, kind: str, purchase: Purchase, scope: Scope) -> "Standing":
        price, label = purchase.price(scope), purchase.label(scope) if purchase.label else purchase.name
        if not isinstance(price, int | float):
            raise purchase.price.error("a price should be a number")
        total = price + (self.purchases[-1]["total"] if self.purchases else 0)
        bought = {"index": index, "kind": kind, "label": label, "price": price, "total": total}
        changed = self.changed | {key: formula(scope) for key, formula in purchase.sets.items()}
        return replace(self, changed=changed, purchases=[*self.purchases, bought])

    def problems(self, *, advice: bool = False) -> Iterator[Fault]:
        """The rules that it breaks, or else what is left to do."""
        declared, scope = self.declared, self.scope
        yield from field_faults(declared.fields, scope, advice=advice)
        yield from () if advice else self.refused
        if isinstance(declared, Character):
            budget = declared.budget
            names = {"budget": budget and scope.value(budget.has), "unit": budget and budget.unit}
            for fault in faults(common_checks(), scope.inner(names), advice=advice):
                yield fault._replace(rule=budget.rule) if budget and not advice else fault
        yield from faults(declared.checks, scope, advice=advice)

    def raise_failures(self, found: Sequence[Fault]) -> None:
        """A formula that failed is the game's fault only if the character keeps to the rules. A rank that is past the
        limit may well be past the end of a table too."""
        if self.start.failures and all(fault.kind == "too_soon" for fault in found):
            raise self.start.failures[0]


def standing(library: Scope, declared: Creature, file: File) -> Standing:
    """A character as it stands now, with each purchase made at the price that it had then."""
    before = {f"at_start.{key}": itemgetter(key) for key in (*declared.fields, *declared.formulas)}
    outer = library.forgiving().inner({"purchases": [], "as_typed.purchases": file.get("purchases", [])})
    now = Standing(declared, read_fields(outer, declared.fields, file, {**declared.formulas, **before}))
    if isinstance(declared, Character):
        for index, line in enumerate(file.get("purchases", ())):
            kind, typed = next((kind, typed) for kind, typed in line.items() if typed is not None)
            purchase = declared.purchases[kind]
            inputs = typed if len(purchase.inputs) > 1 else dict.fromkeys(purchase.inputs, typed)
            now = now.after(index, kind, purchase, inputs)
    return now


@one_job()
def judge(library: Scope, declared: Creature, file: File) -> Verdict:
    now = standing(library, declared, file)
    found, todo = list(now.problems()), list(now.problems(advice=True))
    figures, summary = {}, dict(lines(declared.summary, now.scope))
    for key, figure in declared.figures.items():
        value = now.scope.value(itemgetter(key))
        figures[figure.key or key] = figure.formula.limited(plain, value)
        if not declared.summary:
            summary[figure.name] = figure.formula.limited(shown, now.scope.value(declared.readable[key]))
    now.raise_failures(found)
    return Verdict(found, figures, summary, todo)


def lines(declared: Sequence[Line], scope: Scope) -> Iterator[tuple[str, str]]:
    """Each label and its text. A line that is blank or empty is left out."""
    for line in declared:
        for turn in scope.turns(line.loop):
            if (not line.when or turn.value(line.when)) and (text := turn.value(line.text)):
                yield turn.value(line.name, ""), text
