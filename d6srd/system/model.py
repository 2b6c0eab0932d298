"""The model of a game's system: everything in data/system/."""

from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import AfterValidator, Field, create_model

from d6srd.languages import Language, current_language, speaking
from d6srd.loading import Document, KeyPath, Model, Word, validate
from d6srd.loading.document import matching_key
from d6srd.system.builder import Layout
from d6srd.system.characters import Character, Creature, Enemy
from d6srd.system.collections import DeclaredCollection
from d6srd.system.fight import Fight
from d6srd.system.formulas import Formula, Function, formulas_in, parts_of, signature
from d6srd.system.functions import FUNCTIONS
from d6srd.system.parsing import PREFIXES
from d6srd.system.passages import Passage, scoped_formulas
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
        return LazySystem.of(document, current_language()).whole()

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


class LazySystem(System):
    """Reads a section when it is first used, since a command needs few of them."""

    @classmethod
    @lru_cache(maxsize=16)  # so that under `serve`, an edit to the rules leaves the formulas parsed
    def of(cls, document: Document, language: Language) -> "LazySystem":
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
