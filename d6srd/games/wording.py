"""Fills the {placeholders} in entries, so that a number is written once however many sentences state it."""

import re
from collections.abc import Iterator
from typing import Any

from d6srd.dice import signed
from d6srd.errors import hint
from d6srd.games.rules import Rules, value_at
from d6srd.loading import Fault, KeyPath

_PLACEHOLDER = re.compile(r"(?<!\{)\{([^\W\d][\w.-]*)(?::(\+|words|[\w ]+/[\w ]+))?\}")
_NEGATIVE = re.compile(r"(?:(?<=d\d)|(?<=d\d\d)|^)-(?=\d)")
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NEVER_FILLED = ("id", "name", "aliases", "terms")


def printed(value: Any) -> str:
    """A value as a rulebook prints it.

    >>> printed([0, -1]), printed("1d6-2"), printed({"name": "Might"})
    ('0, −1', '1d6−2', 'Might')
    """
    if isinstance(value, list):
        return ", ".join(map(printed, value))
    if isinstance(value, dict):
        return printed(value.get("name", list(value.values())))
    return _NEGATIVE.sub("−", str(value))


def words(number: int) -> str:
    """A count as prose gives it: small ones are spelt out."""
    return _NUMBERS[number] if 0 <= number < len(_NUMBERS) else printed(number)


def count(number: int, one: str, many: str = "") -> str:
    """So many of a thing.

    >>> count(1, "die", "dice"), count(3, "Setback"), count(15, "die", "dice")
    ('one die', 'three Setbacks', '15 dice')
    """
    return f"{words(number)} {one if number == 1 else many or one + 's'}"


def _styled(value: Any, style: str | None) -> str:
    if not (style and isinstance(value, int)):
        return printed(value)
    return signed(value) if style == "+" else words(value) if style == "words" else count(value, *style.split("/"))


def _follow(rules: Rules, data: dict[str, Any], value: Any, dotted: str) -> Any:
    """The value at a path that may pass through ids: `difficulty.target`, where `difficulty` is `low`."""
    for step in dotted.split("."):
        if isinstance(value, str) and (reference := rules.reference(value)):
            value = value_at(data, reference)
        value = value_at(value, step)
    return value


def fill_wording(rules: Rules, data: dict[str, Any]) -> Iterator[Fault]:
    """Fill the sentences in `data`, a dump of `rules`, in place.

    `{damage}` is a key of the same entry, and `{difficulties.low.target}` a path from the top. `{bonus:+}` gives "+2",
    `{bonus:words}` "two" and `{bonus:die/dice}` "two dice".
    A ruling with `choices` opens with the one that its option selects.
    """
    faults: list[Fault] = []

    def fill(text: str, entry: dict[str, Any], path: KeyPath) -> str:
        def lookup(match: re.Match[str]) -> str:
            value = _follow(rules, data, entry, match[1])
            value = _follow(rules, data, data, match[1]) if value is None else value
            if value is None:
                faults.append(Fault(path, f"{match[0]} names no value{hint(match[1], [*entry, *data])}"))
            return _styled(value, match[2])

        return _PLACEHOLDER.sub(lookup, text)

    for reference in rules.entries:
        entry, path = value_at(data, reference), tuple(reference.split("."))
        for key, text in entry.items():
            if isinstance(text, str) and "{" in text and key not in _NEVER_FILLED:
                entry[key] = fill(text, entry, (*path, key))
        if path[0] == "rulings" and entry["choices"]:
            choices = {key: fill(text, entry, (*path, "choices", key)) for key, text in entry["choices"].items()}
            chosen = str(value_at(data, f"options.{entry['option']}")).lower()
            if chosen not in choices:
                faults.append(Fault((*path, "choices"), f"there is no wording for the choice '{chosen}'; add it"))
            entry.update(choices=choices, text=f"{choices.get(chosen)} {entry['text']}".strip())
    yield from faults
