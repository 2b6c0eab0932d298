"""Draws fields. Viewers differ in what they draw for a bare value, so each value carries its own appearance.

web/pdf/widgets.js does the same in a browser.
"""

from itertools import groupby

from d6srd.pdf.blanks import Field
from d6srd.pdf.field_fonts import FieldFonts
from d6srd.pdf.file import File
from d6srd.pdf.fitting import INSET, LEADING, Fitted
from d6srd.pdf.syntax import decimal, string

_TICK = b"1.4 w 1 J 1 j 2 5.2 m 4.2 2.6 l 8.2 7.8 l S"
_CAP_HEIGHT = 0.7
# PDFium draws typed letters beyond Western Europe's in a stand-in font, unless the field's font goes by a symbol font's
# name. It reads a field's first font, where the standard has the last, so only PDFium meets this second name for ours.
_ANY_SCRIPT = "/Wingdings3"


class Widgets:
    def __init__(self, file: File, fonts: FieldFonts) -> None:
        self.file, self.fonts = file, fonts
        named = ""
        for index, face in enumerate(fonts.faces):
            numbers = file.reserve(len(face.pieces))
            file.put_pieces(face.pieces, numbers)
            named += f"/F{index} {numbers[0]} 0 R" + f"{_ANY_SCRIPT} {numbers[0]} 0 R" * (index == 0)
        self.resources = file.add(f"<</Font<<{named}>>>>")
        dingbats = file.add("<</Type/Font/Subtype/Type1/BaseFont/ZapfDingbats>>")  # some viewers redraw ticks with it
        self.defaults = f"/DR<</Font<<{named}/ZaDb {dingbats} 0 R>>>>/DA(/F0 10 Tf 0 g)"
        on, off = (file.add("/Subtype/Form/BBox[0 0 10 10]/Resources<<>>", drawing) for drawing in (_TICK, b""))
        self.states = f"/AP<</N<</Yes {on} 0 R/Off {off} 0 R>>>>/DA(/ZaDb 0 Tf 0 g)"

    def entries(self, field: Field, value: Fitted | bool) -> str:
        """The entries that hold and show a value."""
        if field.kind == "checkbox":
            return self.states + ("/V/Yes/AS/Yes" if value else "/V/Off/AS/Off")
        text = value if isinstance(value, Fitted) else Fitted("", [], field.size)
        size = decimal(text.size)
        entries = f"/V{string(text.value)}/DA({_ANY_SCRIPT} {size} Tf /F0 {size} Tf {field.color} rg)"
        if not text.lines:  # empty fields can't share one appearance, since PDFium redraws it in place
            return entries
        box = f"/Subtype/Form/BBox[0 0 {decimal(field.width)} {decimal(field.height)}]/Resources {self.resources} 0 R"
        return f"{entries}/AP<</N {self.file.add(box, self._draw(field, text).encode())} 0 R>>"

    def _draw(self, field: Field, text: Fitted) -> str:
        size, codes = text.size, self.fonts.codes
        top = field.height - INSET / 2 - size if field.kind == "lines" else (field.height - size * _CAP_HEIGHT) / 2
        drawing, face = f"/Tx BMC BT {field.color} rg", -1
        for row, line in enumerate(text.lines):
            spare = field.width - 2 * INSET - sum(map(self.fonts.widths.__getitem__, line)) * size / 1000
            drawing += f"\n1 0 0 1 {decimal(INSET + spare * field.align / 2)} {decimal(top - row * size * LEADING)} Tm"
            for index, run in groupby(line, lambda character: codes[character][0]):
                drawing += f"/F{index} {decimal(size)} Tf" if index != face else ""
                drawing += f"<{''.join(codes[character][1] for character in run)}>Tj"
                face = index
        return drawing + " ET EMC"
