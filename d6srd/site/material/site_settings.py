"""The MkDocs settings that follow from a project, for the plugin and for an export alike."""

import html
from typing import Any

from d6srd.pages.navigation import Section
from d6srd.site.render import Rendered
from d6srd.site.theme import site_values


def site_settings(rendered: Rendered) -> dict[str, Any]:
    """Material prints these as they are, so they are escaped here."""
    settings = rendered.project.settings
    named = {"site_name": html.escape(settings.title), "site_description": html.escape(settings.description)}
    extra = {"extra": {"d6srd": site_values(rendered.project, rendered.pages)}}
    return named | extra | ({"site_url": settings.site_url} if settings.site_url else {})


def mkdocs_nav(section: Section) -> list[Any]:
    return [
        {html.escape(item.title): mkdocs_nav(item)} if isinstance(item, Section) else item.path
        for item in section.items
    ]
