"""Lays a PO file over everything in a project that a reader sees."""

import json
import re
from bisect import bisect_left
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from d6srd.cache import SavedMemo, key_for
from d6srd.dice import Dice
from d6srd.errors import D6srdError, Place
from d6srd.files import read_text
from d6srd.games.rules import value_at
from d6srd.languages import ENGLISH, Language, speaking
from d6srd.languages.catalog import Key
from d6srd.languages.gaps import UNTRANSLATED, Gaps
from d6srd.languages.layer import Layer
from d6srd.languages.messages import Message
from d6srd.languages.quotes import looks_like_prose, values_in
from d6srd.languages.sentences import Sentences, Translate, with_quotes
from d6srd.languages.syntaxes import QUOTED, Formulas, Syntax
from d6srd.loading import Document, KeyPath, fold
from d6srd.loading.document import matching_key
from d6srd.loading.unquoted import listed
from d6srd.pages.jinja import uses_jinja
from d6srd.project import Project
from d6srd.project.comments import JOINED, uncomment
from d6srd.project.page_sources import PageSource
from d6srd.project.settings import LOCALES
from d6srd.system.characters import common_fields
from d6srd.system.formulas import Formula, Function, Source, Text, formulas_in
from d6srd.system.passages import Prose
from d6srd.translating.jinja import Jinja
from d6srd.translating.markup import MarkupSentences

WORDS, TERMS, ALIASES = "word", "terms", "aliases"  # contexts
OWN_CONTEXTS = ("", WORDS, TERMS, ALIASES)  # any other is that of our interface

# Our keys that hold no wording. Elsewhere they are an author's own, as are the ids of entries.
_OF_THE_GAME = ("version", "color", "options")
_OF_ANY_ENTRY = ("id", "status", "covers")
_OF_OUR_LISTS = {"rules": ("page",), "rulings": ("about", "option"), "errata": ("about", "version", "fingerprint")}
_ALWAYS_WORDING = {"name", "text", "markdown", "question", "why", "tagline", "choices"}
_MARKED = {"text", "markdown", "question", "why", "choices"}  # an entry's sentences, which code only prints
_SYSTEM_WORDING = {"name", "text", "unit", "whose"}  # besides its texts
_NOT_SENTENCES = {"dice", "random", "throws", "character", "answers"}  # in a system
_CLASS = re.compile(r"\.([a-z][\w-]*)(?=[^{}\n]*\{ [\w-]+:)")  # in a rule of a style sheet
_ONLY_FOR_THE_THEME = ("theme/", "offline/", "game-pages/")


Asked = dict[Key, dict[Place, None]]
"""Messages, each with its places in order."""


class Translation(Layer):
    is_translation = True
    language: Language  # which has this layer, and so is made after it

    def __init__(self, original: Project, code: str, file: Path | None = None) -> None:
        """With no PO file, it only notes what it is asked for."""
        super().__init__([*original.interface_files(code), file] if file else [])
        self.original, self.code, self.written_in = original, code, original.language.base
        self._words: dict[str, str] = {}
        self.asked: Asked = {}
        self._marked: dict[str, str] = {}  # the texts of entries that are partly or wholly in the original
        self._gaps = Gaps(text for catalog in self.catalogs for text in catalog.translations.values())
        self._memo = SavedMemo(original.root / LOCALES / code, *self.files)

    @property
    def translators(self) -> str:  # type: ignore[override]
        return self.catalogs[-1].translators if self.files else ""

    def look_up(self, message: Message, context: str, place: Place) -> str | None:
        self._note((context, message.id), place)
        return super().look_up(message, context, place)

    def _note(self, key: Key, place: Place) -> None:
        if self.files and key not in self.asked and key[0] not in (TERMS, ALIASES) and self.is_missing(key):
            self._gaps.add(key[1], self.written_in if key[0] in OWN_CONTEXTS else ENGLISH.code)
        self.asked.setdefault(key, {})[place] = None

    def is_missing(self, key: Key) -> bool:
        """Our interface is in English already."""
        if any(key in catalog.translations for catalog in self.catalogs):
            return False
        return key[0] in OWN_CONTEXTS or Language(self.code).base != ENGLISH.code

    def read_templates(self) -> None:
        """Even those that a build has no need of, as it has what they made in its cache."""
        for name, file in self.original.templates.items():
            if _has_wording(name):
                self.template(name, file, uncomment(read_text(file)).text if name.endswith(".md") else read_text(file))
        self._memo.save()  # the pages are read before any template

    @cached_property
    def gaps(self) -> Gaps:
        self.read_templates()
        return self._gaps

    def lacks_any_of(self, file: Path) -> bool:
        return any(place.file == file for key in filter(self.is_missing, self.asked) for place in self.asked[key])

    @cached_property
    def _values(self) -> set[str]:
        """All that any formula or template compares or looks up, and the lists of CSS classes that templates pass."""
        project = self.original
        texts = [page.text for page in project.published.pages.values() if uses_jinja(page)]
        texts += [read_text(file) for name, file in project.templates.items() if name.endswith((".md", ".html"))]
        code = [piece for text in texts for piece in self._memo.get(partial(_jinja_in, text), text)]
        systems = (formula for game in project.games.values() for _, formula in formulas_in(game.engine.system))
        for formula in systems:
            source = formula.source
            code += [source[a:b] for a, b, _ in Formulas().code_in(source)] if isinstance(formula, Text) else [source]
        styles = [read_text(file) for name, file in project.templates.items() if name.endswith(".css")]
        classes = {name for text in (*styles, *texts) for name in _CLASS.findall(text)}
        quoted = {each[1:-1] for piece in code for each in QUOTED.findall(piece)}
        listed_classes = {text for text in quoted if " " in text and text.strip() and classes.issuperset(text.split())}
        return {value for each in code for value in values_in(each)} | listed_classes

    @cached_property
    def digest(self) -> str:
        return key_for(*self.files, *sorted(self._values))

    def _at(self, place: Place, context: str = "") -> Translate:
        return lambda message, _: self.look_up(message, context, place)

    def _rewritten(self, text: str, file: Path, *, jinja: bool = True, html: bool = False) -> str:
        """A page or a template in this language. The cache holds it with the messages that it asked for."""

        def rewrite() -> tuple[str, list[tuple[str, int]]]:
            asked, line_ends = [], [found.start() for found in re.finditer("\n", text)]

            def translate(message: Message, offset: int) -> str | None:
                asked.append((message.id, line := bisect_left(line_ends, offset) + 1))
                return self.look_up(message, "", Place(file, line))

            markup = MarkupSentences(text, Jinja() if jinja else Syntax(), translate, self._values)
            with speaking(self.language):
                return markup.as_html() if html else markup.as_markdown(), asked

        written, asked = self._memo.get(rewrite, text, jinja, html, self.digest, self.written_in)
        for message, line in asked:
            self._note(("", message), Place(file, line))
        return str(written)

    def text(self, text: str, place: Place, context: str = "") -> str:
        return Sentences(text, Syntax(), self._at(place, context), self._values).as_text()

    def take_marks(self, data: Any) -> None:
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            if isinstance(value, dict | list):
                self.take_marks(value)
            elif isinstance(value, str) and UNTRANSLATED in value:
                data[key] = value.replace(UNTRANSLATED, "")
                self._marked[data[key]] = value

    def marked(self, value: Any) -> Any:
        return self._marked.get(value, value) if type(value) is str else value

    def term(self, word: str) -> str:
        return self._words.get(word, word)

    def page(self, source: Any) -> Any:
        page: PageSource = source
        meta, place = page.meta, page.front.place
        meta |= {key: self.text(str(meta[key]), place((key,))) for key in ("title", "description") if meta.get(key)}
        if isinstance(search := meta.get("search"), dict) and search.get("aliases"):
            meta["search"] = search | {"aliases": self._list(search["aliases"], place(("search",)), ALIASES)}
        meta["jinja"] = uses_jinja(page)
        text = self._rewritten(page.text, page.file, jinja=meta["jinja"])
        return replace(page, front=replace(page.front, data=meta), text=text)

    def template(self, name: str, file: Path, text: str) -> str:
        if not _has_wording(name):
            return text
        return self._rewritten(text, file, html=not name.endswith(".md")).replace(JOINED, "")

    def _list(self, words: Any, place: Place, context: str) -> list[str]:
        """A list of words is one message, since another language may need more or fewer."""
        joined = ", ".join(map(str, words)) if isinstance(words, list) else str(words)
        return list(filter(None, map(str.strip, re.split("[,，、]", self.text(joined, place, context)))))  # noqa: RUF001

    def rules(self, data: dict[str, Any], references: Iterable[str], document: Document) -> None:
        entries: dict[KeyPath, Any] = {tuple(each.split(".")): value_at(data, each) for each in references}
        ids = {entry["id"] for entry in entries.values()}
        names = {path: [each["name"], *each["name"].split("/"), *each["aliases"]] for path, each in entries.items()}

        def not_wording(path: KeyPath) -> set[str]:
            if not path:
                return set(_OF_THE_GAME).difference(each[0] for each in entries)
            of_its_list = _OF_OUR_LISTS.get(str(path[0]), ()) if len(path) == 2 else ()
            return {*of_its_list, *(_OF_ANY_ENTRY if path in entries else ())}

        def walk(value: Any, path: KeyPath, always: bool) -> Any:
            if isinstance(value, dict):
                skipped = not_wording(path)
                for key in [key for key in value if key not in skipped]:
                    if path[:-1] in entries and looks_like_prose(key):
                        self._words[key] = self.text(key, document.place((*path, key)))
                    wording = key in _ALWAYS_WORDING and (not path or path in entries or path[0] == "errata")
                    value[key] = walk(value[key], (*path, key), always or wording)
                return value
            if isinstance(value, list) and path[-1] in (TERMS, ALIASES) and path[:-1] in entries:
                return self._list(value, document.place(path), str(path[-1]))
            if isinstance(value, list):
                return [walk(each, (*path, at), always) for at, each in enumerate(value)]
            if not isinstance(value, str):
                return value
            is_marked = any(path[:at] in entries and path[at] in _MARKED for at in (-1, -2) if len(path) > 1)
            written = self._value(value, document.place(path), path[-1], always, ids)
            return written if is_marked else written.replace(UNTRANSLATED, "")

        source = data.pop("source")  # its title and its author are quoted, not translated
        walk(data, (), False)
        data["source"] = source | {
            key: self.text(source[key], document.place(("source", key))) for key in ("notice", "changes")
        }
        _keep_original_names(entries, names)

    def _value(self, text: str, place: Place, key: str | int, always: bool, ids: set[str]) -> str:
        if key == "markdown":
            return _without_padding(MarkupSentences(text, Formulas(), self._at(place), self._values))
        if (always or looks_like_prose(text)) and text not in self._values and not _is_dice(text):
            return Sentences(text, Formulas(), self._at(place), self._values).as_text(UNTRANSLATED)
        if text not in ids and not _is_dice(text) and not re.search(r"\w[./_]\w", text):
            self._words[text] = self.text(text, place, "" if always else WORDS)
        return text

    def system(self, system: Any, document: Document) -> Any:
        common = {id(each) for section in ("character", "enemy") for each in common_fields(section).values()}  # ours

        def walk(part: Any, path: KeyPath) -> Any:
            if id(part) in common:
                return part
            if isinstance(part, BaseModel):
                fields = {name: field.alias or name for name, field in type(part).model_fields.items()}
                has_sides = path in ((), ("fight",))  # whose `character` is a declaration, and not a file
                keys = (name for name in fields if has_sides or name not in _NOT_SENTENCES)
                return part.model_copy(
                    update={name: inner(getattr(part, name), (*path, fields[name]), name) for name in keys}
                )
            if isinstance(part, dict):
                return {
                    each: walk(value, (*path, each.source if isinstance(each, Formula) else each))
                    for each, value in part.items()
                }
            if isinstance(part, list | tuple):
                return type(part)(walk(each, (*path, at)) for at, each in enumerate(part))
            return self._formula(part, document.place(path)) if isinstance(part, Formula) else part

        def inner(part: Any, path: KeyPath, name: str) -> Any:
            is_wording = isinstance(part, str) and name in _SYSTEM_WORDING
            return self.text(part, document.place(path)) if is_wording else walk(part, path)

        return walk(system, ())

    def _formula(self, formula: Formula, place: Place) -> Formula:
        source, translate = formula.source, self._at(place)
        if isinstance(formula, Source) and source.startswith("[{"):  # a few things to choose from, written in place
            things = [each | {"name": self.text(each["name"], place)} for each in json.loads(source)]
            source = json.dumps(things, ensure_ascii=False)
        elif isinstance(formula, Prose):
            source = _without_padding(MarkupSentences(source, Formulas(), translate, self._values))
        elif isinstance(formula, Text):
            source = Sentences(source, Formulas(), translate, self._values).as_text()
        else:
            source = with_quotes(source, translate, self._values)
        if source == formula.source:
            return formula
        return Function(source, formula.parameters) if isinstance(formula, Function) else type(formula)(source)

    def creature(self, document: Document, fields: Mapping[str, Any]) -> Document:
        """A ready-made file's words. What it names from the rules is found in any language."""
        data = dict(document.data)
        own_names: dict[str, str] = {}
        for name, field in fields.items():
            if (key := matching_key(data, name)) and name != "kind":
                value, words = data[key], partial(self.text, place=document.place((str(key),)))
                if field.type in ("text", "texts"):
                    data[key] = (
                        list(map(words, map(str, listed(value)))) if field.type == "texts" else words(str(value or ""))
                    )
                elif field.type == "ranks" and not field.of and isinstance(value, dict):
                    own_names |= {each: words(str(each)) for each in value}
                    data[key] = {own_names[each]: rank for each, rank in value.items()}
        chosen = {key: matching_key(own_names, value) for key, value in data.items() if isinstance(value, str)}
        is_choice = {matching_key(data, name) for name, field in fields.items() if field.type == "choice"}
        return replace(
            document, data=data | {key: own_names[found] for key, found in chosen.items() if found and key in is_choice}
        )


def _jinja_in(text: str) -> list[str]:
    return [text[start:end] for start, end, _ in Jinja().code_in(text)]


def _has_wording(template: str) -> bool:
    return template.endswith((".md", ".html", ".svg")) and not template.startswith(_ONLY_FOR_THE_THEME)


def _without_padding(markup: MarkupSentences) -> str:
    """A translated paragraph is padded to the lines that it had, which only a page's error messages need."""
    return markup.as_markdown().replace(JOINED, "")


def _keep_original_names(entries: dict[Any, Any], names: dict[Any, list[str]]) -> None:
    """As aliases, so that a character's file means the same in every language."""
    owners = {(path[:-1], fold(known_as[0])): path for path, known_as in names.items()}
    for path, known_as in names.items():
        entry = entries[path]
        if owners.get((path[:-1], fold(entry["name"])), path) != path:  # another entry's, in the original
            entry["name"] = known_as[0]
        entry["aliases"] = [each for each in dict.fromkeys([*entry["aliases"], *known_as]) if each != entry["name"]]


def _is_dice(text: str) -> bool:
    with suppress(D6srdError):
        return bool(re.search(r"\d", text) and len(text) < 40 and Dice.parse(text))
    return False
