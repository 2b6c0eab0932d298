"""Pictures of a PDF's first page."""

import io

from d6srd.cache import cached

LONGER_SIDE = 400  # pixels: three times the size at which the downloads page shows it


def preview(pdf: bytes) -> bytes:
    return cached(lambda: first_page(pdf, LONGER_SIDE, "WEBP", quality=70, smoothing=2), "preview", pdf)


def first_page(pdf: bytes, longer_side: int, kind: str, *, quality: int, smoothing: int = 1) -> bytes:
    """`kind` is one of Pillow's formats. It is drawn `smoothing` times as large, and reduced."""
    import pypdfium2

    with pypdfium2.PdfDocument(pdf) as document:
        document.init_forms()
        if document.formenv:
            pypdfium2.raw.FPDF_SetFormFieldHighlightAlpha(document.formenv, 0)
        page = document[0]
        image = page.render(scale=smoothing * longer_side / max(page.get_size())).to_pil().reduce(smoothing)
    image.convert("RGB").save(picture := io.BytesIO(), kind, quality=quality)
    return picture.getvalue()
