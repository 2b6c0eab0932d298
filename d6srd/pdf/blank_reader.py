"""Takes a PDF from WeasyPrint apart into a `Blank`."""

import io
import zlib
from base64 import b64encode
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import count
from typing import Any

import pikepdf

from d6srd.pdf.blanks import PAGE_TREE, POINTS_PER_PIXEL, TAG_TREE, Blank, Field, Piece, Size
from d6srd.pdf.shortening import shorten
from d6srd.pdf.syntax import decimal, string

_MEANINGLESS = ("/NonStruct", "/Span", "/Div")  # WeasyPrint tags every box; most of a form's tags are these


def read_blank(content: bytes, controls: Sequence[Field] = ()) -> Blank:
    with pikepdf.open(io.BytesIO(content)) as pdf:
        return _Dismantler(pdf, controls).blank()


def read_book_part(content: bytes, paper: Size, pages: Sequence[Any]) -> Blank:
    """A part of a book, with each of WeasyPrint's `pages` centred on the paper. Its links may lead to other parts."""
    width, height = pages[0].width * POINTS_PER_PIXEL, pages[0].height * POINTS_PER_PIXEL
    paper = paper[::-1] if width > height else paper
    right, up = (paper[0] - width) / 2, (paper[1] - height) / 2
    with pikepdf.open(io.BytesIO(content)) as pdf:
        for page in pdf.pages:
            page.obj.MediaBox = [0, 0, *paper]
            page.obj.Contents.write(f"1 0 0 1 {right:f} {up:f} cm\n".encode() + page.obj.Contents.read_bytes())
            for link in page.obj.get("/Annots", []):
                link.Rect = [float(edge) + shift for edge, shift in zip(link.Rect, (right, up) * 2, strict=True)]
        blank = _Dismantler(pdf, (), in_book=True).blank()

    def place(slot: int, y: float) -> str:
        return f"[{_reference(slot)}/XYZ null {decimal(height + up - y * POINTS_PER_PIXEL)} null]"

    slots = list(zip(blank.pages, pages, strict=True))
    anchors = {name: place(slot, y) for slot, page in slots[::-1] for name, (_, y, *_) in page.anchors.items()}
    outline = [(level, title, place(slot, at[1])) for slot, page in slots for level, title, at, _ in page.bookmarks]
    return replace(blank, anchors=anchors, outline=outline)


class _Dismantler:
    def __init__(self, pdf: Any, controls: Sequence[Field], *, in_book: bool = False) -> None:
        self.pdf, self.fields, self.in_book = pdf, list(controls), in_book
        self.free_slots = count(TAG_TREE + 1)
        self.slots: dict[tuple[int, int], int] = {}
        self.pieces: list[Piece] = []
        self.parents: list[Piece] = []
        self.marked: dict[int, dict[int, int]] = {}  # for each page, the tag of each piece of marked content

    def blank(self) -> Blank:
        pages = [page.obj for page in self.pdf.pages]
        for page in pages:
            drawing = page.Contents.read_bytes()
            packed = zlib.compress(drawing) if self.in_book else zlib.compress(shorten(drawing), 9)
            page.Contents.write(packed, filter=pikepdf.Name.FlateDecode)
        artwork = [self.entries(page, "/Contents", "/Resources", "/MediaBox") for page in pages]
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
                entries = self.entries(thing, *sorted(set(thing.keys()) - {"/Length"}))
                self.pieces.append(Piece(slot, entries, b64encode(thing.read_raw_bytes()).decode()))
            else:
                self.pieces.append(Piece(slot, self.direct(thing)))
        return _reference(self.slot(thing))

    def direct(self, thing: Any) -> str:
        if isinstance(thing, pikepdf.Dictionary):
            return f"<<{self.entries(thing, *sorted(thing.keys()))}>>"
        if isinstance(thing, pikepdf.Array):
            return f"[{' '.join(map(self.source, thing))}]"
        if isinstance(thing, pikepdf.String):
            return f"<{bytes(thing).hex()}>"
        return f"{thing:f}" if isinstance(thing, Decimal) else pikepdf.Array([thing]).unparse().decode()[2:-2]

    def entries(self, thing: Any, *keys: str) -> str:
        return "".join(f"{self.direct(pikepdf.Name(key))} {self.source(thing[key])}" for key in keys if key in thing)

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
        tags = [self.tag(each, TAG_TREE, slot) for each in root.K[0].K if each.Pg.objgen == page.objgen]
        marks = range(len(pikepdf.NumberTree(root.ParentTree)[int(page.StructParents)]))
        if margins := [mark for mark in marks if mark not in marked]:  # WeasyPrint leaves these out of the tree
            tags.append(self.tag(pikepdf.Dictionary(S=pikepdf.Name.P, K=margins), TAG_TREE, slot))
        self.parents.append(Piece(slot, f"[{' '.join(_reference(marked[mark]) for mark in marks)}]"))
        return tags

    def tag(self, element: Any, parent: int, page: int, scope: str = "") -> int:
        slot, kids = next(self.free_slots), []
        for kid in _meaningful(element):
            if isinstance(kid, int):
                self.marked[page][kid] = slot
                kids.append(str(kid))
            elif kid.get("/Type") == "/OBJR":
                self.parents.append(Piece(self.slot(kid.Obj), _reference(slot)))
                kids.append(f"<</Type/OBJR/Obj {_reference(self.slot(kid.Obj))}>>")
            else:
                heads_row = kid.S == "/TH" and any(cell.S == "/TD" for cell in element.K)
                kids.append(_reference(self.tag(kid, slot, page, "/Row" if heads_row else "/Column")))
        if element.S in ("/TH", "/TD"):  # a scope in place of cell ids, which would repeat with each use
            spans = self.entries(element.get("/A", {}), "/ColSpan", "/RowSpan") + (
                f"/Scope{scope}" if element.S == "/TH" else ""
            )
            entries = f"/S{element.S}" + (f"/A<</O/Table{spans}>>" if spans else "")
        else:
            entries = self.entries(element, "/S", "/A", "/Alt")
        source = f"<<{entries}/P {_reference(parent)}/Pg {_reference(page)}/K[{' '.join(kids)}]>>"
        self.pieces.append(Piece(slot, source))
        return slot


def _meaningful(element: Any) -> Iterator[Any]:
    """An element's children, with the children of a mere wrapper in its place. A block of text stays."""
    for kid in element.K:
        if isinstance(kid, int) or kid.get("/S") not in _MEANINGLESS:
            yield kid
        elif (inner := list(_meaningful(kid))) and kid.S == "/Div" and any(isinstance(each, int) for each in inner):
            yield pikepdf.Dictionary(S=kid.S, K=inner)
        else:
            yield from inner


def _reference(slot: int) -> str:
    return f"{{{slot}}} 0 R"
