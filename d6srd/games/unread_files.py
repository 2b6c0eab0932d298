"""Data files that are in no place where they would be read, or that were set aside."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from d6srd.errors import Place, Problem
from d6srd.games.game import DATA_SUFFIXES, Game, data_files, rules_files
from d6srd.games.playable import READY_MADE, Playable
from d6srd.loading.spreadsheets import SPREADSHEETS
from d6srd.system.model import SYSTEM

_WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")


def unread(files: Iterable[Path], games: Iterable[Game[Any]]) -> Iterator[Problem]:
    read: set[Path] = set()
    for game in games:
        yield from game.set_aside
        for file in dict.fromkeys(problem.place.file for problem in game.set_aside if problem.place):
            yield Problem("this spreadsheet is left out; mend it, or move it out of the data folder", Place(file))
        read.update(rules_files(game.folder), data_files(game.folder / SYSTEM))
        read.update(data_files(game.house_folder, SPREADSHEETS) if game.house_folder else ())
        if isinstance(game, Playable):
            for folder in READY_MADE:
                read.update(
                    game.ready_made_files(folder), data_files(game.folder / folder) if game.house_folder else ()
                )
    for file in files:
        is_workbook = file.suffix.lower() in _WORKBOOKS and not any(file.parent.glob("*.[cC][sS][vV]"))
        if is_workbook or (file not in read and file.suffix.lower() in (*DATA_SUFFIXES, *SPREADSHEETS)):
            yield Problem(f"nothing reads this file; {_remedy(file, read)}", Place(file))


def _remedy(file: Path, read: set[Path]) -> str:
    if file.suffix.lower() in _WORKBOOKS:
        return "save each sheet beside it as “CSV UTF-8”"
    if file.suffix.lower() in SPREADSHEETS:
        return "a spreadsheet is a collection, and goes straight in the game's data folder"
    if namesake := next((each for each in read if each.with_suffix("") == file.with_suffix("")), None):
        return f"{namesake.name} has the same id, so rename one of them"
    if file.parent.name in READY_MADE:
        return f"ready-made files need a game that declares a `character` in {SYSTEM}/"
    places = ", ".join(f"{folder}/" for folder in (SYSTEM, *READY_MADE))
    return f"a game's data goes straight in its data folder or in {places}, and house rules where d6srd.yaml says"
