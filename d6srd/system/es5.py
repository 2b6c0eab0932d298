"""Writes formulas, and the models that hold them, as ES5 for the browser and for PDF viewers."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from d6srd.dice.codes import MOST_DICE, MOST_SIDES
from d6srd.languages.language import PLURALS_REPEAT, current_language
from d6srd.loading.names import SPELLINGS
from d6srd.system.formulas import Formula, Library, formulas_in, parts_of
from d6srd.system.functions import CODE_PARTS, LARGEST, MOST_STEPS, Value, is_entry
from d6srd.system.parsing import Node

_LIMITS = {"steps": MOST_STEPS, "largest": LARGEST, "dice": MOST_DICE, "sides": MOST_SIDES}
_LIMITS_AND_WORDS = _LIMITS | {"spellings": SPELLINGS, "code_parts": CODE_PARTS}


def script(library: Library, parts: dict[str, Any], *, keep: Iterable[str] = (), lean: bool = False) -> str:
    """An expression whose value is `parts`, with each formula a function of a scope, and two more keys:

    `runtime`, which runtime.js returns, and `library`, the outermost scope. That holds only the data and named formulas
    that `parts` can reach, and those named in `keep`.

    A `lean` script is for a PDF. It needs `runtime_source()` before it, its named values are worked out already, and
    its entries lack the keys that no formula reads.
    """
    nodes = list(_reached({} if lean else library.constants, library.functions, parts, keep))
    wanted = {node.value for node in nodes if node.is_name or node.kind == "call"} | set(keep)
    given = {"rules": _rules_read(library["rules"], nodes, set(keep))}
    constants = {name: formula for name, formula in library.constants.items() if name in wanted}
    if lean:
        read = {node.value for node in nodes if node.kind == "value" and isinstance(node.value, str)}
        given, constants = _lean(given | {name: library.call(name) for name in constants}, read), {}
    functions = (
        f"F[{_json('$' + name)}]=B.named({function.cost},function({_locals(function.parameters)})"
        f"{{var s=L;return {_code(function.tree)}}});"
        for name, function in library.functions.items()
        if name in wanted
    )
    return (
        f"(function(){{\n{'' if lean else runtime_source()}\n"
        f"var R=runtime({_json(_LIMITS_AND_WORDS | _counting())}),B=R.builtIn,M=R.map,T,F={{}};\n"
        f"var L=R.scope(null,{literal(given)},{literal(constants)});\n{chr(10).join(functions)}\n"
        f"var S={literal(parts)};S.runtime=R;S.library=L;return S}})()"
    )


def _counting() -> dict[str, Any]:
    """How the language spells a number, and which of its plural forms each number takes. English needs no table."""
    language = current_language()
    if language.base == "en":
        return {"numbers": language.number_words}
    plurals = "".join(str(language.category_of(number)) for number in range(2 * PLURALS_REPEAT))
    return {"numbers": language.number_words, "plurals": plurals, "categories": language.categories}


def literal(thing: Any) -> str:
    """Data, a model or a formula. A map whose keys are formulas becomes a list of pairs."""
    if isinstance(thing, Formula):
        return f"B.formula(function(s){{return {_code(thing.tree)}}})"
    if isinstance(thing, BaseModel):
        return "{" + ",".join(f"{_json(key)}:{literal(part)}" for key, part in parts_of(thing)) + "}"
    if isinstance(thing, dict):
        pairs = literal(list(thing.items()))
        return pairs if any(isinstance(key, Formula) for key in thing) else f"M({pairs})"
    if isinstance(thing, list | tuple):
        return f"[{','.join(map(literal, thing))}]"
    return _json(thing)


def _json(value: Any) -> str:
    if isinstance(value, float):  # MuJS reads some decimals a hair off, but divides whole numbers exactly
        for scale in (10**places for places in range(10)):
            if round(value * scale) / scale == value:
                return f"({round(value * scale)}/{scale})"
    return json.dumps(value, separators=(",", ":"))


def _locals(names: Iterable[str]) -> str:
    return ",".join("_" + re.sub(r"[^a-zA-Z0-9_]", lambda letter: f"${ord(letter[0])}$", name) for name in names)


def _code(node: Node) -> str:
    kind, value, _ = node
    parts = list(map(_code, node.parts))
    if kind == "each":
        names, count = ([value], 0) if isinstance(value, str) else (value, len(value))
        return f"B.each({parts[0]},{count},{node.parts[1].size},function({_locals(names)}){{return {parts[1]}}})"
    if (kind, value) == ("do", "text"):
        return f"B.text(s,[{','.join(parts)}])"
    if kind == "do":
        return f"[{','.join(parts)}]" if value == "list" else f"B.{value}({','.join(parts)})"
    if kind in ("and", "or"):
        return f"({'!' * (kind == 'and')}B.truth(T={parts[0]})?T:{parts[1]})"
    if kind == "if":
        return f"(B.truth({parts[0]})?{parts[1]}:{parts[2]})"
    if kind == "call":
        return f"F[{_json('$' + value)}]({','.join(parts)})"
    if kind == "local":
        return _locals([value])
    return {"value": "{}", "maybe": "s({})", "name": "B.given(s({}))"}[kind].format(_json(value))


@cache
def runtime_source() -> str:
    return without_comments(Path(__file__).with_name("runtime.js").read_text("utf-8"))


@lru_cache(maxsize=500)
def without_comments(source: str) -> str:
    """Only for our own scripts and styles, where no string holds what looks like a comment."""
    return re.sub(r"(?m)^\s+(?://.*\n)?|^//.*\n| // .*|/\*(?s:.*?)\*/\s*", "", source)


def _reached(
    constants: Mapping[str, Formula], functions: Mapping[str, Formula], parts: Any, keep: Iterable[str]
) -> Iterator[Node]:
    """Every node of the formulas in `parts`, and of the named formulas that those use."""
    waiting = [formula.tree for _, formula in formulas_in(parts)]
    waiting += [Node(kind, name) for name in keep for kind in ("name", "call") if name != "rules"]
    constants, functions = dict(constants), dict(functions)
    while waiting:
        for node in waiting.pop().walk():
            yield node
            named = functions if node.kind == "call" else constants if node.is_name else {}
            if named and (formula := named.pop(node.value, None)):
                waiting.append(formula.tree)


def _rules_read(rules: dict[str, Value], nodes: list[Node], keep: set[str]) -> dict[str, Value]:
    whole = Node("name", "rules")
    keys = [
        node.parts[1].value
        for node in nodes
        if node.kind == "do" and node.value == "attribute" and node.parts[0] == whole
    ]
    if len(keys) < nodes.count(whole):  # some formula takes the rules whole
        return rules
    read = {*keep, *keys, *(key.replace("_", "-") for key in keys)}
    return {key: value for key, value in rules.items() if key in read}


def _lean(value: Value, read: set[str]) -> Value:
    if is_entry(value):
        needed = {"id", "name", "aliases", *read}
        return {key: item for key, item in value.items() if key in needed or key.replace("-", "_") in needed}
    return {key: _lean(item, read) for key, item in value.items()} if isinstance(value, dict) else value
