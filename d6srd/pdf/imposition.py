"""Sets a finished book's pages on other sheets, for printing. The result has no links, bookmarks or tags."""

import io
from collections.abc import Iterable, Sequence
from typing import Any

import pikepdf

from d6srd.pdf.blanks import BLEED
from d6srd.pdf.syntax import decimal


def booklet(book: bytes) -> bytes:
    """Two pages to a side, in the order that reads rightly once the sheets are stacked and folded."""
    with pikepdf.open(io.BytesIO(book)) as source:
        pages = _in_fours([*source.pages])
        pairs = ((pages[-1 - at], pages[at]) for at in range(len(pages) // 2))
        return _imposed(source, (pair[::-1] if at % 2 else pair for at, pair in enumerate(pairs)), bleed=0)


def interior(book: bytes, title_page: bytes) -> bytes:
    """Single pages with bleed, in a multiple of four. The first page of `title_page` takes the cover's place."""
    with pikepdf.open(io.BytesIO(book)) as source, pikepdf.open(io.BytesIO(title_page)) as first:
        return _imposed(source, ([page] for page in _in_fours([first.pages[0], *source.pages[1:]])), BLEED)


def with_bleed(pdf: bytes) -> bytes:
    """A page that has been painted past its edges, with that margin shown."""
    with pikepdf.open(io.BytesIO(pdf)) as source:
        return _imposed(source, [source.pages[:1]], BLEED)


def _in_fours(pages: Sequence[Any]) -> list[Any]:
    return [*pages, *[None] * (-len(pages) % 4)]


def _imposed(source: pikepdf.Pdf, sides: Iterable[Sequence[Any]], bleed: float) -> bytes:
    first = pikepdf.Rectangle(source.pages[0].mediabox)
    width, height = round(first.width, 2), round(first.height, 2)
    with pikepdf.new() as pdf:
        for pages in sides:
            sheet = pdf.add_blank_page(page_size=(len(pages) * width + 2 * bleed, height + 2 * bleed))
            sheet.obj.BleedBox = sheet.mediabox
            sheet.obj.TrimBox = [bleed, bleed, len(pages) * width + bleed, height + bleed]
            for at, page in ((at, page) for at, page in enumerate(pages) if page is not None):
                artwork, box = pdf.copy_foreign(page.as_form_xobject()), pikepdf.Rectangle(page.mediabox)
                artwork.BBox = [box.llx - bleed, box.lly - bleed, box.urx + bleed, box.ury + bleed]
                name = sheet.add_resource(artwork, pikepdf.Name.XObject, pikepdf.Name(f"/Page{at}"))
                right, up = at * width + bleed - box.llx, bleed - box.lly
                sheet.contents_add(f"q 1 0 0 1 {decimal(right)} {decimal(up)} cm {name} Do Q\n".encode())
        pdf.docinfo.Title = str(source.docinfo.Title)
        pdf.Root.ViewerPreferences = pikepdf.Dictionary(PrintScaling=pikepdf.Name("/None"))
        pdf.save(made := io.BytesIO(), deterministic_id=True, object_stream_mode=pikepdf.ObjectStreamMode.generate)
    return made.getvalue()
