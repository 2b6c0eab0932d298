"""Cuts a font file down to some characters, as the objects of a composite font (ISO 32000, 9.7)."""

import hashlib
import io
import logging
import re
import zlib
from base64 import b64encode
from pathlib import Path
from typing import Any

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.ttLib.reorderGlyphs import reorderGlyphs

from d6srd.errors import D6srdError
from d6srd.pdf.blanks import Piece

_COMPOSITE = "/Encoding/Identity-H/DescendantFonts[{1} 0 R]/ToUnicode {4} 0 R"
_UNUSED_TABLES = ("GDEF", "GPOS", "GSUB", "gvar", "fvar", "avar", "HVAR", "MVAR", "STAT")
_MAPPINGS_IN_A_BLOCK = 100  # the most that a CMap allows

logging.getLogger("fontTools.subset").setLevel(logging.ERROR)  # it warns of each table that it drops


def embed(file: Path, characters: str) -> tuple[dict[str, list[int]], list[Piece]]:
    """The glyphs and pieces of a `Typeface`."""
    content = file.read_bytes()
    try:
        font = TTFont(io.BytesIO(content), fontNumber=0, recalcTimestamp=False)
        names = {chr(code): name for code, name in font.getBestCmap().items() if chr(code) in characters}
        if not names:
            return {}, []
        postscript_name = re.sub(r"[^A-Za-z0-9-]", "", font["name"].getDebugName(6) or "Font")
        program = _cut(font, "".join(names))
    except Exception as error:  # fontTools has no one exception for a damaged file
        raise D6srdError(f"{file} is not a font that a PDF can hold; give a .ttf or .otf file with outlines") from error
    scale = 1000 / font["head"].unitsPerEm
    glyphs = {each: [_code(font, name), round(font["hmtx"][name][0] * scale)] for each, name in names.items()}
    prefix = "".join(chr(ord("A") + byte % 26) for byte in hashlib.sha256(program).digest()[:6])
    return glyphs, _pieces(font, f"/{prefix}+{postscript_name}", program, glyphs, scale)


def _cut(font: Any, characters: str) -> bytes:
    options = subset.Options(hinting=False, layout_features=[], notdef_outline=True, name_IDs=[0, 1, 2, 6])
    for table in filter(font.has_key, _UNUSED_TABLES):  # the subsetter would read them before it dropped them
        del font[table]
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=characters)
    subsetter.subset(font)
    if "CFF " in font:
        return bytes(font["CFF "].compile(font))
    font["glyf"].ensureDecompiled()  # a font of bitmaps has none
    by_character = (name for _, name in sorted(font.getBestCmap().items()))  # so that the maps need only ranges
    reorderGlyphs(font, list(dict.fromkeys([font.getGlyphName(0), *by_character, *font.getGlyphOrder()])))
    font.flavor = None
    font.save(program := io.BytesIO())
    return program.getvalue()


def _code(font: Any, name: str) -> int:
    """A glyph's number, except in the PostScript fonts of East Asia, whose glyphs are named by their codes."""
    return int(name[3:] if "CFF " in font and re.fullmatch(r"cid\d+", name) else font.getGlyphID(name))


def _pieces(font: Any, name: str, program: bytes, glyphs: dict[str, list[int]], scale: float) -> list[Piece]:
    head, lines, true_type = font["head"], font["hhea"], "CFF " not in font
    box = " ".join(str(round(edge * scale)) for edge in (head.xMin, head.yMin, head.xMax, head.yMax))
    ascent, descent = round(lines.ascent * scale), round(lines.descent * scale)
    system = "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"
    kind = "/CIDFontType2/CIDToGIDMap/Identity" if true_type else "/CIDFontType0"
    metrics = f"/Flags 4/FontBBox[{box}]/ItalicAngle 0/Ascent {ascent}/Descent {descent}/CapHeight 700/StemV 80"
    return [
        Piece(0, f"<</Type/Font/Subtype/Type0/BaseFont{name}{_COMPOSITE}>>"),
        Piece(1, f"<</Type/Font/Subtype{kind}/BaseFont{name}{system}/FontDescriptor {{2}} 0 R/W[{_widths(glyphs)}]>>"),
        Piece(2, f"<</Type/FontDescriptor/FontName{name}{metrics}/FontFile{2 if true_type else 3} {{3}} 0 R>>"),
        _stream(3, f"/Length1 {len(program)}" if true_type else "/Subtype/CIDFontType0C", program),
        _stream(4, "", _to_unicode(glyphs).encode()),
    ]


def _widths(glyphs: dict[str, list[int]]) -> str:
    """The widths, in runs of consecutive codes."""
    widths = dict(sorted((code, width) for code, width in glyphs.values()))
    return "".join(
        ("" if code - 1 in widths else f"{code}[") + str(width) + (" " if code + 1 in widths else "]")
        for code, width in widths.items()
    )


def _to_unicode(glyphs: dict[str, list[int]]) -> str:
    """The map by which viewers copy text, and find the glyph for what a player types."""
    characters = {code: character for character, (code, _) in sorted(glyphs.items(), reverse=True)}
    firsts = [code for code in sorted(characters) if not _continues(code, characters)]
    lasts = [code for code in sorted(characters) if not _continues(code + 1, characters)]
    ranges = [
        f"<{first:04x}><{last:04x}><{characters[first].encode('utf-16-be').hex()}>\n"
        for first, last in zip(firsts, lasts, strict=True)
    ]
    blocks = (ranges[at : at + _MAPPINGS_IN_A_BLOCK] for at in range(0, len(ranges), _MAPPINGS_IN_A_BLOCK))
    return (
        "/CIDInit/ProcSet findresource begin 12 dict begin begincmap\n"
        "/CIDSystemInfo<</Registry(Adobe)/Ordering(UCS)/Supplement 0>>def\n"
        "/CMapName/Adobe-Identity-UCS def/CMapType 2 def\n"
        "1 begincodespacerange<0000><ffff>endcodespacerange\n"
        + "".join(f"{len(block)} beginbfrange\n{''.join(block)}endbfrange\n" for block in blocks)
        + "endcmap CMapName currentdict/CMap defineresource pop end end"
    )


def _continues(code: int, characters: dict[int, str]) -> bool:
    """Whether a code and its character both come next after those before. A range may vary only in its last byte."""
    before, here = (ord(characters.get(each, "\0")) for each in (code - 1, code))
    return here == before + 1 and code % 256 != 0 and here % 256 != 0


def _stream(slot: int, entries: str, content: bytes) -> Piece:
    return Piece(slot, f"{entries}/Filter/FlateDecode", b64encode(zlib.compress(content, 9)).decode())
