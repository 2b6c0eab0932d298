"""Designs the sheet and the enemy card of a game that has no template for them. print/designed.html draws the result.

Fields become panels, which are rows of cells. Lengths are in millimetres, on the narrower and the shorter paper,
so that both have the same boxes.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, replace
from typing import Any

from d6srd.games import Game
from d6srd.pdf.bands import GUTTER, Cell, Panel, Room, Row, fill_pages
from d6srd.system.characters import Character
from d6srd.system.fields import Field
from d6srd.system.functions import is_entry
from d6srd.system.kinds import ANYTHING
from d6srd.system.named_boxes import PURCHASES, blank_scope, entries_in, own_keys, rank_boxes, samples_of

PAGE, CARD = Room(190, 251, 33, 4, 7, 17), Room(86, 114, 20, 1.5, 4, 9)
HEIGHTS = {"score": 15, "line": 10.5, "list": 10.5, "ticks": 11, "rank": 7.5, "tick": 6.5, "cell": 7, "label": 3.5}
LETTER = 1.45  # the width of one, in a label or a note
LINE = 3.5  # the height of one in a reminder
MOST_TICKS, SPARE_TICKS = 12, 2  # spare ones are for a track that can grow
MOST_SCORES, MOST_DOWN = 8, 25  # ranks in large boxes; rows of ranks that surely share a page
MOST_REMINDERS, LONGEST_REMINDER = 3, 420
IN_THE_HEAD = ("name", "player", "concept", "kind")
LAST = ("description", "gear", "tactics", "notes")


def design(game: Game[Any], section: str, strings: Mapping[str, str]) -> dict[str, Any]:
    """The first of some layouts that takes the fewest pages. An enemy has a card, unless it needs more room."""
    reminders = _reminders(game)[:MOST_REMINDERS] if section == "character" else []

    def laid_out(room: Room, across: int, reminders: list[dict[str, Any]]) -> dict[str, Any]:
        designer, foot = _Designer(game, section, strings, room), _height_of(reminders)
        pages = list(map(asdict, fill_pages(designer.panels(across), room, foot)))
        labels = {key: designer.fields[key].name for key in designer.in_the_head} | {"name": strings["name"]}
        return {"card": room is CARD, "labels": labels, "pages": pages, "reminders": reminders, "foot": foot}

    if section == "enemy" and len((card := laid_out(CARD, 1, []))["pages"]) == 1:
        return card
    layouts = laid_out(PAGE, 2, reminders), laid_out(PAGE, 3, reminders), laid_out(PAGE, 3, [])
    return min(layouts, key=lambda layout: len(layout["pages"]))


def _reminders(game: Game[Any]) -> list[dict[str, Any]]:
    """How each roll is made, and what its outcomes mean where that is always the same. Nothing is said twice."""
    reminders: dict[tuple[object, ...], dict[str, Any]] = {}
    for roll in game.engine.system.rolls.values():
        reference = game.rules.reference(roll.rule)
        text = game.rules.entries[reference].text if reference else roll.text
        told = ((each.name, each.text.tree) for each in roll.outcomes.values() if each.text)
        outcomes = list(dict.fromkeys((name, tree.value) for name, tree in told if tree.kind == "value"))
        lengths = [len(text), sum(len(f"{name}: {words} ") for name, words in outcomes)]
        if 0 < sum(lengths) <= LONGEST_REMINDER:
            reminder = {"name": roll.name, "text": text, "outcomes": outcomes, "lengths": lengths}
            reminders.setdefault((text, *outcomes), reminder)
    return list(reminders.values())


def _height_of(reminders: Sequence[Mapping[str, Any]]) -> float:
    letters = (PAGE.width / max(len(reminders), 1) - GUTTER) / LETTER
    return max((9 + LINE * sum(math.ceil(n / letters) for n in each["lengths"]) for each in reminders), default=0)


def _row(cells: Sequence[Cell]) -> Row:
    return Row(cells, max(HEIGHTS.get(cell.look, 0) for cell in cells))


class _Designer:
    def __init__(self, game: Game[Any], section: str, strings: Mapping[str, str], room: Room) -> None:
        self.game, self.strings, self.room = game, strings, room
        self.declared = game.engine.declared(section)
        self.blank, self.samples = blank_scope(game.engine, section), samples_of(game.engine, section)
        self.fields = self.declared.fields
        self.half = room.width if room is CARD else (room.width - GUTTER) / 2
        head = IN_THE_HEAD if section == "enemy" else IN_THE_HEAD[:-1]
        self.in_the_head = [key for key, each in self.fields.items() if key in head and each.type == "text"]

    def panels(self, across: int) -> list[Panel]:
        """`across` is how many of the areas that every sheet ends with stand side by side."""
        words, declared = self.strings, self.declared
        budget = declared.budget if isinstance(declared, Character) and declared.purchases else None
        purse = [key for key in self.fields if budget and budget.has.source == key]
        last = [key for key in LAST if key in self.fields and self.fields[key].type in ("text", "texts")]
        own = {key: each for key, each in self.fields.items() if key not in (*self.in_the_head, *last, *purse)}
        scores = {key: each for key, each in own.items() if each.type in ("number", "dice", "flag")}
        lines = [key for key, each in own.items() if each.type in ("text", "choice")]
        lists = [key for key in own if key not in (*scores, *lines)]
        fixed, in_play = ([self._cell(key) for key in scores if own[key].play == play] for play in (False, True))
        figures = list(map(self._figure, declared.figures))
        ranks = [panel for key in lists for panel in self._ranks(key, own[key])]
        if self.room is CARD:  # it has no room for their headings
            panels = [*self._grid("", "", [*fixed, *figures, *in_play]), *self._lines(lines), *ranks]
        else:
            panels = [
                *self._lines(lines),
                *self._grid(words["pdf_scores"], "", fixed),
                *(panel for panel in ranks if not panel.rows[1:]),
                *self._grid(words["pdf_figures"], words["pdf_figures_note"], figures),
                *self._grid(words["pdf_play"], "", in_play),
                *(panel for panel in ranks if panel.rows[1:]),
            ]
        tall = [panel for key in lists for panel in self._list(key, self.fields[key])]
        tall += [self._purchases(purse)] if isinstance(declared, Character) and declared.purchases else []
        width = (self.room.width + GUTTER) // across - GUTTER
        ends = [replace(panel, width=width) for key in last for panel in self._list(key, self.fields[key])]
        return [*panels, *sorted(tall, key=lambda panel: panel.width <= self.half), *ends]

    # Cells

    def _cell(self, key: str) -> Cell:
        each = self.fields[key]
        if each.type == "number" and each.play and not self.blank.value(each.least):
            most = self.blank.value(each.most)
            spare = SPARE_TICKS if each.most and self.samples.names.keys() & each.most.tree.names() else 0
            if isinstance(most, int) and 0 < most <= MOST_TICKS - spare:
                return Cell("ticks", key, each.name, count=most, spare=spare)
        look = {"number": "score", "dice": "score", "flag": "tick"}.get(each.type, "line")
        options = [str(entry["name"]) for entry in self._entries(key)] if each.type == "choice" else []
        return Cell(look, key, each.name, options=options)

    def _figure(self, key: str) -> Cell:
        is_short = all(isinstance(sample, int | float) or sample in (None, ANYTHING) for sample in self.samples[key])
        is_list = any(isinstance(sample, list | dict) and not is_entry(sample) for sample in self.samples[key])
        look = "score" if is_short else "list" if is_list else "line"
        return Cell(look, key, self.declared.figures[key].name, derived=True)

    def _entries(self, key: str) -> list[Any]:
        """All of them, if those on offer rest on another choice."""
        return list(self.blank.value(self.fields[key].of, {}).values()) or entries_in(self.samples[key])

    def _has_details(self, key: str) -> bool:
        entries, is_taken = self._entries(key), f"{key}_details" in (*self.fields, *self.declared.figures)
        return not is_taken and (any(entry.get("text") for entry in entries) or bool(own_keys(entries)))

    def _note(self, each: Field) -> str:
        reference = self.game.rules.reference(each.rule)
        return each.text or (self.game.rules.entries[reference].text if reference else "")

    # Panels

    def _grid(self, title: str, note: str, cells: Sequence[Cell]) -> Iterator[Panel]:
        """Cells in as few rows as hold them."""
        if not cells:
            return
        small = self.room is CARD
        least = {"score": 17 if small else 19, "line": 42, "list": self.room.width, "rank": 38, "tick": 12}
        letters = {"tick": (1.6, 7), "rank": (1.6, 15)}

        def width(cell: Cell) -> float:
            letter, margin = letters.get(cell.look, (LETTER, 3))
            wanted = max(least.get(cell.look, 6.4 * (cell.count + cell.spare) + 2), letter * len(cell.label) + margin)
            return min(wanted, self.room.width)

        cells = [replace(cell, share=width(cell)) for cell in cells]
        rows, needs = [_row(cells)], sum(cell.share for cell in cells)
        if needs > self.room.width:
            rows, needs = list(self._wrapped(cells)), self.room.width
        needs = min(max(needs, 3 * len(title) + 4), self.room.width)
        yield Panel(title, note, needs, rows)

    def _wrapped(self, cells: Sequence[Cell]) -> Iterator[Row]:
        """Cells of one look line up in columns. Ranks run down those, as a list is read."""
        for look in dict.fromkeys(cell.look for cell in cells):
            alike = [cell for cell in cells if cell.look == look]
            down = math.ceil(len(alike) / (self.room.width // max(cell.share for cell in alike)))
            across = math.ceil(len(alike) / down)
            share = self.room.width / across if across > 1 else max(cell.share for cell in alike)
            padded = [replace(cell, share=share) for cell in (*alike, *[Cell("")] * (down * across - len(alike)))]
            runs_down = look == "rank" and down <= MOST_DOWN
            for at in range(down):
                yield _row(padded[at::down] if runs_down else padded[at * across : (at + 1) * across])

    def _lines(self, keys: Sequence[str]) -> Iterator[Panel]:
        explained = [key for key in keys if self.fields[key].type == "choice" and self._has_details(key)]
        explained = [] if self.room is CARD else explained
        share = self.room.width // (3 if self.room is PAGE else 2)
        cells = [replace(self._cell(key), share=share) for key in keys if key not in explained]
        rows = list(self._wrapped(cells))
        for key in explained:
            details = Cell(
                "area", f"{key}_details", f"{self.fields[key].name}: {self.strings['pdf_details']}", 2, derived=True
            )
            rows.append(Row([self._cell(key), details], HEIGHTS["line"] + 1))
        yield from [Panel("", "", self.room.width, rows)] if rows else ()

    def _ranked(self, each: Field) -> dict[str, Any]:
        """The entries that each get a box. An enemy has a rank in few of a long list, so it names those."""
        entries: dict[str, Any] = self.blank.value(each.of, {}) if each.type.endswith("ranks") else {}
        return {} if self.declared.section == "enemy" and len(entries) > MOST_SCORES else entries

    def _ranks(self, key: str, each: Field) -> Iterator[Panel]:
        entries = self._ranked(each)
        look = "score" if len(entries) <= MOST_SCORES else "rank"
        cells = [
            Cell(look, rank_boxes(self.declared, key, id_)[0], str(entry["name"])) for id_, entry in entries.items()
        ]
        yield from self._grid(each.name, self._note(each), cells)

    def _list(self, key: str, each: Field) -> Iterator[Panel]:
        note, small = self._note(each), self.room is CARD
        if each.type == "rows":
            columns = [Cell("cell", f"_{id_}", one.name, type=one.type) for id_, one in each.fields.items()]
            yield self._table(key, each.name, note, columns)
        elif each.type.endswith("ranks") and not self._ranked(each):
            rank = Cell("cell", "_rank", self.strings["pdf_rank"], type="number")
            yield self._table(key, each.name, note, [Cell("cell", "", self.strings["name"]), rank])
        elif not each.type.endswith("ranks"):
            rows = [Row([Cell("area", key, each.name)], self.room.area)]
            if each.type == "choices" and self._has_details(key) and not small:
                most = self.blank.value(each.most) or 6
                caption = Cell("label", label=self.strings["pdf_details"])
                details = Cell("area", f"{key}_details", f"{each.name}: {caption.label}", derived=True)
                rows = [
                    Row(rows[0].cells, 11 if most <= 4 else 18),
                    _row([caption]),
                    Row([details], min(8 + 5 * most, 34)),
                ]
            yield Panel(each.name, note, self.half, rows, tall=True)

    def _table(self, key: str, title: str, note: str, columns: Sequence[Cell], above: Sequence[Row] = ()) -> Panel:
        """print/designed.html numbers its rows, and puts the number in place of the # in each name."""
        texts = [cell for cell in columns if cell.type == "text"]
        cells = []
        for cell in columns:
            share = max(14 if cell not in texts else 60 if cell is texts[-1] else 36, LETTER * len(cell.label) + 3)
            cells.append(replace(cell, name=f"{key}_#{cell.name}", share=share))
        labels = _row([replace(cell, look="label") for cell in cells])
        width = self.half if sum(cell.share for cell in cells) <= self.half else self.room.width
        return Panel(title, note, width, [*above, labels, *[_row(cells)] * (2 if self.room is CARD else 3)], tall=True)

    def _purchases(self, purse: Sequence[str]) -> Panel:
        words, declared = self.strings, self.declared
        unit = declared.budget.unit if isinstance(declared, Character) and declared.budget else words["pdf_price"]
        columns = [Cell("cell", "", words["pdf_bought"]), Cell("cell", "_price", unit, type="number")]
        earned = [_row([replace(self._cell(key), look="rank")]) for key in purse]
        return self._table(PURCHASES, words["pdf_purchases"], "", columns, earned)
