"""The odds of a game's declared rolls, which its templates call as `roll_odds` and, for the macros, `roll_grid`."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from d6srd.errors import D6srdError, hint
from d6srd.games import Game
from d6srd.loading.document import matching_key
from d6srd.system.functions import Value, plain, printed
from d6srd.system.rolling import MOST_VALUES, DeclaredRoll, any_of


def roll_functions(game: Game[Any], strings: Mapping[str, str]) -> dict[str, Callable[..., Any]]:
    def find(roll_id: str) -> DeclaredRoll:
        if not game.rolls:
            raise D6srdError(f"{game.rules.name} declares no roll; add one to `rolls` in its data/system/ folder")
        if (key := matching_key(game.rolls, roll_id)) is None:
            raise D6srdError(f"{game.rules.name} has no roll '{roll_id}'{hint(roll_id, game.rolls)}")
        return game.rolls[key]

    return {
        "roll_ids": lambda *ids: [find(each).id for each in ids or game.rolls or [""]],
        "roll_rules": lambda: list(dict.fromkeys(filter(None, (each.declared.rule for each in game.rolls.values())))),
        "roll_odds": lambda roll_id, /, **inputs: find(roll_id).odds(**plain(inputs)).outcomes,
        "roll_grid": lambda roll_id, *others: grid(strings, find(roll_id), *others),
    }


def grid(
    strings: Mapping[str, str],
    roll: DeclaredRoll,
    by: str,
    across: str,
    outcomes: str | Sequence[str],
    inputs: Mapping[str, Any],
) -> Any:
    """Chances with a row for each value of the input `by`, and a column for each outcome or each value of `across`."""
    if not (declared := {key: each for key, each in roll.declared.outcomes.items() if not each.again}):
        raise D6srdError(f"the roll '{roll.id}' has no outcomes to give the chances of")
    wanted = [outcomes] if outcomes and isinstance(outcomes, str) else list(outcomes)
    for key in wanted:
        if key not in declared:
            raise D6srdError(f"the roll '{roll.id}' has no outcome '{key}'{hint(key, declared)}")
    by = by or next((key for key in roll.inputs if key not in inputs or _is_several(inputs[key])), "")
    fixed = plain({key: value for key, value in inputs.items() if key not in (by, across)})
    rows = _values(roll, by, inputs) if by else [{}]
    if across:
        if not (wanted := wanted or [key for key, outcome in declared.items() if outcome.good]):
            raise D6srdError(f"say which chance the table holds, as in outcome='{next(iter(declared))}'")
        columns = _values(roll, across, inputs)
        headings = [_label(strings, roll, across, column) for column in columns]
        chances = [[any_of(roll.odds(**fixed, **row, **each).outcomes, wanted) for each in columns] for row in rows]
    else:
        named = roll.declared.by_name(wanted or declared)
        headings, odds = list(named), (roll.odds(**fixed, **row).outcomes for row in rows)
        chances = [[any_of(each, keys) for keys in named.values()] for each in odds]
    return {
        "name": roll.name,
        "of": list(roll.declared.by_name(wanted)) if across else [],
        "row_title": roll.inputs[by].name if by else "",
        "column_title": roll.inputs[across].name if across else "",
        "rows": [_label(strings, roll, by, row) if by else roll.name for row in rows],
        "columns": headings,
        "chances": chances,
        "series": dict(zip(headings, zip(*chances, strict=True), strict=True)),
        "first_row": dict(zip(headings, chances[0], strict=True)),
    }


def _is_several(value: Any) -> bool:
    return isinstance(value, list | tuple | range)


def _values(roll: DeclaredRoll, key: str, inputs: Mapping[str, Any]) -> list[dict[str, Value]]:
    if key not in roll.inputs:
        raise D6srdError(f"the roll '{roll.id}' has no input '{key}'{hint(key, roll.inputs)}")
    given = inputs.get(key)
    values = roll.values(key) if given is None else given if _is_several(given) else [given]
    if not values or len(values) > MOST_VALUES + 1:
        raise D6srdError(f"list from 1 to {MOST_VALUES} values of '{key}' to show, as in {key}=[1, 2, 3]")
    return [{key: plain(value)} for value in values]


def _label(strings: Mapping[str, str], roll: DeclaredRoll, key: str, given: dict[str, Value]) -> str:
    value = roll.scope(roll.start | given)[key]
    return strings["with" if value else "without"] if isinstance(value, bool) else printed(value) or "—"
