from contextlib import suppress
from functools import partial
from pathlib import Path

import click

from d6srd.cli._options import house_rules_option, no_pdf_option, project_argument


def _host_and_port(_context: click.Context, _option: click.Parameter, address: str) -> str:
    host, _, port = address.rpartition(":")
    if not port.isdecimal() or not 0 < int(port) < 2**16:
        raise click.BadParameter("give a port from 1 to 65535, as in 8001 or 127.0.0.1:8001")
    return f"{host or '127.0.0.1'}:{port}"


@click.command()
@project_argument
@click.option(
    "--address", "-a", default="127.0.0.1:8000", show_default=True, metavar="[HOST:]PORT", callback=_host_and_port
)
@no_pdf_option
@house_rules_option
def serve(project: Path | None, address: str, no_pdf: bool, house_rules: tuple[Path, ...]) -> None:
    """Preview the site, and reload it on each edit."""
    from d6srd.project import Project
    from d6srd.site.serving import serve_site

    with suppress(KeyboardInterrupt):
        serve_site(Project.open(project, house_rules), address, pdf=not no_pdf, progress=partial(click.echo, err=True))
