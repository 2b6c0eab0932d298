"""What a change does at the table: the figures that move, and the ready-made characters that it touches."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from d6srd.dice import percent
from d6srd.errors import Problems
from d6srd.games import Game
from d6srd.games.characters import CreatureFile
from d6srd.games.playable import READY_MADE, AnyPlayable
from d6srd.loading.merging import Change
from d6srd.review.changes import differences

CHANCE = "chance"


@dataclass(frozen=True)
class Move:
    game: str
    label: str
    unit: str
    old: float
    new: float

    def shown(self, value: float) -> str:
        return percent(value) if self.unit == CHANCE else f"{round(value, 2):,.10g}"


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
    both = (
        Move(new.id, label, unit, before[label].value, now) for label, (now, unit) in after.items() if label in before
    )
    moved = (move for move in both if move.shown(move.old) != move.shown(move.new))
    return sorted(moved, key=lambda move: (move.unit != CHANCE, move.unit, -round(abs(move.new - move.old), 9)))


def creature_changes(old: AnyPlayable, new: AnyPlayable, unreadable: Problems) -> Iterator[CreatureChange]:
    for folder in READY_MADE:
        before, after = ({file.id: file for file in game.readable(folder, unreadable)} for game in (old, new))
        unknown = {problem.place.file.stem for problem in unreadable if problem.place}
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


def _judged(game: AnyPlayable, file: CreatureFile | None) -> tuple[list[str], dict[str, Any]]:
    if file is None:
        return [], {}
    verdict = game.judge(file.creature)
    return [fault.message for fault in verdict.faults], verdict.summary | file.creature.model_dump(mode="json")
