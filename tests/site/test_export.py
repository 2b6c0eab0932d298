"""`d6srd export` is the way off our plugin."""

import re
import subprocess
import sys

from tests.fixtures import ROOT


def test_an_export_holds_no_jinja_and_plain_mkdocs_builds_it(d6srd, srd, tmp_path):
    assert d6srd("export", "--out", tmp_path / "out", "--no-pdf", cwd=ROOT).exit_code == 0
    pages = list((tmp_path / "out/docs").rglob("*.md"))
    assert [page for page in pages if re.search(r"\{[{%]|\]\(rule:", page.read_text("utf-8"))] == []

    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", tmp_path / "site"]
    built = subprocess.run(command, cwd=tmp_path / "out", capture_output=True, text=True, check=False)
    assert built.returncode == 0, built.stderr
    assert set(re.findall(r"does not contain an anchor '(.*?)'", built.stderr)) <= {"#all-the-rules"}  # the theme's
    assert 'id="all-the-rules"' in (tmp_path / "site/green/index.html").read_text("utf-8")
    for game in srd.games.values():
        assert game.rules.source.author in (tmp_path / "site" / game.id / "rulings/index.html").read_text("utf-8")
