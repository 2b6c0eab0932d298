"""What a change does at the table: the figures that move, and the ready-made characters that it touches."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from statistics import fmean
from typing import Any

from d6srd.dice import percent
from d6srd.errors import D6srdError, Problems
from d6srd.games import Game
from d6srd.games.characters import CreatureFile
from d6srd.games.measures import CHANCE, Measure
from d6srd.games.playable import READY_MADE, AnyPlayable, Playable
from d6srd.loading import Document, validate
from d6srd.loading.merging import Change
from d6srd.review.changes import differences

SAMPLE = 40  # random characters
NEIGHBOURS = 2  # on either side of a new entry


def shown(value: float, unit: str) -> str:
    return percent(value) if unit == CHANCE else f"{round(value, 2):,.10g}"


@dataclass(frozen=True)
class Move:
    game: str
    label: str
    unit: str
    old: float
    new: float

    def shown(self, value: float) -> str:
        return shown(value, self.unit)


@dataclass(frozen=True)
class Newcomer:
    """A new entry among those that are nearest to it in some figure."""

    game: str
    label: str
    unit: str
    name: str
    values: list[tuple[str, float]]  # names and figures, lowest first, its own included


@dataclass(frozen=True)
class CreatureChange:
    game: str
    folder: str  # characters or enemies
    id: str
    name: str
    change: str  # added, removed, changed, or illegal or legal if it has become so
    problems: list[str]  # the rules that it now breaks
    differences: list[Change]  # in its file, and in its derived figures by their labels


def moves(old: Game[Any], new: Game[Any]) -> list[Move]:
    """The measures that print differently, largest move first within each unit, and chances before the rest."""
    before, after = old.measures(), new.measures()
    if isinstance(old, Playable) and isinstance(new, Playable):
        with suppress(D6srdError):  # `check` says why a game can't draw them
            sample = [old.random_character(Random(seed)).as_written() for seed in range(SAMPLE)]
            before, after = before | _averages(old, sample), after | _averages(new, sample)
    both = (
        Move(new.id, label, unit, before[label].value, now) for label, (now, unit) in after.items() if label in before
    )
    moved = (move for move in both if move.shown(move.old) != move.shown(move.new))
    return sorted(moved, key=lambda move: (move.unit != CHANCE, move.unit, -round(abs(move.new - move.old), 9)))


def _averages(game: AnyPlayable, sample: list[dict[str, Any]]) -> dict[str, Measure]:
    """Of the same characters under either version's rules. One whose file can no longer be read is not legal."""
    verdicts = []
    for written in sample:
        with suppress(D6srdError):
            document = Document(dict(written), {(): game.document.place()})
            verdicts.append(game.judge(validate(game.character_model, document)))
    legal = sum(not verdict.faults for verdict in verdicts) / len(sample)
    found = {f"Legal, of {SAMPLE} random characters made under the old rules": Measure(legal, CHANCE)}
    for key, figure in game.engine.declared("character").figures.items():
        values = [verdict.figures[figure.key or key] for verdict in verdicts]
        if len(values) == len(sample) and all(type(value) in (int, float) for value in values):
            found[f"{figure.name}, the average of {SAMPLE} random characters"] = Measure(fmean(values), "")
    return found


def newcomers(old: Game[Any], new: Game[Any]) -> Iterator[Newcomer]:
    ids = {entry.id for reference, entry in new.rules.entries.items() if reference not in old.rules.entries}
    before = old.rankings() if any(map(old.rules.reference, ids)) else {}  # in which a namesake is no newcomer
    for label, (unit, values) in new.rankings().items() if ids else ():
        added = ids.difference(before[label].values if label in before else ())
        others = {value: name for key, (name, value) in reversed(values.items()) if key not in added}  # one for each
        for name, value in (each for key, each in values.items() if key in added and others.keys() - {each[1]}):
            below, above = (sorted(each for each in others if (each > value) == is_above) for is_above in (False, True))
            lower, higher = (
                [(others[each], each) for each in side] for side in (below[-NEIGHBOURS:], above[:NEIGHBOURS])
            )
            yield Newcomer(new.id, label, unit, name, [*lower, (name, value), *higher])


def creature_changes(old: AnyPlayable, new: AnyPlayable, unreadable: Problems) -> Iterator[CreatureChange]:
    for folder in READY_MADE:
        before, after = ({file.id: file for file in game.readable(folder, unreadable)} for game in (old, new))
        unknown = _unread(old, folder, before) | _unread(new, folder, after)
        for file_id, file in ((key, file) for key, file in (before | after).items() if key not in unknown):
            was_broken, was = _judged(old, before.get(file_id))
            broken, now = _judged(new, after.get(file_id))
            differing = list(differences(was, now)) if was and now else []
            if not (was and now):
                change = "added" if now else "removed"
            elif bool(broken) != bool(was_broken):
                change = "illegal" if broken else "legal"
            elif differing or broken != was_broken:
                change = "changed"
            else:
                continue
            yield CreatureChange(new.id, folder, file_id, file.creature.name, change, broken, differing)


def _unread(game: AnyPlayable, folder: str, read: dict[str, CreatureFile]) -> set[str]:
    return {file.stem for file in game.ready_made_files(folder)} - read.keys()


def _judged(game: AnyPlayable, file: CreatureFile | None) -> tuple[list[str], dict[str, Any]]:
    if file is None:
        return [], {}
    verdict = game.judge(file.creature)
    return [fault.message for fault in verdict.faults], verdict.summary | file.creature.model_dump(mode="json")
