"""Holds a project's examples to the answers written beside them: those in its data, and `pycon` proofs in its pages."""

import doctest
import json
import re
import textwrap
from collections.abc import Iterator
from pathlib import Path
from types import TracebackType
from typing import Any

from d6srd.errors import D6srdError, Place, Problem, Problems
from d6srd.loading.unquoted import evident
from d6srd.pages.jinja import page_templates
from d6srd.project import Project
from d6srd.system.functions import plain, shown

PROOF = re.compile(r"^(?P<indent> *)```pycon\b.*\n(?P<code>(?:.*\n)*?) *``` *$", re.MULTILINE)


class _Runner(doctest.DocTestRunner):
    def __init__(self, source: Path) -> None:
        super().__init__(verbose=False, optionflags=doctest.NORMALIZE_WHITESPACE)
        self.source = source
        self.problems: list[Problem] = []

    def report_failure(self, out: Any, test: doctest.DocTest, example: doctest.Example, got: str) -> None:
        answer_line = example.lineno + example.source.count("\n") + 1
        message = _outdated(
            _one_line(example.source), _one_line(got) or "nothing", _one_line(example.want) or "nothing"
        )
        self.problems.append(Problem(message, Place(self.source, answer_line, example.indent + 1)))

    def report_unexpected_exception(
        self,
        out: Any,
        test: doctest.DocTest,
        example: doctest.Example,
        exc_info: tuple[type[BaseException], BaseException, TracebackType],
    ) -> None:
        message = f"this example no longer runs: {exc_info[0].__name__}: {exc_info[1]}"
        self.problems.append(Problem(message, Place(self.source, example.lineno + 1, example.indent + 1)))


def _one_line(text: str) -> str:
    return textwrap.shorten(text, 400)


def outdated_answers(project: Project, game_id: str) -> Problems:
    """The `answers` that the project has written itself, and that its rules no longer give."""
    problems, passages = Problems(), page_templates(project, game_id).passages
    own = project.data_folders[game_id] if game_id in project.settings.games else None
    for section, key, _ in project.game(game_id).engine.system.shown:
        with problems.gather():
            for formula, answer, work_out in passages.answers(section, key):
                file = formula.place.file if formula.place else Path()
                if own not in file.parents and file not in project.house_rules:
                    continue
                if evident(answer) not in (plain(found := work_out()), shown(found)):
                    message = _outdated(formula.source, _typed(plain(found)), _typed(evident(answer)))
                    problems.append(Problem(message, formula.place))
    return problems


def _typed(value: Any) -> str:
    """As it would be written in YAML."""
    return json.dumps(value, ensure_ascii=False)


def _outdated(question: str, found: str, answer: str) -> str:
    advice = "if that is right, write it on this line"
    return f"this example is outdated: `{question}` now gives {found}, not {answer}; {advice}"


def pages_with_proofs(project: Project) -> list[str]:
    return [
        path for path, page in project.published.pages.items() if project.owns(page.file) and PROOF.search(page.text)
    ]


def outdated_proofs(project: Project, path: str) -> Iterator[Problem]:
    """The proofs on one page that fail. They see the page's game as `game`, and its rules as `rules`."""
    page = project.published.pages[path]
    source, text, script = page.file, page.text, ""
    for proof in PROOF.finditer(text):  # each line keeps its number
        script += "\n" * (text.count("\n", 0, proof.start("code")) - script.count("\n")) + proof["code"]
    game = project.game(page.game) if page.game else None
    names = {"project": project} | ({"game": game, "rules": game.rules} if game else {})
    try:
        test = doctest.DocTestParser().get_doctest(script, names, path, str(source), 0)
    except ValueError as error:
        raise D6srdError(Problem(str(error), Place(source))) from None
    if not test.examples:
        yield Problem("a pycon block needs at least one line that starts with >>>", Place(source))
    runner = _Runner(source)
    runner.run(test)
    yield from runner.problems
