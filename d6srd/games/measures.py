"""The figures that `d6srd diff` compares in any game, from its data and its system."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from d6srd.dice import Dice
from d6srd.errors import D6srdError
from d6srd.games.rules import Rules
from d6srd.system.engine import Engine
from d6srd.system.rolling import DeclaredRoll, any_of, roll_odds

CHANCE = "chance"
_HAS_DICE = re.compile(r"(?i)(?<![a-z])d[\d%f]|\dd\b")


class Measure(NamedTuple):
    """A figure that a rules change can move. The unit is "chance" for a probability, else a word such as "XP"."""

    value: float
    unit: str


class Ranking(NamedTuple):
    """One figure for each of a collection's entries, which shows where a new one stands."""

    unit: str
    values: dict[str, tuple[str, float]]  # by id: its name, and its figure


def measures(engine: Engine) -> Iterator[tuple[str, Measure]]:
    yield from ((label, Measure(chance, CHANCE)) for label, chance in roll_odds(engine.rolls))
    for roll in engine.rolls.values():
        for typed in roll.every_set_up() if roll.notations and not roll.declared.outcomes else ():
            with suppress(D6srdError):  # past a limit, which the command would report
                for throw, thrown in roll.odds(**typed).dice.items():
                    label = ", ".join(filter(None, (roll.label(typed), roll.declared.throw_name(throw))))
                    yield f"{roll.name}{label and f' ({label})'}, on average", Measure(thrown.odds().mean, "")
    for field in engine.system.character.fields.values() if engine.system.character else ():
        with suppress(D6srdError):  # its dice rest on another field
            if field.random and (mean := _mean(engine.library.value(field.random))) is not None:
                yield f"{field.name}, as rolled on average", Measure(mean, "")


def rankings(rules: Rules, engine: Engine) -> Iterator[tuple[str, Ranking]]:
    """Each key of a collection that holds numbers or dice, and each choice among a roll's inputs."""
    by_key: dict[tuple[str, str], dict[str, tuple[str, float]]] = defaultdict(dict)
    with_dice = set()
    for reference, entry in rules.entries.items():
        for key, value in entry.model_dump(mode="json", exclude={"id", "name", "text"}).items():
            if (mean := _mean(value)) is not None:
                by_key[place := (reference.rpartition(".")[0], key)][entry.id] = entry.name, mean
                with_dice |= {place} if isinstance(value, str) else set()
    for (collection, key), values in by_key.items():
        yield f"{key} of {collection}" + ", on average" * ((collection, key) in with_dice), Ranking("", values)
    for roll in engine.rolls.values():
        for key in (key for key, field in roll.inputs.items() if field.type == "choice"):
            with suppress(D6srdError):
                yield from _by_choice(roll, key) if roll.notations and roll.declared.outcomes else ()


def _by_choice(roll: DeclaredRoll, key: str) -> Iterator[tuple[str, Ranking]]:
    """The chance of a good outcome, or else of each, from the set-up that the roll's panel starts with."""
    outcomes, entries = roll.declared.outcomes, roll.scope(roll.start).value(roll.inputs[key].of, {})
    odds = {entry: roll.odds(**roll.start | {key: entry}).outcomes for entry in entries}
    good = [each for each, outcome in outcomes.items() if outcome.good]
    others = roll.label(roll.start | {key: ""})
    for wanted in [good] if good else roll.declared.by_name(outcomes).values():
        title = f"{roll.name}{others and f' ({others})'}: {' or '.join(roll.declared.by_name(wanted))}"
        values = {it: (entries[it]["name"], any_of(odds[it], wanted)) for it in entries}
        yield f"{title}, by {roll.inputs[key].name}", Ranking(CHANCE, values)


def _mean(value: object) -> float | None:
    if isinstance(value, str) and (_HAS_DICE.search(value) or value.isdecimal()):
        with suppress(D6srdError):
            return Dice.parse(value).odds().mean
    return value if isinstance(value, int | float) and not isinstance(value, bool) else None
