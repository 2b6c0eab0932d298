"""Charts as SVG, for the macros in templates/macros/charts.md. None of them says anything by colour alone."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence

from markupsafe import Markup

from d6srd.dice import percent
from d6srd.errors import D6srdError
from d6srd.games.placeholders import printed
from d6srd.languages import current_language
from d6srd.templating.svg import FONT, LETTER, WIDTH, drawing, element, number, rule, text

CHANCE = "chance"  # the unit of a probability; any other unit is a word, such as "rounds"
LINE = 19
DARKEST = 0.45  # a cell's figure can still be read on this much ink
PLOT_HEIGHT = 170
MARKERS_PER_CURVE = 10
CURVE_STYLES = (  # a dash pattern, and the outline of a marker
    ("none", "m-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0z"),
    ("7 3", "m-3-3h6v6h-6z"),
    ("2 3", "m0-4l4 7h-8z"),
    ("9 3 2 3", "m0-4l4 4l-4 4l-4-4z"),
    ("4 4", "m0 4l4-7h-8z"),
    ("13 3", "m-1-4h2v3h3v2h-3v3h-2v-3h-3v-2h3z"),
)


def shown(value: float | None, unit: str = CHANCE) -> str:
    """A figure as a chart and its table print it.

    >>> shown(0.162), shown(14.46, "rounds"), shown(-2, "XP"), shown(None)
    ('16.2%', '14.5', '−2', '—')
    """
    if value is None:
        return "—"
    if unit == CHANCE:
        return percent(value)
    return printed(value if isinstance(value, int) else current_language().decimal(f"{value:.1f}"))


def heat_map(
    label: str,
    rows: Sequence[object],
    columns: Sequence[object],
    chances: Sequence[Sequence[float]],
    row_title: str = "",
    column_title: str = "",
) -> Markup:
    """A grid of chances, with more ink where the chance is higher."""
    if not columns or len(chances) != len(rows) or any(len(row) != len(columns) for row in chances):
        raise D6srdError(f"this heat map needs {len(rows)} rows of {len(columns)} chances, and at least one column")
    left = LINE * bool(row_title) + _room(rows)
    top = LINE * (1 + bool(column_title))
    wide = (WIDTH - left) / len(columns)
    tall = min(wide, 26)
    bottom = top + tall * len(rows)
    shapes = [text((left + WIDTH) / 2, LINE / 2, column_title, font_weight="bold")] if column_title else []
    if row_title:
        turned = f"translate({LINE / 2} {number((top + bottom) / 2)}) rotate(-90)"
        shapes.append(element("g", text(0, 0, row_title, font_weight="bold"), transform=turned))
    shapes += [text(left + wide * (x + 0.5), top - LINE / 2, printed(name)) for x, name in _spaced(columns, wide)]
    shapes += [text(left - 6, top + tall * (y + 0.5), printed(name), "end") for y, name in _spaced(rows, tall, FONT)]
    for y, row in enumerate(chances):
        for x, chance in enumerate(row):
            shapes += _cell(left + wide * x, top + tall * y, wide, tall, chance)
    return drawing(bottom, label, shapes)


def _cell(x: float, y: float, wide: float, tall: float, chance: float) -> Iterator[Markup]:
    ink = 0.03 + (DARKEST - 0.03) * chance
    yield element("rect", x=x, y=y, width=wide - 1, height=tall - 1, fill_opacity=ink, class_="ink")
    if wide >= LETTER * len(">99"):
        figure = percent(chance, 0)
        yield text(
            x + wide / 2,
            y + tall / 2,
            figure if wide > LETTER * len(">99% ") else figure.strip("%\xa0\u202f"),
            font_size=FONT - 1,
        )


def curves(
    label: str,
    steps: Sequence[object],
    series: Mapping[str, Sequence[float]],
    step_title: str = "",
    unit: str = CHANCE,
) -> Markup:
    """Some lines over evenly spaced steps, told apart by their dashes and markers."""
    if not 1 <= len(series) <= len(CURVE_STYLES):
        raise D6srdError(f"a chart holds from 1 to {len(CURVE_STYLES)} curves, not {len(series)}")
    if not steps or any(len(values) != len(steps) for values in series.values()):
        raise D6srdError(f"each curve needs a value for each of its {len(steps)} steps, and at least one")
    shapes, top = _legend(list(series))
    axes, place = _axes(steps, [value for values in series.values() for value in values], step_title, unit, top)
    shapes += axes
    for index, values in enumerate(series.values()):
        points = [place(step, value) for step, value in enumerate(values)]
        shapes.append(_curve(index, points, points[:: math.ceil(len(points) / MARKERS_PER_CURVE)]))
    return drawing(top + PLOT_HEIGHT + 22 + LINE * bool(step_title), label, shapes)


def columns(label: str, values: Mapping[str, float], step_title: str = "", unit: str = CHANCE) -> Markup:
    """An upright bar for each value, side by side."""
    if not values:
        raise D6srdError("this chart needs at least one value")
    shapes, place = _axes(list(values), list(values.values()), step_title, unit, FONT)
    wide = 0.8 * (place(1, 0)[0] - place(0, 0)[0])
    for step, value in enumerate(values.values()):
        (x, y), (_, base) = place(step, value), place(step, 0)
        shapes.append(element("rect", x=x - wide / 2, y=min(y, base), width=wide, height=abs(base - y), class_="ink"))
    return drawing(FONT + PLOT_HEIGHT + 22 + LINE * bool(step_title), label, shapes)


def _axes(
    steps: Sequence[object], values: Sequence[float], step_title: str, unit: str, top: float
) -> tuple[list[Markup], Callable[[int, float], tuple[float, float]]]:
    """The grid and labels of a plot, and a function that gives where a step's value stands in it."""
    ticks, shapes = _ticks(values, unit), []
    left, bottom = _room(list(ticks.values())), top + PLOT_HEIGHT
    stride = (WIDTH - left) / len(steps)

    def place(step: int, value: float) -> tuple[float, float]:
        return left + stride * (step + 0.5), bottom - PLOT_HEIGHT * (value - min(ticks)) / (max(ticks) - min(ticks))

    for tick, name in ticks.items():
        _, y = place(0, tick)
        shapes += [rule(left, y, WIDTH, y), text(left - 6, y, name, "end")]
    for index, step in _spaced(steps, stride):
        x, _ = place(index, 0)
        shapes += [rule(x, bottom, x, bottom + 4, 0.6), text(x, bottom + 13, printed(step))]
    return [*shapes, text((left + WIDTH) / 2, bottom + 13 + LINE, step_title, font_weight="bold")], place


def _curve(index: int, points: Sequence[tuple[float, float]], marked: Sequence[tuple[float, float]]) -> Markup:
    dashes, marker = CURVE_STYLES[index]
    route = " ".join(f"{number(x)},{number(y)}" for x, y in points)
    line = element(
        "polyline", points=route, fill="none", stroke="currentColor", stroke_width=2, stroke_dasharray=dashes
    )
    markers = element("path", d="".join(f"M{number(x)} {number(y)}{marker}" for x, y in marked), fill="currentColor")
    return element("g", line, markers, class_=f"curve curve-{index + 1}")


def _legend(names: Sequence[str]) -> tuple[list[Markup], float]:
    """A sample of each curve with its name, and the height that they take."""
    sample, shapes = 40, []
    across = max(1, min(len(names), int(WIDTH / (sample + 12 + _room(names)))))
    rows = math.ceil(len(names) / across)
    across = math.ceil(len(names) / rows)
    for index, name in enumerate(names):
        x, y = WIDTH / across * (index % across), LINE * (index // across + 0.5)
        shapes.append(_curve(index, [(x, y), (x + sample, y)], [(x + sample / 2, y)]))
        shapes.append(text(x + sample + 6, y, printed(name), "start"))
    return shapes, LINE * rows + FONT


def _ticks(values: Sequence[float], unit: str) -> dict[float, str]:
    """Round numbers that span the values and zero, with their labels.

    >>> list(_ticks([3.2, 14.5], "rounds").values()), list(_ticks([0.3], "chance").values())
    (['0', '5', '10', '15'], ['0%', '10%', '20%', '30%'])
    """
    scale, written = (100, current_language().percent) if unit == CHANCE else (1, current_language().decimal)
    least, most = scale * min(0, *values), scale * max(0, *values) or 1
    power = 10 ** math.floor(math.log10((most - least) / 5))
    step = next(power * size for size in (1, 2, 5, 10) if power * size * 5 >= most - least)
    marks = range(math.floor(least / step), math.ceil(round(most / step, 9)) + 1)
    return {index * step / scale: printed(written(f"{index * step:g}")) for index in marks}


def bars(label: str, values: Mapping[str, float | None], unit: str = CHANCE) -> Markup:
    """A bar for each value, with its name above and its figure at the end of that line."""
    full = 1 if unit == CHANCE else max((value or 0 for value in values.values()), default=0) or 1
    row, thick, shapes = 33, 10, []
    for index, (name, value) in enumerate(values.items()):
        y = row * index + FONT * 0.7
        figure = shown(value, unit) if unit == CHANCE or value is None else f"{shown(value, unit)} {unit}"
        shapes += [
            text(0, y, printed(name), "start"),
            text(WIDTH, y, figure, "end", font_weight="bold"),
            element("rect", y=y + thick, width=WIDTH, height=thick, fill_opacity=0.08),
            element("rect", y=y + thick, width=WIDTH * max(value or 0, 0) / full, height=thick, class_="ink"),
        ]
    return drawing(row * len(values), label, shapes)


def _room(labels: Sequence[object]) -> float:
    return LETTER * max((len(str(label)) for label in labels), default=0) + 8


def _spaced(labels: Sequence[object], stride: float, room: float = 0) -> list[tuple[int, object]]:
    """As many of the labels as fit side by side, each with its index."""
    return list(enumerate(labels))[:: math.ceil((room or _room(labels) - 4) / stride)]


CHART = {function.__name__: function for function in (heat_map, curves, columns, bars, shown)}
