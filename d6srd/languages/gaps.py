"""Finds the words that a translation left in the original, among all that was made from them."""

import html
import json
import re
from collections.abc import Iterable
from contextlib import suppress

from d6srd.cache import key_for
from d6srd.languages.messages import PLACEHOLDER, TAG

UNTRANSLATED = "\u2e3f"  # ends a sentence that stays in the original, until its page or its sheet is made

_MARK = re.compile(r'<\w+ [^<>]*(?:class="[^"]*\b|data-)untranslated\b')
_NOT_LETTERS = re.compile(r"[\W\d_]+")
_WORDS_OF_AN_ELEMENT = re.compile(r'(<\w+\b[^<>]*)(>([^<>]+))(?=</|<a class="headerlink")')
_STYLE_OR_TAG = re.compile(r"<(?:style|script)\b.*?</(?:style|script)>|<[^<>]*>", re.DOTALL)
_IN_QUOTES = re.compile(r'"(?:[^"\\\n]|\\.)*"')


def letters(text: str) -> str:
    """What a message has in common with the text that it gives, whatever numbers fill it.

    >>> letters("Rest {n} <b>hours</b>."), letters("Rest 12 hours.")
    ('Resthours', 'Resthours')
    """
    return _NOT_LETTERS.sub("", html.unescape(TAG.sub("", PLACEHOLDER.sub("", text))))


def has_marks(body: str) -> bool:
    return "untranslated" in body and bool(_MARK.search(body))


class Gaps:
    """A name or a label can carry no mark, since code compares it and files hold it. So it is known by its letters."""

    def __init__(self, missing: Iterable[tuple[str, str]] = (), translations: Iterable[str] = ()) -> None:
        """`missing` has each message with its language. One that is spelt like a translation is that, if it shows."""
        self._languages: dict[str, str] = {}
        self._pieces: set[str] = set()  # a script holds a sentence as the pieces between its values
        for message, language in missing:
            self._languages[letters(message)] = language
            self._pieces.update(PLACEHOLDER.split(message)[::4])
        translated = list(translations) if self._languages else []
        self._pieces = {piece for piece in self._pieces if len(letters(piece)) > 1}
        self._pieces.difference_update(*(PLACEHOLDER.split(each)[::4] for each in translated))
        for each in ("", *map(letters, translated)):
            self._languages.pop(each, None)

    @property
    def fingerprint(self) -> str:
        return key_for(json.dumps([sorted(self._languages.items()), sorted(self._pieces)]))

    def among(self, texts: Iterable[str]) -> bool:
        return bool(self._languages) and any(letters(text) in self._languages for text in texts)

    def in_html(self, document: str) -> bool:
        return UNTRANSLATED in document or (bool(self._languages) and self.among(_STYLE_OR_TAG.split(document)))

    def in_script(self, script: str) -> bool:
        texts = (_unquoted(each) for each in _IN_QUOTES.findall(script))
        return bool(self._pieces) and any(text in self._pieces or letters(text) in self._languages for text in texts)

    def marked(self, body: str) -> str:
        """HTML in which each element that holds only such words says so, and names their language."""

        def mark(element: re.Match[str]) -> str:
            language = " lang=" not in element[1] and self._languages.get(letters(element[3]))
            return f'{element[1]} lang="{language}" data-untranslated{element[2]}' if language else element[0]

        return _WORDS_OF_AN_ELEMENT.sub(mark, body) if self._languages else body


def _unquoted(literal: str) -> str:
    with suppress(ValueError):
        return str(json.loads(literal, strict=False))
    return ""
