"""From HTML to PDF/UA-1, with WeasyPrint."""

import logging
import mimetypes
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urldefrag

from weasyprint import CSS, HTML
from weasyprint.urls import URLFetcher, URLFetcherResponse

from d6srd.pdf.controls import take_controls
from d6srd.pdf.dismantling import dismantle
from d6srd.pdf.fonts import FAMILIES
from d6srd.pdf.page_numbers import number_references
from d6srd.pdf.tagging import describe_drawings, drop_inner_links, list_definitions
from d6srd.pdf.typefaces import TYPED, named

_BASE = "https://assets.invalid/"  # WeasyPrint would open an image at a file: URL by itself
_SET_A_FONT = "; set `font` in d6srd.yaml to a font that has it"
_SCALES = (1, 0.94, 0.88, 0.82, 0.76, 0.7)  # any smaller is unreadable, so what still does not fit runs on


class _AssetsOnly(URLFetcher):  # type: ignore[misc]
    """WeasyPrint's own fetcher opens any URL and embeds any local file."""

    def __init__(self, assets: Mapping[str, bytes | Path]) -> None:
        super().__init__(allowed_protocols=["data"])
        self.assets = assets
        self.refused: list[str] = []

    def fetch(self, url: str, headers: Any = None) -> Any:
        if url.startswith("data:"):
            return super().fetch(url)
        name = unquote(urldefrag(url).url.removeprefix(_BASE))
        if name not in self.assets:
            self.refused.append(f"'{name}' is not one of the project's own files, and a PDF may hold nothing else")
            raise FileNotFoundError(name)
        asset = self.assets[name]
        body = asset.read_bytes() if isinstance(asset, Path) else asset
        kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
        return URLFetcherResponse(url, body, {"Content-Type": kind})


def lay_out(
    html: str, assets: Mapping[str, bytes | Path], *, form: bool, most_pages: int | None = None
) -> tuple[bytes, list[str]]:
    """A PDF, or for a form its `Blank` as JSON; and what had to be left out of it."""
    fetcher, options = _AssetsOnly(assets), {"pdf_variant": "pdf/ua-1", "pdf_forms": form}
    with _logged_warnings() as warnings:
        source = HTML(string=html, base_url=_BASE, url_fetcher=fetcher)
        describe_drawings(source.etree_element)
        for scale in _SCALES:
            document = source.render(stylesheets=[CSS(string=f":root {{ --scale: {scale} }}")], **options)
            if not most_pages or _fits(document, most_pages):
                break
        number_references(document)
        drop_inner_links(document)
        list_definitions(source.etree_element, document)
        controls = take_controls(document)
        pdf: bytes = document.write_pdf(**options)
        warnings += _borrowed(document)
    return dismantle(pdf, controls).to_json() if form else pdf, list(dict.fromkeys([*fetcher.refused, *warnings]))


@contextmanager
def _logged_warnings() -> Iterator[list[str]]:
    warnings: list[str] = []

    def keep(record: logging.LogRecord) -> bool:
        if record.levelno >= logging.WARNING:
            advice = _SET_A_FONT if ".notdef" in str(record.msg) else ""
            warnings.append(record.getMessage().replace(_BASE, "") + advice)
        return False

    logger = logging.getLogger("weasyprint")
    logger.addFilter(keep)
    try:
        yield warnings
    finally:
        logger.removeFilter(keep)


def _borrowed(document: Any) -> Iterator[str]:
    """Pango looks for what our fonts lack among the computer's, and says nothing if it finds it."""
    for font in document.fonts.values():
        if font.family not in FAMILIES and (lacking := sorted(set("".join(font.to_unicode.values())) - set(TYPED))):
            yield f"{named(lacking)} comes from {font.family}, which another computer may lack{_SET_A_FONT}"


def _fits(document: Any, most_pages: int) -> bool:
    """A last page that holds next to nothing is not worth its paper."""
    boxes = [len(list(page._page_box.descendants())) for page in document.pages]
    return len(boxes) <= most_pages and boxes[-1] * 3 > boxes[0]
