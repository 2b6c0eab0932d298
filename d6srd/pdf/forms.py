"""A game's fillable forms: one for each template in templates/<game>/sheets/, and designed ones in their absence."""

import html
import json
import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from d6srd.errors import D6srdError, hint
from d6srd.files import read_text
from d6srd.games import Game
from d6srd.games.characters import Creature, declaration_of
from d6srd.pdf.blanks import Blank
from d6srd.pdf.design import design
from d6srd.pdf.filling import CONTINUATION
from d6srd.pdf.jobs import PAPERS, Job, print_job, run_jobs
from d6srd.project import Project
from d6srd.project.pictures import without_metadata
from d6srd.system import es5
from d6srd.system.named_boxes import Box, sheet_for
from d6srd.system.sheets import Sheet, SheetValues
from d6srd.templating import Templates

MAIN_FORM, ENEMY_FORM = "sheet", "enemy"
DESIGNED = "print/designed.html"
_PICTURES = (".svg", ".png", ".jpg", ".jpeg", ".webp", ".gif")

# Each is a function from a form's fields to its derived ones.
_FROM_FORMULAS = (
    "(function (S) { return function (fields) { return S.runtime.calculated(S.library, S, fields); }; })(%s)"
)
_FROM_A_SCRIPT = "(function () {\n%s\nreturn figures.bind(null, %s); })()"


class Listing(NamedTuple):
    title: str
    description: str


def form_templates(project: Project, game_id: str) -> dict[str, str]:
    """The template of each form that a game has drawn itself, by the form's name."""
    own = (re.fullmatch(rf"{re.escape(game_id)}/sheets/([^_/][^/]*)\.html", name) for name in project.templates)
    return {match[1]: match[0] for match in own if match}


class Forms:
    def __init__(self, project: Project, game: Game[Any]) -> None:
        self.project, self.game = project, game
        self._blanks: dict[tuple[str, str], Blank] = {}
        self._jobs: dict[tuple[str, str], Job] = {}
        self._named: dict[str, Sheet] = {}
        self._files = form_templates(project, game.id)
        self._declared = {form: each for name, each in game.engine.system.sheets.items() for form in (name, *each.also)}
        self._files = dict.fromkeys(self.usual_forms, DESIGNED) | self._files
        self.names = sorted(self._files.keys() - {CONTINUATION}, key=lambda name: (name != MAIN_FORM, name))
        self._files.setdefault(CONTINUATION, "print/continuation.html")

    @cached_property
    def usual_forms(self) -> dict[str, str]:
        """The form that characters fill by name, and that of enemies, each with its section of the system."""
        game, declared = self.game, {each.of for each in self._declared.values()}
        has_enemies = game.engine.system.enemy or "enemies" in game.features or ENEMY_FORM in self._files
        usual = {MAIN_FORM: "character"} | ({ENEMY_FORM: "enemy"} if has_enemies else {})
        return {form: of for form, of in usual.items() if of not in declared and game.engine.system.character}

    @cached_property
    def sheets(self) -> dict[str, Sheet]:
        """What goes on each form that a character or an enemy fills unasked."""
        return self.game.engine.system.sheets | {form: self._by_name(form) for form in self.usual_forms}

    @cached_property
    def builder_forms(self) -> list[str]:
        """Those that a character fills unasked, which are all that the builder needs."""
        sections = {form: each.of for form, each in self.game.engine.system.sheets.items()} | self.usual_forms
        return [form for form in self.names if sections.get(form) == "character"]

    def _by_name(self, form: str) -> Sheet:
        if form not in self._named:
            section, label = self._section(form), self.project.strings["pdf_purchases"]
            self._named[form] = sheet_for(self.game.engine, section, self._boxes(form), label)
        return self._named[form]

    def _section(self, form: str) -> str:
        return self._declared[form].of if form in self._declared else "enemy" if form == ENEMY_FORM else "character"

    def _is_by_name(self, form: str) -> bool:
        """A game that says how any form is filled says so for all those of that section."""
        is_declared = any(each.of == self._section(form) for each in self._declared.values())
        return bool(self.game.engine.system.character) and not is_declared and form != CONTINUATION

    def _boxes(self, form: str) -> dict[str, Box]:
        """The kind of each of a form's boxes, by name, without the cost of laying it out."""
        from lxml.html import fromstring

        controls = fromstring(self.job(form, PAPERS[0]).html).iter("input", "select", "textarea")
        kinds: dict[str, Box] = {"textarea": "area", "checkbox": "tick"}
        return {
            each.get("name"): kinds.get(each.get("type", each.tag), "line") for each in controls if each.get("name")
        }

    def _template_names(self, form: str) -> dict[str, Any]:
        if self._file(form) != DESIGNED:
            return {}
        return {"section": self._section(form), "design": design(self.game, self._section(form), self.project.strings)}

    @cached_property
    def _templates(self) -> Templates:
        return Templates(self.project, self.game)

    def listing(self, form: str) -> Listing:
        """A form's title and description, without the cost of rendering it."""
        listed = self._templates.render(self._file(form), paper="a4", listing=True, **self._template_names(form))
        title, _, description = listed.strip().partition("\n")
        return Listing(html.unescape(title), html.unescape(description))

    def job(self, form: str, paper: str) -> Job:
        if (form, paper) not in self._jobs:
            self._jobs[form, paper] = self._render(form, paper)
        return self._jobs[form, paper]

    def _render(self, form: str, paper: str) -> Job:
        """The form may show any picture under content/ by its path there."""
        file, names = self._file(form), self._template_names(form)
        job = print_job(self._templates, self.project, file, paper, f"{file} ({paper})", **names)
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
            if self._is_by_name(form):  # a box that has a figure's name calculates, whether or not it is marked
                figures = {name.source for group in self._by_name(form).calculate for name in group.boxes}
                fields = [field._replace(derived=field.derived or field.name in figures) for field in blank.fields]
                blank = replace(blank, fields=fields)
            script = self._script(form, blank)
            self._blanks[form, paper] = replace(blank, script=script, prelude=script and self._prelude)
        return {form: self._blanks[form, paper] for form in wanted}

    def values(self, creature: Creature, form: str | None = None) -> list[SheetValues]:
        """What a character or an enemy writes on its forms. `form` is one of those, or takes the place of the first."""
        game = self.project.playable(self.game.id)
        section = declaration_of(game.engine, creature).section
        if form and self._is_by_name(form) and self._section(form) == section:
            return game.sheet_values(creature, {form: self._by_name(form)})
        if not (sheets := game.sheet_values(creature, self.sheets)):
            raise D6srdError(f"{game.rules.name} has no form for {creature.name}; declare its '{section}', or a sheet")
        if not form or (own := [sheet for sheet in sheets if sheet.form == form]):
            return own if form else sheets
        if 2 * len(sheets[0].fields.keys() & self._boxes(form)) < len(sheets[0].fields):
            raise D6srdError(f"the form '{form}' has no place for most of {creature.name}'s values")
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
        sheet = self._by_name(form) if self._is_by_name(form) else self._declared.get(form)
        if sheet and sheet.calculate:
            system = es5.script(engine.library, {"variables": sheet.variables, "calculate": sheet.calculate}, lean=True)
            sources.append(_FROM_FORMULAS % system)
        if figures := self.project.templates.get(f"{self.game.id}/figures.js"):
            rules = json.dumps(self.game.rules.model_dump(mode="json"), separators=(",", ":"))
            sources.append(_FROM_A_SCRIPT % (read_text(figures), rules))
        if not sources:
            return ""
        fields = [[field.name, field.kind == "checkbox", field.derived] for field in blank.copies[0].values()]
        arguments = json.dumps([fields, form], separators=(",", ":"))[1:-1]
        return _for_viewers(f"calculator(this, [{','.join(sources)}], {arguments})")

    @cached_property
    def _prelude(self) -> str:
        return _for_viewers(f"{es5.runtime_source()}\n{read_text(self.project.templates['print/calculator.js'])}\n")


def _for_viewers(script: str) -> str:
    script = re.sub(r"(?m)^\s*(?://.*)?", "", script)  # indentation and comments would only add to the size
    return re.sub(r"[^\x00-\x7f]", lambda match: json.dumps(match[0])[1:-1], script)  # viewers guess at encodings
