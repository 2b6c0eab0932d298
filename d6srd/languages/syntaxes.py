"""Where the code is in a text, and how a translator's placeholder is written as code again."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from d6srd.languages.messages import FORMS, Message, Slot

QUOTED = re.compile(r""""(?:[^"\\]|\\[\s\S])*"|'(?:[^'\\]|\\[\s\S])*'""")

_BRACES = re.compile(rf"{QUOTED.pattern}|[{{}}]")
_STYLE = re.compile(rf":words$|[:|](?=[^:|]*/){FORMS.pattern}$")
_FIRST_NAME = re.compile(
    r"""(?<![\w.])\w+\(\s*["'](?P<id>[a-z][\w.-]*)["']|(?<!\w)(?!not\b|if\b)(?P<path>[^\W\d][\w.]*)"""
)
_ARITHMETIC = re.compile(r"\s*[\w.]+(?:\([^()]*\))? [-+*/]+ ")
_WRAPPING = re.compile(r"^(?:(?:printed|join|lower|abs|round|first)\(|find\(\w+,)+")
_NO_BRACES = str.maketrans("{}", "｛｝")  # noqa: RUF001
_NO_MARKUP = _NO_BRACES | str.maketrans("<%", "‹％")  # noqa: RUF001


class Code(NamedTuple):
    start: int
    end: int
    prints: bool = True  # else it is a statement


class Syntax:
    """Text with no code in it."""

    def code_in(self, text: str) -> Iterator[Code]:
        return iter(())

    def slot(self, source: str) -> Slot:
        return Slot("value", source)

    def shown(self, source: str) -> str:
        """A piece of code that prints among a sentence's words."""
        return source

    def with_plurals(self, source: str, translate: Callable[[Message], str | None]) -> str:
        """A piece of code, with any plural forms that it holds translated."""
        return source

    def harmless(self, words: str) -> str:
        """A translator's words, which must not be read as code."""
        return words


class Formulas(Syntax):
    """`{formula}` or `{formula:style}`, as in entries, a system's texts and the interface."""

    def code_in(self, text: str) -> Iterator[Code]:
        at = 0
        while (start := text.find("{", at)) >= 0:
            at, depth = start + 2, 0
            for mark in () if text.startswith("{{", start) else _BRACES.finditer(text, start):
                if not (depth := depth + {"{": 1, "}": -1}.get(mark[0], 0)):
                    yield Code(start, at := mark.end())
                    break

    def slot(self, source: str) -> Slot:
        value = source[1:-1]
        if value.endswith(":+"):  # a sign is part of the rule
            return Slot(name_for(value), source)
        style = found[0] if (found := _STYLE.search(value)) else ""
        value = value.removesuffix(style)
        return Slot(name_for(value), source, style, lambda style: f"{{{value}{style}}}")

    def harmless(self, words: str) -> str:
        return words.translate(_NO_BRACES)


class Quoted(Syntax):
    """What stands in quotes in code. It may be a pattern for `format`, and may be printed as markup."""

    def code_in(self, text: str) -> Iterator[Code]:
        return (Code(*found.span()) for found in re.finditer(r"%[\d.]*[sdf%]|\{[^{}]*\}", text))

    def harmless(self, words: str) -> str:
        return words.translate(_NO_MARKUP)


class FString(Formulas):
    """An f'…' in a formula."""

    def harmless(self, words: str) -> str:
        return words.translate(_NO_MARKUP)


def name_for(value: str) -> str:
    """What a translator's placeholder is called.

    >>> [name_for(value) for value in ("rules.oil", 'link("wild-die")', "len(kit)", "most - 1", "weapon.name", "2")]
    ['oil', 'wild_die', 'count', 'amount', 'weapon', 'value']
    """
    if _ARITHMETIC.match(value):
        return "amount"
    found = _FIRST_NAME.search(_WRAPPING.sub("", value.strip()))
    *holders, name = (found["id"] or found["path"]).strip(".").split(".") if found else [""]
    name = holders[-1] if name == "name" and holders and holders[-1] not in ("it", "each", "item") else name
    return {"len": "count"}.get(name, name.replace("-", "_")) if name[:1].isalpha() else "value"
