"""One throw of some dice, with its working. web/play/dice.js does the same in the browser."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from random import Random
from typing import Literal

from d6srd.dice.expression import OPERATORS, Pool, Term, read_digits, written

Die = Callable[[int], int]
"""Gives the face of the next die thrown, which has that many sides."""


def fair_die(rng: Random) -> Die:
    return lambda sides: rng.randint(1, sides)


@dataclass(frozen=True)
class Face:
    value: int
    then: Literal["rerolled", "explodes", "stands"]


@dataclass(frozen=True)
class ThrownDie:
    faces: list[Face]  # all that it showed, in order
    value: int
    kept: bool = True

    def __str__(self) -> str:
        story = " then ".join(f"{face.value} {face.then}".removesuffix(" stands") for face in self.faces)
        return story if self.kept else f"{story} (dropped)"


@dataclass(frozen=True)
class ThrownPool:
    notation: str
    dice: list[ThrownDie]  # in the order thrown
    total: int


@dataclass(frozen=True)
class Throw:
    total: int
    faces: list[int]  # the dice that were kept, highest first
    pools: list[ThrownPool]
    breakdown: str  # each die, in its place in the sum


def throw(term: Term, die: Die) -> Throw:
    thrown: list[ThrownPool] = []

    def total_of(term: Term) -> int:
        if isinstance(term, Pool):
            thrown.append(_throw_pool(term, die))
            return thrown[-1].total
        if isinstance(term, int):
            return term
        return int(OPERATORS[term.sign](total_of(term.left), total_of(term.right)))

    total, in_turn = total_of(term), iter(thrown)
    faces = sorted((each.value for pool in thrown for each in pool.dice if each.kept), reverse=True)
    return Throw(total, faces, thrown, written(term, lambda pool: _shown(pool, next(in_turn)), " "))


def _shown(pool: Pool, thrown: ThrownPool) -> str:
    count = "".join(map(str, pool.count or ()))
    return f"[{', '.join(map(str, thrown.dice))}]{count}"


def _throw_pool(pool: Pool, die: Die) -> ThrownPool:
    dice = [each for _ in range(pool.dice) for each in _throw_die(pool, die)]
    best_first = sorted(range(len(dice)), key=lambda index: -dice[index].value)
    kept = {best_first[place] for place in pool.kept_places(len(dice))}
    dice = [replace(each, kept=index in kept) for index, each in enumerate(dice)]
    return ThrownPool(str(pool), dice, sum(pool.score(each.value) for each in dice if each.kept))


def _throw_die(pool: Pool, die: Die) -> Iterator[ThrownDie]:
    """One die, and any that its explosions add."""
    faces: list[Face] = []
    while True:
        value = read_digits([die(pool.die.sides) for _ in range(pool.die.digits)]) + pool.die.shift
        had_its_reroll = pool.reroll_once and faces and faces[-1].then == "rerolled"
        if value in pool.rerolled and not had_its_reroll:
            faces.append(Face(value, "rerolled"))
            continue
        explodes = value == pool.explodes_on
        faces.append(Face(value, "explodes" if explodes else "stands"))
        if not (explodes and pool.explode == "!!"):
            yield ThrownDie(faces, sum(face.value for face in faces if face.then != "rerolled"))
            faces = []
        if not explodes:
            return
