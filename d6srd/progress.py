"""How long work says what it is doing."""

from collections.abc import Callable

Progress = Callable[[str], None]


def silent(step: str) -> None:
    """Show no progress."""
