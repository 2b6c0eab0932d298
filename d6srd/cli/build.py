from pathlib import Path

import click

from d6srd.cli._options import PATH, force_option, house_rules_option, no_pdf_option, project_argument
from d6srd.cli._progress import timed_progress


@click.command()
@project_argument
@click.option("--site-dir", type=PATH, metavar="DIR", help="Where to write.  [default: site/ in the project]")
@no_pdf_option
@force_option
@house_rules_option
def build(
    project: Path | None, site_dir: Path | None, no_pdf: bool, force: bool, house_rules: tuple[Path, ...]
) -> None:
    """Build the site and its PDFs."""
    from d6srd.project import Project
    from d6srd.review.trial import naming_every_fault
    from d6srd.site.building import build_site

    progress = timed_progress()
    opened = Project.open(project, house_rules)
    here = project or Path.cwd().is_relative_to(opened.root)  # else it is the SRD in the package
    target = site_dir or (opened.root if here else Path.cwd()) / "site"
    with naming_every_fault(opened):
        for problem in opened.unread_data():
            click.echo(f"Warning: {problem}", err=True)
        rendered = build_site(opened, target, pdf=not no_pdf, force=force, progress=progress)
    progress(f"Wrote {len(rendered.pages)} pages to {target}")
