"""Writes numbered objects as a PDF file (ISO 32000, 7.5), packing them as they come so that memory stays small.

web/pdf/file.js does the same in a browser.
"""

import hashlib
import re
import struct
import zlib
from base64 import b64decode
from collections.abc import Iterable, Sequence
from itertools import accumulate

from d6srd.pdf.blanks import Piece

_OBJECTS_IN_A_PACK = 1000
_LOOSE, _PACKED = 1, 2
_PLACE = struct.Struct(">BIH")  # loose and at which byte, or packed and where in which pack

_END = re.compile(rb"startxref\n(\d{1,12})\n%%EOF\n\Z")


def _identifier(body: bytes | bytearray) -> str:
    return hashlib.sha256(body).hexdigest()[:32]


def is_as_written(pdf: bytes) -> bool:
    """Whether `File` wrote this and nothing has saved it since: its identifier is then the digest of its body."""
    end = _END.search(pdf[-40:])
    return bool(end and f"/ID[<{_identifier(pdf[: int(end[1])])}>".encode() in pdf[int(end[1]) :])


def _differences(places: bytearray) -> bytes:
    """Each row less the row above (PNG's Up filter). Neighbours differ alike, so this compresses far better."""
    steps = bytes((byte - above) % 256 for byte, above in zip(places, bytes(_PLACE.size) + places, strict=False))
    return b"".join(b"\2" + steps[at : at + _PLACE.size] for at in range(0, len(steps), _PLACE.size))


class File:
    def __init__(self) -> None:
        self._bytes = bytearray(b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n")
        self._places = bytearray(_PLACE.pack(0, 0, 0xFFFF))
        self._waiting: dict[int, str] = {}

    def reserve(self, count: int) -> range:
        """Numbers for objects that will be put later."""
        first = len(self._places) // _PLACE.size
        self._places += bytes(count * _PLACE.size)
        return range(first, first + count)

    def add(self, source: str, stream: bytes | None = None) -> int:
        (number,) = self.reserve(1)
        self.put(number, source, stream)
        return number

    def add_compressed(self, entries: str, stream: bytes) -> int:
        return self.add(f"{entries}/Filter/FlateDecode", zlib.compress(stream))

    def put(self, number: int, source: str, stream: bytes | None = None) -> None:
        if stream is None:
            self._waiting[number] = source
            if len(self._waiting) == _OBJECTS_IN_A_PACK:
                self._pack()
        else:
            _PLACE.pack_into(self._places, number * _PLACE.size, _LOOSE, len(self._bytes), 0)
            self._bytes += f"{number} 0 obj\n<<{source}/Length {len(stream)}>>stream\n".encode()
            self._bytes += stream + b"\nendstream\nendobj\n"

    def put_pieces(self, pieces: Iterable[Piece], numbers: Sequence[int]) -> None:
        by_slot = tuple(numbers)
        for slot, source, stream in pieces:
            self.put(by_slot[slot], source.format(*by_slot), None if stream is None else b64decode(stream))

    def finish(self, trailer: str) -> bytes:
        self._pack()
        (number,), start = self.reserve(1), len(self._bytes)
        _PLACE.pack_into(self._places, number * _PLACE.size, _LOOSE, start, 0)
        name = _identifier(self._bytes)
        entries = f"/Type/XRef/Size {number + 1}/W[1 4 2]/ID[<{name}><{name}>]{trailer}/Filter/FlateDecode"
        entries += f"/DecodeParms<</Predictor 12/Columns {_PLACE.size}>>"
        self.put(number, entries, zlib.compress(_differences(self._places)))
        return bytes(self._bytes + f"startxref\n{start}\n%%EOF\n".encode())

    def _pack(self) -> None:
        waiting, self._waiting = self._waiting, {}
        if not waiting:
            return
        starts = accumulate((len(source) + 1 for source in waiting.values()), initial=0)
        contents = "".join(f"{number} {start} " for number, start in zip(waiting, starts, strict=False))
        body = contents + "\n".join(waiting.values())
        pack = self.add_compressed(f"/Type/ObjStm/N {len(waiting)}/First {len(contents)}", body.encode())
        for index, number in enumerate(waiting):
            _PLACE.pack_into(self._places, number * _PLACE.size, _PACKED, pack, index)
