"""What the rules chapters and the sheets may call."""

from collections.abc import Callable
from typing import Any

from d6srd.games.green.rules import GreenRules


def functions(rules: GreenRules) -> dict[str, Callable[..., Any]]:
    return {}
