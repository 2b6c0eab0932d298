"""Fills the {placeholders} in entries, so that a number is written once however many sentences state it."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from d6srd.errors import hint
from d6srd.games.rules import Rules, is_named, value_at
from d6srd.loading import Fault, KeyPath
from d6srd.loading.document import looked_up
from d6srd.loading.merging import Change
from d6srd.system import values

_PLACEHOLDER = re.compile(r"(?<!\{)\{([^\W\d][\w.-]*)(?::(\+|words|[\w ]+/[\w ]+))?\}")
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
    return values.printed(str(value))


def count(number: int, one: str, many: str = "") -> str:
    """So many of a thing.

    >>> count(1, "die", "dice"), count(3, "Setback"), count(15, "die", "dice")
    ('one die', 'three Setbacks', '15 dice')
    """
    return f"{values.words(number)} {one if number == 1 else many or one + 's'}"


def _styled(value: Any, style: str | None) -> str:
    return values.styled(value, style) if style and isinstance(value, int) else printed(value)


def _follow(rules: Rules, data: dict[str, Any], path: KeyPath, dotted: str) -> tuple[Any, KeyPath]:
    """The value that `dotted` names from `path`, and where it stands or was last sought.

    The way may pass through ids: `difficulty.target`, where `difficulty` is `low`.
    """
    value = looked_up(data, path)
    for step in dotted.split("."):
        if isinstance(value, str):
            if not (reference := rules.reference(value)):
                return None, ("*", value)
            value, path = value_at(data, reference), tuple(reference.split("."))
        value, path = value_at(value, step), (*path, step)
    return value, path


def _names(rules: Rules, changes: Sequence[Change]) -> Callable[[str], str | None]:
    """Gives an entry's name by its id or reference, even if house rules have removed the entry."""
    removed = [(path, old) for path, old, new in changes if new is None and len(path) == 2 and is_named(old)]
    gone = {key: old.get("name") for path, old in removed for key in (path[1], ".".join(map(str, path)))}
    return lambda typed: rules.entries[reference].name if (reference := rules.reference(typed)) else gone.get(typed)


def fill_wording(rules: Rules, data: dict[str, Any], changes: Sequence[Change] = ()) -> Iterator[Fault]:
    """Fill the sentences in `data`, a dump of `rules`, in place.

    `{damage}` is a key of the same entry, `{difficulties.low.target}` a path from the top, and `{low}` an entry's name.
    `{bonus:+}` gives "+2", `{bonus:words}` "two" and `{bonus:die/dice}` "two dice".
    A ruling with `choices` opens with the one that its option selects.
    """
    unfilled: list[tuple[KeyPath, re.Match[str], tuple[KeyPath, ...]]] = []
    name_of = _names(rules, changes)

    def fill(text: str, path: KeyPath) -> str:
        def lookup(match: re.Match[str]) -> str:
            found, sought = zip(*(_follow(rules, data, start, match[1]) for start in (path[:2], ())), strict=True)
            if (value := next((each for each in found if each is not None), name_of(match[1]))) is None:
                unfilled.append((path, match, sought))
            return _styled(value, match[2])

        return _PLACEHOLDER.sub(lookup, text)

    for reference in rules.entries:
        entry, path = value_at(data, reference), tuple(reference.split("."))
        for key, text in entry.items():
            if isinstance(text, str) and "{" in text and key not in _NEVER_FILLED:
                entry[key] = fill(text, (*path, key))
        if path[0] != "rulings":
            continue
        entry["name"] = _PLACEHOLDER.sub(lambda match: name_of(match[1]) or match[0], entry["name"])
        if entry["choices"]:
            choices = {key: fill(text, (*path, "choices", key)) for key, text in entry["choices"].items()}
            chosen = str(value_at(data, f"options.{entry['option']}")).lower()
            if chosen not in choices:
                yield Fault((*path, "choices"), f"there is no wording for the choice '{chosen}'; add it")
            entry.update(choices=choices, text=f"{choices.get(chosen)} {entry['text']}".strip())
    yield from (_unfilled(data, *each) for each in unfilled)


def _unfilled(data: dict[str, Any], at: KeyPath, match: re.Match[str], sought: tuple[KeyPath, ...]) -> Fault:
    advice = hint(match[1], [*looked_up(data, at[:2]), *data])
    return Fault(at, f"{match[0]}, in the {at[2]} of '{at[1]}', names no value{advice}", depends_on=sought)
