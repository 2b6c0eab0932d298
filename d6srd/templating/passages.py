"""Writes a game's examples and passages as Markdown. Their formulas may call whatever its pages may."""

import html
import math
from collections.abc import Callable, Iterator, Mapping, Sequence, ValuesView
from functools import cache, cached_property, partial
from typing import Any

from markupsafe import Markup

from d6srd.errors import D6srdError, Problem, Problems, hint
from d6srd.games import Game
from d6srd.games.playable import Playable
from d6srd.languages import current_language
from d6srd.system.formulas import Formula, Function, Keyword, Library, Scope, one_job, signature
from d6srd.system.functions import FUNCTIONS, BlankError, RefusedError, Value, printed, spend, steps
from d6srd.system.model import SYSTEM
from d6srd.system.parsing import Node
from d6srd.system.passages import Part, Passage, Prose, Repeated
from d6srd.templating.escaping import as_text

_RULES = {"left": "---", "center": ":-:", "right": "--:"}
_STEPS_A_PART = 20
_HELPERS: dict[str, Callable[..., Value]] = {
    "fixed": lambda number, places=1: (
        "—" if number is None else current_language().decimal(f"{number:.{min(places, 20)}f}")
    ),
    "sorted_by": lambda things, key: sorted(things, key=lambda each: each[key]),
    "unique": lambda things: list(dict.fromkeys(things)),
}


class _Outside:
    """A calculator, macro or passage, as a formula calls it."""

    def __init__(self, name: str, function: Callable[..., Value], *, is_free: bool) -> None:
        self._name, self._function, self._is_free = name, function, is_free

    def apply(self, _: Scope, given: Sequence[Value]) -> Value:
        keywords = dict(each for each in given if isinstance(each, Keyword))
        before, steps.left = steps.left, math.inf if self._is_free else steps.left  # a solver has limits of its own
        try:
            found = self._function(*given[: len(given) - len(keywords)], **keywords)
        except RecursionError:
            raise
        except Exception as error:
            if isinstance(error, D6srdError) and all(problem.place for problem in error.problems):
                raise
            raise RefusedError(f"{self._name}(): {error}") from None
        finally:
            steps.left = before if self._is_free else steps.left
        return found.strip() if isinstance(found, Markup) else found


class _Entries(Scope):
    """Each entry by its id. One that house rules have removed is only a name, so that a sentence still reads."""

    def __init__(self, names: Mapping[str, Any]) -> None:
        super().__init__(None, {})
        self._has, self._entry = names["has"], names["entry"]

    def __missing__(self, name: str) -> Value:
        entry_id = name if self._has(name) else name.replace("_", "-")
        return self._entry(entry_id) if self._has(entry_id) else entry_id.capitalize()


class Passages:
    """`names` and `filters` are those of the game's pages."""

    def __init__(self, game: Game[Any], names: Mapping[str, Any], filters: Mapping[str, Any]) -> None:
        self._game, self._names, self._filters = game, names, filters
        self._system = game.engine.system

    def show(self, section: str, name: str, /, *given: Value, **named: Value) -> Markup:
        """One of the `examples` or `passages`, by its id."""
        keys = {key.partition("(")[0]: key for key in getattr(self._system, section)}
        if name not in keys:
            raise D6srdError(f"there is no '{name}' among the game's {section}{hint(name, keys)}")
        with one_job():
            return self._called(section, keys[name], *map(_listed, given), **named)

    def figure(self, name: str) -> Value:
        """One of the `figures`, or a function that gives it."""
        library, named = self._library, [signature(key)[0] for key in self._system.figures]
        if name not in named:
            raise D6srdError(f"there is no '{name}' among the game's figures{hint(name, named)}")
        if name in library.constants:
            return _needed(library.constants[name], library)
        return lambda *given: library.call(name, *given)

    def answers(self, section: str, key: str) -> Iterator[tuple[Formula, Value, Callable[[], Value]]]:
        """Each formula that has an answer, with that answer and a function that gives today's."""
        passage: Passage = getattr(self._system, section)[key]
        scope = cache(lambda: self._within(passage, self._scope_of(section, key)))
        for formula, answer in passage.answers.items():
            yield formula, answer, partial(lambda formula: scope().value(formula), formula)

    @cached_property
    def _library(self) -> Library:
        names, own = self._names, self._game.engine.library
        library = Library(own["rules"] | names["rules"], self._system.figures)
        constants = {name: partial(lambda name, _: own[name], name) for name in own.constants}
        library.parent = _Entries(names).inner({"game": names["game"], "t": names["t"]}, constants)
        outside = {f"dice_{name}": function for name, function in names["dice"].items()} | _HELPERS
        outside |= {name: each for name, each in {**self._filters, **names, **names["calc"]}.items() if callable(each)}
        functions: Any = {name: _Outside(name, each, is_free=True) for name, each in outside.items()}
        for section, key, _ in self._system.shown:
            name = signature(key)[0]
            functions[name] = _Outside(name, partial(self._called, section, key), is_free=False)
        library.functions = functions | library.functions
        Problems(self._unknown_names(library)).raise_any()
        return library

    def _unknown_names(self, library: Library) -> Iterator[Problem]:
        """Slips are found even in a sentence that today's rules leave unsaid."""
        game = self._game
        removed = (change.path[1] for change in game.changes if change.new is None and len(change.path) == 2)
        ids = (str(each).replace("-", "_") for each in (*removed, *(it.id for it in game.rules.entries.values())))
        known = {"rules", "game", "t", *library.constants, *game.engine.library.constants, *ids}
        # A copy of a built-in game's data that has no system of its own may lack entries that ours name.
        borrowed = game.usual_system if game.usual_system != game.folder / SYSTEM else None
        for _, formula, given in self._system.page_formulas:
            for node in formula.mentions:
                if node.kind == "call" and (reason := _miscalled(node, library)):
                    yield from formula.error(reason).problems
                is_unknown = node.is_name and node.value not in given and node.value not in known
                if is_unknown and not (formula.place and formula.place.file.parent == borrowed):
                    yield from formula.error(
                        f"nothing is called '{node.value}'{hint(node.value, given | known)}"
                    ).problems

    def _scope_of(self, section: str, key: str) -> Scope:
        game = self._game
        if getattr(self._system, section)[key].character is None or not isinstance(game, Playable):
            return self._library
        written = game.engine.document.part(section).part(key).part("character")
        written.data = {"game": game.id, "name": "", **written.data}
        its = game.scope(game.creature(written).creature)
        values = {name: partial(lambda name, _: its[name], name) for name in self._system.character_names}
        return self._library.inner({}, values)

    def _called(self, section: str, key: str, /, *given: Value, **named: Value) -> Markup:
        """Its parameters come in order, and a keyword takes the place of one of its `given` values."""
        passage, parameters = getattr(self._system, section)[key], signature(key)[1] or []
        if len(given) != len(parameters) or named.keys() - passage.given.keys():
            raise D6srdError(f"'{key}' takes {len(parameters)} values, and keywords only for what it has under `given`")
        scope = self._scope_of(section, key).inner(dict(zip(parameters, given, strict=True)))
        try:
            return self._told(passage, scope, named)
        except RefusedError as reason:
            raise D6srdError(Problem(str(reason), self._game.engine.document.place((section, key)))) from None

    def _within(self, part: Repeated, scope: Scope, named: Mapping[str, Value] = {}) -> Scope:
        words = {name: partial(self._told, each) for name, each in part.words.items()}
        return scope.inner(named, part.given | words) if part.given or words else scope

    def _turns(self, part: Repeated, scope: Scope, named: Mapping[str, Value] = {}) -> list[Scope]:
        turns = [self._within(part, turn, named) for turn in scope.turns(part.loop)]
        spend(_STEPS_A_PART * len(turns))
        return [turn for turn in turns if not part.when or turn.value(part.when)]

    def _told(self, part: Part, scope: Scope, named: Mapping[str, Value] = {}) -> Markup:
        if part.markdown:
            return _filled(part.markdown, scope)
        if not (turns := self._turns(part, scope, named)):
            return self._told(part.otherwise, self._within(part, scope, named)) if part.otherwise else Markup()
        between = Markup("\n" if part.text or part.cases else "\n\n")
        between = _filled(part.between, self._within(part, scope, named)) if part.between else between
        return between.join(filter(None, (self._once(part, turn) for turn in turns)))

    def _once(self, part: Part, scope: Scope) -> Markup:
        if part.chart:
            return self._chart(part, scope)
        if part.columns:
            body = self._table(part, scope)
        else:
            inner = [part.text] if part.text else part.paragraphs or part.cases or part.lines
            texts = filter(None, (self._told(each, scope).strip("\n") for each in inner))
            body = next(texts, Markup()) if part.cases else Markup("\n\n" if part.paragraphs else "\n").join(texts)
        if not (part.name and body):
            return body
        fence = "///"
        while f"\n{fence}\n" in f"{body}\n":  # a box within it
            fence += "/"
        return Markup(f"{fence} {part.box} | {_filled(part.name, scope)}\n\n{body}\n\n{fence}")

    def _grid(self, table: Part, scope: Scope, read: Callable[[Part, Scope], Value]) -> tuple[list[int], list[Any]]:
        """Which of the `columns` each column comes from, and the rows, of which the first holds the headings."""
        across = [(at, turn) for at, column in enumerate(table.columns) for turn in self._turns(column, scope)]
        headings = [column.text or column.model_copy(update={"loop": None}) for column in table.columns]
        rows = [[read(headings[at], turn) for at, turn in across]]
        for row in table.rows:
            for down in self._turns(row, scope):
                spend(_STEPS_A_PART * len(across))
                rows.append([read(row.cells[at], _crossing(down, turn, table.columns[at])) for at, turn in across])
        return [at for at, _ in across], rows

    def _table(self, table: Part, scope: Scope) -> Markup:
        columns, (headings, *rows) = self._grid(table, scope, self._told)
        rules = [_RULES[table.align[min(at, len(table.align) - 1)]] for at in columns]
        return Markup("\n".join(f"| {' | '.join(row)} |".replace("\n", " ") for row in (headings, rules, *rows)))

    def _plain(self, part: Part, scope: Scope) -> Value:
        """For a chart: the number in a lone placeholder, or else text that is not Markdown."""
        pieces = _needed(part.markdown, scope) if part.markdown else []
        if len(pieces) == 1 and isinstance(pieces[0], int | float | None):
            return pieces[0]
        return html.unescape(str(self._told(part, scope)))

    def _chart(self, chart: Part, scope: Scope) -> Markup:
        assert chart.chart and chart.name
        (title, *series), *rows = self._grid(chart, scope, self._plain)[1]
        labels, values = [row[0] for row in rows], [row[1:] for row in rows]
        if chart.chart == "heat_map":
            data: list[Any] = [labels, series, values]
        elif chart.chart == "curves":
            data = [labels, {name: [row[at] for row in values] for at, name in enumerate(series)}]
        else:
            data = [{row[0]: row[-1] for row in rows}]
        name, unit, across = (
            html.unescape(str(_filled(each, scope))) if each else None
            for each in (chart.name, chart.unit, chart.column_title)
        )
        given = {
            "unit": unit,
            "column_title": across,
            "table_steps": scope.value(chart.table_steps),
            "fold": chart.fold,
        }
        options = [Keyword(key, value) for key, value in given.items() if value is not None]
        draw = _Outside(chart.chart, self._names[chart.chart], is_free=True)
        return Markup(chart.name.limited(draw.apply, scope, [name, *data, title, *options]))


class Figures:
    """A page's `figures.name`, which is worked out only when it is asked for."""

    def __init__(self, passages: Passages) -> None:
        self._passages = passages

    def __getitem__(self, name: str) -> Value:
        return self._passages.figure(name)


def _listed(value: Value) -> Value:
    """Jinja has more kinds of list than formulas do."""
    return list(value) if isinstance(value, tuple | range | ValuesView) else value


def _miscalled(call: Node, library: Library) -> str:
    if not (function := library.functions.get(call.value)):
        return f"there is no function '{call.value}'{hint(call.value, [*FUNCTIONS, *library.functions])}"
    by_name = [each.kind == "keyword" for each in call.parts]
    if isinstance(function, Function) and by_name != [False] * len(function.parameters):
        return f"this is not how {call.value}({', '.join(function.parameters)}) is called"
    return ""


def _crossing(row: Scope, turn: Scope, column: Part) -> Scope:
    """A cell sees the names of its row and of its column."""
    names = (*(column.loop.names if column.loop else ()), *column.given, *column.words)
    return row.inner({}, {name: partial(lambda name, _: turn[name], name) for name in names})


def _needed(formula: Formula, scope: Scope) -> Any:
    try:
        return formula(scope)
    except BlankError:
        raise formula.error("something here has no value; test it first with `when`, `if` or `or`") from None


def _filled(prose: Prose, scope: Scope) -> Markup:
    text = Markup("".join(map(_escaped, _needed(prose, scope))))
    prose.limited(spend, len(text) // 10)
    return text


def _escaped(value: Value) -> Markup:
    if isinstance(value, list):
        return Markup(", ").join(_escaped(each) for each in value if each is not None)
    return value if isinstance(value, Markup) else as_text(current_language().layer.term(printed(value)))
