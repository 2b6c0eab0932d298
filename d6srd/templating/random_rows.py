"""What the macro random_table() shows: a table's numbered rows, and the other tables that they lead to."""

import json
import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from d6srd.dice import Dice
from d6srd.errors import D6srdError, Problem, Problems, hint
from d6srd.games import Game
from d6srd.games.placeholders import Wording
from d6srd.games.random_tables import USUAL_DICE, dice_for, next_tables, numbering_faults, read_range, shared_out
from d6srd.games.rules import key_path, value_at
from d6srd.loading import Fault, KeyPath

MANY, BRIEF = 10, 16  # rows, and characters in each: such a table is set in columns

Data = dict[str, Any]

_ROW_KEYS = ("roll", "name", "text", "markdown", "then")


class RandomTables:
    """`rules` is the game's data as templates see it."""

    def __init__(self, game: Game[Any], rules: Data, entry: Callable[[Any], Data]) -> None:
        self._game, self._rules, self._entry = game, rules, entry

    def random_tables(self, source: Any, dice: Any, keys: Sequence[str]) -> list[Data]:
        """The table, and then each other that its rows can lead to. `keys` are those that its columns show."""
        source = self._entry(source) if isinstance(source, str) else source
        found = [self._table(source, dice, keys)]
        for table in found:  # which grows
            for other in (other for row in table["rows"] for other in row["then"]):
                if all(each["entry"] is not other for each in found):
                    found.append(self._table(other, None, None))
        return found

    def _table(self, source: Any, dice: Any, keys: Sequence[str] | None) -> Data:
        entry = source if isinstance(source, dict) and isinstance(source.get("ref"), str) else None
        path = key_path(entry["ref"]) if entry else self._path_of(source)
        table = source if entry or (isinstance(source, dict) and "rows" in source) else {}  # else the rows alone
        with self._placed((*path, "rows") if table and path else path):
            things, rows_path = self._rows_of(table, path) if table else (source, path)
            if not isinstance(things, dict | list):
                raise D6srdError("the rows of a random table are a list, a collection, or `totals: result` lines")
        steps = list(things) if isinstance(things, dict) else list(range(len(things)))
        rows = [each if isinstance(each := things[step], dict) else {"text": each} for step in steps]
        paths = [(*rows_path, step) if rows_path else () for step in steps]
        are_totals = isinstance(things, dict) and (all(map(read_range, steps)) or "ref" not in next(iter(rows), {}))
        typed = [row.get("roll", step if are_totals else None) for step, row in zip(steps, rows, strict=True)]
        with self._placed((*path, "dice") if table and path else path):
            dice, bands = self._numbered(dice or table.get("dice"), typed, paths) if rows else ("", [])
        self._refuse(fault for row, at in zip(rows, paths, strict=True) for fault in self._row_faults(row, at, keys))
        made = [
            {
                "label": band.label,
                "totals": [end if math.isfinite(end) else None for end in band],
                "chance": Dice.parse(dice).odds().between(*band),
                "entry": row if "ref" in row else self._filled(row, path, at),
                "then": list(map(self._entry, next_tables(row))),
            }
            for band, row, at in sorted(zip(bands, rows, paths, strict=True), key=lambda each: each[0])
        ]
        return {
            "entry": entry,
            "dice": dice,
            "rows": made,
            "borrowed": isinstance(table.get("rows"), str),  # its rows have their home elsewhere
            "brief": len(rows) >= MANY
            and all(row.keys() == {"text"} and len(str(row["text"])) <= BRIEF for row in rows),
            "script": json.dumps([[*row["totals"], *(each["ref"] for each in row["then"])] for row in made]),
        }

    def _rows_of(self, entry: Data, path: KeyPath) -> tuple[Any, KeyPath]:
        """An entry's `rows` may name a list or a collection that is written elsewhere."""
        if "rows" not in entry:
            raise D6srdError(f"'{entry['id']}' is no random table, as it has no `rows`")
        if not isinstance(rows := entry["rows"], str):
            return rows, path and (*path, "rows")
        if (found := value_at(self._rules, rows)) is None:
            raise D6srdError(f"the data has no '{rows:.60}' to take the rows from{hint(rows, self._rules)}")
        return found, key_path(rows)

    def _numbered(self, dice: Any, typed: list[Any], paths: list[KeyPath]) -> tuple[str, list[Any]]:
        if all(each is None for each in typed):
            dice = dice_for(len(typed), dice or USUAL_DICE) if isinstance(dice, list) or not dice else str(dice)
            return dice, shared_out(dice, len(typed))
        if not dice or isinstance(dice, list):
            raise D6srdError("these rows have their own totals, so say which `dice` they are for")
        faults = numbering_faults(str(dice), typed)
        self._refuse(each._replace(path=(at := paths[int(each.path[0])]) and (*at, "roll")) for each in faults)
        return str(dice), list(map(read_range, typed))

    def _row_faults(self, row: Data, path: KeyPath, keys: Sequence[str] | None) -> Iterator[Fault]:
        entries = self._game.rules.entries
        for key in row if "ref" not in row and keys is not None else ():
            if key not in (known := [*_ROW_KEYS, *(keys or ())]):
                yield Fault(path and (*path, key), f"unknown key '{key}'{hint(key, known)}")
        for name in next_tables(row):
            if not self._game.rules.reference(name) or "rows" not in self._entry(name):
                tables = (each.id for each in entries.values() if "rows" in (each.model_extra or ()))
                yield Fault(path and (*path, "then"), f"there is no random table '{name}'{hint(name, tables)}")

    def _filled(self, row: Data, table: KeyPath, path: KeyPath) -> Data:
        wording = Wording(self._game.rules, self._rules)
        texts = {key: wording.fill(text, table, key) for key, text in row.items() if isinstance(text, str)}
        self._refuse(fault._replace(path=path) for fault in wording.faults)
        return row | texts

    def _path_of(self, things: Any) -> KeyPath:
        """Where a list or a collection stands in the data. Empty if a template made it."""
        waiting: list[tuple[KeyPath, Any]] = [((), self._rules)]
        for path, value in waiting:  # which grows
            if value is things:
                return path
            waiting += (((*path, key), each) for key, each in value.items()) if isinstance(value, dict) else ()
        return ()

    def _refuse(self, faults: Iterator[Fault]) -> None:
        found = list(faults)
        placed = self._game.document.problems(fault for fault in found if fault.path)
        Problems([*placed, *(Problem(fault.message) for fault in found if not fault.path)]).raise_any()

    @contextmanager
    def _placed(self, path: KeyPath) -> Iterator[None]:
        try:
            yield
        except D6srdError as error:
            if any(problem.place for problem in error.problems):
                raise
            self._refuse(Fault(path, problem.message) for problem in error.problems)
