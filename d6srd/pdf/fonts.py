"""The font files of the PDFs: Fira Sans for text and fields, Alegreya Sans for display, or the project's own."""

import io
import json
import struct
from collections.abc import Iterator
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

from d6srd.cache import cached
from d6srd.errors import D6srdError, Problem
from d6srd.project import Project

_FACES = {
    "Fira Sans": {"Regular": 400, "Italic": 400, "Medium": 500, "SemiBold": 600, "Bold": 700, "BoldItalic": 700},
    "Alegreya Sans": {"Regular": 400, "Italic": 400, "BoldItalic": 700, "Medium": 500, "Bold": 700, "ExtraBold": 800},
}
FAMILIES = (*_FACES, "Own")
_SIGNATURES = (b"\0\1\0\0", b"true", b"OTTO", b"ttcf")


@cache
def packaged_font(family: str = "Fira Sans", face: str = "Regular") -> Path:
    package = f"fontpkg_{family.lower().replace(' ', '_')}"
    folder = distribution(package).locate_file(package)  # importing it would run a stranger's code for nothing
    return Path(str(folder), "files", f"{family.replace(' ', '')}-{face}.ttf")


def own_font(project: Project) -> Path | None:
    """The file that the `font` setting names."""
    if not (name := project.settings.font):
        return None
    file = project.file(name)
    if not file.is_file() or not (content := file.read_bytes()).startswith(_SIGNATURES):
        message = f"'{name}' is not a font file in this project; name a .ttf or .otf file"
    elif not _is_whole(content):
        message = f"the font '{name}' is damaged or cut short; get a new copy"
    else:
        return file
    raise D6srdError(Problem(message, project.document.place(("font",))))


def _is_whole(font: bytes) -> bool:
    from fontTools.ttLib import TTLibError, sfnt

    try:
        tables = sfnt.SFNTReader(io.BytesIO(font), fontNumber=0).tables
    except (TTLibError, struct.error):
        return False
    return "cmap" in tables and all(each.offset + each.length <= len(font) for each in tables.values())


def lacking(project: Project, characters: set[str]) -> set[str]:
    """Those that neither our text font nor the project's own has."""
    fonts = filter(None, (packaged_font(), own_font(project))) if characters else ()
    return characters.difference(*map(_characters, fonts))


def _characters(font: Path) -> Iterator[str]:
    def read() -> bytes:
        from fontTools.ttLib import TTFont

        with TTFont(font, fontNumber=0, lazy=True) as opened:
            return json.dumps(list(opened.getBestCmap() or ())).encode()  # a font of symbols has none

    return map(chr, json.loads(cached(read, "characters", font)))


def font_assets(project: Project) -> dict[str, bytes | Path]:
    """The fonts, and a fonts.css that offers them as `var(--text)` and `var(--display)`."""
    faces = [
        (family, weight, "italic" if "Italic" in face else "normal", packaged_font(family, face))
        for family, weights in _FACES.items()
        for face, weight in weights.items()
    ]
    if own := own_font(project):
        faces.append(("Own", 400, "normal", own))
    first = "Own, " if own else ""
    css = f':root {{ --text: {first}"Fira Sans"; --display: {first}"Alegreya Sans", "Fira Sans" }}\n'
    assets: dict[str, bytes | Path] = {}
    for family, weight, style, file in faces:
        url = f"fonts/{len(assets)}"
        css += (
            f'@font-face {{ font-family: "{family}"; font-weight: {weight}; font-style: {style}; src: url({url}) }}\n'
        )
        assets[url] = file
    return assets | {"fonts.css": css.encode()}
