"""d6Lite behind the interface that all games share. Its calculators need NumPy, so they are imported late."""

from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from typing import Any

from d6srd.games.characters import Creature
from d6srd.games.d6lite import parameters
from d6srd.games.d6lite.rules import LiteRules
from d6srd.games.measures import Measure
from d6srd.games.playable import Playable
from d6srd.games.reports import Report


class Lite(Playable[LiteRules]):
    rules_model = LiteRules
    usual_system = Path(__file__).with_name("data") / "system"
    odds_parameters = parameters.ODDS
    roll_parameters = parameters.ROLL
    fight_parameters = parameters.FIGHT

    def odds(self, **options: Any) -> Report:
        from d6srd.games.d6lite import commands

        return commands.odds(self.rules, **options)

    def roll(self, rng: Random, **options: Any) -> Report:
        from d6srd.games.d6lite import commands

        return commands.roll(self.rules, rng, **options)

    def fight(self, first: Sequence[Creature], second: Creature, **options: Any) -> Report:
        from d6srd.games.d6lite import commands

        return commands.fight(self.rules, first, second, **options)

    def dice_tables(self) -> dict[str, Any]:
        from d6srd.games.d6lite import roller

        return roller.dice_tables(self.rules)

    def functions(self) -> dict[str, Callable[..., Any]]:
        from d6srd.games.d6lite import chapters, guides

        return super().functions() | chapters.functions(self.rules) | guides.functions(self)

    def measures(self) -> dict[str, Measure]:
        from d6srd.games.d6lite import measures

        return measures.measures(self)


GAME = Lite
