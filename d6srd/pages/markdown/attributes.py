"""`{ #id .class key=value }` after a link, a heading or a paragraph, and Obsidian's `^id` after a block.

Other words in braces are text.
"""

import html
import re
from collections.abc import Iterator
from itertools import accumulate, pairwise

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from d6srd.pages.markdown.state import INTERRUPTS, opening

_ONE = r"""\#[^\s{}]++|\.[^\W\d][^\s{}]*+|[^\W\d][\w:-]*+=(?:"[^"\n]*"|'[^'\n]*'|[^\s{}"']++)"""
_LIST = rf"\{{:? *+(?:{_ONE})(?: ++(?:{_ONE}|[\w-]++))*+ *+\}}"
_ATTRIBUTES = re.compile(_LIST)
_ATTRIBUTE = re.compile(rf"{_ONE}|[\w-]+")
_ATTRIBUTE_LINE = re.compile(rf"{_LIST}\s*$")
_ID_LINE = re.compile(r"\^([A-Za-z0-9-]+)\s*$")
_ID_AT_END = re.compile(r"[ \t]\^([A-Za-z0-9-]+)$")
_ONE_LINE = ("heading_open", "td_open", "th_open", "dt_open")


def attributes_plugin(md: MarkdownIt) -> None:
    md.inline.ruler.push("attributes", _in_text)
    md.block.ruler.before("lheading", "attribute_line", _attribute_line, {"alt": ["blockquote"]})
    md.block.ruler.before("lheading", "id_line", _id_line, {"alt": INTERRUPTS})
    md.core.ruler.before("inline", "id_at_end", _ids_at_end)
    md.core.ruler.after("inline", "attributes", _attach)


def set_attributes(token: Token, written: str) -> None:
    for each in _ATTRIBUTE.findall(written.strip().strip("{:}")):
        key, _, value = html.unescape(each).partition("=")
        if key[0] == "." or key == "class":
            token.attrJoin("class", value.strip("\"'") or key[1:])
        elif key[0] == "#":
            token.attrSet("id", key[1:])
        else:
            token.attrSet(key, value[1:-1] if value[:1] in "\"'" else value)


def _in_text(state: StateInline, silent: bool) -> bool:
    """Emphasis is known only once the whole text is read, so `_attach` finds whose these are."""
    if not (found := _ATTRIBUTES.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("attributes", "", 0).content = found[0]
    state.pos = found.end()
    return True


def _attach(state: StateCore) -> None:
    for inline, block, holder in _texts(state.tokens if "{" in state.src else []):
        if "{" in inline.content:
            kept: list[Token] = []
            children = [child for child in inline.children or () if child.type != "text" or child.content]
            for child in children:
                if child.type != "attributes":
                    kept.append(child)
                elif owner := _element_before(kept) or (child is children[-1] and _is_parted(block, kept) and holder):
                    set_attributes(owner, child.content)
                else:
                    kept.append(Token("text", "", 0, content=child.content))
            inline.children = kept


def _element_before(tokens: list[Token]) -> Token | None:
    if tokens and tokens[-1].type in ("image", "code_inline"):
        return tokens[-1]
    return _opener(tokens) if tokens and tokens[-1].nesting < 0 else None


def _is_parted(block: Token, text: list[Token]) -> bool:
    """A paragraph's attributes have a line of their own. What parted them from the text is taken off."""
    if text and text[-1].type in ("softbreak", "hardbreak"):
        text.pop()
    elif text and block.type in _ONE_LINE and text[-1].content.endswith(" "):
        text[-1].content = text[-1].content.rstrip()
    else:
        return False
    return True


def _texts(tokens: list[Token]) -> Iterator[tuple[Token, Token, Token]]:
    """Each text, its block, and what takes its attributes: in a tight list a paragraph has no element, but an item."""
    latest: dict[int, Token] = {}  # by level
    for block, token in pairwise(tokens):
        latest[block.level] = block
        if token.type == "inline":
            yield token, block, latest[block.level - 1] if block.hidden else block


def _opener(tokens: list[Token]) -> Token | None:
    """The start of the element with which some tokens end. It is noted on the last, to be looked for only once."""
    if tokens and "opener" not in tokens[-1].meta:
        depths = accumulate(token.nesting for token in reversed(tokens))
        found = next((each for each in zip(depths, reversed(tokens), strict=True) if each[0] >= 0), None)
        tokens[-1].meta["opener"] = found[1] if found and found[0] == 0 else None
    return tokens[-1].meta["opener"] if tokens else None


def _attribute_line(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    found = opening(_ATTRIBUTE_LINE, state, line)
    return bool(found) and (silent or _give_to_last_block(state, line, found[0] if found else ""))


def _id_line(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    found = opening(_ID_LINE, state, line)
    return bool(found) and (silent or _give_to_last_block(state, line, f"#{found[1]}" if found else ""))


def _give_to_last_block(state: StateBlock, line: int, written: str) -> bool:
    if block := _opener(state.tokens):
        set_attributes(block, written)
    state.line = line + 1
    return True


def _ids_at_end(state: StateCore) -> None:
    for inline, block, holder in _texts(state.tokens if "^" in state.src else []):
        holder.attrs.update(block.attrs)  # given by a line, before its list was known to be tight
        if found := _ID_AT_END.search(inline.content):
            inline.content = inline.content[: found.start()].rstrip()
            holder.attrSet("id", found[1])
