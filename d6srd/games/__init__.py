"""What all games share, and a folder for each built-in game."""

import pkgutil
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

from d6srd.errors import D6srdError, Problem
from d6srd.games.game import Game, data_files
from d6srd.games.playable import Playable
from d6srd.loading import Document
from d6srd.loading.merging import read_together
from d6srd.loading.spreadsheets import SPREADSHEETS
from d6srd.system.model import SYSTEM

__all__ = ["BUILT_IN", "Game", "game_class", "load_game"]

BUILT_IN = tuple(module.name for module in pkgutil.iter_modules(__path__) if module.ispkg)


def game_class(game_id: str) -> type[Game[Any]]:
    """A built-in game's class, which its `game` module names GAME; any other game is data, pages and sheets."""
    return import_module(f"{__name__}.{game_id}.game").GAME if game_id in BUILT_IN else Game


def load_game(game_id: str, folder: Path, house_rules: Sequence[Document], house_folder: Path | None) -> Game[Any]:
    """Any game that declares a character is `Playable`.

    A spreadsheet may be its author's own notes. So one that is no usable collection is set aside, unless it has a
    system beside it. Whatever does use it then fails by itself.
    """
    house_sheets = data_files(house_folder, SPREADSHEETS) if house_folder else []
    sheets = [*data_files(folder, SPREADSHEETS), *house_sheets]
    optional = {file for file in sheets if not data_files(file.parent / SYSTEM)}
    without, set_aside = set[Path](), list[Problem]()
    while True:
        try:
            added = [file for file in house_sheets if file not in without]
            overlays = [read_together(added), *house_rules] if added else house_rules
            game = game_class(game_id).load(game_id, folder, overlays, without)
            break
        except D6srdError as error:
            blamed = {each: each.place.file for each in error.problems if each.place and each.place.file in optional}
            if not blamed:
                raise D6srdError(*set_aside, *error.problems) from None
            set_aside += list(blamed)
            without |= set(blamed.values())
            optional -= without
    kind = Playable if type(game) is Game and game.engine.system.character else type(game)
    return kind(game.id, game.rules, folder, game.document, game.engine, game.changes, house_folder, tuple(set_aside))
