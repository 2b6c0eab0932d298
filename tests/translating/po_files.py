"""Fills in PO files as a translator would."""

import re
from string import ascii_letters

from babel.messages.pofile import read_po, write_po

# A pseudo-language: each Latin letter becomes a Cyrillic one, so that any English that is left stands out.
_LETTERS = "абцдефгхийклмнопщрстувшжыз"
_CYRILLIC = str.maketrans(ascii_letters, _LETTERS + _LETTERS.upper())
_KEPT = re.compile(r"(\{[^\W\d]\w*(?::words)?|</?\w[^<>]*>|&#?\w+;)")


def pseudo(text):
    if text == "ltr":
        return text
    return "".join(part if at % 2 else part.translate(_CYRILLIC) for at, part in enumerate(_KEPT.split(text)))


def read(file):
    with file.open("rb") as stream:
        return read_po(stream)


def fill(file, translate):
    """`translate` is a function of a message's text, or a map from it."""
    po = read(file)
    for message in po:
        found = translate(message.id) if callable(translate) else translate.get(message.id)
        if message.id and found:
            message.string, message.flags = found, set()
    unknown = () if callable(translate) else translate.keys() - {message.id for message in po}
    assert not unknown, unknown
    with file.open("wb") as stream:
        write_po(stream, po)
