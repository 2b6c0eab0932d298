"""What dice notation means: pools of dice and numbers, joined by arithmetic."""

import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Any, Literal, NamedTuple, TypeAlias

OPERATORS: dict[str, Callable[[Any, Any], Any]] = {"+": operator.add, "-": operator.sub, "*": operator.mul}


class DieKind(NamedTuple):
    """A die's face is `digits` throws of `sides` sides, read as one number, plus `shift`."""

    name: str
    sides: int
    digits: int = 1
    shift: int = 0


NAMED_DICE = {
    "f": DieKind("F", 3, shift=-2),
    "%": DieKind("%", 100),
    "66": DieKind("66", 6, 2),
    "666": DieKind("666", 6, 3),
}


class Condition(NamedTuple):
    """A test of one die, such as >=8."""

    sign: Literal[">=", "<=", "="]
    number: int

    def holds(self, value: Any) -> Any:
        """For a number, or for each in an array."""
        return {">=": operator.ge, "<=": operator.le, "=": operator.eq}[self.sign](value, self.number)


class Keep(NamedTuple):
    """Keep or drop so many of the highest or lowest dice."""

    how: Literal["kh", "kl", "dh", "dl"]
    number: int

    def places(self, dice: int) -> range:
        """Which of some dice are kept, counting from the highest.

        >>> Keep("dl", 1).places(4), Keep("kl", 1).places(2), Keep("kh", 3).places(2)
        (range(0, 3), range(1, 2), range(0, 2))
        """
        some = min(self.number, dice)
        return {"kh": range(some), "kl": range(dice - some, dice), "dh": range(some, dice), "dl": range(dice - some)}[
            self.how
        ]


@dataclass(frozen=True)
class Pool:
    """Some dice of one kind, and their modifiers in the order that they apply."""

    dice: int
    die: DieKind
    rerolls: tuple[Condition, ...] = ()
    reroll_once: bool = False
    explode: Literal["", "!", "!!"] = ""
    keep: Keep | None = None
    count: Condition | None = None

    @cached_property
    def faces(self) -> list[int]:
        """From the lowest up."""
        throws = product(range(1, self.die.sides + 1), repeat=self.die.digits)
        return [read_digits(digits) + self.die.shift for digits in throws]

    @cached_property
    def rerolled(self) -> frozenset[int]:
        return frozenset(face for reroll in self.rerolls for face in self.faces if reroll.holds(face))

    @property
    def explodes_on(self) -> int | None:
        """The top face, if it explodes and can stand."""
        top = self.faces[-1]
        return top if self.explode and (self.reroll_once or top not in self.rerolled) else None

    def kept_places(self, dice: int) -> range:
        return self.keep.places(dice) if self.keep else range(dice)

    def score(self, value: Any) -> Any:
        """What a kept die adds to the total, for a number or for each in an array."""
        return self.count.holds(value) * 1 if self.count else value

    def __str__(self) -> str:
        reroll = "ro" if self.reroll_once else "rr"
        rerolls = "".join(f"{reroll}{sign.lstrip('=')}{number}" for sign, number in self.rerolls)
        rest = "".join(map(str, (*(self.keep or ()), *(self.count or ()))))
        return f"{self.dice}d{self.die.name}{rerolls}{self.explode}{rest}"


class Operation(NamedTuple):
    sign: Literal["+", "-", "*"]
    left: "Term"
    right: "Term"


Term: TypeAlias = int | Pool | Operation


def read_digits(digits: tuple[int, ...] | list[int]) -> int:
    return digits[0] if len(digits) == 1 else int("".join(map(str, digits)))


def pools(term: Term) -> Iterator[Pool]:
    """From left to right."""
    if isinstance(term, Pool):
        yield term
    elif isinstance(term, Operation):
        yield from pools(term.left)
        yield from pools(term.right)


def written(term: Term, pool_text: Callable[[Pool], str] = str, gap: str = "") -> str:
    """A term as notation, with brackets only where it needs them."""

    def write(term: Term, bracketed: str = "") -> str:
        if isinstance(term, Pool):
            return pool_text(term)
        if isinstance(term, int):
            return f"({term})" if term < 0 and bracketed else str(term)
        sign, left, right = term
        if sign == "-" and left == 0:
            text = f"-{write(right, '+-')}"
        else:
            text = gap.join((write(left, "+-" if sign == "*" else ""), sign, write(right, "+-")))
        return f"({text})" if sign in bracketed else text

    return write(term)
