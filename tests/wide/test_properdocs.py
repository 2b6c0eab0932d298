"""The plugin works under ProperDocs, the maintained fork of MkDocs 1."""

import subprocess
import sys

from tests.fixtures import ROOT


def contents(folder):
    """All but the sitemap, which holds the day of the build, and the manifest, which holds its digest."""
    files = (path for path in folder.rglob("*") if path.is_file() and not path.name.startswith((".", "sitemap")))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_properdocs_builds_the_same_site_as_we_do(site, tmp_path):
    command = [sys.executable, "-m", "properdocs", "build", "--strict", "-f", "mkdocs.yml", "--site-dir", tmp_path]
    built = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=False)
    assert built.returncode == 0, built.stderr
    ours, theirs = contents(site), contents(tmp_path)
    assert ours.keys() == theirs.keys()
    assert [name for name in ours if ours[name] != theirs[name]] == []
