"""Worked examples, tables, charts and computed sentences: what a page shows by name."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self

from markupsafe import Markup
from pydantic import AfterValidator, Field, GetJsonSchemaHandler, ValidationInfo, model_validator

from d6srd.loading import Model, Word
from d6srd.loading.unquoted import is_word
from d6srd.system.formulas import Condition, Formula, Loop, Text, formulas_in, parts_of
from d6srd.system.parsing import Node, parse_text

_Name = Annotated[str, AfterValidator(lambda name: name.replace("-", "_"))]
_TEXTS = ("markdown", "text", "else", "name")
_UNWRITTEN: Any = {"readOnly": True}  # a key that stands for a short way of writing, and that editors need not offer


class Prose(Text):
    """Markdown with a `{formula}` here and there. Its value is its pieces, so that the formulas' can be escaped."""

    def _parse(self) -> Node:
        tree = parse_text(self.source)
        pieces = tree.parts if tree.kind == "do" else (tree,)
        marked = (each._replace(value=Markup(each.value)) if each.kind == "value" else each for each in pieces)
        return Node("do", "list", tuple(marked))


class Repeated(Model):
    """What is shown once, for each turn of a loop, or not at all. It may be written as its text or its list alone."""

    loop: Loop | None = Field(None, alias="for", description="Shows it for each turn, such as `rank in range(1, 4)`.")
    given: dict[_Name, Formula] = Field({}, description="Values by name, in any order.")
    words: dict[_Name, "Part"] = Field({}, description="Pieces of text by name.")
    when: Condition | None = Field(None, description="Shows it only if this holds.")

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: Any, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        return {"anyOf": [handler(schema), {"type": ["string", "number", "array"]}]}


class Row(Repeated):
    cells: list["Part"] = Field(description="One for each of the `columns`, whose loop's names it sees.")

    @model_validator(mode="before")
    @classmethod
    def _in_short(cls, typed: Any) -> Any:
        return {"cells": typed} if isinstance(typed, list) else typed


def _fitting(row: Row, table: ValidationInfo) -> Row:
    if "columns" in table.data and len(row.cells) != len(columns := table.data["columns"]):
        raise ValueError(f"this row has {len(row.cells)} cells, and there are {len(columns)} columns")
    return row


class Part(Repeated):
    markdown: Prose | None = Field(None, json_schema_extra=_UNWRITTEN)
    lines: list["Part"] = Field([], json_schema_extra=_UNWRITTEN)

    text: "Part | None" = Field(None, description="Markdown with {formulas}, or a list of parts that run on.")
    paragraphs: list["Part"] = Field([], description="Parts with a blank line between them.")
    cases: list["Part"] = Field([], description="Parts, of which only the first that has any text is shown.")
    otherwise: "Part | None" = Field(None, alias="else", description="Stands in if `when` or `for` leaves nothing.")
    between: Prose | None = Field(None, description="What goes between the turns of `for`.")

    name: Prose | None = Field(None, description="The title of its box or its chart.")
    box: Annotated[Literal["example", "note", "tip", "warning", "details"], Word] = "example"

    columns: list["Part"] = Field([], description="A table's headings. One with `for` is a column for each turn.")
    rows: list[Annotated[Row, AfterValidator(_fitting)]] = []  # noqa: RUF012
    align: list[Annotated[Literal["left", "center", "right"], Word]] = Field(
        ["left", "right"], min_length=1, description="For each of the `columns`. The last holds for the rest."
    )
    chart: Annotated[Literal["bars", "columns", "curves", "heat_map"], Word] | None = Field(
        None, description="Draws the table, whose first cell in each row is its label and whose others are numbers."
    )
    unit: Prose | None = Field(None, description="What a chart's numbers count, if they are not chances.")
    column_title: Prose | None = Field(None, description="What the columns of a heat map are.")
    table_steps: Formula | None = Field(None, description="The labels to keep in the table under some curves.")
    fold: bool | None = Field(None, description="Whether the table under a chart is folded away.")

    @model_validator(mode="before")
    @classmethod
    def _in_short(cls, typed: Any) -> Any:
        if not isinstance(typed, dict):
            typed = {"lines" if isinstance(typed, list) else "markdown": typed}
        # A model takes the word None as a value that is left out, but here it is text.
        return {key: str(each) if key in _TEXTS and is_word(each, "none") else each for key, each in typed.items()}

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if len(kinds := [key for key in ("text", "paragraphs", "cases", "columns") if getattr(self, key)]) > 1:
            raise ValueError(f"this has both '{kinds[0]}' and '{kinds[1]}'; make each an item of 'paragraphs'")
        if self.chart and not (self.name and self.columns):
            raise ValueError("a chart needs a 'name', 'columns' and 'rows'")
        return self


class Passage(Part):
    character: dict[str, Any] | None = Field(None, description="The keys of a character's file, whose values it sees.")
    answers: dict[Formula, Any] = Field({}, description="Formulas, each with its answer worked out by hand.")


def scoped_formulas(thing: Any, names: frozenset[str]) -> Iterator[tuple[Formula, frozenset[str]]]:
    """Each formula in a part, with the names that the parts around it give it."""
    if not isinstance(thing, Repeated):
        if isinstance(thing, Formula):
            yield thing, names
        for key, inner in parts_of(thing):
            yield from scoped_formulas(key if isinstance(key, Formula) else inner, names)
        return
    if thing.loop:
        yield thing.loop, names
    within = names.union(thing.given, thing.words)
    in_turn = within.union(thing.loop.names if thing.loop else ())
    for key, inner in parts_of(thing):
        if key == "rows":
            loops = (each for _, each in formulas_in(dict(thing)["columns"]) if isinstance(each, Loop))
            across = (name for column in dict(thing)["columns"] for name in (*column.given, *column.words))
            yield from scoped_formulas(inner, in_turn.union(across, *(loop.names for loop in loops)))
        elif inner and key != "for":
            yield from scoped_formulas(inner, within if key in ("else", "between") else in_turn)
