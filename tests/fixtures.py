"""Fixtures that tests of every part share."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner
from filelock import FileLock
from hypothesis import settings
from playwright.sync_api import sync_playwright

from d6srd.cli import main
from d6srd.project import Project

ROOT = Path(__file__).parent.parent
FROZEN = ROOT / "tests" / "frozen"
EXAMPLES = ROOT / "examples"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")

for name in ("GITHUB_ACTIONS", "GITHUB_WORKSPACE"):  # d6srd acts on these, so a test that wants them sets them
    os.environ.pop(name, None)


def need(program):
    """The path of a program that a test needs. Without it the test skips, except in CI, where it fails."""
    return shutil.which(program) or _missing(f"{program} is not installed")


def need_package(name):
    """The folder of a package in package.json, on the same terms."""
    folder = ROOT / "node_modules" / name
    return folder if folder.is_dir() else _missing(f"{name} is not installed; `make test` fetches it if it finds npm")


def _missing(reason):
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)


def run_process(*arguments, **options):
    """Run d6srd as a process of its own."""
    command = [sys.executable, "-m", "d6srd", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)


def edit(file, old, new):
    """Replace the first `old` in a file, and give its line."""
    text = file.read_text("utf-8")
    line = text[: text.index(old)].count("\n") + 1
    file.write_text(text.replace(old, new, 1), "utf-8")
    return line


@pytest.fixture(scope="session")
def run_folder(tmp_path_factory):
    """A folder that all the workers of one run share."""
    base = tmp_path_factory.getbasetemp()
    return base.parent if "PYTEST_XDIST_WORKER" in os.environ else base


@pytest.fixture(scope="session", autouse=True)
def _own_cache(run_folder):
    """No test may pass or fail on what an earlier run left. Set D6SRD_CACHE to keep one while you work."""
    os.environ.setdefault("D6SRD_CACHE", str(run_folder / "cache"))


@pytest.fixture(scope="session")
def frozen():
    """The project that holds the frozen rules."""
    return Project.open(FROZEN)


@pytest.fixture(scope="session")
def srd():
    """The real SRD."""
    return Project.open(ROOT)


@pytest.fixture
def d6srd(monkeypatch):
    """Runs the command in this process, on the frozen rules unless `cwd` is another project."""

    def run(*arguments, cwd=FROZEN):
        monkeypatch.chdir(cwd)
        return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)

    return run


@pytest.fixture
def srd_copy(tmp_path, srd):
    """A copy of the SRD's settings, data, pages and templates, to change freely."""
    copy = tmp_path / "srd"
    for folder in ("content", "templates", *srd.settings.games.values()):
        shutil.copytree(ROOT / folder, copy / folder)
    for file in ("d6srd.yaml", "mkdocs.yml"):
        shutil.copy(ROOT / file, copy)
    return copy


@pytest.fixture(scope="session")
def site(run_folder):
    """The whole SRD with its PDFs, built once for all workers. D6SRD_TEST_SITE names a build to use instead."""
    if built := os.environ.get("D6SRD_TEST_SITE"):
        return Path(built).resolve()
    with FileLock(run_folder / "site.lock"):
        if not (run_folder / "site").exists():
            result = run_process("build", ROOT, "--site-dir", run_folder / "site")
            assert result.returncode == 0, result.stderr
            assert "Warning" not in result.stderr, result.stderr  # our own books leave nothing out
    return run_folder / "site"


QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"]


@pytest.fixture(scope="session")
def browser():
    """One for every folder of tests, since a process can't start Playwright twice."""
    chromium = need("chromium")
    with sync_playwright() as playwright:
        # An emulated graphics card costs more than drawing without one.
        yield playwright.chromium.launch(executable_path=chromium, args=[*QUIET, "--disable-gpu"])
