"""The parameters that several commands share."""

import json
from pathlib import Path
from typing import Any

import click

FOUND_PROBLEMS = 1  # the exit status of a check

PATH = click.Path(path_type=Path)

dice_argument = click.argument("dice", nargs=-1, required=True, callback=lambda _, __, words: " ".join(words))
project_argument = click.argument("project", required=False, type=PATH)
force_option = click.option("--force", is_flag=True, help="Replace output that someone has changed.")
house_rules_option = click.option(
    "--house-rules", multiple=True, type=PATH, metavar="FILE", help="Apply these house rules; may be repeated."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
no_pdf_option = click.option("--no-pdf", is_flag=True, help="Leave out the PDFs, which need Pango.")
seed_option = click.option("--seed", type=int, help="The same seed gives the same result.")


def is_users_project(named: Path | None, root: Path) -> bool:
    """Whether the project at `root` was named or holds the current folder. If not, it is the SRD in the package."""
    return bool(named) or Path.cwd().resolve().is_relative_to(root)


def print_json(data: dict[str, Any]) -> None:
    click.echo(json.dumps(data, allow_nan=False))
