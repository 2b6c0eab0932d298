"""The typefaces of the PDFs as web fonts, cut down to the characters that the site uses."""

import io
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from d6srd.cache import cached
from d6srd.pdf.fonts import own_font, packaged_font
from d6srd.project import Project

FOLDER = "assets/fonts"
_ALWAYS = {*map(chr, range(0x20, 0x7F)), *"\N{NO-BREAK SPACE}‘’“”–—…·×−°½"}  # scripts and Markdown add these
_ASCII = bytes(range(0x80))
_FEATURES = ("kern", "liga", "lnum", "tnum", "mark", "mkmk", "ccmp", "rlig", "init", "medi", "fina", "isol")

# Latin, Greek and Cyrillic letters, for what players type. They have files of their own, fetched only if one is shown.
_LETTER_BLOCKS = ((0xC0, 0x17F), (0x1A0, 0x1B0), (0x218, 0x21B), (0x386, 0x3CE), (0x400, 0x491), (0x1EA0, 0x1EF9))
_LETTERS = "".join(chr(code) for first, last in _LETTER_BLOCKS for code in range(first, last + 1))


class _Face(NamedTuple):
    name: str
    family: str  # as layout.css knows it
    weight: str
    style: str
    file: Path


def _faces(project: Project) -> Iterator[_Face]:
    if own := own_font(project):
        yield _Face("text", "SRD Text", "400", "normal", own)
    else:
        yield _Face("text", "SRD Text", "400", "normal", packaged_font())
        yield _Face("bold", "SRD Text", "600", "normal", packaged_font(face="SemiBold"))
        yield _Face("italic", "SRD Text", "400", "italic", packaged_font(face="Italic"))
        yield _Face("display", "SRD Display", "800", "normal", packaged_font("Alegreya Sans", "ExtraBold"))


def font_urls(project: Project) -> list[str]:
    """The fonts that every page shows at once, and so should fetch before its stylesheet asks."""
    return [f"{FOLDER}/{face.name}.woff2" for face in _faces(project) if face.style == "normal"]


def font_rules(project: Project) -> str:
    """For a stylesheet in assets/."""
    blocks = ",".join(f"U+{first:X}-{last:X}" for first, last in _LETTER_BLOCKS)
    sources = [(face, f"{face.name}-letters.woff);unicode-range:{blocks}") for face in _typed_in(project)]
    sources += [(face, f"{face.name}.woff2)") for face in _faces(project)]  # a browser tries the later rule first
    return "".join(
        f'@font-face{{font-family:"{face.family}";font-weight:{face.weight};font-style:{face.style};'
        f"font-display:swap;src:url(fonts/{source}}}\n"
        for face, source in sources
    )


def _typed_in(project: Project) -> list[_Face]:
    """The faces that show what players type, which they do only in a builder."""
    has_builder = any(f"{game_id}/builder.md" in project.content for game_id in project.games)
    return [face for face in _faces(project) if has_builder and face.style == "normal"]


def characters_in(texts: Iterable[str]) -> str:
    """Those beyond ASCII, in order."""
    found = (text.encode(errors="ignore").translate(None, _ASCII) for text in texts if not text.isascii())
    return "".join(sorted(set(b"".join(found).decode())))


def font_files(project: Project, texts: Iterable[str]) -> dict[str, bytes]:
    used = _ALWAYS.union(characters_in(texts))
    characters = "".join(sorted(used.union(*(each.swapcase() for each in used))))  # some labels are set in capitals
    # WOFF2 is a quarter smaller and takes twenty times as long to pack, so it is for what every reader fetches.
    subsets = {f"{FOLDER}/{face.name}.woff2": (face.file, characters, "woff2") for face in _faces(project)}
    subsets |= {f"{FOLDER}/{face.name}-letters.woff": (face.file, _LETTERS, "woff") for face in _typed_in(project)}
    files = {path: cached(partial(_subset, *inputs), "web font", *inputs) for path, inputs in subsets.items()}
    if not project.settings.font:
        notices = ((packaged_font(family).parent.parent / "LICENSE") for family in ("Fira Sans", "Alegreya Sans"))
        files[f"{FOLDER}/LICENSE.txt"] = b"\n\n".join(notice.read_bytes() for notice in notices)
    return files


def _subset(file: Path, characters: str, flavor: str) -> bytes:
    """HarfBuzz cuts a font many times as fast as fontTools, which is left only the packing."""
    import uharfbuzz as hb
    from fontTools.ttLib import TTFont

    wanted = hb.SubsetInput()
    wanted.unicode_set.update(set(map(ord, characters)))
    wanted.flags = hb.SubsetFlags.NO_HINTING
    wanted.layout_feature_tag_set.clear()
    wanted.layout_feature_tag_set.update({int.from_bytes(tag.encode()) for tag in _FEATURES})
    subset = hb.subset(hb.Face(hb.Blob.from_file_path(file)), wanted)
    font = TTFont(io.BytesIO(subset.blob.data), recalcBBoxes=False, recalcTimestamp=False)
    font.flavor = flavor
    font.save(output := io.BytesIO(), reorderTables=False)
    return output.getvalue()
