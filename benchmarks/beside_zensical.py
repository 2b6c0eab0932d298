"""A cold build, a rebuild after one edit and an edit under `serve`, beside Zensical's, on the same pages.

With a folder of Markdown as its argument, it times that too. No two of its pages may share an address.
"""

import os
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.building import MATERIAL, game_with
from benchmarks.measuring import d6srd, duration, measure, serving, table

RUNS = 5


def edit(page):
    with page.open("a") as file:
        file.write(f"\n\n{(mark := f'Edit{time.time_ns()}')}\n")
    return mark


def times(folder, page, url, build, serve):
    """`folder` holds the builder's cache and its site, so that both can be cleared."""
    os.environ["D6SRD_CACHE"] = str(folder / ".cache")

    def cold():
        for made in (".cache", "site"):
            shutil.rmtree(folder / made, ignore_errors=True)
        return measure(build, runs=1, cwd=folder).seconds

    def again():
        edit(page)
        return measure(build, runs=1, cwd=folder).seconds

    found = [statistics.median(job() for _ in range(RUNS)) for job in (cold, again)]
    with serving(serve, folder) as wait_for:
        wait_for(url, "</html>")
        return [*found, statistics.median(time.sleep(1) or wait_for(url, edit(page)) for _ in range(RUNS))]


def rows(name, project):
    shutil.copytree(project / "content", (plain := project.with_suffix(".plain")) / "docs")
    (plain / "mkdocs.yml").write_text(MATERIAL)
    pages = sorted(file.relative_to(plain / "docs") for file in plain.rglob("*.md") if file.stem != "index")
    page = pages[len(pages) // 2]
    url, zensical = f"{page.with_suffix('').as_posix()}/", [sys.executable, "-m", "zensical"]
    ours = times(project, project / "content" / page, url, d6srd("build", "--no-pdf"), d6srd("serve", "--no-pdf"))
    theirs = times(plain, plain / "docs" / page, url, [*zensical, "build"], [*zensical, "serve"])
    for job, our, their in zip(("cold", "after one edit", "an edit under `serve`"), ours, theirs, strict=True):
        yield f"{name}, {job}", duration(our), duration(their), f"{their / our:.2f}"


def main():
    with tempfile.TemporaryDirectory() as work:
        projects = {"1,000 generated pages": game_with(Path(work, "generated"), pages=1000)}
        for folder in map(Path, sys.argv[1:]):
            projects[folder.name] = Path(work, "imported")
            measure(d6srd("new", projects[folder.name], "--markdown", folder.resolve()), runs=1)
        found = [row for name, project in projects.items() for row in rows(name, project)]
    table(("Build, with no PDFs", "d6srd", "Zensical", "Times as fast"), found)


if __name__ == "__main__":
    main()
