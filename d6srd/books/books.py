"""The books that are made of a game's pages: its rulebook, and the pages that ask to be printed alone."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import asdict, replace
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from d6srd.books.book_text import BookText, Placed, placed_pages
from d6srd.books.faults import BookFault, is_drawable, missing_characters
from d6srd.books.papers import MM, Layout
from d6srd.books.typesetting import Block, blocks, leaflet
from d6srd.cache import key_for
from d6srd.games import Game
from d6srd.languages.gaps import has_marks
from d6srd.pages.navigation import Section
from d6srd.pages.page import to_tree
from d6srd.pdf.book_parts import numbered
from d6srd.pdf.jobs import PAPERS, Job, print_job
from d6srd.progress import Progress, silent
from d6srd.project import Project, settings
from d6srd.project.page_sources import PRINTED_ALONE
from d6srd.templating import Templates

RULEBOOK = "rulebook"
PAGE_LIMITS = dict.fromkeys(PRINTED_ALONE, 1) | {"screen": 2}
LONGEST_PART = 5000  # in weight: about 30 pages of A4. A book of up to three times that is laid out whole.

_COVER_ART = "print/cover.svg"
_IN_STYLES = re.compile(r"""url\(["']?([^"')]+)""")


def book_titles(project: Project, game: Game[Any]) -> dict[str, str]:
    """The title of each book that a game has, by kind."""
    pages = (page for page in project.published.pages.values() if _belongs(project, game, page.path, page.file))
    metas = [page.meta for page in pages if not (page.draft or project.published.is_draft(page.path))]
    kinds = [RULEBOOK] if any(map(in_rulebook, metas)) else []
    kinds += [kind for kind in PRINTED_ALONE if any(meta.get("print") == kind for meta in metas)]
    return {kind: project.strings[f"book_{kind}"] for kind in kinds}


def _belongs(project: Project, game: Game[Any], path: str, source: Path) -> bool:
    """A game's books hold its folder's pages, and a one-game project's own pages wherever they are."""
    return path.startswith(f"{game.id}/") or (project.game_of(path) == game.id and project.owns(source))


def in_rulebook(meta: dict[str, Any]) -> bool:
    return meta.get("book") is not False


class Book:
    """One of a game's books. `files` holds the site's pictures. Nothing is prepared until it is asked for."""

    def __init__(
        self, project: Project, nav: Section, files: Mapping[str, bytes | Path], game: Game[Any], kind: str
    ) -> None:
        self.project, self.files, self.game, self.kind = project, files, game, kind
        self.title = project.strings[f"book_{kind}"]
        self.placed = list(filter(self._holds, placed_pages(nav, game.rules.name)))
        self._settings = project.settings.book if kind == RULEBOOK else settings.Book(papers=PAPERS)
        self._faults: list[BookFault] = []
        self._parts: dict[Layout, list[Job]] = {}
        self._numbered: dict[Layout, list[Job]] = {}

    def _holds(self, placed: Placed) -> bool:
        page = placed.page
        wanted = in_rulebook(page.meta) if self.kind == RULEBOOK else page.meta.get("print") == self.kind
        return wanted and not page.draft and _belongs(self.project, self.game, page.path, page.source)

    @cached_property
    def fingerprint(self) -> str:
        """Of all that it takes from the pages and their order."""
        return key_for(*(f"{page.path} {page.source} {page.meta} {place} {page.html}" for page, *place in self.placed))

    @cached_property
    def text(self) -> BookText:
        return BookText(self.project, self.game, self.placed, self.files, whole=self.kind == RULEBOOK)

    @cached_property
    def templates(self) -> Templates:
        templates, gaps = Templates(self.project, self.game), self.project.language.layer.gaps
        if any(has_marks(gaps.marked(each.page.html)) for each in self.placed):  # its credits are rendered apart
            templates.provide(untranslated=True)
        return templates

    @property
    def papers(self) -> tuple[str, ...]:
        return self._settings.papers

    def faults(self) -> list[BookFault]:
        """What it will lack, as far as that can be known with no layout."""
        self._unnumbered(Layout.of(self._settings, self.papers[0]))
        return list(dict.fromkeys(self._faults))

    def jobs(self, paper: str, progress: Progress = silent) -> list[Job]:
        """One for each part. Papers of nearly the same size share them."""
        if (layout := Layout.of(self._settings, paper)) not in self._numbered:
            self._numbered[layout] = numbered(self._unnumbered(layout), progress)
        return self._numbered[layout]

    def shop_job(self, paper: str, side: str) -> Job:
        """For a print shop: the `title` page, or the `cover` that wraps round the book."""
        layout = Layout.of(self._settings.model_copy(update={"papers": (paper,)}), paper)
        return self._job("print/print-shop.html", layout, side=side, spine=self._settings.spine * MM, **self._cover)

    def _unnumbered(self, layout: Layout) -> list[Job]:
        if layout not in self._parts:
            self._parts[layout] = list(self._rulebook(layout)) if self.kind == RULEBOOK else [self._leaflet(layout)]
        return self._parts[layout]

    def _leaflet(self, layout: Layout) -> Job:
        chapters = [{"title": chapter.title, "html": leaflet(chapter)} for chapter in self.text.chapters]
        return self._job("print/leaflet.html", layout, chapters=chapters)

    def _rulebook(self, layout: Layout) -> Iterator[Job]:
        parts, contents = _in_parts(blocks(self.text.chapters, layout)), self.text.contents()
        opens = {next(chapters)["anchor"] for _, chapters in groupby(contents, lambda chapter: chapter["part"])}
        names: dict[str, Any] = {"contents": contents, "opens": opens, "index": self.text.index(), **self._cover}
        for number, part in enumerate(parts, 1):
            runs = [
                {"columns": columns, "chapter": (run := list(found))[0].chapter, "blocks": [each.html for each in run]}
                for (columns, _), found in groupby(part, lambda each: (each.columns, each.columns or each.chapter))
            ]
            job = self._job(
                "print/rulebook.html", layout, runs=runs, first=number == 1, last=number == len(parts), **names
            )
            yield replace(job, label=f"{job.label}, part {number}") if len(parts) > 1 else job

    @cached_property
    def _cover(self) -> dict[str, str]:
        """A picture, or else a drawing: the project's own for all its games, or this game's, or our plain one."""
        templates, for_game = self.project.templates, f"{self.game.id}/cover.svg"
        art = for_game if for_game in templates else _COVER_ART
        if self.project.owns(templates[_COVER_ART]) and not self.project.owns(templates[art]):
            art = _COVER_ART
        path = self.project.settings.book.cover
        if path and not (path in self.files and is_drawable(path, self.files[path])):
            self._refuse(path, self.project.document.place(("book", "cover")).file)
            path = ""
        return {"cover_art": art, "cover_picture": path and quote(f"content/{path}")}

    def _job(self, template: str, layout: Layout, **names: Any) -> Job:
        papers = ", ".join(self.project.strings[f"paper_{each.replace('-', '_')}"] for each in layout.papers)
        names |= {"kind": self.kind, "book": self.title, "layout": asdict(layout)}
        label = f"{self.game.rules.name}: {self.title} ({papers})"
        job = print_job(self.templates, self.project, template, layout.papers[0], label, **names)
        printed, pictures = _printed(job.html)
        self._faults += missing_characters(self.project, printed, self.text)
        assets = dict(job.assets)
        for address in pictures:
            if (path := address.removeprefix("content/")) in self.files and is_drawable(path, self.files[path]):
                assets[address] = self.files[path]
            else:
                page = self.text.images.get(path)
                self._refuse(path, page.source if page else self.project.templates[names.get("cover_art", template)])
        return replace(job, assets=assets, most_pages=PAGE_LIMITS.get(self.kind), lenient=True)

    def _refuse(self, path: str, source: Path) -> None:
        why = "is not a picture that a PDF can hold" if path in self.files else "is not under content/"
        self._faults.append(BookFault(f"the book can't show '{path}', which {why}", str(source), Path(path).name))


def _in_parts(all_blocks: list[Block]) -> list[list[Block]]:
    """Each part starts a page, so it ends before a chapter if it can, or else before a heading."""
    weights = [each.html.count("</") + len(each.html) / 100 for each in all_blocks]  # memory goes on elements and lines
    if sum(weights) <= 3 * LONGEST_PART:
        return [all_blocks]
    parts: list[list[Block]] = [[]]
    so_far = 0.0
    for block, weight in zip(all_blocks, weights, strict=True):
        if so_far > LONGEST_PART * (1 if block.columns == 0 else 1.3 if block.starts else 1.6):
            parts.append([])
            so_far = 0
        parts[-1].append(block)
        so_far += weight
    return parts


def _printed(document: str) -> tuple[str, list[str]]:
    """A book's text, and the address of each picture in its pages, its cover and its styles."""
    root = to_tree(document).getroottree()
    addresses = root.xpath("//img/@src | //image/@*[name() = 'href' or name() = 'xlink:href']")
    addresses += _IN_STYLES.findall(" ".join(root.xpath("//style/text() | //@style")))
    pictures = (
        unquote(each).removeprefix("./").lstrip("/") for each in addresses if not each.startswith(("data:", "#"))
    )
    return "".join(root.xpath("//text()[not(parent::style)]")), list(dict.fromkeys(pictures))
