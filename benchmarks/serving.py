"""How long an edit takes to show under `d6srd serve`, from saving the file to receiving the page."""

import shutil
import socket
import statistics
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from benchmarks.measuring import d6srd, duration, table
from d6srd.project import SRD, Project

EDITS = {
    "A page's text": "content/license.md",
    "A page that solves many fights": "content/green/gm/enemies.md",
    "A template": "templates/macros/downloads.md",
}
PATIENCE = 120  # seconds


def wait_for(url, words):
    start = time.perf_counter()
    while (waited := time.perf_counter() - start) < PATIENCE:
        with suppress(OSError):
            if words.encode() in build_opener(ProxyHandler({})).open(url).read():
                return time.perf_counter() - start
        time.sleep(0.05)
    raise TimeoutError(f"'{words}' did not show in {waited:.0f} s")


def edits(copy, url):
    """A template's edit renders every page again. Each edit also marks one page, to tell when it has shown."""
    for name, edited in EDITS.items():
        times = []
        for attempt in range(5):
            mark = f"Edit {len(name)}x{attempt}"
            for path, added in ((edited, "\n"), ("content/license.md", f"\n{mark}\n")):
                with (copy / path).open("a") as file:
                    file.write(added)
            times.append(wait_for(url, mark))
            time.sleep(0.3 + attempt / 10)  # so that edits fall at different points between MkDocs' polls
        yield name, duration(statistics.median(times)), duration(max(times))


def main():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    with tempfile.TemporaryDirectory() as work:
        copy, url = Path(work), f"http://{address}/license/"
        for folder in ("content", "templates", *Project.open(SRD).settings.games.values()):
            shutil.copytree(SRD / folder, copy / folder)
        shutil.copy(SRD / "d6srd.yaml", copy)
        with subprocess.Popen(d6srd("serve", copy, "-a", address), stderr=subprocess.DEVNULL) as server:
            try:
                wait_for(url, "</html>")
                table(("Edit under `d6srd serve`", "Median", "Slowest"), edits(copy, url))
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
