"""Reads a PO file: the translation of each message, and who made them."""

import io
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from d6srd.errors import D6srdError, Place, Problem
from d6srd.files import read_text
from d6srd.languages.messages import fault

MOST_BYTES = 50_000_000
CREDITS = "translator-credits"  # by gettext's convention, the message whose translation names the translators

Key = tuple[str, str]
"""A message's context, which is usually empty, and its text."""

_EARLIER_ORIGINAL = re.compile(r"^#~?\|.*", re.MULTILINE)  # which gettext and Weblate write, and Babel can't read
_NOBODY = ("FULL NAME", "Automatically generated", "Anonymous", "")


@dataclass
class Catalog:
    translations: dict[Key, str] = field(default_factory=dict)  # those that can be used
    outdated: set[Key] = field(default_factory=set)  # marked as needing work
    faults: dict[Key, Problem] = field(default_factory=dict)
    translators: str = ""


def read_po(file: Path) -> Any:
    """As Babel has it."""
    from babel.messages.pofile import PoFileError, read_po

    if file.stat().st_size > MOST_BYTES:
        raise D6srdError(Problem(f"the file is over the limit of {MOST_BYTES:,} bytes", Place(file)))
    try:
        return read_po(io.StringIO(_EARLIER_ORIGINAL.sub("", read_text(file))), abort_invalid=True)
    except PoFileError as error:
        message = 'this line is not part of a PO file; put text in "quotes", after msgid or msgstr'
        raise D6srdError(Problem(message, Place(file, error.lineno + 1))) from None
    except (ValueError, LookupError) as error:
        raise D6srdError(Problem(f"the header of this PO file can't be read: {error}", Place(file))) from None


def read_catalog(file: Path) -> Catalog:
    po = read_po(file)
    last = re.sub(r" *<.*", "", po.last_translator or "").strip()
    catalog = Catalog(translators="" if last in _NOBODY else last)
    for message in po:
        key, text = (message.context or "", message.id), message.string
        if not (message.id and isinstance(text, str) and text.strip()):
            continue
        if message.id == CREDITS:
            catalog.translators = ", ".join(
                filter(None, (re.sub(r" *<.*?>", "", each).strip() for each in text.split("\n")))
            )
        elif message.fuzzy:
            catalog.outdated.add(key)
        elif why := fault(message.id, text):
            catalog.faults[key] = Problem(f"this translation can't be used, as {why}", Place(file, message.lineno or 1))
        else:
            catalog.translations[key] = text
    return catalog
