"""A game's rolls as the browser takes them: compiled formulas, and the odds of every throw that they can ask for."""

import json
import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, product
from typing import Any

from d6srd.dice import Dice
from d6srd.dice.expression import Operation, Term, pools
from d6srd.errors import D6srdError
from d6srd.system import es5
from d6srd.system.engine import Engine
from d6srd.system.fields import field_type
from d6srd.system.formulas import Formula, FormulaError, Scope, nodes_in, part_of
from d6srd.system.functions import Value, shown
from d6srd.system.parsing import Node
from d6srd.system.roll_needs import is_part
from d6srd.system.rolling import DeclaredRoll

UNBOUNDED = range(-10, 31)  # what is listed of a number that has no `least` and `most`
MOST_MIXES = 5000  # of the inputs behind one pair of braces
MOST_LISTED = 2000  # dice, for one throw
MOST_LISTED_CASES = 30_000  # for one throw; past that, the larger dice roll but show no odds
MOST_JOINED = 100_000  # cases of all a roll's throws together, which a phone judges at each tap
USUAL_CASES = 500  # for one throw; past that, the larger dice's odds are fetched when they are asked for
DIGITS = 12

_MARK = 900_000_001  # a number that no dice hold, put in to see where it ends up
_FLIPPED = {"at_least": "at_most", "at_most": "at_least", "more": "less", "less": "more", "equal": "equal"}


def browser_tables(engine: Engine, own: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    """rolls.js, which web/play/rolls.js reads, and the files that it fetches only for rarer dice.

    `own` are the tables of a game's script, by name. The first travels in rolls.js.
    """
    parts, usual, rare = {}, {}, {}
    for key, roll in engine.rolls.items():
        listings = [_Listing(roll, throw) for throw in roll.notations]
        parts[key] = _formulas(roll) | {"throws": [listing.formulas() for listing in listings]}
        usual[key], rare[key] = [each.usual for each in listings], [each.rare for each in listings]
    tables = [*own.items(), *([("more-rolls", rare)] if any(map(any, rare.values())) else [])]
    types = {field.type: field_type(field.type) for roll in engine.rolls.values() for field in roll.inputs.values()}
    script = es5.script(engine.library, {"rolls": parts, "types": types, "most_cases": MOST_JOINED})
    inline = dict(tables[: bool(own)])
    yield "rolls.js", f"export default {script};\nexport const [listed, tables] = {_json([usual, inline])};\n"
    yield from ((f"{name}.json", _json(table)) for name, table in tables if name not in inline)


def _json(data: Any) -> str:
    return json.dumps(data, separators=(",", ":"))


def _formulas(roll: DeclaredRoll) -> dict[str, Any]:
    declared = roll.declared
    return {
        "declared": declared.model_copy(update={"dice": None}),
        "start": roll.start,
        "any_dice": _left_whole(roll),
        "late": [name for name, formula in declared.variables.items() if roll.needs.dice(formula.tree)],
        "tests": {key: list(_tests(roll, each.when)) for key, each in declared.outcomes.items() if each.when},
    }


def _left_whole(roll: DeclaredRoll) -> list[str]:
    """The dice inputs that formulas only test or put in text, and which may therefore be any notation."""
    nodes = (node for node in nodes_in(roll.declared) if node[:2] != ("do", "text"))
    used = {part.value for node in nodes for part in node.parts if part.kind == "name"}
    used |= {each.tree.value for each in roll.declared.variables.values() if each.tree.kind == "name"}
    free = (key for key, field in roll.inputs.items() if field.type == "dice" and not field.sides)
    return [key for key in free if key not in used and roll.notations]


def _value(value: Value) -> Node:
    return Node("value", value)


def _attribute(node: Node, name: str) -> Node:
    return Node("do", "attribute", (node, _value(name)))


def _sign_of(term: Term, number: int) -> int:
    """1 if a term simply adds this number, −1 if it takes it away, and otherwise 0."""
    if isinstance(term, Operation) and term.sign != "*":
        return _sign_of(term.left, number) or _sign_of(term.right, number) * (1 if term.sign == "+" else -1)
    return (term == number) - (term == -number)


class _Listing:
    """One throw. Numbers that are simply added stay formulas, so that they don't multiply what must be listed."""

    def __init__(self, roll: DeclaredRoll, throw: str) -> None:
        self._roll, self._throw, self._notation = roll, throw, roll.notations[throw]
        self._start, asked_with = roll.scope(roll.start), roll.asked_with(throw)
        self._pieces: list[Node] = []
        self._flat = _value(0)
        for at, piece in enumerate(self._notation.tree.parts):
            self._pieces += self._without_flat(piece, self._sign_at(at) if piece.kind != "value" else 0)
        self._asked = part_of(self._notation, Node("do", "list", tuple(Node("maybe", key) for key in asked_with)))
        # The cases of some dice, by their text and then by the inputs that are asked with them.
        self.usual: dict[str, dict[str, Any]] = {}
        self.rare: dict[str, dict[str, Any]] = {}
        self._list(self._scopes(asked_with) or [self._start])

    def _run(self, tree: Node, scope: Scope) -> Value:
        try:
            return scope.value(part_of(self._notation, tree))
        except FormulaError:  # for a mix of inputs that the roll may not allow
            return None

    def _sign_at(self, at: int) -> int:
        pieces = [*self._notation.tree.parts]
        pieces[at] = _value(_MARK)
        text = "".join(shown(0 if (each := self._run(piece, self._start)) is None else each) for piece in pieces)
        try:
            return _sign_of(Dice.parse(text).term, _MARK)
        except D6srdError:
            return 0

    def _without_flat(self, piece: Node, sign: int) -> list[Node]:
        field = self._roll.inputs.get(piece.value) if piece.kind == "name" else None
        if sign == 1 and field and field.type == "dice":
            self._flat = Node("do", "add", (self._flat, _attribute(piece, "pips")))
            return [_attribute(piece, "dice"), _value("d"), _attribute(piece, "sides")]
        if sign and self._is_number(piece):
            self._flat = Node("do", "add" if sign == 1 else "subtract", (self._flat, piece))
            return [_value(0)]
        return [piece]

    def _is_number(self, piece: Node) -> bool:
        return {type(each) for each in self._roll.kinds.check(part_of(self._notation, piece))} - {type(None)} == {int}

    def formulas(self) -> dict[str, Any]:
        roll, throw, nodes = self._roll, self._throw, nodes_in(self._roll.declared)
        return {
            "id": throw,
            "name": roll.declared.throw_name(throw),
            "dice": self._notation,
            "key": part_of(self._notation, Node("do", "text", tuple(self._pieces))),
            "flat": part_of(self._notation, self._flat),
            "asked": self._asked,
            "has_more": bool(self.rare),
            "shows_total": not roll.declared.outcomes or any(is_part(node, throw, "total") for node in nodes),
        }

    def _scopes(self, keys: Sequence[str]) -> list[Scope] | None:
        """One for each mix of some inputs, if those can be listed."""
        lists = [self._roll.values(key) or self._assumed(key) for key in keys]
        if not 0 < math.prod(map(len, lists)) <= MOST_MIXES:
            return None
        return [self._roll.scope(self._roll.start | dict(zip(keys, mix, strict=True))) for mix in product(*lists)]

    def _assumed(self, key: str) -> Sequence[int]:
        field = self._roll.inputs[key]
        if field.type != "number":
            return ()
        least = self._start.value(field.least, UNBOUNDED.start)
        return sorted({*range(int(least), int(least) + len(UNBOUNDED)), self._roll.start[key] or 0})

    def _fillings(self, piece: Node) -> list[str]:
        """All that one pair of braces may give."""
        keys = self._roll.needs.inputs(piece)
        scopes = self._scopes(keys)
        values = [self._run(piece, scope) for scope in [self._start, *(scopes or ())]]
        fields = (self._roll.inputs[key] for key in keys)
        bounds = (bound.tree for field in fields for bound in (field.least, field.most, field.of) if bound)
        if (scopes is None or self._roll.needs.inputs(*bounds)) and self._is_number(piece):
            values += UNBOUNDED
        return list(dict.fromkeys(shown(value) for value in values if value is not None))

    def _every_dice(self) -> dict[str, Dice]:
        """The smallest first. A formula that stands twice is filled in alike."""
        fillings = {repr(piece): self._fillings(piece) for piece in self._pieces}
        found = {}
        for mix in islice(product(*fillings.values()), 10 * MOST_LISTED):
            filled = dict(zip(fillings, mix, strict=True))
            text = "".join(filled[repr(piece)] for piece in self._pieces)
            try:
                found[text] = Dice.parse(text)
            except D6srdError:
                continue
        by_size = sorted(found, key=lambda text: sum(pool.dice * pool.die.sides for pool in pools(found[text].term)))
        return {text: found[text] for text in by_size[:MOST_LISTED]}

    def _list(self, scopes: list[Scope]) -> None:
        by_inputs, count = {shown(self._asked(scope)): scope for scope in scopes}, 0
        for text, dice in self._every_dice().items():
            listed = self.usual if count < USUAL_CASES else self.rare
            for key, scope in by_inputs.items():
                try:
                    cases = self._roll.cases(self._throw, dice, scope)
                except D6srdError:  # past a limit, as all larger dice will be
                    return
                if (count := count + len(cases)) > MOST_LISTED_CASES:
                    return
                rows = [[float(f"{chance:.{DIGITS}g}"), total, *faces] for chance, total, faces in cases]
                listed.setdefault(text, {})[key] = rows


def _tests(roll: DeclaredRoll, when: Formula, node: Node | None = None) -> Iterator[dict[str, Any]]:
    """The comparisons in an outcome's `when`, which the panel puts into words when the roll gives no account itself."""
    node = node or when.tree.parts[0].parts[0]  # a condition is its formula inside two `not`s
    if node.kind in ("and", "or"):
        for part in node.parts:
            yield from _tests(roll, when, part)
    elif node.kind == "do" and node.value in _FLIPPED and roll.needs.dice(node):
        got, wanted = node.parts
        how = node.value if roll.needs.dice(got) else _FLIPPED[node.value]
        got, wanted = (got, wanted) if roll.needs.dice(got) else (wanted, got)
        trees = {"holds": node, "got": got, "wanted": wanted}
        throw, subject, face = _subject(roll, got)
        formulas = {key: part_of(when, tree) for key, tree in (trees | {"face": face}).items()}
        yield {"how": how, "throw": roll.declared.throw_name(throw), "subject": subject, **formulas}


def _subject(roll: DeclaredRoll, node: Node) -> tuple[str, str, Node]:
    """The throw that a node reads, what it reads of it, and the face that it counts."""
    for throw in roll.notations:
        for part in ("total", "faces"):
            if is_part(node, throw, part):
                return throw, part, _value(None)
        if node.kind == "do" and node.parts and is_part(node.parts[0], throw, "faces"):
            if node.value == "count":
                return throw, "count", node.parts[1]
            if node.value == "max" or node.parts[1:] == (_value(0),):
                return throw, "highest", _value(None)
    return "", "other", _value(None)
