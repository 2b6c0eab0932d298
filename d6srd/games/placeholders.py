"""Fills the {placeholders} in entries, so that a number is written once however many sentences state it."""

import re
from collections.abc import Callable, Container, Iterator, Sequence
from typing import Any

from d6srd.errors import hint
from d6srd.games.entries import is_named
from d6srd.games.rules import Rules, value_at
from d6srd.languages import current_language
from d6srd.loading import Fault, KeyPath
from d6srd.loading.document import MOST_PROBLEMS, looked_up
from d6srd.loading.merging import Change
from d6srd.system import functions
from d6srd.system.parsing import STYLE

_PLACEHOLDER = re.compile(rf"(?<!\{{)\{{([^\W\d][\w.-]*)(?:{STYLE})?\}}")
_MARKUP = re.compile(r"[\\`*_\[\]<|]")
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
    language = current_language()
    return (
        language.decimal(functions.printed(str(value)))
        if isinstance(value, float)
        else functions.printed(language.layer.term(str(value)))
    )


def count(number: int, one: str, many: str = "") -> str:
    """So many of a thing.

    >>> count(1, "die", "dice"), count(3, "Setback"), count(15, "die", "dice")
    ('one die', 'three Setbacks', '15 dice')
    """
    return current_language().styled(number, f"{one}/{many or one + 's'}")


def styled(value: Any, style: str | None) -> str:
    return functions.styled(value, style, printed) if style else printed(value)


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


def _names(rules: Rules, data: dict[str, Any], changes: Sequence[Change]) -> Callable[[str], str | None]:
    """Gives an entry's name by its id or reference, even if house rules have removed the entry."""
    removed = [(path, old) for path, old, new in changes if new is None and len(path) == 2 and is_named(old)]
    gone = {key: old.get("name") for path, old in removed for key in (path[1], ".".join(map(str, path)))}
    return lambda typed: value_at(data, reference)["name"] if (reference := rules.reference(typed)) else gone.get(typed)


class Wording:
    """Fills placeholders from `data`, a dump of `rules`.

    `{damage}` is a key of the same entry or of one that holds it, `{difficulties.low.target}` a path from the top, and
    `{low}` an entry's name. `{bonus:+}` gives "+2", `{bonus:words}` "two" and `{bonus:die/dice}` "two dice".
    """

    def __init__(self, rules: Rules, data: dict[str, Any], changes: Sequence[Change] = ()) -> None:
        self._rules, self._data, self.name_of = rules, data, _names(rules, data, changes)
        self.faults: list[Fault] = []  # each placeholder that names nothing, and so stays as it was typed

    def fill(self, text: str, entry: KeyPath, *keys: str) -> str:
        """`keys` lead to the text from its entry."""

        def lookup(match: re.Match[str]) -> str:
            starts = [*(entry[:length] for length in range(len(entry), 0, -2)), ()]
            found, sought = zip(*(_follow(self._rules, self._data, at, match[1]) for at in starts), strict=True)
            if (value := next((each for each in found if each is not None), self.name_of(match[1]))) is not None:
                shown = styled(value, match[2])
                return _MARKUP.sub(r"\\\g<0>", shown) if "markdown" in keys else shown
            if len(self.faults) <= MOST_PROBLEMS:
                advice = hint(match[1], [*map(str, looked_up(self._data, entry)), *self._data])
                message = f"{match[0]}, in the {keys[0]} of '{entry[-1] if entry else ''}', names no value{advice}"
                self.faults.append(Fault((*entry, *keys), message, depends_on=sought))
            return match[0]

        return _PLACEHOLDER.sub(lookup, text)


def fill_wording(
    rules: Rules, data: dict[str, Any], changes: Sequence[Change] = (), declared: Container[str] = ()
) -> Iterator[Fault]:
    """Fill the sentences in `data`, a dump of `rules`, in place.

    A ruling with `choices` opens with the one that its option selects. An entry within another may have braces of its
    own, unless its collection is among those `declared`.
    """
    strict, lenient = Wording(rules, data, changes), Wording(rules, data, changes)
    for reference in rules.entries:
        entry, path = value_at(data, reference), tuple(reference.split("."))
        fill = (strict if len(path) == 2 or path[0] in declared else lenient).fill
        for key, text in entry.items():
            if isinstance(text, str) and "{" in text and key not in _NEVER_FILLED:
                entry[key] = fill(text, path, key)
        if path[0] != "rulings":
            continue
        entry["name"] = _PLACEHOLDER.sub(lambda match: strict.name_of(match[1]) or match[0], entry["name"])
        if entry["choices"]:
            choices = {key: fill(text, path, "choices", key) for key, text in entry["choices"].items()}
            chosen = str(value_at(data, f"options.{entry['option']}")).lower()
            if chosen not in choices:
                yield Fault((*path, "choices"), f"there is no wording for the choice '{chosen}'; add it")
            entry.update(choices=choices, text=f"{choices.get(chosen)} {entry['text']}".strip())
    yield from strict.faults
