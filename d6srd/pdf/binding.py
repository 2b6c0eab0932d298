"""Joins filled forms and plain pages into one tagged PDF, with a bookmark for each.

web/pdf/binding.js does the same in a browser.
"""

import html
import json
import re
from collections.abc import Iterable, Sequence
from copy import deepcopy
from functools import lru_cache
from typing import NamedTuple

from d6srd.pdf.blanks import Blank, Size
from d6srd.pdf.field_fonts import FieldFonts
from d6srd.pdf.file import File
from d6srd.pdf.filling import Part
from d6srd.pdf.syntax import decimal, references, string
from d6srd.pdf.widgets import Widgets

_METADATA = (
    '<?xpacket begin="" id="W5M0MpCehiHzreSzNTczkc9d"?><x:xmpmeta xmlns:x="adobe:ns:meta/">'
    '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"><rdf:Description rdf:about="" '
    'xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/" pdfuaid:part="1">'
    '<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{}</rdf:li></rdf:Alt></dc:title>'
    '</rdf:Description></rdf:RDF></x:xmpmeta><?xpacket end="r"?>'
)


def bind(parts: Sequence[Part], fonts: FieldFonts, title: str = "") -> bytes:
    """The PDF. The first form's fields keep their names; those of the second end in `__2`, and so on."""
    begun, numbers = _begun(first := parts[0].blank, fonts)
    binder = deepcopy(begun, {id(first): first, id(fonts): fonts})
    binder.fill(parts[0], numbers)
    for part in parts[1:]:
        binder.fill(part, binder.add_pages(part.blank))
    return binder.finish(re.sub(r"[\x00-\x1f]", " ", title or parts[0].title), first.language)


@lru_cache(maxsize=8)
def _begun(blank: Blank, fonts: FieldFonts) -> tuple["_Binder", tuple[int, ...]]:
    """All files that start with one blank start alike, so its fonts, artwork and tags are written once."""
    numbers = (binder := _Binder(fonts)).add_pages(blank)
    binder.file.pack()
    return binder, numbers


def bind_book(parts: Iterable[Blank], paper: Size) -> bytes:
    """The parts of a book, whose links lead to one another's anchors, with each page centred on the paper."""
    binder = _Binder(FieldFonts([]))
    for part in parts:
        numbers = binder.add_pages(part)
        for name, place in part.anchors.items():
            binder.anchors.setdefault(string(name), place.format(*numbers))
        binder.bookmarks += [_Bookmark(level, title, place.format(*numbers)) for level, title, place in part.outline]
        binder.shared.clear()  # no part is used twice
    width, height = part.size
    wide, high = paper[::-1] if width > height else paper
    left, foot = round((width - wide) / 2, 2), round((height - high) / 2, 2)
    edges = " ".join(map(decimal, (left, foot, left + wide, foot + high)))
    return binder.finish(part.title, part.language, f"/MediaBox[{edges}]")


class _Bookmark(NamedTuple):
    level: int
    title: str
    destination: str


class _Binder:
    def __init__(self, fonts: FieldFonts) -> None:
        self.file = File()
        self.page_tree, self.tag_tree, self.tag_root, self.outline = self.file.reserve(4)
        self.widgets = Widgets(self.file, fonts)
        self.shared: dict[Blank, list[int]] = {}
        self.pages: list[int] = []
        self.tags: list[int] = []
        self.fields: list[int] = []
        self.derived: list[int] = []
        self.parents: list[str] = []
        self.kept: dict[str, object] = {}  # by the suffix of each form
        self.bookmarks: list[_Bookmark] = []
        self.anchors: dict[str, str] = {}
        self.forms = 0

    def add_pages(self, blank: Blank) -> tuple[int, ...]:
        """Gives each slot's number in the file."""
        if blank not in self.shared:  # its first slots
            self.shared[blank] = [self.page_tree, self.tag_tree, *self.file.reserve(len(blank.shared))]
            self.file.put_pieces(blank.shared, self.shared[blank])
        numbers = (*self.shared[blank], *self.file.reserve(blank.slots - len(self.shared[blank])))
        self.file.put_pieces(blank.pieces, numbers)
        self.pages += [numbers[slot] for slot in blank.pages]
        self.tags += [numbers[slot] for slot in blank.tags]
        self.parents.append("".join(f"{{{slot}}} {source} " for slot, source, _ in blank.parents).format(*numbers))
        return numbers

    def fill(self, part: Part, numbers: tuple[int, ...]) -> None:
        """Adds the fields and the bookmark of pages that have these `numbers`."""
        self.bookmarks.append(_Bookmark(1, part.title, f"[{numbers[part.blank.pages[0]]} 0 R/Fit]"))
        calculate = f"calculators[{list(self.shared).index(part.blank)}]"
        for fields, values, kept in zip(part.blank.copies, part.values, part.kept, strict=False):
            self.forms += 1
            suffix = f"__{self.forms}" if self.forms > 1 else ""
            self.kept[suffix] = kept
            for index, (name, field) in enumerate(fields.items()):
                entries = field.entries.format(*numbers) + self.widgets.entries(field, values.get(name, False))
                if field.derived and part.blank.script:
                    action = string(f"{calculate}(event,{index},'{suffix}')")
                    entries += f"/AA<</C<</S/JavaScript/JS{action}>>>>"
                    self.derived.append(numbers[field.slot])
                self.file.put(numbers[field.slot], f"<</T{string(name + suffix)}{entries}>>")
                self.fields.append(numbers[field.slot])

    def finish(self, title: str, language: str, of_all_pages: str = "") -> bytes:
        file = self.file
        file.put(self.page_tree, f"<</Type/Pages/Count {len(self.pages)}/Kids{references(self.pages)}{of_all_pages}>>")
        file.put(self.tag_tree, f"<</S/Document/P {self.tag_root} 0 R/K{references(self.tags)}>>")
        parents = f"/ParentTree<</Nums[{''.join(self.parents)}]>>"
        file.put(self.tag_root, f"<</Type/StructTreeRoot/K[{self.tag_tree} 0 R]{parents}>>")
        file.put(self.outline, f"<</Type/Outlines{self._put_bookmarks(self.bookmarks, self.outline, 1)}>>")
        metadata = file.add("/Type/Metadata/Subtype/XML", _METADATA.format(html.escape(title, quote=False)).encode())
        fields = f"<</Fields{references(self.fields)}/CO{references(self.derived)}{self.widgets.defaults}>>"
        form = f"/AcroForm {file.add(fields)} 0 R" if self.widgets.fonts.faces else ""
        catalog = file.add(
            f"<</Type/Catalog/Pages {self.page_tree} 0 R/Outlines {self.outline} 0 R{form}"
            f"/StructTreeRoot {self.tag_root} 0 R/MarkInfo<</Marked true>>/Lang{string(language)}"
            f"/Metadata {metadata} 0 R/ViewerPreferences<</DisplayDocTitle true>>"
            f"{self._script() or self._destinations()}>>"
        )
        return file.finish(f"/Root {catalog} 0 R/Info {file.add(f'<</Title{string(title)}>>')} 0 R")

    def _put_bookmarks(self, bookmarks: list[_Bookmark], parent: int, sign: int) -> str:
        """Gives the parent's entries, in which a negative count means that it starts folded."""
        families: list[list[_Bookmark]] = []
        for each in bookmarks:
            if not families or each.level <= families[-1][0].level:
                families.append([])
            families[-1].append(each)
        numbers = self.file.reserve(len(families))
        for number, (each, *below) in zip(numbers, families, strict=True):
            before = f"/Prev {number - 1} 0 R" if number - 1 in numbers else ""
            after = f"/Next {number + 1} 0 R" if number + 1 in numbers else ""
            entries = f"/Title{string(each.title)}/Dest{each.destination}/Parent {parent} 0 R{before}{after}"
            self.file.put(number, f"<<{entries}{self._put_bookmarks(below, number, -1)}>>")
        return f"/Count {sign * len(numbers)}/First {numbers[0]} 0 R/Last {numbers[-1]} 0 R" if numbers else ""

    def _destinations(self) -> str:
        names = "".join(name + place for name, place in sorted(self.anchors.items(), key=lambda each: each[0][1:-1]))
        return f"/Names<</Dests {self.file.add(f'<</Names[{names}]>>')} 0 R>>" if names else ""

    def _script(self) -> str:
        if not self.derived:
            return ""
        script = "".join(dict.fromkeys(blank.prelude for blank in self.shared))
        script += f"var calculators = [{','.join(blank.script or 'null' for blank in self.shared)}];"
        stream = self.file.add_script(script, f"var kept = {json.dumps(self.kept, separators=(',', ':'))};")
        return f"/Names<</JavaScript<</Names[(calculators)<</S/JavaScript/JS {stream} 0 R>>]>>>>"
