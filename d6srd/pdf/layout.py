"""From HTML to PDF/UA-1, with WeasyPrint."""

import json
import logging
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urldefrag
from xml.etree.ElementTree import Element, SubElement

from weasyprint import CSS, HTML
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher, URLFetcherResponse

from d6srd.media_types import media_type
from d6srd.pdf import internals
from d6srd.pdf.blank_reader import read_blank, read_book_part
from d6srd.pdf.controls import take_controls
from d6srd.pdf.field_fonts import TYPED, named
from d6srd.pdf.fonts import FAMILIES
from d6srd.pdf.jobs import InBook, Job

_BASE = "https://assets.invalid/"  # WeasyPrint would open an image at a file: URL by itself
_SET_A_FONT = "; set `font` in d6srd.yaml to a font that has it"
_SVG = "{http://www.w3.org/2000/svg}"
_AS_STYLES: dict[tuple[str, str], Callable[[int], str]] = {
    ("ol", "start"): lambda number: f"counter-reset: list-item {number - 1}",
    ("li", "value"): lambda number: f"counter-increment: none; counter-set: list-item {number}",
    ("img", "width"): lambda pixels: f"width: {pixels}px",
}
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
        kind = media_type(name) or "application/octet-stream"
        return URLFetcherResponse(url, body, {"Content-Type": kind})


def can_lay_out() -> bool:
    """Without HarfBuzz's subsetter, no two builds would be the same."""
    return internals.has_harfbuzz()


def lay_out(job: Job) -> tuple[bytes, list[str]]:
    """The job's result, and what had to be left out of it."""
    fetcher, place = _AssetsOnly(job.assets), job.in_book or InBook()
    is_taken_apart = bool(job.form or job.in_book)
    options = {"pdf_variant": "pdf/ua-1", "pdf_forms": job.form, "uncompressed_pdf": is_taken_apart}
    mended = nullcontext() if job.form else internals.mended_layout(in_chapters=job.has_chapters)
    with _logged_warnings() as warnings, internals.remembering(), mended:
        source = HTML(string=job.html, base_url=_BASE, url_fetcher=fetcher)
        _describe_drawings(source.etree_element)
        _style_as_attributes_say(source.etree_element)
        fonts = FontConfiguration()
        for scale in _SCALES:
            document = source.render(fonts, stylesheets=[_style(scale, place.first_page)], **options)
            if not job.most_pages or _fits(document, job.most_pages):
                break
        pages = list(enumerate(document.pages, place.first_page))
        anchors = {anchor: number for number, page in reversed(pages) for anchor in page.anchors}
        if place.measuring:
            links = {link[1] for page in document.pages for link in page.links if link[0] == "internal"}
            measured = {"pages": len(pages), "anchors": anchors, "links": sorted(links - anchors.keys())}
            return json.dumps(measured).encode(), []
        internals.number_references(document, place.first_page, place.elsewhere | anchors)
        internals.drop_inner_links(document)
        internals.retag(document, _definitions_as_items(source.etree_element))
        controls = take_controls(source.etree_element, internals.controls(document))
        result = _written(document, place.elsewhere, options)
    if job.in_book:
        result = read_book_part(result, document.pages).to_json()
    elif job.form:
        result = read_blank(result, controls).to_json()
    return result, list(dict.fromkeys([*fetcher.refused, *_lacking_characters(document), *warnings]))


def _written(document: Any, anchors_elsewhere: Iterable[str], options: dict[str, Any]) -> bytes:
    """WeasyPrint drops a link to an anchor that it does not have, so it is lent those of a book's other parts."""
    first = document.pages[0]
    own, first.anchors = first.anchors, dict.fromkeys(anchors_elsewhere, (0, 0, 0, 0)) | first.anchors
    pdf: bytes = document.write_pdf(**options)
    first.anchors = own
    return pdf


def _style(scale: float, first_page: int) -> CSS:
    side = "right" if first_page % 2 else "left"
    return CSS(
        string=f":root {{ --scale: {scale}; break-before: {side} }} @page :first {{ counter-reset: page {first_page} }}"
    )


def _style_as_attributes_say(root: Element) -> None:
    """WeasyPrint numbers every list from 1, unless it is to heed all of HTML's old attributes, in sheets too."""
    for (tag, name), style in _AS_STYLES.items():
        for element in root.iterfind(f".//{tag}[@{name}]"):
            if re.fullmatch(r"-?[0-9]{1,9}", number := element.attrib[name].strip()):
                element.set("style", f"{style(int(number))}; {element.get('style', '')}")


def _definitions_as_items(root: Element) -> dict[Element, str]:
    """In PDF/UA a list may hold only items, so a div that groups a term with its definition is tagged as one."""
    groups = root.findall(".//dl/div")
    parts = (part for group in groups for part in group if part.tag in ("div", "dt", "dd"))
    return dict.fromkeys(groups, "li") | dict.fromkeys(parts, "span")


def _describe_drawings(root: Element) -> None:
    """A browser reads out an inline drawing's aria-label; WeasyPrint looks only for a title."""
    for drawing in root.iterfind(f".//{_SVG}svg[@aria-label]"):
        SubElement(drawing, f"{_SVG}title").text = drawing.get("aria-label")


@contextmanager
def _logged_warnings() -> Iterator[list[str]]:
    warnings: list[str] = []

    def keep(record: logging.LogRecord) -> bool:
        if record.levelno >= logging.WARNING:
            warnings.append(record.getMessage().replace(_BASE, ""))
        return False

    logger = logging.getLogger("weasyprint")
    logger.addFilter(keep)
    try:
        yield warnings
    finally:
        logger.removeFilter(keep)


def _lacking_characters(document: Any) -> Iterator[str]:
    """Pango looks for what our fonts lack among the computer's, and says nothing if it finds it."""
    for family, drawn, missing in internals.fonts_used(document):
        if missing:
            yield f"no font has {named(sorted(missing))}{_SET_A_FONT}"
        if family not in FAMILIES and (lacking := sorted(set(drawn) - set(TYPED + missing))):
            yield f"{named(lacking)} comes from {family}, which another computer may lack{_SET_A_FONT}"


def _fits(document: Any, most_pages: int) -> bool:
    """A last page that holds next to nothing is not worth its paper."""
    boxes = list(map(internals.boxes_on, document.pages))
    return len(boxes) <= most_pages and boxes[-1] * 3 > boxes[0]
