"""The GitHub workflows, whose `run` steps are run here as GitHub would run them. Installing is only recorded."""

import os
import subprocess
import sys
from importlib.metadata import requires
from pathlib import Path

import pytest
import yaml
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.fixtures import ROOT, edit, need
from tests.repositories import committed, git
from tests.small_game import small_project, write_files

pytestmark = pytest.mark.slow

STARTER = ROOT / "d6srd/scaffold/kits/common"
RECORDER = '#!/bin/sh\nprintf "%s\\n" "$@" >> "$RECORD"\n'


def workflow(folder, name):
    return yaml.safe_load((folder / ".github/workflows" / name).read_text("utf-8"))


@pytest.fixture
def run_job(tmp_path):
    """Runs a job's steps in a project, and gives the outcome of each that ran."""
    for file in write_files(tmp_path / "bin", {"sudo": RECORDER, "python": RECORDER}).iterdir():
        file.chmod(0o755)
    path = os.pathsep.join([str(tmp_path / "bin"), str(Path(sys.executable).parent), os.environ["PATH"]])

    def run(job, folder):
        github = {
            "GITHUB_ACTIONS": "true",
            "GITHUB_WORKSPACE": str(folder),
            "GITHUB_STEP_SUMMARY": f"{tmp_path}/summary",
        }
        outcomes, installed = {}, False
        for step in (step for step in job["steps"] if "run" in step):
            assert step.get("if") in (None, "${{ !cancelled() && steps.install.outcome == 'success' }}")
            if installed if "if" in step else not any(each.returncode for each in outcomes.values()):
                given = {
                    name: value.replace("${{ steps.pages.outputs.base_url }}", "https://moths.example/srd")
                    for name, value in step.get("env", {}).items()
                }
                env = os.environ | github | given | {"PATH": path, "RECORD": str(tmp_path / "record")}
                command = [need("bash"), "-e", "-c", step["run"]]
                done = subprocess.run(command, cwd=folder, env=env, capture_output=True, encoding="utf-8", check=False)
                outcomes[step["name"].split()[0] if step.get("id") != "install" else "install"] = done
                installed = installed or (step.get("id") == "install" and done.returncode == 0)
        return outcomes

    return run


def test_a_pull_request_that_fails_its_checks_still_gets_its_report_and_site(run_job, tmp_path):
    folder = committed(small_project(tmp_path, {"content/example.md": "```pycon\n>>> rules.lives\n3\n```\n"}))
    git(folder, "switch", "--create", "proposal")
    edit(folder / "data/game.yaml", "lives: 3", "lives: 4")
    git(committed(committed(folder)), "switch", "--detach", "main")
    git(folder, "merge", "--no-ff", "proposal")
    git(tmp_path, "clone", "--depth=2", folder.as_uri(), "checkout")

    outcomes = run_job(workflow(ROOT, "pull-request.yml")["jobs"]["rules"], tmp_path / "checkout")
    assert [outcomes[step].returncode for step in ("Report", "Check", "Build")] == [0, 1, 0]
    assert "| **Dying** (lives) | 3 | 4 |" in (tmp_path / "summary").read_text("utf-8")
    assert "::error file=content/example.md,line=3,col=1::this example is outdated" in outcomes["Check"].stdout
    assert (tmp_path / "checkout/site/downloads/moths-rulebook-a4.pdf").is_file()


def test_main_is_built_for_the_address_that_pages_gives(run_job, tmp_path):
    folder = small_project(tmp_path)
    outcomes = run_job(workflow(STARTER, "publish.yml")["jobs"]["build"], folder)
    assert [done.returncode for done in outcomes.values()] == [0, 0, 0, 0]
    assert (
        (tmp_path / "record")
        .read_text()
        .endswith("-m\npip\ninstall\n--constraint\nconstraints.txt\n--\nD6SRD_SOURCE\n")
    )
    assert 'href="https://moths.example/srd/play/"' in (folder / "site/play/index.html").read_text("utf-8")


def test_a_new_project_pins_all_that_its_workflows_install(d6srd, tmp_path):
    def needed(package, extras=()):
        for each in map(Requirement, requires(package) or ()):
            if not each.marker or any(each.marker.evaluate({"extra": extra}) for extra in ("", *extras)):
                yield canonicalize_name(each.name)
                yield from needed(each.name, each.extras)

    d6srd("new", tmp_path)
    pins = (tmp_path / "constraints.txt").read_text("utf-8").splitlines()
    assert set(needed("d6srd")) <= {canonicalize_name(pin.partition("==")[0]) for pin in pins if "==" in pin}


def test_a_project_that_names_no_source_is_told_so_and_installs_nothing(d6srd, run_job, tmp_path):
    assert d6srd("new", "ours", cwd=tmp_path).exit_code == 0
    outcomes = run_job(workflow(tmp_path / "ours", "pull-request.yml")["jobs"]["rules"], tmp_path / "ours")
    assert (list(outcomes)[-1], outcomes["install"].returncode) == ("install", 1)
    assert "::error::Say where d6srd comes from" in outcomes["install"].stdout
    assert "pip" not in (tmp_path / "record").read_text().split()


@pytest.mark.parametrize("name", ["pull-request.yml", "publish.yml"])
def test_other_authors_get_our_workflows_but_for_the_install_step(name):
    ours, theirs = workflow(ROOT, name), workflow(STARTER, name)
    for job in (*ours["jobs"].values(), *theirs["jobs"].values()):
        job["steps"] = [step for step in job["steps"] if step.get("id") != "install"]
    assert ours == theirs


@pytest.mark.parametrize("name", ["pull-request.yml", "tests.yml"])
def test_a_proposers_files_run_with_a_read_only_token_and_no_secrets(name):
    read, text = workflow(ROOT, name), (ROOT / ".github/workflows" / name).read_text("utf-8")
    assert read["permissions"] == {"contents": "read"}
    assert not any("permissions" in job for job in read["jobs"].values())
    assert not any(word in text for word in ("secrets.", "pull_request_target", "github.token"))
