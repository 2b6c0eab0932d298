"""Keeps a value from the data as text when it lands in Markdown."""

import re
from typing import Any

from markupsafe import Markup

# Character references work in Markdown and in raw HTML alike; backslashes work only in Markdown.
_MARKUP = re.compile(
    r"""[&<>"\\`*\[\]{}|]
      | (?<![^\W_])_ | _(?![^\W_])                  # an underscore inside a word is plain
      | ^[ \t]*[0-9]*[.)](?=\s)                    # what would start a list
      | ^[ \t]*(?:[#!?:/~=]|[-+](?![0-9]))          # or another block
      | ^[ \t](?=[ \t]) | [ ][#](?=[#]*$) | \^ | =(?==) | ~(?=~)
    """,
    re.VERBOSE,
)


def as_text(value: Any) -> Any:
    r"""A value, safe in Markdown. What a macro or the `safe` filter marked as markup stays markup.

    >>> print(as_text("*Bo* <b>\n# hit_points"))
    &#42;Bo&#42; &#60;b&#62;<br>&#35; hit_points
    """
    if hasattr(value, "__html__"):
        return value
    lines = str(value).rstrip("\n").split("\n")
    return Markup("<br>".join(_MARKUP.sub(_reference, line) for line in lines))


def _reference(mark: re.Match[str]) -> str:
    return f"{mark[0][:-1]}&#{ord(mark[0][-1])};"
