"""Writes page numbers into a laid-out book's cross-references, by way of WeasyPrint's internals.

With CSS's target-counter(), it would lay out every page two or three times.
"""

from typing import Any
from urllib.parse import unquote

from weasyprint.formatting_structure.boxes import LineBox, TextBox
from weasyprint.text.line_break import Layout, line_size

STAND_IN = "00"  # keeps the number's place, in the ::after of a link that has `data-page`


def number_references(document: Any) -> None:
    """A reference that names the word for a page, as in "(p. 00)", is left out where it would name its own page."""
    pages = list(enumerate(document.pages, 1))
    targets = {f"#{anchor}": number for number, page in reversed(pages) for anchor in page.anchors}
    for number, page in pages:
        for line in (box for box in page._page_box.descendants() if isinstance(box, LineBox)):
            shift = 0.0
            for box in line.descendants():
                box.position_x += shift
                if _is_reference(box):
                    target = targets.get(unquote(box.element.get("href", "")))  # a hidden one has no page
                    needless = target is None or (target == number and box.element.get("data-page"))
                    shift += _rewrite(box, "" if needless else str(target).join(box.text.rsplit(STAND_IN, 1)))


def _is_reference(box: Any) -> bool:
    return isinstance(box, TextBox) and box.element_tag == "a::after" and "data-page" in box.element.attrib


def _rewrite(box: Any, text: str) -> float:
    """Gives the change in the text's width."""
    layout = Layout(box.style)
    layout.set_text(text)
    width, _ = line_size(layout.get_first_line()[0], box.style)
    box.text = box.pango_layout.text = text
    return float(width - box.width)
