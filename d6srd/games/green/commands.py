from collections.abc import Sequence
from random import Random
from typing import Any

import click

from d6srd.games.green.characters import GreenCharacter, GreenEnemy
from d6srd.games.green.rules import GreenRules
from d6srd.games.reports import Report

ODDS: Sequence[click.Parameter] = ()
ROLL: Sequence[click.Parameter] = ()
FIGHT: Sequence[click.Option] = ()


def odds(rules: GreenRules, **options: Any) -> Report:
    raise NotImplementedError


def roll(rules: GreenRules, rng: Random, **options: Any) -> Report:
    raise NotImplementedError


def fight(
    rules: GreenRules, first: Sequence[GreenCharacter | GreenEnemy], second: GreenCharacter | GreenEnemy, **options: Any
) -> Report:
    raise NotImplementedError
