"""The PDFs that are laid out from a game's pages: its rulebook, and the pages that ask to be printed alone."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from d6srd.books.book_text import BookText, anchor
from d6srd.games import Game
from d6srd.games.entries import Ruling
from d6srd.pages.navigation import Section
from d6srd.pages.pages import Page, game_of, is_page, split_front_matter
from d6srd.pages.titles import alphabetical
from d6srd.pdf.jobs import Job, print_job
from d6srd.project import Project
from d6srd.templating import Templates

RULEBOOK = "rulebook"
PAGE_LIMITS = {"screen": 2, "handout": 1, "scenario": 1}  # for each value of `print` in front matter
LONGEST_TERM = 2  # words; nobody looks up a ruling called "When to spend a token" under W


def book_titles(project: Project, game: Game[Any]) -> dict[str, str]:
    """The title of each book that a game has, by kind."""
    paths = [path for path in project.content if is_page(path) and _belongs(project, game, path)]
    metas = [split_front_matter(project.content[path])[0].data for path in paths]
    kinds = [RULEBOOK] if any(map(in_rulebook, metas)) else []
    kinds += [kind for kind in PAGE_LIMITS if any(meta.get("print") == kind for meta in metas)]
    return {kind: project.strings[f"book_{kind}"] for kind in kinds}


def book_job(project: Project, nav: Section, game: Game[Any], kind: str, paper: str) -> Job:
    def chosen(page: Page) -> bool:
        wanted = in_rulebook(page.meta) if kind == RULEBOOK else page.meta.get("print") == kind
        return wanted and _belongs(project, game, page.path)

    text = BookText(project, game, list(filter(chosen, nav.pages())), whole=kind == RULEBOOK)
    chapters = list(_chapters(nav, text, part=""))
    title = project.strings[f"book_{kind}"]
    names = {"kind": kind, "book": title, "chapters": chapters, "index": _index(game, text)}
    template = "print/rulebook.html" if kind == RULEBOOK else "print/leaflet.html"
    label = f"{game.rules.name}: {title} ({paper.title()})"
    job = print_job(Templates(project, game), project, template, paper, label, text.images, **names)
    return replace(job, most_pages=PAGE_LIMITS.get(kind), lenient=True)


def printed_outline(section: Section) -> list[Any]:
    """All that the books take from the pages and their order."""
    return [
        [item.title, printed_outline(item)] if isinstance(item, Section) else [item.path, item.meta, item.markdown]
        for item in section.items
        if isinstance(item, Section) or in_rulebook(item.meta) or "print" in item.meta
    ]


def _belongs(project: Project, game: Game[Any], path: str) -> bool:
    """A game's books hold its folder's pages, and a one-game project's own pages wherever they are."""
    inherited = path in project.content and not project.owns(project.content[path])
    return path.startswith(f"{game.id}/") or (game_of(project, path) == game.id and not inherited)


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
                "anchor": anchor(item.path),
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
