"""Tells the words that code prints from the ids and values that it works with. Both stand in quotes."""

import re
from collections.abc import Iterator

from d6srd.languages.syntaxes import QUOTED

_LIKE_PROSE = re.compile(
    r"""[\s(,;:.—–“]* (?: [^\W\d_a-z][^\W\d]        # it starts with a capital
                        | \S*[^\W\d_]{2}\S*\ +\S    # or has two words
                        | \S+\ +\S*[^\W\d_]{2})
      | [\s,;:]+[^\W\d_]{2} | [^\W\d_]{2,}\ $       # or is glued to others
    """,
    re.VERBOSE,
)
_BEFORE_A_VALUE = re.compile(
    r"""(?: [=!]= | [\w)\]]\[ | \b(?:include|import|extends|from)
          | (?<!for\ )\b\w+\ (?:not\ )?in(?:\ *[(\[][^()\[\]]*)?
          | \b(?:startswith|endswith|replace|split|partition|get|count|styled|index|find|entry|has|has_page|needs
                |(?:select|reject)(?:attr)?)\([^()]*
        )\s*$""",
    re.VERBOSE,
)
_BEFORE_A_LABEL = re.compile(r"""(?:\blink\([^(),]*,|\bunit=)\s*$""")  # which may be one small word
_AFTER_A_VALUE = re.compile(r"\s*(?:[=!]=|(?:not +)?in\b)")
_BEFORE_AN_ANSWER, _AFTER_AN_ANSWER = (
    re.compile(r"(?:^\{+|\belse|^\{+[\s-]*\(|[~+])[\s-]*$"),
    re.compile(r"\s*(?:if\b|-?\}|\))"),
)


def looks_like_prose(text: str) -> bool:
    """
    >>> list(filter(looks_like_prose, ["Cost", "XP", "to hit", " and ", "cost", "wild-die", "2d6 + 1", "D6"]))
    ['Cost', 'XP', 'to hit', ' and ']
    """
    return bool(_LIKE_PROSE.match(text))


def _is_a_value(quoted: re.Match[str]) -> bool:
    code, (start, end) = quoted.string, quoted.span()
    return bool(_BEFORE_A_VALUE.search(code[max(start - 200, 0) : start]) or _AFTER_A_VALUE.match(code, end))


def values_in(code: str) -> Iterator[str]:
    """What code compares or looks up. To translate one of these could change a rule.

    >>> list(values_in("'Heavy' if it.kind == 'Two handed' or it.kind in ['Bow', 'Sling'] else 'Light'"))
    ['Two handed', 'Bow', 'Sling']
    """
    return (quoted[0][1:-1] for quoted in QUOTED.finditer(code) if _is_a_value(quoted))


def is_wording(quoted: re.Match[str], *, prints: bool) -> bool:
    """It reads like prose, or it is one of the answers of a condition that prints within a sentence."""
    code, (start, end) = quoted.string, quoted.span()
    is_answer = (
        prints and " if " in code and _BEFORE_AN_ANSWER.search(code[:start]) and _AFTER_AN_ANSWER.match(code, end)
    )
    is_label = _BEFORE_A_LABEL.search(code[:start]) and quoted[0][1:-1] != "chance"
    return (
        bool(is_answer or is_label or looks_like_prose(quoted[0][1:-1]))
        and "\\" not in quoted[0]
        and not _is_a_value(quoted)
    )
