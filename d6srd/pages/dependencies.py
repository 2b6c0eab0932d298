"""What a page's Jinja depends on, read from its syntax tree. Nothing here runs a template."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from typing import Any

from jinja2 import Environment, TemplateSyntaxError, nodes

from d6srd.cache import key_for
from d6srd.errors import D6srdError
from d6srd.games import Game
from d6srd.games.playable import Playable
from d6srd.project import SETTINGS_FILE, SRD, Project
from d6srd.project.credits import image_credits
from d6srd.system.formulas import parts_of, signature
from d6srd.system.model import FOR_PAGES
from d6srd.system.parsing import Node
from d6srd.system.passages import Part
from d6srd.templating.context import project_view
from d6srd.templating.environment import SYNTAX

ONE_OF = "[]"  # ends a word where the template picks one part of it, and only a run would tell which
ANY_TEMPLATE = "*"  # stands for a template whose name is computed

_NAME_OR_PATH = re.compile(r"[\w./ -]{1,200}")
_WHOLE = ("values", "items", "keys")
_SHOWING = {"example", "show", "figures"}
_FROM_SETTINGS = {"project", "image_credits", "edition_credit", "t", "game", "dice", "svg"}  # of a project's names

Outline = dict[str, list[str]]
"""The words that a template uses, by the macro or variable that it defines. "" has those outside any macro."""


def outline(text: str) -> Outline:
    """A word is a name with its attributes, or a piece of quoted text. Broken syntax has none.

    >>> outline('Prose. {{ table(rules.lamps.values(), {"Glow": "wild-die"}, rules.nets[id]) }}')
    {'': ['Glow', 'id', 'rules.lamps', 'rules.nets[]', 'table', 'wild-die']}
    """
    with suppress(TemplateSyntaxError, RecursionError):
        body = Environment(**SYNTAX).parse(text).body
        rest = [node for node in body if not isinstance(node, nodes.Macro)]
        found = {node.name: sorted(set(_words(node))) for node in body if isinstance(node, nodes.Macro)}
        inner: list[Any] = [each for node in rest for each in node.find_all((nodes.Name, nodes.Macro))]
        defined: Outline = {each.name: [] for each in inner if isinstance(each, nodes.Macro) or each.ctx == "store"}
        return defined | found | {"": sorted({word for node in rest for word in _words(node)})}
    return {"": [ANY_TEMPLATE]}


def _words(node: Any) -> Iterator[str]:
    if isinstance(node, nodes.Include | nodes.Import | nodes.FromImport | nodes.Extends):
        yield from [node.template.value] if isinstance(node.template, nodes.Const) else [ANY_TEMPLATE]
    if isinstance(node, nodes.Const) and isinstance(node.value, str) and _NAME_OR_PATH.fullmatch(node.value):
        yield from {node.value} - {"rules"}
    elif isinstance(node, nodes.Getitem) and (path := _path(node.node)):
        yield path + ONE_OF
        yield from _words(node.arg)
    elif path := _path(node):
        holder, _, last = path.rpartition(".")
        yield holder + ONE_OF * (last == "get") if holder and last in (*_WHOLE, "get") else path
    else:
        for child in node.iter_child_nodes():
            yield from _words(child)


def _path(node: Any) -> str:
    if isinstance(node, nodes.Getattr) and (holder := _path(node.node)):
        return f"{holder}.{node.attr}"
    return node.name if isinstance(node, nodes.Name) and node.ctx == "load" else ""


def passage_word(section: str, key: str) -> str:
    """How a page names one of its game's figures, examples or passages."""
    return f"figures.{signature(key)[0]}" if section == "figures" else key.partition("(")[0]


@lru_cache(maxsize=4)  # under `serve`, a game outlasts the edits to its pages
def _passage_words(game: Game[Any]) -> dict[str, set[str]]:
    """What each figure, example and passage uses, in the words that a page would have for it."""
    system, found = game.engine.system, dict[str, set[str]]()
    spelt = {name: f"calc.{name}" for name in game.functions()}
    spelt |= {signature(key)[0]: passage_word(part, key) for part in FOR_PAGES for key in getattr(system, part)}
    for (section, key), formula, given in system.page_formulas:
        words = found.setdefault(passage_word(section, key), set())
        for word in _formula_words(formula.tree):
            if (root := root_of(word)) not in given:
                words |= {spelt[root]} if root in spelt else {word, word.replace("_", "-"), root.replace("_", "-")}
        words.discard("rules")
    for section, key, passage in system.shown:
        found.setdefault(passage_word(section, key), set()).update(_charts(passage))
    return found


def _charts(thing: Any) -> Iterator[str]:
    """The macros that draw them."""
    if isinstance(thing, Part) and thing.chart:
        yield thing.chart
    for _, part in parts_of(thing):
        yield from _charts(part) if part else ()


def _formula_words(node: Node) -> Iterator[str]:
    if path := _formula_path(node):
        yield path
        return
    parts = node.parts
    if node.kind == "do" and node.value in ("index", "get") and (path := _formula_path(parts[0])):
        yield path + ONE_OF
        parts = parts[1:]
    elif node.kind == "do" and node.value == "attribute":
        parts = parts[:1]
    elif node.kind == "call" or (node.kind == "value" and type(node.value) is str):
        yield node.value
    for part in parts:
        yield from _formula_words(part)


def _formula_path(node: Node) -> str:
    if node.kind == "do" and node.value == "attribute" and (holder := _formula_path(node.parts[0])):
        return f"{holder}.{node.parts[1].value}"
    return node.value if node.is_name else ""


class Uses:
    """Follows a template's words through the macros and files of one game, or of none."""

    def __init__(self, project: Project, game_id: str | None, outline: Callable[[str], Outline] = outline) -> None:
        self._templates, self._outline = project.templates, outline
        self.by_word: dict[str, set[str]] = {}  # a macro's name leads to its file's, and to all that it names
        self.always: set[str] = set()  # what runs when the macros are loaded
        self.of_passages: dict[str, set[str]] = {}
        for name in project.templates:
            if name.startswith(("macros/", f"{game_id}/macros/")):
                found = dict(self._read(name))
                self.always |= {name, *top} if (top := found.pop("")) else set()
                self.by_word.setdefault(name, set())
                for macro, words in found.items():
                    self.by_word.setdefault(macro, set()).update(words, [name])
        with suppress(D6srdError):  # whoever needs the game reports why it can't be loaded
            self.of_passages = _passage_words(project.game(game_id)) if game_id else {}
        for name, used in self.of_passages.items():
            self.by_word.setdefault(name, set()).update(used)

    def of(self, words: Iterable[str]) -> set[str]:
        """Some words, and all that they lead to."""
        found, waiting = set[str](), list(words)
        while waiting:
            if (word := waiting.pop()) not in found:
                found.add(word)
                waiting += self._templates if word == ANY_TEMPLATE else self._leads_to(word)
        return found

    def _leads_to(self, word: str) -> set[str]:
        if word in self._templates and word not in self.by_word:
            self.by_word[word] = {each for words in self._read(word).values() for each in words}
        figure = ".".join(word.removesuffix(ONE_OF).split(".")[:2])  # of figures.lamp.glow
        if figure != word and figure in self.of_passages:
            return {figure}
        return self.by_word.get(word) or self.by_word.get(root_of(word), set())

    def _read(self, name: str) -> Outline:
        return self._outline(self._templates[name].read_text("utf-8-sig", errors="replace"))


def root_of(word: str) -> str:
    return word.removesuffix(ONE_OF).partition(".")[0]


class Dependencies:
    """Fingerprints of the parts of a project, to tell when something that was made from them must be made again."""

    def __init__(self, project: Project, outline: Callable[[str], Outline], given: dict[str, Any]) -> None:
        self._project, self._given = project, given
        self._uses = cache(lambda game_id: Uses(project, game_id, outline))
        self._game = cache(lambda game_id: _game_fingerprint(project, game_id))
        self._reading_any_game = project_view(project).keys() - _FROM_SETTINGS

    def of(self, words: Iterable[str], game_id: str | None) -> dict[str, Any]:
        """All that a template with these words can read, by name, each with its fingerprint."""
        project, uses = self._project, self._uses(game_id)
        words = uses.of([*words, *uses.always])
        if not _SHOWING.isdisjoint(map(root_of, words)):  # which may be given a computed id
            words |= uses.of(uses.of_passages)
        names = set(map(root_of, words))
        games = project.data_folders if names & self._reading_any_game - {"has_page"} else filter(None, [game_id])
        return {
            "settings": self._settings,
            **{
                f"templates/{name}": key_for(project.templates[name])
                for name in sorted(words & project.templates.keys())
            },
            **{f"games/{game_id}": self._game(game_id) for game_id in games},
            **({"paths": self._paths} if "has_page" in names else {}),
            **{name: value for name, value in self._given.items() if name in names},
        }

    @cached_property
    def _settings(self) -> str:
        project = self._project
        loaded = [project.settings.model_dump_json(), project.strings, list(image_credits(project))]
        return key_for(json.dumps(loaded), SRD / SETTINGS_FILE, project.language.layer.digest)

    @cached_property
    def _paths(self) -> str:
        return key_for("\n".join(self._project.content))


def project_fingerprint(project: Project) -> str:
    """Of all but the pages."""
    own = project.published.files | project.published.private_files
    files = project.templates | {f"content/{path}": file for path, file in own.items()}
    if (font := project.root / project.settings.font).is_file():
        files[project.settings.font] = font
    loaded = [project.settings.model_dump_json(), project.strings, list(files), list(project.content)]
    games = (_game_fingerprint(project, game_id) for game_id in project.games)
    return key_for(json.dumps(loaded), SRD / SETTINGS_FILE, *games, *files.values(), project.language.layer.digest)


def _game_fingerprint(project: Project, game_id: str) -> str:
    templates = (name for name in project.templates if name.startswith(f"{game_id}/"))
    return key_for(_data_fingerprint(project.game(game_id)), *templates)


@lru_cache(maxsize=4)
def _data_fingerprint(game: Game[Any]) -> str:
    """Of the data as loaded, which tells +2 from a quoted "+2" and is the same however the files are laid out."""
    files = [*game.characters, *game.enemies, *game.left_out] if isinstance(game, Playable) else []
    creatures = [(file.id, file.creature.model_dump_json()) for file in files]
    return key_for(json.dumps([game.rules.model_dump_json(), game.engine.document.data, game.changes, creatures]))
