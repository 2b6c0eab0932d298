"""Everything that `d6srd check` looks for."""

import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from operator import itemgetter
from pathlib import Path

from d6srd.errors import D6srdError, Problem, Problems
from d6srd.games import load_game
from d6srd.games.examples import failed_examples, failed_formulas
from d6srd.pages.examples import outdated_examples, pages_with_proofs
from d6srd.pages.pages import game_of
from d6srd.project import Project
from d6srd.review.attribution import missing_attribution, missing_footers
from d6srd.review.ready_made import carry_on
from d6srd.review.stated import unexplained_changes
from d6srd.review.trial import Loadable, Trial, try_to_build, try_to_render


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
        project = Loadable.open(folder, house_rules)
        _check_data(project, findings)
        findings.problems.extend(project.unread_data())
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
            carry_on(game, findings.problems)
            findings.problems.extend(failed_formulas(game))
            if game_id in project.settings.games:  # house rules need no errata, and may change an example's answer
                own = load_game(game_id, folder, (), None)
                findings.problems.extend([*unexplained_changes(own), *failed_examples(own)])
            if game.changes and (names := [file.creature.name for file in getattr(game, "left_out", [])]):
                findings.notes.append(
                    f"The house rules make these illegal, so the site leaves them out: {', '.join(names)}."
                )
        if game_id not in project.games:
            findings.notes.append(
                f"The characters, examples and tables of '{game_id}' can be checked once its data loads."
            )


def _check_examples(root: Path, problems: Problems) -> None:
    """Their answers were written for the project's own rules, whatever house rules are given for this run."""
    project = Loadable.open(root)
    for game in project.games.values():
        carry_on(game, Problems(), keep_illegal=True)
    with problems.gather():
        for path in pages_with_proofs(project):
            if game_of(project, path) in (None, *project.games):
                with problems.gather():
                    problems.extend(outdated_examples(project, path))


def _check_site(project: Loadable, findings: Findings) -> None:
    trial = try_to_render(project, findings.problems)
    findings.problems.extend(missing_attribution(trial.rendered))
    findings.problems.extend(_unshown_entries(trial, findings.notes))
    with tempfile.TemporaryDirectory() as site_dir:
        try_to_build(trial, Path(site_dir), findings.problems)
        findings.problems.extend(missing_footers(trial.rendered, Path(site_dir)))


def _unshown_entries(trial: Trial, notes: list[str]) -> Iterator[Problem]:
    for game in trial.rendered.project.games.values():
        unshown = [reference for reference in game.rules.entries if (game.id, reference) not in trial.rendered.homes]
        if unshown and any(page.game in (game.id, None) for page in trial.failed):
            notes.append(f"Whether a page shows each entry of '{game.id}' can be checked once all its pages render.")
            continue
        for collection, found in groupby((each.split(".", 1) for each in unshown), key=itemgetter(0)):
            first, *others = (entry_id for _, entry_id in found)
            names = f"'{collection}.{first}'" + "".join(f", '{other}'" for other in others[:9])
            names += f" or {len(others) - 9} more" if others[9:] else ""
            how = f'{{{{ explain("{first}") }}}} or {{{{ table(rules.{collection}) }}}}'
            message = f"no page shows {names}; write {how} on one, or delete what you don't need"
            yield Problem(message, game.document.place((collection, first)))
