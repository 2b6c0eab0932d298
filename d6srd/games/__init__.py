"""What all games share, and a folder for each built-in game."""

import pkgutil
from importlib import import_module
from typing import Any

from d6srd.games.game import Game

__all__ = ["BUILT_IN", "Game", "game_class"]

BUILT_IN = tuple(module.name for module in pkgutil.iter_modules(__path__) if module.ispkg)


def game_class(game_id: str) -> type[Game[Any]]:
    """A built-in game's class, which its `game` module names GAME; any other game is data, pages and sheets."""
    return import_module(f"{__name__}.{game_id}.game").GAME if game_id in BUILT_IN else Game
