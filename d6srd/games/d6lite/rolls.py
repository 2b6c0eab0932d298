"""Pools, and what happens when two are rolled. A pool is a number of dice; a negative one keeps its lowest die."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Literal

from d6srd.dice import MOST_DICE, typeset
from d6srd.errors import D6srdError
from d6srd.games.d6lite.rules import LiteRules
from d6srd.games.rules import named_formula

tie_means, initiative_pool = map(named_formula, ("tie_means", "initiative_pool"))

MOST_THROWS = 1000  # two deeply negative pools would tie nearly for ever

Outcome = Literal["win", "tie", "lose"]
Die = Callable[[], int]
"""Gives the face of the next die thrown."""


def pool(rules: LiteRules, rank: int, *, bonus: int = 0, penalty: int = 0) -> int:
    """The dice left after Conditions. A pool that would be empty turns negative, and deepens from there.

    >>> [pool(rules, 2, penalty=penalty) for penalty in range(4)]
    [2, 1, -2, -3]
    """
    return int(rules.engine.library.call("net_pool", rank + bonus - penalty))


def party_initiative(rules: LiteRules, modifiers: Sequence[int]) -> int:
    """The Initiative Roll for the party's average modifier, with halves rounded up.

    >>> party_initiative(rules, [1, 1, 1, -1]), initiative_pool(rules, 1), initiative_pool(rules, -1)
    (2, 2, -2)
    """
    return int(rules.engine.library.call("party_initiative", list(modifiers)))


def pool_code(dice: int, sides: int) -> str:
    """A pool as it is printed.

    >>> pool_code(-2, 6)
    '−2d6'
    """
    return typeset(f"{dice}d{sides}")


def check_pools(*pools: int) -> None:
    for dice in pools:
        if not 1 <= abs(dice) <= MOST_DICE:
            raise D6srdError(f"that makes a pool of {abs(dice)} dice; a pool holds from 1 to {MOST_DICE}")


def kept(dice: int, faces: Sequence[int]) -> list[int]:
    """The dice that count, best first.

    >>> kept(3, [2, 6, 4]), kept(-3, [2, 6, 4])
    ([6, 4, 2], [2])
    """
    return sorted(faces, reverse=True) if dice > 0 else [min(faces)]


def compare(mine: Sequence[int], theirs: Sequence[int]) -> tuple[Outcome, int | None]:
    """Who wins, and at which pair, counting from 0. Any die beats no die.

    >>> compare([2, 5, 4], [5, 3]), compare([4], [4, 1]), compare([3], [3])
    (('win', 1), ('lose', 1), ('tie', None))
    """
    pairs = zip_longest(sorted(mine, reverse=True), sorted(theirs, reverse=True), fillvalue=0)
    for place, (my_die, their_die) in enumerate(pairs):
        if my_die != their_die:
            return "win" if my_die > their_die else "lose", place
    return "tie", None


@dataclass(frozen=True)
class Throw:
    """Both sides' faces in the order thrown, and how they compare before any ruling on ties."""

    mine: list[int]
    theirs: list[int]
    outcome: Outcome
    deciding_pair: int | None


@dataclass(frozen=True)
class Roll:
    throws: list[Throw]  # more than one only if ties are rerolled
    success: bool


def roll(rules: LiteRules, mine: int, theirs: int, die: Die, their_die: Die | None = None) -> Roll:
    """Throw the acting side's pool and then the other's, and settle a tie as the options say.

    >>> roll(rules, 2, -2, iter([3, 1, 6, 3]).__next__)
    Roll(throws=[Throw(mine=[3, 1], theirs=[6, 3], outcome='win', deciding_pair=1)], success=True)
    """
    check_pools(mine, theirs)
    throws = [throw(mine, theirs, die, their_die)]
    while throws[-1].outcome == "tie" and tie_means(rules, "acting") == "reroll":
        if len(throws) == MOST_THROWS:
            raise D6srdError(f"these pools tied {MOST_THROWS} times running; settle it another way")
        throws.append(throw(mine, theirs, die, their_die))
    return Roll(throws, succeeds(rules, throws[-1]))


def succeeds(rules: LiteRules, last: Throw) -> bool:
    return last.outcome == "win" or (last.outcome == "tie" and tie_means(rules, "acting") == "win")


def throw(mine: int, theirs: int, die: Die, their_die: Die | None = None) -> Throw:
    my_faces = [die() for _ in range(abs(mine))]
    their_faces = [(their_die or die)() for _ in range(abs(theirs))]
    return Throw(my_faces, their_faces, *compare(kept(mine, my_faces), kept(theirs, their_faces)))
