"""The tables from which a game's scripts take every number."""

import json
from collections.abc import Iterator

from d6srd.games.playable import Playable
from d6srd.project import Project


def browser_files(project: Project) -> Iterator[tuple[str, bytes]]:
    for game in project.games.values():
        if isinstance(game, Playable) and game.builder_tables():
            tables = {"sheet": game.sheet_tables(), "builder": game.builder_tables(), "dice": game.dice_tables()}
            for name, table in tables.items():
                yield f"{game.id}/tables/{name}.json", json.dumps(table, separators=(",", ":")).encode()
