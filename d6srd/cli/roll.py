from pathlib import Path
from random import Random
from typing import Any

import click

from d6srd.cli._games import DiceOrGame, show
from d6srd.cli._options import dice_argument, house_rules_option, json_option, seed_option


@click.command()
@dice_argument
@seed_option
@json_option
def _of_dice(dice: str, seed: int | None, as_json: bool) -> None:
    """Roll some dice, such as 4d6kh3, and show the working."""
    from d6srd.cli._dice import roll_report
    from d6srd.dice import Dice, fair_die

    show(roll_report(Dice.parse(dice), fair_die(Random(seed))), as_json)


@click.command("roll")
@seed_option
@house_rules_option
@json_option
def _roll(game_id: str, seed: int | None, house_rules: tuple[Path, ...], as_json: bool, **options: Any) -> None:
    """Roll some dice, such as 4d6kh3, or a game's roll, and show the working."""
    from d6srd.project import Project

    show(Project.open(None, house_rules).playable(game_id).roll(Random(seed), **options), as_json)


def _of_a_roll(roll: Any, inputs: dict[str, Any], seed: int | None, as_json: bool, **_: Any) -> None:
    from d6srd.cli._rolls import roll_report
    from d6srd.dice import fair_die

    show(roll_report(roll, inputs, fair_die(Random(seed))), as_json)


roll = DiceOrGame(_of_dice, _roll, lambda game: game.roll_parameters, _of_a_roll)
