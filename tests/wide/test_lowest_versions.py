"""With each direct dependency at its lower bound, d6srd gives what it gives with the versions that we pin."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from lxml import html
from packaging.utils import canonicalize_name
from packaging.version import Version

from tests.fixtures import ROOT
from tests.pdf.viewing import text
from tests.wide.lowest import lower_bounds

LOWEST = ROOT / ".venv/lowest/bin/python"  # `make test-wide` installs it


def run(python, *arguments, cwd=ROOT):
    done = subprocess.run([python, "-m", *arguments], cwd=cwd, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout


def reading(file):
    """What a reader gets from a file, since libraries differ in how they pack the same thing."""
    if file.suffix == ".html":
        page = html.parse(file)
        return [(each.tag, each.get("id")) for each in page.xpath("//article//*")], page.xpath(
            "normalize-space(//body)"
        )
    return text(file).split() if file.suffix == ".pdf" else file.name


def assert_same(folder, other):
    def files(root):
        return {path.relative_to(root) for path in root.rglob("*") if path.is_file()}

    assert files(folder) == files(other)
    for name in sorted(files(folder)):
        assert reading(folder / name) == reading(other / name), name


@pytest.fixture(autouse=True)
def _own_cache(monkeypatch, tmp_path_factory):
    monkeypatch.setenv("D6SRD_CACHE", str(tmp_path_factory.mktemp("cache")))


def test_the_versions_are_the_lower_bounds():
    listed = json.loads(run(LOWEST, "pip", "list", "--format=json", "--disable-pip-version-check"))
    installed = {canonicalize_name(each["name"]): Version(each["version"]) for each in listed}
    bounds = {canonicalize_name(name): Version(version) for name, version in lower_bounds().items()}
    assert {name: installed[name] for name in bounds} == bounds


def test_the_srd_and_its_pdfs_are_the_same(site, tmp_path):
    run(LOWEST, "d6srd", "build", "--site-dir", tmp_path)
    assert_same(tmp_path, site)
    run(LOWEST, "d6srd", "check")


def test_a_new_project_is_the_same(tmp_path):
    for name, python in (("lowest", LOWEST), ("pinned", Path(sys.executable))):
        run(python, "d6srd", "new", tmp_path / name, "--title", "Moths")
        for command in (["check"], ["build"], ["export", "--out", "export"]):
            run(python, "d6srd", *command, cwd=tmp_path / name)
    assert_same(tmp_path / "lowest", tmp_path / "pinned")


@pytest.mark.parametrize(("game", "dice"), [("d6lite", "3"), ("green", "3d6")])
def test_the_commands_for_play_give_the_same(game, dice, tmp_path):
    hero = tmp_path / "hero.yaml"
    hero.write_text(run(LOWEST, "d6srd", "character", "random", game, "--seed", "1"), "utf-8")
    for command in (
        ["character", "check", hero],
        ["fight", hero, hero],
        ["odds", game, dice, "--vs", dice],
        ["roll", game, dice, "--vs", dice, "--seed", "1"],
    ):
        assert run(LOWEST, "d6srd", *command).split() == run(sys.executable, "d6srd", *command).split()
    run(LOWEST, "d6srd", "sheet", hero, "-o", tmp_path / "lowest.pdf")
    run(sys.executable, "d6srd", "sheet", hero, "-o", tmp_path / "pinned.pdf")
    assert reading(tmp_path / "lowest.pdf") == reading(tmp_path / "pinned.pdf")
