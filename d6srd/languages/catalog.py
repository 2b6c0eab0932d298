"""Reads a PO file: the translation of each message, and who made them."""

import io
import json
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from babel.messages import catalog as babel
from babel.messages.pofile import PoFileError, PoFileParser

from d6srd.cache import cached
from d6srd.errors import D6srdError, Place, Problem
from d6srd.files import read_text
from d6srd.languages.messages import fault

MOST_BYTES = 50_000_000
MOST_MESSAGES = 250_000
CREDITS = "translator-credits"  # by gettext's convention, the message whose translation names the translators

Key = tuple[str, str]
"""A message's context, which is usually empty, and its text."""

_SKIPPED = re.compile(r"^#(?:~?\||-).*", re.MULTILINE)  # an earlier original or a rule, which Babel can't read
_KEYWORD = r"msg(?:ctxt|id|id_plural|str|str\[\d+\])"
_GAP_AFTER_KEYWORD = re.compile(rf"^({_KEYWORD})[^\S\n]+", re.MULTILINE)
# Babel takes the first and last characters of a text to be its quotes, whatever they are.
_BAD_LINE = re.compile(rf"""^(?![^\S\n]*+(?:#.*|(?:{_KEYWORD} )?"(?:[^\\\n]|\\.)*"[^\S\n]*+)?$)""", re.MULTILINE)
_ADDRESS = re.compile(r"<[^<>]*>")
_NOBODY = ("FULL NAME", "Automatically generated", "Anonymous")


@dataclass
class Catalog:
    translations: dict[Key, str] = field(default_factory=dict)  # those that can be used
    outdated: set[Key] = field(default_factory=set)  # marked as needing work
    faults: dict[Key, Problem] = field(default_factory=dict)
    translators: str = ""


class _Po(babel.Catalog):
    """Babel's own would keep only the first of two translations, and refuse a whole file for the form of a date."""

    def __init__(self, file: Path) -> None:
        super().__init__()
        self.file = file

    def __setitem__(self, text: Any, message: babel.Message) -> None:
        if not text:
            for header in str(message.string).splitlines():
                message.string = header
                with suppress(ValueError, LookupError):
                    super().__setitem__(text, message)
        elif first := self.get(text, message.context):
            advice = f"this message is on line {first.lineno} too; keep one"
            raise D6srdError(Problem(advice, Place(self.file, message.lineno or 1)))
        else:
            super().__setitem__(text, message)


def _within_limit(file: Path) -> Path:
    if file.stat().st_size > MOST_BYTES:
        raise D6srdError(Problem(f"the file is over the limit of {MOST_BYTES:,} bytes", Place(file)))
    return file


def read_po(file: Path) -> Any:
    text, po = _GAP_AFTER_KEYWORD.sub(r"\1 ", _SKIPPED.sub("", read_text(_within_limit(file)))), _Po(file)
    if text.count("msgid ") > MOST_MESSAGES:
        raise D6srdError(Problem(f"the file holds more than the limit of {MOST_MESSAGES:,} messages", Place(file)))
    if bad := _BAD_LINE.search(text):
        message = 'this line is not part of a PO file; put text in straight "quotes", after msgid or msgstr'
        raise D6srdError(Problem(message, Place(file, text.count("\n", 0, bad.start()) + 1)))
    try:
        PoFileParser(po, abort_invalid=True).parse(io.StringIO(text))
    except PoFileError as error:
        message = "this message is not whole; it needs one msgid, and then one msgstr"
        raise D6srdError(Problem(message, Place(file, error.lineno + 1))) from None
    return po


def read_catalog(file: Path) -> Catalog:
    last, messages = json.loads(cached(partial(_judged, file), "po", _within_limit(file)))
    catalog = Catalog(translators="" if last in _NOBODY else last)
    for context, original, text, is_outdated, why, line in messages:
        if original == CREDITS:
            catalog.translators = _names(text)
        elif is_outdated:
            catalog.outdated.add((context, original))
        elif why:
            catalog.faults[context, original] = Problem(f"this translation can't be used, as {why}", Place(file, line))
        else:
            catalog.translations[context, original] = text
    return catalog


def _judged(file: Path) -> bytes:
    """The last translator, and each translation with its fault, as JSON for the cache."""
    po = read_po(file)
    messages = [
        (each.context or "", each.id, text, each.fuzzy, fault(each.id, text), each.lineno)
        for each in po
        if each.id and not each.pluralizable and (text := unicodedata.normalize("NFC", each.string)).strip()
    ]
    return json.dumps([_names(po.last_translator or ""), messages]).encode()


def _names(lines: str) -> str:
    return ", ".join(filter(None, (" ".join(line.split()) for line in _ADDRESS.sub("", lines).splitlines())))
