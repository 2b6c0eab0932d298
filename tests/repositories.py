"""Projects under git, for the tests of `d6srd diff` and the workflows."""

import os
import subprocess

from tests.fixtures import need

_NO_SETTINGS = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}


def git(folder, *arguments):
    command = [need("git"), "-c", "user.name=Tests", "-c", "user.email=tests@example.org", *arguments]
    return subprocess.run(command, cwd=folder, env=os.environ | _NO_SETTINGS, check=True, capture_output=True).stdout


def committed(folder):
    """The folder, with all that it holds as a new commit."""
    if not (folder / ".git").exists():
        git(folder, "init", "--quiet", "--initial-branch=main")
    git(folder, "add", "--all")
    git(folder, "commit", "--quiet", "--allow-empty", "--message=Change")
    return folder
