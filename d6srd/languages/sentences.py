"""Writes a source again with each sentence in another language. Its code, numbers and addresses stay as they are.

While a source is read, each piece of code is masked by as many characters of private use.
"""

import json
import re
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from typing import NamedTuple

from d6srd.languages.language import current_language
from d6srd.languages.messages import PLACEHOLDER, Message, Slot
from d6srd.languages.quotes import is_wording
from d6srd.languages.syntaxes import QUOTED, Code, FString, Quoted, Syntax

Translate = Callable[[Message, int], str | None]
"""Gives the translation of a message that stands at an offset in the source, if there is one."""

VALUE, STATEMENT = "\ue000\ue002*+", "\ue001\ue002*+"  # patterns for masked code
ATTRIBUTES = r"\{:?[ ]*(?:[#.\ue000]|[\w-]+=)[^{}\n]*\}"

MASKED = re.compile(f"{VALUE}|{STATEMENT}")
_KEPT = re.compile(
    rf"""(?P<value>{VALUE})
      | (?P<code>(?P<ticks>`++).+?(?P=ticks) | \$\$.+?\$\$ | \[\[\d*[dD]\d[^\]]*\]\])
      | (?P<picture>!\[\[[^\]]+\]\])
      | (?P<note>\[\[(?P<target>[^\[\]|]+?)(?:\\?\|(?P<label>[^\[\]]+))?\]\])
      | (?P<footnote>\[\^[^\]]+\])
      | (?P<link>\](?:\((?:<[^>]*>|[^()]|\([^()]*\))*+\)(?:{ATTRIBUTES})? | \[[^\[\]]+\]))
      | (?P<address><\w+:[^\s<>]+> | (?:\bhttps?://|\bwww\.|\b[\w.+-]{{1,64}}@(?=\w+\.\w))[^\s<>\[\]]*[\w/])
      | (?P<tag><[a-zA-Z][\w-]*\s[^<>]*>)
      | (?P<style>{ATTRIBUTES})
      | (?P<braces>{PLACEHOLDER.pattern} | \{{\{{ | \}}\}})
      | (?P<entity>&\#?\w+;)
      | (?P<space>\x02?\n[\s>]*)
      | (?P<as_typed></?[a-zA-Z]\w*> | \b[dD]\d+[a-zA-Z]{{3}})  # such as the name d6Lite
      | (?P<number>(?:\d+|(?<![a-zA-Z]))[dD](?:\d+|%)(?:[-+−]\d+)? | [¼-¾⅐-⅞]
                 | (?:(?<![^\s(*])[-+−])?\d+(?:[.,]\d+)*%?)
    """,
    re.VERBOSE | re.DOTALL,
)
_BEFORE_AN_F_STRING = re.compile(r"(?<=\bf)")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:,\d{3}){1,5}")
_WIKI_LINK = re.compile(r"\[([^\[\]]*)\]\(\x03([^\x03\x04]*)\x04\)")
_OTHER_LINK = re.compile(r"\(\x04([^\x03\x04]*)\x03\)")


class Edit(NamedTuple):
    start: int
    end: int
    text: str


class Sentences:
    """Quoted text that is among the `values` of any code is never translated."""

    keeps_numbers = True

    def __init__(self, source: str, syntax: Syntax, translate: Translate, values: Container[str] = ()) -> None:
        self.source, self.syntax, self._translate, self._values = source, syntax, translate, values
        self.code = {each.start: each for each in syntax.code_in(source)}
        self.masked = _edited(source, (Edit(*each[:2], _mask(each)) for each in self.code.values()))
        self._shown: set[int] = set()  # the code that prints among words
        self.markup: set[int] = set()  # the code within a tag or a style, unless it is shown too

    def as_text(self, mark: str = "") -> str:
        """The source as one message. If that stays in the original, the `mark` ends it."""
        start, end = len(self.source) - len(self.source.lstrip()), len(self.source.rstrip())
        translated = self.translated(start, end, lambda words, message: words)
        if translated is None:
            return self.written([Edit(end, end, mark)] if mark and self.message(start, end).has_words else [])
        return self.written([Edit(start, end, translated)])

    def message(self, start: int, end: int, groups: Mapping[tuple[int, int], str] = {}) -> Message:
        """`groups` are stretches that are one placeholder each, with what to write for them."""
        parts: list[str | Slot] = []
        for first, last in sorted(groups):
            parts += [*self._parts(start, first), Slot("text", groups[first, last])]
            start = last
        return Message([*parts, *self._parts(start, end)])

    def translated(
        self, start: int, end: int, escape: Callable[[str, Message], str], groups: Mapping[tuple[int, int], str] = {}
    ) -> str | None:
        message = self.message(start, end, groups)
        if not message.has_words or (translation := self._translate(message, start)) is None:
            return None
        written = message.fill(translation, lambda words: self.syntax.harmless(escape(words, message)))
        return _OTHER_LINK.sub(r"\1", _WIKI_LINK.sub(r"[[\2\\|\1]]", written))

    def written(self, edits: list[Edit], start: int = 0, end: int | None = None) -> str:
        """A stretch of the source with its sentences replaced, and those that its other code quotes."""
        end, at, code = len(self.source) if end is None else end, start, list[Edit]()
        for edit in (*sorted(edits), Edit(end, end, "")):
            found = (each.start() for each in MASKED.finditer(self.masked, at, edit.start))
            code += (Edit(*self.code[each][:2], self._with_quotes(each)) for each in found if each in self.code)
            at = edit.end
        moved = (Edit(first - start, last - start, text) for first, last, text in (*edits, *code))
        return _edited(self.source[start:end], moved)

    def _parts(self, start: int, end: int) -> Iterator[str | Slot]:
        """A translator sees every kind of link as `[words]({link})`."""
        for found in _KEPT.finditer(self.masked, start, end):
            yield self.source[start : found.start()]
            start, kind, source = found.end(), str(found.lastgroup), self.source[slice(*found.span())]
            if kind == "value" and found.start() in self.code:
                self._shown.add(found.start())
                yield self.syntax.slot(source)._replace(source=self._with_quotes(found.start()))
            elif kind == "note":
                target = self.source[slice(*found.span("target"))]
                label = self._parts(*found.span("label")) if found["label"] else re.split("[#/]", target)[-1:]
                yield from ("[", *label, "](", Slot("link", f"\x03{target}\x04"), ")")
            elif kind == "link":
                yield from ("](", Slot("link", f"\x04{source[1:]}\x03"), ")")
            elif kind == "number" and not self.keeps_numbers:
                yield source
            else:
                yield {"space": " ", "entity": source, "as_typed": source}.get(kind) or _kept(kind, source)
        yield self.source[start:end]

    def _with_quotes(self, start: int) -> str:
        source, prints = self.source[start : self.code[start].end], start in self._shown
        if source.startswith(("{#", "{% raw")) or (start in self.markup and not prints):
            return source
        if not self.syntax.slot(source).style:  # else they are its sentence's
            source = self.syntax.with_plurals(source, lambda message: self._translate(message, start))
        source = with_quotes(source, lambda message, _: self._translate(message, start), self._values, prints=prints)
        return self.syntax.shown(source) if prints else source


class Interface(Sentences):
    """One of our own strings. A number in one is no rule's."""

    keeps_numbers = False


def with_quotes(code: str, translate: Translate, values: Container[str], *, prints: bool = False) -> str:
    """Code, with each sentence that it quotes translated."""

    def translated(quoted: re.Match[str]) -> str:
        text = quoted[0][1:-1]
        syntax = FString() if _BEFORE_AN_F_STRING.match(code, quoted.start()) else Quoted()
        has_plurals = any("/" in syntax.slot(text[start:end]).style for start, end, _ in syntax.code_in(text))
        if text in values or not (has_plurals or is_wording(quoted, prints=prints)):
            return quoted[0]
        written = Sentences(text, syntax, translate, values).as_text()
        return quoted[0] if written == text else json.dumps(written, ensure_ascii=False)

    return QUOTED.sub(translated, code)


def _kept(kind: str, source: str) -> Slot:
    """A number that an author typed into a sentence is kept from the translator as a computed one is."""
    language = current_language()
    if kind != "number":
        return Slot(kind, source)
    if source.isdecimal():
        return Slot("n", source, "", lambda style: language.styled(int(source), style[1:]))
    if _THOUSANDS.fullmatch(source) and language.layer.written_in == "en":  # in French, 1,000 is one
        return Slot("n", language.grouped(int(source.replace(",", ""))))
    if "d" in source.lower():
        return Slot("dice", source)
    if re.fullmatch(r"[-+−]?\d+(\.\d+)?%?", source) and language.layer.written_in == "en":
        source = language.percent(source[:-1]) if source.endswith("%") else language.decimal(source)
    return Slot("n", source)


def _mask(code: Code) -> str:
    return (VALUE if code.prints else STATEMENT)[0] + VALUE[1] * (code.end - code.start - 1)


def _edited(text: str, edits: Iterable[Edit]) -> str:
    pieces, at = [], 0
    for start, end, new in sorted(edits):
        pieces += [text[at:start], new]
        at = end
    return "".join([*pieces, text[at:]])
