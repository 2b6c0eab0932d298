from pathlib import Path

import click

from d6srd.cli._options import PATH


@click.command()
@click.argument("folder", type=PATH, metavar="DIR")
@click.option("--from", "base", metavar="GAME", help="Publish this built-in game with your house rules.")
@click.option("--markdown", type=PATH, metavar="FOLDER", help="Start from a copy of the SRD in this folder.")
@click.option("--title", default="", help="The project's title.  [default: the folder's name]")
@click.option("--author", default="", help="Whom to credit.")
@click.option("--license", "--licence", "license_", metavar="ID", help="CC-BY-4.0, CC-BY-SA-4.0 or CC0-1.0.")
@click.option("--notice", default="", help="Your own terms, if no licence.  [default: All rights reserved.]")
@click.option(
    "--source", default="", metavar="URL", help="Where the workflows get d6srd, as pip takes it: git+https://…"
)
def new(
    folder: Path,
    base: str | None,
    markdown: Path | None,
    title: str,
    author: str,
    license_: str | None,
    notice: str,
    source: str,
) -> None:
    """Start a project for your own game, for your house rules, or from Markdown that you have."""
    from d6srd.games.sources import license_id
    from d6srd.scaffold.starter import NewProject, start_project

    if base and markdown:
        raise click.UsageError("give --from or --markdown, not both")
    try:
        spdx = license_id(license_) if license_ else None
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="--license") from None
    start = NewProject(title, author, source, base, spdx, notice)
    if markdown:
        from d6srd.scaffold.importing.importer import import_project

        click.echo("\n".join(import_project(folder, markdown, start).lines()))
        steps = "Check the author and licence in data/about.yaml"
    else:
        start_project(folder, start)
        credit, rules = ("d6srd.yaml", "house-rules.yaml") if base else ("data/about.yaml", "data/ and content/")
        steps = f"Check the credit in {credit}, write your rules in {rules}"
    click.echo(f"Started {folder}. {steps}, then run `d6srd serve` there.")
    if not source:
        click.echo("Before you publish on GitHub, say in .github/workflows/ where d6srd is to be installed from.")
