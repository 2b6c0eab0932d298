"""What all games share, and a folder for each built-in game."""

import pkgutil
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

from d6srd.games.game import Game
from d6srd.games.playable import Playable
from d6srd.loading import Document

__all__ = ["BUILT_IN", "Game", "game_class", "load_game"]

BUILT_IN = tuple(module.name for module in pkgutil.iter_modules(__path__) if module.ispkg)


def game_class(game_id: str) -> type[Game[Any]]:
    """A built-in game's class, which its `game` module names GAME; any other game is data, pages and sheets."""
    return import_module(f"{__name__}.{game_id}.game").GAME if game_id in BUILT_IN else Game


def load_game(game_id: str, folder: Path, house_rules: Sequence[Document], house_folder: Path | None) -> Game[Any]:
    """Any game that declares a character is `Playable`."""
    game = game_class(game_id).load(game_id, folder, house_rules)
    kind = Playable if type(game) is Game and game.engine.system.character else type(game)
    return kind(game.id, game.rules, game.folder, game.document, game.engine, game.changes, house_folder)
