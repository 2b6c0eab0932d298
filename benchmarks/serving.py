"""How long an edit to our SRD takes to show under `d6srd serve`, from saving the file to receiving the page."""

import re
import statistics
import tempfile
import time
from pathlib import Path

from benchmarks.measuring import d6srd, duration, serving, table
from benchmarks.projects import srd_copy

RUNS = 5

# The file, what is replaced and by what, the page that is watched, and what shows there. {0} is a new number each time.
EDITS = {
    "A page's text": ("content/green/rolling.md", r"Roll when\S*", "Roll when{0}", "green/rolling/", "Roll when{0}"),
    "A page that solves many fights": (
        "content/green/gm/enemies.md",
        r"\Z",
        "\nEdit{0}\n",
        "green/gm/enemies/",
        "Edit{0}",
    ),
    "A number in d6Lite": (
        "d6srd/games/d6lite/data/combat.yaml",
        r"round_seconds: \d+",
        "round_seconds: {0}",
        "d6lite/combat/",
        "{0} seconds",
    ),
    "A number in Project Green": (
        "d6srd/games/green/data/rolling.yaml",
        r"target: (26|\d{3})",
        "target: {0}",
        "green/rolling/",
        ">{0}<",
    ),
    "A macro that most pages use": (
        "templates/macros/entries.md",
        r"(?<=explain\(name, level=2\) %}\n)(Edit\d+\n\n)?",
        "Edit{0}\n\n",
        "green/rolling/",
        "Edit{0}",
    ),
}


def edits(copy, wait_for):
    for name, (path, old, new, url, shown) in EDITS.items():
        times = []
        for number in range(100, 100 + RUNS):
            wait_for(url, "</html>")
            time.sleep(1)
            (copy / path).write_text(
                re.sub(old, new.format(number), (copy / path).read_text("utf-8"), count=1), "utf-8"
            )
            times.append(wait_for(url, shown.format(number)))
        yield name, duration(statistics.median(times)), duration(max(times))


def main():
    with tempfile.TemporaryDirectory() as work:
        srd_copy(Path(work))
        with serving(d6srd("serve"), work) as wait_for:
            table(("Edit under `d6srd serve`", "Median", "Slowest"), edits(Path(work), wait_for))


if __name__ == "__main__":
    main()
