"""The shapes that charts are made of.

Everything is drawn in `currentColor` and styled by attributes, so that a chart needs no stylesheet: it follows a dark
page, and WeasyPrint draws it as a browser does.
"""

from markupsafe import Markup, escape

from d6srd.templating.escaping import as_text

WIDTH = 340  # one unit is about one pixel on a phone
FONT = 13
LETTER = 6.9  # the room to allow for one character


def element(name: str, *content: str, **attributes: str | float) -> Markup:
    """An element. Content that is not itself an element stays text.

    >>> print(element("text", "a < b", text_anchor="end", x=1 / 3))
    <text text-anchor="end" x="0.33">a &lt; b</text>
    """
    written = "".join(
        f' {key.strip("_").replace("_", "-")}="{escape(value) if isinstance(value, str) else number(value)}"'
        for key, value in attributes.items()
    )
    return Markup(f"<{name}{written}>{''.join(map(escape, content))}</{name}>")


def number(value: float) -> str:
    return f"{round(value, 2):g}"


def text(x: float, y: float, words: object, anchor: str = "middle", **attributes: str | float) -> Markup:
    """One line of words, centred on the height `y`."""
    return element("text", _one_line(words), x=x, y=y + FONT * 0.35, text_anchor=anchor, **attributes)


def rule(x1: float, y1: float, x2: float, y2: float, opacity: float = 0.2) -> Markup:
    return element("line", x1=x1, y1=y1, x2=x2, y2=y2, stroke="currentColor", stroke_opacity=opacity)


def drawing(height: float, label: str, shapes: list[Markup]) -> Markup:
    """A whole picture, which a screen reader meets as one image called `label`."""
    return element(
        "svg",
        element("g", *shapes, fill="currentColor", font_size=FONT, font_family="Fira Sans, sans-serif"),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {WIDTH} {number(height)}",
        width=WIDTH,
        height=height,
        role="img",
        aria_label=_one_line(label),
    )


def _one_line(words: object) -> Markup:
    """Words that neither Markdown nor XML reads as markup."""
    return Markup(as_text(" ".join(str(words).split())))
