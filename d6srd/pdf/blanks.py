"""A laid-out document as loose PDF objects, which can be written into a file any number of times.

Objects are known by slot. `{7}` in an object's source stands for the number that slot 7 gets in the file. The browser's
filler reads the same JSON.
"""

import json
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, Self

PAGE_TREE, TAG_TREE = 0, 1  # the slots of two objects that belong to the whole file
POINTS_PER_PIXEL = 0.75
BLEED = 9  # points: the eighth of an inch that a print shop trims from each edge

Size = tuple[float, float]
"""A page's width and height, in points."""


class Piece(NamedTuple):
    slot: int
    source: str  # for a stream, the entries of its dictionary
    stream: str | None = None  # in base 64


class Field(NamedTuple):
    name: str
    label: str
    kind: str  # line, lines or checkbox
    copy: int  # which of the cards on a page it is on
    width: float
    height: float
    size: float
    align: int  # 0 left, 1 centre, 2 right
    color: str
    derived: bool
    preset: str | bool
    entries: str  # those of its dictionary that no value changes
    slot: int = 0


@dataclass(frozen=True, eq=False)
class Blank:
    title: str
    language: str
    slots: int
    shared: list[Piece]  # fonts and artwork, which a file holds once
    pieces: list[Piece]  # pages, links and tags, which it holds for each use
    fields: list[Field]
    pages: list[int]
    tags: list[int]  # the outermost
    parents: list[Piece]  # the tags of each page and annotation, by its slot
    script: str = ""  # an expression whose value is the function that calculates derived fields
    prelude: str = ""  # what the script needs before it, which a file holds once
    size: Size = (0, 0)  # in a part of a book, whose pages leave the paper to the file: that of each page
    anchors: dict[str, str] = field(default_factory=dict)  # and each anchor's destination
    outline: list[tuple[int, str, str]] = field(default_factory=list)  # and its bookmarks: level, title, destination

    @cached_property
    def copies(self) -> list[dict[str, Field]]:
        """The fields of each card on the page, by name."""
        count = max((field.copy + 1 for field in self.fields), default=0)
        return [{field.name: field for field in self.fields if field.copy == copy} for copy in range(count)]

    def to_json(self) -> bytes:
        data = {name: getattr(self, name) for name in self.__dataclass_fields__}
        return json.dumps(data | {"fields": [field._asdict() for field in self.fields]}, separators=(",", ":")).encode()

    @classmethod
    def from_json(cls, text: bytes) -> Self:
        data = json.loads(text)
        pieces = {name: [Piece(*each) for each in data[name]] for name in ("shared", "pieces", "parents")}
        return cls(**data | pieces | {"fields": [Field(**each) for each in data["fields"]]})
