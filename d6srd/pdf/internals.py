"""All that depends on WeasyPrint's internals, which may change in any major release.

In order: reading and marking a finished layout; `remembering`, for speed; and `mended_layout`, with its line breaks,
columns and pages. page_breaks.py chooses where those end.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import cache, partial
from itertools import accumulate, pairwise
from types import SimpleNamespace
from typing import Any
from urllib.parse import unquote
from xml.etree.ElementTree import iselement

from weasyprint import css
from weasyprint import layout as weasyprint_layout
from weasyprint.css import find_style_attributes
from weasyprint.css.properties import INITIAL_VALUES
from weasyprint.css.tokens import Pending
from weasyprint.formatting_structure import boxes
from weasyprint.layout import block, inline, preferred
from weasyprint.layout import page as page_layout
from weasyprint.layout.column import _create_column_box, columns_layout
from weasyprint.layout.page import make_all_pages, page_height, remake_page
from weasyprint.layout.percent import percentage, resolve_percentages
from weasyprint.text import ffi
from weasyprint.text.line_break import Layout, can_break_text, line_size, split_first_line, strut

from d6srd.pdf.controls import Control
from d6srd.pdf.page_breaks import add_chapter, even_foot

STAND_IN = "00"  # keeps a page number's place, in the ::after of a link that has `data-page`

_LEAST_COLUMN = 14  # ems; what would have to start in less room waits for the next page
_LITTLE = 450  # letters; if no more than these are left over, the columns are set tighter to take them
_GAP_GIVES = 0.45  # of the space between blocks, on a page that is set tighter
_LINE_GIVES, _LEAST_LINE, _ROW_GIVES = 0.09, 1.08, 0.09  # ems
_CLOSE_UP = (boxes.BlockBox, boxes.TableBox, boxes.TableRowGroupBox, boxes.TableRowBox, boxes.TableCellBox)
_SHAPE_TEXT = [  # all that WeasyPrint reads to break a line
    *(name for name in INITIAL_VALUES if name.startswith(("font_", "hyphen"))),
    *("direction", "lang", "letter_spacing", "overflow_wrap", "tab_size", "text_decoration_line"),
    *("white_space", "word_break", "word_spacing"),
]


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


def fonts_used(document: Any) -> list[tuple[str, str, str]]:
    """Each family in a document that has been written, with the characters that it drew, and those that it lacked."""
    fonts = document.fonts.values()
    return [(font.family, "".join(font.to_unicode.values()), "".join(map(chr, font.missing))) for font in fonts]


def drop_inner_links(document: Any) -> None:
    """WeasyPrint repeats a link for each element inside it, under tags that PDF/UA forbids a link to have."""
    for page in document.pages:
        page.links = [(*link, box) for *link, box in page.links if box.element_tag.partition(":")[0] == "a"]


def retag(document: Any, tags: Mapping[Any, str]) -> None:
    """Have some elements, but not their pseudo-elements, tagged in the PDF as if they were of another kind."""
    for box in (box for page in document.pages if tags for box in page._page_box.descendants()):
        if box.element in tags and box.element_tag == box.element.tag:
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
                is_after_a_link = isinstance(box, boxes.TextBox) and box.element_tag == "a::after"
                if is_after_a_link and "data-page" in box.element.attrib:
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
def remembering() -> Iterator[None]:
    """Within this, WeasyPrint works out once what it would work out for every box. The result is the same."""
    split, can_break = _remembering_lines(), cache(can_break_text)
    with (
        _replacing(css, StyleFor=_SharedStyles, find_style_attributes=_shared_attributes),
        _replacing(Pending, solve=_remembering_values(Pending.solve)),
        _replacing(preferred, split_first_line=split, can_break_text=can_break),
        _replacing(inline, split_first_line=split, can_break_text=can_break),
        _replacing(inline, strut=_for_each_style(strut), resolve_percentages=_remembering_lengths()),
    ):
        yield


class _SharedStyles(css.StyleFor):  # type: ignore[misc]
    """Elements that share a style share those of their markers and other pseudo-elements too."""

    def __init__(self, *arguments: Any) -> None:
        self._shared: dict[tuple[int, str], Any] = {}
        super().__init__(*arguments)

    def set_computed_styles(self, element: Any, parent: Any, root: Any, pseudo_type: Any = None, **more: Any) -> None:
        styles = self.get_computed_styles()
        key = (id(styles[element, None]), pseudo_type) if pseudo_type and iselement(element) else None
        if key in self._shared:
            styles[element, pseudo_type] = self._shared[key]
        else:
            super().set_computed_styles(element, parent, root, pseudo_type, **more)
            if key:
                self._shared[key] = styles[element, pseudo_type]


def _shared_attributes(*arguments: Any) -> Iterator[Any]:
    """So that elements with the same `style`, as the cells of an aligned column have, may share a computed one."""
    first: dict[str, Any] = {}
    for specificity, element, declarations, base in find_style_attributes(*arguments):
        is_style = any(specificity)  # and not some other attribute that stands for one
        shared = first.setdefault(element.get("style"), declarations) if is_style else declarations
        yield specificity, element, shared, base


def _remembering_values(solve: Any) -> Any:
    """A declaration that has a var() is otherwise read anew for each property of each style."""
    known: dict[Any, Any] = {}  # with the tokens, so that their ids stay their own

    def once(value: Any, tokens: list[Any], *rest: str) -> Any:
        key = (value, *rest, *map(id, tokens))
        return (known.get(key) or known.setdefault(key, (solve(value, tokens, *rest), tokens)))[0]

    return once


def _for_each_style(function: Callable[[Any], Any]) -> Callable[[Any], Any]:
    known: dict[int, Any] = {}  # with each style, so that its id stays its own

    def once(style: Any) -> Any:
        return (known.get(id(style)) or known.setdefault(id(style), (function(style), style)))[0]

    return once


def _remembering_lengths() -> Any:
    lengths_of = _for_each_style(lambda style: {})

    def resolve(box: Any, parent: Any) -> None:
        known, size = lengths_of(box.style), (parent.width, parent.height) if isinstance(parent, boxes.Box) else parent
        if size not in known:
            resolve_percentages(known.setdefault(size, SimpleNamespace(style=box.style)), size)
        vars(box).update(vars(known[size]))

    return resolve


def _remembering_lines() -> Any:
    """Text that has been found to fit on one line fits on any that is as long."""
    by_font: defaultdict[str, dict[Any, Any]] = defaultdict(dict)
    lines_of = _for_each_style(lambda style: by_font[str([style[name] for name in _SHAPE_TEXT])])

    def split(text: str, style: Any, context: Any, room: float | None, spacing: float, **options: bool) -> Any:
        def fits(line: Any) -> bool:
            _, _, resume, width, *_ = line
            return resume is None and (room is None or width + 1 <= room)

        known, key = lines_of(style), (text, room, spacing, *options.values())
        line = known[text] if text in known and fits(known[text]) else known.get(key)
        if not line:
            line = split_first_line(text, style, context, room, spacing, **options)
            known[text if fits(line) else key] = line
        layout = Layout.__new__(Layout)  # a copy, since a page number may be written into it
        vars(layout).update(vars(line[0]), max_width=room, justification_spacing=spacing)
        return layout, *line[1:]

    return split


@contextmanager
def mended_layout(*, in_chapters: bool) -> Iterator[None]:
    """Within this, WeasyPrint uses the functions below in place of its own."""
    with (
        _replacing(block, columns_layout=_columns_layout),
        _replacing(inline, split_first_line=partial(_split_first_line, inline.split_first_line)),
        _replacing(weasyprint_layout, make_all_pages=_make_all_pages if in_chapters else make_all_pages),
    ):
        yield


@contextmanager
def _replacing(owner: Any, **functions: Any) -> Iterator[None]:
    with ExitStack() as stack:
        for name, function in functions.items():
            stack.callback(setattr, owner, name, getattr(owner, name))
            setattr(owner, name, function)
        yield


def _split_first_line(split: Any, text: str, *arguments: Any, **options: Any) -> Any:
    """When all of some text fits on a line but its last space, WeasyPrint breaks it after the first word."""
    _, length, resume, *_ = found = split(text, *arguments, **options)
    if not resume or b" " in text.encode()[:length].strip():
        return found
    if text.endswith("\xa0"):  # its last word is joined to what follows, so it must go to the next line
        _, _, resume, *_ = with_a_letter = split(f"{text[:-1]}M", *arguments, **options)
        return with_a_letter if resume else found
    if text.endswith(" "):
        layout, length, resume, *size = split(text.rstrip(" "), *arguments, **options)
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
    if is_balanced and resume and len(columns) == count and _is_little(box, resume):
        other = room + max(_close_up(column, 0) for column in columns)
    for height in (other, room) if other else ():
        block.remove_placeholders(context, columns, absolute, fixed)
        columns, resume, next_page = fill(height)
        if columns and not resume and all(_tighten(each, _height(each) - room) for each in columns):
            break
    context.in_column = was_in_column
    real_room = room - max(getattr(context, "extra_height", 0), 0)  # see _Pages
    is_cramped = real_room < _LEAST_COLUMN * em * (1 if len(columns) == count else 2)
    if not columns or (resume and is_cramped and not page_is_empty):
        block.remove_placeholders(context, columns, absolute, fixed)
        return None, {0: None}, {"break": "any", "page": None}, [], False
    for column in columns:  # so that they start level, whatever margin each begins with
        column.translate(dy=top - _extent(column)[0])
    box.children, box.height = columns, max(_extent(column)[1] for column in columns) - top
    return box, resume, next_page, [], False


def _is_little(box: Any, resume: Any) -> bool:
    return all(length <= _LITTLE for length in accumulate(map(len, _texts_from(box, resume))))


def _texts_from(box: Any, resume: Any) -> Iterator[str]:
    start, within = min(resume.items()) if resume else (0, None)
    if isinstance(box, boxes.TextBox):
        yield box.text[start:]
    for at, child in enumerate(box.children[start:]):
        yield from _texts_from(child, None if at else within)


def _extent(column: Any) -> tuple[float, float]:
    """Where what it holds begins and ends."""
    tops = [child.border_box_y() for child in column.children] or [column.position_y]
    return min(tops), max(map(_bottom, column.children), default=column.position_y)


def _height(column: Any) -> float:
    top, bottom = _extent(column)
    return bottom - top


def _bottom(box: Any) -> float:
    """A box that goes on overleaf is drawn to the foot of the page, but ends with what it holds."""
    if (box.is_column or "bottom" in box.remove_decoration_sides) and (children := _in_flow(box)):
        return max(map(_bottom, children))
    return float(box.border_box_y() + box.border_height())


def _in_flow(box: Any) -> list[Any]:
    return [child for child in box.children if child.is_in_normal_flow()]


def _even_height(columns: list[Any], count: int, em: float) -> float | None:
    foot = even_foot(list(map(_extent, columns)), _breaks(columns[0]), count, em)
    return foot and foot - columns[0].position_y


def _breaks(box: Any) -> Iterator[float]:
    """How far down a box reaches at each place where it may be split."""
    children = _in_flow(box)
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


def _make_all_pages(context: Any, root: Any, html: Any, earlier: list[Any]) -> list[Any]:
    if earlier or context.footnotes:  # an author's styles have asked for what takes several passes
        return list(make_all_pages(context, root, html, earlier))
    context.rendered_notes = []
    pages = _Pages(context, root, html)
    while not pages or context.page_maker[-1][0]:  # where in the document the next page starts
        add_chapter(pages)
    return pages.made


class _Pages:
    """Makes pages as WeasyPrint does. `page_breaks.Pages` says what each method is for."""

    def __init__(self, context: Any, root: Any, html: Any) -> None:
        self.context, self.root, self.html = context, root, html
        self.made: list[Any] = []
        self.floats: dict[int, Any] = {}  # those that run on to each page

    def __len__(self) -> int:
        return len(self.made)

    def add(self, extra: float) -> None:
        def longer(page: Any, *arguments: Any) -> None:
            page_height(page, *arguments)
            page.height += extra

        self.floats[len(self)], self.context.extra_height = self.context.broken_out_of_flow, extra
        self.context.page_maker[-1][-1].update(content_changed=False, anchors=[], content_lookups=[])
        with _replacing(page_layout, page_height=longer):
            page, _ = remake_page(len(self), self.context, self.root, self.html)
        page.height -= extra
        self.made.append(page)

    def drop_from(self, page: int) -> None:
        del self.made[page:], self.context.page_maker[page + 1 :]
        self.context.broken_out_of_flow = self.floats[page]

    def has_ended(self) -> bool:
        resume, next_page, *_ = self.context.page_maker[-1]
        return not resume or next_page["break"] != "any"

    def height(self, page: int) -> float:
        return float(self.made[page].height)

    def empty(self, page: int) -> float:
        return float((box := self.made[page]).content_box_y() + box.height - _bottom(box.children[0]))

    def spare(self, page: int) -> float:
        return _close_up(self.made[page].children[0], 0)

    def close_up(self, page: int) -> bool:
        return _tighten(self.made[page].children[0], -self.empty(page))


def _tighten(box: Any, excess: float) -> bool:
    """Make it shorter by so much, if it can be. Text that runs round a float would run into it."""
    if excess > 0 and (excess > (gives := _close_up(box, 0)) or any(each.is_floated() for each in box.descendants())):
        return False
    _close_up(box, excess / gives if excess > 0 else 0)
    return True


def _close_up(box: Any, share: float) -> float:
    """Gives how much height a box can spare from between its lines, rows and blocks, and takes a share of that."""
    em, children = box.style["font_size"], box.children
    if isinstance(box, boxes.LineBox):
        gives = min(max(box.height - _LEAST_LINE * em, 0), _LINE_GIVES * em)
        _trim(box, share * gives)
    elif _is_rigid(box):
        gives = 0
    elif isinstance(box, boxes.TableRowBox):
        heights = [cell.height for cell in children]
        gives = _close_abreast(children, share) + _ROW_GIVES * em
        for cell, height in zip(children, heights, strict=True):
            _trim(cell, share * _ROW_GIVES * em)
            cell.height = height - share * gives
        box.height -= share * gives
    elif children[0].is_column:
        gives = _close_abreast(children, share)
        box.height -= share * gives
    else:
        gives, above = 0, None
        for child in children:
            if in_flow := child.is_in_normal_flow():
                gives += _GAP_GIVES * max(child.border_box_y() - above, 0) if above else 0
                above = _bottom(child)
            child.translate(dy=-share * gives)
            gives += _close_up(child, share) if in_flow else 0
        box.height -= share * gives
        if "bottom" in box.remove_decoration_sides:
            box.height = _bottom(box) - box.content_box_y()
    return float(gives)


def _close_abreast(columns: list[Any], share: float) -> float:
    """Of columns or cells, which give only as much as the one that then reaches lowest."""
    ends = [max(map(_bottom, _in_flow(each)), default=each.position_y) for each in columns]
    return max(ends) - max(end - _close_up(each, share) for end, each in zip(ends, columns, strict=True))


def _trim(box: Any, height: float) -> None:
    """Take half of it from above what the box holds, and half from below."""
    box.height -= height
    for child in box.children:
        child.translate(dy=-height / 2)


def _is_rigid(box: Any) -> bool:
    """A chapter's header is, so that all are alike."""
    rows = box.children if isinstance(box, boxes.TableRowGroupBox) else ()
    if any(cell.rowspan > 1 for row in rows for cell in row.children) or box.element_tag == "header":
        return True
    return not (isinstance(box, _CLOSE_UP) and box.children and box.style["height"] == "auto")
