"""Our Markdown: CommonMark with GitHub's extensions, and what people write in Obsidian and for MkDocs."""

from functools import cache
from typing import Any

from markdown_it import MarkdownIt
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.gfm_autolink import gfm_autolink_plugin

from d6srd.pages.markdown.attributes import attributes_plugin
from d6srd.pages.markdown.boxes import boxes_plugin
from d6srd.pages.markdown.fences import fences_plugin
from d6srd.pages.markdown.footnotes import footnotes_plugin
from d6srd.pages.markdown.html_blocks import html_blocks_plugin
from d6srd.pages.markdown.links import links_plugin
from d6srd.pages.markdown.text import text_plugin

MOST_NESTING = 100


class _Parser(MarkdownIt):
    def normalizeLink(self, url: str) -> str:  # noqa: N802
        """An address stays as it was typed until it is resolved, so that a message can quote it."""
        return url


@cache
def parser(*, bare_addresses: bool = True) -> MarkdownIt:
    options = {"typographer": True, "tasklists": True, "xhtmlOut": False, "maxNesting": MOST_NESTING}
    made = _Parser("commonmark", options).enable(["table", "strikethrough", "smartquotes"]).use(deflist_plugin)
    for plugin in (footnotes_plugin, attributes_plugin, boxes_plugin, fences_plugin, html_blocks_plugin):
        made.use(plugin)
    made.use(links_plugin).use(text_plugin)
    return made.use(gfm_autolink_plugin) if bare_addresses else made


def to_html(markdown: str, env: dict[str, Any]) -> str:
    """`env["proof"]` titles a folded doctest, which None leaves out. `env["faults"]` gains what could not be read."""
    has_address = "://" in markdown or "www." in markdown or "@" in markdown  # looking for them slows all text
    return str(parser(bare_addresses=has_address).render(markdown, env))
