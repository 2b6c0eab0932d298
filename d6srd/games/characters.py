"""Character and enemy files: what those of every game share, and the models that a game's system gives them."""

from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, create_model, model_validator

from d6srd.loading import Document, Model, Whole, Word, fold
from d6srd.system import characters as declared
from d6srd.system.character_check import standing
from d6srd.system.engine import Engine
from d6srd.system.fields import LONGEST_LIST, attribute_for, file_model
from d6srd.system.formulas import Scope

FORMAT = 1


def _known_format(number: int) -> int:
    if number != FORMAT:
        raise ValueError(f"this d6srd reads format {FORMAT}, not {number}; a later format needs a newer d6srd")
    return number


Format = Annotated[Whole, AfterValidator(_known_format)]


class Creature(Model):
    format: Format = FORMAT
    game: Annotated[str, Word]
    name: str
    concept: str = Field("", description="Who or what this is, in a line.")
    notes: str = ""

    def as_written(self) -> dict[str, Any]:
        """The data of its file, without the keys that could be left out."""
        return {"format": self.format} | self.model_dump(mode="json", exclude_defaults=True)


class Character(Creature):
    player: str = ""
    description: str = ""
    gear: tuple[str, ...] = ()


class Enemy(Creature):
    """An enemy or obstacle. Its `kind` tells its file from a character's."""

    needs: ClassVar[dict[str, str | None]] = {}  # the kind that needs each field

    kind: Annotated[Literal["enemy", "obstacle"], Word]

    @model_validator(mode="after")
    def _has_what_its_kind_needs(self) -> Self:
        needed = (key for key, kind in self.needs.items() if kind == self.kind)
        if missing := [f"'{key}'" for key in needed if getattr(self, attribute_for(key)) in (None, "")]:
            raise ValueError(f"an {self.kind} needs {' and '.join(missing)}; add what is missing")
        return self


class _Purchase(Model):
    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if sum(value is not None for _, value in self) != 1:
            *others, last = (field.alias or name for name, field in type(self).model_fields.items())
            kinds = f"one of {', '.join(others)} or {last}" if others else last
            raise ValueError(f"a purchase is {kinds}; start each with its own '-'")
        return self


@dataclass(frozen=True)
class CreatureFile:
    """A character or enemy, and the file that it came from."""

    id: str
    creature: Creature
    document: Document

    @property
    def reference(self) -> str:
        """A character, an enemy and an entry may all have one id."""
        return f"{'enemies' if isinstance(self.creature, Enemy) else 'characters'}/{self.id}"


def declaration_of(engine: Engine, creature: Creature) -> declared.Creature:
    return engine.declared("enemy" if isinstance(creature, Enemy) else "character")


def scope_of(engine: Engine, creature: Creature) -> Scope:
    """The value of each of its fields and figures, as formulas see it."""
    return standing(engine.library, declaration_of(engine, creature), creature.model_dump(mode="json")).scope


C = TypeVar("C", bound=Creature)


def creature_model(creature: declared.Creature, base: type[C]) -> type[C]:
    """The model of the files that a game declares."""
    own = {key: field for key, field in creature.fields.items() if key != "name" and (key, base) != ("kind", Enemy)}
    more: dict[str, Any] = {}
    if isinstance(creature, declared.Character) and creature.purchases:
        kinds: dict[str, Any] = {attribute_for(key): _bought(key, each) for key, each in creature.purchases.items()}
        bare = {fold(key) for key, each in creature.purchases.items() if not each.inputs}
        spelt_out = BeforeValidator(lambda typed: {typed: True} if fold(str(typed)) in bare else typed)
        line: Any = Annotated[create_model("Purchase", __base__=_Purchase, **kinds), spelt_out]
        more["purchases"] = tuple[line, ...], Field((), max_length=LONGEST_LIST, description="In the order made.")
    model = file_model(base.__name__, own, base, **more)
    if issubclass(model, Enemy):
        model.needs = {key: field.needed_by for key, field in own.items()}
    return model


def _bought(key: str, purchase: declared.Purchase) -> tuple[Any, Any]:
    """A lone input is written bare, and several as a map. One with none is `true`, or its id alone."""
    annotation: Any = Literal[True]
    if len(purchase.inputs) > 1:
        annotation = file_model(key.title().replace("_", ""), purchase.inputs, Model, required=True)
    elif purchase.inputs:
        annotation = next(iter(purchase.inputs.values())).annotation()
    return annotation | None, Field(None, alias=key, description=purchase.text or purchase.name)
