"""Footnotes, in the markup that Material styles."""

from collections.abc import Sequence
from html import escape
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin

_MARKUP = {
    "footnote_ref": '<sup id="fnref{again}:{label}"><a class="footnote-ref" href="#fn:{label}">{number}</a></sup>',
    "footnote_block_open": '<div class="footnote">\n<hr>\n<ol>\n',
    "footnote_block_close": "</ol>\n</div>\n",
    "footnote_open": '<li id="fn:{label}">\n',
    "footnote_anchor": '&#160;<a class="footnote-backref" href="#fnref{again}:{label}">↩</a>',
}


def footnotes_plugin(md: MarkdownIt) -> None:
    md.use(footnote_plugin)
    for name in _MARKUP:
        md.add_render_rule(name, _render)


def _render(renderer: Any, tokens: Sequence[Token], at: int, options: Any, env: Any) -> str:
    meta = tokens[at].meta
    number, uses = meta.get("id", 0) + 1, meta.get("subId", 0) + 1
    label = escape(meta.get("label") or f"^{number}")
    return _MARKUP[tokens[at].type].format(number=number, label=label, again=uses if uses > 1 else "")
