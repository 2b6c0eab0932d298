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
    return "".join(
        f'@font-face{{font-family:"{face.family}";font-weight:{face.weight};font-style:{face.style};'
        f"font-display:swap;src:url(fonts/{face.name}.woff2)}}\n"
        for face in _faces(project)
    )


def font_files(project: Project, texts: Iterable[str]) -> dict[str, bytes]:
    used = _ALWAYS.union(*(text for text in texts if not text.isascii())) - set("\n\r\t")
    characters = "".join(sorted(used.union(*(each.swapcase() for each in used))))  # some labels are set in capitals
    files = {
        f"{FOLDER}/{face.name}.woff2": cached(
            partial(_subset, face.file, characters), face.file, characters, Path(__file__)
        )
        for face in _faces(project)
    }
    if not project.settings.font:
        notices = ((packaged_font(family).parent.parent / "LICENSE") for family in ("Fira Sans", "Alegreya Sans"))
        files[f"{FOLDER}/LICENSE.txt"] = b"\n\n".join(notice.read_bytes() for notice in notices)
    return files


def _subset(file: Path, characters: str) -> bytes:
    from fontTools import subset  # slow to import, and needed only when the cache has no answer

    features = ["kern", "liga", "lnum", "tnum", "mark", "mkmk", "ccmp", "rlig", "init", "medi", "fina", "isol"]
    options = subset.Options(flavor="woff2", hinting=False, layout_features=features, font_number=0)
    options.drop_tables += ["FFTM", "TTFA"]
    with subset.load_font(file, options) as font:
        subsetter = subset.Subsetter(options)
        subsetter.populate(text=characters)
        subsetter.subset(font)
        subset.save_font(font, output := io.BytesIO(), options)
    return output.getvalue()
