"""Filling sheets: warm beside dungeonsheets, and as whole commands with their peak memory."""

import json
import tempfile
import warnings
from functools import partial
from pathlib import Path
from random import Random

from benchmarks.measuring import d6srd, duration, measure, seconds, table
from d6srd.files import write_whole
from d6srd.games import BUILT_IN
from d6srd.pdf.sheet_writer import SheetWriter
from d6srd.project import SRD, Project

PARTIES = (1, 10, 100)
THEIR_FIELDS = 106


def fill_theirs(folder):
    """dungeonsheets' first page, with pdfrw, which is faster than the pdftk that it prefers."""
    from dungeonsheets import Character, fill_pdf_template

    fill_pdf_template.make_pdf = fill_pdf_template._make_pdf_pdfrw
    with warnings.catch_warnings(action="ignore"):
        character = Character(name="Mara", classes=["Ranger"], levels=[3], race="Wood Elf", weapons=["Longbow"])
        return seconds(partial(fill_pdf_template.create_character_pdf_template, character, folder / "theirs"))


def fill_ours(writer, game, file):
    """From a loaded character to a written file, as the peer is timed."""
    write_whole(file, writer.pdf([(game.id, [game.sheet_values(game.characters[0].creature)])]))


def party_files(game, count, folder):
    rng = Random(count)
    for number in range(count):
        (file := folder / f"{number}.json").write_text(json.dumps(game.random_character(rng).as_written()))
        yield file


def warm(project, folder):
    writer, theirs = SheetWriter(project), fill_theirs(folder)
    yield "dungeonsheets 0.19, first page", THEIR_FIELDS, duration(theirs), 1
    for game in map(project.playable, BUILT_IN):
        ours = seconds(partial(fill_ours, writer, game, folder / "ours.pdf"))
        fields = writer.forms(game.id).blanks(["sheet"], "a4")["sheet"].fields
        yield game.rules.name, len(fields), duration(ours), f"{theirs / ours:.1f}"


def commands(project, folder):
    out = folder / "party.pdf"
    for game in map(project.playable, BUILT_IN):
        for count in PARTIES:
            cost = measure(d6srd("sheet", *party_files(game, count, folder), "-o", out))
            yield game.rules.name, count, *cost.cells, f"{out.stat().st_size / 1000:,.0f} KB"


def main():
    project = Project.open(SRD)
    with tempfile.TemporaryDirectory() as work:
        table(("Filling one sheet, warm", "Fields", "Time", "Times as fast"), warm(project, Path(work)))
        table(("`d6srd sheet`, blanks cached", "Characters", "Time", "Memory", "File"), commands(project, Path(work)))


if __name__ == "__main__":
    main()
