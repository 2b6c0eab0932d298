from pathlib import Path

import click

from d6srd.cli._options import house_rules_option, is_users_project, json_option, print_json, project_argument
from d6srd.errors import D6srdError


@click.command()
@click.argument("base")
@project_argument
@house_rules_option
@json_option
def diff(base: str, project: Path | None, house_rules: tuple[Path, ...], as_json: bool) -> None:
    """Report what the changes since the git revision BASE do to play.

    House rules given here count as changes, so `d6srd diff HEAD --house-rules FILE` shows what they do.
    """
    from d6srd.project import Project
    from d6srd.review import report
    from d6srd.review.comparing import compare

    opened = Project.open(project, house_rules)
    if not is_users_project(project, opened.root):
        raise D6srdError("there is no project here to compare; run this in a project that git keeps, or name one")
    found = compare(opened, base)
    if as_json:
        print_json(report.as_json(found))
    else:
        click.echo(report.as_report(found).encode(errors="replace"))  # Markdown is UTF-8 on any terminal
    found.problems.raise_any()
