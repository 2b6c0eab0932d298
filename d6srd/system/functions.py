"""The operators and functions of formulas. runtime.js has each of them in ES5, under the same name.

A value is plain data: None, a truth, a number, text, a list, or a map whose keys are text. An entry is a map with an
`id`, and a dice code is text.
"""

import math
import re
import threading
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from d6srd.dice import DiceCode, signed
from d6srd.dice.codes import USUAL_SIDES
from d6srd.errors import D6srdError
from d6srd.languages import current_language
from d6srd.loading import fold, slug

MOST_STEPS = 1_000_000
LARGEST = 10**15  # a script's numbers are exact up to here
CODE_PARTS = ("dice", "pips", "sides", "lowest", "highest")

_NEGATIVE = re.compile(r"(?:(?<=d\d)|(?<=d\d\d)|^)-(?=\d)")
_TYPED_NUMBER = re.compile(r"([-+−–—]?)([0-9]{1,15}(?:\.[0-9]{1,6})?)")
_WHOLE = re.compile(r"0|-?[1-9][0-9]{0,8}")
_NOT_IN_A_BOX_NAME = re.compile(r"[^a-zA-Z0-9_]")
_code = lru_cache(maxsize=1000)(DiceCode.parse)
_KINDS = {type(None): "nothing", bool: "a number", int: "a number", float: "a number", str: "text", list: "a list"}

Value = Any
Number = int | float
_NUMBERS = (int, float)  # quicker to test against than a union


class BlankError(Exception):
    """An input is missing, so whatever rests on it is blank."""


class RefusedError(Exception):
    """An operation can't be done with these values."""


class WrongKindError(RefusedError):
    def __init__(self, value: Value, wanted: str) -> None:
        advice = "; add `or 0`, or test it with `if`" if value is None else ""
        self.value, self.in_general = value, f"{wanted} is needed here, not {kind_of(value)}{advice}"
        super().__init__(self.in_general + (f" ('{value:.40}')" if isinstance(value, str) else ""))  # to search for


class TooLongError(RefusedError):
    def __init__(self) -> None:
        super().__init__(f"this takes more than the limit of {MOST_STEPS:,} steps; work with shorter lists")


class _Steps(threading.local):
    left: float = math.inf  # outside a formula, nothing counts steps


steps = _Steps()


def spend(count: int) -> None:
    steps.left -= count
    if steps.left < 0:
        raise TooLongError


def is_entry(value: Value) -> bool:
    return isinstance(value, dict) and isinstance(value.get("id"), str)


def kind_of(value: Value) -> str:
    return _KINDS.get(type(value)) or ("an entry" if is_entry(value) else "a map")


# Numbers


def as_number(value: Value) -> Number:
    if not isinstance(value, _NUMBERS):
        raise WrongKindError(value, "a number")
    return +value


def _whole(value: Value) -> int:
    if (number := as_number(value)) % 1:
        raise RefusedError(f"a whole number is needed here, not {number:g}; use // or floor()")
    return int(number)


def _exact(number: Number) -> Number:
    if abs(number) > LARGEST:
        raise RefusedError(f"this makes a number past the limit of {LARGEST:,}")
    return number if number % 1 else int(number)


def _divide(left: Value, right: Value) -> Number:
    left, right = as_number(left), as_number(right)
    if not right:
        raise RefusedError("this divides by zero")
    return _exact(left / right)


def _power(base: Value, exponent: Value) -> Number:
    base, result = as_number(base), _exact(1)
    spend(abs(times := _whole(exponent)) * 5)
    for _ in range(abs(times)):
        result = _exact(result * base)
    return result if times >= 0 else _divide(1, result)


def _number(typed: Value) -> Number:
    if not isinstance(typed, str | None):
        return as_number(typed)
    if not (compact := "".join(_text(typed or "").split())):
        raise BlankError
    if not (match := _TYPED_NUMBER.fullmatch(compact)):
        raise RefusedError(f"'{compact:.60}' is not a number")
    return _exact(float(match[2]) * (1 if match[1] in "+" else -1))


def _add(left: Value, right: Value) -> Value:
    if isinstance(left, str):
        return _text(left) + _text(right)
    if isinstance(left, list):
        return _list(left) + _list(right)
    return _exact(as_number(left) + as_number(right))


# Comparing


def _equal(left: Value, right: Value) -> bool:
    spend(1)
    if left is right:
        return True
    if isinstance(left, list) and isinstance(right, list):
        return len(left) == len(right) and all(map(_equal, left, right))
    if isinstance(left, dict) and isinstance(right, dict):
        return len(left) == len(right) and all(key in right and _equal(item, right[key]) for key, item in left.items())
    return bool(left == right)


def _less(left: Value, right: Value) -> bool:
    return _text(left) < _text(right) if isinstance(left, str) else as_number(left) < as_number(right)


def _within(item: Value, holder: Value) -> bool:
    if isinstance(holder, str):
        return _text(item) in _text(holder)
    if isinstance(holder, dict):
        return item is not None and _key(item) in holder
    return any(_equal(item, each) for each in items_of(holder))


def _chain(names: list[str], *operands: Value) -> bool:
    return all(OPERATORS[name](*operands[at : at + 2]) for at, name in enumerate(names))


# Lists and maps


def _list(value: Value) -> list[Value]:
    if not isinstance(value, list):
        raise WrongKindError(value, "a list")
    spend(len(value))
    return value


def _map(value: Value) -> dict[str, Value]:
    if not isinstance(value, dict):
        raise WrongKindError(value, "a map")
    spend(len(value))
    return value


def items_of(value: Value) -> list[Value]:
    """What a loop runs over: a list's items, or a map's keys. A list that an entry lacks is empty."""
    return _keys(value) if isinstance(value, dict) else [] if value is None else _list(value)


def _keys(holder: Value) -> list[Value]:
    """Those of a table such as {1: 0, 2: 300} are numbers."""
    is_table = all(isinstance(key, str) and _WHOLE.fullmatch(key) for key in _map(holder))
    return list(map(int, holder) if is_table else holder)


def unpacked(value: Value, count: int) -> list[Value]:
    if len(_list(value)) != count:
        raise RefusedError(f"the loop names {count} things, but an item holds {len(value)}")
    return list(value)


def _key(value: Value) -> str:
    if isinstance(value, str):
        return value
    return str(value["id"] if is_entry(value) else _whole(value))


def key_for(mapping: dict[str, Value], name: str) -> str:
    """An attribute's key. An id's hyphens are written as underscores."""
    return name if name in mapping else name.replace("_", "-")


def _attribute(holder: Value, name: str) -> Value:
    if isinstance(holder, dict):
        return holder[name] if name in holder else holder.get(key_for(holder, name))
    if not (isinstance(holder, str | None) and name in CODE_PARTS):
        raise WrongKindError(holder, f"something that has a '{name}'")
    if not (holder and _text(holder).strip()):
        raise BlankError
    try:
        return getattr(_code(holder), name)
    except D6srdError as error:
        raise RefusedError(str(error)) from None


def _index(holder: Value, key: Value) -> Value:
    if isinstance(holder, dict):
        return None if key is None else holder.get(_key(key))
    if not isinstance(holder, list):
        raise WrongKindError(holder, "a list or a map")
    if not -len(holder) <= (at := _whole(key)) < len(holder):
        raise RefusedError(f"there is no item {at} in a list of {len(holder)}; items count from 0")
    return holder[at]


def _get(holder: Value, key: Value, otherwise: Value = None) -> Value:
    return otherwise if (found := _index(holder, key)) is None else found


def _slice(holder: Value, start: Value, stop: Value) -> list[Value]:
    return _list(holder)[None if start is None else _whole(start) : None if stop is None else _whole(stop)]


def _present(value: Value) -> list[Value]:
    return [item for item in items_of(value) if item is not None]


def _sum(value: Value) -> Number:
    total: Number = 0
    for item in _present(value):
        total = _exact(total + as_number(item))
    return total


def _running(value: Value, most: Value = None) -> list[Number]:
    """An item that would take the total past `most` is passed over."""
    totals: list[Number] = [0]
    for item in items_of(value):
        total = _exact(totals[-1] + as_number(item))
        totals.append(total if most is None or total <= as_number(most) else totals[-1])
    return totals[1:]


def _sorted(value: Value) -> list[Value]:
    items = items_of(value)
    spend(5 * len(items))
    return sorted(map(_text if items and isinstance(items[0], str) else as_number, items))


def _extreme(at: int) -> Callable[..., Value]:
    def pick(first: Value, *others: Value) -> Value:
        if not (items := _sorted(_present([first, *others] if others else first))):
            raise BlankError
        return items[at]

    return pick


def _range(first: Value, stop: Value = None, step: Value = 1) -> list[int]:
    if not _whole(step):
        raise RefusedError("a range can't go in steps of 0")
    numbers = range(_whole(first)) if stop is None else range(_whole(first), _whole(stop), _whole(step))
    spend(len(numbers))
    return list(numbers)


def _enumerate(value: Value, start: Value = 0) -> list[Value]:
    spend(3 * len(items := items_of(value)))
    return list(map(list, enumerate(items, _whole(start))))


def _zip(left: Value, right: Value) -> list[Value]:
    spend(2 * len(items := items_of(left)))
    return list(map(list, zip(items, items_of(right), strict=False)))


def _position(holder: Value, item: Value) -> int | None:
    return next((at for at, each in enumerate(_list(holder)) if _equal(each, item)), None)


_indexes: dict[int, tuple[Value, dict[str, Value]]] = {}  # each holds its collection, so that the id stays its own


def find(collection: Value, typed: Value) -> Value:
    """The entry that a player means, by id or name, either half of a name like Sword/axe, or an alias."""
    if (known := _indexes.get(id(collection))) is None:
        entries = list(filter(is_entry, _map(collection).values()))
        names = [(name, each) for each in entries for name in (each["id"], each.get("name"))]
        names += [
            (name, each)
            for each in entries
            for name in (*str(each.get("name")).split("/"), *(each.get("aliases") or ()))
        ]
        spend(20 * len(entries))
        if len(_indexes) > 100:
            _indexes.clear()
        known = _indexes[id(collection)] = collection, {fold(str(name)): each for name, each in reversed(names)}
    spend(10)
    return None if typed is None else collection.get(slug(_name(typed))) or known[1].get(fold(_name(typed)))


# Text


def _text(value: Value) -> str:
    if not isinstance(value, str):
        raise WrongKindError(value, "text")
    spend(len(value) // 10)
    return value


def _name(value: Value) -> str:
    """A name may be all digits, and so a number when it is a key."""
    return _text(_key(value) if isinstance(value, _NUMBERS) else value)


def shown(value: Value) -> str:
    """A value as text. An entry is its name, and a fraction has up to two places.

    >>> shown([1, 2 / 3, {"id": "rope", "name": "Rope"}]), shown({"nerve": 2})
    ('1, 0.67, Rope', 'nerve 2')
    """
    if type(value) is str:
        spend(3 + len(value) // 10)
        return value
    spend(3)
    if type(value) is int:
        return str(value)
    if value is None or isinstance(value, bool):
        return {None: "", True: "yes", False: "no"}[value]
    if isinstance(value, _NUMBERS):
        whole, hundredths = divmod(math.floor(abs(value) * 100 + 0.5), 100) if value % 1 else (int(abs(value)), 0)
        return "-" * (value < 0 < whole + hundredths) + str(whole) + f".{hundredths:02}".rstrip("0").rstrip(".")
    if isinstance(value, list):
        return _join(value)
    if isinstance(value, dict) and not is_entry(value):
        return _join([f"{key} {shown(item)}" for key, item in value.items()])
    return shown(value.get("name")) if isinstance(value, dict) else _text(value)


def by_name(value: Value, collections: list[Value]) -> Value:
    """A map whose keys are all ids in one of some collections, as a list of "Name value". All else is unchanged."""
    for entries in collections if isinstance(value, dict) and not is_entry(value) else ():
        if isinstance(entries, dict) and all(is_entry(entries.get(key)) for key in _map(value)):
            return [f"{shown(entries[key])} {shown(item)}" for key, item in value.items()]
    return value


def as_text(rules: Value, parts: list[Value]) -> str:
    """Text with its placeholders filled in. A map by entry has their names, if they are in a collection of `rules`.

    >>> as_text({"knacks": {"lore": {"id": "lore", "name": "Old lore"}}}, ["Has ", {"lore": 2}])
    'Has Old lore 2'
    """
    return "".join([shown(by_name(each, list(rules.values())) if type(each) is dict else each) for each in parts])


def _join(value: Value, between: Value = ", ") -> str:
    items = _present(value)
    spend(len(_text(between)) // 10 * len(items))
    return str(between).join(map(shown, items))


def _split(text: Value, marks: Value = ",") -> list[str]:
    """The pieces between any of some marks, without the empty ones."""
    parts = [_text(text or "")]
    for mark in _text(marks):
        parts = _text(mark.join(parts)).split(mark)
    return [part.strip() for part in parts if part.strip()]


def printed(value: Value) -> str:
    """A value as a rulebook prints it, with true minus signs.

    >>> printed([0, -1]), printed("1d6-2")
    ('0, −1', '1d6−2')
    """
    if isinstance(value, list):
        return _join(list(map(printed, _present(value))))
    return _NEGATIVE.sub("−", shown(value))


def words(number: int) -> str:
    """A count as prose gives it: small ones are spelt out."""
    return current_language().words(number)


def styled(value: Value, style: str, plainly: Callable[[Value], str] | None = None) -> str:
    """A whole number in one of the styles of a placeholder. Anything else is written `plainly`, or else refused.

    >>> [styled(2, style) for style in ("+", "words", "die/dice", "# die/# dice")], styled("1d6", "+", printed)
    (['+2', 'two', 'two dice', '2 dice'], '1d6')
    """
    language = current_language()
    if language.base != "en" and style != "+":  # a translator can't tell which placeholders are whole numbers
        plainly = plainly or printed
    if plainly and (not isinstance(value, _NUMBERS) or value % 1):
        return plainly(value)
    return signed(_whole(value)) if style == "+" else language.styled(_whole(value), style)


def box_name(entry_id: Value) -> str:
    """An id as the name of a box on a sheet, which is plain ASCII.

    >>> box_name("melee-small"), box_name("siła")
    ('melee_small', 'si322a')
    """
    return _NOT_IN_A_BOX_NAME.sub(lambda letter: str(ord(letter[0])), _key(entry_id).replace("-", "_"))


def plain(value: Value, key: str = "id") -> Value:
    """A value as JSON or a file holds it: each entry is its id, or its name."""
    spend(3)
    if isinstance(value, dict):
        return value.get(key) if is_entry(value) else {name: plain(item, key) for name, item in value.items()}
    if isinstance(value, list):
        return [plain(item, key) for item in value]
    return _text(value) if isinstance(value, str) else value


OPERATORS: dict[str, Callable[..., Value]] = {
    "add": _add,
    "subtract": lambda left, right: _exact(as_number(left) - as_number(right)),
    "multiply": lambda left, right: _exact(as_number(left) * as_number(right)),
    "divide": _divide,
    "quotient": lambda left, right: math.floor(_divide(left, right)),
    "remainder": lambda left, right: _exact(-math.floor(_divide(left, right)) * right + left),
    "power": _power,
    "merge": lambda left, right: _map(left) | _map(right),
    "not": lambda value: not value,
    "equal": _equal,
    "unequal": lambda left, right: not _equal(left, right),
    "less": _less,
    "more": lambda left, right: _less(right, left),
    "at_most": lambda left, right: not _less(right, left),
    "at_least": lambda left, right: not _less(left, right),
    "within": _within,
    "outside": lambda item, holder: not _within(item, holder),
    "chain": _chain,
    "missing": lambda value: value is None,
    "present": _present,
    "collection": lambda value: value if isinstance(value, dict) else {_key(each): each for each in _list(value)},
    "attribute": _attribute,
    "index": _index,
    "slice": _slice,
    "list": lambda *items: list(items),
    "map": lambda pairs: {_key(key): value for key, value in pairs},
    "text": as_text,
    "styled": styled,
    "by_name": by_name,
}

# Written after a dot: `faces.count(6)`.
METHODS: dict[str, Callable[..., Value]] = {
    "count": lambda holder, item: sum(_equal(each, item) for each in _list(holder)),
    "position": _position,
    "get": _get,
    "keys": _keys,
    "values": lambda holder: list(_map(holder).values()),
    "items": lambda holder: _zip(_map(holder), list(holder.values())),
}

FUNCTIONS: dict[str, Callable[..., Value]] = {
    "min": _extreme(0),
    "max": _extreme(-1),
    "sum": _sum,
    "running": _running,
    "len": lambda value: len(value if isinstance(value, list | dict) else items_of(value)),
    "abs": lambda value: abs(as_number(value)),
    "floor": lambda value: math.floor(as_number(value)),
    "ceil": lambda value: math.ceil(as_number(value)),
    "round": lambda value: math.floor(as_number(value) + 0.5),
    "any": lambda value: any(items_of(value)),
    "all": lambda value: all(items_of(value)),
    "range": _range,
    "sorted": _sorted,
    "reversed": lambda value: items_of(value)[::-1],
    "enumerate": _enumerate,
    "zip": _zip,
    "first": lambda value: next(iter(items_of(value)), None),
    "find": find,
    "code": lambda dice, pips=0, sides=USUAL_SIDES: str(DiceCode(_whole(dice), _whole(pips), _whole(sides))),
    "number": _number,
    "is_number": lambda text: bool(_TYPED_NUMBER.fullmatch("".join(_text(text or "").split()))),
    "join": _join,
    "split": _split,
    "lower": lambda text: " ".join(_name(text).lower().split()),
    "fold": lambda text: fold(_name(text)),
    "printed": printed,
    "box_name": box_name,
}

BUILT_IN = OPERATORS | METHODS | FUNCTIONS
