"""Decides what goes where: each value into its field, cards into free places, and the rest onto added pages.

web/pdf/filling.js does the same in a browser.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from d6srd.pdf.blanks import Blank, Field
from d6srd.pdf.fitting import MORE, Fitted, Widths, fit, tidy
from d6srd.system.sheets import SheetValues

CONTINUATION = "continuation"
TICK = "×"  # a ticked box that the form has no place for


@dataclass(frozen=True)
class Part:
    """One use of a blank in a file."""

    blank: Blank
    names: list[str] = field(default_factory=list)  # whose it is
    values: list[dict[str, Fitted | bool]] = field(default_factory=list)  # for each copy so far
    kept: list[dict[str, Any]] = field(default_factory=list)  # likewise, what only the script sees

    @property
    def title(self) -> str:
        return ": ".join(filter(None, (", ".join(filter(None, self.names)), self.blank.title)))


def characters_in(sheets: Iterable[SheetValues], blanks: Iterable[Blank]) -> set[str]:
    """Every character that filling these may have to draw."""
    texts = [MORE, TICK, ": "]
    for sheet in sheets:
        texts += [f"{_label(name)} {value}" for name, value in sheet.fields.items()]
        texts += [" ".join(row) for row in sheet.overflow]
    texts += [str(each.preset) for blank in blanks for each in blank.fields if each.preset]
    return set(tidy(" ".join(texts)))


def fill(creatures: Iterable[Sequence[SheetValues]], blanks: Mapping[str, Blank], widths: Widths) -> list[Part]:
    """The parts for some characters or enemies, each of which fills one form or more."""
    parts: list[Part] = []
    latest: dict[str, Part] = {}
    for sheets in creatures:
        name, rest = tidy(str(sheets[0].fields.get("name", ""))), []
        for sheet in sheets:
            blank, part = blanks[sheet.form], latest.get(sheet.form)
            if not part or len(part.values) >= len(blank.copies):
                parts.append(part := Part(blank))
                latest[sheet.form] = part
            rest += _write(part, name, sheet, widths)
            rest += [f"{label}: {text}" for label, text in sheet.overflow]
        if rest:
            parts += _continued(name, tidy("\n".join(rest)), blanks[CONTINUATION], widths)
    for part in parts:
        while len(part.values) < len(part.blank.copies):
            _write(part, "", SheetValues("", {}), widths)
    return parts


def _write(part: Part, owner: str, sheet: SheetValues, widths: Widths) -> list[str]:
    """Fill the part's next copy, and give the lines that it has no room for."""
    fields = part.blank.copies[len(part.values)] if part.blank.copies else {}
    values: dict[str, Fitted | bool] = {}
    given, kept, rest = sheet.fields, dict(sheet.kept), []
    for name, each in fields.items():
        if not (value := given.get(name, each.preset)):
            continue
        if each.kind == "checkbox":
            values[name] = True
        else:
            shown, more = fit(text := _text(value), each, widths)
            values[name] = shown
            if more:
                rest.append(f"{_drawable(each, widths)}: {more}\n")
                kept[f"{name}."] = text[len(shown.value) - len(MORE) :]  # the form's script reads the whole text
    part.names.append(owner)
    part.values.append(values)
    part.kept.append(kept)
    return rest + [f"{_label(name)}: {_text(value)}" for name, value in given.items() if value and name not in fields]


def _continued(name: str, text: str, blank: Blank, widths: Widths) -> Iterator[Part]:
    fields = blank.copies[0]
    owner, _ = fit(name, fields["continued_for"], widths)
    while text:
        shown, text = fit(text, fields["continued"], widths, shrink=False)
        yield Part(blank, [name], [{"continued_for": owner, "continued": shown}], [{}])


def _text(value: str | bool) -> str:
    return TICK if value is True else tidy(str(value))


def _label(name: str) -> str:
    return name.replace("_", " ").capitalize()


def _drawable(field: Field, widths: Widths) -> str:
    """A field's label, or its name if the label is in a script that only the form's artwork has."""
    return field.label if all(character in widths for character in field.label) else _label(field.name)
