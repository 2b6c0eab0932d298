from pathlib import Path
from random import Random
from typing import Any

import click

from d6srd.cli._games import show
from d6srd.cli._options import FOUND_PROBLEMS, PATH, house_rules_option, json_option, print_json, seed_option

LINE_WIDTH = 120


@click.group()
def character() -> None:
    """Check a character file, or make a random one."""


@character.command()
@click.argument("file", type=PATH)
@house_rules_option
@json_option
def check(file: Path, house_rules: tuple[Path, ...], as_json: bool) -> None:
    """List every rule that a character or enemy breaks, and print its derived figures.

    The exit status is 0 if it is legal, 1 if it breaks a rule, and 2 if the file can't be read.
    """
    from d6srd.games.reports import Report
    from d6srd.project import Project

    project = Project.open(None, house_rules)
    game, read = project.read_creature(file)
    verdict, name = game.judge(read.creature), read.creature.name
    problems = game.broken_rules(read, project.settings.site_url)
    problems.sort(key=lambda problem: problem.place.line if problem.place else 0)
    data = {"game": game.id, "name": name, "legal": not problems, "problems": list(map(str, problems))}
    outcome = f"has {len(problems)} problem{'s' * (len(problems) > 1)}" if problems else "is legal"
    width = max(map(len, verdict.summary), default=0)
    figures = "\n".join(f"{label:{width}}  {figure}" for label, figure in verdict.summary.items())
    show(Report(f"{name or file.name} {outcome} in {game.rules.name}", data | verdict.figures, [figures]), as_json)
    if problems:
        if not as_json:
            click.echo("\n" + "\n".join(map(str, problems)), err=True)
        raise SystemExit(FOUND_PROBLEMS)


@character.command()
@click.argument("game")
@seed_option
@house_rules_option
@json_option
def random(game: str, seed: int | None, house_rules: tuple[Path, ...], as_json: bool) -> None:
    """Print the file of a legal, random character for GAME (d6lite or green)."""
    from d6srd.project import Project

    written = Project.open(None, house_rules).playable(game).random_character(Random(seed)).as_written()
    if as_json:
        print_json(written)
    else:
        click.echo(_as_yaml(written), nl=False)


def _as_yaml(written: dict[str, Any]) -> bytes:
    """As a person would lay it out, and in UTF-8 whatever the terminal's encoding, since it is meant for a file."""
    import yaml

    def entry(key: str, value: Any) -> str:
        style = None if isinstance(value, list) else False  # lists stay on one line
        return yaml.safe_dump(
            {key: value}, sort_keys=False, allow_unicode=True, width=LINE_WIDTH, default_flow_style=style
        )

    return "".join(entry(key, value) for key, value in written.items()).encode()
