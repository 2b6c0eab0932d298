from collections.abc import Sequence
from random import Random
from typing import Any

import click

from d6srd.games.d6lite.characters import LiteCharacter, LiteEnemy
from d6srd.games.d6lite.rules import LiteRules
from d6srd.games.reports import Report

ODDS: Sequence[click.Parameter] = ()
ROLL: Sequence[click.Parameter] = ()
FIGHT: Sequence[click.Option] = ()


def odds(rules: LiteRules, **options: Any) -> Report:
    raise NotImplementedError


def roll(rules: LiteRules, rng: Random, **options: Any) -> Report:
    raise NotImplementedError


def fight(
    rules: LiteRules, first: Sequence[LiteCharacter | LiteEnemy], second: LiteCharacter | LiteEnemy, **options: Any
) -> Report:
    raise NotImplementedError
