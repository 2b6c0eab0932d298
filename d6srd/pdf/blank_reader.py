"""Takes a PDF from WeasyPrint apart into a `Blank`."""

import io
import zlib
from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import cache
from itertools import count
from typing import Any, NamedTuple

import pikepdf

from d6srd.pdf.blanks import PAGE_TREE, POINTS_PER_PIXEL, TAG_TREE, Blank, Field, Piece
from d6srd.pdf.syntax import decimal, string

_MEANINGLESS = ("/NonStruct", "/Span", "/Div")  # WeasyPrint tags every box; most of a form's tags are these


class _Tag(NamedTuple):
    kind: str
    kids: list[Any]  # tags, annotations, and the numbers of marked content
    entries: Any


def read_blank(content: bytes, controls: Sequence[Field] = ()) -> Blank:
    with pikepdf.open(io.BytesIO(content)) as pdf:
        return _BlankReader(pdf, controls).blank()


def read_book_part(content: bytes, pages: Sequence[Any]) -> Blank:
    """A part of a book, from its PDF and WeasyPrint's `pages`. Its links may lead to other parts."""
    width, height = pages[0].width * POINTS_PER_PIXEL, pages[0].height * POINTS_PER_PIXEL
    with pikepdf.open(io.BytesIO(content)) as pdf:
        blank = _BlankReader(pdf, (), in_book=True).blank()

    def place(slot: int, y: float) -> str:
        return f"[{_reference(slot)}/XYZ null {decimal(height - y * POINTS_PER_PIXEL)} null]"

    slots = list(zip(blank.pages, pages, strict=True))
    anchors = {name: place(slot, y) for slot, page in slots[::-1] for name, (_, y, *_) in page.anchors.items()}
    outline = [(level, title, place(slot, at[1])) for slot, page in slots for level, title, at, _ in page.bookmarks]
    return replace(blank, size=(width, height), anchors=anchors, outline=outline)


class _BlankReader:
    def __init__(self, pdf: Any, controls: Sequence[Field], *, in_book: bool = False) -> None:
        self.pdf, self.fields, self.in_book = pdf, list(controls), in_book
        self.free_slots = count(TAG_TREE + 1)
        self.slots: dict[tuple[int, int], int] = {}
        self.pieces: list[Piece] = []
        self.parents: list[Piece] = []
        self.marked: dict[int, dict[int, int]] = {}  # for each page, the tag of each piece of marked content
        self.outermost: defaultdict[tuple[int, int], list[_Tag]] = defaultdict(list)  # by page
        for each in pdf.Root.StructTreeRoot.K[0].K:
            self.outermost[each.Pg.objgen].append(_Tag(str(each.S), list(_meaningful(each.K)), each))

    def blank(self) -> Blank:
        pages = [page.obj for page in self.pdf.pages]
        keys = ("/Contents", "/Resources") if self.in_book else ("/Contents", "/Resources", "/MediaBox")
        artwork = [self.entries(page, *keys) for page in pages]
        shared, self.pieces = self.pieces, []
        slots = [self.slot(page) for page in pages]
        tags = [tag for page in pages for tag in self.page_tags(page)]
        for page, slot, entries in zip(pages, slots, artwork, strict=True):
            annotations = " ".join(_reference(self.annotation(each, slot)) for each in self.in_tab_order(page))
            source = f"/Type/Page/Parent {_reference(PAGE_TREE)}{entries}/Tabs/S/StructParents {{{slot}}}"
            self.pieces.append(Piece(slot, f"<<{source}/Annots[{annotations}]>>"))
        title, language = str(self.pdf.docinfo.get("/Title", "")), str(self.pdf.Root.Lang)
        parents = sorted(self.parents)
        return Blank(title, language, next(self.free_slots), shared, self.pieces, self.fields, slots, tags, parents)

    def slot(self, thing: Any) -> int:
        if thing.objgen not in self.slots:
            self.slots[thing.objgen] = next(self.free_slots)
        return self.slots[thing.objgen]

    def source(self, thing: Any) -> str:
        """Any value as PDF source. An indirect object becomes a piece, the first time that it is met."""
        if not (isinstance(thing, pikepdf.Object) and thing.is_indirect):
            return self.direct(thing)
        if thing.objgen not in self.slots:
            slot = self.slot(thing)
            if isinstance(thing, pikepdf.Stream):
                if "/Filter" not in thing:
                    thing.write(zlib.compress(thing.read_raw_bytes()), filter=pikepdf.Name.FlateDecode)
                entries = self.entries(thing, *sorted(set(thing.keys()) - {"/Length"}))
                self.pieces.append(Piece(slot, entries, b64encode(thing.read_raw_bytes()).decode()))
            else:
                self.pieces.append(Piece(slot, self.direct(thing)))
        return _reference(self.slot(thing))

    def direct(self, thing: Any) -> str:
        if type(thing) is int:
            return str(thing)
        if isinstance(thing, pikepdf.Dictionary):
            return f"<<{self.entries(thing, *sorted(thing.keys()))}>>"
        if isinstance(thing, pikepdf.Array):
            return f"[{' '.join(map(self.source, thing))}]"
        if isinstance(thing, pikepdf.String):
            return f"<{bytes(thing).hex()}>"
        return f"{thing:f}" if isinstance(thing, Decimal) else pikepdf.Array([thing]).unparse().decode()[2:-2]

    def entries(self, thing: Any, *keys: str) -> str:
        return "".join(f"{_name(key)} {self.source(thing[key])}" for key in keys if key in thing)

    def in_tab_order(self, page: Any) -> list[Any]:
        return sorted(page.get("/Annots", []), key=lambda each: int(str(each.get("/T", len(self.fields)))))

    def annotation(self, annotation: Any, page: int) -> int:
        slot = self.slot(annotation)
        left, top, right, bottom = map(float, annotation.Rect)
        rectangle = " ".join(map(decimal, (left, min(top, bottom), right, max(top, bottom))))
        entries = f"/Type/Annot/Rect[{rectangle}]/P {_reference(page)}/F 4/StructParent {{{slot}}}"
        if annotation.Subtype == "/Widget":
            field = self.fields[index := int(str(annotation.T))]
            entries += f"/Subtype/Widget/TU{string(field.label)}{field.entries}"
            self.fields[index] = field._replace(slot=slot, entries=entries)
            return slot
        if self.in_book:
            entries += self.entries(annotation, "/Dest")
        elif "/Dest" in annotation:  # names could clash with those of another document in the file
            target = pikepdf.NameTree(self.pdf.Root.Names.Dests)[str(annotation.Dest)]
            entries += f"/Dest{self.direct(target)}"
        self.pieces.append(
            Piece(slot, f"<<{entries}{self.entries(annotation, '/Subtype', '/A', '/BS', '/Contents')}>>")
        )
        return slot

    def page_tags(self, page: Any) -> list[int]:
        slot, root = self.slot(page), self.pdf.Root.StructTreeRoot
        marked = self.marked[slot] = {}
        tags = [self.tag(each, TAG_TREE, slot) for each in self.outermost[page.objgen]]
        marks = range(len(pikepdf.NumberTree(root.ParentTree)[int(page.StructParents)]))
        if margins := [mark for mark in marks if mark not in marked]:  # WeasyPrint leaves these out of the tree
            tags.append(self.tag(_Tag("/P", margins, {}), TAG_TREE, slot))
        self.parents.append(Piece(slot, f"[{' '.join(_reference(marked[mark]) for mark in marks)}]"))
        return tags

    def tag(self, element: _Tag, parent: int, page: int, scope: str = "") -> int:
        slot, kids = next(self.free_slots), []
        heads = "/Row" if any(isinstance(kid, _Tag) and kid.kind == "/TD" for kid in element.kids) else "/Column"
        for kid in element.kids:
            if isinstance(kid, int):
                self.marked[page][kid] = slot
                kids.append(str(kid))
            elif isinstance(kid, _Tag):
                kids.append(_reference(self.tag(kid, slot, page, heads)))
            else:
                self.parents.append(Piece(self.slot(kid), _reference(slot)))
                kids.append(f"<</Type/OBJR/Obj {_reference(self.slot(kid))}>>")
        if element.kind in ("/TH", "/TD"):  # a scope in place of cell ids, which would repeat with each use
            spans = self.entries(element.entries.get("/A", {}), "/ColSpan", "/RowSpan")
            spans += f"/Scope{scope}" if element.kind == "/TH" else ""
            entries = f"/A<</O/Table{spans}>>" if spans else ""
        else:
            entries = self.entries(element.entries, "/A", "/Alt")
        source = f"<</S{element.kind}{entries}/P {_reference(parent)}/Pg {_reference(page)}/K[{' '.join(kids)}]>>"
        self.pieces.append(Piece(slot, source))
        return slot


def _meaningful(kids: Iterable[Any]) -> Iterator[Any]:
    """As a `_Tag` holds them, with the children of a mere wrapper in its place. A block of text stays."""
    for kid in kids:
        if isinstance(kid, int):
            yield kid
        elif "/Obj" in kid:
            yield kid["/Obj"]
        else:
            tag = _Tag(str(kid["/S"]), list(_meaningful(kid["/K"])), kid)
            holds_text = tag.kind == "/Div" and any(isinstance(each, int) for each in tag.kids)
            yield from tag.kids if tag.kind in _MEANINGLESS and not holds_text else [tag]


@cache
def _name(key: str) -> str:
    return pikepdf.Name(key).unparse().decode()


def _reference(slot: int) -> str:
    return f"{{{slot}}} 0 R"
