"""Reads YAML, and so JSON, from the parser's events: no tags, no guessed types, and bounded work."""

import json
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from d6srd.errors import D6srdError, Place, Problem
from d6srd.loading.document import Document, KeyPath
from d6srd.loading.unquoted import Unquoted
from d6srd.loading.yaml_mistakes import YamlMistakes

MOST_BYTES = 5_000_000
MOST_DEPTH = 32
MOST_VALUES = 500_000  # aliases count each time they are used
TOO_DEEP = f"values are nested deeper than the limit of {MOST_DEPTH} levels"
TOO_MANY = f"the file holds more than the limit of {MOST_VALUES:,} values, aliases included"

_CONSTANTS = {"true": True, "false": False, "null": None, "~": None, "": None}
# Only numbers that print back as they were typed, so that 007 and 1.10 survive as names and versions.
_NUMBER = re.compile(r"(?!-0$)-?(?:0|[1-9][0-9]{0,14})(\.[0-9]{0,5}[1-9]|\.0)?")
_SURROGATE_PAIR = re.compile(rb"\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)
# Chats and word processors put no-break spaces in the indentation, and after a colon or a hyphen.
_SPACING = re.compile(rb"(?:^|[:-]) *\xc2\xa0(?: |\xc2\xa0)*", re.MULTILINE)
_CURLY_QUOTED = re.compile(r"[“„]([^“”„]*)[”“]|‘([^‘]*)’")


def read(file: Path) -> Document:
    return parse(read_source(file), file)


def read_source(file: Path) -> bytes:
    """No more than `parse` needs to see that a file is too large."""
    try:
        with file.open("rb") as stream:
            return stream.read(MOST_BYTES + 1)
    except OSError as error:
        raise D6srdError(Problem(f"can't read this file: {error.strerror}", Place(file))) from None


def check_size(file: Path, size: int) -> None:
    if size > MOST_BYTES:
        raise D6srdError(Problem(f"the file is over the limit of {MOST_BYTES:,} bytes; split it", Place(file)))


def parse(source: bytes, file: Path) -> Document:
    """The document in `source`; `file` is the name that errors give.

    >>> parse(b"name: No\\nranks: [3, 007]", Path("mara.yaml")).data
    {'name': 'No', 'ranks': [3, '007']}
    """
    check_size(file, len(source))
    if file.suffix.lower() == ".json":  # JSON escapes an emoji as two halves, which YAML refuses
        source = _SURROGATE_PAIR.sub(lambda pair: json.loads(b'"%b"' % pair[0]).encode(), source)
    if b"\xc2\xa0" in source:
        source = _SPACING.sub(lambda spaces: spaces[0].replace(b"\xc2\xa0", b" "), source)
    mistakes = YamlMistakes(source)
    try:
        return _Reader(iter(yaml.CSafeLoader(source).get_event, None), file, mistakes).document()
    except yaml.MarkedYAMLError as error:
        message, line, column = mistakes.behind_error(error)
        raise D6srdError(Problem(message, Place(file, line + 1, column + 1))) from None
    except yaml.reader.ReaderError as error:
        place = Place(file, source.count(b"\n", 0, error.position) + 1)
        raise D6srdError(Problem(f"this is not UTF-8 text ({error.reason}); save it as UTF-8", place)) from None


def _text(event: yaml.ScalarEvent) -> str:
    if event.value.isascii():
        return event.value if event.style else Unquoted(event.value)
    text = unicodedata.normalize("NFC", event.value)
    if event.style:
        return text
    if quoted := _CURLY_QUOTED.fullmatch(text):  # a word processor curled the quotes
        return quoted[1] or quoted[2] or ""
    return Unquoted(text)


def _scalar(event: yaml.ScalarEvent) -> Any:
    if not event.style:
        if event.value in _CONSTANTS:
            return _CONSTANTS[event.value]
        if number := _NUMBER.fullmatch(event.value):
            return float(event.value) if number[1] else int(event.value)
    return _text(event)


class _Reader:
    def __init__(self, events: Iterator[Any], file: Path, mistakes: YamlMistakes) -> None:
        self.events = events
        self.file = file
        self.mistakes = mistakes
        self.found = Document({}, {(): Place(file)})
        self.anchors: dict[str, Any] = {}
        self.values = 0

    def document(self) -> Document:
        for event in self.events:
            if isinstance(event, yaml.NodeEvent) and (value := self.value(event, ())) is not None:
                if self.found.data:
                    raise self.error(event, "a second document starts here; give it a file of its own")
                self.found.data = value
        return self.found

    def value(self, event: Any, path: KeyPath) -> Any:
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.error(
                    event, f"nothing above is marked &{event.anchor}; put text that starts with * in quotes"
                )
            return self.copy(self.anchors[event.anchor], event, len(path))
        if event.tag:
            raise self.error(event, "tags are not read; put text that starts with ! in quotes")
        self.count(event, len(path))
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            if mistake := self.mistakes.in_text(event):
                raise self.error(event, mistake)
            value = _scalar(event)
            if path and value is None and not event.value:
                self.found.blanks.add(path)
        else:
            value = self.mapping(event, path) if isinstance(event, yaml.MappingStartEvent) else self.sequence(path)
        if event.anchor:
            self.anchors[event.anchor] = value
        return value

    def mapping(self, start: yaml.MappingStartEvent, path: KeyPath) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self.error(event, "a key must be plain text; put text that starts with { or [ in quotes")
            if mistake := self.mistakes.in_text(event):
                raise self.error(event, mistake)
            key = _text(event).strip()
            if key == "<<":
                raise self.error(event, "merge keys (<<) are not read; write the values out")
            if key in mapping:
                first = self.found.places[*path, key].line
                raise self.error(event, f"'{key}' is given twice, first on line {first}; keep one")
            self.found.places[inner := (*path, key)] = self.place(event)
            mapping[key] = value = self.value(next(self.events), inner)
            is_lone = value is None and start.flow_style and inner in self.found.blanks
            if is_lone and (mistake := self.mistakes.in_lone_key(event)):
                raise self.error(event, mistake)
        return mapping

    def sequence(self, path: KeyPath) -> list[Any]:
        items: list[Any] = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            self.found.places[inner := (*path, len(items))] = self.place(event)
            items.append(self.value(event, inner))
        return items

    def copy(self, value: Any, alias: yaml.AliasEvent, depth: int) -> Any:
        self.count(alias, depth)
        if isinstance(value, dict):
            return {key: self.copy(item, alias, depth + 1) for key, item in value.items()}
        if isinstance(value, list):
            return [self.copy(item, alias, depth + 1) for item in value]
        self.values += len(str(value)) // (MOST_BYTES // MOST_VALUES)  # a long text weighs as many values
        return value

    def count(self, event: Any, depth: int) -> None:
        self.values += 1
        if depth > MOST_DEPTH:
            raise self.error(event, TOO_DEEP)
        if self.values > MOST_VALUES:
            raise self.error(event, TOO_MANY)

    def place(self, event: Any) -> Place:
        return Place(self.file, event.start_mark.line + 1, event.start_mark.column + 1)

    def error(self, event: Any, message: str) -> D6srdError:
        return D6srdError(Problem(message, self.place(event)))
