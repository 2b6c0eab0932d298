"""Rewrites what WeasyPrint draws on a page, so that it compresses to half the size and looks the same."""

import re

from d6srd.pdf.syntax import decimal

_PATH = re.compile(
    r"^(?<! [mlc]\n)(?<! re\n)(?<!\nh\n)((?:[-\d. ]+ [mlc]\n)+)((?:W\*?\n)?(?:f\*?|n|S)\n)", re.MULTILINE
)
_LEAST_TO_ROUND = 20  # a path with smaller numbers may be part of a drawing that is enlarged
_NO_KERNING = re.compile(r"(?<=[0-9a-f]{4})>0<(?=[0-9a-f]{4})")


def shorten(drawing: bytes) -> bytes:
    text = _PATH.sub(_from_its_start, drawing.decode("latin-1"))
    return _NO_KERNING.sub("", text).encode("latin-1")


def _from_its_start(path: re.Match[str]) -> str:
    r"""A path drawn from its own first point. A sheet has hundreds of boxes in a few shapes, which then repeat exactly.

    >>> shorten(b"10 20.5 m\n13 20.5 l\nS\n").decode().splitlines()
    ['1 0 0 1 10 20.5 cm', '0 0 m', '3 0 l', 'S', '1 0 0 1 -10 -20.5 cm']
    """
    steps = [line.split() for line in path[1].splitlines()]
    start = [float(number) for number in steps[0][:2]]
    if max(start) < _LEAST_TO_ROUND:
        return path[0]
    moved = (
        " ".join([*(decimal(float(number) - start[at % 2]) for at, number in enumerate(numbers)), operator])
        for *numbers, operator in steps
    )
    x, y = (round(each, 2) for each in start)
    there, back = f"1 0 0 1 {decimal(x)} {decimal(y)} cm", f"1 0 0 1 {decimal(-x)} {decimal(-y)} cm"
    return "\n".join([there, *moved, path[2] + back, ""])
