"""d6Lite behind the interface that all games share."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from d6srd.games.characters import SheetValues, Verdict
from d6srd.games.d6lite import (
    builder,
    chapters,
    commands,
    generator,
    guides,
    judging,
    measures,
    parameters,
    roller,
    sheets,
)
from d6srd.games.d6lite.characters import LiteCharacter, LiteCreature, LiteEnemy
from d6srd.games.d6lite.rules import LiteRules
from d6srd.games.game import Measure
from d6srd.games.playable import Playable
from d6srd.games.reports import Report


class Lite(Playable[LiteRules]):
    rules_model = LiteRules
    character_model = LiteCharacter
    enemy_model = LiteEnemy
    odds_parameters = parameters.ODDS
    roll_parameters = parameters.ROLL
    fight_parameters = parameters.FIGHT

    def odds(self, **options: Any) -> Report:
        return commands.odds(self.rules, **options)

    def roll(self, rng: Random, **options: Any) -> Report:
        return commands.roll(self.rules, rng, **options)

    def fight(self, first: Sequence[LiteCreature], second: LiteCreature, **options: Any) -> Report:
        return commands.fight(self.rules, first, second, **options)

    def judge(self, creature: LiteCreature) -> Verdict:
        return judging.judge(self.rules, creature)

    def random_character(self, rng: Random) -> LiteCharacter:
        return generator.random_character(self.rules, rng)

    def sheet_values(self, creature: LiteCreature) -> list[SheetValues]:
        return sheets.sheet_values(self.rules, creature)

    def sheet_tables(self) -> dict[str, Any]:
        return sheets.sheet_tables(self.rules)

    def builder_tables(self) -> dict[str, Any]:
        return builder.builder_tables(self.rules, self.characters)

    def dice_tables(self) -> dict[str, Any]:
        return roller.dice_tables(self.rules)

    def functions(self) -> dict[str, Callable[..., Any]]:
        return chapters.functions(self.rules) | guides.functions(self) | {"sheet_tables": self.sheet_tables}

    def measures(self) -> dict[str, Measure]:
        return measures.measures(self)


GAME = Lite
