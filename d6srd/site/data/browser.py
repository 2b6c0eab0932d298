"""The tables from which a game's scripts take every number."""

from collections.abc import Iterator
from typing import Any

from d6srd.games import Game
from d6srd.games.playable import Playable
from d6srd.pages.page import Homes
from d6srd.project import Project
from d6srd.site.data.builder import builder_module, fight_module, system_module
from d6srd.system.browser_rolls import browser_tables


def browser_files(project: Project, game: Game[Any], homes: Homes) -> Iterator[tuple[str, bytes]]:
    if game.rolls:
        yield from roll_files(game)
    if isinstance(game, Playable):
        shown = {reference: page for (game_id, reference), page in homes.items() if game_id == game.id}
        urls = {reference: f"../{page.url}#{game.rules.anchor(reference)}" for reference, page in shown.items()}
        yield f"{game.id}/tables/builder.js", builder_module(game, urls).encode()
        yield f"{game.id}/tables/system.js", system_module(project, game).encode()
        if game.engine.fight:
            enemies = {file.id: file.creature.as_written() for file in game.enemies}
            yield f"{game.id}/tables/fight.js", fight_module(game, urls, enemies).encode()


def roll_files(game: Game[Any]) -> Iterator[tuple[str, bytes]]:
    for name, text in browser_tables(game.engine, game.dice_tables() if isinstance(game, Playable) else {}):
        yield f"{game.id}/tables/{name}", text.encode()
