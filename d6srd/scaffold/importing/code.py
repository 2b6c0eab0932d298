"""Keeps conversions out of code and comments, by swapping their letters for ones that no pattern matches."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import accumulate

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.admon import admon_plugin

from d6srd.pages.markdown.shortcuts import shortcuts_plugin

_HIDDEN = {code: code + 0x10FE00 for code in range(ord("!"), ord("~") + 1)}  # at the end of the private-use planes
_SHOWN = {hidden: code for code, hidden in _HIDDEN.items()}
_INLINE = MarkdownIt()
_HTML = re.compile(r"<!--.*?-->|<(pre|code)\b.*?</\1>|(?<=<script>).*?</script>|<style\b.*?</style>", re.DOTALL)


def hide(text: str) -> str:
    return text.translate(_HIDDEN)


def show(text: str) -> str:
    return text.translate(_SHOWN)


@cache
def _parser(flat: bool) -> MarkdownIt:
    parser = MarkdownIt().enable("table").use(admon_plugin)
    parser.core.ruler.disable("inline")  # which takes half the time, and few blocks need
    return parser.disable(["code", "html_block"] if flat else []).use(shortcuts_plugin)


@lru_cache(maxsize=4)
def tokens(text: str, flat: bool = False) -> list[Token]:
    return _parser(flat).parse(text)


def spans(token: Token) -> list[Token]:
    """The words, links and code spans of a block's text."""
    return _INLINE.parseInline(token.content)[0].children or []


def code_spans(token: Token) -> list[Token]:
    may_have = token.type == "inline" and "`" in token.content
    return [each for each in spans(token) if each.type == "code_inline"] if may_have else []


def hide_code(text: str, *, flat: bool = False) -> str:
    """`flat` is for text with tags of its own, such as MDX, where indenting makes no code.

    >>> hide_code("{a} `{b}`\\n\\n    {c}\\n").count("{")
    1
    """
    pieces, done = [], 0
    for start, end in _code(text, flat):
        pieces += [text[done:start], hide(text[start:end])]
        done = end
    return _HTML.sub(lambda found: hide(found[0]), "".join(pieces) + text[done:])


def _code(text: str, flat: bool) -> Iterator[tuple[int, int]]:
    starts, at = [0, *accumulate(len(line) + 1 for line in text.split("\n"))], 0
    for token in tokens(text, flat):
        start, end = (starts[token.map[0]], starts[token.map[1]]) if token.map else (0, 0)
        if token.type in ("fence", "code_block"):
            yield start, (at := end)
        for span in code_spans(token):
            # A span's token has no position, but it is the next with such backticks in its block.
            marks = re.compile(rf"(?<![`\\]){span.markup}(?!`).+?(?<!`){span.markup}(?!`)", re.DOTALL)
            if found := marks.search(text, max(at, start), end):
                yield found.start(), (at := found.end())


def unindent(text: str) -> str:
    """Flat text as Markdown, in which none of its indented lines is taken for code."""
    lines = text.split("\n")
    for token in tokens(text):
        if token.type == "code_block" and token.map:
            first = token.content.partition("\n")[0]
            extra, kept = len(first) - len(first.lstrip()), lines[token.map[0]].removesuffix(first)[:-4]
            for number, line in zip(range(*token.map), token.content.split("\n"), strict=False):
                lines[number] = kept + line[:extra].lstrip() + line[extra:]
    return text if (changed := "\n".join(lines)) == text else unindent(changed)
