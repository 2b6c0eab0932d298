from pathlib import Path

import click

from d6srd.cli._options import is_users_project, project_argument
from d6srd.errors import D6srdError


@click.command()
@click.argument("language", metavar="LANG")
@project_argument
def translate(language: str, project: Path | None) -> None:
    """Write or update locales/LANG.po, for a translator to fill in."""
    from d6srd.project import Project
    from d6srd.project.settings import LOCALES
    from d6srd.translating.extraction import coverage, extract_messages
    from d6srd.translating.po import update_po
    from d6srd.translating.projects import font_advice, language_code, translated, translation_files
    from d6srd.translating.translation import Translation

    opened, code = Project.open(project), language_code(language)
    if not is_users_project(project, opened.root):
        raise D6srdError("there is no project here to translate; run this in one, or name one")
    if code == language_code(opened.settings.language):
        raise D6srdError(
            f"this project is written in {code}; name another language, or change `language` in d6srd.yaml"
        )
    file, found = translation_files(opened).get(code, opened.file(f"{LOCALES}/{code}.po")), extract_messages(opened)
    update_po(opened, code, file, found)
    layer = Translation(opened, code, file)
    click.echo(f"Wrote {file.relative_to(opened.root)}. {coverage(layer, found)}")
    if advice := font_advice(translated(layer)):
        click.echo(f"Before you build, {advice}.")
