"""Reads a formula, in a closed part of Python's expression syntax, into a tree of a few kinds of node."""

import ast
import inspect
import keyword
import re
import warnings
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from d6srd.errors import hint
from d6srd.languages.messages import FORM
from d6srd.system.functions import BUILT_IN, FUNCTIONS, LARGEST, METHODS

MOST_CHARACTERS = 2000
MOST_DEPTH = 50

RESERVED = frozenset({"and", "or", "not", "if", "else", "for", "in", "is", "True", "False", "None"})
CONSTANTS = {"true": True, "false": False, "none": None, "null": None}

PREFIXES = ("as_typed", "at_start")  # `at_start.grit` is one name
STYLE = rf":(\+|words|{FORM}+(?:/{FORM}*)+)"  # may end a placeholder, in a formula's text or an entry's

_FREED = "_ǂ"  # ends a name that Python keeps for itself, such as `class`
_TOKEN = re.compile(r"""(f?)("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')|[^\W\d]\w*|\d\w*|[−–×÷≥≤≠#\xa0]""", re.DOTALL)
_SIGNS = {"−": "-", "–": "-", "×": "*", "÷": "/", "≥": ">=", "≤": "<=", "≠": "!=", "\xa0": " "}
_STYLE = re.compile(f"{STYLE}$")
_IN_BRACES = re.compile(r"""[{}]|"[^"]*"|'[^']*'""")
_SLIPS = {
    r"(?<![<>=!])=(?!=)(?<!default=)(?<!reverse=)": "compare with ==, not =",
    r"&&|\|\||!(?!=)": "write and, or and not as words",
    r"\?": "write a choice as `a if condition else b`",
    r"[“”‘’]": "use straight quotes",
    r"\bif\b(?!.*\belse\b)(?<!\bfor\b)": "each `if` needs its `else`",
}
_OPERATORS = {
    ast.Add: "add",
    ast.Sub: "subtract",
    ast.Mult: "multiply",
    ast.Div: "divide",
    ast.FloorDiv: "quotient",
    ast.Mod: "remainder",
    ast.Pow: "power",
    ast.BitOr: "merge",
    ast.In: "within",
    ast.NotIn: "outside",
    ast.Eq: "equal",
    ast.NotEq: "unequal",
    ast.Lt: "less",
    ast.Gt: "more",
    ast.LtE: "at_most",
    ast.GtE: "at_least",
}
_METHODS = {name: name for name in METHODS if name != "position"} | {"index": "position"}


class Node(NamedTuple):
    """One of these kinds, with its `value` and `parts`:

    value  a constant
    name   a name from the scope, which makes the formula blank if it has no value
    maybe  the same where it is only tested, as in `weapon or fists`
    local  a name that a loop or a named formula gives
    do     a built-in, of its parts
    call   a named formula, of its parts
    keyword  one of those parts that is given by name, as only a page's functions allow
    and, or, if
    each   a loop's names, over its first part. The second gives a list each time, and these are joined.
    """

    kind: str
    value: Any = None
    parts: tuple["Node", ...] = ()

    def walk(self) -> Iterator["Node"]:
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += node.parts

    @property
    def is_name(self) -> bool:
        """Whether it reads a name from the scope."""
        return self.kind in ("name", "maybe")

    def names(self) -> list[str]:
        """Each name that it or its parts read from the scope."""
        return [node.value for node in self.walk() if node.is_name]

    @property
    def size(self) -> int:
        return sum(1 for _ in self.walk())


def parse_formula(source: str, local: Sequence[str] = ()) -> Node:
    """Raises ValueError, with a plain reason."""
    return _parsed(source, frozenset(local))


@lru_cache(maxsize=2000)  # a system repeats its short formulas many times
def _parsed(source: str, local: frozenset[str]) -> Node:
    reader = _Reader(source)
    return reader.read(reader.syntax, local)


def parse_condition(source: str) -> Node:
    """A formula that is only tested, so that a field which is left out is false and not blank."""
    reader = _Reader(source)
    return _do("not", _do("not", reader.read(reader.syntax, frozenset(), tested=True)))


def parse_loop(source: str) -> tuple[Node, tuple[str, ...]]:
    """`name, rank in skills.items() if rank > 1` as a list that holds a map of the names for each turn."""
    reader = _Reader(f"[0 for {source.removeprefix('for ')}]", source)
    if not isinstance(reader.syntax, ast.ListComp):
        raise ValueError(f"'{source:.60}' is not a loop; write one like `item in kit`")
    names = tuple(dict.fromkeys(name for each in reader.syntax.generators for name in _targets(each.target)))
    turn = _do("map", _do("list", *(_do("list", Node("value", name), Node("local", name)) for name in names)))
    return reader.loop(reader.syntax.generators, turn, frozenset()), names


def parse_text(source: str, local: frozenset[str] = frozenset()) -> Node:
    """Text with each `{formula}` filled in. `{{` and `}}` are plain braces."""
    parts, at = [], 0
    while (start := source.find("{", at)) >= 0:
        parts.append(Node("value", source[at:start].replace("}}", "}")))
        if source.startswith("{{", start):
            parts.append(Node("value", "{"))
            at = start + 2
            continue
        at = _closing(source, start)
        inner = source[start + 1 : at - 1]
        style = _STYLE.search(inner)
        node = parse_formula(inner[: style.start()] if style else inner, tuple(local))
        parts.append(_do("styled", node, Node("value", style[1])) if style else node)
    parts.append(Node("value", source[at:].replace("}}", "}")))
    return _do("text", *(part for part in parts if part != Node("value", ""))) if at else parts[0]


def _closing(source: str, start: int) -> int:
    depth = 0
    for mark in _IN_BRACES.finditer(source, start):
        if not (depth := depth + {"{": 1, "}": -1}.get(mark[0], 0)):
            return mark.end()
    raise ValueError(f"the {{ in '{source[start:]:.40}' is never closed; write {{{{ for a plain brace")


def _do(name: str, *parts: Node) -> Node:
    return Node("do", name, parts)


def _is_none(node: ast.expr) -> bool:
    return node.value is None if isinstance(node, ast.Constant) else getattr(node, "id", "") in ("none", "null")


def _targets(target: ast.expr) -> list[str]:
    names = target.elts if isinstance(target, ast.Tuple | ast.List) else [target]
    if not names or not all(isinstance(name, ast.Name) for name in names):
        raise ValueError("a loop names its items like `for item in kit` or `for name, rank in skills.items()`")
    return [ast.unparse(name).removesuffix(_FREED) for name in names]


@cache
def _takes(name: str, count: int) -> bool:
    try:
        inspect.signature(BUILT_IN[name]).bind(*range(count))
    except TypeError:
        return False
    return True


class _Reader:
    def __init__(self, source: str, typed: str = "") -> None:
        if len(source) > MOST_CHARACTERS:
            raise ValueError(f"this formula is over the limit of {MOST_CHARACTERS:,} characters; name some parts of it")
        if not source.strip():
            raise ValueError("a formula is missing here")
        self.depth = 0
        python = _TOKEN.sub(self._token, source)
        try:
            with warnings.catch_warnings(action="ignore"):
                self.syntax = ast.parse(f"({python}\n)", mode="eval").body
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            bare = _TOKEN.sub(lambda token: "" if token[2] else token[0], source)
            slips = (advice for looks, advice in _SLIPS.items() if re.search(looks, bare))
            advice = next(slips, "check its brackets, quotes and signs")
            raise ValueError(f"'{typed or source:.80}' can't be read as a formula; {advice}") from None

    @staticmethod
    def _token(token: re.Match[str]) -> str:
        word = token[0]
        if token[2]:
            return f"f{_FREED}({token[2]})" if token[1] else word
        if word == "#":
            raise ValueError("a formula can't hold a comment; put it on a line of its own, above")
        if re.fullmatch(r"\d+[dD]\d*", word):
            raise ValueError(f"a formula rolls no dice; for the dice code as text, write '{word}' in quotes")
        return word + _FREED if keyword.iskeyword(word) and word not in RESERVED else _SIGNS.get(word, word)

    def read(self, node: ast.expr, local: frozenset[str], tested: bool = False) -> Node:
        self.depth += 1
        if self.depth > MOST_DEPTH:
            raise ValueError(f"this formula is nested deeper than the limit of {MOST_DEPTH}; name some parts of it")
        found = self._logic(node, local, tested) or self._data(node, local) or self._operation(node, local)
        self.depth -= 1
        return found

    def _all(self, nodes: Sequence[ast.expr | None], local: frozenset[str]) -> list[Node]:
        return [self.read(node, local) if node else Node("value") for node in nodes]

    def _logic(self, node: ast.expr, local: frozenset[str], tested: bool) -> Node | None:
        match node:
            case ast.Name(id=word):
                name = word.removesuffix(_FREED)
                if name.lower() in CONSTANTS and name not in local:
                    return Node("value", CONSTANTS[name.lower()])
                return Node("local" if name in local else "maybe" if tested else "name", name)
            case ast.Attribute(value=ast.Name(id=prefix), attr=name) if prefix in PREFIXES:
                return Node("maybe" if tested else "name", f"{prefix}.{name.removesuffix(_FREED)}")
            case ast.BoolOp(op=op, values=[first, *others]):
                second = ast.BoolOp(op, others) if len(others) > 1 else others[0]
                parts = self.read(first, local, True), self.read(second, local, tested)
                return Node("and" if isinstance(op, ast.And) else "or", None, parts)
            case ast.IfExp(test=test, body=body, orelse=otherwise):
                return Node("if", None, (self.read(test, local, True), *self._all([body, otherwise], local)))
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                return _do("not", self.read(operand, local, True))
            case ast.Compare(left=left, ops=[ast.Is() | ast.Eq()], comparators=[right]) if _is_none(right):
                return _do("missing", self.read(left, local, True))
            case ast.Compare(left=left, ops=[ast.IsNot() | ast.NotEq()], comparators=[right]) if _is_none(right):
                return _do("not", _do("missing", self.read(left, local, True)))
        return None

    def _data(self, node: ast.expr, local: frozenset[str]) -> Node | None:
        match node:
            case ast.Constant(value=None | bool() | str() as value):
                return Node("value", value)
            case ast.Constant(value=int() | float() as number):
                if number > LARGEST:
                    raise ValueError(f"a number here is past the limit of {LARGEST:,}")
                return Node("value", number if number % 1 else int(number))
            case ast.List(elts=items) | ast.Tuple(elts=items):
                return _do("list", *self._all(items, local))
            case ast.Dict(keys=keys, values=values) if all(keys):
                pairs = (_do("list", *self._all(pair, local)) for pair in zip(keys, values, strict=True))
                return _do("map", _do("list", *pairs))
            case ast.ListComp(elt=item, generators=loops) | ast.GeneratorExp(elt=item, generators=loops):
                return self.loop(loops, item, local)
            case ast.DictComp(key=key, value=value, generators=loops):
                return _do("map", self.loop(loops, ast.List([key, value]), local))
        return None

    def loop(self, loops: Sequence[ast.comprehension], item: ast.expr | Node, local: frozenset[str]) -> Node:
        if not loops:
            return _do("list", item if isinstance(item, Node) else self.read(item, local))
        if len(loops) > MOST_DEPTH // 5:
            raise ValueError(f"this formula has more than the limit of {MOST_DEPTH // 5} loops in a row")
        names, over = _targets(loops[0].target), self.read(loops[0].iter, local)
        local |= set(names)
        body = self.loop(loops[1:], item, local)
        if tests := loops[0].ifs:
            test = self.read(ast.BoolOp(ast.And(), tests) if len(tests) > 1 else tests[0], local, True)
            body = Node("if", None, (test, body, _do("list")))
        return Node("each", names[0] if isinstance(loops[0].target, ast.Name) else tuple(names), (over, body))

    def _operation(self, node: ast.expr, local: frozenset[str]) -> Node:
        match node:
            case ast.BinOp(left=left, op=op, right=right) if type(op) in _OPERATORS:
                return _do(_OPERATORS[type(op)], *self._all([left, right], local))
            case ast.UnaryOp(op=ast.USub() | ast.UAdd() as sign, operand=operand):
                return _do(
                    "subtract" if isinstance(sign, ast.USub) else "add", Node("value", 0), self.read(operand, local)
                )
            case ast.Compare(left=left, ops=ops, comparators=others) if all(type(op) in _OPERATORS for op in ops):
                names, operands = [_OPERATORS[type(op)] for op in ops], self._all([left, *others], local)
                return _do("chain", Node("value", names), *operands) if len(names) > 1 else _do(names[0], *operands)
            case ast.Attribute(value=holder, attr=name):
                return _do("attribute", self.read(holder, local), Node("value", name.removesuffix(_FREED)))
            case ast.Subscript(value=holder, slice=ast.Slice(lower=start, upper=stop, step=None)):
                return _do("slice", *self._all([holder, start, stop], local))
            case ast.Subscript(value=holder, slice=key) if not isinstance(key, ast.Slice):
                return _do("index", *self._all([holder, key], local))
            case ast.Call():
                return self._call(node, local)
        advice = "; write a power as **" if isinstance(getattr(node, "op", None), ast.BitXor) else ""
        advice = "; compare with == or !=" if isinstance(node, ast.Compare) else advice
        raise ValueError(f"a formula can't hold `{ast.unparse(node).replace(_FREED, ''):.60}`{advice}")

    def _call(self, call: ast.Call, local: frozenset[str]) -> Node:
        parts = self._all(call.args, local)
        if isinstance(call.func, ast.Attribute):
            if (typed := call.func.attr) not in _METHODS:
                raise ValueError(f"there is no .{typed}(){hint(typed, _METHODS)}")
            name, parts = _METHODS[typed], [self.read(call.func.value, local), *parts]
        elif not isinstance(call.func, ast.Name):
            raise ValueError("only a function can be followed by brackets; to multiply, write *")
        elif call.func.id == f"f{_FREED}":
            return parse_text(parts[0].value, local)
        elif (name := call.func.id.removesuffix(_FREED)) not in FUNCTIONS and all(each.arg for each in call.keywords):
            named = (Node("keyword", str(each.arg), (self.read(each.value, local),)) for each in call.keywords)
            return Node("call", name, (*parts, *named))
        node = self._with_keywords(name, parts, call.keywords, local)
        if not _takes(name, len(parts)):
            raise ValueError(f"`{ast.unparse(call).replace(_FREED, ''):.60}` has the wrong number of values")
        return node

    def _with_keywords(self, name: str, parts: list[Node], given: list[ast.keyword], local: frozenset[str]) -> Node:
        match name, parts, given:
            case _, _, []:
                return _do(name, *parts)
            case "min" | "max", [items], [ast.keyword(arg="default", value=value)]:
                return _do(name, Node("or", None, (_do("present", items), _do("list", self.read(value, local)))))
            case "sorted", [items], [ast.keyword(arg="reverse", value=ast.Constant(True) | ast.Name("true"))]:
                return _do("reversed", _do(name, items))
        raise ValueError(f"{name}() takes no `{given[0].arg}=`")
