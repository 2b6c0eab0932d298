"""Building a site: ours beside plain MkDocs Material, at two sizes, and cold on one core and on all."""

import os
import shutil
import sys
import tempfile
from pathlib import Path
from random import Random

from benchmarks.measuring import d6srd, measure, table
from d6srd.project import SRD

WORDS = [
    "the",
    "lantern",
    "burns",
    "low",
    "while",
    "a",
    "moth",
    "circles",
    "over",
    "wet",
    "stone",
    "and",
    "someone",
    "far",
    "away",
    "calls",
    "Oil",
    "for",
    "Knack",
]
ONE_CORE = ("taskset", "-c", "0")
MATERIAL = """\
site_name: Plain
theme: {name: material, font: false, features: [navigation.prune]}
markdown_extensions: [admonition, attr_list, def_list, footnotes, md_in_html, tables, toc: {permalink: true}]
"""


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


def mkdocs(folder):
    return [sys.executable, "-m", "mkdocs", "build", "-q", "-f", folder / "mkdocs.yml", "-d", folder / "built"]


def large_games(work):
    for pages in (100, 1000):
        folder, plain = game_with(work / f"pages-{pages}", pages=pages), work / f"plain-{pages}"
        shutil.copytree(folder / "content", plain / "docs", ignore=shutil.ignore_patterns("rules"))
        (plain / "mkdocs.yml").write_text(MATERIAL)
        yield f"{pages:,} pages, no PDFs", measure(d6srd("build", folder, "--no-pdf")), measure(mkdocs(plain))
    if shutil.which("taskset"):
        ours, theirs = ([*ONE_CORE, *command] for command in (d6srd("build", folder, "--no-pdf"), mkdocs(plain)))
        yield f"{pages:,} pages, no PDFs, one core", measure(ours), measure(theirs)
    for entries in (500, 5000):
        folder = game_with(work / f"entries-{entries}", entries=entries)
        yield f"{entries:,} entries, no PDFs", measure(d6srd("build", folder, "--no-pdf")), None


def the_srd(work):
    build = d6srd("build", SRD, "--site-dir", work / "site")
    if shutil.which("taskset"):
        os.environ["D6SRD_CACHE"] = str(work / "cache-one-core")
        yield "The SRD, cold, one core", measure([*ONE_CORE, *build], runs=1), None
    os.environ["D6SRD_CACHE"] = str(work / "cache")
    yield f"The SRD, cold, {os.cpu_count()} cores", measure(build, runs=1), None
    export = measure(d6srd("export", SRD, "--out", work / "export"))
    yield "The SRD, PDFs cached (peer: its export)", measure(build, runs=5), measure(mkdocs(work / "export"), runs=5)
    yield "The SRD, no PDFs", measure([*build, "--no-pdf"]), None
    yield "Exporting the SRD, PDFs cached", export, None


def main():
    with tempfile.TemporaryDirectory() as work:
        rows = [
            (job, *ours.cells, *((*peer.cells, f"{ours.seconds / peer.seconds:.2f}") if peer else ("", "", "")))
            for job, ours, peer in (*the_srd(Path(work)), *large_games(Path(work)))
        ]
    table(("Build", "Time", "Memory", "MkDocs Material", "Memory", "Ours ÷ theirs"), rows)


if __name__ == "__main__":
    main()
