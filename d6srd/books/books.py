"""The books that are made of a game's pages: its rulebook, and the pages that ask to be printed alone."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import asdict, replace
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from d6srd.books.book_text import BookText, Placed, placed_pages
from d6srd.books.faults import BookFault, is_drawable, missing_characters
from d6srd.books.papers import MM, SIZES, Layout
from d6srd.books.typesetting import Block, blocks, leaflet
from d6srd.cache import key_for
from d6srd.games import Game
from d6srd.pages.navigation import Section
from d6srd.pages.page import to_tree
from d6srd.pdf.jobs import Job, print_job
from d6srd.pdf.volumes import numbered
from d6srd.project import Project
from d6srd.templating import Templates

RULEBOOK = "rulebook"
PAGE_LIMITS = {"screen": 2, "handout": 1, "scenario": 1}  # for each value of `print` in front matter
LONGEST_PART = 12_000  # the weight that is laid out at once: about 100 pages of A4, which take 300 MB

_COVER_ART = "print/cover.svg"
_IN_STYLES = re.compile(r"""url\(["']?([^"')]+)""")


def book_titles(project: Project, game: Game[Any]) -> dict[str, str]:
    """The title of each book that a game has, by kind."""
    pages = (page for page in project.published.pages.values() if _belongs(project, game, page.path, page.file))
    metas = [page.meta for page in pages if not (page.draft or project.published.is_draft(page.path))]
    kinds = [RULEBOOK] if any(map(in_rulebook, metas)) else []
    kinds += [kind for kind in PAGE_LIMITS if any(meta.get("print") == kind for meta in metas)]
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
        self._faults: list[BookFault] = []
        self._parts: dict[Layout | str, list[Job]] = {}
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
        return Templates(self.project, self.game)

    def faults(self) -> list[BookFault]:
        """What it will lack, as far as that can be known with no layout."""
        self._unnumbered(self.project.settings.book.papers[0] if self.kind == RULEBOOK else "a4")
        return list(dict.fromkeys(self._faults))

    def jobs(self, paper: str, progress: Callable[[str], None] = lambda step: None) -> list[Job]:
        """A leaflet's one job, or those for a rulebook's parts, which papers of nearly the same size share."""
        if self.kind != RULEBOOK:
            return self._unnumbered(paper)
        if (layout := self._layout(paper)) not in self._numbered:
            self._numbered[layout] = numbered(
                self._unnumbered(paper), [SIZES[each] for each in layout.papers], progress
            )
        return self._numbered[layout]

    def shop_job(self, paper: str, side: str) -> Job:
        """For a print shop: the `title` page, or the `cover` that wraps round the book."""
        (width, height), book = SIZES[paper], self.project.settings.book
        layout = Layout.of(book.model_copy(update={"papers": (paper,)}), paper)
        names = {"layout": asdict(layout), "side": side, "spine": book.spine * MM}
        return self._job("print/print-shop.html", f"{width}pt {height}pt", side, **names, **self._cover)

    def _layout(self, paper: str) -> Layout:
        return Layout.of(self.project.settings.book, paper)

    def _unnumbered(self, paper: str) -> list[Job]:
        if (key := self._layout(paper) if self.kind == RULEBOOK else paper) not in self._parts:
            self._parts[key] = [self._leaflet(key)] if isinstance(key, str) else list(self._rulebook(key))
        return self._parts[key]

    def _leaflet(self, paper: str) -> Job:
        chapters = [{"title": chapter.title, "html": leaflet(chapter)} for chapter in self.text.chapters]
        return self._job("print/leaflet.html", paper, paper.title(), chapters=chapters)

    def _rulebook(self, layout: Layout) -> Iterator[Job]:
        parts = _in_parts([block for chapter in self.text.chapters for block in blocks(chapter, layout)])
        papers = ", ".join(self.project.strings[f"paper_{each.replace('-', '_')}"] for each in layout.papers)
        contents = self.text.contents()
        opens = {next(chapters)["anchor"] for _, chapters in groupby(contents, lambda chapter: chapter["part"])}
        names = {"layout": asdict(layout), "contents": contents, "opens": opens, "index": self.text.index()}
        for number, part in enumerate(parts, 1):
            runs = [
                {"columns": columns, "chapter": (run := list(found))[0].chapter, "blocks": [each.html for each in run]}
                for (columns, _), found in groupby(part, lambda each: (each.columns, each.columns or each.chapter))
            ]
            label = f"{papers}, {number}/{len(parts)}" if len(parts) > 1 else papers
            ends = {"first": number == 1, "last": number == len(parts)}
            size = f"{layout.width}pt {layout.height}pt"
            yield self._job("print/rulebook.html", size, label, runs=runs, **ends, **names, **self._cover)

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

    def _job(self, template: str, paper: str, label: str, **names: Any) -> Job:
        label = f"{self.game.rules.name}: {self.title} ({label})"
        job = print_job(self.templates, self.project, template, paper, label, kind=self.kind, book=self.title, **names)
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
    parts: list[list[Block]] = [[]]
    weight = 0.0
    for block in all_blocks:
        if weight > LONGEST_PART * (1 if block.columns == 0 else 1.2 if block.starts else 1.4):
            parts.append([])
            weight = 0
        parts[-1].append(block)
        weight += block.html.count("</") + len(block.html) / 100  # memory goes on elements and on lines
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
