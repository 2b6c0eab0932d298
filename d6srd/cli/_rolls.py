"""`d6srd odds GAME ROLL` and `d6srd roll GAME ROLL`: options made from a declared roll's inputs, and the reports."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from typing import Any

import click

from d6srd.cli._dice import breakdown, total_parts
from d6srd.dice import typeset
from d6srd.dice.rolling import Die
from d6srd.errors import D6srdError, hint
from d6srd.games import Game
from d6srd.games.reports import Bars, Report
from d6srd.loading.document import matching_key
from d6srd.system.fields import Field
from d6srd.system.formulas import Formula
from d6srd.system.functions import shown
from d6srd.system.rolling import DeclaredRoll, Result
from d6srd.system.rolls import ONLY

MOST_LISTED = 12  # choices, in --help

_METAVARS = {"number": "N", "choice": "NAME", "choices": "NAME", "dice": "CODE", "ranks": "NAME=N"}


class GameRolls(click.Group):
    """A command for each roll of a game. It has the `common` options too, and hands `run` the roll and its inputs."""

    def __init__(self, game: Game[Any], common: Sequence[click.Parameter], run: Callable[..., None]) -> None:
        super().__init__(game.id, help=f"The rolls of {game.rules.name}.", subcommand_metavar="ROLL [--INPUT VALUE]...")
        self.rolls = {key: roll for key, roll in game.rolls.items() if roll.notations}
        self._game, self._common, self._run = game, common, run

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.rolls)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not self.rolls:
            raise D6srdError(f"{self._game.rules.name} declares no roll; add one to `rolls` in its data/system/ folder")
        if args and args[0].startswith("-") and args[0] not in ctx.help_option_names:
            ctx.fail(f"name the roll before its options{hint('', self.rolls)}")
        return super().parse_args(ctx, args)

    def named(self, typed: str) -> DeclaredRoll | None:
        by_name = {roll.name: roll for roll in self.rolls.values()} | self.rolls
        return by_name.get(matching_key(by_name, typed) or "")

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if not (roll := self.named(cmd_name)):
            ctx.fail(f"{self._game.rules.name} has no roll '{cmd_name}'{hint(cmd_name, self.rolls)}")
        options = {key: _option(f"input_{at}", key, roll) for at, key in enumerate(roll.inputs)}

        def run(**given: Any) -> None:
            typed = {key: given.pop(str(option.name)) for key, option in options.items()}
            inputs = {key: _value(roll.inputs[key], each) for key, each in typed.items() if each not in (None, ())}
            self._run(roll, inputs, **given)

        summary = f"{roll.name}. {roll.declared.text}".strip()
        return click.Command(roll.id, callback=run, params=[*options.values(), *self._common], help=summary)


def _option(name: str, key: str, roll: DeclaredRoll) -> click.Option:
    field, scope = roll.inputs[key], roll.scope(roll.start)
    spellings = dict.fromkeys(f"--{each}" for each in (key.replace("_", "-").lower(), key))
    bounds = [f"{word} {scope.value(each)}" for word, each in (("from", field.least), ("up to", field.most)) if each]
    ids = list(scope.value(field.of, {}))
    listed = ", ".join([*ids[:MOST_LISTED], *["..."] * (len(ids) > MOST_LISTED)])
    allowed = " ".join(bounds) if field.type == "number" else listed
    several = field.type in ("choices", "ranks")
    default = field.default.source if isinstance(field.default, Formula) else shown(field.default)
    said = [f"{field.name}: {allowed}." if allowed else f"{field.name}.", field.text, "May be repeated." * several]
    text = " ".join(filter(None, [*said, default and f" [default: {default}]"]))
    if field.type == "flag":
        switches = (f"{each}/--no-{each[2:]}" if field.default else each for each in spellings)
        return click.Option([name, *switches], is_flag=True, default=bool(field.default), help=text)
    return click.Option([name, *spellings], multiple=several, metavar=_METAVARS.get(field.type), help=text)


def _value(field: Field, typed: Any) -> Any:
    if field.type == "ranks":
        return {name.strip(): rank for name, _, rank in (each.rpartition("=") for each in typed)}
    return list(typed) if field.type == "choices" else typed


def _title(roll: DeclaredRoll, inputs: dict[str, Any]) -> str:
    return f"{roll.name}: {label}" if (label := roll.label(roll.read(inputs))) else roll.name


def _throw_name(roll: DeclaredRoll, key: str) -> str:
    return roll.declared.throw_name(key) or "Dice"


def odds_report(roll: DeclaredRoll, inputs: dict[str, Any]) -> Report:
    odds, outcomes = roll.odds(**inputs), roll.declared.outcomes
    data: dict[str, Any] = {"outcomes": odds.outcomes}
    parts: list[str | Bars] = []
    if outcomes:
        parts.append(Bars(roll.by_name(odds.outcomes)))
    else:
        parts += [part for dice in odds.dice.values() for part in total_parts(dice.odds())]
    if ONLY in odds.dice:
        totals = odds.dice[ONLY].odds()
        data |= {"dice": str(odds.dice[ONLY]), "mean": totals.mean, "chances": dict(totals.items())}
    else:
        data["dice"] = {key: str(dice) for key, dice in odds.dice.items()}
    notes = [f"{_throw_name(roll, key)}: {typeset(dice)}" for key, dice in odds.dice.items()]
    return Report(_title(roll, inputs), data, parts, notes)


def roll_report(roll: DeclaredRoll, inputs: dict[str, Any], die: Die) -> Report:
    result, dice = roll.roll(die, **inputs), roll.dice(roll.scope(roll.read(inputs)))

    def story(result: Result) -> list[str]:
        throws = (
            f"{roll.declared.throw_name(key)} {typeset(dice[key])}: {breakdown(each)}".strip()
            for key, each in result.throws.items()
        )
        verdict = "\n".join(filter(None, [result.verdict, *result.lines]))
        return [*(story(result.earlier) if result.earlier else ()), "\n".join(throws), *filter(None, [verdict])]

    throws = {key: {"dice": str(dice[key]), **asdict(each)} for key, each in result.throws.items()}
    data = {"outcome": result.outcome, **throws.get(ONLY, {"throws": throws})}
    return Report(_title(roll, inputs), data, story(result))
