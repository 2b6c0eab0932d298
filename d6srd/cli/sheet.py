import unicodedata
from collections.abc import Iterator, Sequence
from itertools import count, groupby
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import click

from d6srd.cli._options import force_option, house_rules_option
from d6srd.errors import D6srdError, Problems
from d6srd.files import write_whole

if TYPE_CHECKING:
    from d6srd.pdf.sheet_writer import SheetWriter
    from d6srd.system.sheets import SheetValues

_LONGEST_FILE_NAME = 60


class _Wanted(NamedTuple):
    name: str  # for its file, if it gets one of its own
    game: str
    sheets: "list[SheetValues]"


@click.command()
@click.argument("sources", metavar="GAME|FILE...", nargs=-1, required=True)
@click.option("--out", "-o", required=True, metavar="OUT", help="A PDF for all of them, or a folder for one each.")
@click.option("--paper", type=click.Choice(["a4", "letter"], case_sensitive=False), default="a4", show_default=True)
@click.option("--form", metavar="NAME", help="Another of the game's forms, in place of its main sheet.")
@click.option("--gm-allows", is_flag=True, help="Fill the sheet even if the character breaks a rule.")
@click.option(
    "--font",
    "fonts",
    multiple=True,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A .ttf or .otf file for characters that the sheet's font lacks; may be repeated.",
)
@force_option
@house_rules_option
def sheet(
    sources: tuple[str, ...],
    out: str,
    paper: str,
    form: str | None,
    gm_allows: bool,
    fonts: tuple[Path, ...],
    force: bool,
    house_rules: tuple[Path, ...],
) -> None:
    """Write a game's blank sheet, or filled sheets for character and enemy files."""
    from d6srd.pdf.sheet_writer import SheetWriter
    from d6srd.project import Project

    target = Path(out)
    into_folder = target.is_dir() or out.endswith(("/", "\\")) or not (target.suffix or target.exists() or out == "-")
    if not into_folder and target.suffix.lower() != ".pdf":
        raise D6srdError(f"{out} is no name for a PDF; end it in .pdf, or in / for a folder")

    writer = SheetWriter(Project.open(None, house_rules), fonts)
    wanted, problems = [], Problems()
    for source in sources:
        with problems.gather():
            wanted.append(_read(writer, source, form and form.strip().lower(), gm_allows))
    problems.raise_any()

    if into_folder:
        batches = {file: [each] for file, each in zip(_files_for(wanted, target), wanted, strict=True)}
    else:
        batches = {target: wanted}
    pdfs = {file: _pdf(writer, batch, paper) for file, batch in batches.items()}
    _write(pdfs, force)


def _write(pdfs: dict[Path, bytes], force: bool) -> None:
    from d6srd.pdf.file import is_as_written

    there = {file: file.read_bytes() for file in pdfs if file.is_file() and not force}
    if changed := [file for file, pdf in there.items() if pdf and not is_as_written(pdf)]:
        advice = "was saved by another program, and may hold notes; choose another name, or add --force to replace it"
        raise D6srdError(*(f"{file} {advice}" for file in changed))
    problems = Problems()
    for file, pdf in pdfs.items():
        with problems.gather():
            write_whole(file, pdf)
            click.echo(f"Wrote {file}")
    problems.raise_any()


def _read(writer: "SheetWriter", source: str, form: str | None, gm_allows: bool) -> _Wanted:
    from d6srd.pdf.filling import characters_in
    from d6srd.pdf.forms import MAIN_FORM
    from d6srd.system.sheets import SheetValues

    project, path = writer.project, Path(source)
    if path.is_dir() and source.lower() not in project.data_folders:
        raise D6srdError(f"{source} is a folder; name the files in it, as in {path / '*.yaml'}")
    if not (path.is_file() or path.suffix or len(path.parts) > 1):
        game_id = project.game(source).id
        return _Wanted(f"{game_id}-{form or MAIN_FORM}", game_id, [SheetValues(form or MAIN_FORM, {})])
    game, file = project.read_creature(path)
    if not gm_allows and (broken := game.broken_rules(file, project.settings.site_url)):
        raise D6srdError(*broken, "to fill the sheet all the same, add --gm-allows")
    sheets = writer.values(game, file, form)
    if {"R", "AL"} & set(map(unicodedata.bidirectional, characters_in(sheets, []))):
        click.echo(f"Warning: {source}: right-to-left text is drawn backwards; type it again in a PDF viewer", err=True)
    return _Wanted(file.creature.name, game.id, sheets)


def _pdf(writer: "SheetWriter", wanted: Sequence[_Wanted], paper: str) -> bytes:
    contents = [(game, [each.sheets for each in group]) for game, group in groupby(wanted, lambda each: each.game)]
    return writer.pdf(contents, paper, writer.project.strings["pdf_party"] if len(wanted) > 1 else "")


def _files_for(wanted: Sequence[_Wanted], folder: Path) -> Iterator[Path]:
    """A file named after each. A namesake gets a number."""
    from d6srd.loading import slug

    taken = set()
    for each in wanted:
        stem = slug(each.name)[:_LONGEST_FILE_NAME] or "sheet"
        names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        taken.add(name := next(name for name in names if name not in taken))
        yield folder / f"{name}.pdf"
