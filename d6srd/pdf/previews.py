"""Small pictures of PDFs."""

import io

from d6srd.cache import cached

LONGER_SIDE = 400  # pixels: three times the size at which the downloads page shows it


def preview(pdf: bytes) -> bytes:
    """The first page, as WebP."""

    def draw() -> bytes:
        import pypdfium2

        with pypdfium2.PdfDocument(pdf) as document:
            document.init_forms()
            if document.formenv:
                pypdfium2.raw.FPDF_SetFormFieldHighlightAlpha(document.formenv, 0)
            page = document[0]
            image = page.render(scale=2 * LONGER_SIDE / max(page.get_size())).to_pil().reduce(2)
        image.save(picture := io.BytesIO(), "WEBP", quality=70)
        return picture.getvalue()

    return cached(draw, "preview", pdf)
