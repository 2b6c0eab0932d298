"""Writes numbered objects as a PDF file (ISO 32000, 7.5), packing them as they come so that memory stays small.

web/pdf/file.js does the same in a browser.
"""

import hashlib
import re
import struct
import zlib
from base64 import b64decode
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Any

from d6srd.pdf.blanks import Piece

_OBJECTS_IN_A_PACK = 1000
_QUICKLY = 4  # a level that takes half the time of zlib's usual one, for a file 1% larger
_LOOSE, _PACKED = 1, 2
_PLACE = struct.Struct(">BIH")  # loose and at which byte, or packed and where in which pack

_END = re.compile(rb"startxref\n(\d{1,12})\n%%EOF\n\Z")


def _identifier(body: bytes | bytearray) -> str:
    return hashlib.sha256(body).hexdigest()[:32]


def is_as_written(pdf: bytes) -> bool:
    """Whether `File` wrote this and nothing has saved it since: its identifier is then the digest of its body."""
    end = _END.search(pdf[-40:])
    return bool(end and f"/ID[<{_identifier(pdf[: int(end[1])])}>".encode() in pdf[int(end[1]) :])


def _differences(places: bytearray) -> bytearray:
    """Each row less the row above (PNG's Up filter). Neighbours differ alike, so this compresses far better."""
    size = _PLACE.size
    rows = bytearray(b"\2") * (len(places) // size * (size + 1))
    for at in range(size):
        # A column as one number, with a byte to borrow from before each of its own, is subtracted in one step.
        column = bytearray(b"\1\0") * (len(places) // size)
        above = bytearray(len(column))
        column[1::2], above[3::2] = places[at::size], places[at:-size:size]
        rows[at + 1 :: size + 1] = (int.from_bytes(column) - int.from_bytes(above)).to_bytes(len(column))[1::2]
    return rows


@lru_cache(maxsize=8)
def _compressor_after(start: bytes) -> tuple[bytes, Any]:
    compressor = zlib.compressobj()
    return compressor.compress(start) + compressor.flush(zlib.Z_SYNC_FLUSH), compressor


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
        return self.add(f"{entries}/Filter/FlateDecode", zlib.compress(stream, _QUICKLY))

    def add_script(self, usual: str, own: str) -> int:
        """Its start is the same in many files, and is compressed once for all of them."""
        start, compressor = _compressor_after(usual.encode())
        compressor = compressor.copy()
        return self.add("/Filter/FlateDecode", start + compressor.compress(own.encode()) + compressor.flush())

    def put(self, number: int, source: str, stream: bytes | None = None) -> None:
        if stream is None:
            self._waiting[number] = source
            if len(self._waiting) == _OBJECTS_IN_A_PACK:
                self.pack()
        else:
            _PLACE.pack_into(self._places, number * _PLACE.size, _LOOSE, len(self._bytes), 0)
            self._bytes += f"{number} 0 obj\n<<{source}/Length {len(stream)}>>stream\n".encode()
            self._bytes += stream + b"\nendstream\nendobj\n"

    def put_pieces(self, pieces: Iterable[Piece], numbers: Sequence[int]) -> None:
        by_slot = tuple(numbers)
        for slot, source, stream in pieces:
            self.put(by_slot[slot], source.format(*by_slot), None if stream is None else b64decode(stream))

    def finish(self, trailer: str) -> bytes:
        self.pack()
        (number,), start = self.reserve(1), len(self._bytes)
        _PLACE.pack_into(self._places, number * _PLACE.size, _LOOSE, start, 0)
        name = _identifier(self._bytes)
        entries = f"/Type/XRef/Size {number + 1}/W[1 4 2]/ID[<{name}><{name}>]{trailer}/Filter/FlateDecode"
        entries += f"/DecodeParms<</Predictor 12/Columns {_PLACE.size}>>"
        self.put(number, entries, zlib.compress(_differences(self._places), _QUICKLY))
        return bytes(self._bytes + f"startxref\n{start}\n%%EOF\n".encode())

    def pack(self) -> None:
        """Compress the objects that wait."""
        waiting, self._waiting = self._waiting, {}
        if not waiting:
            return
        starts = accumulate((len(source) + 1 for source in waiting.values()), initial=0)
        contents = "".join(f"{number} {start} " for number, start in zip(waiting, starts, strict=False))
        body = contents + "\n".join(waiting.values())
        pack = self.add_compressed(f"/Type/ObjStm/N {len(waiting)}/First {len(contents)}", body.encode())
        for index, number in enumerate(waiting):
            _PLACE.pack_into(self._places, number * _PLACE.size, _PACKED, pack, index)
