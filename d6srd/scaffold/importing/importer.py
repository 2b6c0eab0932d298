"""The steps of an import, in order."""

import html
import posixpath
import re
import shutil
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote, unquote

from d6srd.errors import D6srdError, Place, Problem, Problems
from d6srd.pages.page import relative_path, without_tags
from d6srd.project import SETTINGS_FILE
from d6srd.project.published import NAV_FILE
from d6srd.project.settings import LANGUAGE_CODE
from d6srd.scaffold.importing.components import link
from d6srd.scaffold.importing.folder import Folder
from d6srd.scaffold.importing.generators import recognize
from d6srd.scaffold.importing.links import MEDIA, Links, plain_address
from d6srd.scaffold.importing.menu import NavFiles, by_folder, fill_empty_pages, is_index
from d6srd.scaffold.importing.page import Page, as_list, safe_path
from d6srd.scaffold.importing.report import TO_DO_FILE, Report
from d6srd.scaffold.importing.site import PAGES, Site
from d6srd.scaffold.starter import NewProject, drafting, name_of, write_kit

_LICENSE_FILE = re.compile(r"(?:licen[cs]e|copying)(?:[-.].*)?|notice(?:\..*)?", re.IGNORECASE)
_REDIRECT = (
    '<!doctype html><meta charset="utf-8"><meta http-equiv="refresh" content="0; url={0}"><a href="{0}">{1}</a>\n'
)


def import_project(target: Path, source: Path, start: NewProject) -> Report:
    root = source.resolve()
    if not root.is_dir():
        raise D6srdError(f"{source} is not a folder; give --markdown the folder that holds the pages")
    if target.resolve().is_relative_to(root):
        raise D6srdError(f"{target} is inside {source}, which an import never changes; choose a folder outside it")
    if (root / SETTINGS_FILE).exists():
        raise D6srdError(f"{source} is a d6srd project already, so `d6srd build` builds it as it is")
    with drafting(target) as draft:
        report = Report(root)
        site = recognize(Folder(root, report), report)
        if not (pages := _read(site)):
            raise D6srdError(f"{source} holds no Markdown pages that {site.generator} would publish")
        texts, copies = _convert(site, pages)
        write_kit(draft, "imported", _with_credits(start, site, target))
        _write(draft, site, texts, copies)
    return report


def _read(site: Site) -> list[Page]:
    pages, problems, left_out = [], Problems(), site.report.left_out
    for name, file in site.names.items():
        if site.is_page(name) and site.is_theme(name):
            left_out["Markdown that was no page of its own"].append(file)
        elif site.is_page(name) and site.excludes(name):
            left_out["pages that the site did not publish"].append(file)
        elif site.is_page(name):
            with problems.gather():
                pages.append(Page(file, name, site.report))
    for file in site.folder.files:
        if file.suffix.lower() in PAGES and site.docs not in file.parents:
            left_out["Markdown outside the site's folder of pages"].append(file)
    problems.raise_any()
    return pages


def _convert(site: Site, pages: list[Page]) -> tuple[dict[str, str], dict[str, Path]]:
    """The texts to write and the files to copy, by their paths under content/."""
    report = site.report
    site.place(pages)
    for page in pages:
        page.path = site.within(page.path)
    pages = _one_for_each_file(site, pages)
    for page in pages:
        site.convert(page)
        _follow_redirect(page)
    links = Links(site, pages)
    for page in pages:
        links.mend(page)
    menu = site.menu(pages, links)
    fill_empty_pages(menu or by_folder(pages, lambda *_: 0))
    navs, redirects, files = NavFiles(menu, pages).texts, dict(_redirects(pages)), _files(site, pages, links)
    report.changes["menus, now nav.yaml"] += len(navs)
    report.changes["old addresses, which lead on to their pages"] += len(redirects)
    report.changes["pages moved or renamed"] += sum(page.path != site.within(page.name) for page in pages)
    report.clashes += _clashes(pages)
    report.to_do.sort(key=lambda each: (each.place and (each.place.file, each.place.line)) or ())
    report.pages, report.files = len(pages), len(files)
    return navs | redirects | {page.path: page.written() for page in pages}, files


def _one_for_each_file(site: Site, pages: list[Page]) -> list[Page]:
    indexes = {page.path.lower() for page in pages if not page.is_draft}
    kept: dict[str, Page] = {}
    for page in sorted(pages, key=lambda page: (page.is_draft, page.path != page.name)):
        folder, name = posixpath.split(page.path)
        if name.lower() == "readme.md" and posixpath.join(folder, "index.md").lower() in indexes:
            if not (site.publishes_readme_beside_index or page.meta):
                site.report.left_out["README files beside an index page"].append(page.file)
                continue
            page.path, page.urls = posixpath.join(folder, "read-me.md"), [posixpath.join(folder, "read-me")]
        wanted = page.path
        while page.path.lower() in kept:
            page.path = f"{page.path.removesuffix('.md')}-2.md"
        if page.path != wanted and not page.is_draft:
            message = f"it has the URL of {kept[wanted.lower()].name}, so it is now content/{page.path}"
            site.report.to_do.append(Problem(message, Place(page.file)))
        kept[page.path.lower()] = page
    return sorted(kept.values(), key=lambda page: page.name)


def _clashes(pages: list[Page]) -> Iterator[str]:
    sharing = defaultdict(list)
    for page in pages:
        if not page.is_draft:
            sharing[plain_address(page.path)].append(f"content/{page.path}")
    for url, paths in sharing.items():
        if len(paths) > 1:
            yield f"Before you build: {' and '.join(paths)} both have the URL /{url}/; rename one."


def _follow_redirect(page: Page) -> None:
    """Jekyll's redirects, which other generators' plugins have copied."""
    page.redirects += map(str, as_list(page.meta.pop("redirect_from", None)))
    for address in as_list(page.meta.pop("redirect_to", None))[:1]:
        if page.is_empty:
            page.meta["book"] = False
        page.text = f"{page.text.rstrip()}\n\n{link(address, address)}\n"
        page.report.changes["redirects to elsewhere, now pages with a link"] += 1


def _redirects(pages: list[Page]) -> Iterator[tuple[str, str]]:
    """Small pages that keep other sites' links alive."""
    taken = {plain_address(page.path) for page in pages} | {"", "downloads", "contribute", "license"}
    for page in (page for page in pages if not page.is_draft):
        for old in (safe_path(each) for each in page.redirects if plain_address(each) not in taken):
            path = old if old.endswith(".html") else f"{old}/index.html"
            new = posixpath.dirname(page.path) if is_index(page.path) else page.path.removesuffix(".md")
            address = quote(relative_path(new, path))
            yield path, _REDIRECT.format(f"{address}/", html.escape(page.title))


def _files(site: Site, pages: list[Page], links: Links) -> dict[str, Path]:
    """What the pages link to, and the site's other pictures and PDFs, unless only pages that stay behind name them."""
    copied = {page.file for page in pages}
    behind = [file for name, file in site.names.items() if site.is_page(name) and file not in copied]
    behind += [file for each in site.folder.ignored for file in (each, *each.rglob("*.md")) if file.suffix == ".md"]
    private = unquote("\n".join(file.read_text("utf-8", "replace") for file in behind if file.is_file())).lower()
    published = {file for name, file in site.names.items() if not site.is_theme(name)}
    published.update(file for folder in site.static for file in site.folder.under(site.root / folder).values())
    files = {}
    for file, path in site.other_files.items():
        is_wanted = file.name == NAV_FILE or (file.suffix.lower() in MEDIA and file.name.lower() not in private)
        if file in links.used or (is_wanted and file in published):
            files[path] = file
        elif file.suffix.lower() == ".astro" and file.is_relative_to(site.root / "src" / "pages"):
            site.report.to_do.append(Problem("this page is a program, not Markdown", Place(file)))
        elif file in published and not _LICENSE_FILE.fullmatch(file.name):
            site.report.left_out["files that no page uses"].append(file)
    return files


def _with_credits(start: NewProject, site: Site, target: Path) -> NewProject:
    """What the user did not say comes from the site's own settings. Nothing is made up."""
    about = {key: _plain(value) for key, value in site.about.items() if isinstance(value, str)}
    language = about.get("language", "")
    return replace(
        start,
        title=start.title or about.get("title") or name_of(target),
        author=start.author or about.get("author") or "its authors",
        notice=start.notice or about.get("notice") or "See the original for its terms of use.",
        description=about.get("description", ""),
        language=language if re.fullmatch(LANGUAGE_CODE, language) else start.language,
    )


def _plain(text: str) -> str:
    """A footer's HTML as text, with the addresses that it links to."""
    text = re.sub(r"""<a\s[^>]*href=["'](http[^"']*)["'][^>]*>(.*?)</a>""", r"\2 (\1)", text)
    return " ".join(html.unescape(without_tags(text)).split())


def _write(draft: Path, site: Site, texts: dict[str, str], copies: dict[str, Path]) -> None:
    for path, source in (copies | texts).items():
        (file := draft / "content" / path).parent.mkdir(parents=True, exist_ok=True)
        if isinstance(source, Path):
            shutil.copyfile(source, file)
        else:
            file.write_bytes(source.encode())
    for file in site.folder.files:
        if file.parent == site.folder.root and _LICENSE_FILE.fullmatch(file.name):
            shutil.copyfile(file, draft / file.name)
    if site.report.to_do:
        lines = (
            f"{each.place.file.relative_to(site.root).as_posix()}:{each.place.line}: {each.message}\n"
            for each in site.report.to_do
            if each.place
        )
        (draft / TO_DO_FILE).write_bytes("".join(lines).encode())
