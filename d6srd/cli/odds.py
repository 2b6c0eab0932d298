from pathlib import Path
from typing import Any

import click

from d6srd.cli._games import DiceOrGame, show
from d6srd.cli._options import dice_argument, house_rules_option, json_option


@click.command()
@dice_argument
@click.option("--at-least", type=int, metavar="N", help="Also give the chance of this total or more.")
@json_option
def _of_dice(dice: str, at_least: int | None, as_json: bool) -> None:
    """Work out the exact odds of some dice, such as 4d6kh3."""
    from d6srd.cli._dice import odds_report
    from d6srd.dice import Dice

    show(odds_report(Dice.parse(dice), at_least), as_json)


@click.command("odds")
@house_rules_option
@json_option
def _odds(game_id: str, house_rules: tuple[Path, ...], as_json: bool, **options: Any) -> None:
    """Work out the exact odds of some dice, such as 4d6kh3, or of a game's roll."""
    from d6srd.project import Project

    show(Project.open(None, house_rules).playable(game_id).odds(**options), as_json)


def _of_a_roll(roll: Any, inputs: dict[str, Any], as_json: bool, **_: Any) -> None:
    from d6srd.cli._rolls import odds_report

    show(odds_report(roll, inputs), as_json)


odds = DiceOrGame(_of_dice, _odds, lambda game: game.odds_parameters, _of_a_roll)
