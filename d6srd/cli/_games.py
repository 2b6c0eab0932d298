"""Commands whose parameters come from the games. A game is imported only once it is asked for."""

import atexit
import gc
import os
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

import click

from d6srd.cli._options import print_json
from d6srd.errors import hint

if TYPE_CHECKING:
    from d6srd.games.playable import AnyPlayable
    from d6srd.games.reports import Report

Parameters = Callable[[type["AnyPlayable"]], Sequence[click.Parameter]]


def start_quickly(ctx: click.Context) -> None:
    """These commands spend nearly all of their time starting and stopping, so spare them what they don't need."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy's threads cost more than such small arrays can repay
    if gc.isenabled():
        gc.disable()
        ctx.find_root().call_on_close(gc.enable)
        atexit.register(gc.freeze)


def playable_class(game_id: str) -> type["AnyPlayable"]:
    from d6srd.games import game_class

    return game_class(game_id)  # type: ignore[return-value]


class DiceOrGame(click.Group):
    """Runs `for_dice`, unless the first word names a game. Then it runs `for_game` with that game's parameters."""

    ignore_unknown_options = True  # they may stand before the dice

    def __init__(self, for_dice: click.Command, for_game: click.Command, parameters: Parameters) -> None:
        super().__init__(for_game.name, help=for_game.help, subcommand_metavar="DICE | GAME [ARGS]...")
        self._for_dice, self._for_game, self._parameters = for_dice, for_game, parameters

    def list_commands(self, ctx: click.Context) -> list[str]:
        from d6srd.games import BUILT_IN

        return list(BUILT_IN)

    def resolve_command(self, ctx: click.Context, args: list[str]) -> tuple[str, click.Command, list[str]]:
        start_quickly(ctx)
        games, game_id = self.list_commands(ctx), args[0].strip().lower()
        if game_id in games:
            return game_id, self.get_command(ctx, game_id), args[1:]
        if game_id.isalpha() and game_id not in ("d", "df"):
            ctx.fail(f"'{args[0]}' is neither dice nor a game with calculators{hint(args[0], games)}")
        return "", self._for_dice, args

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        def run(**options: Any) -> None:
            ctx.invoke(self._for_game, game_id=cmd_name, **options)

        parameters = [*self._parameters(playable_class(cmd_name)), *self._for_game.params]
        summary = f"See `d6srd {self.name} {cmd_name} --help`."
        return click.Command(cmd_name, callback=run, params=parameters, help=self.help, short_help=summary)

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        self._for_dice.format_options(ctx, formatter)
        self.format_commands(ctx, formatter)


def show(report: "Report", as_json: bool) -> None:
    if as_json:
        print_json(report.data)
    else:
        from d6srd.cli._report import draw

        draw(report)
