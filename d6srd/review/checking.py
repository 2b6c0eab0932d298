"""Everything that `d6srd check` looks for."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from random import Random
from typing import Any, cast

from d6srd.errors import D6srdError, Problem, Problems
from d6srd.games import Game, load_game
from d6srd.games.playable import Playable
from d6srd.games.rules import holder_of
from d6srd.languages import speaking
from d6srd.pages.examples import outdated_answers, outdated_proofs, pages_with_proofs
from d6srd.pdf.forms import Forms
from d6srd.pdf.jobs import PAPERS
from d6srd.project import Project
from d6srd.project.settings import LOCALES
from d6srd.review.attribution import missing_attribution, missing_footers
from d6srd.review.stated import unexplained_changes
from d6srd.site.building import site_files
from d6srd.site.render import Rendered, add_translations, render_text
from d6srd.system.random_characters import NoRandomCharacterError
from d6srd.translating.extraction import coverage, extract_messages
from d6srd.translating.translation import Translation

RANDOM_CHARACTERS = 10  # on which each game's formulas are tried


class LenientProject(Project):
    """A project less the games whose data can't be used, so that one fault hides as few others as it can."""

    @cached_property
    def games(self) -> dict[str, Game[Any]]:
        games = {}
        for game_id in self.data_folders:
            with suppress(D6srdError):
                games[game_id] = self.game(game_id)
        return games


@dataclass
class Findings:
    problems: Problems = field(default_factory=Problems)
    notes: list[str] = field(default_factory=list)  # what was left out, or could not be reached


def check_project(folder: Path | None = None, house_rules: Sequence[Path] = ()) -> Findings:
    """Every problem in a project, in the order of its files. This runs the project's templates and examples."""
    for file in house_rules:
        if not file.is_file():
            raise D6srdError(f"there is no house-rules file {file}")
    findings = Findings()
    try:
        project = LenientProject.open(folder, house_rules)
        _check_data(project, findings)
        _check_examples(project.root, findings.problems)
        _check_site(project, findings)
    except D6srdError as error:
        if not any(problem.place for problem in error.problems):
            raise  # there is no project here
        findings.problems.extend(error.problems)
        findings.notes.append("The rest of the project can be checked once this is mended.")
    findings.problems[:] = sorted(dict.fromkeys(findings.problems), key=_in_file_order)
    return findings


def _in_file_order(problem: Problem) -> tuple[Path, int]:
    return (problem.place.file, problem.place.line) if problem.place else (Path(), 0)


def _check_data(project: Project, findings: Findings) -> None:
    for game_id, folder in project.data_folders.items():
        with findings.problems.gather():
            game = project.game(game_id)
            game.skip_faulty_files(findings.problems)
            findings.problems.extend(_failed_formulas(game))
            if game_id in project.settings.games:  # house rules need no errata
                findings.problems.extend(unexplained_changes(load_game(game_id, folder, (), None)))
            if game.changes and isinstance(game, Playable) and game.left_out:
                names = (file.creature.name for file in game.left_out)
                findings.notes.append(
                    f"The house rules make these illegal, so the site leaves them out: {', '.join(names)}."
                )
        if game_id not in project.games:
            findings.notes.append(
                f"The characters, examples and tables of '{game_id}' can be checked once its data loads."
            )


def _failed_formulas(game: Game[Any]) -> list[Problem]:
    """What goes wrong only once there are values, as far as some random characters show it."""
    if not isinstance(game, Playable):
        return []
    problems = Problems()
    with problems.gather(), suppress(NoRandomCharacterError):  # a game need not have random characters
        game.judge(game.character_model(game=game.id, name=""))
        for seed in range(RANDOM_CHARACTERS):
            game.sheet_values(character := game.random_character(Random(seed)))
            game.judge(character)
    return [Problem(each.message, each.place or game.engine.document.place(("character",))) for each in problems]


def _check_examples(root: Path, problems: Problems) -> None:
    """Their answers were written for the project's own rules, whatever house rules are given for this run."""
    project = LenientProject.open(root)
    for game in project.games.values():
        game.skip_faulty_files(Problems(), keep_illegal=True)
        with problems.gather():
            problems.extend(outdated_answers(project, game.id))
    with problems.gather():
        for path in pages_with_proofs(project):
            if project.game_of(path) in (None, *project.games):
                with problems.gather():
                    problems.extend(outdated_proofs(project, path))


def _check_site(project: LenientProject, findings: Findings) -> None:
    """Everything but the layout of PDFs, which alone needs Pango. What a build warns of is a problem here."""
    problems = findings.problems
    for game in project.games.values():
        forms = Forms(project, game)
        for name in forms.names:
            with problems.gather():
                forms.job(name, PAPERS[0])
    rendered = render_text(project, problems, pdf=True)
    if project.files_under(LOCALES):
        _check_translations(rendered, findings)
    problems += [*rendered.warnings, *missing_attribution(rendered), *_unshown_entries(rendered, findings.notes)]
    for each in (rendered, *rendered.translations):
        with problems.gather(), speaking(each.project.language):
            problems += (fault.problem(project) for fault in each.downloads().faults())
    with problems.gather(), tempfile.TemporaryDirectory() as site_dir:
        files = site_files(rendered, Path(site_dir), strict=True)  # which brings out faults in the theme
        problems += missing_footers(rendered, files)


def _check_translations(rendered: Rendered, findings: Findings) -> None:
    project = rendered.project
    if len(project.games) < len(project.data_folders) or any(page.failed for page in rendered.pages.values()):
        findings.notes.append("The translations can be checked once the data loads and every page renders.")
        return
    add_translations(rendered, findings.problems, pdf=True)
    found = extract_messages(project)
    findings.notes += (coverage(cast(Translation, each.project.translation), found) for each in rendered.translations)


def _unshown_entries(rendered: Rendered, notes: list[str]) -> Iterator[Problem]:
    for game in rendered.project.games.values():
        outermost = (reference for reference in game.rules.entries if not holder_of(reference))
        unshown = [reference for reference in outermost if (game.id, reference) not in rendered.homes]
        if unshown and any(page.failed and page.game in (game.id, None) for page in rendered.pages.values()):
            notes.append(f"Whether a page shows each entry of '{game.id}' can be checked once all its pages render.")
            continue
        for collection, found in groupby((each.split(".", 1) for each in unshown), key=itemgetter(0)):
            first, *others = (entry_id for _, entry_id in found)
            names = f"'{collection}.{first}'" + "".join(f", '{other}'" for other in others[:9])
            names += f" or {len(others) - 9} more" if others[9:] else ""
            how = f'{{{{ explain("{first}") }}}} or {{{{ table(rules.{collection}) }}}}'
            message = f"no page shows {names}; write {how} on one, or delete what you don't need"
            yield Problem(message, game.document.place((collection, first)))
