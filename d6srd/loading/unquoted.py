"""Text typed without quotes, which the place that it stands in may show to be something else."""

import re
from typing import Any, Self

_ITEM = re.compile(r"(?:\([^()]*\)|\d,\d{3}|[^,])+")  # the comma in (brackets) or in 1,000 parts nothing
_SIGNED = re.compile(r"([+−–])(0|[1-9][0-9]{0,14})")
_TRUTHS = {"true": True, "false": False}


class Unquoted(str):
    """`None` is a fine name for a character, and in place of a list it means that there is nothing.

    A model turns it into plain text. Data that no model describes goes through `evident`.
    """

    __slots__ = ()

    def __deepcopy__(self, _: Any) -> Self:
        return self


def is_word(value: Any, *words: str) -> bool:
    return isinstance(value, Unquoted) and value.lower() in words


def listed(value: Any) -> Any:
    """What was typed where a list belongs. A lone value is a list of one.

    >>> listed(Unquoted("Rope (long, frayed), 1,000 coins")), listed("Salt, coarse")
    (['Rope (long, frayed)', '1,000 coins'], ['Salt, coarse'])
    """
    if isinstance(value, Unquoted):
        return list(filter(None, map(str.strip, _ITEM.findall(value))))
    return [value] if isinstance(value, str | int | dict) else value


def evident(value: Any) -> Any:
    """Data that no model describes, with each signed number and each True or False read as such.

    >>> evident({"bonus": Unquoted("−2"), "heavy": [Unquoted("False")], "label": "+2"})
    {'bonus': -2, 'heavy': [False], 'label': '+2'}
    """
    if isinstance(value, dict):
        return {key: evident(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(evident, value))
    if not isinstance(value, Unquoted):
        return value
    if number := _SIGNED.fullmatch(value):
        return int(number[2]) * (1 if number[1] == "+" else -1)
    return _TRUTHS.get(value.lower(), str(value))
