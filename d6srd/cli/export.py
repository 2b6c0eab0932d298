from pathlib import Path

import click

from d6srd.cli._options import PATH, force_option, house_rules_option, no_pdf_option, project_argument
from d6srd.cli._progress import show_warnings, timed_progress


@click.command()
@project_argument
@click.option("--out", required=True, type=PATH, metavar="DIR", help="Where to write.")
@no_pdf_option
@force_option
@house_rules_option
def export(project: Path | None, out: Path, no_pdf: bool, force: bool, house_rules: tuple[Path, ...]) -> None:
    """Write plain Markdown and a mkdocs.yml, for any site builder."""
    from d6srd.project import Project
    from d6srd.site.exporting import export_project

    progress = timed_progress()
    rendered = export_project(Project.open(project, house_rules), out, pdf=not no_pdf, force=force, progress=progress)
    show_warnings(rendered.warnings)
    progress(f"Wrote {len(rendered.pages)} pages to {out}")
