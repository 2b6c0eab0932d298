"""What a template sees: plain data and listed functions, never a model, whose methods could read files."""

import json
from collections.abc import Callable
from dataclasses import asdict
from functools import cache, lru_cache, partial
from typing import Any

from d6srd.errors import D6srdError, hint
from d6srd.games import Game
from d6srd.games.characters import CreatureFile
from d6srd.games.playable import AnyPlayable, Playable
from d6srd.games.rules import value_at
from d6srd.games.stat_blocks import stats
from d6srd.project import Project
from d6srd.project.credits import credit_line, credits, edition_credit, image_credits
from d6srd.templating.charts import CHART
from d6srd.templating.compendium import Compendium
from d6srd.templating.dice_odds import DICE
from d6srd.templating.random_rows import RandomTables
from d6srd.templating.roll_odds import roll_functions


def project_view(project: Project) -> dict[str, Any]:
    """The names that every template has."""
    return {
        "project": project.settings.model_dump(mode="json", exclude={"games", "house_rules", "strings"})
        | {"icon": project.settings.logo},
        "image_credits": {path: asdict(credit) for path, credit in image_credits(project).items()},
        "edition_credit": (edition := edition_credit(project)) and asdict(edition),
        "has_page": lambda path: path in project.content,
        "t": project.strings,
        "games": cache(lambda: [_summary(project, game) for game in project.games.values()]),
        "rules_of": lambda game_id: project.game(game_id).rules.model_dump(mode="json"),
        "game": None,
        "needs": _listed(partial(_needs, None)),
        "dice": DICE,
        "svg": CHART,
    }


def game_view(project: Project, game: Game[Any]) -> dict[str, Any]:
    """The names that a game's templates have as well."""
    rules = game.rules.model_dump(mode="json")
    changed = game.rules.touched_by(game.changes)
    entries = {reference: value_at(rules, reference) for reference in game.rules.entries}
    for reference, each in entries.items():
        each.update(ref=reference, anchor=game.rules.anchor(reference), changed=reference in changed)

    def entry(name: str | dict[str, Any]) -> Any:
        """An entry by its id or reference. An entry passes through, so that macros take either."""
        if isinstance(name, dict):
            return name
        if reference := game.rules.reference(name):
            return entries[reference]
        raise D6srdError(f"{game.rules.name} has no entry '{name}'{hint(name, (e['id'] for e in entries.values()))}")

    shown, tables = Compendium(game, project.strings, entry), RandomTables(game, rules, entry)
    compendium = (shown.entries, shown.columns, shown.value, shown.facts, shown.parts, tables.random_tables)
    return {
        "game": _summary(project, game),
        "compendium": {function.__name__: _listed(function) for function in compendium},
        "needs": _listed(partial(_needs, game)),
        "rules": rules,
        "entries": list(entries.values()),
        "entry": entry,
        "has": lambda *names: all(isinstance(name, dict) or game.rules.reference(name) for name in names),
        **roll_functions(game, project.strings),
        "calc": _calculators(game),
        **(_creatures(game) if isinstance(game, Playable) else {}),
    }


@lru_cache(maxsize=4)
def _calculators(game: Game[Any]) -> dict[str, Callable[..., Any]]:
    """Each remembers its answers, so that under `serve` an edit to a page or a macro solves no fight again."""

    def remembering(function: Callable[..., Any]) -> Callable[..., Any]:
        answers: dict[str, Any] = {}

        def calculate(*arguments: Any, **keywords: Any) -> Any:
            try:
                key = json.dumps([arguments, keywords])
            except TypeError:
                return function(*arguments, **keywords)
            if key not in answers:
                answers[key] = function(*arguments, **keywords)
            return answers[key]

        return calculate

    return {name: remembering(function) for name, function in game.functions().items()}


def _needs(game: Game[Any] | None, feature: str, macro: str) -> str:
    """Stops a macro that a page's game has nothing for."""
    if not game:
        raise D6srdError(f"{macro} belongs on a page of one game; move it into that game's folder")
    if feature not in game.features:
        raise D6srdError(f"{macro} needs `{feature}`, which {game.rules.name} does not declare in data/system/")
    return ""


def _listed(function: Callable[..., Any]) -> Callable[..., Any]:
    """The function alone. A partial or a bound method would show its rules object to the template."""
    return lambda *arguments, **keywords: function(*arguments, **keywords)


def _summary(project: Project, game: Game[Any]) -> dict[str, Any]:
    return {
        "id": game.id,
        **game.rules.model_dump(include={"name", "tagline", "version", "color"}),
        "playable": isinstance(game, Playable),
        "credits": [asdict(credit) for credit in credits(project, game)],
        "credit_line": credit_line(project, game),
        "adapted": len(credits(project, game)) - bool(project.translation) > 1,  # a translation changes no rule
        "changes": [change._asdict() | {"ref": game.rules.owner(change.path)} for change in game.changes],
    }


def _creatures(game: AnyPlayable) -> dict[str, Any]:
    def view(file: CreatureFile) -> dict[str, Any]:
        verdict = game.judge(file.creature)
        problems = [fault.message for fault in verdict.faults]
        derived = {"figures": verdict.figures, "summary": verdict.summary, "problems": problems}
        identity = {"id": file.id, "_file": file.reference}
        return {**file.creature.model_dump(mode="json"), **identity, **derived, "stat_block": lambda: block(file)}

    def block(file: CreatureFile) -> list[dict[str, Any]]:
        return [{"name": name, "items": [it._asdict() for it in items]} for name, items in stats(game, file.creature)]

    return {
        "characters": cache(lambda: list(map(view, game.characters))),
        "enemies": cache(lambda: list(map(view, game.enemies))),
        "left_out": cache(lambda: list(map(view, game.left_out))),
    }
