"""Links the terms of a game to their rules, in the HTML of a page or a book."""

import html
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import compress, count, groupby
from operator import add
from typing import Any

from d6srd.games import Game
from d6srd.pages.page import without_tags

Address = Callable[[str], str | None]
"""Where a link to an entry leads, given its reference. None if nothing shows the entry."""

_LOOKED_BACK = 20  # characters, to tell whether a word opens its sentence
_SECTION = re.compile(r"<(?=h[1-6]\b)")
_UNTOUCHED = "a|h[1-6]|code|pre|kbd|svg|script|style|summary|button|label|select|textarea|thead|dt|template"
_MARKUP = re.compile(rf"(<!--.*?-->|<({_UNTOUCHED})\b.*?</\2>|<[^>]*>)", re.DOTALL)
_INLINE = re.compile(r"</?(?:a|b|i|em|strong|code|span|mark|abbr)\b")
_HOME = re.compile(r'data-rule="[^"/]+/([^"]+)"')
_PLAIN_LINK = re.compile(r'<a href="([^"#]*#([^"]+))">')
# In Thai, Lao, Burmese, Khmer, kana and Han, any character may start or end a word.
_UNSPACED = r"\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3005\u3040-\u30ff\u3400-\u9fff"
_LETTER = rf"[^\W{_UNSPACED}]"
_WORD = re.compile(rf"(?<!{_LETTER})(?<![&-]){_LETTER}+|[{_UNSPACED}]")
_ENDING = re.compile(rf"(?<=[{_UNSPACED}])|s?(?!{_LETTER}|-)")
_OPENING = re.compile(r"(?:^|[.!?:…]|&hellip;|[\"“‘«„¿¡]|&[lb][sd]quo;)(?:[\s(\"”’)]|&\w+;)*$")


class Terms:
    def __init__(self, game: Game[Any]) -> None:
        rules, self._status = game.rules, game.status
        self._entries = {reference: entry for reference, entry in rules.entries.items() if entry.terms}
        self._by_anchor = {rules.anchor(reference): reference for reference in self._entries}
        self._terms = {
            html.escape(term, quote=False): reference
            for reference, entry in reversed(self._entries.items())
            for term in entry.terms
        }
        self._by_first_word: dict[str, list[str]] = defaultdict(list)
        for term in sorted(self._terms, key=len, reverse=True):
            if first := _WORD.match(term):
                self._by_first_word[first[0]].append(term)
                self._by_first_word[f"{first[0]}s"].append(term)
        self._may_start_a_term = _any_of(self._by_first_word)

    def link(self, body: str, address: Address) -> str:
        """The HTML with each term's first mention in a section linked, unless that section defines it."""
        if not self._terms:
            return body
        opening, *headed = _SECTION.split(body)
        return "".join(self._link_section(each, address) for each in (opening, *(f"<{rest}" for rest in headed)))

    def _link_section(self, section: str, address: Address) -> str:
        done = set(_HOME.findall(section))

        def opening_tag(reference: str) -> str | None:
            if reference in done or not (href := address(reference)):
                return None
            done.add(reference)
            definition = html.escape(self._entries[reference].text)
            mark = "" if (status := self._status(reference)) == "stated" else f' data-status="{status}"'
            return f'<a class="term" href="{href}" data-term="{reference}" data-definition="{definition}"{mark}>'

        def authors_link(link: re.Match[str]) -> str:
            reference = self._by_anchor.get(link[2])
            return (reference and address(reference) == link[1] and opening_tag(reference)) or link[0]

        pieces = _MARKUP.split(_PLAIN_LINK.sub(authors_link, section))
        texts, markups = pieces[::3], [*pieces[1::3], ""]
        linked = texts.copy()
        for at in compress(count(), map(self._may_start_a_term.search, texts)):
            text, written, parts = texts[at], 0, []
            for start, end, reference in self._mentions(text, _before(at, texts, markups)):
                if tag := opening_tag(reference):
                    parts += [text[written:start], tag, text[start:end], "</a>"]
                    written = end
            linked[at] = "".join(parts) + text[written:]
        return "".join(map(add, linked, markups))

    def _mentions(self, text: str, before: str) -> Iterator[tuple[int, int, str]]:
        """Where each term stands in some text. `before` is what precedes the text in its paragraph."""
        end = 0
        for start in map(re.Match.start, self._may_start_a_term.finditer(text)):
            first = start >= end and _WORD.match(text, start)
            for term in self._by_first_word.get(first[0], ()) if first else ():
                if text.startswith(term, start) and (ending := _ENDING.match(text, start + len(term))):
                    end = ending.end()
                    alone = not before and text.strip() == text[start:end]
                    if alone or not self._may_be_ordinary(term, before + text[max(start - _LOOKED_BACK, 0) : start]):
                        yield start, end, self._terms[term]
                    break

    def _may_be_ordinary(self, term: str, before: str) -> bool:
        """Only its capital tells the Trait from the verb in "Will you run?", and any sentence opens with one."""
        return term == term.capitalize() and term.lower() not in self._terms and bool(_OPENING.search(before))


def _before(at: int, texts: list[str], markups: list[str]) -> str:
    """The last words before one of the texts, within its paragraph."""
    before = ""
    while len(before) < _LOOKED_BACK and (at := at - 1) >= 0 and _INLINE.match(markups[at]):
        before = texts[at] + without_tags(markups[at]) + before
    return before[-_LOOKED_BACK:]


def _any_of(words: Iterable[str]) -> re.Pattern[str]:
    """Grouped by first letter, since `re` would try every word in turn.

    >>> _any_of(["Oil", "Knack", "Oils"]).pattern
    'K(?:nack)|O(?:il|ils)'
    """
    groups = groupby(sorted(words), key=lambda word: word[0])
    endings = {first: "|".join(re.escape(word[1:]) for word in group) for first, group in groups}
    return re.compile("|".join(f"{re.escape(first)}(?:{rest})" for first, rest in endings.items()))
