"""Problems as GitHub Actions shows them, beside their line in a pull request."""

import os
from pathlib import Path

from d6srd.errors import Problem

_IN_A_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_A_PROPERTY = _IN_A_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def under_actions() -> bool:
    return os.environ.get("GITHUB_ACTIONS") == "true"


def annotation(problem: Problem) -> str:
    """The workflow command for a problem. Its file is named from the top of the repository."""
    top, place, where = Path(os.environ.get("GITHUB_WORKSPACE", ".")).resolve(), problem.place, ""
    if place and (file := place.file.absolute()).is_relative_to(top):
        where = (
            f" file={file.relative_to(top).as_posix().translate(_IN_A_PROPERTY)},line={place.line},col={place.column}"
        )
    return f"::error{where}::{(problem.message if where else str(problem)).translate(_IN_A_MESSAGE)}"
