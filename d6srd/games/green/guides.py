"""What the GM guides may call."""

from collections.abc import Callable
from typing import Any

from d6srd.games.playable import AnyPlayable


def functions(game: AnyPlayable) -> dict[str, Callable[..., Any]]:
    return {}
