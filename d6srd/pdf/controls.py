"""Reads a form's fields from its laid-out HTML controls."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from d6srd.errors import D6srdError
from d6srd.pdf.blanks import POINTS_PER_PIXEL, Field
from d6srd.pdf.syntax import decimal, string

_ALIGNMENTS = {"center": 1, "right": 2, "end": 2}
_READ_ONLY, _MULTILINE, _EDITABLE_LIST, _NO_SPELL_CHECK = 1, 1 << 12, 3 << 17, 1 << 22  # ISO 32000, 12.7.3 and 12.7.4


class Control(NamedTuple):
    """A form's field, as it was laid out. Sizes are in CSS pixels."""

    element: Any
    width: float
    height: float
    font_size: float
    align: str
    color: tuple[float, ...]


def take_controls(root: Any, boxes: Mapping[Any, Control]) -> list[Field]:
    """The fields in document order. Each widget that WeasyPrint then writes is named by its place in this list.

    Its own fields draw wrongly in most viewers, so it is left to write only their places and tags.
    """
    copies = [element for element in root.iter() if "data-copy" in element.attrib]
    copy_of = {element: index for index, copy in enumerate(copies) for element in copy.iter()}
    elements = [element for element in root.iter() if element in boxes]
    fields = [_field(boxes[element], copy_of.get(element, 0)) for element in elements]
    if problems := list(_faults(fields, elements)):
        raise D6srdError(*problems)
    for index, element in enumerate(elements):
        element.attrib.update(name=str(index), type="checkbox")  # the one type for which it embeds no whole font
    return fields


def _field(box: Control, copy: int) -> Field:
    element = box.element
    kind = "checkbox" if element.get("type") == "checkbox" else "lines" if element.tag == "textarea" else "line"
    align = _ALIGNMENTS.get(box.align, 0)
    flags = _READ_ONLY * ("readonly" in element.attrib)
    if kind == "checkbox":
        entries = f"/FT/Btn/Ff {flags}/MK<</CA(4)>>"
    elif element.tag == "select":
        options = "".join(string((option.text or "").strip()) for option in element.iter("option"))
        entries = f"/FT/Ch/Ff {flags | _EDITABLE_LIST}/Q {align}/Opt[{options}]"
    else:
        entries = f"/FT/Tx/Ff {flags | (_MULTILINE if kind == 'lines' else _NO_SPELL_CHECK)}/Q {align}"
    return Field(
        name=element.get("name", ""),
        label=element.get("title", ""),
        kind=kind,
        copy=copy,
        width=round(box.width * POINTS_PER_PIXEL, 2),
        height=round(box.height * POINTS_PER_PIXEL, 2),
        size=round(box.font_size * POINTS_PER_PIXEL, 2),
        align=align,
        color=" ".join(map(decimal, box.color)),
        derived="data-derived" in element.attrib,
        preset="data-value" in element.attrib if kind == "checkbox" else element.get("data-value", ""),
        entries=entries,
    )


def _faults(fields: list[Field], elements: list[Any]) -> Iterator[str]:
    counts = Counter((field.copy, field.name) for field in fields)
    for field, element in zip(fields, elements, strict=True):
        name = field.name
        if not name or "." in name or "__" in name:
            yield f"the field '{name or field.label}' needs a name with no dot and no double underscore"
        elif counts[field.copy, name] > 1:
            yield f"two fields are named '{name}'; give each its own name"
        elif not field.label:
            yield f"the field '{name}' needs a title, which becomes its tooltip"
        elif element.tag == "button" or element.get("type") in ("radio", "submit", "reset", "button"):
            yield f"the field '{name}' is a button, which viewers draw badly; use a checkbox or a select"
        elif "value" in element.attrib or "checked" in element.attrib:
            yield f"give the field '{name}' its starting value as data-value"
