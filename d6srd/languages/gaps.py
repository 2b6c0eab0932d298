"""Finds the words that a translation left in the original, among all that was made from them."""

import html
import json
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property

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

    def __init__(self, translations: Iterable[str] = ()) -> None:
        self._translations = translations
        self._languages: dict[str, str] = {}  # by a message's letters
        self._pieces: set[str] = set()  # a script holds a sentence as the pieces between its values

    @cached_property
    def _translated(self) -> set[str]:
        return {"", *(letters(text) for each in self._translations for text in {each, *_between_values(each)})}

    def add(self, message: str, language: str) -> None:
        """Words that are spelt like some translation are taken to be that."""
        if letters(message) not in self._translated:
            self._languages[letters(message)] = language
            pieces = (each for each in _between_values(message) if letters(each) not in self._translated)
            self._pieces.update(each for each in pieces if len(letters(each)) > 1)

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


def _between_values(message: str) -> list[str]:
    return PLACEHOLDER.split(message)[:: PLACEHOLDER.groups + 1]


def _unquoted(literal: str) -> str:
    with suppress(ValueError):
        return str(json.loads(literal, strict=False))
    return ""
