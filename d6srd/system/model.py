"""A game's system: everything in data/system/, checked against the game's rules."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Annotated, Any, Literal, Self, TypeVar, get_args

from pydantic import AfterValidator, Field, create_model

from d6srd.cache import recall, store
from d6srd.errors import Problems
from d6srd.languages import ENGLISH, Language, current_language, speaking
from d6srd.loading import Document, Fault, KeyPath, Model, Word, validate
from d6srd.loading.document import first_problems, matching_key
from d6srd.system import es5
from d6srd.system.builder import Layout
from d6srd.system.characters import Character, Creature, Enemy, common_checks
from d6srd.system.collections import DeclaredCollection
from d6srd.system.fields import Type, built_in, field_type
from d6srd.system.fight import Fight, tracks
from d6srd.system.formulas import Formula, FormulaError, Function, Library, formulas_in, parts_of, signature
from d6srd.system.functions import FUNCTIONS
from d6srd.system.kinds import Kinds
from d6srd.system.parsing import PREFIXES
from d6srd.system.passages import Passage, scoped_formulas
from d6srd.system.rolling import DeclaredRoll
from d6srd.system.rolls import Roll
from d6srd.system.sheets import Sheet

SYSTEM = "system"  # its folder in a game's data, and its key in house rules
FOR_PAGES = ("figures", "examples", "passages")  # the keys of a system that hold text, and no rule

M = TypeVar("M", bound=Model)


def _signature(key: str) -> str:
    name, parameters = signature(key)
    if parameters is not None and name in FUNCTIONS:
        raise ValueError(f"there is already a function '{name}'; choose another name")
    if name == "rules" or len(parameters or ()) > len(set(parameters or ())):
        raise ValueError(f"'{key}' uses a name that is taken; choose another")
    return key


def _with_parameters(formulas: dict[str, Formula]) -> dict[str, Formula]:
    named = {key: signature(key)[1] for key in formulas}
    return {
        key: formula if (given := named[key]) is None else Function(formula.source, given)
        for key, formula in formulas.items()
    }


_Signature = Annotated[str, AfterValidator(_signature)]
_NamedFormulas = Annotated[dict[_Signature, Formula], AfterValidator(_with_parameters)]


class System(Model):
    formulas: _NamedFormulas = Field(
        {}, description="Named formulas that all others may use: `budget`, or `total_cost(rank)`."
    )
    collections: dict[str, DeclaredCollection] = Field({}, description="By their keys in the game's data.")
    rolls: dict[str, Roll] = {}  # noqa: RUF012
    dice_in_text: Annotated[Literal["total", "faces", "plain"], Word] = Field(
        "total", description="What a tap on dice in a page gives: their total, their faces alone, or no roll."
    )
    character: Character | None = None
    enemy: Enemy | None = None
    sheets: dict[str, Sheet] = Field({}, description="By the name of a form in templates/<game>/sheets/.")
    builder: Layout | None = None
    fight: Fight | None = None
    figures: _NamedFormulas = Field({}, description="Named formulas for pages, examples and passages.")
    examples: dict[_Signature, Passage] = Field({}, description='Worked examples, for {{ example("id") }}.')
    passages: dict[_Signature, Passage] = Field({}, description='Tables, charts and sentences, for {{ show("id") }}.')

    @staticmethod
    def read(document: Document) -> "System":
        return _LazySystem.of(document, current_language()).whole()

    @property
    def creatures(self) -> dict[str, Creature]:
        return {each.section: each for each in (self.character, self.enemy) if each}

    @property
    def shown(self) -> list[tuple[str, str, Passage]]:
        """Each example and passage, with its section and key."""
        sections = {"examples": self.examples, "passages": self.passages}
        return [(section, key, each) for section, named in sections.items() for key, each in named.items()]

    @property
    def character_names(self) -> list[str]:
        names = [*self.character.fields, *self.character.formulas, "purchases"] if self.character else []
        return [*names, *(f"{prefix}.{name}" for prefix in PREFIXES for name in names)]

    @cached_property
    def page_formulas(self) -> list[tuple[tuple[str, str], Formula, frozenset[str]]]:
        """Each formula that only pages use, with its section and key, and the names that it is given there."""
        found = [(("figures", key), formula, frozenset[str]()) for key, formula in self.figures.items()]
        for section, key, passage in self.shown:
            given = frozenset([*(signature(key)[1] or ()), *self.character_names * (passage.character is not None)])
            found += (((section, key), *each) for each in scoped_formulas(passage, given))
        return found

    @cached_property
    def all_formulas(self) -> list[Formula]:
        return [formula for _, formula in formulas_in(self)]

    @cached_property
    def cited_rules(self) -> list[tuple[KeyPath, str]]:
        return list(_cited_rules(self))


def _read(model: type[M], document: Document) -> M:
    system = current_language().layer.system(validate(model, document), document)
    for path, formula in formulas_in(system):
        formula.origin = document, path
    return system


class _LazySystem(System):
    """Reads a section when it is first used, since a command needs few of them."""

    @classmethod
    @lru_cache(maxsize=16)  # so that under `serve`, an edit to the rules leaves the formulas parsed
    def of(cls, document: Document, language: Language) -> "_LazySystem":
        system = cls.model_construct()
        for key in (key for key in cls.model_fields if matching_key(document.data, key)):
            del vars(system)[key]
        vars(system)["_source"] = document, language
        return system

    def __getattr__(self, key: str) -> Any:
        if key not in System.model_fields:
            raise AttributeError(key)
        document, language = vars(self)["_source"]
        written = {(typed := matching_key(document.data, key)): document.data[typed]}
        with speaking(language):
            section = _read(_section_model(key), Document(written, document.places))
        return vars(self).setdefault(key, getattr(section, key))

    def whole(self) -> Self:
        """Read every section now, so that all mistakes are told at once."""
        if source := vars(self).get("_source"):
            vars(self).update(dict(_read(System, source[0])) | vars(self), _source=None)
        return self


@cache
def _section_model(key: str) -> type[Model]:
    definition: dict[str, Any] = {key: (System.model_fields[key].annotation, System.model_fields[key])}
    return create_model("System", __base__=Model, **definition)


def _cited_rules(part: Any, path: KeyPath = ()) -> Iterator[tuple[KeyPath, str]]:
    for key, inner in parts_of(part):
        if key in ("rule", "explain") and isinstance(part, Model) and isinstance(inner, str):
            yield from [((*path, key), inner)] if inner else []
        elif inner and not isinstance(inner, str | Formula):
            yield from _cited_rules(inner, (*path, key.source if isinstance(key, Formula) else key))


@dataclass(frozen=True, eq=False)
class Engine:
    """A system, with the rules that its formulas read."""

    system: System
    library: Library
    document: Document  # the system as written, house rules included
    language: Language = ENGLISH  # of its words
    cited_rules: Sequence[tuple[KeyPath, str]] = ()  # where the system names an entry as its `rule`, and the name

    @classmethod
    def load(cls, document: Document, rules: dict[str, Any]) -> Self:
        """Checking a thousand formulas would be most of a command's time, so the same ones are checked once."""
        language = current_language()
        inputs = json.dumps([document.data, rules, language.layer.digest], default=str)
        passed = recall(key := hashlib.sha256(_our_code() + inputs.encode()).hexdigest())
        system = _LazySystem.of(document, language)
        if not passed or language.layer.is_translation:  # which takes note of each sentence that is read
            system.whole()
        cited = [(tuple(path), name) for path, name in json.loads(passed)] if passed else system.cited_rules
        engine = cls(system, Library(rules, system.formulas), document, language, cited)
        if document.data and not passed:
            engine._check()
            store(key, json.dumps(cited).encode())
        return engine

    def _check(self) -> None:
        problems = Problems(self.document.problems(self._faults()))
        for formula in self.system.all_formulas:
            try:
                _ = formula.tree
            except FormulaError as error:
                problems += error.problems
        problems.raise_any()
        self._check_formulas()

    @cached_property
    def kinds(self) -> Kinds:
        """What every formula may use. Whatever `check` finds wrong through it joins `kinds.problems`."""
        return Kinds(self.library)

    @cached_property
    def creature_kinds(self) -> dict[str, Kinds]:
        """The same for formulas about a `character` or an `enemy`."""
        return {section: declared.kinds(self.kinds) for section, declared in self.system.creatures.items()}

    @cached_property
    def rolls(self) -> dict[str, DeclaredRoll]:
        declared = self.system.rolls.items()
        return {key: DeclaredRoll(key, roll, self.kinds, self.document.place(("rolls", key))) for key, roll in declared}

    @cached_property
    def fight(self) -> Fight | None:
        """The fight page's keys, made whole. A game has one if it says so, or if it has enemies and a track."""
        system, character = self.system, self.system.character
        if not character or not (system.fight or (system.enemy and tracks(character.fields | system.enemy.fields))):
            return None
        return (system.fight or Fight()).whole(character, self.declared("enemy"), system.builder)

    def declared(self, section: str) -> Creature:
        """A game that declares no enemy still has those that are only a name and some words."""
        return self.system.creatures.get(section) or Enemy()

    def script(self, *, keep: Iterable[str] = (), **more: Any) -> str:
        """An ES5 expression for all that a browser needs to judge characters and fill their sheets, and for `more`."""
        types = {name: field_type(name) for name in get_args(Type)}
        common = {"types": types, "common_checks": common_checks(), "too_soon": built_in().data["too_soon"]}
        own = {key: getattr(self.system, key) for key in ("character", "enemy", "sheets")}
        common |= {"translated": self.language.layer.is_translation}
        return es5.script(self.library, common | own | more, keep=keep)

    def _check_formulas(self) -> None:
        system = self.system
        self.kinds.check_names()
        for collection in system.collections.values():
            collection.check(self.kinds)
        for section, names in self.creature_kinds.items():
            system.creatures[section].check(names)
        for sheet in system.sheets.values():
            sheet.check(self.kinds, self.creature_kinds[sheet.of])
        if system.builder and system.character:
            system.builder.check(system.character, self.creature_kinds["character"])
        for roll in self.rolls.values():
            roll.declared.check(roll.kinds)
        Problems(first_problems(self.kinds.problems)).raise_any()
        if system.fight and system.character and self.fight:
            self.fight.check(system.character, self.declared("enemy"), system.rolls, self.kinds)
            self.kinds.problems.raise_any()
        for roll in self.rolls.values():
            roll.check()

    def _faults(self) -> Iterator[Fault]:
        system = self.system
        for section, declared in system.creatures.items():
            yield from (fault._replace(path=(section, *fault.path)) for fault in declared.faults())
        for key, roll in system.rolls.items():
            yield from (fault._replace(path=("rolls", key, *fault.path)) for fault in roll.faults())
        taken: dict[str, str] = {}
        for section, key in [(part, key) for part in FOR_PAGES[::-1] for key in getattr(system, part)]:
            if taken.setdefault(name := signature(key)[0], section + key) != section + key:
                yield Fault((section, key), f"another figure, example or passage is called '{name}'; rename one")
        needs: dict[KeyPath, str] = {("sheets", key): sheet.of for key, sheet in system.sheets.items()}
        needs |= {(part, key): "character" for part, key, each in system.shown if each.character is not None}
        needs |= {(key,): "character" for key in ("enemy", "builder", "fight") if getattr(system, key)}
        for fault in (
            system.builder.faults(system.character, system.rolls) if system.builder and system.character else ()
        ):
            yield fault._replace(path=("builder", *fault.path))
        for path, section in needs.items():
            if section not in system.creatures:
                yield Fault(path, f"this needs the game's '{section}'; declare that too")
        if self.fight and system.character:
            faults = self.fight.faults(system.character, self.declared("enemy"), system.rolls)
            yield from (fault._replace(path=("fight", *fault.path)) for fault in faults)


@cache
def _our_code() -> bytes:
    package = Path(__file__).parent.parent
    files = (file for folder in ("system", "dice", "loading") for file in sorted((package / folder).glob("*.*")))
    return hashlib.sha256(b"".join(file.read_bytes() for file in files if file.is_file())).digest()
