"""The dialect of Markdown that the site, the books and an export all use."""

import re
from collections.abc import Collection
from typing import Any

from markdown import Markdown
from markdown.extensions.toc import slugify_unicode

CODE = r"(?<![`~])(?P<code>(?P<fence>`{3,}+|~{3,}+)(?s:.+?)(?P=fence)|(?P<ticks>`++)(?:.|\n(?!\n))+?(?P=ticks))"
"""Put first among a pattern's alternatives, so that the others never match inside code."""

EXTENSIONS: dict[str, dict[str, Any]] = {
    "admonition": {},
    "attr_list": {},
    "def_list": {},
    "footnotes": {},
    "md_in_html": {},
    "smarty": {"smart_dashes": False},  # --no-pdf keeps its hyphens
    "tables": {},
    "toc": {"permalink": "#", "permalink_title": "", "slugify": slugify_unicode, "toc_depth": 3},
    "pymdownx.blocks.admonition": {"types": ["example", "note", "tip", "warning"]},
    "pymdownx.blocks.details": {},
    "pymdownx.details": {},
    "pymdownx.superfences": {},
}

# What people write for GitHub and Obsidian. An extension slows every page, so each waits for a sign that it is wanted.
_ON_DEMAND: dict[str, tuple[str, dict[str, Any]]] = {
    "pymdownx.magiclink": (r"""http(?<![("'<=]http)s?://""", {}),
    "pymdownx.mark": (r"==[^\s=]", {}),
    "pymdownx.quotes": (r"> *\[!", {"callouts": True}),
    "pymdownx.tasklist": (r"\[[ xX]\] ", {}),
    "pymdownx.tilde": (r"~~[^\s~]", {"subscript": False}),
}


def extensions_for(texts: Collection[str]) -> dict[str, dict[str, Any]]:
    wanted = (name for name, (sign, _) in _ON_DEMAND.items() if any(map(re.compile(sign).search, texts)))
    return EXTENSIONS | {name: _ON_DEMAND[name][1] for name in wanted}


def to_html(markdown: str) -> str:
    extensions = extensions_for([markdown])
    return Markdown(extensions=list(extensions), extension_configs=extensions).convert(markdown)
