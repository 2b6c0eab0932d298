"""Compares a project with a git revision of itself. It runs nothing from either."""

import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from d6srd.errors import D6srdError, Problem, Problems
from d6srd.games import Game
from d6srd.games.playable import Playable
from d6srd.project import SETTINGS_FILE, Project
from d6srd.project.page_sources import is_page
from d6srd.project.settings import LOCALES
from d6srd.review.affected import Affected, Touched, affected, touched
from d6srd.review.changes import Kind, RuleChange, raw_changes, rule_changes, system_changes
from d6srd.review.effects import CreatureChange, Move, Newcomer, creature_changes, moves, newcomers
from d6srd.review.revisions import copy_revision
from d6srd.review.text import located
from d6srd.review.versions import Version
from d6srd.system.model import SYSTEM
from d6srd.translating.extraction import outdated_by


@dataclass
class Comparison:
    project: Project
    base: str
    commit: str
    names: dict[str, str] = field(default_factory=dict)  # of the games, by id
    changes: list[RuleChange] = field(default_factory=list)
    moves: list[Move] = field(default_factory=list)
    newcomers: list[Newcomer] = field(default_factory=list)
    measured: list[str] = field(default_factory=list)  # the games whose odds, costs and fights were compared
    creatures: list[CreatureChange] = field(default_factory=list)
    files: list[str] = field(default_factory=list)  # the pages, templates and settings that were edited
    pages: Affected = field(default_factory=Affected)
    pdfs: Affected = field(default_factory=Affected)
    outdated: dict[str, list[str]] = field(default_factory=dict)  # translated sentences that changed, by language
    not_compared: list[str] = field(default_factory=list)  # what could not be, and why
    problems: Problems = field(default_factory=Problems)  # what makes the working tree's data unusable

    @property
    def wording_only(self) -> bool:
        worded = all(change.kind == "wording" for change in self.changes) and not (self.creatures or self.not_compared)
        only_pages = all(name.startswith("content/") and is_page(name) for name in self.files)
        return worded and only_pages and bool(self.changes or self.files)


def compare(project: Project, base: str) -> Comparison:
    """What has changed from the revision `base` to the working tree."""
    with tempfile.TemporaryDirectory() as temporary:
        copy = Path(temporary).resolve()
        found = Comparison(project, base, copy_revision(project.root, base, copy))
        new = Version(project)
        found.names = {game_id: game_id for game_id in new.game_ids} | {i: g.rules.name for i, g in new.games.items()}
        if (copy / SETTINGS_FILE).exists():
            _compare_versions(found, Version.of_copy(copy, project), new)
        else:
            found.not_compared.append("The base has no project here, so everything is new and odds were not compared.")
            found.changes += [_whole_game(new, game_id, "added") for game_id in new.game_ids]
            found.files = list(new.files)
            found.pages, found.pdfs = affected(project, dict.fromkeys(new.games, Touched(everything=True)), found.files)
        found.problems = new.problems
    return found


def _compare_versions(found: Comparison, old: Version, new: Version) -> None:
    touches = {}
    for game_id in dict.fromkeys([*new.game_ids, *old.game_ids]):
        if game_id in old.games and game_id in new.games:
            touches[game_id] = _compare_games(found, old.games[game_id], new.games[game_id])
        elif game_id in old.game_ids and game_id in new.game_ids:
            touches[game_id] = _compare_raw(found, game_id, old, new)
        else:
            is_new = game_id in new.game_ids
            found.changes.append(_whole_game(new if is_new else old, game_id, "added" if is_new else "removed"))
            touches[game_id] = Touched(everything=True)
    found.files = sorted(name for name in old.files | new.files if old.files.get(name) != new.files.get(name))
    found.pages, found.pdfs = affected(new.project, touches, found.files)
    if new.project.files_under(LOCALES):
        try:
            found.outdated = outdated_by(old.project, new.project)
        except D6srdError as error:
            found.not_compared.append(f"Translations were not compared, as {error.problems[0].message}.")


def _compare_games(found: Comparison, old: Game[Any], new: Game[Any]) -> Touched:
    changes, creatures = list(rule_changes(old, new)), []
    faulty = {each.place.file.name: each.message for each in (*old.set_aside, *new.set_aside) if each.place}
    found.not_compared += [f"{name} is left out where it has this fault: {why}." for name, why in faulty.items()]
    if isinstance(old, Playable) and isinstance(new, Playable):
        unreadable = Problems()
        creatures = list(creature_changes(old, new, unreadable))
        names = {"/".join(each.place.file.parts[-2:]): each.message for each in unreadable if each.place}
        found.not_compared += [f"{name} can't be read, so it was not compared: {why}." for name, why in names.items()]
    figures = bool(creatures) or any(change.affects_play for change in changes)
    if figures:
        old.skip_faulty_files(Problems())
        new.skip_faulty_files(Problems())
        try:
            found.moves += moves(old, new)
            found.newcomers += newcomers(old, new)
            found.measured += [new.id] * bool(new.features)
        except D6srdError as error:
            found.not_compared.append(f"{new.rules.name}: odds were not compared, as {error.problems[0].message}.")
    found.changes += changes
    found.creatures += creatures
    return touched(old, new, figures=figures, creatures={each.folder for each in creatures})


def _compare_raw(found: Comparison, game_id: str, old: Version, new: Version) -> Touched:
    side, version = ("the base", old) if game_id in new.games else ("the working tree", new)
    before, after = old.raw(game_id), new.raw(game_id)
    listed = "These are the raw changes, and odds" if before and after else "Its rules and odds"
    found.not_compared.append(
        f"{found.names[game_id]}: today's d6srd can't load {side} ({_first_reason(version, game_id)}). "
        f"{listed} were not compared."
    )
    found.changes += raw_changes(game_id, before, after) if before and after else []
    before, after = old.raw(game_id, SYSTEM), new.raw(game_id, SYSTEM)
    found.changes += system_changes(game_id, before, after) if before and after else []
    return Touched(everything=game_id in new.games)  # data that can't be loaded reaches no page


def _first_reason(version: Version, game_id: str) -> str:
    problem = Problem("it is empty")
    try:
        version.project.game(game_id)
    except D6srdError as error:
        problem = error.problems[0]
    where = located(problem.place, version.project.root)
    return f"{where['file']}:{where['line']}: {problem.message}" if problem.place else problem.message


def _whole_game(version: Version, game_id: str, kind: Kind) -> RuleChange:
    name = version.games[game_id].rules.name if game_id in version.games else game_id
    old, new = (None, name) if kind == "added" else (name, None)
    return RuleChange(game_id, (), kind, old, new, name, "", None)
