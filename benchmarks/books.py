"""A long game's cold build with its rulebook: time for each page, and the memory of all its processes together.

Any projects named as arguments are measured too. It reads /proc, so it needs Linux.
"""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import pypdfium2

from benchmarks.measuring import d6srd, duration, table
from benchmarks.projects import game_with

INTERVAL = 0.1  # seconds between looks at the memory


def family(process):
    """A process's id, and those of all that it has started."""
    files = Path(f"/proc/{process}/task").glob("*/children")
    return [process, *(each for file in files for child in file.read_text().split() for each in family(int(child)))]


def memory(process):
    """Its proportional set size, in which a page that processes share counts once among them."""
    lines = Path(f"/proc/{process}/smaps_rollup").read_text().splitlines()
    return sum(int(line.split()[1]) * 1024 for line in lines if line.startswith("Pss:"))


def cold_build(project, work):
    site, settings = work / "site", os.environ | {"D6SRD_CACHE": str(work / "cache")}
    before, start, peak = os.times(), time.perf_counter(), 0
    with subprocess.Popen(
        d6srd("build", project, "--site-dir", site), env=settings, stderr=subprocess.DEVNULL
    ) as build:
        while build.poll() is None:
            with suppress(OSError):  # a process has just ended
                peak = max(peak, sum(map(memory, family(build.pid))))
            time.sleep(INTERVAL)
    if build.returncode:
        sys.exit(f"{project} does not build")
    seconds, after = time.perf_counter() - start, os.times()
    busy = after.children_user + after.children_system - before.children_user - before.children_system
    pages = sum(len(pypdfium2.PdfDocument(book)) for book in site.glob("downloads/*-rulebook-a4.pdf"))
    return f"{pages:,}", duration(seconds), duration(busy), f"{1000 * busy / pages:.0f} ms", f"{peak / 1e6:.0f} MB"


def main():
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        projects = {f"{pages:,} generated pages": game_with(work / f"game-{pages}", pages) for pages in (100, 1000)}
        projects |= {Path(each).name: Path(each) for each in sys.argv[1:]}
        rows = ((name, *cold_build(each, work / f"build-{at}")) for at, (name, each) in enumerate(projects.items()))
        table(("Game", "A4 pages", "Time", "CPU time", "For each A4 page", "Memory of all processes"), rows)


if __name__ == "__main__":
    main()
