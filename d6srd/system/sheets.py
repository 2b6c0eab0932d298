"""What goes in the boxes of a game's forms: some are filled from a character, and the rest follow from those."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from d6srd.loading import Model, Word
from d6srd.system import kinds
from d6srd.system.character_check import lines
from d6srd.system.characters import Line
from d6srd.system.fields import Named
from d6srd.system.formulas import Condition, Formula, Loop, Scope, Text
from d6srd.system.functions import Value, shown
from d6srd.system.kinds import Kinds

UNREADABLE = "?"


@dataclass(frozen=True)
class SheetValues:
    """What to write on a form in `templates/<game>/sheets/`, by field name."""

    form: str
    fields: dict[str, str | bool]
    overflow: tuple[tuple[str, str], ...] = ()  # a label and its text, for each row that the form has no room for
    kept: dict[str, Value] = field(default_factory=dict)  # what only the form's script sees


class Boxes(Model):
    loop: Loop | None = Field(None, alias="for", description="Fill these once for each turn of this loop.")
    boxes: dict[Text, Formula] = Field(description="Each box's name, in which a {formula} is filled in, and its value.")


class Sheet(Model):
    of: Annotated[Literal["character", "enemy"], Word] = "character"
    when: Condition | None = Field(None, description="Whether a character needs this form.")
    also: tuple[str, ...] = Field((), description="Other forms that have the same boxes, and so calculate alike.")
    fill: tuple[Boxes, ...] = Field((), description="From the character's fields and figures.")
    more: tuple[Line, ...] = Field((), description="What the form has no room for, listed on a further page.")
    keep: tuple[Boxes, ...] = Field((), description="Values that `calculate` reads as boxes, though none shows them.")
    variables: Named[Formula] = Field({}, description="Steps for `calculate`.")
    calculate: tuple[Boxes, ...] = Field((), description="From the other boxes, as `box.name`, whenever one is edited.")

    def check(self, library: Kinds, creature: Kinds) -> None:
        creature.check_all([self.when, self.fill, self.more, self.keep])
        names = Kinds(library, {"box": kinds.UNKNOWN, **self.variables})
        names.check_names()
        names.check_all(self.calculate)

    def values(self, form: str, scope: Scope) -> SheetValues:
        """`scope` is the character's."""
        typed = {name: _written(turn.value(formula)) for name, formula, turn in _each_box(self.fill, scope)}
        kept = {name: it for name, formula, turn in _each_box(self.keep, scope) if (it := turn.value(formula))}
        fields = typed | self.calculated(scope.library, typed | kept)
        filled: dict[str, str | bool] = {name: text for name, text in fields.items() if text}
        return SheetValues(form, filled, tuple(lines(self.more, scope)), kept)

    def calculated(self, library: Scope, typed: dict[str, Value]) -> dict[str, str | bool]:
        """A blank formula empties its box, one that fails writes ?, and None leaves what the player wrote.

        runtime.js does the same in a PDF or a browser.
        """
        scope = library.forgiving().inner({"box": {name: text for name, text in typed.items() if text}}, self.variables)
        found: dict[str, str | bool] = {}
        for name, formula, turn in _each_box(self.calculate, scope):
            failures = len(scope.failures or ())
            if (value := turn.value(formula, "")) is not None:
                found[name] = UNREADABLE if len(scope.failures or ()) > failures else _written(value)
        return found


def _each_box(groups: Sequence[Boxes], scope: Scope) -> Iterator[tuple[str, Formula, Scope]]:
    for group in groups:
        for turn in scope.turns(group.loop):
            yield from ((turn.value(name, ""), formula, turn) for name, formula in group.boxes.items())


def _written(value: Value) -> str | bool:
    return value if isinstance(value, bool) else shown(value)
