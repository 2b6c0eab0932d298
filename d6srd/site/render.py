"""The first stage of a build: a project becomes plain Markdown, PDFs and data. It needs no MkDocs."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from d6srd.books.books import book_titles, printed_outline
from d6srd.books.downloads import Downloads, catalogue
from d6srd.errors import Problems
from d6srd.pages.links import Homes, find_homes, resolve_links
from d6srd.pages.loose_links import LooseLinks
from d6srd.pages.navigation import NAV_FILE, Section, navigation
from d6srd.pages.pages import Keep, Page, is_page, keep_nothing, render_pages
from d6srd.project import Project
from d6srd.site.data.api import api_files
from d6srd.site.data.browser import browser_files
from d6srd.site.keeping import Keeper
from d6srd.site.theme import theme_files

Progress = Callable[[str], None]


def silent(step: str) -> None:
    """Show no progress."""


@dataclass(frozen=True)
class Rendered:
    project: Project
    pages: dict[str, Page]  # by path
    nav: Section
    homes: Homes
    files: dict[str, bytes | Path]  # everything else, by path: made here, or to be copied


def render_text(project: Project, problems: Problems, *, pdf: bool, keep: Keep = keep_nothing) -> Rendered:
    """The pages and assets, as far as they can be rendered. `pdf` says whether pages should offer the PDFs."""
    project.games  # noqa: B018  (unusable data is reported once, not by each page)
    books = [book_titles(project, game) for game in project.games.values() if pdf]
    drafts = render_pages(project, problems, keep, downloads=keep(lambda: catalogue(project), books) if pdf else [])
    drafts = list(map(LooseLinks(project, drafts).mend, drafts))
    homes = find_homes(drafts, problems)
    pages = {page.path: resolve_links(project, page, homes, problems) for page in drafts}
    files: dict[str, bytes | Path] = {
        path: file for path, file in project.content.items() if not is_page(path) and file.name != NAV_FILE
    }
    files |= theme_files(project, pages.values())
    nav = navigation(project, list(pages.values()), problems)
    return Rendered(project, pages, nav, {entry: pages[page.path] for entry, page in homes.items()}, files)


def generated_files(rendered: Rendered) -> Iterator[tuple[str, bytes]]:
    """The data that a site needs besides its pages and PDFs."""
    yield from browser_files(rendered.project)
    yield from api_files(rendered.project, rendered.pages, rendered.homes)


def render(project: Project, *, pdf: bool = True, later: bool = False, progress: Progress = silent) -> Rendered:
    """With `later`, pages offer the PDFs and the caller makes them."""
    progress("Rendering the pages")
    problems, keeper = Problems(), Keeper(project)
    rendered = render_text(project, problems, pdf=pdf, keep=keeper.data)
    problems.raise_any()
    homes = [[*entry, page.path] for entry, page in rendered.homes.items()]
    rendered.files.update(keeper.files(lambda: generated_files(rendered), "data", list(rendered.pages), homes))
    if pdf and not later:
        downloads = Downloads(project, rendered.nav)
        printed = printed_outline(rendered.nav)
        rendered.files.update(keeper.files(lambda: downloads.make(downloads.paths, progress).items(), "PDFs", printed))
    return rendered
