"""All that depends on WeasyPrint's internals, which may change in any major release."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import accumulate, pairwise
from typing import Any, NamedTuple
from urllib.parse import unquote

from weasyprint.formatting_structure import boxes
from weasyprint.layout import block, inline
from weasyprint.layout.column import _create_column_box, columns_layout
from weasyprint.layout.percent import percentage
from weasyprint.text import ffi
from weasyprint.text.line_break import Layout, line_size, split_first_line

STAND_IN = "00"  # keeps a page number's place, in the ::after of a link that has `data-page`

_LEAST_COLUMN = 14  # ems; what would have to start in less room waits for the next page
_LEAST_BALANCED = 10  # ems; less than this stays in one column
_LITTLE, _MOST_SQUEEZED = 200, 3.5  # if only so many letters are left over, columns may take so many ems more


class Control(NamedTuple):
    """A form's field, as it was laid out. Sizes are in CSS pixels."""

    element: Any
    width: float
    height: float
    font_size: float
    align: str
    color: tuple[float, ...]


def has_harfbuzz() -> bool:
    return bool(ffi.harfbuzz_subset)


def controls(document: Any) -> dict[Any, Control]:
    """By their elements."""
    found = (box for page in document.pages for fields in page.forms.values() for box, _ in fields)
    return {
        box.element: Control(
            box.element,
            box.width,
            box.height,
            box.style["font_size"],
            box.style["text_align_all"],
            tuple(box.style["color"].to("srgb").coordinates),
        )
        for box in found
    }


def boxes_on(page: Any) -> int:
    return sum(1 for _ in page._page_box.descendants())


def fonts_used(document: Any) -> list[tuple[str, str]]:
    """Each family in a document that has been written, with the characters that it drew."""
    return [(font.family, "".join(font.to_unicode.values())) for font in document.fonts.values()]


def drop_inner_links(document: Any) -> None:
    """WeasyPrint repeats a link for each element inside it, under tags that PDF/UA forbids a link to have."""
    for page in document.pages:
        page.links = [(*link, box) for *link, box in page.links if box.element_tag.partition(":")[0] == "a"]


def list_definitions(root: Any, document: Any) -> None:
    """In PDF/UA a list may hold only items, so a div that groups a term with its definition is tagged as one."""
    groups = root.findall(".//dl/div")
    tags = dict.fromkeys(groups, "li") | {part: "span" for group in groups for part in group}
    for page in document.pages if tags else ():
        for box in page._page_box.descendants():
            if box.element in tags and box.element_tag in ("div", "dt", "dd"):
                box.element_tag = tags[box.element]


def number_references(document: Any, first_page: int, targets: Mapping[str, int]) -> None:
    """Write page numbers into the cross-references. With CSS's target-counter(), pages are laid out two or three times.

    A reference that names the word for a page, as in "(p. 00)", is left out where it would name its own page.
    """
    for number, page in enumerate(document.pages, first_page):
        for line in (box for box in page._page_box.descendants() if isinstance(box, boxes.LineBox)):
            shift = 0.0
            for box in line.descendants():
                box.position_x += shift
                if (
                    isinstance(box, boxes.TextBox)
                    and box.element_tag == "a::after"
                    and "data-page" in box.element.attrib
                ):
                    target = targets.get(unquote(box.element.get("href", ""))[1:])  # a hidden one has no page
                    needless = target is None or (target == number and box.element.get("data-page"))
                    shift += _rewrite(box, "" if needless else str(target).join(box.text.rsplit(STAND_IN, 1)))
            if line.style["text_align_all"] == "right":
                line.translate(dx=-shift)


def _rewrite(box: Any, text: str) -> float:
    """Gives the change in the text's width."""
    layout = Layout(box.style)
    layout.set_text(text)
    width, _ = line_size(layout.get_first_line()[0], box.style)
    box.text = box.pango_layout.text = text
    return float(width - box.width)


@contextmanager
def mended_layout() -> Iterator[None]:
    """Within this, WeasyPrint uses the two functions below in place of its own."""
    block.columns_layout, inline.split_first_line = _columns_layout, _split_first_line
    try:
        yield
    finally:
        block.columns_layout, inline.split_first_line = columns_layout, split_first_line


def _split_first_line(text: str, *arguments: Any, **options: Any) -> Any:
    """When all of some text fits on a line but its last space, WeasyPrint breaks it after the first word."""
    _, length, resume, *_ = found = split_first_line(text, *arguments, **options)
    if resume and text.endswith(" ") and b" " not in text.encode()[:length].strip():
        layout, length, resume, *size = split_first_line(text.rstrip(" "), *arguments, **options)
        if resume is None:
            return layout, length, len(text.encode()), *size
    return found


def _columns_layout(context: Any, box: Any, bottom_space: float, start: Any, parent: Any, *rest: Any) -> Any:
    """WeasyPrint lays out a full page of columns twice, and balances the last by trying one height after another.

    This lays out a full page once, and the last one or two again.
    """
    page_is_empty, absolute, fixed, margins, *first_styles = rest
    style, count = box.style, box.style["column_count"]
    is_plain = (style["column_width"], style["height"], style["direction"]) == ("auto", "auto", "ltr")
    if not is_plain or not box.children or any(child.style["column_span"] == "all" for child in box.children):
        return columns_layout(context, box, bottom_space, start, parent, *rest)

    box, em = box.copy(), style["font_size"]
    box.position_y += block.collapse_margin([*margins, box.margin_top]) - box.margin_top
    block.block_level_width(box, parent)
    gap = em if style["column_gap"] == "normal" else percentage(style["column_gap"], style, box.width)
    top, width = box.content_box_y(), (box.width - (count - 1) * gap) / count
    room = context.page_bottom - bottom_space - top

    def fill(height: float) -> tuple[list[Any], Any, Any]:
        """The last column may always take all the room."""
        columns, resume, next_page = list[Any](), start, {"break": "any", "page": None}
        while len(columns) < count and (resume or not columns):
            column = _create_column_box(box, parent, box.children, width, top)
            column.position_x += len(columns) * (width + gap)
            below = bottom_space + (room - height) * (len(columns) < count - 1 or height > room)
            state = (page_is_empty, absolute, fixed, None, *first_styles, False, None)
            column, after, next_page, *_ = block.block_box_layout(context, column, below, resume, parent, *state)
            if column is None:
                break
            columns.append(column)
            resume = after
        return columns, resume, next_page

    was_in_column, context.in_column = context.in_column, True
    columns, resume, next_page = fill(room)
    is_balanced = style["column_fill"] == "balance"
    other = _even_height(columns, count, em) if columns and is_balanced and not resume else None
    if is_balanced and resume and len(columns) == count and _is_little(box.children[max(resume) :]):
        other = room + _MOST_SQUEEZED * em  # which may save the last few lines from a page of their own
    for height in (other, room) if other else ():
        block.remove_placeholders(context, columns, absolute, fixed)
        columns, resume, next_page = fill(height)
        if columns and not resume and all(_squeeze(column, room) for column in columns):
            break
    context.in_column = was_in_column
    is_cramped = room < _LEAST_COLUMN * em * (1 if len(columns) == count else 2)
    if not columns or (resume and is_cramped and not page_is_empty):
        block.remove_placeholders(context, columns, absolute, fixed)
        return None, {0: None}, {"break": "any", "page": None}, [], False
    for column in columns:  # so that they start level, whatever margin each begins with
        column.translate(dy=top - _extent(column)[0])
    box.children, box.height = columns, max(_extent(column)[1] for column in columns) - top
    return box, resume, next_page, [], False


def _is_little(blocks: list[Any]) -> bool:
    texts = (box.text for each in blocks for box in each.descendants() if isinstance(box, boxes.TextBox))
    return all(length <= _LITTLE for length in accumulate(map(len, texts)))


def _squeeze(column: Any, room: float) -> bool:
    """Close up the space between its blocks, by half at most, until it fits. Gives whether that was enough."""
    top, bottom = _extent(column)
    gaps = [max(below.border_box_y() - _bottom(above), 0) for above, below in pairwise(column.children)]
    if 0 < (excess := bottom - top - room) <= sum(gaps) / 2:
        for child, closed in zip(column.children[1:], accumulate(gaps), strict=True):
            child.translate(dy=-excess * closed / sum(gaps))
    return excess <= sum(gaps) / 2


def _extent(column: Any) -> tuple[float, float]:
    """Where what it holds begins and ends."""
    tops = [child.border_box_y() for child in column.children] or [column.position_y]
    return min(tops), max(map(_bottom, column.children), default=column.position_y)


def _bottom(box: Any) -> float:
    return float(box.border_box_y() + box.border_height())


def _even_height(columns: list[Any], count: int, em: float) -> float | None:
    """The height at which the columns come out most nearly level, unless they are so already."""
    first, total = columns[0], sum(bottom - top for top, bottom in map(_extent, columns))

    def tallest(bottom: float) -> float:
        height = bottom - _extent(first)[0]
        return max(height, total - (count - 1) * height + em)  # rather the first than the last

    breaks, end = sorted(set(_breaks(first))), _extent(first)[1]
    best, after = min(pairwise([*breaks, end, end]), key=lambda pair: tallest(pair[0]))
    is_level = best > end - 1 - 3 * em * (len(columns) > 1) or total < _LEAST_BALANCED * em
    return None if is_level else (best + after) / 2 - first.position_y  # with room for the last box's margin


def _breaks(box: Any) -> Iterator[float]:
    """How far down a box reaches at each place where it may be split."""
    children = [child for child in box.children if child.is_in_normal_flow()]
    if children and isinstance(children[0], boxes.LineBox):
        yield from map(_bottom, children[box.style["orphans"] - 1 : -box.style["widows"]])
        return
    for child in children:
        holds_breaks = isinstance(child, (boxes.BlockBox, boxes.TableBox, boxes.TableRowGroupBox))
        if holds_breaks and child.style["break_inside"] == "auto":
            yield from _breaks(child)
    for child, following in pairwise(children):
        if "avoid" not in (child.style["break_after"], following.style["break_before"]):
            yield _bottom(child)
