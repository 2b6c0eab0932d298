"""What the built-in games share: the same modules beside each one's `game.py`, and the way that they are called."""

from collections.abc import Callable, Sequence
from importlib import import_module
from random import Random
from typing import Any

from d6srd.games.characters import Creature
from d6srd.games.game import R
from d6srd.games.measures import Measure
from d6srd.games.playable import Playable
from d6srd.games.reports import Report


class BuiltIn(Playable[R]):
    def _module(self, name: str) -> Any:
        """The calculators need NumPy, so they are imported late."""
        return import_module(f"..{name}", type(self).__module__)

    def odds(self, **options: Any) -> Report:
        report: Report = self._module("commands").odds(self.rules, **options)
        return report

    def roll(self, rng: Random, **options: Any) -> Report:
        report: Report = self._module("commands").roll(self.rules, rng, **options)
        return report

    def fight(self, first: Sequence[Creature], second: Creature, **options: Any) -> Report:
        report: Report = self._module("commands").fight(self.rules, first, second, **options)
        return report

    def dice_tables(self) -> dict[str, Any]:
        return dict(self._module("roller").dice_tables(self.rules))

    def functions(self) -> dict[str, Callable[..., Any]]:
        own = self._module("chapters").functions(self.rules) | self._module("guides").functions(self)
        return super().functions() | dict(own)

    def measures(self) -> dict[str, Measure]:
        return dict(self._module("measures").measures(self))
