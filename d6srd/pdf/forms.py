"""A game's fillable forms: one for each template in templates/<game>/sheets/."""

import html
import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from d6srd.errors import D6srdError, hint
from d6srd.files import read_text
from d6srd.games import Game
from d6srd.games.characters import SheetValues
from d6srd.pdf.blanks import Blank
from d6srd.pdf.filling import CONTINUATION
from d6srd.pdf.jobs import Job, print_job, run_jobs
from d6srd.project import Project
from d6srd.project.pictures import without_metadata
from d6srd.system import es5
from d6srd.templating import Templates

MAIN_FORM = "sheet"
_PICTURES = (".svg", ".png", ".jpg", ".jpeg", ".webp", ".gif")

# Each is a function from a form's fields to its derived ones.
_FROM_FORMULAS = (
    "(function (S) { return function (fields) { return S.runtime.calculated(S.library, S, fields); }; })(%s)"
)
_FROM_A_SCRIPT = "(function () {\n%s\nreturn figures.bind(null, %s); })()"


class Listing(NamedTuple):
    title: str
    description: str


class Forms:
    def __init__(self, project: Project, game: Game[Any]) -> None:
        self.project, self.game = project, game
        self._blanks: dict[tuple[str, str], Blank] = {}
        self._jobs: dict[tuple[str, str], Job] = {}
        own = (re.fullmatch(rf"{re.escape(game.id)}/sheets/([^_/][^/]*)\.html", name) for name in project.templates)
        self._files = {match[1]: match[0] for match in own if match}
        self.names = sorted(self._files.keys() - {CONTINUATION}, key=lambda name: (name != MAIN_FORM, name))
        self._files.setdefault(CONTINUATION, "print/continuation.html")

    @cached_property
    def _templates(self) -> Templates:
        return Templates(self.project, self.game)

    def listing(self, form: str) -> Listing:
        """A form's title and description, without the cost of rendering it."""
        title, _, description = (
            self._templates.render(self._file(form), paper="a4", listing=True).strip().partition("\n")
        )
        return Listing(html.unescape(title), html.unescape(description))

    def job(self, form: str, paper: str) -> Job:
        if (form, paper) not in self._jobs:
            self._jobs[form, paper] = self._render(form, paper)
        return self._jobs[form, paper]

    def _render(self, form: str, paper: str) -> Job:
        """The form may show any picture under content/ by its path there."""
        job = print_job(self._templates, self.project, self._file(form), paper, f"{self._file(form)} ({paper})")
        pictures = {
            path: file for path, file in self.project.published.files.items() if file.suffix.lower() in _PICTURES
        }
        used: dict[str, bytes | Path] = {
            path: without_metadata(file) for path, file in pictures.items() if path in job.html
        }
        return replace(job, assets={**job.assets, **used}, form=True)

    def blanks(self, forms: Iterable[str], paper: str) -> dict[str, Blank]:
        wanted = list(dict.fromkeys(forms))
        new = [form for form in wanted if (form, paper) not in self._blanks]
        for form, result in zip(new, run_jobs([self.job(form, paper) for form in new]), strict=True):
            blank = Blank.from_json(result)
            self._blanks[form, paper] = replace(blank, script=self._script(form, blank))
        return {form: self._blanks[form, paper] for form in wanted}

    def moved_to(self, form: str, sheets: Sequence[SheetValues], paper: str) -> list[SheetValues]:
        """A character's values for one of its own forms, or else with that form in place of its first."""
        if own := [sheet for sheet in sheets if sheet.form == form]:
            return own
        fields = {field.name for field in self.blanks([form], paper)[form].fields}
        if 2 * len(sheets[0].fields.keys() & fields) < len(sheets[0].fields):
            raise D6srdError(f"the form '{form}' has no place for most of {sheets[0].fields['name']}'s values")
        return [replace(sheets[0], form=form), *sheets[1:]]

    def _file(self, form: str) -> str:
        if form not in self._files:
            advice = hint(form, self.names) if self.names else f"; write templates/{self.game.id}/sheets/{form}.html"
            raise D6srdError(f"{self.game.rules.name} has no form '{form}'{advice}")
        return self._files[form]

    def _script(self, form: str, blank: Blank) -> str:
        """The game's formulas fill the derived fields, and then its own figures.js, if it has one."""
        engine, sources = self.game.engine, []
        if not any(field.derived for field in blank.fields):
            return ""
        if sheet := next((each for name, each in engine.system.sheets.items() if form in (name, *each.also)), None):
            system = es5.script(engine.library, {"working": sheet.working, "calculate": sheet.calculate}, lean=True)
            sources.append(_FROM_FORMULAS % system)
        if figures := self.project.templates.get(f"{self.game.id}/figures.js"):
            rules = json.dumps(self.game.rules.model_dump(mode="json"), separators=(",", ":"))
            sources.append(_FROM_A_SCRIPT % (read_text(figures), rules))
        if not sources:
            return ""
        fields = [[field.name, field.kind == "checkbox", field.derived] for field in blank.copies[0].values()]
        arguments = json.dumps([fields, form], separators=(",", ":"))[1:-1]
        calculator = read_text(self.project.templates["print/calculator.js"])
        body = f"{calculator}\nreturn calculator(doc, [{','.join(sources)}], {arguments});"
        script = f"(function (doc) {{\n{body}\n}})(this)"
        script = re.sub(r"(?m)^\s*(?://.*)?", "", script)  # indentation and comments would only add to the size
        return re.sub(r"[^\x00-\x7f]", lambda match: json.dumps(match[0])[1:-1], script)  # viewers guess at encodings
