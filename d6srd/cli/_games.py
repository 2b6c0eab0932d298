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


class ForEachGame(click.Group):
    """Offers `command` once for each game, with that game's parameters. Its callback gets the id as `game_id`."""

    def __init__(self, command: click.Command, parameters: Parameters) -> None:
        super().__init__(command.name, help=command.help, subcommand_metavar="GAME [ARGS]...")
        self._command, self._parameters = command, parameters

    def list_commands(self, ctx: click.Context) -> list[str]:
        from d6srd.games import BUILT_IN

        return list(BUILT_IN)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        start_quickly(ctx)
        games, game_id = self.list_commands(ctx), cmd_name.strip().lower()
        if game_id not in games:
            ctx.fail(f"'{cmd_name}' is not a game with calculators{hint(cmd_name, games)}")

        def run(**options: Any) -> None:
            ctx.invoke(self._command, game_id=game_id, **options)

        parameters = [*self._parameters(playable_class(game_id)), *self._command.params]
        summary = f"See `d6srd {self.name} {game_id} --help`."
        return click.Command(game_id, callback=run, params=parameters, help=self.help, short_help=summary)


def show(report: "Report", as_json: bool) -> None:
    if as_json:
        print_json(report.data)
    else:
        from d6srd.cli._report import draw

        draw(report)
