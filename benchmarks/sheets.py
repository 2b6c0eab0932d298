"""Filling sheets: warm beside dungeonsheets, and as whole commands with their peak memory."""

import json
import statistics
import subprocess
import sys
import tempfile
import timeit
import warnings
from functools import partial
from pathlib import Path
from random import Random

from d6srd.files import write_whole
from d6srd.games import BUILT_IN
from d6srd.pdf.press import Press
from d6srd.project import SRD, Project

PARTIES = (1, 10, 100)
# A child starts with its parent's peak memory, so a small process stands between this one and the command.
MEASURE = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
unit = 1 if sys.platform == "darwin" else 1024
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * unit)
"""


def warm_milliseconds(action):
    action()
    return 1000 * statistics.median(timeit.repeat(action, number=1, repeat=25))


def fill_theirs(folder):
    """dungeonsheets' first page, with pdfrw, which is faster than the pdftk that it prefers."""
    from dungeonsheets import Character, fill_pdf_template

    fill_pdf_template.make_pdf = fill_pdf_template._make_pdf_pdfrw
    with warnings.catch_warnings(action="ignore"):
        character = Character(name="Mara", classes=["Ranger"], levels=[3], race="Wood Elf", weapons=["Longbow"])
        return warm_milliseconds(partial(fill_pdf_template.create_character_pdf_template, character, folder / "theirs"))


def fill_ours(press, game, file):
    """From a loaded character to a written file, as the peer is timed."""
    write_whole(file, press.pdf([(game.id, [game.sheet_values(game.characters[0].creature)])]))


def party_files(game, count, folder):
    rng = Random(count)
    for number in range(count):
        (file := folder / f"{number}.json").write_text(json.dumps(game.random_character(rng).as_written()))
        yield file


def command(*arguments):
    """Seconds and peak bytes, at the median of three runs with the blanks in the cache."""
    line = [sys.executable, "-c", MEASURE, sys.executable, "-m", "d6srd", *map(str, arguments)]
    runs = [tuple(map(float, subprocess.check_output(line, cwd=SRD).split())) for _ in range(4)]
    return sorted(runs[1:])[1]


def main(folder):
    project, out = Project.open(SRD), folder / "ours.pdf"
    press, games, theirs = Press(project), [project.playable(each) for each in BUILT_IN], fill_theirs(folder)
    print("| Filling one sheet, warm | Fields | Time | Times as fast |\n|---|--:|--:|--:|")
    print(f"| dungeonsheets 0.19, first page | 106 | {theirs:.1f} ms | 1 |")
    for game in games:
        ours = warm_milliseconds(partial(fill_ours, press, game, out))
        fields = press.forms(game.id).blanks(["sheet"], "a4")["sheet"].fields
        print(f"| {game.rules.name} | {len(fields)} | {ours:.1f} ms | {theirs / ours:.1f} |")

    print("\n| `d6srd sheet` | Characters | Time | Peak memory | File |\n|---|--:|--:|--:|--:|")
    for game in games:
        for count in PARTIES:
            seconds, peak = command("sheet", *party_files(game, count, folder), "-o", out)
            size = out.stat().st_size / 1000
            print(f"| {game.rules.name} | {count} | {seconds:.2f} s | {peak / 1e6:.0f} MB | {size:,.0f} KB |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
