"""A sentence as a translator sees it, with a named placeholder for each number, formula, address and tag."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

PLACEHOLDER = re.compile(r"\{([^\W\d][\w.-]*)(?:([:|])([^{}]*))?\}")
FORM = r"(?a:[\w #'.-]|[^\x00-\x7f])"  # a character of a plural form; \w alone lacks the vowels of Hindi and Thai
FORMS = re.compile(rf"{FORM}+(?:/{FORM}*)*")
TAG = re.compile(r"</?[a-zA-Z][^<>]*>")

_WORD = re.compile(r"[^\W\d_]{2}|[^\x00-\u2e7f]")
_NOT_WORDS = re.compile(rf"{PLACEHOLDER.pattern}|{TAG.pattern}|&#?\w+;")
_MARKUP = re.compile(r"""\b[a-z-]+=(?:["']|\w+$)|\b(?:calc|var|url)\(|^data-""")  # which a macro may write in pieces
_LINK = re.compile(r"!?\[[^\[\]]*(?:\[[^\[\]]*\][^\[\]]*)*\]\((\{\w+\})?\)?|\]\(|://|\bwww\.|\[\[|\w@\w+\.\w")


class Slot(NamedTuple):
    """What a placeholder stands for."""

    name: str
    source: str
    style: str = ""  # such as ":die/dice" or ":words", which a translator may change
    restyled: Callable[[str], str] | None = None  # the source in another style, if it may be a number


class Message:
    def __init__(self, parts: Iterable[str | Slot]) -> None:
        self.slots: dict[str, Slot] = {}
        written, uses = [], Counter[str]()
        for part in parts:
            if isinstance(part, Slot):
                uses[part.name] += 1
                name = f"{part.name}{uses[part.name]}" if uses[part.name] > 1 else part.name
                while name in self.slots:
                    name += "_"
                self.slots[name] = part
                part = f"{{{name}{part.style}}}"
            written.append(part)
        self.id = re.sub(r"[ \t\n]+", " ", "".join(written))

    @property
    def has_words(self) -> bool:
        if _MARKUP.search(self.id):
            return False
        return any("/" in slot.style for slot in self.slots.values()) or bool(
            _WORD.search(_NOT_WORDS.sub(" ", self.id))
        )

    def fill(self, translation: str, escape: Callable[[str], str]) -> str:
        """A translation that has no `fault`, in the source's own syntax. `escape` keeps its words as text."""
        pieces = PLACEHOLDER.split(re.sub(r"\s*[\x00-\x1f\ue000-\ue002]\s*", " ", translation).strip())
        written = [escape(pieces[0])]
        for name, mark, style, text in zip(*(pieces[start::4] for start in range(1, 5)), strict=True):
            slot, style = self.slots[name], f"{mark}{style}" if mark else ""
            style += f"/{style[1:]}" * (style not in ("", ":words") and "/" not in style)  # one form serves for all
            if "/" in style and not slot.restyled:  # such as +2 or 1.5, which takes the last form
                text = f" {style.rpartition('/')[2].replace('#', '').strip()}{text}"
            written += [slot.restyled(style) if slot.restyled and style != slot.style else slot.source, escape(text)]
        return "".join(written)


def fault(original: str, translation: str) -> str:
    """Why a translation can't be used, or nothing.

    >>> fault("Roll {dice}.", "Lance {des}."), fault("Roll {n}.", "Lance {n:dé/dés}.")
    ('it drops {dice}', '')
    """
    if len(translation) > (most := 10 * len(original) + 2000):
        return f"it is over {most:,} characters long"
    theirs, ours = ([found.groups() for found in PLACEHOLDER.finditer(text)] for text in (translation, original))
    names, given = ({name for name, _, _ in each} for each in (ours, theirs))
    if dropped := sorted(names - given):
        return f"it drops {{{dropped[0]}}}"
    if invented := sorted(given - names):
        return f"it has {{{invented[0]}}}, which the original has not"
    for name, mark, style in theirs:
        if mark and not FORMS.fullmatch(style):
            return f"{{{name}{mark}{style}}} should give plural forms, as in {{{name}:one/few/many}}"
        if mark == "|" and not any(each[:2] == (name, "|") for each in ours):
            return f"{{{name}|{style}}} needs a colon in place of the bar"
    links, their_links = (
        Counter(_link_kind(found) for found in _LINK.finditer(text)) for text in (original, translation)
    )
    if links != their_links:
        return (
            "it drops a link, or breaks its brackets"
            if links - their_links
            else "it has a link that the original has not"
        )
    return ""


def _link_kind(link: re.Match[str]) -> tuple[bool, str]:
    return link[0][0] == "!", link[1] or ""
