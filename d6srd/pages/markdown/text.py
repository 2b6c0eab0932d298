"""Small things that MkDocs and Obsidian read and CommonMark does not."""

import re
from collections import defaultdict
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from d6srd.pages.markdown.state import INTERRUPTS, line_at, opening, push_inline, push_span

_MARKED = re.compile(r"(?<!=)==(?=[^\s=])(?:`[^`]*`|[^`]){1,2000}?(?<=[^\s=])==(?!=)")
_CROWDED_HEADING = re.compile(r"(#{2,6})([^\W_].*)")  # with one #, it is a tag in Obsidian
_DEFINITION = re.compile(r":[ \t]+\S")
_ELLIPSIS = re.compile(r"(?<!\.)\.\.\.(?!\.)")
_MOST_TERMS = 5  # for one definition


def text_plugin(md: MarkdownIt) -> None:
    md.inline.ruler.before("emphasis", "mark", _mark)
    md.block.ruler.after("heading", "crowded_heading", _crowded_heading, {"alt": INTERRUPTS})
    md.block.ruler.after("deflist", "shared_term", _shared_term)
    md.core.ruler.before("smartquotes", "typography", _typography)
    md.core.ruler.after("block", "typed_numbers", _typed_numbers)


def comments_plugin(md: MarkdownIt) -> None:
    """Comments are taken out before Jinja runs, when code can only be guessed at. This drops any that remain."""

    def comment(state: StateInline, silent: bool) -> bool:
        end = state.src.find("%%", state.pos + 2, state.posMax) if state.src.startswith("%%", state.pos) else -1
        state.pos = end + 2 if end > 0 else state.pos
        return end > 0

    md.inline.ruler.before("emphasis", "comment", comment)


def _mark(state: StateInline, silent: bool) -> bool:
    if silent or not (found := _MARKED.match(state.src, state.pos, state.posMax)):
        return False
    state.push("mark_open", "mark", 1)
    push_span(state, found.start() + 2, found.end() - 2)
    state.push("mark_close", "mark", -1)
    state.pos = found.end()
    return True


def _crowded_heading(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """`##Combat`, with no space."""
    if (found := opening(_CROWDED_HEADING, state, line)) and not silent:
        state.push("heading_open", f"h{len(found[1])}", 1).map = [line, line + 1]
        push_inline(state, found[2].rstrip(" #"), line)
        state.push("heading_close", f"h{len(found[1])}", -1)
        state.line = line + 1
    return bool(found)


def _shared_term(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """A term that shares the definition of the next. It gets a list of its own, which is later joined to that one."""
    for at in range(line + 1, min(line + _MOST_TERMS + 1, end)):
        if state.isEmpty(at) or state.sCount[at] < state.blkIndent:
            break
        if opening(_DEFINITION, state, at):
            state.push("dl_open", "dl", 1)
            state.push("dt_open", "dt", 1)
            push_inline(state, line_at(state, line), line)
            state.push("dt_close", "dt", -1)
            state.push("dl_close", "dl", -1)
            state.line = line + 1
            return True
        if not line_at(state, at)[0].isalpha():
            break
    return False


def _typed_numbers(state: StateCore) -> None:
    """A list that starts above 1 and rises with gaps, as a d66 table does, keeps the numbers that were typed."""
    items: dict[int, list[Token]] = defaultdict(list)  # of each open list, by their level
    for token in state.tokens:
        if token.type == "list_item_open" and token.info:
            items[token.level].append(token)
        elif token.type == "ordered_list_close":
            own = items.pop(token.level + 1)
            steps = {int(after.info) - int(before.info) for before, after in pairwise(own)}
            if int(own[0].info) > 1 and steps - {1} and min(steps) > 0:
                for item in own:
                    item.attrSet("value", str(int(item.info)))


def _typography(state: StateCore) -> None:
    """An ellipsis for three dots. Dashes stay as typed, so that --no-pdf keeps its hyphens."""
    for inline in state.tokens:
        if inline.type == "inline" and ("..." in inline.content or "~~" in inline.content):
            in_address = False
            for token in inline.children or ():
                in_address = token.nesting > 0 if token.markup == "autolink" else in_address
                if token.type == "text" and not in_address:
                    token.content = _ELLIPSIS.sub("…", token.content)
                elif token.tag == "s":
                    token.tag = "del"  # as on GitHub
