from pathlib import Path

import click

from d6srd.cli._options import PATH, force_option, house_rules_option, is_users_project, no_pdf_option, project_argument
from d6srd.cli._progress import show_warnings, timed_progress


@click.command()
@project_argument
@click.option("--site-dir", type=PATH, metavar="DIR", help="Where to write.  [default: site/ in the project]")
@no_pdf_option
@click.option("--strict", is_flag=True, help="Fail on any warning, such as a dead link.")
@force_option
@house_rules_option
def build(
    project: Path | None, site_dir: Path | None, no_pdf: bool, strict: bool, force: bool, house_rules: tuple[Path, ...]
) -> None:
    """Build the site and its PDFs."""
    from d6srd.project import Project
    from d6srd.site.building import build_site

    progress = timed_progress()
    opened = Project.open(project, house_rules)
    target = site_dir or (opened.root if is_users_project(project, opened.root) else Path.cwd()) / "site"
    rendered = build_site(opened, target, pdf=not no_pdf, strict=strict, force=force, progress=progress)
    show_warnings(rendered.warnings)
    progress(f"Wrote {len(rendered.pages)} pages to {target}")
