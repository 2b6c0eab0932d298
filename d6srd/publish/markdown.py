"""The dialect of Markdown that the site, the books and an export all use."""

from typing import Any

from markdown import Markdown
from markdown.extensions.toc import slugify_unicode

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


def to_html(markdown: str) -> str:
    return Markdown(extensions=list(EXTENSIONS), extension_configs=EXTENSIONS).convert(markdown)
