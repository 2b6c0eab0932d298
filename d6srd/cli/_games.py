"""Commands whose parameters come from the games. A game is imported only once it is asked for."""

import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

import click

from d6srd.cli._options import house_rules_option, print_json
from d6srd.errors import hint

if TYPE_CHECKING:
    from d6srd.games.playable import AnyPlayable
    from d6srd.games.reports import Report

Parameters = Callable[[type["AnyPlayable"]], Sequence[click.Parameter]]


def playable_class(game_id: str) -> type["AnyPlayable"]:
    from d6srd.games import game_class

    return game_class(game_id)  # type: ignore[return-value]


class DiceOrGame(click.Group):
    """Runs `for_dice`, unless the first word names a game.

    A built-in game has `parameters` of its own, for `for_game`. A roll that a game declares goes to `for_roll`.
    """

    ignore_unknown_options = True  # they may stand before the dice

    def __init__(
        self, for_dice: click.Command, for_game: click.Command, parameters: Parameters, for_roll: Callable[..., None]
    ) -> None:
        usage = "DICE | GAME [ROLL] [ARGS]..."
        super().__init__(for_game.name, help=for_game.help, subcommand_metavar=usage)
        self._for_dice, self._for_game, self._parameters, self._for_roll = for_dice, for_game, parameters, for_roll

    def resolve_command(self, ctx: click.Context, args: list[str]) -> tuple[str, click.Command, list[str]]:
        from d6srd.games import BUILT_IN

        first, *rest = args
        game_id, may_name_a_roll = first.strip().lower(), bool(rest) and _is_a_name(rest[0])
        if game_id in BUILT_IN and not may_name_a_roll:
            return game_id, self._built_in(ctx, game_id), rest
        if not (_is_a_name(first) or may_name_a_roll):
            return "", self._for_dice, args
        return self._in_the_project(ctx, first, rest)

    def _in_the_project(self, ctx: click.Context, first: str, rest: list[str]) -> tuple[str, click.Command, list[str]]:
        from d6srd.cli._rolls import GameRolls
        from d6srd.games import BUILT_IN
        from d6srd.loading.document import matching_key
        from d6srd.project import Project

        # House rules may change which options there are, so they are picked out first.
        early = house_rules_option(click.Command(None, add_help_option=False))
        lenient = early.make_context(None, [*rest], ignore_unknown_options=True, allow_extra_args=True)
        project = Project.open(None, lenient.params["house_rules"])
        if (game_id := matching_key(project.data_folders, first)) is None:
            if _is_a_name(first):
                ctx.fail(f"'{first}' is neither dice nor a game of this project{hint(first, project.data_folders)}")
            return "", self._for_dice, [first, *rest]
        rolls = GameRolls(project.game(game_id), self._for_game.params, self._for_roll)
        is_built_in = game_id in BUILT_IN and not (rest and rolls.named(rest[0]))
        return game_id, self._built_in(ctx, game_id) if is_built_in else rolls, rest

    def _built_in(self, ctx: click.Context, game_id: str) -> click.Command:
        def run(**options: Any) -> None:
            ctx.invoke(self._for_game, game_id=game_id, **options)

        parameters = [*self._parameters(playable_class(game_id)), *self._for_game.params]
        return click.Command(game_id, callback=run, params=parameters, help=self.help)

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        from d6srd.project import Project

        self._for_dice.format_options(ctx, formatter)
        with formatter.section("Games"):
            formatter.write_dl([(key, f"See `d6srd {self.name} {key} --help`.") for key in Project.open().data_folders])


def _is_a_name(word: str) -> bool:
    """Dice and numbers start with a digit, a sign or a bracket, or with a d and then its sides."""
    return word[:1].isalpha() and not re.match(r"(?i)d(?:$|[^a-z]|f(?![a-z]{3}))", word)


def show(report: "Report", as_json: bool) -> None:
    if as_json:
        print_json(report.data)
    else:
        from d6srd.cli._report import draw

        draw(report)
