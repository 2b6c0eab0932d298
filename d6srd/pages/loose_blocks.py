"""Blocks as GitHub reads them, set out as Python-Markdown needs them."""

import re

from markdown_it import MarkdownIt

from d6srd.pages.markdown import CODE

_MARKER = r"(?:[-+*]|\d+[.)])"
_ITEM = re.compile(rf" *({_MARKER}) +")
_TIGHT = re.compile(rf"\n(?: {{2,3}}{_MARKER} |\d+\) |\n(?!{_MARKER} )[^\s<#].*(?:\n.+)*?\n{_MARKER} )")
_WRAPPER = re.compile(rf"{CODE}|<(?:details|center|div align)\b(?![^>]*markdown)[^>]*")


def mend_blocks(markdown: str) -> str:
    if "<details" in markdown or "<center" in markdown or "<div align" in markdown:  # these hold Markdown
        markdown = _WRAPPER.sub(lambda tag: tag["code"] or f'{tag[0]} markdown="1"', markdown)
    return _mend_lists(markdown) if _TIGHT.search(f"\n\n{markdown}") else markdown


def _mend_lists(markdown: str) -> str:
    r"""A list needs a blank line before it, and an indent of four.

    >>> _mend_lists("Pack:\n- rope\n  1) long\n- oil")
    'Pack:\n\n- rope\n    1. long\n- oil'
    """
    written = markdown.expandtabs(4).split("\n")
    lines, depth, lists = written.copy(), 0, []
    for token in MarkdownIt().disable("inline").parse(markdown):
        depth += token.nesting if token.type.startswith("list_item") else 0
        if token.map and token.level <= 2 * depth and (item := _ITEM.match(written[token.map[0]])):
            start, end = token.map
            if token.type == "list_item_open" and token.level == 2 * depth - 1:
                lines[start] = f"{'    ' * (depth - 1)}{item[1].replace(')', '.')} {written[start][item.end() :]}"
                lines[start + 1 : end] = _indented(written[start + 1 : end], depth)
            elif token.type.endswith("list_open") and not depth:
                lists.append(start)
    for start in lists:
        if start and written[start - 1].strip():
            lines[start] = f"\n{lines[start]}"
    return "\n".join(lines)


def _indented(lines: list[str], depth: int) -> list[str]:
    """An item's further lines, moved together so that code keeps its shape."""
    indents = [len(line) - len(line.lstrip()) for line in lines]
    least = min((indent for indent, line in zip(indents, lines, strict=True) if indent and line.strip()), default=0)
    return [
        "    " * depth + line[least:] if indent and line.strip() else line
        for indent, line in zip(indents, lines, strict=True)
    ]
