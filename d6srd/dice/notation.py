"""Dice in the notation that players know, such as 4d6kh3 or (2d6+6)×5."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from pydantic_core import core_schema

from d6srd.dice.codes import DiceCode, text_schema
from d6srd.dice.expression import Operation, Pool, Term, written
from d6srd.dice.grammar import NotationError, parse
from d6srd.dice.rolling import Die, Throw, throw
from d6srd.errors import D6srdError

if TYPE_CHECKING:
    from d6srd.dice.distribution import Distribution

LONGEST_QUOTE = 60


@dataclass(frozen=True)
class Dice:
    """Parsed notation. NumPy is imported only when it is first asked for odds."""

    term: Term

    @staticmethod
    def parse(typed: "str | int | DiceCode | Dice") -> "Dice":
        """Read notation, in any letter case and with any spaces.

        >>> [str(Dice.parse(typed)) for typed in ("3D + 2", "(2d6+6) x 5", "4D6 dl RO1", "d20 + -1")]
        ['3d6+2', '(2d6+6)*5', '4d6ro1dl1', '1d20-1']
        """
        return typed if isinstance(typed, Dice) else _parse(str(typed))

    def exploding(self) -> "Dice":
        """The same, with each die's top face rolling again and adding to it."""

        def explode(term: Term) -> Term:
            if isinstance(term, Operation):
                return Operation(term.sign, explode(term.left), explode(term.right))
            return replace(term, explode=term.explode or "!!") if isinstance(term, Pool) else term

        return Dice.parse(written(explode(self.term)))  # which refuses a die that would never stop

    def odds(self) -> "Distribution":
        """The chance of every total."""
        from d6srd.dice.totals import totals

        return totals(self.term)

    @property
    def lowest(self) -> float:
        """A whole number, or infinite if explosions are subtracted."""
        return self.odds().bounds[0]

    @property
    def highest(self) -> float:
        return self.odds().bounds[1]

    def roll(self, die: Die) -> Throw:
        """Throw the dice from left to right, finishing each before the next.

        >>> faces = iter([2, 6, 1, 5])
        >>> thrown = Dice.parse("4d6kh3+1").roll(lambda sides: next(faces))
        >>> thrown.total, thrown.faces, thrown.breakdown
        (14, [6, 5, 2], '[2, 6, 1 (dropped), 5] + 1')
        """
        return throw(self.term, die)

    def __str__(self) -> str:
        return written(self.term)

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: Any) -> core_schema.CoreSchema:
        return text_schema(cls.parse)


@lru_cache(maxsize=1024)
def _parse(typed: str) -> Dice:
    try:
        return Dice(parse(typed))
    except NotationError as error:
        quote = typed if len(typed) <= LONGEST_QUOTE else f"{typed[:LONGEST_QUOTE]}..."
        raise D6srdError(f"'{quote}' {error}") from None
