"""The files that a project offers, their previews, and the blanks that a browser fills."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing
from functools import cache, cached_property, lru_cache, partial
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from d6srd.books.books import RULEBOOK, Book, book_titles
from d6srd.books.cards import cards_job, decks, nine_to_a_page
from d6srd.books.epub import epub
from d6srd.books.faults import BookFault
from d6srd.books.papers import SIZES
from d6srd.books.vault import vault
from d6srd.cache import key_for, recall, store
from d6srd.errors import D6srdError
from d6srd.games.characters import CreatureFile
from d6srd.games.playable import AnyPlayable, Playable
from d6srd.pages.dependencies import project_fingerprint
from d6srd.pages.navigation import Section
from d6srd.pdf.book_parts import joined
from d6srd.pdf.filling import CONTINUATION
from d6srd.pdf.jobs import PAPERS, Job, as_finished, pango_version, run_jobs
from d6srd.pdf.previews import preview
from d6srd.pdf.sheet_writer import SheetWriter
from d6srd.progress import Progress, silent
from d6srd.project import Project
from d6srd.project.page_sources import PRINTED_ALONE
from d6srd.project.settings import FOLDED
from d6srd.system.sheets import SheetValues


class Download(NamedTuple):
    game: str
    group: str  # form, book, edition (of the rulebook), cards, pack or character
    kind: str  # the name of a form or a book, else the group
    title: str
    description: str
    character: str = ""  # the id of a ready-made character
    formats: tuple[str, ...] = PAPERS  # the papers of a PDF, or another kind of file's ending

    @property
    def files(self) -> dict[str, str]:
        """Each one's path on the site, by format."""
        return {each: self._stem + (f"-{each}.pdf" if each in SIZES else f".{each}") for each in self.formats}

    @property
    def preview(self) -> str:
        return "" if self.character or self.group == "edition" else f"{self._stem}.webp"

    @property
    def _stem(self) -> str:
        return "downloads/" + "-".join(filter(None, (self.game, self.kind, self.character)))


class _Recipe(NamedTuple):
    make: Callable[[], bytes]
    game: str
    paper: str
    needs: tuple[str, ...] = ()  # the forms and books that must be laid out first
    reads: tuple[str, ...] = ()  # any other books whose pages it is made of


def catalogue(project: Project) -> list[dict[str, Any]]:
    """What pages see as `downloads`."""
    return [each._asdict() | {"files": each.files, "preview": each.preview} for each in _offered(_writer(project))]


@lru_cache(maxsize=1)
def _writer(project: Project) -> SheetWriter:
    """The catalogue and the files share one, so that each form's template is compiled once."""
    return SheetWriter(project)


def _offered(writer: SheetWriter) -> Iterator[Download]:
    words = writer.project.strings
    for game in writer.project.games.values():
        forms = writer.forms(game.id)
        yield from (Download(game.id, "form", name, *forms.listing(name)) for name in forms.names)
        for kind, title in book_titles(writer.project, game).items():
            papers = writer.project.settings.book.papers if kind == RULEBOOK else PAPERS
            yield Download(game.id, "book", kind, title, words[f"download_about_{kind}"], formats=papers)
            yield from _editions(writer.project, game.id) if kind == RULEBOOK else ()
        for kind, (_, title) in decks(writer.project, game).items():
            yield Download(game.id, "cards", kind, title, words["cards_about"])
        if isinstance(game, Playable) and forms.names and (game.characters or game.enemies):
            yield Download(game.id, "pack", "pack", words["download_pack"], words["download_about_pack"])
            for file in game.characters:
                yield Download(game.id, "character", "character", file.creature.name, file.creature.concept, file.id)


def _editions(project: Project, game_id: str) -> Iterator[Download]:
    book, words = project.settings.book, project.strings
    for_a_shop = (book.print_shop,) if book.print_shop else ()
    for name, kind, formats in (
        ("booklet", "booklet", tuple(paper for paper in book.papers if book.booklet and paper in FOLDED)),
        ("epub", RULEBOOK, ("epub",)),
        ("vault", "markdown", ("zip",)),
        ("interior", "interior", for_a_shop),
        ("cover", "cover", for_a_shop),
    ):
        if formats:
            title, about = words[f"download_{name}"], words[f"download_about_{name}"]
            yield Download(game_id, "edition", kind, title, about, formats=formats)


def _preview_of(pdf: Callable[[], bytes]) -> bytes:
    return preview(pdf())


class Downloads:
    """Makes any of the files on request. Listing them costs next to nothing."""

    def __init__(self, project: Project, nav: Section, files: Mapping[str, bytes | Path]) -> None:
        self._project, self._nav, self._files, self._writer = project, nav, files, _writer(project)
        self._books: dict[tuple[str, str], Book] = {}
        self._pdfs: dict[tuple[str, str, str], bytes] = {}
        self._fingerprint, self.language = project_fingerprint(project), project.language

    @property
    def paths(self) -> list[str]:
        return list(self._recipes)

    def make(self, paths: Iterable[str], progress: Progress) -> dict[str, bytes]:
        """The files, by their path on the site. What is needed for those not in the cache is laid out in one batch."""
        recipes = {path: self._recipes[path] for path in paths}
        keys = {path: self._key(path, each.game, *each.needs, *each.reads) for path, each in recipes.items()}
        found = {path: content for path, key in keys.items() if (content := recall(key))}
        if waiting := {path: recipe for path, recipe in recipes.items() if path not in found}:
            progress(f"Making {len(waiting)} of {len(recipes)} downloads")
            found |= self._made(waiting, progress)
            self._store({keys[path]: found[path] for path in waiting})
        return {path: found[path] for path in recipes}

    def _made(self, recipes: dict[str, _Recipe], progress: Progress) -> dict[str, bytes]:
        """Each is made as soon as what it needs has been laid out, while the other cores lay out the rest."""
        needs = {path: [(each.game, name, each.paper) for name in each.needs] for path, each in recipes.items()}
        jobs = {need: self._jobs(*need, progress) for need in dict.fromkeys(chain(*needs.values()))}
        keys = {need: {job.key for job in each} for need, each in jobs.items()}
        made, laid_out = dict[str, bytes](), set[str]()
        with closing(as_finished(list({job.key: job for job in chain(*jobs.values())}.values()), progress)) as batches:
            for finished in batches:
                laid_out.update(finished)
                for path in recipes:
                    if path not in made and all(keys[need] <= laid_out for need in needs[path]):
                        made[path] = recipes[path].make()
        return made

    def faults(self, *, laid_out: bool = False) -> list[BookFault]:
        """What the books lack. With `laid_out`, that includes what only their layout shows."""
        project = self._project
        books = [self._book(game.id, kind) for game in project.games.values() for kind in book_titles(project, game)]
        found = map(self._faults_once_laid_out if laid_out else Book.faults, books)
        return list(dict.fromkeys(chain(*found)))

    def _faults_once_laid_out(self, book: Book) -> list[BookFault]:
        """It is cached, so that every build says so. The layout's account would repeat what was foreseen."""
        if not (found := recall(key := self._key(f"{book.game.id} {book.kind} faults", book.game.id, book.kind))):
            left_out: list[str] = []
            for job in {job.key: job for paper in book.papers for job in book.jobs(paper)}.values():
                run_jobs([job], left_out=left_out)
            self._store({key: (found := json.dumps(book.faults() or list(map(BookFault, left_out))).encode())})
        return [BookFault(*each) for each in json.loads(found)]

    def _key(self, name: str, game_id: str, *made_of: str) -> str:
        pages = (self._book(game_id, kind).fingerprint for kind in made_of if kind in (RULEBOOK, *PRINTED_ALONE))
        return key_for(pango_version(), self._fingerprint, name, *pages)

    def _store(self, made: dict[str, bytes]) -> None:
        if project_fingerprint(self._project) == self._fingerprint:  # or a file was saved while they were being made
            for key, content in made.items():
                store(key, content)

    @cached_property
    def _recipes(self) -> dict[str, _Recipe]:
        recipes: dict[str, _Recipe] = {}
        for each in _offered(self._writer):
            if recipes.keys() & each.files.values():
                raise D6srdError(
                    f"another download is called '{each.kind}'; rename {each.game}/sheets/{each.kind}.html"
                )
            by_paper = {paper: self._recipe(each, paper) for paper in each.formats}
            recipes |= {each.files[paper]: recipe for paper, recipe in by_paper.items()}
            if each.preview:
                first = by_paper[paper := each.formats[0]]
                recipes[each.files[paper]] = first._replace(make=(pdf := cache(first.make)))
                recipes[each.preview] = first._replace(make=partial(_preview_of, pdf))
        for game in self._project.games.values():
            if isinstance(game, Playable) and self._writer.forms(game.id).names:
                recipes |= self._for_browsers(game.id)
        return recipes

    def _recipe(self, download: Download, paper: str) -> _Recipe:
        game, kind = self._project.game(download.game), download.kind
        if download.group == "form":
            return _Recipe(partial(self._writer.blank, game.id, kind, paper), game.id, paper, (kind,))
        if download.group == "book":
            return _Recipe(partial(self._pdf, game.id, kind, paper), game.id, paper, (kind,))
        if download.group == "edition":
            return self._edition(self._book(game.id, RULEBOOK), kind, paper)
        if download.group == "cards":
            return _Recipe(lambda: nine_to_a_page(self._pdf(game.id, kind, paper), paper), game.id, paper, (kind,))
        playable = self._project.playable(game.id)
        forms = (*self._writer.forms(game.id).names, CONTINUATION)
        if download.group == "pack":
            titles = book_titles(self._project, game)
            books = [kind for kind in PRINTED_ALONE if kind in titles]
            return _Recipe(partial(self._pack, playable, books, paper), game.id, paper, (*forms, *books))
        files = [file for file in playable.characters if file.id == download.character]
        return _Recipe(lambda: self._writer.pdf([self._values(playable, files)], paper), game.id, paper, forms)

    def _edition(self, book: Book, kind: str, paper: str) -> _Recipe:
        game_id, papers = book.game.id, book.papers
        if kind == "markdown":
            return _Recipe(partial(vault, book), game_id, "", reads=(RULEBOOK,))
        if kind == RULEBOOK:
            return _Recipe(lambda: epub(book, self._pdf(game_id, kind, papers[0])), game_id, papers[0], (kind,))

        def impose() -> bytes:
            from d6srd.pdf.imposition import booklet, interior, with_bleed  # pikepdf is slow to import

            if kind == "cover":
                return with_bleed(*run_jobs([book.shop_job(paper, "cover")]))
            pdf = self._pdf(game_id, RULEBOOK, paper)
            return booklet(pdf) if kind == "booklet" else interior(pdf, *run_jobs([book.shop_job(paper, "title")]))

        return _Recipe(impose, game_id, paper, (RULEBOOK,))

    def _jobs(self, game_id: str, name: str, paper: str, progress: Progress = silent) -> list[Job]:
        forms = self._writer.forms(game_id)
        if name in (*forms.names, CONTINUATION):
            return [forms.job(name, paper)]
        if name in decks(self._project, game := self._project.game(game_id)):
            return [cards_job(self._project, game, name, self._files)]
        return self._book(game_id, name).jobs(paper, progress)

    def _book(self, game_id: str, kind: str) -> Book:
        if (key := (game_id, kind)) not in self._books:
            self._books[key] = Book(self._project, self._nav, self._files, self._project.game(game_id), kind)
        return self._books[key]

    def _pdf(self, game_id: str, kind: str, paper: str) -> bytes:
        if (key := (game_id, kind, paper)) not in self._pdfs:
            jobs = self._jobs(game_id, kind, paper)
            self._pdfs[key] = joined(jobs, SIZES[paper]) if jobs[0].in_book else run_jobs(jobs)[0]
        return self._pdfs[key]

    def _pack(self, game: AnyPlayable, books: list[str], paper: str) -> bytes:
        pages = [self._pdf(game.id, kind, paper) for kind in books]
        title = f"{self._project.strings['download_pack']} · {game.rules.name}"
        party, enemies = self._values(game, game.characters), self._values(game, game.enemies)
        party[1].sort(key=len)  # an extra card among the sheets would put later fronts on backs when printed two-sided
        return self._writer.pdf([party, *pages, enemies], paper, title)

    def _values(self, game: AnyPlayable, files: list[CreatureFile]) -> tuple[str, list[list[SheetValues]]]:
        return game.id, [self._writer.values(game, file) for file in files]

    def _for_browsers(self, game_id: str) -> dict[str, _Recipe]:
        """What web/pdf-fill.js fetches."""
        forms = self._writer.forms(game_id)

        def typefaces() -> bytes:
            return json.dumps(list(map(vars, self._writer.field_fonts.faces)), separators=(",", ":")).encode()

        def blank(name: str, paper: str) -> bytes:
            return forms.blanks([name], paper)[name].to_json()

        return {f"{game_id}/forms/typefaces.json": _Recipe(typefaces, game_id, "")} | {
            f"{game_id}/forms/{name}-{paper}.json": _Recipe(partial(blank, name, paper), game_id, paper, (name,))
            for name in (*forms.builder_forms, CONTINUATION)
            for paper in PAPERS
        }
