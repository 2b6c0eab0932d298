"""A character or an enemy as a stat block, from the fields and figures that its game declares."""

from collections.abc import Iterator
from operator import itemgetter
from typing import Any, NamedTuple

from d6srd.games.characters import Creature, declaration_of
from d6srd.games.playable import AnyPlayable
from d6srd.system.fields import Field
from d6srd.system.formulas import Scope
from d6srd.system.functions import Value, printed

IN_PROSE = ("name", "kind", "concept", "description", "tactics", "notes", "player")
LONGEST_SCORE = 12  # characters; what is longer follows the scores
MOST_SCORES = 8  # ranks that each stand alone, as a number does


class Item(NamedTuple):
    name: str
    ref: str = ""  # of the entry that it is
    text: str = ""


class Stat(NamedTuple):
    name: str
    items: list[Item]


def stats(game: AnyPlayable, creature: Creature) -> list[Stat]:
    """What is empty, or unmarked in play, is left out. The game's `summary` stands for its figures."""
    scope, fields = game.scope(creature), declaration_of(game.engine, creature).fields
    own = sorted((key for key in fields if key not in IN_PROSE), key=lambda key: key == "gear")
    found = [stat for key in own for stat in _of_field(game, fields[key], scope.value(itemgetter(key)), scope)]
    summary = game.judge(creature).summary
    found = [stat for stat in found if stat.name not in summary]
    found += (Stat(name, [Item(printed(text))]) for name, text in summary.items() if text)
    return sorted((stat for stat in found if stat.items), key=_is_a_list)


def _is_a_list(stat: Stat) -> bool:
    return len(stat.items) > 1 or len(stat.items[0].name) > LONGEST_SCORE


def _of_field(game: AnyPlayable, field: Field, value: Value, scope: Scope) -> Iterator[Stat]:
    if not value and (value is None or field.type != "number" or field.play or field.optional):
        return
    if field.type.endswith("ranks"):
        entries = scope.value(field.of, {})
        ranks = [(_entry(game, entries[key]) if key in entries else Item(key), rank) for key, rank in value.items()]
        if 0 < len(entries) <= MOST_SCORES:
            yield from (Stat(each.name, [Item(printed(rank))]) for each, rank in ranks)
        else:
            yield Stat(field.name, [Item(f"{each.name} {printed(rank)}", each.ref) for each, rank in ranks if rank])
    elif field.type == "rows":
        yield Stat(field.name, [_row(field, row) for row in value])
    else:
        items = value if isinstance(value, list) else [value]
        yield Stat(field.name, [_entry(game, each) if field.of else Item(printed(each)) for each in items])


def _entry(game: AnyPlayable, entry: dict[str, Any]) -> Item:
    """One that was written in place, in the system, has no reference."""
    collections = ((key, each) for key, each in game.engine.library["rules"].items() if isinstance(each, dict))
    references = (f"{key}.{entry['id']}" for key, each in collections if each.get(entry["id"]) == entry)
    return Item(str(entry["name"]), next(filter(game.rules.reference, references), ""), str(entry.get("text") or ""))


def _row(field: Field, row: dict[str, Value]) -> Item:
    def cell(key: str, column: Field) -> str:
        if column.type in ("flag", "text"):
            return column.name if row[key] is True else row[key] or ""
        return "" if row[key] is None else f"{column.name} {printed(row[key])}"

    first, *others = (cell(key, column) for key, column in field.fields.items())
    return Item(first, text="; ".join(filter(None, others)))
