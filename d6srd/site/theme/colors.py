"""Shades of a game's colour that stay readable, whichever colour its author picked."""

import colorsys

from d6srd.project import Project

NEUTRAL = "#3d4a5c"  # for pages that belong to no game
_DARKEST_LIGHT_PANEL, _LIGHTEST_DARK_PANEL = "#e9e2d6", "#33302f"  # see colors.css


def _channels(color: str) -> list[float]:
    return [channel / 255 for channel in bytes.fromhex(color[1:])]


def _luminance(color: str) -> float:
    linear = (each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in _channels(color))
    return float(sum(weight * each for weight, each in zip((0.2126, 0.7152, 0.0722), linear, strict=True)))


def contrast(first: str, second: str) -> float:
    """The WCAG contrast ratio.

    >>> round(contrast("#000000", "#ffffff"), 1), round(contrast("#767676", "#ffffff"), 1)
    (21.0, 4.5)
    """
    darker, lighter = sorted(map(_luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


def _readable(color: str, background: str, ratio: float) -> str:
    """The colour, made darker or lighter until it stands out from the background."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*_channels(color))
    step = -0.01
    if _luminance(background) < 0.5:
        step, saturation = 0.01, saturation * 0.8  # a lightened colour would glare
    while contrast(color, background) < ratio:
        lightness = min(max(lightness + step, 0), 1)
        color = "#" + bytes(round(each * 255) for each in colorsys.hls_to_rgb(hue, lightness, saturation)).hex()
    return color


def shades(color: str) -> dict[str, str]:
    """A shade to put behind white text, and one to write in on each scheme's panels."""
    return {
        "fill": _readable(color, "#ffffff", 5),
        "on_light": _readable(color, _DARKEST_LIGHT_PANEL, 5),
        "on_dark": _readable(color, _LIGHTEST_DARK_PANEL, 6),
    }


def site_color(project: Project) -> str:
    colors = [game.rules.color for game in project.games.values()]
    return colors[0] if len(colors) == 1 else NEUTRAL
