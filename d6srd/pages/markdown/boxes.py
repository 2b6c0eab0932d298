"""Notes, examples and folds, however they are written: `/// note`, `:::note`, `!!! note` or `> [!note]`."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from d6srd.errors import D6srdError
from d6srd.loading import parse
from d6srd.loading.unquoted import evident
from d6srd.pages.markdown.state import INTERRUPTS, line_at, opening

_FENCED = re.compile(
    r"""(?P<fence>/{3,}+|:{3,}+)[ ]*(?P<kind>[^\W\d][\w-]*+)[ ]*+ (?!.{1000})
        (?: \[(?P<label>.*)\](?:\{.*\})? | \{(?>.*?title="(?P<named>[^"]*)")?.*\} | \|?(?P<title>.*) )\s*$""",
    re.VERBOSE,
)
_INDENTED = re.compile(r"""(!!!|\?\?\?\+?|===[+!]*(?= +"))(?: ?([\w-]+(?: +[\w-]+)*))?(?: +"(.*)")?\s*$""")
_CALLOUT = re.compile(r"\[!([\w -]+)(?:\|[^\]\n]*)?\]([+-]?) *(.*)\n?")
_CODE_FENCE = re.compile(r"`{3,}+(?!.*`)|~{3,}")
_ALWAYS_A_BOX = ("admonition", "details", "example", "note", "tip", "warning")  # even if `///` never closes it
_UNTITLED = ("admonition", "details", "caption", "define", "html")


def boxes_plugin(md: MarkdownIt) -> None:
    md.block.ruler.before("table", "fenced_box", _fenced, {"alt": INTERRUPTS})
    md.block.ruler.before("table", "indented_box", _indented, {"alt": INTERRUPTS})
    md.core.ruler.after("block", "callouts", _callouts)


def _opening_tokens(kinds: str, title: str, level: int, *, folds: bool, opened: bool = False) -> list[Token]:
    """The markup is that of MkDocs' admonitions, which Material styles."""
    classes = " ".join([*["admonition"] * (not folds), *kinds.lower().split()])
    box = Token("box_open", "details" if folds else "div", 1, level=level, block=True)
    box.attrs = {**({"class": classes} if classes else {}), **({"open": "open"} if folds and opened else {})}
    if not (title := title.strip()) and not folds:
        return [box]
    tag = "summary" if folds else "p"
    return [
        box,
        Token("box_title_open", tag, 1, {} if folds else {"class": "admonition-title"}, level=level + 1, block=True),
        Token("inline", "", 0, content=title, children=[], level=level + 2, block=True),
        Token("box_title_close", tag, -1, level=level + 1, block=True),
    ]


def _usual_title(state: StateBlock | StateCore, kind: str) -> str:
    return str(state.env.get("words", {}).get(f"box_{kind.lower()}") or kind.replace("-", " ").capitalize())


def _push_box(state: StateBlock, tokens: list[Token], line: int, start: int, end: int, indent: int) -> None:
    outer = state.lineMax, state.blkIndent, state.parentType
    for token in tokens:
        token.map = [line, line + 1]
    state.tokens += tokens
    state.level += 1
    state.lineMax, state.blkIndent, state.parentType = end, indent, "box"
    state.md.block.tokenize(state, start, end)
    state.lineMax, state.blkIndent, state.parentType = outer
    state.push("box_close", tokens[0].tag, -1)


def _fenced(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    if not (found := opening(_FENCED, state, line)):
        return False
    kind, slashes = found["kind"].lower(), found["fence"][0] == "/"
    last, closed = _closing_line(state, line, end, found["fence"])
    is_box = closed or (slashes and kind in _ALWAYS_A_BOX)
    if silent or not is_box:
        return is_box
    options, start = _options(state, line, last) if slashes else ({}, line + 1)
    kinds = str(options.get("type") or ("" if kind in _UNTITLED else kind))
    title = found["label"] or found["named"] or found["title"] or _usual_title(state, kinds)
    tokens = _opening_tokens(kinds, title, state.level, folds=kind == "details", opened=options.get("open") is True)
    for key, value in attrs.items() if isinstance(attrs := options.get("attrs"), dict) else ():
        (tokens[0].attrJoin if key == "class" else tokens[0].attrSet)(key, str(value))
    _push_box(state, tokens, line, start, last, state.blkIndent)
    state.line = last + closed
    return True


def _closing_line(state: StateBlock, line: int, end: int, fence: str) -> tuple[int, bool]:
    depth, code = 1, ""
    for at in range(line + 1, end):
        text = line_at(state, at).rstrip()
        if text and state.sCount[at] < state.blkIndent:
            return at, False
        if code:
            code = "" if text.startswith(code) and not text.strip(code[0]) else code
        elif found := _CODE_FENCE.match(text):
            code = found[0]
        elif text == fence and not (depth := depth - 1):
            return at, True
        elif (found := _FENCED.match(text)) and found["fence"] == fence:
            depth += 1
            if depth > state.md.options["maxNesting"]:
                break
    return end, False


def _options(state: StateBlock, line: int, end: int) -> tuple[dict[str, Any], int]:
    """The YAML that is indented right below a `///` line, and the line after it."""
    after = next((at for at in range(line + 1, end) if state.sCount[at] < state.sCount[line] + 4), end)
    with suppress(D6srdError):
        written = state.getLines(line + 1, after, state.sCount[line] + 4, True)
        if written and isinstance(options := evident(parse(written.encode(), Path()).data), dict):
            return options, after
    return {}, line + 1


def _indented(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Tabs, `=== "Title"`, are set one below the other."""
    if not (found := opening(_INDENTED, state, line)) or not (found[2] or found[3]):
        return False
    marker, kinds, title = found.groups()
    indent = state.sCount[line] + 4
    last = next((at for at in range(line + 1, end) if state.sCount[at] < indent and not state.isEmpty(at)), end)
    if marker[0] == "?" and all(map(state.isEmpty, range(line + 1, last))):
        return False  # an author's question
    if not silent:
        title = _usual_title(state, kinds.split()[0]) if title is None else title
        tokens = _opening_tokens(kinds or "", title, state.level, folds=marker[0] == "?", opened=marker[-1] == "+")
        _push_box(state, tokens, line, line + 1, last, indent)
        state.line = last
    return True


def _callouts(state: StateCore) -> None:
    """A quotation whose first line is `[!kind] Title`. With a + or a - after the bracket, it folds."""
    if "[!" not in state.src:
        return
    tokens: list[Token] = []
    tags: list[str] = []
    dropped: set[int] = set()
    for at, token in enumerate(state.tokens):
        is_paragraph = token.type == "blockquote_open" and state.tokens[at + 1].type == "paragraph_open"
        if is_paragraph and (found := _CALLOUT.match((inline := state.tokens[at + 2]).content)):
            kind, fold, title = found.groups()
            title = title.strip() or _usual_title(state, kind)
            box = _opening_tokens(kind.replace(" ", "-"), title, token.level, folds=bool(fold), opened=fold == "+")
            box[0].attrs = token.attrs | box[0].attrs
            inline.content = inline.content[found.end() :].lstrip()
            dropped.update(() if inline.content else range(at + 1, at + 4))
            tokens += box
            tags.append(box[0].tag)
        elif at not in dropped:
            if token.type == "blockquote_open":
                tags.append(token.tag)
            elif token.type == "blockquote_close":
                token.tag = tags.pop()
            tokens.append(token)
    state.tokens[:] = tokens
