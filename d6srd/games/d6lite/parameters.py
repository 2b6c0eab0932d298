"""The command-line parameters of d6Lite's odds, rolls and fights, and the pools that they describe."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import click

from d6srd.dice import MOST_DICE, DiceCode
from d6srd.dice.codes import MOST_SIDES
from d6srd.errors import D6srdError
from d6srd.games.d6lite.rolls import pool, pool_code
from d6srd.games.d6lite.rules import FREE_RANK, LiteRules


def _rank(_context: click.Context, _parameter: click.Parameter, typed: str | None) -> tuple[int, int] | None:
    """A rank, and the sides of its dice if it was typed as a code such as 3d8."""
    if typed is None:
        return None
    if "d" in typed.lower():
        code = DiceCode.parse(typed)
        if code.pips:
            raise click.BadParameter(f"d6Lite adds nothing to its dice; write {code.dice}, not {typed}")
        return code.dice, 0 if typed.strip().lower().endswith("d") else code.sides
    number = typed.strip().removeprefix("+")
    if not (number.isdecimal() and len(number) < 10 and FREE_RANK <= int(number) <= MOST_DICE):
        wanted = f"a whole number from {FREE_RANK} to {MOST_DICE}"
        raise click.BadParameter(f"a rank is {wanted}, not '{typed}'; negative pools come from penalty dice")
    return int(number), 0


def _contest(*, required: bool) -> list[click.Parameter]:
    dice: dict[str, Any] = {"type": click.IntRange(min=0), "default": 0, "metavar": "N"}
    sides: dict[str, Any] = {"type": click.IntRange(2, MOST_SIDES), "metavar": "N"}
    return [
        click.Argument(["rank"], callback=_rank, required=required),
        click.Option(["--vs"], callback=_rank, required=required, metavar="RANK", help="The opposing rank."),
        click.Option(["--bonus"], **dice, help="Your bonus dice."),
        click.Option(["--penalty"], **dice, help="Your penalty dice."),
        click.Option(["--vs-bonus"], **dice, help="The opposition's bonus dice."),
        click.Option(["--vs-penalty"], **dice, help="The opposition's penalty dice."),
        click.Option(["--sides"], **sides, help="Everyone rolls dice with this many sides."),
        click.Option(["--vs-sides"], **sides, help="The opposition alone rolls dice with this many sides."),
    ]


ROLL: Sequence[click.Parameter] = _contest(required=True)
ODDS: Sequence[click.Parameter] = [
    *_contest(required=False),
    click.Option(["--grid"], type=click.IntRange(1, MOST_DICE), metavar="N", help="Show all ranks up to N instead."),
]
FIGHT: Sequence[click.Option] = [
    click.Option(
        ["--turns"],
        type=click.Choice(["simultaneous", "individual"], case_sensitive=False),
        default="simultaneous",
        help="d6Lite: turns are simultaneous unless you choose individual, when the first side acts first.",
    ),
    click.Option(["--ambushed"], is_flag=True, help="d6Lite: individual turns, with the last file acting first."),
]


class Side(NamedTuple):
    pool: int
    sides: int

    def __str__(self) -> str:
        return pool_code(self.pool, self.sides)


def both_sides(rules: LiteRules, options: dict[str, Any]) -> tuple[Side, Side]:
    if options.get("rank") is None or options.get("vs") is None:
        raise D6srdError("every roll is opposed, so give both ranks, as in `3 --vs 2`; or ask for odds with `--grid N`")
    usual = options.get("sides") or rules.die_sides

    def side(typed: tuple[int, int], prefix: str) -> Side:
        dice = pool(rules, typed[0], bonus=options.get(f"{prefix}bonus", 0), penalty=options.get(f"{prefix}penalty", 0))
        return Side(dice, options.get(f"{prefix}sides") or typed[1] or usual)

    return side(options["rank"], ""), side(options["vs"], "vs_")
