"""Markdown inside an element that asks for it, as `<div markdown>` does, with or without blank lines around it."""

import re
import textwrap
from bisect import bisect_right

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token

from d6srd.pages.markdown.state import INTERRUPTS, opening, push_inline

_TAG = re.compile(r"""<(?P<name>[a-zA-Z][\w-]*)(?P<attributes>(?:\s(?:[^<>"']|"[^"]*"|'[^']*'){0,1000}+)?)>""")
_ASKS = re.compile(r"""\smarkdown(?:=["']?(?P<mode>\w*)["']?)?(?=\s|$)(?=(?:[^"]*"[^"]*")*[^"]*$)""")
_NEED_NOT_ASK = ("center", "details", "noscript", "summary")
_HOLD_TEXT = {"address", "dd", "dt", "h1", "h2", "h3", "h4", "h5", "h6", "legend", "li", "p", "summary", "td", "th"}
_INLINE = {"a", "b", "em", "i", "small", "span", "strong"}


def html_blocks_plugin(md: MarkdownIt) -> None:
    md.block.ruler.before("table", "markdown_in_html", _markdown_in_html, {"alt": INTERRUPTS})


def _markdown_in_html(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    if not (tag := opening(_TAG, state, line)) or (name := tag["name"].lower()) in _INLINE:
        return False
    asks = _ASKS.search(tag["attributes"])
    mode = asks["mode"] if asks else None
    if not (asks or name in _NEED_NOT_ASK) or mode == "0":
        return False
    if name not in state.env["closed"] or not (closing := _closing_tag(state, name, tag.end(), state.eMarks[end - 1])):
        return False
    last = bisect_right(state.bMarks, closing.start(), line, end) - 1
    if silent:
        return True
    text = state.getLines(line, last + 1, state.blkIndent, False).lstrip()
    after = state.src[closing.end() : state.eMarks[last]]
    inside = text[len(tag[0]) : len(text) - len(after) - len(closing[0])]
    state.push("html_block", "", 0).content = f"<{name}{_ASKS.sub('', tag['attributes'])}>"
    if mode == "span" or (mode != "block" and name in _HOLD_TEXT):
        push_inline(state, inside, line).map = [line, last + 1]
    else:
        first, _, rest = inside.partition("\n")
        _push_blocks(state, f"{first.strip()}\n{textwrap.dedent(rest)}", line)
    state.push("html_block", "", 0).content = f"</{name}>\n"
    _push_blocks(state, after.strip(), last)
    state.line = last + 1
    return True


def _closing_tag(state: StateBlock, name: str, start: int, end: int) -> re.Match[str] | None:
    depth, most = 1, state.md.options["maxNesting"]
    for found in re.compile(rf"`[^`\n]*`|<(/?){name}(?:\s[^<>]*)?>", re.IGNORECASE).finditer(state.src, start, end):
        if found[1] is not None and not 0 < (depth := depth + (-1 if found[1] else 1)) <= most:
            return None if depth else found
    return None


def _push_blocks(state: StateBlock, markdown: str, line: int) -> None:
    tokens: list[Token] = []
    inner = StateBlock(markdown, state.md, state.env, tokens)
    inner.level = state.level + 1  # which also counts towards the limit on nesting
    state.md.block.tokenize(inner, 0, inner.lineMax)
    for token in tokens:
        token.map = token.map and [each + line for each in token.map]
    state.tokens += tokens
