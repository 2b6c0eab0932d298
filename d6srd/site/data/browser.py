"""The tables from which a game's scripts take every number."""

import json
from collections.abc import Iterator
from typing import Any

from d6srd.games import Game
from d6srd.games.playable import Playable
from d6srd.project import Project
from d6srd.system.roll_tables import browser_tables


def browser_files(project: Project) -> Iterator[tuple[str, bytes]]:
    for game in project.games.values():
        if game.rolls:
            yield from roll_files(game)
        if isinstance(game, Playable) and game.builder_tables():
            tables = {"sheet": game.sheet_tables(), "builder": game.builder_tables()}
            for name, table in tables.items():
                yield f"{game.id}/tables/{name}.json", json.dumps(table, separators=(",", ":")).encode()


def roll_files(game: Game[Any]) -> Iterator[tuple[str, bytes]]:
    for name, text in browser_tables(game.engine, game.dice_tables() if isinstance(game, Playable) else {}):
        yield f"{game.id}/tables/{name}", text.encode()
