"""A cold build, a rebuild after one edit and an edit under `serve`, beside Zensical's, on the same pages.

It times generated pages, and each folder of Markdown that REAL names.
"""

import os
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.measuring import d6srd, duration, measure, serving, table
from benchmarks.projects import game_with

RUNS = 5
MATERIAL = """\
site_name: Plain
theme: {name: material, font: false, features: [navigation.prune]}
markdown_extensions: [admonition, attr_list, def_list, footnotes, md_in_html, tables, toc: {permalink: true}]
"""


class Builder:
    """`folder` holds its cache and its site, so that both can be cleared."""

    def __init__(self, folder, pages, command, *options):
        self.folder, self.page, self.command, self.options = folder, pages / middle_page(pages), command, options
        self.url = f"{middle_page(pages).with_suffix('').as_posix()}/"

    def edit(self):
        with self.page.open("a") as file:
            file.write(f"\n\n{(mark := f'Edit{time.time_ns()}')}\n")
        return mark

    def build(self):
        return measure([*self.command, "build", *self.options], runs=1, cwd=self.folder).seconds

    def cold(self):
        for made in (".cache", "site"):
            shutil.rmtree(self.folder / made, ignore_errors=True)
        return self.build()

    def after_an_edit(self):
        self.edit()
        return self.build()

    def after_a_new_title(self):
        text = self.page.read_text("utf-8")
        body = text.split("---\n", 2)[2] if text.startswith("---\n") else text
        self.page.write_text(f"---\ntitle: Title {time.time_ns()}\n---\n{body}", "utf-8")
        return self.build()

    def under_serve(self):
        with serving([*self.command, "serve", *self.options], self.folder) as wait_for:
            wait_for(self.url, "</html>")
            return statistics.median(time.sleep(1) or wait_for(self.url, self.edit()) for _ in range(RUNS))


def middle_page(folder):
    pages = sorted(file.relative_to(folder) for file in folder.rglob("*.md") if file.stem != "index")
    return pages[len(pages) // 2]


def rows(name, project):
    os.environ["D6SRD_CACHE"] = str(project / ".cache")
    shutil.copytree(project / "content", (plain := project.with_suffix(".plain")) / "docs")
    (plain / "mkdocs.yml").write_text(MATERIAL)
    ours = Builder(project, project / "content", d6srd(), "--no-pdf")
    theirs = Builder(plain, plain / "docs", [sys.executable, "-m", "zensical"])
    for job, runs in (("cold", RUNS), ("after_an_edit", RUNS), ("after_a_new_title", RUNS), ("under_serve", 1)):
        turns = [(getattr(ours, job)(), getattr(theirs, job)()) for _ in range(runs)]
        our, their = map(statistics.median, zip(*turns, strict=True))
        yield f"{name}, {job.replace('_', ' ')}", duration(our), duration(their), f"{their / our:.2f}"


def imported(folder, project):
    """Of two pages that share an address, one is left out."""
    measure(d6srd("new", project, "--markdown", folder.resolve()), runs=1)
    for index in list(project.glob("content/**/*/index.md")):
        index.parent.with_suffix(".md").unlink(missing_ok=True)
    return project


def main():
    with tempfile.TemporaryDirectory() as work:
        projects = {"1,000 generated pages": game_with(Path(work, "generated"), pages=1000)}
        for number, folder in enumerate(map(Path, os.environ.get("REAL", "").split())):
            projects["/".join(folder.parts[-2:])] = imported(folder, Path(work, f"real-{number}"))
        found = (row for name, project in projects.items() for row in rows(name, project))
        table(("Build, with no PDFs", "d6srd", "Zensical", "Times as fast"), found)


if __name__ == "__main__":
    main()
