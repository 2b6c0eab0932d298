"""The Jinja environment, and its errors with file and line."""

import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import jinja2
from jinja2.filters import make_multi_attrgetter
from markupsafe import Markup, escape

from d6srd.dice import percent, signed, typeset
from d6srd.errors import D6srdError, Place, Problem
from d6srd.files import read_text
from d6srd.games import Game
from d6srd.games.placeholders import count, printed, styled
from d6srd.languages import current_language, speaking
from d6srd.languages.gaps import UNTRANSLATED
from d6srd.loading import slug
from d6srd.project import Project
from d6srd.project.comments import uncomment
from d6srd.system.functions import words
from d6srd.templating.compiled import OF_PAGES, in_memory
from d6srd.templating.context import game_view, project_view
from d6srd.templating.escaping import as_text
from d6srd.templating.passages import Figures, Passages
from d6srd.templating.sandbox import Sandbox

SYNTAX: dict[str, Any] = {
    "comment_start_string": "{##",  # Markdown has {#anchors}
    "comment_end_string": "##}",
    "trim_blocks": True,
    "lstrip_blocks": True,
    "keep_trailing_newline": True,
}
FILTERS: dict[str, Any] = {each.__name__: each for each in (percent, signed, printed, slug, words, typeset)}


class Templates:
    """Renders HTML or Markdown for one game, or for the whole project if `game` is None."""

    def __init__(self, project: Project, game: Game[Any] | None, *, markdown: bool = False) -> None:
        self._project, self._markdown = project, markdown
        self._files = set(map(str, project.templates.values()))
        finalize = jinja2.pass_context(lambda _, value: self._printed(value))  # which leaves a template's own text
        self._jinja = Sandbox(
            loader=jinja2.FunctionLoader(self._source),
            bytecode_cache=OF_PAGES if markdown else in_memory(project.language.layer),
            optimized=False,  # or a filter could run as a template is compiled, in whichever language came first
            undefined=jinja2.StrictUndefined,
            autoescape=True,
            finalize=finalize if markdown or project.translation else None,
            **SYNTAX,
        )
        self._jinja.filters.update(FILTERS, styled=styled, term=self._term, sort=_sorted, listed=self._listed)
        with speaking(project.language):
            self._jinja.globals.update(project_view(project), count=count, **(game_view(project, game) if game else {}))
        if game and markdown:
            self.passages = Passages(game, self._jinja.globals, FILTERS)
            self.provide(
                example=lambda *given, **named: self.passages.show("examples", *given, **named),
                show=lambda *given, **named: self.passages.show("passages", *given, **named),
                figures=Figures(self.passages),
            )

    def _printed(self, value: Any) -> Any:
        value = self._project.language.layer.marked(value)
        return as_text(value) if self._markdown else value

    def _listed(self, things: Iterable[Any], last: str | None, our_and: str) -> Markup:
        language, text = self._project.language, self._printed if self._markdown else escape
        last = last or ("" if language.layer.is_translation else our_and)
        return Markup(language.listed([text(self._term(each)) for each in things], last and text(last)))

    def _term(self, value: Any) -> Any:
        return self._project.language.layer.term(value) if type(value) is str else value

    def provide(self, **names: Any) -> None:
        """Give every template more plain data or functions."""
        self._jinja.globals.update(names)

    def knows(self, names: Iterable[str]) -> bool:
        """Whether any of these is a name that templates are given."""
        return not self._jinja.globals.keys().isdisjoint(names)

    def import_macros(self, folder: str) -> None:
        """Give every template the macros of each file in a folder under templates/."""
        for name in self._project.templates:
            if name.startswith(f"{folder}/"):
                with self._placing_errors():
                    module = self._jinja.get_template(name).make_module(self._jinja.globals, shared=True)
                self.provide(**{key: value for key, value in vars(module).items() if not key.startswith("_")})

    def render(self, name: str, **names: Any) -> str:
        """Render a file under templates/. If it shows words that a translation lacks, it is told `untranslated`."""
        with self._placing_errors():
            template = self._jinja.get_template(name)
            text = self._jinja.render_within_limits(template, names)
            if not (layer := self._project.translation):
                return text
            if not self.knows(["untranslated"]) and layer.gaps.in_html(text):
                text = self._jinja.render_within_limits(template, names | {"untranslated": True})
        return text.replace(UNTRANSLATED, "")

    def compile(self, source: str, file: Path) -> Callable[[Mapping[str, Any]], str]:
        """A function that renders `source`, whose errors name `file`."""
        self._files.add(str(file))
        with self._placing_errors():
            loader = jinja2.FunctionLoader(lambda _: (source, str(file), None))
            template = loader.load(self._jinja, file.name, self._jinja.make_globals(None))

        def render(names: Mapping[str, Any]) -> str:
            with self._placing_errors():
                return self._jinja.render_within_limits(template, names)

        return render

    def items(self, expression: str, place: Place) -> list[Any]:
        """The things in the list or collection that an expression gives."""
        try:
            return list(_values(self._jinja.compile_expression(expression, undefined_to_none=False)()))
        except (jinja2.TemplateError, TypeError) as error:
            raise D6srdError(Problem(str(error), place)) from None

    def _source(self, name: str) -> tuple[str, str, None] | None:
        if not (file := self._project.templates.get(name)):
            return None
        text = uncomment(read_text(file)).text if self._markdown else read_text(file)
        return self._project.language.layer.template(name, file, text), str(file), None

    @contextmanager
    def _placing_errors(self) -> Iterator[None]:
        try:
            with speaking(self._project.language):
                yield
        except jinja2.TemplateSyntaxError as error:
            raise D6srdError(Problem(str(error.message), Place(Path(str(error.filename)), error.lineno))) from None
        except Exception as error:
            if isinstance(error, D6srdError) and all(problem.place for problem in error.problems):
                raise
            frames = (frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename in self._files)
            places = [Place(Path(frame.filename), frame.lineno or 1) for frame in frames]
            message = f"there is no template '{error}'" if isinstance(error, jinja2.TemplateNotFound) else str(error)
            within = f" (in {places[-1]})" if len(places) > 1 and self._project.owns(places[-1].file) else ""
            raise D6srdError(Problem(message + within, places[0] if places else None)) from error


@jinja2.pass_environment
def _sorted(
    jinja: jinja2.Environment, things: Any, reverse: bool = False, case_sensitive: bool = False, attribute: Any = None
) -> Any:
    """Jinja's `sort`, with words in the order of the language's alphabet."""
    keys, sort_key = make_multi_attrgetter(jinja, attribute), current_language().sort_key

    def key(thing: Any) -> list[Any]:
        return [sort_key(each) if isinstance(each, str) and not case_sensitive else each for each in keys(thing)]

    return sorted(things, key=key, reverse=reverse)


def _values(things: Any) -> Any:
    return things.values() if isinstance(things, dict) else things
