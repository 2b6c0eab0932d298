"""The PDFs that are laid out from a game's pages: its rulebook, and the pages that ask to be printed alone."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from d6srd.books.book_text import BookText, anchor
from d6srd.books.faults import BookFault, is_drawable, missing_characters
from d6srd.games import Game
from d6srd.games.entries import Ruling
from d6srd.pages.navigation import Section
from d6srd.pages.page import Page, to_tree
from d6srd.pages.titles import alphabetical
from d6srd.pdf.jobs import Job, print_job
from d6srd.project import Project
from d6srd.templating import Templates

RULEBOOK = "rulebook"
PAGE_LIMITS = {"screen": 2, "handout": 1, "scenario": 1}  # for each value of `print` in front matter
LONGEST_TERM = 2  # words; nobody looks up a ruling called "When to spend a token" under W

_IN_STYLES = re.compile(r"""url\(["']?([^"')]+)""")


def book_titles(project: Project, game: Game[Any]) -> dict[str, str]:
    """The title of each book that a game has, by kind."""
    pages = (page for page in project.published.pages.values() if _belongs(project, game, page.path, page.file))
    metas = [page.meta for page in pages if not (page.draft or project.published.is_draft(page.path))]
    kinds = [RULEBOOK] if any(map(in_rulebook, metas)) else []
    kinds += [kind for kind in PAGE_LIMITS if any(meta.get("print") == kind for meta in metas)]
    return {kind: project.strings[f"book_{kind}"] for kind in kinds}


def book_job(
    project: Project, nav: Section, files: Mapping[str, bytes | Path], game: Game[Any], kind: str, paper: str
) -> tuple[Job, list[BookFault]]:
    """What to lay out, and what it will lack. `files` holds the site's pictures."""

    def chosen(page: Page) -> bool:
        wanted = in_rulebook(page.meta) if kind == RULEBOOK else page.meta.get("print") == kind
        return wanted and not page.draft and _belongs(project, game, page.path, page.source)

    text = BookText(project, game, list(filter(chosen, nav.pages())), files, whole=kind == RULEBOOK)
    chapters = list(_chapters(nav, text, part=""))
    title = project.strings[f"book_{kind}"]
    names = {"kind": kind, "book": title, "chapters": chapters, "index": _index(game, text)}
    template = "print/rulebook.html" if kind == RULEBOOK else "print/leaflet.html"
    label = f"{game.rules.name}: {title} ({paper.title()})"
    job = print_job(Templates(project, game), project, template, paper, label, None, **names)
    printed, pictures = _printed(job.html)
    assets, faults = dict(job.assets), list(missing_characters(project, printed, text))
    for address in pictures:
        path = address.removeprefix("content/")
        if path in files and is_drawable(path, files[path]):
            assets[address] = files[path]
        else:
            why = "is not a picture that a PDF can hold" if path in files else "is not under content/"
            source = text.images[path].source if path in text.images else project.templates[template]
            faults.append(BookFault(f"the book can't show '{path}', which {why}", str(source), Path(path).name))
    return replace(job, assets=assets, most_pages=PAGE_LIMITS.get(kind), lenient=True), faults


def _printed(document: str) -> tuple[str, list[str]]:
    """A book's text, and the address of each picture in its pages, its cover and its styles."""
    root = to_tree(document).getroottree()
    addresses = root.xpath("//img/@src | //image/@*[name() = 'href' or name() = 'xlink:href']")
    addresses += _IN_STYLES.findall(" ".join(root.xpath("//style/text() | //@style")))
    pictures = (
        unquote(each).removeprefix("./").lstrip("/") for each in addresses if not each.startswith(("data:", "#"))
    )
    return "".join(root.xpath("//text()[not(parent::style)]")), list(dict.fromkeys(pictures))


def printed_outline(section: Section) -> list[Any]:
    """All that the books take from the pages and their order."""
    return [
        [item.title, printed_outline(item)]
        if isinstance(item, Section)
        else [item.path, str(item.source), item.meta, item.html]
        for item in section.items
        if isinstance(item, Section) or in_rulebook(item.meta) or "print" in item.meta
    ]


def _belongs(project: Project, game: Game[Any], path: str, source: Path) -> bool:
    """A game's books hold its folder's pages, and a one-game project's own pages wherever they are."""
    return path.startswith(f"{game.id}/") or (project.game_of(path) == game.id and project.owns(source))


def in_rulebook(meta: dict[str, Any]) -> bool:
    return meta.get("book") is not False


def _chapters(section: Section, text: BookText, part: str) -> Iterator[dict[str, Any]]:
    """The printed pages in order. A part is the outermost group in the navigation, below the game itself."""
    for item in section.items:
        if isinstance(item, Section):
            yield from _chapters(item, text, part or ("" if item.title == text.game.rules.name else item.title))
        elif item.path in text.bodies:
            body = text.bodies[item.path]
            yield {
                "anchor": anchor(item.url),
                "title": body.xpath("string(h1)").strip() or item.title,
                "part": part,
                "minor": "for_each" in item.meta,
                "html": text.markup(item),
            }


def _index(game: Game[Any], text: BookText) -> list[dict[str, Any]]:
    """Every entry that the book shows, with the rulings about it beneath."""
    rules = game.rules
    homes = {each.get("data-rule").partition("/")[2]: each.get("id") for each in text.elements(".//*[@data-rule]")}
    shown = {reference: rules.entries[reference] for reference in homes if reference in rules.entries}
    rows: dict[str, dict[str, Any]] = {}

    def row(word: str) -> dict[str, Any]:
        word = word[0].upper() + word[1:]
        return rows.setdefault(word, {"word": word, "key": alphabetical(word), "anchors": [], "rulings": {}})

    for reference, entry in shown.items():
        words = [entry.name, *entry.terms]
        if isinstance(entry, Ruling) and (subject := shown.get(str(rules.reference(entry.about)))):
            row(subject.name)["rulings"][entry.name] = homes[reference]
            if len(entry.name.split()) > LONGEST_TERM:
                words = list(entry.terms)
        # One line for each stem, so that a term's plural does not get its own.
        for word in {word.casefold().removesuffix("s")[:4]: word for word in reversed(words)}.values():
            row(word)["anchors"].append(homes[reference])
    return sorted(rows.values(), key=lambda row: str(row["key"]))
