"""What a roll's formulas need: which inputs, and how much of each throw. The less they need, the quicker the odds."""

import math
from collections.abc import Iterable, Iterator
from functools import cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from d6srd.system.formulas import Formula, FormulaError, Scope, part_of
from d6srd.system.functions import BlankError, Value
from d6srd.system.parsing import Node
from d6srd.system.rolls import ONLY, Roll

if TYPE_CHECKING:
    from d6srd.dice.cases import View

_ADD_UP = ("len", "sum", "any", "all", "count")  # of a list, each of whose items adds its own share to the answer


def thrown(throw: str, total: int, faces: Iterable[int]) -> dict[str, Value]:
    """The names that a throw gives to formulas."""
    names = {"total": total, "faces": faces}
    return names if throw == ONLY else {throw: names}


def is_part(node: Node, throw: str, part: str) -> bool:
    """Whether this is a throw's `total` or `faces`."""
    if throw == ONLY:
        return _is_name(node, part)
    return node[:2] == ("do", "attribute") and _is_name(node.parts[0], throw) and node.parts[1].value == part


def _is_name(node: Node, name: str) -> bool:
    return node.is_name and node.value == name


def _loose_locals(node: Node) -> set[str]:
    """The names that a loop outside this node gives to it."""
    if node.kind == "each":
        bound = {node.value} if isinstance(node.value, str) else set(node.value)
        return _loose_locals(node.parts[0]) | (_loose_locals(node.parts[1]) - bound)
    return {node.value} if node.kind == "local" else set().union(*map(_loose_locals, node.parts))


class Need(NamedTuple):
    """Of the `places` kind, the formula gives where a slice of the faces starts and stops."""

    kind: Literal["total", "every face", "places", "tally"]
    formula: Formula


class Needs:
    def __init__(self, roll: Roll) -> None:
        self._roll = roll
        self._behind = cache(self._behind_a_name)

    def names(self, tree: Node) -> set[str]:
        """The names that a tree uses, and those behind them."""
        used = {name.removeprefix("as_typed.") for name in tree.names()}
        return used.union(*map(self._behind, used))

    def _behind_a_name(self, name: str) -> set[str]:
        field = self._roll.inputs.get(name)
        formulas = (field.of, field.default) if field else (self._roll.variables.get(name),)
        return set().union(*(self.names(each.tree) for each in formulas if isinstance(each, Formula)))

    def inputs(self, *trees: Node) -> list[str]:
        used = set().union(*map(self.names, trees))
        return [key for key in self._roll.inputs if key in used]

    def dice(self, tree: Node) -> set[str]:
        """The names behind a tree that wait for the dice."""
        return self.names(tree).intersection(self._roll.thrown_names)

    def of_throw(self, throw: str, tests: Iterable[Formula]) -> list[Need]:
        tests = list(tests)
        used = set().union(*(self.names(test.tree) for test in tests))
        tests += [formula for key, formula in self._roll.variables.items() if key in used]
        return [need for test in tests for need in self._needs(throw, test, test.tree)]

    def _needs(self, throw: str, formula: Formula, node: Node) -> Iterator[Need]:
        if is_part(node, throw, "total"):
            yield Need("total", formula)
        elif is_part(node, throw, "faces"):
            yield Need("every face", formula)
        elif _is_name(node, throw):
            yield from (Need("total", formula), Need("every face", formula))
        elif places := self._places(throw, node):
            yield Need("places", part_of(formula, Node("do", "list", places)))
        elif self._is_tally(throw, node):
            yield Need("tally", part_of(formula, node))
        else:
            for part in node.parts:
                yield from self._needs(throw, formula, part)

    def _known_before(self, *nodes: Node) -> bool:
        return not any(self.dice(node) or _loose_locals(node) for node in nodes)

    def _places(self, throw: str, node: Node) -> tuple[Node, ...] | None:
        """The ends of the slice of the faces that a node reads."""
        if node.kind != "do" or not node.parts:
            return None
        first, *others = node.parts
        if first.kind == "or" and first.parts[0].value == "present":  # as max(faces, default=0) is read
            first, others = first.parts[0].parts[0], [*others, first.parts[1]]
        if not (is_part(first, throw, "faces") and self._known_before(*others)):
            return None
        if node.value in ("max", "first", "min"):
            return Node("value", -1 if node.value == "min" else 0), Node("value", None if node.value == "min" else 1)
        if node.value == "index":
            return others[0], Node("or", None, (Node("do", "add", (others[0], Node("value", 1))), Node("value")))
        return tuple(others) if node.value == "slice" else None

    def _is_tally(self, throw: str, node: Node) -> bool:
        if node.kind != "do" or node.value not in (*_ADD_UP, "within", "outside") or _loose_locals(node):
            return False
        items, *others = node.parts if node.value in _ADD_UP else node.parts[::-1]
        if items.kind == "each":
            items, others = items.parts[0], [*others, items.parts[1]]
        return is_part(items, throw, "faces") and not any(map(self.dice, others))


def view(throw: str, needs: list[Need], scope: Scope, faces: Iterable[int]) -> "View":
    """What some needs come to with these inputs. `faces` are all that a die can come to."""
    from d6srd.dice.cases import View

    kinds = {need.kind for need in needs}
    everything = View("total" in kinds, math.inf)
    tallies = [need.formula for need in needs if need.kind == "tally"]

    def tally(kept: list[int]) -> list[float]:
        return [formula(scope.inner(thrown(throw, 0, kept))) for formula in tallies]

    if "every face" in kinds:
        return everything
    try:
        ends = [need.formula(scope) for need in needs if need.kind == "places"]
        none = tally([])
        shares = {face: tuple(a - b for a, b in zip(tally([face]), none, strict=True)) for face in faces if tallies}
    except (BlankError, FormulaError):  # perhaps in a branch that these inputs never take
        return everything
    highest = [stop for start, stop in ends if (start or 0) >= 0 and stop is not None and stop >= 0]
    lowest = [-start for start, stop in ends if (start or 0) < 0 and (stop is None or stop < 0)]
    if len(highest + lowest) < len(ends):
        return everything
    return View(
        "total" in kinds, max(highest, default=0), max(lowest, default=0), shares.__getitem__ if shares else None
    )
