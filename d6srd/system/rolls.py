"""How a roll is declared: its inputs, dice and outcomes, and how its panel looks."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Literal, Self

import pydantic
from pydantic import BeforeValidator, StringConstraints, field_validator, model_validator

from d6srd.errors import hint
from d6srd.loading import Fault, Model, Word, like
from d6srd.system import kinds
from d6srd.system.checks import Check
from d6srd.system.fields import Input, Named, about, field_kinds
from d6srd.system.formulas import Condition, Formula, Loop, Text
from d6srd.system.kinds import Kinds

ONLY = ""  # the id of a roll's one throw, whose `total` and `faces` formulas name directly
INPUT_TYPES = ("number", "flag", "choice", "choices", "dice", "text", "ranks")
TAKEN = ("json", "seed", "house_rules", "roll")  # by the commands' options, and in the dice page's address

THROWN = {"total": kinds.NUMBER, "faces": kinds.list_of(kinds.NUMBER)}


class Throw(Model):
    name: str = ""
    dice: Text

    @model_validator(mode="before")
    @classmethod
    def _dice_alone(cls, typed: Any) -> Any:
        return typed if isinstance(typed, dict) else {"dice": typed}


class Outcome(Model):
    name: str
    when: Condition | None = about("The first outcome whose `when` holds is the result. The last needs none.")
    text: Text | None = about("What it means, shown under the result.")
    say: Text | None = about("The result's heading, if not its name.")
    good: bool | None = about("Whether it is a success. The panel's chance to succeed is that of the good ones.")
    again: bool = about("It settles nothing, so the dice are thrown again.", False)


class Line(Model):
    when: Condition | None = None
    say: Text


class Option(Model):
    loop: Loop | None = pydantic.Field(None, alias="for")
    value: Formula
    name: Text


class Control(Model):
    input: str
    look: Annotated[Literal["", "stepper", "buttons", "menu", "ladder"], Word] = about(
        "A ladder is buttons that each show their chance to succeed.", ""
    )
    name: Text | None = about("Its label, if not the input's name.")
    when: Condition | None = about("It is shown only while this holds.")
    options: tuple[Option, ...] = about("What its buttons or menu offer, if not all that the input allows.", ())
    wide: bool = False
    stays: bool = about("It is shown even when a menu in the builder's dialog sets its input.", False)
    pips: str = about("A dice code may be typed here, and this input then takes its pips.", "")
    one_per: str = about("Of several choices, only one can have each value of this key.", "")


def _input_alone(typed: Any) -> Any:
    return typed if isinstance(typed, dict) else {"input": typed}


class Group(Model):
    name: str = ""
    controls: tuple[Annotated[Control, BeforeValidator(_input_alone, json_schema_input_type=str | Control)], ...]
    when: Condition | None = None
    look: Annotated[Literal["", "half", "folded"], Word] = ""
    whose: str = about("Starts each control's name for a screen reader, where two groups have the same.", "")


class Chance(Model):
    name: Text
    of: Condition = about("What must hold of the throw.", ...)
    when: Condition | None = about("It is shown only while this holds of the inputs.")
    each_throw: bool = about("The chance for one throw, before any is made again.", False)


class Button(Model):
    name: str
    when: Condition | None = None
    sets: dict[str, Formula]


class Panel(Model):
    groups: tuple[Group, ...] = about("The controls, if not one for each input.", ())
    title: Text | None = about("What is rolled, if not the dice.")
    chances: tuple[Chance, ...] = about("The odds to show, if not each outcome's. The first is the large one.", ())
    note: Text | None = None
    buttons: tuple[Button, ...] = about("More buttons, which roll with some inputs changed.", ())
    remember: tuple[str, ...] | None = about("The inputs that the dialog keeps between rolls, if not each choice.")
    script: Annotated[str, StringConstraints(pattern=r"^(\w[\w/-]*\.js)?$"), like("js/roll.js")] = about(
        "In place of `dice`: a module beside the game's pages that throws them.", ""
    )
    words: dict[str, Text] = about("Any words that the script shows.", {})
    gives: tuple[str, ...] = about("The names that the script gives to formulas.", ())


class Roll(Model):
    name: str
    text: str = about("A line of help.", "")
    rule: str = about("The id of the entry that explains it.", "")
    inputs: Named[Input] = {}  # noqa: RUF012
    variables: Named[Formula] = about("Named formulas of the inputs and the dice, for the others to use.", {})
    checks: dict[str, Check] = about("What the inputs must meet.", {})
    dice: Throw | Named[Throw] | None = about("Dice, or a map of named throws.")
    outcomes: dict[str, Outcome] = {}  # noqa: RUF012
    explain: tuple[Line, ...] = about("Sentences that show a player how the result came about.", ())
    panel: Panel = pydantic.Field(default_factory=Panel)

    @field_validator("dice", mode="plain", json_schema_input_type=str | dict[str, str | Throw])
    @classmethod
    def _one_or_several(cls, typed: Any) -> Any:
        """A union would report each fault once for each of its branches."""
        return pydantic.TypeAdapter(Named[Throw] if isinstance(typed, dict) else Throw).validate_python(typed)

    @model_validator(mode="after")
    def _has_dice(self) -> Self:
        if bool(self.dice) == bool(self.panel.script):
            raise ValueError("a roll with a script has no 'dice'" if self.dice else "'dice' is missing; add it")
        return self

    @property
    def throws(self) -> dict[str, Throw]:
        return {ONLY: self.dice} if isinstance(self.dice, Throw) else self.dice or {}

    @property
    def thrown_names(self) -> list[str]:
        """The names that have a value only once the dice have landed."""
        return [*(THROWN if ONLY in self.throws else self.throws), *self.panel.gives]

    def throw_name(self, key: str) -> str:
        return (self.throws[key].name or key.replace("_", " ").capitalize()) if key else ""

    def by_name(self, outcomes: Iterable[str]) -> dict[str, list[str]]:
        """These outcomes' ids as a reader sees them: those that share a name are one."""
        named: dict[str, list[str]] = {}
        for key in outcomes:
            named.setdefault(self.outcomes[key].name, []).append(key)
        return named

    def _input_faults(self) -> Iterator[Fault]:
        for key, field in self.inputs.items():
            if field.type not in INPUT_TYPES:
                yield Fault(("inputs", key, "type"), f"an input's type is one of {', '.join(INPUT_TYPES)}")
            if field.type == "ranks" and not field.of:
                yield Fault(("inputs", key), "an input of type ranks needs 'of'; add it")
            if key in TAKEN:
                yield Fault(("inputs", key), f"d6srd already has an option '{key}'; choose another id")

    def faults(self) -> Iterator[Fault]:
        yield from self._input_faults()
        for section, taken in (("inputs", self.thrown_names), ("variables", [*self.thrown_names, *self.inputs])):
            for key in getattr(self, section).keys() & taken:
                yield Fault((section, key), f"'{key}' already means something in this roll; choose another id")
        for key, outcome in list(self.outcomes.items())[:-1]:
            if not outcome.when:
                yield Fault(("outcomes", key), f"'{key}' has no `when`, so no later outcome could happen; put it last")
        for path, key in self._inputs_named():
            if key not in self.inputs:
                yield Fault(("panel", *path), f"this roll has no input '{key}'{hint(key, self.inputs)}")

    def _inputs_named(self) -> Iterator[tuple[tuple[str | int, ...], str]]:
        for at, group in enumerate(self.panel.groups):
            for place, control in enumerate(group.controls):
                yield from ((("groups", at, "controls", place), key) for key in (control.input, control.pips) if key)
        yield from ((("buttons", at), key) for at, button in enumerate(self.panel.buttons) for key in button.sets)
        yield from ((("remember",), key) for key in self.panel.remember or ())

    def kinds(self, outer: Kinds) -> Kinds:
        thrown = THROWN if ONLY in self.throws else dict.fromkeys(self.throws, kinds.record(THROWN))
        given = kinds.unknowns(self.panel.gives)
        return field_kinds(outer, self.inputs, {**thrown, **given, **self.variables})

    def check(self, names: Kinds) -> None:
        names.check_all([self.checks, self.dice, self.outcomes, self.explain, self.panel])
