"""A declared roll at work: its inputs read, its exact odds, and one roll of it."""

import math
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, product
from typing import TYPE_CHECKING, Any

from d6srd.dice import Dice, overall, possible
from d6srd.dice.codes import USUAL_SIDES
from d6srd.dice.expression import pools
from d6srd.dice.rolling import Die, Throw
from d6srd.errors import D6srdError, Place, Problem, Problems, hint
from d6srd.loading import Document, Model, validate
from d6srd.system.checks import faults
from d6srd.system.fields import Field, field_faults, file_model, read_fields
from d6srd.system.formulas import Formula, FormulaError, Scope, Text, part_of
from d6srd.system.functions import BlankError, Value, printed
from d6srd.system.kinds import Kinds
from d6srd.system.parsing import Node
from d6srd.system.roll_needs import Need, Needs, thrown, view
from d6srd.system.rolls import ONLY, Roll

if TYPE_CHECKING:
    from d6srd.dice.cases import Case

MOST_CASES = 500_000  # of all a roll's throws together: a few seconds
MOST_AGAIN = 100  # throws of one roll
MOST_VALUES = 200  # of one input, for a table of its odds
MOST_SET_UPS = 300  # that `every_set_up` combines in full
COMMON_SIDES = (4, 6, 8, 10, 12, 20)
USUAL_DICE = range(1, 21)

Inputs = Mapping[str, Value]


@dataclass(frozen=True)
class Odds:
    outcomes: dict[str, float]  # by id, once any that are thrown again are settled
    dice: dict[str, Dice]  # by the id of each throw; that of a roll's only throw is ""


@dataclass(frozen=True)
class Result:
    outcome: str | None  # its id, if the roll has outcomes
    throws: dict[str, Throw]
    verdict: str
    lines: list[str]  # what the outcome means, and the roll's own account of it
    earlier: "Result | None" = None  # the throw before, if that settled nothing

    @property
    def total(self) -> int | None:
        return self.throws[ONLY].total if ONLY in self.throws else None


class DeclaredRoll:
    """Inputs are given as a file would give them: a choice by its name, id or alias."""

    def __init__(self, roll_id: str, declared: Roll, outer: Kinds, place: Place) -> None:
        self.id, self.declared, self.library, self.place = roll_id, declared, outer.library, place
        self.kinds = declared.kinds(outer)
        self.name, self.inputs, self.needs = declared.name, declared.inputs, Needs(declared)
        self._cases: dict[tuple[str, Dice, str], list[Case]] = {}

    # Inputs

    @cached_property
    def _model(self) -> type[Model]:
        return file_model("Inputs", self.inputs, Model)

    def read(self, given: Inputs) -> dict[str, Value]:
        """Every input, as formulas take it. Refuses any that is unknown, missing or not allowed."""
        try:
            typed = validate(self._model, Document(dict(given), {(): self.place})).model_dump(mode="json")
        except D6srdError as error:
            raise D6srdError(*(problem.message for problem in error.problems)) from None
        scope = self.scope(typed)
        found = [fault.message for fault in field_faults(self.inputs, scope)]
        found += [self._missing(str(fault.path[0]), scope) for fault in field_faults(self.inputs, scope, advice=True)]
        Problems(map(Problem, found or (fault.message for fault in faults(self.declared.checks, scope)))).raise_any()
        return typed

    def _missing(self, key: str, scope: Scope) -> str:
        names = (entry["name"] for entry in scope.value(self.inputs[key].of, {}).values())
        return f"the roll '{self.id}' needs its input '{key}'{hint('', names)}"

    def scope(self, typed: Inputs) -> Scope:
        return read_fields(self.library, self.inputs, typed).inner({}, self.declared.variables)

    @cached_property
    def start(self) -> dict[str, Value]:
        """What a panel shows first: each input's default, or else its first choice or a likely number."""
        typed: dict[str, Value] = self._model().model_dump(mode="json")
        for key, field in self.inputs.items():
            scope = self.scope(typed)
            if isinstance(field.default, Formula):
                typed[key] = scope.value(field.default)
            elif typed[key] in (None, "") and not field.optional:
                typed[key] = _likely(field, scope)
        return typed

    def values(self, key: str) -> Sequence[Value] | None:
        """All that an input may be, if that is known and few enough to list."""
        field, scope = self.inputs[key], self.scope(self.start)
        if field.type == "flag":
            return [False, True]
        if field.type == "number":
            least, most = scope.value(field.least), scope.value(field.most)
            listed = least is not None and most is not None and most - least <= MOST_VALUES
            return range(math.ceil(least), math.floor(most) + 1) if listed else None
        if field.type == "dice":
            return [
                f"{dice}d{sides}" for sides in ([field.sides] if field.sides else COMMON_SIDES) for dice in USUAL_DICE
            ]
        ids = list(scope.value(field.of, {}))
        if field.type == "choices" and 2 ** len(ids) <= MOST_VALUES and not field.repeats:
            return [list(some) for size in range(len(ids) + 1) for some in combinations(ids, size)]
        return [""] * field.optional + ids if field.type == "choice" else None

    def every_set_up(self) -> Iterator[dict[str, Value]]:
        """Each allowed mix of the inputs. If there are too many, each input varies alone, from the panel's start."""
        lists = {key: self.values(key) or [self.start[key]] for key in self.inputs}
        if math.prod(map(len, lists.values())) <= MOST_SET_UPS:
            set_ups = [dict(zip(lists, values, strict=True)) for values in product(*lists.values())]
        else:
            varied = ({key: value} for key, values in lists.items() for value in values if value != self.start[key])
            set_ups = [self.start | change for change in ({}, *varied)]
        yield from (typed for typed in set_ups if self._allows(self.scope(typed)))

    def _allows(self, scope: Scope) -> bool:
        return not [*field_faults(self.inputs, scope), *faults(self.declared.checks, scope)]

    def label(self, typed: Inputs) -> str:
        """Inputs in words, such as "Knack 1, Dark, Helped"."""
        scope, words = self.scope(typed), []
        for key, field in self.inputs.items():
            if (value := scope[key]) is not None and (value or field.type == "number"):
                named = {"flag": field.name, "choice": printed(value), "choices": printed(value)}
                words.append(named.get(field.type) or f"{field.name} {printed(value)}")
        return ", ".join(words)

    # Dice

    @cached_property
    def notations(self) -> dict[str, Text]:
        """The dice of each throw, in which a truth is 1 or 0.

        A signed 0 prints as plain 0, which would make a d200 of `d20{bonus:+}`, so that is read as `d20+{bonus}`.
        """

        def parts(dice: Text, node: Node) -> tuple[Node, ...]:
            if node[:2] == ("do", "styled") and node.parts[1].value == "+":
                return Node("value", "+"), *parts(dice, node.parts[0])
            is_truth = bool in map(type, self.kinds.check(part_of(dice, node)))
            return (Node("do", "add", (Node("value", 0), node)) if is_truth else node,)

        found = {}
        for key, throw in self.declared.throws.items():
            tree = throw.dice.tree
            pieces = tree.parts if tree[:2] == ("do", "text") else (tree,)
            found[key] = part_of(
                throw.dice, Node("do", "text", tuple(each for one in pieces for each in parts(throw.dice, one)))
            )
        return found

    def dice(self, scope: Scope) -> dict[str, Dice]:
        if not self.notations:
            raise D6srdError(Problem(f"the dice of '{self.id}' are thrown by a script, in the browser", self.place))
        found = {}
        for key, notation in self.notations.items():
            try:
                found[key] = Dice.parse(notation(scope))
            except BlankError:
                raise notation.error("this needs an input that was left out; give it, or add `or 0`") from None
            except FormulaError:
                raise
            except D6srdError as error:
                raise notation.error(error) from None
        return found

    def check(self) -> None:
        """Raise what can be known before anyone rolls."""
        declared, panel = self.declared, self.declared.panel
        early: list[Any] = [*self.notations.values(), *(check.holds for check in declared.checks.values())]
        early += [each for field in self.inputs.values() for each in (field.of, field.least, field.most, field.default)]
        parts: list[Any] = [*panel.groups, *panel.chances, *panel.buttons]
        early += [panel.title, panel.note, *(part.when for part in parts)]
        for formula in early:
            if isinstance(formula, Formula) and (late := self.needs.dice(formula.tree)):
                raise formula.error(f"'{min(late)}' is not known until the dice have landed")
        if self.notations:
            shaping = self.needs.inputs(*(notation.tree for notation in self.notations.values()))
            ends = (
                {key: value} for key in shaping if (values := self.values(key)) for value in (values[0], values[-1])
            )
            for scope in (self.scope(self.start | change) for change in ({}, *ends)):
                if self._allows(scope) and all(map(scope.value, self.notations.values())):
                    self.dice(scope)

    # Odds

    @cached_property
    def throw_needs(self) -> dict[str, list[Need]]:
        tests = [outcome.when for outcome in self.declared.outcomes.values() if outcome.when]
        tests += [chance.of for chance in self.declared.panel.chances]
        found = {key: self.needs.of_throw(key, tests) for key in self.notations}
        return found if tests else {key: [Need("total", notation)] for key, notation in self.notations.items()}

    def asked_with(self, throw: str) -> list[str]:
        """The inputs that change what is asked of a throw's faces, as `target` does in `faces.count(target)`."""
        needs = (need for need in self.throw_needs[throw] if need.kind in ("places", "tally"))
        return self.needs.inputs(*(need.formula.tree for need in needs))

    def cases(self, throw: str, dice: Dice, scope: Scope) -> "list[Case]":
        """The ways in which a throw can land, as far as the outcomes can tell them apart."""
        from d6srd.dice.cases import cases
        from d6srd.dice.totals import one_die

        key = throw, dice, repr([scope[name] for name in self.asked_with(throw)])
        if key not in self._cases:
            faces = {face for pool in pools(dice.term) for face in (*pool.faces, *one_die(pool).values.tolist())}
            try:
                self._cases[key] = cases(dice.term, view(throw, self.throw_needs[throw], scope, faces))
            except D6srdError as error:
                raise self.notations[throw].error(error) from None
        return self._cases[key]

    def odds(self, /, **inputs: Any) -> Odds:
        """The exact chance of each outcome."""
        before = self.scope(self.read(inputs))
        dice, outcomes = self.dice(before), self.declared.outcomes
        weights = dict.fromkeys((key for key, outcome in outcomes.items() if not outcome.again), 0.0)
        for chance, landed in self._landings(dice, before) if outcomes else ():
            if (key := self._outcome(before.inner(landed, self.declared.variables), landed)) in weights:
                weights[key] += chance
        if outcomes and not (whole := sum(weights.values())):
            raise D6srdError(Problem(f"with these inputs, '{self.id}' would be thrown again for ever", self.place))
        certain = sum(map(bool, weights.values())) == 1
        return Odds(
            {
                key: float(bool(each)) if certain or not each else possible(each / whole)
                for key, each in weights.items()
            },
            dice,
        )

    def by_name(self, chances: Mapping[str, float]) -> dict[str, float]:
        return {name: any_of(chances, keys) for name, keys in self.declared.by_name(chances).items()}

    def _landings(self, dice: dict[str, Dice], scope: Scope) -> list[tuple[float, dict[str, Value]]]:
        from d6srd.dice.cases import RAREST

        landings: list[tuple[float, dict[str, Value]]] = [(1.0, {})]
        explodes = any(pool.explodes_on for each in dice.values() for pool in pools(each.term))
        for throw, each in dice.items():
            cases = [(case.chance, thrown(throw, case.total, case.faces)) for case in self.cases(throw, each, scope)]
            joined = []
            for chance, names in landings:
                # Two long runs of explosions at once are too rare to count, but a whole tail keeps its one stand-in.
                rarest = RAREST if explodes and chance > RAREST else 0
                joined += [(chance * one, names | more) for one, more in cases if not rarest < one < rarest / chance]
                if len(joined) > MOST_CASES:
                    ways = f"its throws can land in more than the limit of {MOST_CASES:,} ways that matter"
                    raise D6srdError(Problem(f"the odds of '{self.id}' can't be worked out: {ways}", self.place))
            landings = joined
        return landings

    def _outcome(self, scope: Scope, landed: Inputs) -> str:
        for key, outcome in self.declared.outcomes.items():
            if not outcome.when or scope.value(outcome.when):
                return key
        shown = printed({name: value for name, value in landed.items() if value != []})
        message = f"no outcome of '{self.id}' holds for {shown}; end with one that has no `when`"
        raise D6srdError(Problem(message, self.place))

    # Rolling

    def roll(self, die: Die, /, **inputs: Any) -> Result:
        """Throw each throw in turn, and again for as long as the outcome asks for that."""
        before, declared, result = self.scope(self.read(inputs)), self.declared, None
        dice = self.dice(before)
        for _ in range(MOST_AGAIN):
            throws = {key: each.roll(die) for key, each in dice.items()}
            landed = {
                name: it for key, each in throws.items() for name, it in thrown(key, each.total, each.faces).items()
            }
            scope = before.inner(landed, declared.variables)
            lines = [scope.value(line.say) for line in declared.explain if not line.when or scope.value(line.when)]
            if not declared.outcomes:
                return Result(None, throws, "", list(filter(None, lines)))
            outcome = declared.outcomes[key := self._outcome(scope, landed)]
            lines = list(filter(None, [scope.value(outcome.text), *lines]))
            result = Result(key, throws, scope.value(outcome.say, outcome.name), lines, result)
            if not outcome.again:
                return result
        raise D6srdError(Problem(f"'{self.id}' settled nothing in {MOST_AGAIN} throws", self.place))


def _likely(field: Field, scope: Scope) -> Value:
    if field.type == "number":
        least, most = scope.value(field.least), scope.value(field.most)
        if least is not None and most is not None and not least <= 0 <= most:
            return int(least + most) // 2
        return min(max(0, least or 0), math.inf if most is None else most)
    if field.type == "dice":
        return f"2d{field.sides or USUAL_SIDES}"
    return next(iter(scope.value(field.of, {})), "")


def any_of(chances: Mapping[str, float], wanted: Container[str]) -> float:
    return overall((chance, key in wanted) for key, chance in chances.items())


def roll_odds(rolls: Mapping[str, DeclaredRoll]) -> Iterator[tuple[str, float]]:
    """Each outcome's chance over each roll's inputs, with a label such as "Test (Knack 1, Dark): Success"."""
    for roll in rolls.values():
        for typed in roll.every_set_up() if roll.notations else ():
            try:
                chances = roll.by_name(roll.odds(**typed).outcomes)
            except D6srdError:  # past a limit, which the command would report
                continue
            title = f"{roll.name} ({label})" if (label := roll.label(typed)) else roll.name
            told = list(chances)[: 1 if len(chances) == 2 else None]  # the second of two only mirrors the first
            yield from ((f"{title}: {name}", chances[name]) for name in told)
