from pathlib import Path
from typing import Any

import click

from d6srd.cli._games import ForEachGame, show
from d6srd.cli._options import house_rules_option, json_option


@click.command("odds")
@house_rules_option
@json_option
def _odds(game_id: str, house_rules: tuple[Path, ...], as_json: bool, **options: Any) -> None:
    """Work out the exact odds of a roll."""
    from d6srd.project import Project

    show(Project.open(None, house_rules).playable(game_id).odds(**options), as_json)


odds = ForEachGame(_odds, lambda game: game.odds_parameters)
