"""Holds a system's formulas to random characters, and to the examples whose answers were worked out by hand."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import Any

from d6srd.errors import Problem, Problems
from d6srd.games.game import Game
from d6srd.games.playable import Playable
from d6srd.loading.unquoted import evident
from d6srd.system.formulas import Scope
from d6srd.system.generating import NoRandomCharacterError
from d6srd.system.values import plain, shown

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


def failed_examples(game: Game[Any]) -> Iterator[Problem]:
    document = game.engine.document
    for key, example in game.engine.system.examples.items():
        with (problems := Problems()).gather():
            scope: Scope = game.engine.library
            if example.character is not None and isinstance(game, Playable):
                written = document.part("examples").part(key).part("character")
                written.data = {"game": game.id, "name": "", **written.data}
                scope = game.scope(game.creature(written).creature)
            found = scope.value(example.formula)
            problems += (problem for error in scope.failures or () for problem in error.problems)
            if not problems and evident(example.answer) not in (plain(found), shown(found)):
                message = f"the example '{key}' now gives {shown(found) or 'nothing'}, not {shown(example.answer)}"
                problems.append(Problem(message, document.place(("examples", key, "answer"))))
        yield from problems
