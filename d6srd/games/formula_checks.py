"""Holds a system's formulas to random characters."""

from contextlib import suppress
from random import Random
from typing import Any

from d6srd.errors import Problem, Problems
from d6srd.games.game import Game
from d6srd.games.playable import Playable
from d6srd.system.random_characters import NoRandomCharacterError

TRIALS = 10


def failed_formulas(game: Game[Any]) -> list[Problem]:
    """What goes wrong only once there are values, as far as some random characters show it."""
    if not isinstance(game, Playable):
        return []
    problems = Problems()
    with problems.gather(), suppress(NoRandomCharacterError):  # a game need not have random characters
        game.judge(game.character_model(game=game.id, name=""))
        for seed in range(TRIALS):
            game.sheet_values(character := game.random_character(Random(seed)))
            game.judge(character)
    return [Problem(each.message, each.place or game.engine.document.place(("character",))) for each in problems]
