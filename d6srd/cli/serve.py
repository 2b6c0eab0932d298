from contextlib import suppress
from functools import partial
from pathlib import Path

import click

from d6srd.cli._options import house_rules_option, no_pdf_option, project_argument


@click.command()
@project_argument
@click.option("--address", "-a", default="127.0.0.1:8000", show_default=True, metavar="HOST:PORT")
@no_pdf_option
@house_rules_option
def serve(project: Path | None, address: str, no_pdf: bool, house_rules: tuple[Path, ...]) -> None:
    """Preview the site, and reload it on each edit."""
    from d6srd.project import Project
    from d6srd.site.serving import serve_site

    with suppress(KeyboardInterrupt):
        serve_site(Project.open(project, house_rules), address, pdf=not no_pdf, progress=partial(click.echo, err=True))
