"""The PDFs that a project offers, their previews, and the blanks that a browser fills."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from d6srd.books.books import book_job, book_titles
from d6srd.books.cards import cards_job, decks, nine_to_a_page
from d6srd.books.faults import BookFault
from d6srd.errors import D6srdError
from d6srd.games import Game
from d6srd.games.characters import CreatureFile, SheetValues
from d6srd.games.playable import AnyPlayable, Playable
from d6srd.pages.navigation import Section
from d6srd.pdf.filling import CONTINUATION
from d6srd.pdf.jobs import PAPERS, Job, run_jobs
from d6srd.pdf.press import Press
from d6srd.pdf.previews import preview
from d6srd.project import Project

_IN_THE_PACK = ("handout", "screen", "scenario")


class Download(NamedTuple):
    game: str
    group: str  # form, book, cards, pack or character
    kind: str  # the name of a form or a book, else the group
    title: str
    description: str
    character: str = ""  # the id of a ready-made character

    @property
    def files(self) -> dict[str, str]:
        """The PDF's path on the site, by paper."""
        return {paper: f"{self._stem}-{paper}.pdf" for paper in PAPERS}

    @property
    def preview(self) -> str:
        return "" if self.character else f"{self._stem}.webp"

    @property
    def _stem(self) -> str:
        return "downloads/" + "-".join(filter(None, (self.game, self.kind, self.character)))


class _Recipe(NamedTuple):
    make: Callable[[], bytes]
    game: str
    paper: str
    needs: tuple[str, ...] = ()  # the forms and books that must be laid out first


def catalogue(project: Project) -> list[dict[str, Any]]:
    """What pages see as `downloads`."""
    return [each._asdict() | {"files": each.files, "preview": each.preview} for each in _offered(_press(project))]


@lru_cache(maxsize=1)
def _press(project: Project) -> Press:
    """The catalogue and the files share one, so that each form's template is compiled once."""
    return Press(project)


def _offered(press: Press) -> Iterator[Download]:
    words = press.project.strings
    for game in press.project.games.values():
        forms = press.forms(game.id)
        yield from (Download(game.id, "form", name, *forms.listing(name)) for name in forms.names)
        for kind, title in book_titles(press.project, game).items():
            yield Download(game.id, "book", kind, title, words[f"download_about_{kind}"])
        for kind, (_, title) in decks(press.project, game).items():
            yield Download(game.id, "cards", kind, title, words["cards_about"])
        if isinstance(game, Playable) and forms.names and (game.characters or game.enemies):
            yield Download(game.id, "pack", "pack", words["download_pack"], words["download_about_pack"])
            for file in game.characters:
                yield Download(game.id, "character", "character", file.creature.name, file.creature.concept, file.id)


class Downloads:
    """Makes any of the files on request. Listing them costs next to nothing."""

    def __init__(self, project: Project, nav: Section, files: Mapping[str, bytes | Path]) -> None:
        self._project, self._nav, self._files, self._press = project, nav, files, _press(project)
        self._books: dict[tuple[str, str, str], tuple[Job, list[BookFault]]] = {}
        self._left_out: list[str] = []  # by the layout of the books that have been made

    @property
    def paths(self) -> list[str]:
        return list(self._recipes)

    def make(self, paths: Iterable[str], progress: Callable[[str], None]) -> dict[str, bytes]:
        """The files, by their path on the site. All that they need is laid out in one batch."""
        recipes = {path: self._recipes[path] for path in paths}
        needs = dict.fromkeys((each.game, name, each.paper) for each in recipes.values() for name in each.needs)
        run_jobs([self._job(*need) for need in needs], progress, self._left_out)
        progress("Filling sheets and drawing previews")
        return {path: recipe.make() for path, recipe in recipes.items()}

    def faults(self) -> list[BookFault]:
        """What the books lack. The layout's account would repeat what was foreseen, so it waits for that to go."""
        books = ((game.id, kind) for game in self._project.games.values() for kind in book_titles(self._project, game))
        foreseen = [fault for book in books for fault in self._book_job(*book, PAPERS[0])[1]]
        return list(dict.fromkeys(foreseen or map(BookFault, self._left_out)))

    @cached_property
    def _recipes(self) -> dict[str, _Recipe]:
        recipes: dict[str, _Recipe] = {}
        for each in _offered(self._press):
            if each.files[PAPERS[0]] in recipes:
                raise D6srdError(
                    f"another download is called '{each.kind}'; rename {each.game}/sheets/{each.kind}.html"
                )
            by_paper = {paper: self._recipe(each, paper) for paper in PAPERS}
            recipes |= {each.files[paper]: recipe for paper, recipe in by_paper.items()}
            if each.preview:
                recipes[each.preview] = _previewed(by_paper[PAPERS[0]])
        for game in self._project.games.values():
            if isinstance(game, Playable) and self._press.forms(game.id).names:
                recipes |= self._for_browsers(game.id)
        return recipes

    def _recipe(self, download: Download, paper: str) -> _Recipe:
        game, kind = self._project.game(download.game), download.kind
        if download.group == "form":
            return _Recipe(partial(self._press.blank, game.id, kind, paper), game.id, paper, (kind,))
        if download.group == "book":
            return _Recipe(partial(self._book, game, kind, paper), game.id, paper, (kind,))
        if download.group == "cards":
            return _Recipe(lambda: nine_to_a_page(self._book(game, kind, paper), paper), game.id, paper, (kind,))
        playable = self._project.playable(game.id)
        forms = (*self._press.forms(game.id).names, CONTINUATION)
        if download.group == "pack":
            titles = book_titles(self._project, game)
            books = [kind for kind in _IN_THE_PACK if kind in titles]
            return _Recipe(partial(self._pack, playable, books, paper), game.id, paper, (*forms, *books))
        files = [file for file in playable.characters if file.id == download.character]
        return _Recipe(lambda: self._press.pdf([self._values(playable, files)], paper), game.id, paper, forms)

    def _job(self, game_id: str, name: str, paper: str) -> Job:
        forms = self._press.forms(game_id)
        if name in (*forms.names, CONTINUATION):
            return forms.job(name, paper)
        if name in decks(self._project, game := self._project.game(game_id)):
            return cards_job(self._project, game, name, self._files)
        return self._book_job(game_id, name, paper)[0]

    def _book_job(self, game_id: str, kind: str, paper: str) -> tuple[Job, list[BookFault]]:
        if (key := (game_id, kind, paper)) not in self._books:
            self._books[key] = book_job(self._project, self._nav, self._files, self._project.game(game_id), kind, paper)
        return self._books[key]

    def _book(self, game: Game[Any], kind: str, paper: str) -> bytes:
        return run_jobs([self._job(game.id, kind, paper)])[0]

    def _pack(self, game: AnyPlayable, books: list[str], paper: str) -> bytes:
        pages = [self._book(game, kind, paper) for kind in books]
        title = f"{self._project.strings['download_pack']} · {game.rules.name}"
        party, enemies = self._values(game, game.characters), self._values(game, game.enemies)
        party[1].sort(key=len)  # an extra card among the sheets would put later fronts on backs when printed two-sided
        return self._press.pdf([party, *pages, enemies], paper, title)

    def _values(self, game: AnyPlayable, files: list[CreatureFile]) -> tuple[str, list[list[SheetValues]]]:
        return game.id, [self._press.values(game, file) for file in files]

    def _for_browsers(self, game_id: str) -> dict[str, _Recipe]:
        """What web/pdf-fill.js fetches."""
        forms = self._press.forms(game_id)

        def typefaces() -> bytes:
            return json.dumps(list(map(vars, self._press.typecase.faces)), separators=(",", ":")).encode()

        def blank(name: str, paper: str) -> bytes:
            return forms.blanks([name], paper)[name].to_json()

        return {f"{game_id}/forms/typefaces.json": _Recipe(typefaces, game_id, "")} | {
            f"{game_id}/forms/{name}-{paper}.json": _Recipe(partial(blank, name, paper), game_id, paper, (name,))
            for name in (*forms.names, CONTINUATION)
            for paper in PAPERS
        }


def _previewed(recipe: _Recipe) -> _Recipe:
    return recipe._replace(make=lambda: preview(recipe.make()))
