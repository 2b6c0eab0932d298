"""Tells a rule's values from its wording."""

import re
from typing import Any

from d6srd.games import Game
from d6srd.games.entries import Entry, Rule, Ruling
from d6srd.games.rules import Rules
from d6srd.loading import KeyPath, validate

MOST_WORDS_IN_A_VALUE = 3  # "Might or Moves" is a value, and anything longer is prose

_PROSE = ("text", "markdown")
_ABOUT_THE_GAME = Rules.model_fields.keys() - {"rules", "rulings", "glossary"}
_ABOUT_AN_ENTRY = Rule.model_fields.keys() - {"id", *_PROSE}
_ABOUT_A_RULING = Ruling.model_fields.keys() - {"id", *_PROSE}
# Neither a {placeholder} nor a decade is a figure.
_FIGURE = re.compile(r"\{[^{}]*\}|\b\d{3}0s\b|((?<!\w)[-+−]?\d+(?:[dD]\d*)?(?:[-+−.]\d+)?)")


def as_written(game: Game[Any], *, defaults: bool = True) -> dict[str, Any]:
    """The rules as plain data in one spelling, with their {placeholders} still unfilled."""
    return validate(game.rules_model, game.document).model_dump(mode="json", exclude_defaults=not defaults)


def substance(path: KeyPath, value: Any) -> Any:
    """What matters to play in a value: all of it, the figures typed in a sentence, or None for mere wording.

    >>> substance(("lamps", "candle", "reach"), "Very close"), substance(("lamps", "candle", "name"), "Candle")
    ('Very close', None)
    >>> substance(("lamps", "candle", "text"), "It adds {glow.0} to 2d6+1, or −3."), substance(("hint",), "Be brief.")
    (['2d6+1', '−3'], None)
    """
    if path[0] in _ABOUT_THE_GAME:
        return None
    if type(value) in (int, float) and path[-1] != "page":  # even under a key that an entry has too, such as `status`
        return value
    about = _ABOUT_A_RULING if path[0] == "rulings" else _ABOUT_AN_ENTRY
    if path[-1] == "name" or (len(path) > 2 and path[2] in about):
        return None
    if len(path) > 4 and path[-1] in Entry.model_fields.keys() - _PROSE:  # of an entry within an entry
        return None
    if isinstance(value, str) and (path[-1] in _PROSE or _is_prose(value)):
        return sorted(set(_FIGURE.findall(value)) - {""}) or None
    if isinstance(value, dict):
        parts = {key: substance((*path, key), item) for key, item in value.items()}
        return {key: part for key, part in parts.items() if part is not None} or None
    if isinstance(value, list):
        items = (substance((*path, index), item) for index, item in enumerate(value))
        return [item for item in items if item is not None] or None
    return None if value == "" else value


def _is_prose(text: str) -> bool:
    return len(text.split()) > MOST_WORDS_IN_A_VALUE or text.endswith((".", "!", "?"))


def dotted(path: KeyPath) -> str:
    return ".".join(map(str, path))
