"""What the rules share."""

import re

from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

INTERRUPTS = ["paragraph", "reference", "blockquote", "list"]  # a table ends where a quotation does


def line_at(state: StateBlock, line: int) -> str:
    """Without its indentation."""
    return state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]]


def opening(pattern: re.Pattern[str], state: StateBlock, line: int) -> re.Match[str] | None:
    """The pattern, if a line starts with it and is not indented code."""
    found = pattern.match(state.src, state.bMarks[line] + state.tShift[line], state.eMarks[line])
    return found if found and not state.is_code_block(line) else None


def push_inline(state: StateBlock, content: str, line: int) -> Token:
    token = state.push("inline", "", 0)
    token.content, token.map, token.children = content.strip(), [line, line + 1], []
    return token


def push_span(state: StateInline, start: int, end: int) -> None:
    """Read a part of the text, such as a link's label, as Markdown."""
    outer, state.pos, state.posMax = state.posMax, start, end
    state.md.inline.tokenize(state)
    state.posMax = outer
