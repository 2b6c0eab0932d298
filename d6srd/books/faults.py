"""What a book would lack, found without laying it out, so that `check` can say so too."""

import io
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from warnings import catch_warnings

from d6srd.books.book_text import BookText
from d6srd.errors import Problem
from d6srd.pages.source_lines import place_of
from d6srd.pdf.fonts import lacking
from d6srd.project import Project

MOST_CHARACTERS = 20  # that are named for one book


class BookFault(NamedTuple):
    """Plain data, since it is cached with the book."""

    message: str
    file: str = ""
    typed: str = ""

    def problem(self, project: Project) -> Problem:
        return Problem(self.message, place_of(project, Path(self.file), self.typed) if self.file else None)


def missing_characters(project: Project, printed: str, text: BookText) -> Iterator[BookFault]:
    """`printed` is all the book's text. Each character is named once, on the first page that has it."""
    rare = {each for each in set(printed) if not each.isascii() and unicodedata.category(each) not in ("Cf", "Zs")}
    rare = lacking(project, rare)
    for character in sorted(each for each in rare if "VARIATION" not in unicodedata.name(each, ""))[:MOST_CHARACTERS]:
        page = next((page for page in text.pages if character in page.html), None)
        message = (
            f"the book's fonts lack '{character}' (U+{ord(character):04X}), so it prints as a box or in another font; "
            "replace it, or set `font` in d6srd.yaml to a font that has it"
        )
        yield BookFault(message, str(page.source) if page else "", character)


def is_drawable(path: str, picture: bytes | Path) -> bool:
    from PIL import Image

    try:
        with catch_warnings(action="ignore"):  # that it is large
            return path.lower().endswith(".svg") or bool(
                Image.open(io.BytesIO(picture) if isinstance(picture, bytes) else picture).format
            )
    except (OSError, Image.DecompressionBombError):
        return False
