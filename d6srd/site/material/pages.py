"""Hands our pages to MkDocs, which gets an empty page for each and then its HTML, to set in the theme."""

import html
import re
from typing import Any

from markdown.extensions.toc import nest_toc_tokens
from mkdocs.config import config_options
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import get_toc

from d6srd.files import is_litter
from d6srd.project import SRD
from d6srd.site.files import NOT_SAVED
from d6srd.site.site import Site

OUTLINE_DEPTH = 3  # the lowest heading in "On this page"

_UNUSED_BY_OUR_THEME = re.compile(r"assets/(javascripts/(bundle\.|lunr/|workers/)|stylesheets/.*\.map$)")


class SrdOptions(Config):  # type: ignore[no-untyped-call]
    pdf = config_options.Type(bool, default=True)
    project = config_options.Optional(config_options.Dir(exists=True))  # by default, the folder of mkdocs.yml
    house_rules = config_options.ListOfItems(config_options.Type(str), default=[])


def is_used(theme_file: str) -> bool:
    return not (_UNUSED_BY_OUR_THEME.match(theme_file) or any(map(is_litter, theme_file.split("/"))))


class PagesPlugin(BasePlugin[SrdOptions]):  # type: ignore[no-untyped-call]
    site: Site

    def on_config(self, config: MkDocsConfig) -> None:
        settings = dict(self.site.settings)
        config.extra.update(settings.pop("extra"))
        config.update(settings, markdown_extensions=[])
        config.theme.static_templates.add(NOT_SAVED)
        roots = dict.fromkeys((self.site.project.root, SRD))
        config.theme.dirs[:0] = [str(root / "templates" / "theme") for root in roots]

    @event_priority(100)
    def on_page_content(self, content: str, /, *, page: Page, **_: Any) -> str:
        if not (ours := self.site.pages.get(page.file.src_uri)):
            return content
        shown = (each for each in ours.headings if each.level <= OUTLINE_DEPTH)
        outline: Any = [{"level": each.level, "id": each.id, "name": html.escape(each.text)} for each in shown]
        outline = nest_toc_tokens(outline)
        page.toc, page.present_anchor_ids = get_toc(outline), set(ours.anchors)
        return self.site.bodies.of(ours)

    def on_page_context(self, context: Any, /, *, page: Page, **_: Any) -> None:
        if ours := self.site.pages.get(page.file.src_uri):
            body, foot = self.site.edit_links.added_to(page.content or "", ours)
            page.content, context["edit_links"] = body + foot, foot  # main.html moves them below what it adds
