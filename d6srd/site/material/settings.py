"""The MkDocs settings that follow from a project, for the plugin and for an export alike."""

import html
from collections.abc import Iterator, Mapping
from typing import Any

from d6srd.errors import Place, Problem, Problems, hint
from d6srd.pages.navigation import Section
from d6srd.pages.page import Page, is_elsewhere
from d6srd.project import Project
from d6srd.project.mkdocs_yml import MKDOCS_FILE
from d6srd.project.page_sources import INDEX_PAGES, page_path
from d6srd.site.theme import site_values

MOST_IN_A_GROUP = 40  # every page shows its neighbours, so a longer list is folded into ranges

# Python-Markdown's extensions whose syntax our own parser reads.
_READ_WITHOUT = {
    *("admonition", "attr_list", "codehilite", "def_list", "fenced_code", "footnotes", "md_in_html", "sane_lists"),
    *("smarty", "tables", "toc", "pymdownx.betterem", "pymdownx.blocks.admonition", "pymdownx.blocks.details"),
    *("pymdownx.details", "pymdownx.highlight", "pymdownx.magiclink", "pymdownx.mark", "pymdownx.quotes"),
    *("pymdownx.superfences", "pymdownx.tabbed", "pymdownx.blocks.tab", "pymdownx.tasklist", "pymdownx.tilde"),
}


def site_settings(project: Project, pages: Mapping[str, Page], nav: Section) -> dict[str, Any]:
    """Material prints these as they are, so they are escaped here."""
    settings, own_nav = project.settings, project.own_nav
    listed = _published(own_nav, pages) if own_nav else _as_nav(nav)
    menu = [*_titles(listed, pages), *(project.strings[key] for key in ("menu_home", "menu_overview", "on_this_page"))]
    return {
        "site_name": html.escape(settings.title),
        "site_description": html.escape(settings.description),
        "extra": {"d6srd": site_values(project, pages) | {"menu_has_gaps": project.language.layer.gaps.among(menu)}},
        "nav": _in_ranges(listed, pages),
    } | ({"site_url": settings.site_url} if settings.site_url else {})


def _as_nav(section: Section) -> list[Any]:
    return [
        {html.escape(item.title): _as_nav(item)} if isinstance(item, Section) else item.path for item in section.items
    ]


def _published(nav: Any, pages: Mapping[str, Page]) -> Any:
    """An author's own `nav`, less what is held back."""
    if isinstance(nav, dict):
        return {title: kept for title, inner in nav.items() if (kept := _published(inner, pages))}
    if isinstance(nav, list):
        return [kept for item in nav if (kept := _published(item, pages))]
    return nav if _is_link(str(nav)) else path if (path := page_path(str(nav).removeprefix("./"))) in pages else None


def _titles(nav: Any, pages: Mapping[str, Page]) -> Iterator[str]:
    for item in nav if isinstance(nav, list) else [nav]:
        if isinstance(item, dict):
            yield from item
            yield from _titles([inner for inner in item.values() if not isinstance(inner, str)], pages)
        elif isinstance(item, list):
            yield from _titles(item, pages)
        elif item in pages:
            yield pages[item].title


def nav_titles(nav: Any) -> dict[str, str]:
    """The titles that a `nav` gives to pages, by path."""
    titles: dict[str, str] = {}
    for title, inner in nav.items() if isinstance(nav, dict) else ((None, each) for each in nav):
        found = nav_titles(inner) if isinstance(inner, list | dict) else {} if title is None else {inner: title}
        titles = found | titles if found else titles
    return titles


def _is_link(address: str) -> bool:
    return is_elsewhere(address) or address.startswith("/")


def _in_ranges(nav: Any, pages: Mapping[str, Page]) -> Any:
    """A long list as groups such as "Aboleth – Basilisk", so that the menu grows only with the depth of the site."""
    if isinstance(nav, dict):
        return {title: _in_ranges(inner, pages) for title, inner in nav.items()}
    if not isinstance(nav, list):
        return nav
    items = [_in_ranges(item, pages) for item in nav]
    if len(items) <= MOST_IN_A_GROUP * 3 // 2:
        return items
    first = items[:1] * (isinstance(items[0], str) and items[0].rpartition("/")[2] in INDEX_PAGES)
    titles = (
        next(iter(item)) if isinstance(item, dict) else html.escape(pages[item].title) if item in pages else item
        for item in items
    )
    spans = [(title, title, item) for title, item in zip(titles, items, strict=True)][len(first) :]
    while len(spans) > MOST_IN_A_GROUP:
        groups = -(-len(spans) // MOST_IN_A_GROUP)
        spans = [_range(spans[at * len(spans) // groups : (at + 1) * len(spans) // groups]) for at in range(groups)]
    return [*first, *(item for _, _, item in spans)]


def _range(spans: list[tuple[str, str, Any]]) -> tuple[str, str, Any]:
    start, end = spans[0][0], spans[-1][1]
    return start, end, {f'<span class="range">{start} – {end}</span>': [item for _, _, item in spans]}


def check_settings(project: Project, pages: Mapping[str, Page], problems: Problems) -> None:
    """The settings in a project's mkdocs.yml that we act on in MkDocs' place."""
    own, places = project.mkdocs_yml.settings, project.mkdocs_yml.places
    problems.extend(project.published.mistyped_patterns())
    if not own and (misnamed := project.root / "mkdocs.yaml").exists():
        problems.append(Problem(f"this file is not read, nor what it excludes; name it {MKDOCS_FILE}", Place(misnamed)))
    for name in _names(own.get("markdown_extensions")):
        if name.removeprefix("markdown.extensions.") not in _READ_WITHOUT:
            message = (
                f"d6srd reads Markdown itself and does not run the Python-Markdown extension '{name}'; "
                "take it out of this list, and write what it made as HTML or with a macro"
            )
            problems.warnings.append(Problem(message, project.mkdocs_yml.place("markdown_extensions", name)))
    for address in _addresses(own.get("nav")):
        path = page_path(address.removeprefix("./"))
        if not (_is_link(address) or path in pages or path in project.published.held_back or problems):
            message = f"`nav` lists '{address}', which is not a page{hint(address, pages)}"
            problems.append(Problem(message, project.mkdocs_yml.place("nav", address)))
    if own.get("use_directory_urls") is False:
        problems.append(Problem("d6srd gives each page a folder; take this setting out", places["use_directory_urls"]))


def _names(listed: Any) -> list[str]:
    items = listed if isinstance(listed, list | dict) else []
    return [str(name) for item in items for name in (item if isinstance(item, dict) else [item])]


def _addresses(nav: Any) -> Iterator[str]:
    if isinstance(nav, list | dict):
        for inner in nav.values() if isinstance(nav, dict) else nav:
            yield from _addresses(inner)
    elif nav:
        yield str(nav)
