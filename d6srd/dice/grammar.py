"""Reads dice notation, and says plainly what is wrong with what it can't read."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any

from d6srd.dice.codes import PLAIN_CODE, USUAL_SIDES
from d6srd.dice.expression import NAMED_DICE, Condition, DieKind, Keep, Operation, Pool, Term, pools

MOST_CHARACTERS = 200
MOST_DICE_IN_ALL = 1000
MOST_SIDES = 1000
MOST_THROWS = 10_000  # of one pool's dice on average, with their rerolls and explosions
MOST_TOTAL = 1_000_000_000

GRAMMAR = r"""
?sum: product | sum "+" product -> add | sum "-" product -> subtract
?product: signed | product ("*" | "x") signed -> multiply
?signed: atom | "+" signed | "-" signed -> negate
?atom: NUMBER -> number | pool | "(" sum ")"

pool: [NUMBER] "d" [NUMBER | NAMED_DIE] (reroll | explode | keep | count)*
reroll: REROLL [COMPARISON] face
explode: EXPLODE
keep: KEEP [NUMBER]
count: COMPARISON face
face: [MINUS] NUMBER

NUMBER: /[0-9]+/
NAMED_DIE: "%" | "f"
REROLL: "ro" | "rr" | "r"
EXPLODE: "!!" | "!"
KEEP: "kh" | "kl" | "dh" | "dl" | "k"
COMPARISON: ">=" | "<=" | "=" | ">" | "<"
MINUS: "-"
"""

# Signs as word processors and East Asian keyboards type them.
_PLAIN = str.maketrans(
    {"−": "-", "–": "-", "—": "-", "×": "*", "≥": ">=", "≤": "<=", "\ufeff": "", "\u200b": ""}
    | {chr(code + 0xFEE0): chr(code) for code in range(ord("!"), ord("~"))}
)
_SPARE_SPACE = re.compile(r"(?<![0-9]) | (?![0-9])")  # one between digits stays, so that "d6 2" is never a d62
_ADVICE = {
    "/": "dice can't be divided",
    ".": "numbers must be whole",
    " ": "a sign is missing between two numbers",
    "d": "put + between two kinds of dice, or write dl or dh to drop some",
    **dict.fromkeys("<>=", "a count goes straight after its dice, as in 5d10>=8, and tests each die, not the total"),
}


class NotationError(Exception):
    """The end of a sentence that starts with what was typed."""


def parse(typed: str) -> Term:
    text = _SPARE_SPACE.sub("", " ".join(typed.translate(_PLAIN).lower().split()))
    if len(text) > MOST_CHARACTERS:
        raise NotationError(f"is over the limit of {MOST_CHARACTERS} characters")
    term = _plain_code(*code.groups()) if (code := PLAIN_CODE.fullmatch(text)) else _read(text)
    if (dice := sum(pool.dice for pool in pools(term))) > MOST_DICE_IN_ALL:
        raise NotationError(f"has {dice:,} dice; the limit is {MOST_DICE_IN_ALL:,}")
    _farthest(term)
    return term


def _plain_code(dice: str | None, sides: str | None, sign: str | None, pips: str | None) -> Term:
    """Nearly all dice are like 3d6+2, and loading Lark for them would add 25 ms to a rebuild."""
    return _add(_pool(dice, sides), int(f"{sign}{pips}") if pips else 0)


def _read(text: str) -> Term:
    from lark import Tree, UnexpectedInput

    def built(node: Any) -> Any:
        return _RULES[node.data](*map(built, node.children)) if isinstance(node, Tree) else node and str(node)

    try:
        term: Term = built(_parser().parse(text))
    except UnexpectedInput as error:
        slip = "" if getattr(error, "token", None) == "" else text[error.pos_in_stream or 0]
        advice = _ADVICE.get(slip, "write one like 3d6+2, 4d6kh3 or 5d10>=8")
        raise NotationError(f"is not a dice code; {advice}") from None
    return term


@cache
def _parser() -> Any:
    from lark import Lark

    return Lark(GRAMMAR, start="sum", parser="lalr")


def _add(left: Term, right: Term) -> Term:
    if left == 0:
        return right
    if isinstance(right, int) and right <= 0:  # as "2d6 + {bonus}" may give
        return Operation("-", left, -right) if right else left
    if isinstance(right, Operation) and right[:2] == ("-", 0):
        return Operation("-", left, right.right)
    return Operation("+", left, right)


def _negate(term: Term) -> Term:
    return -term if isinstance(term, int) else Operation("-", 0, term)


def _reroll(how: str, sign: str | None, face: int) -> dict[str, Any]:
    if how == "r":
        rest = f"{sign or ''}{face}"
        raise NotationError(
            f"is unclear, since tools disagree on a bare r; write ro{rest} to reroll once, "
            f"or rr{rest} to reroll until it is something else"
        )
    return {"rerolls": (_condition(sign or "=", face),), "reroll_once": how == "ro"}


def _keep(how: Any, digits: str | None) -> dict[str, Any]:
    if (number := int(digits or 1)) > MOST_DICE_IN_ALL:
        raise NotationError(f"keeps or drops {number:,} dice; the limit is {MOST_DICE_IN_ALL:,}")
    return {"keep": Keep("kh" if how == "k" else how, number)}


def _pool(dice: str | None, sides: str | None, *modifiers: dict[str, Any]) -> Pool:
    name = str(int(sides) if sides and sides.isdecimal() else sides or USUAL_SIDES)
    die = NAMED_DICE.get(name) or DieKind(name, int(name))
    if not 1 <= die.sides <= MOST_SIDES:
        raise NotationError(f"has dice of {die.sides:,} sides; a die has from 1 to {MOST_SIDES:,}")
    pool = Pool(int(dice or 1), die)
    for modifier in modifiers:
        pool = _modified(pool, modifier)
    _check_that_it_stops(pool)
    return pool


# What each rule of the grammar makes of its parts. A modifier becomes the fields that it sets on its pool.
_RULES: dict[str, Callable[..., Any]] = {
    "number": int,
    "add": _add,
    "subtract": lambda left, right: _add(left, _negate(right)),
    "multiply": lambda left, right: Operation("*", left, right),
    "negate": _negate,
    "pool": _pool,
    "reroll": _reroll,
    "explode": lambda how: {"explode": how},
    "keep": _keep,
    "count": lambda sign, face: {"count": _condition(sign, face)},
    "face": lambda minus, digits: _within_limit(-int(digits) if minus else int(digits)),
}


def _condition(sign: Any, face: int) -> Condition:
    if sign in ("<", ">"):
        beyond = face + (1 if sign == ">" else -1)
        raise NotationError(
            f"is unclear, since tools disagree on whether {sign} includes the number; "
            f"write {sign}={face} if {face} counts, or {sign}={beyond} if it does not"
        )
    return Condition(sign, face)


def _modified(pool: Pool, modifier: dict[str, Any]) -> Pool:
    if "rerolls" in modifier:
        if pool.rerolls and pool.reroll_once != modifier["reroll_once"]:
            raise NotationError("has both ro and rr on the same dice; choose one")
        modifier["rerolls"] = pool.rerolls + modifier["rerolls"]
    elif getattr(pool, kind := next(iter(modifier))):
        raise NotationError(
            f"tells the same dice twice how to {'keep or drop' if kind == 'keep' else kind}; say it once"
        )
    return replace(pool, **modifier)


def _check_that_it_stops(pool: Pool) -> None:
    if not (pool.rerolls or pool.explode):
        return
    again = {pool.explodes_on, *(() if pool.reroll_once else pool.rerolled)} - {None}
    if not (stops := len(pool.faces) - len(again)):
        raise NotationError("rolls every face again, so it would never stop; leave it one to land on")
    if pool.dice <= MOST_DICE_IN_ALL and pool.dice * len(pool.faces) > MOST_THROWS * stops:
        raise NotationError(f"rolls so many faces again that it would pass the limit of {MOST_THROWS:,} throws")


def _farthest(term: Term) -> int:
    """How far from zero a term can get without exploding."""
    if isinstance(term, Operation):
        left, right = _farthest(term.left), _farthest(term.right)
        return _within_limit(left * right if term.sign == "*" else left + right)
    return _within_limit(abs(term)) if isinstance(term, int) else term.dice * term.faces[-1]


def _within_limit(number: int) -> int:
    if abs(number) > MOST_TOTAL:
        raise NotationError(f"reaches past the limit of {MOST_TOTAL:,}")
    return number
