"""Fits text into a field: wrap it, shrink it, and hand back what still does not fit.

web/pdf/fitting.js does the same in a browser.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from d6srd.pdf.blanks import Field

SMALLEST = 6.5  # points; smaller text is hard to read at a table
STEP = 0.5
LEADING = 1.2
INSET = 2
MORE = "…"

_LONG = 1000  # characters; such a text may fill many pages, and is not measured whole for each

Widths = Mapping[str, int]


class Fitted(NamedTuple):
    value: str
    lines: list[str]
    size: float


def tidy(text: str) -> str:
    r"""Composed letters, one kind of space, hyphen and line end, and none of the invisible marks that pasting brings.

    >>> tidy(" Zoe\u0308\t1\r\n2\u20113\u200e\n")
    'Zoë 1\n2-3'
    """
    if text.isascii() and text.isprintable():
        return text.strip(" ")
    text = re.sub("\r\n?|[\v\f\x85\u2028\u2029]", "\n", unicodedata.normalize("NFC", text))
    text = re.sub("[\xad\u200b\u200e\u200f\u2060\ufe0e\ufe0f\ufeff]", "", text).replace("\u2011", "-")
    return re.sub("[\t\u2000-\u200a\u202f\u205f\u3000]", " ", text).strip(" \n")


def fit(text: str, field: Field, widths: Widths, *, shrink: bool = True) -> tuple[Fitted, str]:
    """What the field shows, and the rest of the text. An ellipsis ends the one and starts the other."""
    if field.kind == "line":
        text = text.replace("\n", " ")
    size = field.size
    is_short = len(text) < _LONG and "\n" not in text
    if is_short and sum(map(widths.__getitem__, text)) <= (field.width - 2 * INSET) * 1000 / size:
        return Fitted(text, [text] if text else [], size), ""
    while True:
        room = (field.width - 2 * INSET) * 1000 / size
        most = max(1, int((field.height - INSET) / (size * LEADING))) if field.kind == "lines" else 1
        spans = list(islice(_wrap(text, room, widths), most + 1))
        if len(spans) <= most:
            return Fitted(text, [text[start:end] for start, end in spans], size), ""
        if size <= SMALLEST or not shrink:
            break
        size = max(SMALLEST, size - STEP)
    start = spans[most - 1][0]
    _, end = next(_wrap(text, room - widths[MORE], widths, start))
    lines = [*(text[first:last] for first, last in spans[: most - 1]), text[start:end] + MORE]
    return Fitted(text[:end] + MORE, lines, size), MORE + text[end:].lstrip(" \n")


def _wrap(text: str, room: float, widths: Widths, start: int = 0) -> Iterator[tuple[int, int]]:
    """Where each line starts and ends. A word is broken only if it is longer than a line."""
    while start < len(text):
        end, used, space = start, 0, start
        while end < len(text) and text[end] != "\n":
            if text[end] == " ":
                space = end
            used += widths[text[end]]
            if used > room and end > start:
                end = space if space > start else end
                break
            end += 1
        yield start, end
        start = end + (text[end : end + 1] in (" ", "\n"))
