"""Gives each picture on a page its size, and smaller copies for phones. Only published files are ever copied."""

import io
import json
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple
from warnings import catch_warnings

from lxml import etree
from lxml import html as lxml_html

from d6srd.cache import cached
from d6srd.pages.page import Page
from d6srd.site.render import Rendered
from d6srd.site.roles import Role
from d6srd.workers import map_threaded

WIDTHS = (400, 800, 1200, 1600)  # pixels: a phone at one, two and three to the point, and a sharp desktop
TALLEST = 16_383  # the most that WebP holds
AT_ONCE = 4  # pictures, since a large map takes hundreds of megabytes
COLUMN = 720  # CSS pixels: the widest that a page's text is
LIGHT = 30_000  # bytes: a smaller picture needs no copies
PREVIEW_SIZE = (1200, 1200)  # the most, for a link's preview
SMALLEST_PREVIEW = 200  # pixels each way; chat apps refuse less

_IMG = re.compile(r"<img\b[^>]*>")
_PIXELS = re.compile(r" *(\d*\.?\d+) *(?:px)? *")

Source = bytes | Path


class _Shape(NamedTuple):
    width: int
    height: int
    is_still: bool = False  # neither a drawing nor an animation, so it can be resized


class Pictures:
    def __init__(self, rendered: Rendered) -> None:
        self._site_url, published = rendered.project.settings.site_url, rendered.files
        shown = {page.path: self._shown_by(page) for page in rendered.pages.values() if "<img" in page.html}
        self._sources = {path: published[path] for paths in shown.values() for path in paths if path in published}
        self._shapes = {path: shape for path in self._sources if (shape := _shape_of(path, self._sources[path]))}
        self._previews = {page: next(filter(self._suits_a_preview, paths), "") for page, paths in shown.items()}
        with catch_warnings(action="ignore"):  # Pillow warns of any very large picture
            self._resized = dict(zip(self._shapes, map_threaded(self._copies_of, self._shapes, AT_ONCE), strict=True))
            previewed = list(dict.fromkeys(filter(None, self._previews.values())))
            made = map_threaded(self._preview_of, previewed, AT_ONCE)
        previews = dict(zip(map(_preview_path, previewed), made, strict=True))
        copies = {
            _copy_path(path, width): (path, copy)
            for path in self._resized
            for width, copy in self._resized[path].items()
        }
        self.copies = {path: original for path, (original, _) in copies.items()}  # each one's original, by its path
        self.files = {path: copy for path, (_, copy) in copies.items()} | previews

    def roles(self) -> dict[str, Role]:
        """One copy of each picture is enough for offline use, and stands in for the others."""
        roles = dict.fromkeys(self.files, Role.SPARE)
        for path, copies in self._resized.items():
            if widths := [width for width in copies if width <= WIDTHS[1]]:
                roles |= {path: Role.DOWNLOAD, _copy_path(path, max(widths)): Role.PICTURE}
        return roles

    def _shown_by(self, page: Page) -> list[str]:
        return [self._path(page, lxml_html.fragment_fromstring(tag)) for tag in _IMG.findall(page.html)]

    def _path(self, page: Page, picture: Any) -> str:
        return (page.follow(picture.get("src", "")) or ("",))[0]

    def _suits_a_preview(self, path: str) -> bool:
        shape = self._shapes.get(path)
        return bool(self._site_url and shape and shape.is_still and min(shape[:2]) >= SMALLEST_PREVIEW)

    def _copies_of(self, path: str) -> dict[int, bytes]:
        """By width. One that saves nothing is left out, as a small copy of a flat drawing may."""
        source, shape = self._sources[path], self._shapes[path]
        size = source.stat().st_size if isinstance(source, Path) else len(source)
        if not shape.is_still or size <= LIGHT:
            return {}
        widths = sorted({min(width, shape.width) for width in WIDTHS})
        copies = _resized(source, "WEBP", [(width, TALLEST) for width in widths])
        return {width: copy for width, copy in zip(widths, copies, strict=True) if 0 < len(copy) < size}

    def _preview_of(self, path: str) -> bytes:
        return _resized(self._sources[path], "JPEG", [PREVIEW_SIZE])[0]

    def preview(self, page: Page) -> str:
        """The path of the picture for a link to a page, or "" if it has none."""
        return (path := self._previews.get(page.path, "")) and _preview_path(path)

    def fitted(self, body: str, page: Page) -> str:
        """A page's HTML, with room kept for each picture until it is near enough to be loaded."""
        return _IMG.sub(lambda tag: self._fitted(tag[0], page), body) if "<img" in body else body

    def _fitted(self, tag: str, page: Page) -> str:
        picture = lxml_html.fragment_fromstring(tag)
        picture.set("loading", picture.get("loading", "lazy"))
        typed = [_PIXELS.fullmatch(picture.get(name, "0")) for name in ("width", "height")]
        if (shape := self._shapes.get(path := self._path(page, picture))) and typed[0] and typed[1]:  # not 50%
            width = float(typed[0][1]) or float(typed[1][1]) * shape.width / shape.height or shape.width
            picture.set("width", str(round(width)))
            picture.set("height", picture.get("height") or str(round(width * shape.height / shape.width)))
        if shape and (copies := self._resized[path]) and "srcset" not in picture.attrib:
            paths = {min(shape.width, WIDTHS[-1]): path} | {width: _copy_path(path, width) for width in copies}
            picture.set("srcset", ", ".join(f"{page.href(paths[width])} {width}w" for width in sorted(paths)))
            widest = min(int(given) if (given := picture.get("width", "")).isdecimal() else COLUMN, COLUMN)
            picture.set("sizes", f"(max-width: {widest}px) 92vw, {widest}px")
        return str(lxml_html.tostring(picture, encoding="unicode"))


def _copy_path(path: str, width: int) -> str:
    return f"assets/resized/{path}.{width}.webp"


def _preview_path(path: str) -> str:
    return f"assets/resized/{path}.preview.jpg"


def _shape_of(path: str, source: Source) -> _Shape | None:
    """None for what is no picture, or does not say how large it is."""
    measure = _svg_size if path.lower().endswith(".svg") else _raster_size
    with catch_warnings(action="ignore"):
        found = json.loads(cached(lambda: json.dumps(measure(source)).encode(), "measures", source))
    return _Shape(*found) if found and min(found[:2]) > 0 else None


def _opened(source: Source) -> io.BytesIO | Path:
    return io.BytesIO(source) if isinstance(source, bytes) else source


def _svg_size(source: Source) -> tuple[int, int] | None:
    with suppress(etree.XMLSyntaxError, ValueError):
        root = etree.parse(_opened(source), etree.XMLParser(resolve_entities=False)).getroot()
        width, height = (_PIXELS.fullmatch(root.get(name, "")) for name in ("width", "height"))
        if width and height:
            return round(float(width[1])), round(float(height[1]))
        _, _, across, down = map(float, root.get("viewBox", "").replace(",", " ").split())
        if across > 0 and root.get("width", "100%") == root.get("height", "100%") == "100%":  # it fills the column
            return COLUMN, round(COLUMN * down / across)
    return None


def _raster_size(source: Source) -> tuple[int, int, bool] | None:
    from PIL import Image

    with (
        suppress(OSError, SyntaxError, ValueError, Image.DecompressionBombError),
        Image.open(_opened(source)) as opened,
    ):
        return opened.width, opened.height, not getattr(opened, "is_animated", False)
    return None


def _resized(source: Source, kind: str, sizes: Sequence[tuple[int, int]]) -> list[bytes]:
    """A copy that fits each size, empty if the picture is damaged. Of its metadata, only the colour profile stays."""
    from PIL import Image

    decoded = cache(lambda: _decoded(source, max(sizes)))

    def make(size: tuple[int, int]) -> bytes:
        with suppress(OSError, SyntaxError, ValueError):
            picture, profile = decoded()
            (copy := picture.copy()).thumbnail(size, Image.Resampling.LANCZOS)
            if kind == "JPEG" and copy.mode == "RGBA":
                copy = Image.alpha_composite(Image.new("RGBA", copy.size, "white"), copy).convert("RGB")
            copy.save(made := io.BytesIO(), kind, quality=80, icc_profile=profile)
            return made.getvalue()
        return b""

    return [cached(partial(make, size), "resized", source, f"{size} {kind}") for size in sizes]


def _decoded(source: Source, within: tuple[int, int]) -> tuple[Any, bytes | None]:
    """The pixels, no larger than any copy needs, and their colour profile."""
    from PIL import Image

    with Image.open(_opened(source)) as opened:
        profile = opened.info.get("icc_profile") if opened.mode in ("RGB", "RGBA", "P") else None
        opened.draft("RGB", (within[0], 1))  # a JPEG can be decoded at a part of its size
        picture = opened.point(lambda level: level / 257) if opened.mode == "I;16" else opened
        picture = picture.convert("RGBA" if opened.has_transparency_data else "RGB")
    picture.thumbnail(within, Image.Resampling.LANCZOS)
    picture.info = {}
    return picture, profile
