from pathlib import Path
from random import Random
from typing import Any

import click

from d6srd.cli._games import ForEachGame, show
from d6srd.cli._options import house_rules_option, json_option, seed_option


@click.command("roll")
@seed_option
@house_rules_option
@json_option
def _roll(game_id: str, seed: int | None, house_rules: tuple[Path, ...], as_json: bool, **options: Any) -> None:
    """Roll the dice, and show the working."""
    from d6srd.project import Project

    show(Project.open(None, house_rules).playable(game_id).roll(Random(seed), **options), as_json)


roll = ForEachGame(_roll, lambda game: game.roll_parameters)
