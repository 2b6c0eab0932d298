"""Where raw HTML ends. In CommonMark it can swallow the Markdown below it, or break off at a blank line."""

import re

from lxml.html import defs
from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, html_block
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline

from d6srd.pages.markdown.state import line_at

_ATTRIBUTES = r"""(?:\s(?:[^<>"'/]|/(?!>)|"[^"]*"|'[^']*')*+)?"""
_TAG = re.compile(rf"<(?P<closes>/?)(?P<name>[a-zA-Z][\w-]*+){_ATTRIBUTES}(?P<empty>/?)>")
_VOID = {*defs.empty_tags, "embed", "source", "track", "wbr"}
_SWALLOWERS = ("iframe", "noembed", "noframes", "plaintext", "script", "style", "textarea", "title", "xmp")
_ENDS_BY_ITSELF = re.compile(r"<(?:[!?]|(?:pre|script|style|textarea)\b)", re.IGNORECASE)
_CUTS_SHORT = re.compile(
    rf"""(?P<start><(?P<name>{"|".join(_SWALLOWERS)}){_ATTRIBUTES})/>
       | (?P<kept><script\b.*?(?:</script>|\Z)) | </(?:body|html)\s*>""",
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)


def raw_html_plugin(md: MarkdownIt) -> None:
    md.core.ruler.before("block", "closed_tags", _note_closed_tags)
    md.block.ruler.before("code", "indented_html", _indented_html)
    md.block.ruler.at("html_block", _html_block, {"alt": ["paragraph", "reference", "blockquote"]})
    md.inline.ruler.before("html_inline", "placeholder", _placeholder)
    md.core.ruler.after("inline", "whole_page", _keep_the_page_whole)


def closed_tags(source: str) -> set[str]:
    return {name.lower() for name in re.findall(r"</([\w-]+)", source)}


def _note_closed_tags(state: StateCore) -> None:
    state.env["closed"] = closed_tags(state.src)


def _is_placeholder(tag: re.Match[str], closed: set[str]) -> bool:
    """Such as `<your name>` or `<title>`, which a browser would hide, the second with all that follows it."""
    name = tag["name"].lower()
    is_unknown = name not in defs.tags and name not in _VOID and "=" not in tag[0]
    return not (tag["closes"] or tag["empty"] or name in closed) and (is_unknown or name in _SWALLOWERS)


def _placeholder(state: StateInline, silent: bool) -> bool:
    if not ((tag := _TAG.match(state.src, state.pos, state.posMax)) and _is_placeholder(tag, state.env["closed"])):
        return False
    state.append_pending("" if silent else "<")
    state.pos += 1
    return True


def _html_block(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """It ends with its last element, so that a heading may stand right below `</div>` or `<br>`."""
    tag = _TAG.match(first := line_at(state, line))
    if tag and _is_placeholder(tag, state.env["closed"]):
        return False
    if _ENDS_BY_ITSELF.match(first):
        return html_block(state, line, line + 1 if tag and tag["empty"] else end, silent)
    return html_block(state, line, line + 1, silent) and (silent or _run_on(state, line, end))


def _indented_html(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Within an open element, a tag below a blank line is not code, however far it is indented."""
    is_inside = state.tokens and state.tokens[-1].meta.get("open_elements", 0) > 0
    if not (is_inside and state.is_code_block(line) and _TAG.match(line_at(state, line))):
        return False
    state.push("html_block", "", 0)
    return _run_on(state, line, end)


def _run_on(state: StateBlock, line: int, end: int) -> bool:
    """Give the last token its lines: up to a blank one, or to Markdown that no element of its own holds."""
    outer = state.tokens[-2].meta.get("open_elements", 0) if len(state.tokens) > 1 else 0
    depth, at, last = 0, state.bMarks[line], line + 1
    while last < end and not state.isEmpty(last) and state.sCount[last] >= state.blkIndent:
        if line_at(state, last - 1).rstrip().endswith(">"):
            depth, at = _nesting(state.src, at, state.eMarks[last - 1], depth)
            is_complete = depth <= 0 and at > state.bMarks[last - 1]
            if is_complete and not (state.is_code_block(last) or line_at(state, last).startswith("<")):
                break
        last += 1
    depth, _ = _nesting(state.src, at, state.eMarks[last - 1], depth)
    token, state.line = state.tokens[-1], last
    token.content, token.map = state.getLines(line, last, state.blkIndent, True), [line, last]
    token.meta["open_elements"] = max(outer + depth, 0)
    return True


def _nesting(source: str, at: int, end: int, depth: int) -> tuple[int, int]:
    """How many elements are open after some more text, and where its last whole tag ends."""
    for tag in _TAG.finditer(source, at, end):
        depth += 0 if tag["empty"] or tag["name"].lower() in _VOID else -1 if tag["closes"] else 1
        at = tag.end()
    return depth, at


def _keep_the_page_whole(state: StateCore) -> None:
    """The text after `</body>` or `<script />` would be lost."""

    def mended(found: re.Match[str]) -> str:
        return f"{found['start']}></{found['name']}>" if found["start"] else found["kept"] or ""

    for block in state.tokens if "<" in state.src else ():
        for token in block.children or [block]:
            if token.type in ("html_block", "html_inline"):
                token.content = _CUTS_SHORT.sub(mended, token.content)
