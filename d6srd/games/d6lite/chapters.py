"""What the rules chapters and the sheets may call."""

from collections.abc import Callable
from typing import Any

from d6srd.games.d6lite.rules import LiteRules


def functions(rules: LiteRules) -> dict[str, Callable[..., Any]]:
    return {}
