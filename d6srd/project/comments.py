"""Takes the private comments out of Markdown, before Jinja or the parser can see them."""

import re
from typing import NamedTuple

JOINED = "\x02\n"  # a line end that stood in a comment: Jinja counts it, and then it is removed

# A code span is looked for within a line only, so that a stray backtick can't expose a comment further down.
CODE = r"""
    ^[ \t>]*+(?:(?:[-+*]|\d+[.)])[ ]++)?(?P<fence>`{3,}+(?![^\n]*`)|~{3,}+)(?s:.*?)\n[ \t>]*+(?P=fence)[`~]*[ \t]*$
  | (?<![`\\])(?P<ticks>`++)[^\n]+?(?<!`)(?P=ticks)(?!`)
"""
_PIECE = re.compile(
    rf"""{CODE}
      | <(?P<raw>script|style)\b(?s:.*?)</(?P=raw)>
      | (?P<jinja>\{{\#\#(?s:.*?)\#\#\}})
      | \{{\{{[^\n]*?\}}\}} | \{{%[^\n]*?%\}}
      | (?P<comment> <!--(?s:.*?)--> | (?<!\\)%%(?s:.*?)%%)
      | (?P<unclosed> (?:<!-- | (?<![\w\\%])%%)(?s:.*))
    """,
    re.VERBOSE | re.MULTILINE,
)
_EMPTIED_LINE = re.compile(r"^[ \t>]*\x01(?P<joined>(?:\x01|\x02\n|[ \t])*)\n", re.MULTILINE)


class Uncommented(NamedTuple):
    text: str  # with every line where it was
    private: str
    unclosed: int = 0  # the line of a comment that never ends, and so hides the rest


def uncomment(text: str) -> Uncommented:
    r"""Without HTML's comments and Obsidian's. In code they are text.

    >>> found = uncomment("A %%trap%%door, `%%d%%`.\n<!-- Bait -->\nGo.")
    >>> found.text.replace(JOINED, ""), found.private
    ('A door, `%%d%%`.\nGo.', '%%trap%%\n<!-- Bait -->')
    """
    if not ("%%" in text or "<!--" in text or "{##" in text):
        return Uncommented(text, "")
    private, unclosed = [], 0

    def without(piece: re.Match[str]) -> str:
        nonlocal unclosed
        hidden = piece["comment"] or piece["unclosed"]
        if hidden or piece["jinja"]:
            private.append(piece[0])
        if piece["unclosed"]:
            unclosed = text.count("\n", 0, piece.start()) + 1
        if not hidden:
            return piece[0]
        before, after = text[max(piece.start() - 2, 0) : piece.start()], text[piece.end() : piece.end() + 2]
        parts_blocks = hidden.startswith("<") and before == after == "\n\n"  # as it does two lists
        return ("<!---->" if parts_blocks else "\x01") + JOINED * hidden.count("\n")

    # A line that held only a comment goes altogether, so that its table or list goes on.
    kept = _EMPTIED_LINE.sub(lambda line: JOINED * line[0].count("\n"), _PIECE.sub(without, text))
    return Uncommented(kept.replace("\x01", ""), "\n".join(private), unclosed)
