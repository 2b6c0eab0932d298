"""Keeps what a project's files say as text, in a terminal, a workflow's log and GitHub's Markdown."""

import html
import os
import re
from pathlib import Path
from typing import Any

from d6srd.errors import Place, Problem

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]+")
_MARKUP = re.compile(
    r"""[\\`*\[\]|~$@#]
      | (?<![^\W_])_ | _(?![^\W_])  # an underscore inside a word is plain
      | :(?=[^\s\d]) | (?<=www)\.   # what GitHub would make a link or an emoji
      | (?:^[-+]|(?:(?<=^\d)|(?<=^\d\d))[.)])(?=[\s-])  # or a list
    """,
    re.VERBOSE,
)
_IN_A_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_A_PROPERTY = _IN_A_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def one_line(text: str) -> str:
    """With no line break, it can't start a workflow command, and with no escape code, it can't redraw a terminal."""
    return _CONTROL.sub(" ", text)


def as_markdown(text: object) -> str:
    r"""
    >>> print(as_markdown("*Bo* | <b>\n[x](https://x) hit_points"))
    \*Bo\* \| &lt;b&gt; \[x\](https\://x) hit_points
    """
    return _MARKUP.sub(r"\\\g<0>", html.escape(one_line(str(text)).strip(), quote=False))


def located(place: Place | None, root: Path) -> dict[str, Any]:
    """A place as JSON, with its file named from `root` if it is inside."""
    if not place:
        return {"file": None, "line": None, "column": None}
    file = place.file.relative_to(root) if place.file.is_relative_to(root) else place.file
    return {"file": file.as_posix(), "line": place.line, "column": place.column}


def under_actions() -> bool:
    return os.environ.get("GITHUB_ACTIONS") == "true"


def annotation(problem: Problem) -> str:
    """The workflow command that shows a problem beside its line in a pull request."""
    top, place, where = Path(os.environ.get("GITHUB_WORKSPACE", ".")).resolve(), problem.place, ""
    if place and (file := place.file.absolute()).is_relative_to(top):
        where = (
            f" file={file.relative_to(top).as_posix().translate(_IN_A_PROPERTY)},line={place.line},col={place.column}"
        )
    return f"::error{where}::{(problem.message if where else str(problem)).translate(_IN_A_MESSAGE)}"
