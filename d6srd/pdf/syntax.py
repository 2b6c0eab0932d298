"""Values as PDF source. Text is written in hexadecimal, so nothing in it can be taken for syntax."""

import math
from collections.abc import Iterable
from functools import lru_cache


def string(text: str) -> str:
    """
    >>> string("a)"), string("Ł")
    ('<6129>', '<feff0141>')
    """
    return f"<{text.encode().hex() if text.isascii() else 'feff' + text.encode('utf-16-be', 'replace').hex()}>"


@lru_cache(maxsize=1000)  # a form has few sizes, and asks for each many times
def decimal(number: float) -> str:
    """To hundredths, rounded as JavaScript rounds.

    >>> decimal(2.0), decimal(0.125)
    ('2', '0.13')
    """
    return f"{math.floor(number * 100 + 0.5) / 100:g}"


def references(numbers: Iterable[int]) -> str:
    return f"[{' '.join(f'{number} 0 R' for number in numbers)}]"
