"""The ready-made characters and enemies of a game whose rules may have just made some of them illegal."""

from typing import Any

from d6srd.errors import Problems
from d6srd.games import Game
from d6srd.games.playable import READY_MADE, Playable


def carry_on(game: Game[Any], problems: Problems, *, keep_illegal: bool = False) -> None:
    """Note what is wrong with the files, and let the game go on with the rest where a build would stop."""
    if not isinstance(game, Playable):
        return
    left_out = []
    for folder in READY_MADE:
        judged = [(file, game.broken_rules(file)) for file in game.readable(folder, problems)]
        problems.extend(problem for file, broken in judged if game.must_be_legal(file) for problem in broken)
        keep_illegal = keep_illegal and not game.changes
        vars(game)[folder] = [file for file, broken in judged if keep_illegal or not broken]  # a cached property
        left_out += [file for file, broken in judged if broken and not keep_illegal]
    vars(game)["left_out"] = left_out
