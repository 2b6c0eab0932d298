"""The figures that `d6srd diff` compares."""

from d6srd.games.game import Measure
from d6srd.games.playable import AnyPlayable


def measures(game: AnyPlayable) -> dict[str, Measure]:
    return {}
