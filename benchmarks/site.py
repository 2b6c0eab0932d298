"""Lighthouse's mobile scores and the weight of some pages: `python -m benchmarks.site [BUILT SITE]`.

It needs Chromium and Node.js, and fetches Lighthouse with npx.
"""

import gzip
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.measuring import table
from d6srd.project import SRD, Project
from d6srd.site.building import build_site
from tests.browser.serving import Compressing, serving
from tests.fixtures import QUIET

LIGHTHOUSE = "lighthouse@12.8.2"  # the last that runs on Node.js 20
CATEGORIES = ("performance", "accessibility", "best-practices", "seo")


def audit(url):
    flags = " ".join(["--headless", "--no-sandbox", *QUIET])
    options = ["--quiet", "--output=json", "--no-enable-error-reporting", f"--chrome-flags={flags}"]
    chromium = {"CHROME_PATH": shutil.which("chromium")}
    done = subprocess.run(
        ["npx", "--yes", LIGHTHOUSE, url, *options], capture_output=True, check=True, env=os.environ | chromium
    )
    return json.loads(done.stdout)


def figures(result):
    scores = (round(result["categories"][name]["score"] * 100) for name in CATEGORIES)
    return [*scores, round(result["audits"]["total-byte-weight"]["numericValue"] / 1000)]


def zipped_size(file):
    return len(gzip.compress(file.read_bytes(), 6))


def pages(site):
    """The home page, then each game's longest page and its tools."""
    yield ""
    for game in Project.open(SRD).games:
        longest = max((site / game).glob("*/index.html"), key=zipped_size)
        yield from dict.fromkeys(f"{game}/{name}/" for name in (longest.parent.name, "builder", "dice", "fight"))


def report(site):
    header = ["Page", "Performance", "Accessibility", "Best practices", "SEO", "KB gzipped"]
    with serving(site, handler=Compressing) as url:
        table(header, ([f"/{page}", *figures(audit(url + page))] for page in pages(site)))
    index = zipped_size(site / "search" / "search_index.json")
    print(f"The search index, loaded on first use, is {index / 1000:.0f} KB gzipped.")


def main():
    if sys.argv[1:]:
        return report(Path(sys.argv[1]).resolve())
    with tempfile.TemporaryDirectory() as folder:
        build_site(Project.open(SRD), Path(folder, "site"))
        return report(Path(folder, "site"))


if __name__ == "__main__":
    main()
