"""Where a project's repository and site address come from."""

import pytest

from d6srd.project import Project
from tests.small_game import small_project, write_files

MOTHS = ("https://github.com/Ann/moths/", "https://ann.github.io/moths/")


def config(address, name="origin"):
    return f'[remote "{name}"]\n\tfetch = +refs/heads/*:refs/remotes/{name}/*\n\turl = {address}\n'


def addresses(folder):
    settings = Project.open(folder).settings
    return settings.repository, settings.site_url


@pytest.mark.parametrize(
    "remotes",
    [
        config("https://github.com/Ann/moths"),
        config("git@github.com:Ann/moths.git"),
        config("ssh://git@github.com:22/Ann/moths.git/"),
        config("https://ann:a-token@github.com/Ann/moths.git"),
        config("https://github.com/Bo/moths", "upstream") + config("https://github.com/Ann/moths"),
        config("../moths.git") + config("https://github.com/Ann/moths", "public"),
    ],
)
def test_a_github_remote_gives_both(tmp_path, remotes):
    assert addresses(small_project(tmp_path, {".git/config": remotes})) == MOTHS


@pytest.mark.parametrize("remote", ["../moths.git", "https://example.org/github.com/Ann/moths"])
def test_no_address_is_made_up(tmp_path, remote):
    assert addresses(small_project(tmp_path, {".git/config": config(remote)})) == ("", "")


def test_a_worktree_has_the_remote_of_its_clone(tmp_path):
    write_files(tmp_path / "clone/.git", {"config": config(MOTHS[0]), "worktrees/moths/commondir": "../..\n"})
    assert addresses(small_project(tmp_path, {".git": "gitdir: ../clone/.git/worktrees/moths\n"})) == MOTHS


def test_a_project_in_a_subfolder_is_not_taken_for_the_repositorys_site(tmp_path):
    write_files(tmp_path, {".git/config": config(MOTHS[0])})
    assert addresses(small_project(tmp_path)) == (MOTHS[0], "")


def test_the_settings_come_first_then_the_workflow_then_the_remote(tmp_path, monkeypatch):
    folder = small_project(tmp_path, {".git/config": config(MOTHS[0])})
    monkeypatch.setenv("GITHUB_SERVER_URL", "https://github.com")
    monkeypatch.setenv("GITHUB_REPOSITORY", "Bo/fork")
    monkeypatch.setenv("GITHUB_WORKSPACE", str(tmp_path / "another checkout"))
    assert addresses(folder) == MOTHS

    monkeypatch.setenv("GITHUB_WORKSPACE", str(folder))
    assert addresses(folder) == ("https://github.com/Bo/fork/", "https://bo.github.io/fork/")
    monkeypatch.setenv("D6SRD_SITE_URL", "https://moths.example")
    assert addresses(folder) == ("https://github.com/Bo/fork/", "https://moths.example/")

    with (folder / "d6srd.yaml").open("a") as file:
        file.write("repository: https://github.com/Cy/own\nsite_url: https://own.example/srd\n")
    assert addresses(folder) == ("https://github.com/Cy/own/", "https://own.example/srd/")
