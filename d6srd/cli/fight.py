from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from d6srd.cli._games import playable_class, show
from d6srd.cli._options import PATH, house_rules_option, json_option
from d6srd.cli._progress import show_warnings
from d6srd.errors import D6srdError, Problem, Problems

if TYPE_CHECKING:
    from d6srd.games.characters import CreatureFile
    from d6srd.games.playable import AnyPlayable


class _WithEveryGamesOptions(click.Command):
    """The files name the game, so until they are read the options of every game are allowed."""

    def get_params(self, ctx: click.Context) -> list[click.Parameter]:
        from d6srd.games import BUILT_IN

        options = {option.name: option for game_id in BUILT_IN for option in playable_class(game_id).fight_parameters}
        return [*options.values(), *super().get_params(ctx)]


@click.command(cls=_WithEveryGamesOptions)
@click.argument("files", nargs=-1, required=True, type=PATH, metavar="FILE... FILE")
@house_rules_option
@json_option
def fight(files: tuple[Path, ...], house_rules: tuple[Path, ...], as_json: bool, **options: Any) -> None:
    """Solve a fight between characters or enemies.

    The last file is one side, and the files before it are the other.
    """
    if len(files) < 2:
        raise click.UsageError("a fight needs two files; give the same one twice for a mirror match")
    game, fighters = _read(files, house_rules)
    *first, second = (file.creature for file in fighters)
    own_options = _own_options(game, options)
    broken = Problems(problem for file in fighters for problem in game.broken_rules(file))
    try:
        report = game.fight(first, second, **own_options)
    except D6srdError:
        broken.raise_any()  # these have a file and line
        raise
    show_warnings(broken)  # a GM may well want to try a fighter who breaks the rules
    show(report, as_json)


def _read(files: tuple[Path, ...], house_rules: tuple[Path, ...]) -> tuple["AnyPlayable", list["CreatureFile"]]:
    from d6srd.project import Project

    project, problems, found = Project.open(None, house_rules), Problems(), []
    for path in files:
        with problems.gather():
            found.append(project.read_creature(path))
    problems.raise_any()
    game = found[0][0]
    for other, file in found:
        if other is not game:
            message = f"this is for {other.rules.name}, and {files[0]} is for {game.rules.name}; a fight is in one game"
            problems.append(Problem(message, file.document.place(("game",))))
    problems.raise_any()
    return game, [file for _, file in found]


def _own_options(game: "AnyPlayable", options: dict[str, Any]) -> dict[str, Any]:
    context, own = click.get_current_context(), {option.name for option in game.fight_parameters}
    for option in context.command.get_params(context):
        typed = context.get_parameter_source(str(option.name)) is click.core.ParameterSource.COMMANDLINE
        if typed and option.name in options.keys() - own:
            raise click.UsageError(f"{option.opts[0]} is not an option of fights in {game.rules.name}")
    return {name: value for name, value in options.items() if name in own}
