import json
from pathlib import Path
from random import Random
from typing import Any

import click

from d6srd.cli._games import show
from d6srd.cli._options import FOUND_PROBLEMS, PATH, house_rules_option, json_option, print_json, seed_option
from d6srd.errors import D6srdError
from d6srd.files import write_whole

LINE_WIDTH = 120


@click.group()
def character() -> None:
    """Check a character file, make a random one, or write one as JSON or YAML."""


@character.command()
@click.argument("file", type=PATH)
@house_rules_option
@json_option
def check(file: Path, house_rules: tuple[Path, ...], as_json: bool) -> None:
    """List every rule that a character or enemy breaks, and print its derived figures.

    The exit status is 0 if it is legal, 1 if it breaks a rule, and 2 if the file can't be read.
    """
    from d6srd.games.reports import Report
    from d6srd.games.stat_blocks import stats
    from d6srd.project import Project

    project = Project.open(None, house_rules)
    game, read = project.read_creature(file)
    verdict, name = game.judge(read.creature), read.creature.name
    problems = game.broken_rules(read, project.settings.site_url, verdict)
    problems.sort(key=lambda problem: problem.place.line if problem.place else 0)
    data: dict[str, Any] = {"game": game.id, "name": name, "legal": not problems, "problems": list(map(str, problems))}
    data["todo"] = todo = [fault.message for fault in verdict.todo]
    outcome = f"has {len(problems)} problem{'s' * (len(problems) > 1)}" if problems else "is legal"
    lines = verdict.summary or {
        stat.name: ", ".join(item.name for item in stat.items) for stat in stats(game, read.creature)
    }
    width = max(map(len, lines), default=0)
    figures = "\n".join(f"{label:{width}}  {figure}" for label, figure in lines.items())
    parts = [figures, *(["\n".join(["Left to do:", *(f"  {each}" for each in todo)])] if todo else ())]
    show(Report(f"{name or file.name} {outcome} in {game.rules.name}", data | verdict.figures, parts), as_json)
    if problems:
        if not as_json:
            click.echo("\n" + "\n".join(map(str, problems)), err=True)
        raise SystemExit(FOUND_PROBLEMS)


out_option = click.option("--out", "-o", type=PATH, metavar="FILE", help="Write to this .yaml or .json file.")
force_option = click.option("--force", is_flag=True, help="Replace that file if it exists.")


@character.command()
@click.argument("game")
@out_option
@force_option
@seed_option
@house_rules_option
@json_option
def random(
    game: str, out: Path | None, force: bool, seed: int | None, house_rules: tuple[Path, ...], as_json: bool
) -> None:
    """Make the file of a legal, random character for GAME."""
    from d6srd.project import Project

    made = Project.open(None, house_rules).playable(game).random_character(Random(seed))
    _print_or_write(made.as_written(), out, force, as_json)


@character.command()
@click.argument("file", type=PATH)
@out_option
@force_option
@house_rules_option
def convert(file: Path, out: Path | None, force: bool, house_rules: tuple[Path, ...]) -> None:
    """Print a character as the JSON that the builder imports, or write it as JSON or YAML."""
    from d6srd.project import Project

    _, read = Project.open(None, house_rules).read_creature(file)
    _print_or_write(read.creature.as_written(), out, force, as_json=True)


def _print_or_write(written: dict[str, Any], out: Path | None, force: bool, as_json: bool) -> None:
    if not out:
        print_json(written) if as_json else click.echo(_as_yaml(written), nl=False)
        return
    if (suffix := out.suffix.lower()) not in (".json", ".yaml", ".yml"):
        raise D6srdError(f"{out} is no name for a character's file; end it in .yaml or .json")
    if out.exists() and not force:
        raise D6srdError(f"{out} is already there; choose another name, or add --force to replace it")
    as_text = json.dumps(written, ensure_ascii=False, indent=2) + "\n"
    write_whole(out, as_text.encode() if suffix == ".json" else _as_yaml(written))
    click.echo(f"Wrote {out}", err=True)


def _as_yaml(written: dict[str, Any]) -> bytes:
    """As a person would lay it out, and in UTF-8 whatever the terminal's encoding, since it is meant for a file."""
    import yaml

    def entry(key: str, value: Any) -> str:
        style = None if isinstance(value, list) else False  # lists stay on one line
        return yaml.safe_dump(
            {key: value}, sort_keys=False, allow_unicode=True, width=LINE_WIDTH, default_flow_style=style
        )

    return "".join(entry(key, value) for key, value in written.items()).encode()
