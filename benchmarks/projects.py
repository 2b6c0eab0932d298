"""The projects that the benchmarks work on."""

import shutil
from random import Random

from benchmarks.measuring import d6srd, measure
from d6srd.project import SRD, Project

_TEXT = "the lantern burns low while a moth circles over wet stone and someone far away calls Oil for Knack"
WORDS = _TEXT.split()


def page(rng, number):
    """A rules page of usual length, in plain Markdown."""

    def prose(words):
        return " ".join(rng.choices(WORDS, k=words)).capitalize() + "."

    rows = "".join(f"| {prose(2)} | {rng.randint(1, 20)} | {prose(5)} |\n" for _ in range(6))
    sections = "".join(f"## {prose(3)[:-1]}\n\n{prose(70)}\n\n- {prose(8)}\n- {prose(8)}\n\n" for _ in range(4))
    return (
        f"# Page {number}\n\n{prose(40)} [Next](page-{number ^ 1}.md)\n\n{sections}| A | B | C |\n|---|---|---|\n{rows}"
    )


def game_with(folder, pages=0, entries=0):
    measure(d6srd("new", folder), runs=1)
    rng = Random(pages)
    for number in range(pages):
        (file := folder / f"content/part-{number // 50}/page-{number}.md").parent.mkdir(exist_ok=True)
        file.write_text(page(rng, number))
    if entries:
        spells = (
            f"  spell-{n}: {{name: Spell {n}, cost: {n % 9}, text: 'It costs {{cost}}.'}}\n" for n in range(entries)
        )
        (folder / "data/spells.yaml").write_text("spells:\n" + "".join(spells))
        (folder / "content/spells.md").write_text('# Spells\n\n{{ table(rules.spells, {"Effect": "text"}) }}\n')
    return folder


def srd_copy(folder):
    for each in ("content", "templates", *Project.open(SRD).settings.games.values()):
        shutil.copytree(SRD / each, folder / each)
    shutil.copy(SRD / "d6srd.yaml", folder)
    return folder
