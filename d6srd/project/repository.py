"""Finds where a project lives on GitHub, by reading files and the environment. It runs nothing, not even git."""

import os
import re
from pathlib import Path

from d6srd.errors import D6srdError
from d6srd.games.sources import web_address
from d6srd.project.settings import INSTALLED, SRD

SITE_URL_VARIABLE = "D6SRD_SITE_URL"  # the workflow sets it to the address in the repository's Pages settings

_GITHUB = re.compile(r"(?:\w+://)?(?:[^@/\s]+@)?github\.com(?::\d+)?[:/]([\w-]+)/([\w.-]+?)(?:\.git)?/?", re.IGNORECASE)
_REMOTE = re.compile(r'^\s*\[remote "([^"]+)"\][^\[]*?^\s*url\s*=\s*"?([^\s"]+)', re.MULTILINE)


def checkout_of(folder: Path) -> Path | None:
    """The top of the git working tree that holds a folder. The SRD in a wheel is no part of any tree around it."""
    if folder == SRD != INSTALLED:
        return None
    return next((each for each in (folder, *folder.parents) if (each / ".git").exists()), None)


def addresses(root: Path, repository: str = "") -> dict[str, str]:
    """The `repository` and `site_url` of the project at `root`, for when its d6srd.yaml leaves them out."""
    top = checkout_of(root)
    repository = repository or (top and (_from_actions(top) or _from_remote(top))) or ""
    # A repository has one Pages site, and a project in a subfolder may not be it.
    site_url = _from_workflow() or (pages_address(repository) if top in (root, None) else "")
    return {"repository": repository, "site_url": site_url}


def pages_address(repository: str) -> str:
    """Where GitHub Pages publishes a repository that has no domain of its own.

    >>> pages_address("https://github.com/Ann/moths/"), pages_address("https://github.com/Ann/ann.github.io/")
    ('https://ann.github.io/moths/', 'https://ann.github.io/')
    """
    if not (found := _GITHUB.fullmatch(repository)):
        return ""
    host = f"{found[1].lower()}.github.io"
    return f"https://{host}/" if found[2].lower() == host else f"https://{host}/{found[2]}/"


def _from_workflow() -> str:
    try:
        address = web_address(os.environ.get(SITE_URL_VARIABLE, ""))
    except ValueError as error:
        raise D6srdError(f"{SITE_URL_VARIABLE}: {error}") from None
    return address and address.rstrip("/") + "/"


def _from_actions(top: Path) -> str:
    server, name, workspace = (os.environ.get(f"GITHUB_{key}") for key in ("SERVER_URL", "REPOSITORY", "WORKSPACE"))
    return f"{server}/{name}/" if server and name and workspace and Path(workspace).resolve() == top else ""


def _from_remote(top: Path) -> str:
    """The remote `origin`, else the first that is on GitHub, less any name and token in its address."""
    remotes = sorted(_REMOTE.findall(_git_config(top)), key=lambda remote: remote[0] != "origin")
    found = next(filter(None, (_GITHUB.fullmatch(address) for _, address in remotes)), None)
    return f"https://github.com/{found[1]}/{found[2]}/" if found else ""


def _git_config(top: Path) -> str:
    git = top / ".git"
    if git.is_file():  # a worktree or a submodule names its real folder
        git = top / _text(git).removeprefix("gitdir:").strip()
    return _text(git / _text(git / "commondir").strip() / "config")


def _text(file: Path) -> str:
    try:
        return file.read_text("utf-8", errors="replace")
    except (OSError, ValueError):
        return ""
