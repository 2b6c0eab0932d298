"""The fonts in which fields are written, cut down and ready to embed."""

import json
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

from d6srd.cache import cached
from d6srd.pdf.blanks import Piece

# What a player can type into a sheet: Latin with its extensions, Greek, Cyrillic, punctuation and a few signs.
_RANGES = "20-7e a0-24f 2b9-2bc 300-30c 384-3ce 400-4ff 1e00-1ef9 2010-203a 2190-2193"
_BOUNDS = ([int(bound, 16) for bound in each.split("-")] for each in _RANGES.split())
TYPED = "".join(chr(code) for first, last in _BOUNDS for code in range(first, last + 1)) + "€₴₽₹№™−≈≠≤≥∞"
_MOST_NAMED = 12


@dataclass(frozen=True)
class Typeface:
    glyphs: dict[str, list[int]]  # each character's code, and its width in thousandths of the size
    pieces: list[Piece]  # the font's dictionary is in slot 0

    @classmethod
    def cut(cls, file: Path, characters: Iterable[str]) -> Self:
        """Those of the characters that a font file has."""
        wanted = "".join(sorted(set(characters)))

        def make() -> bytes:
            from d6srd.pdf.font_embedding import embed  # fontTools is slow to import

            return cls(*embed(file, wanted)).to_json()

        data = json.loads(cached(make, "typeface", file, wanted))
        return cls(data["glyphs"], [Piece(*each) for each in data["pieces"]])

    def to_json(self) -> bytes:
        return json.dumps(vars(self), separators=(",", ":")).encode()


@dataclass(frozen=True, eq=False)
class FieldFonts:
    """Typefaces in order of preference. Each later one holds only what those before it lack."""

    faces: Sequence[Typeface]

    @cached_property
    def widths(self) -> dict[str, int]:
        return {character: width for face in self.faces for character, (_, width) in face.glyphs.items()}

    @cached_property
    def codes(self) -> dict[str, tuple[int, str]]:
        """Each character's typeface, and its code there in hexadecimal."""
        return {
            character: (index, f"{code:04x}")
            for index, face in enumerate(self.faces)
            for character, (code, _) in face.glyphs.items()
        }

    def lacks(self, characters: Iterable[str]) -> list[str]:
        return sorted(set(characters) - self.widths.keys() - {"\n"})

    def extended(self, characters: Iterable[str], files: Iterable[Path]) -> "FieldFonts":
        """With as many of the characters as the files can supply."""
        fonts, wanted = self, set(characters)
        for file in files:
            if (lacking := fonts.lacks(wanted)) and (face := Typeface.cut(file, lacking)).glyphs:
                fonts = FieldFonts([*fonts.faces, face])
        return fonts


def named(characters: Sequence[str]) -> str:
    """For a message.

    >>> named("龍\\u202e")
    '龍 (U+9F8D), right-to-left override (U+202E)'
    """
    names = [
        f"{each if each.isprintable() else unicodedata.name(each, 'a control code').lower()} (U+{ord(each):04X})"
        for each in characters[:_MOST_NAMED]
    ]
    return ", ".join(names) + (f" and {len(characters) - len(names)} more" if len(characters) > len(names) else "")
