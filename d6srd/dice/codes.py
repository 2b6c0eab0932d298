"""A dice code, such as 3d6+2: dice and pips that a game can count and change. `Dice` reads all other notation."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Self

from pydantic_core import core_schema

from d6srd.dice.expression import NAMED_DICE
from d6srd.errors import D6srdError

MOST_DICE = 100
MOST_SIDES = 100
USUAL_SIDES = 6  # what "3D" means

# The dice, the sides, and the sign and size of the pips.
PLAIN_CODE = re.compile(r"\+?([0-9]{1,30})?\s*d\s*([0-9]{1,9})?\s*(?:([-+−–—])\s*([0-9]{1,6}))?", re.IGNORECASE)


def signed(number: int) -> str:
    """A modifier as it is printed, with a true minus sign.

    >>> signed(2), signed(-1), signed(0)
    ('+2', '−1', '0')
    """
    return f"{number:+}".replace("-", "−") if number else "0"


def typeset(notation: object) -> str:
    """Dice or a number as a rulebook prints them.

    >>> typeset("(2d6-1)*5")
    '(2d6−1)×5'
    """
    return str(notation).replace("-", "−").replace("*", "×")


@dataclass(frozen=True)
class DiceCode:
    """Some dice and a flat number of pips."""

    dice: int
    pips: int = 0
    sides: int = USUAL_SIDES

    @classmethod
    def parse(cls, typed: "str | DiceCode") -> Self:
        """Read a code.

        >>> [str(DiceCode.parse(typed)) for typed in ("3D+2", "3d + 2", "d6", "1d8 − 1")]
        ['3d6+2', '3d6+2', '1d6', '1d8-1']
        """
        match = PLAIN_CODE.fullmatch(" ".join(unicodedata.normalize("NFKC", str(typed)).split()))
        if not match:
            raise D6srdError(f"'{typed}' is not a dice code; write one like 3d6 or 3d6+2")
        dice, sides, sign, pips = match.groups()
        code = cls(int(dice or 1), int(pips or 0) * (1 if sign == "+" else -1), int(sides or USUAL_SIDES))
        if not 1 <= code.dice <= MOST_DICE:
            raise D6srdError(f"'{typed}' has {code.dice} dice; a pool holds from 1 to {MOST_DICE}")
        if not 2 <= code.sides <= MOST_SIDES:
            raise D6srdError(f"'{typed}' has dice of {code.sides} sides; a die has from 2 to {MOST_SIDES}")
        if str(code.sides) in NAMED_DICE:
            raise D6srdError(f"'{typed}' is dice read as digits; a code here is plain dice, like 3d6 or 3d6+2")
        return code

    @property
    def lowest(self) -> int:
        return self.dice + self.pips

    @property
    def highest(self) -> int:
        return self.dice * self.sides + self.pips

    def __str__(self) -> str:
        return f"{self.dice}d{self.sides}" + (f"{self.pips:+}" if self.pips else "")

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: Any) -> core_schema.CoreSchema:
        return text_schema(cls.parse)


def text_schema(parse: Callable[[Any], Any]) -> core_schema.CoreSchema:
    """For a type that a model reads from text and writes as text."""

    def read(typed: Any) -> Any:
        try:
            return parse(typed)
        except D6srdError as error:
            raise ValueError(str(error)) from None

    return core_schema.no_info_plain_validator_function(
        read,
        json_schema_input_schema=core_schema.str_schema(),
        serialization=core_schema.plain_serializer_function_ser_schema(str, return_schema=core_schema.str_schema()),
    )
