"""A collection of 2,000 entries, from its spreadsheet to a phone: `python -m benchmarks.compendium`.

It needs Chromium, which is slowed to a quarter of its speed.
"""

import os
import shutil
import statistics
import tempfile
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from benchmarks.measuring import d6srd, duration, measure, seconds, table
from d6srd.project import Project
from tests.browser.conftest import PHONE
from tests.browser.serving import serving
from tests.fixtures import QUIET
from tests.marsh import FILES, marsh

ROWS = 2000

# From an input to the frame that shows its result.
_TIMED = """([name, value]) => new Promise((done) => {
    const [input, start] = [document.querySelector(`.table-controls [name=${name}]`), performance.now()];
    input.value = value;
    input.dispatchEvent(new Event("input", { bubbles: true }));
    requestAnimationFrame(() => setTimeout(() => done((performance.now() - start) / 1000)));
})"""
_CHOICES = {"Sort by cost": ("sort", "-cost"), "Sort by name": ("sort", "name")}
_CHOICES |= {"Filter by kind": ("by-kind", "Relic"), "Find a word": ("find", "thing 1")}


def project(folder):
    rng = Random(1)
    rows = (
        f"Thing {number},{rng.choice(['weapon', 'relic'])},{rng.randrange(900)},{rng.randrange(90) / 10},"
        f"{rng.randint(1, 4)}d6,It does what such things do when they are asked nicely.\n"
        for number in range(ROWS - 3)
    )
    return marsh(folder, {"data/items.csv": FILES["data/items.csv"] + "".join(rows)})


def on_a_phone(site):
    with serving(site) as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=[*QUIET, "--disable-gpu"])
        page = browser.new_context(service_workers="block", **PHONE).new_page()
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        page.goto(f"{url}items/")
        loaded = page.evaluate("performance.getEntriesByType('navigation')[0].domContentLoadedEventEnd")
        yield "Open the page, until its controls work", duration(loaded / 1000)
        for label, (name, value) in _CHOICES.items():
            times = [page.evaluate(_TIMED, [name, typed]) for typed in (value, "") * 5]
            yield label, duration(statistics.median(times[::2]))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["D6SRD_CACHE"], folder = f"{scratch}/cache", project(Path(scratch))
        rows = [("Read and check the spreadsheet", duration(seconds(lambda: Project.open(folder).games, runs=3)))]
        for label in ("Build", "Build again"):
            rows.append((label, duration(measure(d6srd("build", "--no-pdf"), runs=1, cwd=folder).seconds)))
        table([f"{ROWS:,} entries", "Time"], [*rows, *on_a_phone(folder / "site")])
