"""markdown-it-py tries every rule at each line and each mark. This asks only those that can start there.

The HTML is the same without it, which a test holds.
"""

import re
from collections.abc import Callable
from functools import cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.ruler import Ruler
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

Rule = Callable[..., bool]

# The characters that a rule can start with. One that is not listed is tried everywhere.
_BLOCK_STARTS = {
    "attribute_line": "{",
    "blockquote": ">",
    "crowded_heading": "#",
    "fence": "`~",
    "fenced_box": "/:",
    "footnote_def": "[",
    "heading": "#",
    "hr": "*-_",
    "html_block": "<",
    "id_line": "^",
    "indented_box": "!?=",
    "indented_html": "<",
    "list": "*+-0123456789",
    "markdown_in_html": "<",
    "reference": "[",
}
_INLINE_STARTS = {
    "attributes": "{",
    "autolink": "<",
    "backticks": "`",
    "comment": "%",
    "emphasis": "*_",
    "entity": "&",
    "escape": "\\",
    "footnote_inline": "^",
    "footnote_ref": "[",
    "gfm_autolink_email": "@",
    "gfm_autolink_protocol": ":",
    "gfm_autolink_www": "w",
    "html_inline": "<",
    "image": "!",
    "link": "[",
    "mark": "=",
    "newline": "\n",
    "open_brackets": "[!^",
    "placeholder": "<",
    "spaced_link": "[!",
    "strikethrough": "~",
    "wiki_link": "[!",
}
# Where plain text stops: at those, and at the ] that ends a label. An address has a pattern of its own.
_MARKS = "]" + "".join(starts for rule, starts in _INLINE_STARTS.items() if not rule.startswith("gfm_autolink"))
_ADDRESS = r"|[:@]|www\."


def shortcuts_plugin(md: MarkdownIt) -> None:
    """It must come after every other plugin."""
    finds_addresses = "gfm_autolink_www" in md.inline.ruler.get_active_rules()
    md.inline.terminator_re = re.compile(f"[{re.escape(_MARKS)}]" + _ADDRESS * finds_addresses)
    md.inline.ruler = _Dispatcher(md.inline.ruler, _INLINE_STARTS, _inline_rule)
    md.block.ruler = _Dispatcher(md.block.ruler, _BLOCK_STARTS, _block_rule)
    md.core.ruler.at("inline", _parse_inlines)


class _Dispatcher(Ruler[Rule]):
    """Gives each chain of rules as one rule, which looks up the others by a character."""

    def __init__(self, ruler: Ruler[Any], starts: dict[str, str], join: Callable[..., Rule]) -> None:
        super().__init__()
        self.names = dict(zip(ruler.getRules(""), ruler.get_active_rules(), strict=True))

        def chain(name: str) -> list[Rule]:
            rules = [(rule, starts.get(self.names[rule])) for rule in ruler.getRules(name)]
            return [join(cache(lambda first: [rule for rule, own in rules if own is None or first in own]))]

        self.chain = cache(chain)

    def getRules(self, chainName: str = "") -> list[Rule]:  # noqa: N802, N803
        return self.chain(chainName)

    def get_active_rules(self) -> list[str]:
        return list(self.names.values())


def _block_rule(rules_for: Callable[[str], list[Rule]]) -> Rule:
    def first_that_matches(state: StateBlock, line: int, end: int, silent: bool) -> bool:
        start = state.bMarks[line] + state.tShift[line]
        for rule in rules_for(state.src[start : start + 1]):  # noqa: SIM110 (any() is slower)
            if rule(state, line, end, silent):
                return True
        return False

    return first_that_matches


def _inline_rule(rules_for: Callable[[str], list[Rule]]) -> Rule:
    def first_that_matches(state: StateInline, silent: bool) -> bool:
        for rule in rules_for(state.src[state.pos]):  # noqa: SIM110
            if rule(state, silent):
                return True
        return False

    return first_that_matches


def _parse_inlines(state: StateCore) -> None:
    """Most cells, headings and items have no mark at all."""
    inline = state.md.inline
    for token in state.tokens:
        if token.type == "inline":
            if inline.terminator_re.search(token.content):
                token.children = inline.parse(token.content, state.md, state.env, [])
            else:
                token.children = [Token("text", "", 0, content=token.content)] if token.content else []
