"""Our Markdown: CommonMark with GitHub's extensions, and what people write in Obsidian and for MkDocs."""

import re
from functools import cache
from typing import Any

from markdown_it import MarkdownIt
from markupsafe import Markup
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.gfm_autolink import gfm_autolink_plugin

from d6srd.languages import current_language
from d6srd.pages.markdown.attributes import attributes_plugin
from d6srd.pages.markdown.boxes import boxes_plugin
from d6srd.pages.markdown.fences import fences_plugin
from d6srd.pages.markdown.footnotes import footnotes_plugin
from d6srd.pages.markdown.html_blocks import html_blocks_plugin
from d6srd.pages.markdown.links import links_plugin
from d6srd.pages.markdown.raw_html import raw_html_plugin
from d6srd.pages.markdown.shortcuts import shortcuts_plugin
from d6srd.pages.markdown.tables import tables_plugin
from d6srd.pages.markdown.text import comments_plugin, text_plugin

MOST_NESTING = 100

_OPTIONS = {"typographer": True, "tasklists": True, "xhtmlOut": False, "maxNesting": MOST_NESTING}
_TAG_OR_MARK = re.compile(r"<[^>]*>|[\\`*_\[\]{}|~=^\n]")


class _Parser(MarkdownIt):
    def normalizeLink(self, url: str) -> str:  # noqa: N802
        """An address stays as it was typed until it is resolved, so that a message can quote it."""
        return url


@cache
def parser(*, bare_addresses: bool = True) -> MarkdownIt:
    made = _Parser("commonmark", _OPTIONS).enable(["table", "strikethrough", "smartquotes"]).use(deflist_plugin)
    for plugin in (footnotes_plugin, attributes_plugin, boxes_plugin, fences_plugin, html_blocks_plugin):
        made.use(plugin)
    made.use(links_plugin).use(text_plugin).use(raw_html_plugin).use(tables_plugin).use(comments_plugin)
    if bare_addresses:
        made.use(gfm_autolink_plugin)
    return made.use(shortcuts_plugin)


def to_html(markdown: str, env: dict[str, Any]) -> str:
    """`env["words"]` titles each kind of box, and a doctest, which no title leaves out.

    `env["faults"]` gains what could not be read."""
    has_address = "://" in markdown or "www." in markdown or "@" in markdown  # else no : need be looked at
    return str(parser(bare_addresses=has_address).render(markdown, env))


@cache
def _parser_for_data() -> MarkdownIt:
    """Data is never code, so it has no raw HTML and no attributes."""
    made = _Parser("commonmark", _OPTIONS | {"html": False}).enable(["table", "strikethrough", "smartquotes"])
    return made.use(deflist_plugin).use(links_plugin).use(text_plugin).use(shortcuts_plugin)


def entry_html(markdown: str, inline: bool = False) -> Markup:
    """An entry's Markdown as HTML that a page may hold anywhere, a table's cell included, and that is not read again.

    With `inline`, the first paragraph runs on from what precedes it.

    >>> print(entry_html("**2*3** <b>|", inline=True))
    <strong>2&#42;3</strong> &lt;b&gt;&#124;
    """

    def kept(found: re.Match[str]) -> str:
        return found[0].replace("|", "&#124;").replace("\n", " ") if len(found[0]) > 1 else f"&#{ord(found[0])};"

    made = _parser_for_data().render(current_language().layer.marked(str(markdown))).strip()
    if inline and made.startswith("<p>"):
        made = made.removeprefix("<p>").replace("</p>", "", 1)
    return Markup(_TAG_OR_MARK.sub(kept, made))
