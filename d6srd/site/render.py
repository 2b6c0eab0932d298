"""The first stage of a build: a project becomes pages, PDFs and data. It needs no MkDocs."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from d6srd.cache import CachedFiles, Memo, ResidentMemo, SavedMemo
from d6srd.errors import D6srdError, Place, Problem, Problems, as_warning
from d6srd.languages import speaking
from d6srd.pages.dependencies import project_fingerprint
from d6srd.pages.homes import find_homes
from d6srd.pages.linking import embed_notes, link_pages
from d6srd.pages.links import Resolver
from d6srd.pages.navigation import Section, navigation
from d6srd.pages.page import Homes, Page
from d6srd.pages.parsing import Original
from d6srd.pages.reading import parsed, read_pages
from d6srd.progress import Progress, silent
from d6srd.project import Project
from d6srd.project.pictures import without_metadata
from d6srd.project.settings import LOCALES
from d6srd.site.data.api import API, api_files
from d6srd.site.data.browser import browser_files
from d6srd.site.files import NOT_FOUND, SEARCH_INDEX, WORKER
from d6srd.site.material.settings import check_settings
from d6srd.site.roles import Role
from d6srd.site.theme import stylesheet_parts, theme_files
from d6srd.site.theme.webfonts import characters_in
from d6srd.workers import map_forked, meanwhile

if TYPE_CHECKING:
    from d6srd.books.downloads import Downloads

Files = dict[str, bytes]

_MADE_LAST = (NOT_FOUND, "sitemap.xml", SEARCH_INDEX, WORKER)


@dataclass(frozen=True)
class Rendered:
    project: Project
    pages: dict[str, Page]  # by path
    nav: Section
    homes: Homes
    files: dict[str, bytes | Path]  # everything else, by path: made here, or to be copied
    warnings: list[Problem]
    resolver: Resolver
    roles: dict[str, Role]  # of the files whose type does not tell it
    fingerprint: str  # of all that the project holds but its pages
    later: Mapping[str, CachedFiles]  # by folder, the data that is left until a browser asks for it
    translations: list["Rendered"] = field(default_factory=list)

    def downloads(self) -> "Downloads":
        from d6srd.books.downloads import Downloads  # slow to import, and a build with no PDFs needs none of it

        return Downloads(self.project, self.nav, self.files)

    def rewritten(self, page: Page, markdown: str) -> Page:
        """A page whose Markdown another plugin or a hook has changed."""
        memo, problems = Memo(), Problems()
        (page,) = parsed(self.project, [page._replace(markdown=markdown)], memo, problems)
        linked, _ = link_pages(self.project, {page.path: page}, self.resolver, memo, problems)
        return embed_notes(self.pages | linked)[page.path]


def render(
    project: Project, *, pdf: bool = True, later: bool = False, translate: bool = True, progress: Progress = silent
) -> Rendered:
    """The project and its translations. With `later`, the caller makes the PDFs and the data for scripts."""
    progress("Rendering the pages")
    rendered = render_text(project, problems := Problems(), pdf=pdf, later=later, progress=progress)
    if translate and not problems:
        add_translations(rendered, problems, pdf=pdf, progress=progress)
    if problems:
        raise D6srdError(*problems, *map(as_warning, problems.warnings))
    for each in (rendered, *rendered.translations) if pdf and not later else ():
        downloads = each.downloads()
        with speaking(each.project.language):
            each.files.update(downloads.make(downloads.paths, progress))
            rendered.warnings.extend(fault.problem(each.project) for fault in downloads.faults(laid_out=True))
    return rendered


def add_translations(rendered: Rendered, problems: Problems, *, pdf: bool, progress: Progress = silent) -> None:
    """A translation that can't be used is a warning, and the original stands in its place."""
    project = rendered.project
    if not project.files_under(LOCALES):
        return
    from d6srd.translating.projects import font_advice, translations

    language = project.language.code
    originals = {path: Original(language, [each.id for each in page.headings]) for path, page in rendered.pages.items()}
    with problems.gather():
        for other in translations(project):
            code, catalog = other.language.code, other.language.layer.catalogs[-1]
            progress(f"Rendering the pages in {other.language.name}")
            _refuse_taken_folder(rendered, other)
            if pdf and catalog.translations and (advice := font_advice(other)):
                raise D6srdError(Problem(advice, Place(other.language.layer.files[-1])))
            found = Problems()  # its warnings are the original's
            rendered.translations.append(render_text(other, found, pdf=pdf, progress=progress, originals=originals))
            problems += (replace(each, message=f"{each.message} (in the {code} translation)") for each in found)
            problems.warnings += catalog.faults.values()


def _refuse_taken_folder(rendered: Rendered, translated: Project) -> None:
    code = translated.language.code
    for path in (*rendered.pages, *rendered.files):
        if path.casefold().startswith((f"{code.casefold()}/", f"{code.casefold()}.md")):
            message = f"this translation is published at /{code}/, where '{path}' is too; rename that"
            raise D6srdError(Problem(message, Place(translated.language.layer.files[-1])))


def render_text(
    project: Project,
    problems: Problems,
    *,
    pdf: bool,
    later: bool = False,
    progress: Progress = silent,
    originals: Mapping[str, Original] = {},
) -> Rendered:
    """All but the PDFs, going on past each problem. `pdf` says whether pages should offer them."""
    with speaking(project.language):
        return _render_text(project, problems, pdf, later, progress, originals)


def _render_text(
    project: Project, problems: Problems, pdf: bool, later: bool, progress: Progress, originals: Mapping[str, Original]
) -> Rendered:
    project.games  # noqa: B018  (unusable data is reported once, not by each page)
    memo = (ResidentMemo if project.preview else SavedMemo)(
        project.root / project.language.code, *project.templates.values()
    )
    fingerprint = project_fingerprint(project)
    downloads: list[dict[str, Any]] = []
    sources = (page.text for page in project.published.pages.values())  # which mostly have the pages' characters
    with meanwhile(lambda: theme_files(project, characters_in(sources)), if_long=memo.is_new):
        with problems.gather():
            downloads = _catalogue(project, memo, fingerprint) if pdf else []
        pages = read_pages(project, memo, problems, progress, originals, downloads=downloads)
    homes = find_homes(pages, problems)

    published = project.published
    files: dict[str, bytes | Path] = {path: without_metadata(file) for path, file in published.files.items()}
    data = _data(project, pages, homes, fingerprint, memo)
    theme, *made = _side_by_side([_theme(project, pages, fingerprint), *([] if later else data.values())], problems)
    files |= {path: content for each in (*made, theme) for path, content in each.items()}
    data = data if later else {}
    api = (path for path in files if path.startswith(f"{API}/") and path not in published.files)
    roles = dict.fromkeys(theme, Role.TOOL) | dict.fromkeys([*api, *stylesheet_parts(project)], Role.SPARE)

    offered = [path for each in downloads for path in (*each["files"].values(), each["preview"]) if path]
    resolver = Resolver(project, pages, homes, [*files, *published.private_files, *offered, *_MADE_LAST], memo, data)
    pages, used = link_pages(project, pages, resolver, memo, problems)
    files |= {path: without_metadata(file) for path, file in published.private_files.items() if path in used}
    pages = embed_notes(pages)
    nav = navigation(project, list(pages.values()), problems)
    check_settings(project, pages, problems)
    advice = "this photo is left out, since the place where it was taken can't be removed from it; save it as a JPEG"
    problems.warnings += [*project.unread_data(), *(Problem(advice, Place(f)) for f in published.uncleanable.values())]
    memo.save()
    homes = {entry: pages[page.path] for entry, page in homes.items()}
    return Rendered(project, pages, nav, homes, files, problems.warnings, resolver, roles, fingerprint, data)


def _data(
    project: Project, pages: dict[str, Page], homes: Homes, fingerprint: str, memo: SavedMemo
) -> dict[str, CachedFiles]:
    """What scripts and other tools read, by folder."""
    shared = json.dumps([fingerprint, [[*entry, page.path] for entry, page in homes.items()]])
    tables = {f"{game.id}/tables/": partial(browser_files, project, game, homes) for game in project.games.values()}
    data = {folder: CachedFiles(make, shared + folder, memo.is_outdated) for folder, make in tables.items()}
    front_matter = json.dumps({path: page.meta for path, page in pages.items()})
    api = CachedFiles(partial(api_files, project, pages, homes), shared + front_matter, memo.is_outdated)
    return data | {f"{API}/": api}


def _theme(project: Project, pages: dict[str, Page], fingerprint: str) -> CachedFiles:
    """The stylesheets, scripts, fonts and icons. Of the pages, they depend only on which characters are used."""
    characters = characters_in(text for page in pages.values() for text in (page.title, page.html))
    return CachedFiles(
        make=lambda: theme_files(project, characters).items(),
        inputs=fingerprint + characters,
        is_outdated=lambda: fingerprint != project_fingerprint(project),
    )


def _side_by_side(folders: list[CachedFiles], problems: Problems) -> list[Files]:
    """The files of each, made on all cores unless the cache has them."""

    def make(folder: CachedFiles) -> tuple[Files, list[Problem]]:
        with (found := Problems()).gather():
            return folder.files, []
        return {}, list(found)

    results = map_forked(make, folders, if_long=sum(not each.are_ready for each in folders) > 1)
    problems += (problem for _, found in results for problem in found)
    return [files for files, _ in results]


def _catalogue(project: Project, memo: Memo, fingerprint: str) -> list[dict[str, Any]]:
    from d6srd.books.books import book_titles
    from d6srd.books.downloads import catalogue

    books = [book_titles(project, game) for game in project.games.values()]
    return list(memo.get(lambda: catalogue(project), fingerprint, books))
