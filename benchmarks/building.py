"""Building our SRD and checking a character, beside an earlier revision: EARLIER, or else the last release."""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.measuring import d6srd, duration, measure, table
from benchmarks.projects import srd_copy
from d6srd.project import SRD

RELEASE = "d820187"
RUNS = 3


def installed(revision, work):
    """A checkout of a revision, and the command that runs it on today's libraries."""
    subprocess.run(["git", "clone", "-q", SRD, checkout := work / "earlier"], check=True)
    subprocess.run(["git", "checkout", "-q", revision], cwd=checkout, check=True)
    install = [sys.executable, "-m", "pip", "install", "--no-deps", "--target", work / "package", checkout]
    subprocess.run(install, check=True, capture_output=True)
    return checkout, ["env", f"PYTHONPATH={work / 'package'}", sys.executable, "-P", "-m", "d6srd"]


def jobs(project, command):
    def run(*arguments):
        os.environ["D6SRD_CACHE"] = str(project / ".cache")
        return measure([*command, *arguments], runs=1, cwd=project).seconds

    def cold():
        for made in (".cache", "site"):
            shutil.rmtree(project / made, ignore_errors=True)
        return run("build")

    def edited():
        with (project / "content/green/rolling.md").open("a") as page:
            page.write("\nOne more line.\n")
        return run("build")

    def checked(game, name):
        file = project / f"d6srd/games/{game}/data/characters/{name}.yaml"
        return lambda: statistics.median(run("character", "check", file) for _ in range(5))

    return {
        "`build`, cold": cold,
        "`build`, nothing changed": lambda: run("build"),
        "`build`, one chapter edited": edited,
        "`character check`, d6Lite": checked("d6lite", "ilse-varga"),
        "`character check`, Project Green": checked("green", "june"),
    }


def rows(now, then):
    for name in now:
        turns = [(now[name](), then[name]()) for _ in range(RUNS)]
        ours, theirs = map(statistics.median, zip(*turns, strict=True))
        yield name, duration(ours), duration(theirs), f"{theirs / ours:.2f}"


def main():
    revision = os.environ.get("EARLIER") or RELEASE
    with tempfile.TemporaryDirectory() as work:
        now, then = jobs(srd_copy(Path(work, "now")), d6srd()), jobs(*installed(revision, Path(work)))
        table(("Our SRD", "Now", revision, "Times as fast"), rows(now, then))


if __name__ == "__main__":
    main()
