"""Finds the pages and PDFs that a change reaches by reading their sources, since rendering would run them.

What names a changed rule or uses an edited file is affected. What calls a calculator may be: only a run would tell.
"""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Any

from d6srd.books.books import RULEBOOK, in_rulebook
from d6srd.books.cards import decks
from d6srd.errors import D6srdError
from d6srd.games import Game, game_class
from d6srd.games.playable import Playable
from d6srd.games.random_tables import next_tables
from d6srd.loading import KeyPath
from d6srd.pages.dependencies import ONE_OF, Uses, passage_word
from d6srd.pages.jinja import has_jinja, page_words
from d6srd.pdf.forms import MAIN_FORM, Forms, form_templates
from d6srd.project import Project
from d6srd.project.page_sources import PRINTED_ALONE, is_page
from d6srd.review.changes import differences, system_changes
from d6srd.review.values import dotted
from d6srd.system.model import FOR_PAGES

_ROLLS = {"roll_grid", "roll_odds", "roll_ids"}
_CALCULATED = {"calc", "rules_of", "characters", "enemies", "left_out", *_ROLLS}
_ON_EVERY_PAGE = ("name", "version", "color", "source")


class Affected(dict[str, bool]):
    """For each thing that a change reaches, whether it surely does."""

    def add(self, name: str, *, affected: bool, possibly: bool) -> None:
        if affected or possibly:
            self[name] = affected or self.get(name, False)

    @property
    def affected(self) -> list[str]:
        return [name for name, sure in self.items() if sure]

    @property
    def possibly(self) -> list[str]:
        return [name for name, sure in self.items() if not sure]


@dataclass(frozen=True)
class Touched:
    """What has changed, for the pages of one game or for those of none."""

    paths: frozenset[str] = frozenset()  # as a template would spell them: rules.weapons.shotgun.damage
    names: frozenset[str] = frozenset()  # of entries, macros, templates and globals
    figures: bool = False  # calculators may answer differently
    everything: bool = False

    @cached_property
    def _holders(self) -> set[str]:
        return {holder for path in self._paths for holder in _and_its_holders(path)}

    @cached_property
    def _paths(self) -> set[str]:
        return _without_hyphens(self.paths)

    def named_in(self, words: set[str]) -> bool:
        """Whether the words name something changed, something that holds it, or a part of it."""
        paths = _without_hyphens(words)
        parts = (holder for path in paths for holder in _and_its_holders(path))
        return self.everything or bool(words & self.names or paths & self._holders or self._paths.intersection(parts))

    def feeds(self, words: set[str]) -> bool:
        picked = {word.removesuffix(ONE_OF) for word in words}
        return self.named_in(picked) or (self.figures and any(word.partition(".")[0] in _CALCULATED for word in picked))


def _without_hyphens(paths: Iterable[str]) -> set[str]:
    """A template may write a key's hyphen either way."""
    return {path.replace("-", "_") for path in paths}


def _and_its_holders(path: str) -> Iterator[str]:
    return accumulate(path.split("."), "{}.{}".format)


def touched(old: Game[Any], new: Game[Any], *, figures: bool, creatures: set[str]) -> Touched:
    """With {placeholders} filled, so that an entry whose text quotes a changed value counts too.

    `creatures` has "characters" if any changed, and "enemies" likewise.
    """
    was, now = (game.rules.model_dump(mode="json") for game in (old, new))
    changed = _with_borrowers([change.path for change in differences(was, now)], dict(_borrowed(new, now)))
    names = {name for path in changed for game in (old, new) for name in _names(game, path)}
    names |= creatures | ({"left_out"} if creatures else set())
    system = {change.path[1] for change in system_changes("", old.engine.document, new.engine.document)}
    names |= (_ROLLS if "rolls" in system else set()) | {f"system.{key}" for key in system}
    for section in FOR_PAGES:
        before, after = (game.engine.document.data.get(section) or {} for game in (old, new))
        names |= {passage_word(section, key) for key in before | after if before.get(key) != after.get(key)}
    names |= {"game.changes"} if old.changes != new.changes else set()
    everything = any(path[0] in _ON_EVERY_PAGE for path in changed) or bool(old.changes) != bool(new.changes)
    return Touched(frozenset(f"rules.{dotted(path)}" for path in changed), frozenset(names), figures, everything)


def _borrowed(game: Game[Any], value: Any, path: KeyPath = ()) -> Iterator[tuple[KeyPath, list[str]]]:
    """Each place where a random table names its rows or a table to roll on next, and the references that it names."""
    if isinstance(value, dict):
        if isinstance(rows := value.get("rows"), str):
            yield (*path, "rows"), [rows]
        if tables := [reference for name in next_tables(value) if (reference := game.rules.reference(name))]:
            yield (*path, "then"), tables
    parts = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for step, part in parts:
        yield from _borrowed(game, part, (*path, step))


def _with_borrowers(changed: list[KeyPath], borrowed: dict[KeyPath, list[str]]) -> list[KeyPath]:
    """A table changes with all that it borrows, however many tables lie between."""
    touch = Touched(frozenset(map(dotted, changed)))
    more = [path for path, references in borrowed.items() if touch.named_in(set(references))]
    rest = {path: borrowed[path] for path in borrowed.keys() - set(more)}
    return changed + _with_borrowers(more, rest) if more else changed


def _names(game: Game[Any], path: KeyPath) -> Iterator[str]:
    for reference in game.rules.entries.keys() & set(_and_its_holders(dotted(path))) - {dotted(path[:2])}:
        yield from (game.rules.entries[reference].id, reference)  # entries within entries
    if entry := game.rules.entries.get(reference := dotted(path[:2])):
        yield from (entry.id, reference)
        if entry.terms or path[0] == "glossary":
            yield "entries"
        if about := game.rules.reference(getattr(entry, "about", "")):  # a ruling is printed beside its rule
            yield from (about, about.partition(".")[2], f"rules.{about.partition('.')[0]}")
    elif len(path) == 1:
        yield f"game.{path[0]}"


def affected(project: Project, touches: dict[str, Touched], edited: list[str]) -> tuple[Affected, Affected]:
    """The pages, by their path under content/, and the PDFs, by their name less the paper size."""
    pages, pdfs = Affected(), Affected()
    templates = {path.removeprefix("templates/") for path in edited if path.startswith("templates/")}
    shared = _for_pages_of_no_game(touches.values())
    for game_id in (*project.data_folders, None):
        own_pdfs = Affected()  # by their kind
        uses, touch = Uses(project, game_id), touches.get(game_id, Touched()) if game_id else shared
        # This macro picks out the rulings about its arguments, so a changed ruling counts as a change to its rule.
        uses.by_word.get("rulings", set()).discard("rules.rulings")
        for path, page in ((path, page) for path, page in project.published.pages.items() if page.game == game_id):
            meta, words = page.meta, uses.of(page_words(page) if has_jinja(page.text) else ())
            is_own = project.owns(page.file)
            is_edited = (is_own and page.file.relative_to(project.root).as_posix() in edited) or bool(templates & words)
            verdict = {
                "affected": is_edited or touch.named_in(words),
                "possibly": touch.feeds(words) or (touch.figures and bool({"scripts", "needs"} & meta.keys())),
            }
            pages.add(path, **verdict)
            in_books = game_id and (path.startswith(f"{game_id}/") or is_own)
            for book in _books_of(meta) if in_books else ():
                own_pdfs.add(book, **verdict)
        if game_id:
            _add_forms(own_pdfs, project, game_id, uses, templates, touch)
            _add_cards(own_pdfs, project, game_id, uses, templates, touch)
            pdfs |= {f"{game_id}-{kind}": is_sure for kind, is_sure in own_pdfs.items()}
    added_or_gone = (path.removeprefix("content/") for path in edited if path.startswith("content/") and is_page(path))
    pages.update(dict.fromkeys(added_or_gone, True))
    return pages, pdfs


def _for_pages_of_no_game(touches: Collection[Touched]) -> Touched:
    """They see each game's summary as games(), and must ask for more with rules_of()."""
    summary = any(touch.everything or "game.tagline" in touch.names for touch in touches)
    return Touched(names=frozenset(["games"] if summary else []), figures=any(touch.figures for touch in touches))


def _books_of(meta: dict[str, Any]) -> list[str]:
    return [RULEBOOK] * in_rulebook(meta) + [kind for kind in PRINTED_ALONE if meta.get("print") == kind]


def _add_cards(pdfs: Affected, project: Project, game_id: str, uses: Uses, edited: set[str], touch: Touched) -> None:
    with suppress(D6srdError):  # the report says why the game can't be loaded
        for kind, (collection, _) in decks(project, project.game(game_id)).items():
            words = uses.of({"print/cards.html", f"rules.{collection}"})
            pdfs.add(kind, affected=touch.named_in(words) or bool(edited & words), possibly=touch.figures)


def _add_forms(pdfs: Affected, project: Project, game_id: str, uses: Uses, edited: set[str], touch: Touched) -> None:
    """A form's script holds tables of the rules, and the table pack joins the other PDFs."""
    for form, template in form_templates(project, game_id).items():
        words = uses.of({template, f"{game_id}/figures.js"})
        affected = touch.named_in(words) or bool(edited & words)
        pdfs.add(form, affected=affected, possibly=touch.figures or touch.feeds(words))
    game = None
    with suppress(D6srdError):
        game = project.game(game_id)
    for name, section in Forms(project, game).usual_forms.items() if game else ():
        pdfs.add(name, affected=touch.named_in({f"system.{section}"}), possibly=touch.figures)
    if issubclass(type(game) if game else game_class(game_id), Playable):
        filled = MAIN_FORM in pdfs.affected or "characters" in touch.names
        has_changed_parts = bool(set(pdfs.affected) - {RULEBOOK})
        pdfs.add("character-*", affected=filled, possibly=touch.figures)
        pdfs.add("pack", affected=filled or "enemies" in touch.names, possibly=touch.figures or has_changed_parts)
