"""The logo, a book or a die in the colours of the project's games, as an SVG and as icons for a phone."""

import io
import math
from collections.abc import Iterator
from functools import partial

from d6srd.cache import cached
from d6srd.project import Project
from d6srd.site.theme.colors import NEUTRAL, shades

PAPER, _TOP, _INK = "#fbf8f2", "#e9b949", "#26221d"
ICON_SIZES = (192, 512)

Shape = tuple[str, list[complex]]  # a colour and the corners of a polygon, within 1 of the centre

_UP_LEFT, _UP_RIGHT, _DOWN = complex(-0.866, -0.5), complex(0.866, -0.5), 1j


def _face(across: complex, along: complex, color: str, pip_color: str, pips: list[float]) -> Iterator[Shape]:
    """A rounded face between two edges that leave the nearest corner, with its pips on a diagonal."""

    def rounded(x: float, y: float, half_side: float, radius: float) -> list[complex]:
        angles = [(step + 0.5) * math.tau / 24 for step in range(24)]
        return [
            across * (x + math.copysign(half_side, math.cos(angle)) + radius * math.cos(angle))
            + along * (y + math.copysign(half_side, math.sin(angle)) + radius * math.sin(angle))
            for angle in angles
        ]

    yield color, rounded(0.52, 0.52, 0.36, 0.12)
    for at in pips:
        yield pip_color, rounded(0.52 + at, 0.52 - at, 0, 0.115 if at or len(pips) > 1 else 0.17)


def _book(left: str, right: str) -> list[Shape]:
    """It lies open."""

    def leaf(side: int, width: float, top: float, bottom: float) -> list[complex]:
        curve = [complex(side * width * at / 8, 0.16 * (1 - at / 8) ** 3) for at in range(9)]
        return [*(point + top * 1j for point in curve), *(point + bottom * 1j for point in reversed(curve))]

    shapes = [(color, leaf(side, 0.98, -0.62, 0.66)) for side, color in ((-1, left), (1, right))]
    shapes += [(_TOP, [point + side * 0.04 for point in leaf(side, 0.78, -0.8, 0.44)]) for side in (-1, 1)]
    return shapes + [
        (_INK, [point + side * 0.17 for point in leaf(side, 0.52, y, y + 0.08)])
        for side in (-1, 1)
        for y in (-0.5, -0.22, 0.06)
    ]


def _die(left: str, right: str) -> list[Shape]:
    return [
        *_face(_UP_LEFT, _UP_RIGHT, _TOP, _INK, [0]),
        *_face(_UP_LEFT, _DOWN, left, PAPER, [-0.2, 0.2]),
        *_face(_UP_RIGHT, _DOWN, right, PAPER, [-0.25, 0, 0.25]),
    ]


def _svg(shapes: list[Shape]) -> bytes:
    def points(corners: list[complex]) -> str:
        return " ".join(f"{corner.real * 500:.0f},{corner.imag * 500:.0f}" for corner in corners)

    polygons = "".join(f'<polygon fill="{color}" points="{points(corners)}"/>' for color, corners in shapes)
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-500 -500 1000 1000">{polygons}</svg>'.encode()


def _png(shapes: list[Shape], size: int) -> bytes:
    from PIL import Image, ImageDraw  # slow to import, and needed only when the cache has no answer

    image = Image.new("RGB", (size * 2, size * 2), PAPER)  # drawn large and reduced, for smooth edges
    for color, corners in shapes:
        points = ((corner * 0.72 + 1 + 1j) * size for corner in corners)  # phones may crop the outer fifth
        ImageDraw.Draw(image).polygon([(point.real, point.imag) for point in points], color)
    image.reduce(2).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def icons(project: Project) -> dict[str, bytes]:
    colors = [shades(game.rules.color)["fill"] for game in project.games.values()]
    is_die = project.settings.logo == "die"
    logo = _die(*[*colors, NEUTRAL, NEUTRAL][:2]) if is_die else _book(*[*colors * 2, NEUTRAL, NEUTRAL][:2])
    return {"assets/icons/logo.svg": (svg := _svg(logo))} | {
        f"assets/icons/{size}.png": cached(partial(_png, logo, size), "icon", svg, str(size)) for size in ICON_SIZES
    }
