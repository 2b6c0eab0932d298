"""How soon search answers a keystroke, in Chromium: `python -m benchmarks.search [BUILT SITE [QUERY]...]`.

With no site, it builds a game of 1,000 generated pages. Each query is typed a letter at a time, and the time runs from
the key's event until the results are laid out. The CPU time, which a busy machine affects less, includes painting.
"""

import shutil
import statistics
import sys
import tempfile
from itertools import accumulate, pairwise, product
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from benchmarks.measuring import duration, table
from d6srd.project import Project
from d6srd.site.building import build_site
from tests.browser.conftest import PHONE
from tests.browser.serving import serving
from tests.fixtures import QUIET
from tests.small_game import small_project

PAGES = 1000
SYLLABLES = ["".join(each) for each in product("bcdfghklmnprstvw", ["a", "e", "i", "o", "u", "ar", "en"])]

STOPWATCH = """() => {
    window.times = [];
    addEventListener("keydown", (event) => window.pressed = event.timeStamp, true);
    new MutationObserver(() => {
        document.body.offsetHeight;
        times.push((performance.now() - pressed) / 1000);
    }).observe(document.querySelector("[role=combobox]"), { attributeFilter: ["aria-expanded"] });
}"""


def generated_site(folder):
    """As in real prose, there are many different words, and the nth commonest is n times rarer than the first."""
    rng = Random(0)
    words = ["".join(rng.choices(SYLLABLES, k=rng.randint(1, 4))) for _ in range(20_000)]
    weights = list(accumulate(1 / rank for rank in range(1, len(words) + 1)))

    def prose(length):
        return " ".join(rng.choices(words, cum_weights=weights, k=length))

    def page():
        return f"# {prose(2)}\n\n{prose(40)}\n\n" + "".join(f"## {prose(3)}\n\n{prose(80)}\n\n" for _ in range(4))

    project = small_project(folder, {f"content/part-{n // 25}/page-{n}.md": page() for n in range(PAGES)})
    build_site(Project.open(project), folder / "site", pdf=False)
    return folder / "site", [prose(length) for length in (1, 2, 2, 3, 3, 4, 6, 8)]


def report(site, queries):
    with serving(site) as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=[*QUIET, "--disable-gpu"])
        page = browser.new_page(service_workers="block", **PHONE)
        page.goto(url)
        page.evaluate(STOPWATCH)
        page.keyboard.press("/")
        page.wait_for_function("times.length")
        devtools = page.context.new_cdp_session(page)
        devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

        def worked():
            page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
            metrics = devtools.send("Performance.getMetrics")["metrics"]
            return next(each["value"] for each in metrics if each["name"] == "TaskDuration")

        work = [worked()]
        for query in queries:
            page.keyboard.press("Control+a")
            for letter in query:
                page.keyboard.type(letter)
                work.append(worked())
        loading, *times = page.evaluate("times")
    print(f"{len(list(site.rglob('index.html')))} pages, loaded in {duration(loading)}; {len(times)} keystrokes.\n")
    rows = {"Until the results": times, "The page's CPU time": [after - before for before, after in pairwise(work)]}
    figures = (statistics.median, lambda times: statistics.quantiles(times, n=20)[-1], max)
    header = ["A keystroke", "Median", "95th percentile", "Slowest"]
    table(header, ([name, *(duration(figure(row)) for figure in figures)] for name, row in rows.items()))


def main():
    if sys.argv[1:]:
        return report(Path(sys.argv[1]).resolve(), sys.argv[2:] or ["how do i get my hit points back after a rest"])
    with tempfile.TemporaryDirectory() as folder:
        return report(*generated_site(Path(folder)))


if __name__ == "__main__":
    main()
