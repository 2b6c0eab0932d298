from pathlib import Path

import click

from d6srd.cli._options import PATH


@click.command()
@click.argument("folder", type=PATH, metavar="DIR")
@click.option("--from", "base", metavar="GAME", help="Publish this built-in game with your house rules.")
@click.option("--title", help="The project's title.  [default: the folder's name]")
@click.option("--author", default="(your name)", help="Whom to credit.")
@click.option("--license", "--licence", "license_", metavar="ID", help="CC-BY-4.0, CC-BY-SA-4.0 or CC0-1.0.")
@click.option("--notice", default="All rights reserved.", show_default=True, help="Your own terms, if no licence.")
@click.option(
    "--source", default="", metavar="URL", help="Where the workflows get d6srd, as pip takes it: git+https://…"
)
def new(
    folder: Path, base: str | None, title: str | None, author: str, license_: str | None, notice: str, source: str
) -> None:
    """Start a project for your own game, or for your house rules."""
    from d6srd.games.sources import license_id
    from d6srd.scaffold.starter import Start, start_project

    try:
        spdx = license_id(license_) if license_ else None
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="--license") from None
    name = folder.resolve().name.replace("-", " ").replace("_", " ").strip() or "My game"
    start_project(folder, Start(title or name[0].upper() + name[1:], author, source, base, spdx, notice))

    credit, rules = ("d6srd.yaml", "house-rules.yaml") if base else ("data/about.yaml", "data/ and content/")
    click.echo(
        f"Started {folder}. Check the credit in {credit}, write your rules in {rules}, then run `d6srd serve` there."
    )
    if not source:
        click.echo("Before you publish on GitHub, say in .github/workflows/ where d6srd is to be installed from.")
