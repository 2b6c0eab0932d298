"""The commands and calls that the other benchmarks leave out, small and at ten times the size."""

import json
import subprocess
import tempfile
from pathlib import Path
from random import Random

from benchmarks.measuring import d6srd, duration, measure, seconds, table
from benchmarks.projects import game_with, srd_copy
from d6srd.project import SRD, Project


def veteran(folder, purchases):
    """A Project Green character with a long list of purchases."""
    character = Project.open(SRD).playable("green").random_character(Random(1)).as_written()
    file = folder / f"veteran-{purchases}.json"
    file.write_text(json.dumps(character | {"xp": 10_000, "purchases": [{"hit_points": 2}] * purchases}))
    return file


def committed(folder):
    identity = ["-c", "user.name=Benchmark", "-c", "user.email=benchmark@example.com"]
    for command in (["init", "-q"], ["add", "."], [*identity, "commit", "-qm", "Start"]):
        subprocess.run(["git", *command], cwd=folder, check=True)
    return folder


def changed(folder, file, old, new):
    (folder / file).write_text((folder / file).read_text("utf-8").replace(old, new), "utf-8")
    return folder


def at_two_sizes(work):
    def row(label, make_command):
        small, large = (measure(make_command(scale)) for scale in (1, 10))
        return label, *small.cells, *large.cells

    games = {scale: game_with(work / f"game-{scale}", pages=100 * scale, entries=100 * scale) for scale in (1, 10)}
    size = "100 pages and entries"
    yield row("`character check`, 20 purchases", lambda scale: d6srd("character", "check", veteran(work, 20 * scale)))
    yield row(f"`check`, {size}", lambda scale: d6srd("check", games[scale]))
    yield row(
        f"`export --no-pdf`, {size}", lambda scale: d6srd("export", games[scale], "--no-pdf", "--out", work / "out")
    )
    for game in games.values():
        changed(committed(game), "data/spells.yaml", "cost: 3", "cost: 4")
    yield row(f"`diff`, {size}", lambda scale: d6srd("diff", "HEAD", games[scale]))


def on_the_srd(work):
    copy = srd_copy(work / "srd")
    (house := work / "house.yaml").write_text("green: {difficulties: {moderate: {target: 13}}}")
    yield "`check`", *measure(d6srd("check")).cells
    yield (
        "`diff`, one difficulty changed",
        *measure(d6srd("diff", "HEAD", committed(copy), "--house-rules", house)).cells,
    )
    yield "`character random green`", *measure(d6srd("character", "random", "green")).cells
    yield "`new`", *measure(d6srd("new", work / "new"), runs=1).cells


def calls():
    green = Project.open(SRD).playable("green")
    character, rng = green.characters[0].creature, Random(1)
    yield "Loading Project Green's rules", duration(seconds(lambda: Project.open(SRD).game("green")))
    yield "Judging a character", duration(seconds(lambda: green.judge(character)))
    yield "Making a random character", duration(seconds(lambda: green.random_character(rng)))


def main():
    with tempfile.TemporaryDirectory() as work:
        table(["Command", "Time", "Memory", "Ten times the size", "Memory"], at_two_sizes(Path(work)))
        table(["Command, on the SRD", "Time", "Memory"], on_the_srd(Path(work)))
    table(["Call", "Time"], calls())


if __name__ == "__main__":
    main()
