"""Makes the `Sheet` of a form that declares none, from the names of its boxes. docs/sheets.md lists those names.

Each field is read back from its boxes, so that the game's own formulas can work out the figures inside the PDF. What
the form has no box for goes on a further page, and is kept in the PDF for those formulas.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count, takewhile
from typing import Any, Literal

from d6srd.loading import Model, fold
from d6srd.system.character_check import standing
from d6srd.system.characters import Character, Creature, Line
from d6srd.system.engine import Engine
from d6srd.system.fields import Field, field_type, file_model
from d6srd.system.formulas import F, Formula, Loop, Scope, Text
from d6srd.system.functions import Value, box_name, is_entry
from d6srd.system.kinds import Kinds, Samples
from d6srd.system.parsing import Node
from d6srd.system.sheets import Boxes, Sheet

Box = Literal["tick", "line", "area"]

PURCHASES = "purchases"
_OF_EVERY_ENTRY = {"id", "name", "status", "text", "markdown", "aliases", "terms", "covers"}
_FAILS = "[][0]"  # a box shows ? if its formula fails


def blank_scope(engine: Engine, section: str) -> Scope:
    """That of a character or enemy who has chosen nothing."""
    declared = engine.declared(section)
    file = file_model("Blank", declared.fields, Model)().model_dump(mode="json")
    return standing(engine.library, declared, file).scope


def samples_of(engine: Engine, section: str) -> Kinds:
    return engine.creature_kinds.get(section) or engine.declared(section).kinds(engine.kinds)


def entries_in(samples: Samples) -> list[dict[str, Value]]:
    """All that a `choice` or `choices` may hold."""
    items = (item for sample in samples for item in (sample if isinstance(sample, list) else [sample]))
    return list({item["id"]: item for item in items if is_entry(item)}.values())


def own_keys(entries: Sequence[Mapping[str, Value]]) -> list[str]:
    """The keys that a game has given to some entries, such as `damage`."""
    keys = (key for entry in entries for key, value in entry.items() if isinstance(value, int | float | str))
    return [key for key in dict.fromkeys(keys) if key not in _OF_EVERY_ENTRY]


def rank_boxes(declared: Creature, key: str, entry: str) -> list[str]:
    """The names that the box of one entry's rank may have, the usual one first."""
    names = (f"{key}_{box_name(entry)}", f"{key}_{entry}", box_name(entry), entry, f"{key}-{entry}")
    return [name for name in names if name not in declared.fields and name not in declared.figures]


def sheet_for(engine: Engine, section: str, boxes: Mapping[str, Box], purchases_label: str) -> Sheet:
    """`boxes` has the kind of each box on the form, by name."""
    return _SheetMaker(engine, section, boxes, purchases_label).sheet()


def _name(name: str) -> Node:
    return Node("name", name)


def _swapped(node: Node, names: Mapping[str, Any]) -> Node:
    """A tree with some of its names replaced, by other names or by values."""
    if not node.is_name or node.value not in names:
        return node._replace(parts=tuple(_swapped(part, names) for part in node.parts))
    new = names[node.value]
    if not isinstance(new, Node):
        return Node("value", new)
    return new._replace(kind=node.kind) if new.kind == "name" else new


def _made(kind: type[F], source: str, **names: Any) -> F:
    """A formula in which each of `names` stands for a tree or a value, so that no id or label needs quoting."""
    formula = kind(source)
    formula.tree = _swapped(formula.tree, names)
    return formula


def _tree(source: str, **names: Any) -> Node:
    return _made(Formula, source, **names).tree


def _pairs(source: str, **names: Any) -> Boxes:
    """Boxes from a formula that gives [name, value] pairs."""
    loop = _made(Loop, f"box_name, box_value in {source}", **names)
    return Boxes.model_construct(loop=loop, boxes={Text("{box_name}"): Formula("box_value")})


def _single(name: str, source: str, **names: Any) -> Boxes:
    return Boxes.model_construct(boxes={Text(name): _made(Formula, source, **names)})


class _SheetMaker:
    """In the formulas here, `it` is a field's value. In `variables`, the character's names start with `the.`."""

    def __init__(self, engine: Engine, section: str, boxes: Mapping[str, Box], purchases_label: str) -> None:
        self.section, self.boxes, self.purchases_label = section, boxes, purchases_label
        self.declared: Creature = engine.declared(section)
        self.blank, self.samples = blank_scope(engine, section), samples_of(engine, section)
        own = (*self.declared.fields, *self.declared.formulas)
        self.earlier = [f"{prefix}.{key}" for prefix in ("at_start", "as_typed") for key in own]
        self.names = {key: _name(f"the.{key}") for key in (*own, *self.earlier, PURCHASES, "as_typed.purchases")}
        self.fill: list[Boxes] = []
        self.more: list[Line] = []
        self.keep: dict[str, Boxes] = {}  # by the variable that reads it
        self.variables: dict[str, Node] = {}

    def sheet(self) -> Sheet:
        for key, field in self.declared.fields.items():
            self._field(key, field)
        self._formulas()
        self._purchases()
        calculate = [*self._figures(), *self._details()]
        needed = self._needed(formula.tree for group in calculate for formula in group.boxes.values())
        return Sheet.model_construct(
            of=self.section,  # type: ignore[arg-type]
            fill=tuple(self.fill),
            more=tuple(self.more),
            keep=tuple(boxes for step, boxes in self.keep.items() if step in needed),
            variables={step: _made(Formula, "step", step=self.variables[step]) for step in needed},
            calculate=tuple(calculate),
        )

    def _needed(self, trees: Iterator[Node]) -> list[str]:
        """The steps that some formulas rest on, each after those that it reads."""
        seen: set[str] = set()

        def visit(tree: Node) -> Iterator[str]:
            for name in tree.names():
                if name in self.variables and name not in seen:
                    seen.add(name)
                    yield from (*visit(self.variables[name]), name)

        return [step for tree in trees for step in visit(tree)]

    def _box_of(self, key: str) -> str:
        """A field's or figure's own box may be spelt as a file may spell it, such as `Hit-Points`."""
        return key if key in self.boxes else next((name for name in self.boxes if fold(name) == fold(key)), key)

    def _kept(self, step: str, value: Node, otherwise: Node, when: str = "true") -> None:
        """A step whose value the PDF keeps, out of sight. No box's name has a dot, so it takes the step's name."""
        self.keep[step] = _single(step, f"[value] if {when} else None", value=value)
        self.variables[step] = _tree("box[step][0] if box[step] else otherwise", step=step, otherwise=otherwise)

    def _continue(self, label: str, loop: str, text: str, **names: Any) -> None:
        parts = {"loop": _made(Loop, loop, **names), "name": _made(Text, "{label}", label=label)}
        self.more.append(Line.model_construct(**parts, text=_made(Text, text, **names)))  # type: ignore[arg-type]

    # Fields

    def _field(self, key: str, field: Field) -> None:
        it, step = _name(key), f"the.{key}"
        own = {"of": field.of, "least": field.least, "default": field.default}
        for part, formula in own.items():
            tree = _swapped(formula.tree, self.names) if isinstance(formula, Formula) else Node("value")
            self.variables[f"{step}.{part}"] = tree
        plain_default = None if isinstance(field.default, Formula) else field.default
        unfilled = Node("value", self.blank[f"as_typed.{key}"])
        typed = self._in_parts(key, field) or self._whole(key, field)
        if typed and plain_default is not None and field.type in ("number", "dice", "choice", "text"):
            typed = _tree("unfilled if typed in [None, ''] else typed", typed=typed, unfilled=unfilled)
        self.variables[f"{step}.typed"] = typed or unfilled

        names: dict[str, Any] = {part: Node("maybe", f"{step}.{part}") for part in (*own, "typed")}
        names["field"] = field.model_dump(include={"play", "repeats"})
        value = _swapped(field_type(field.type).value.tree, names)
        if field.of:
            chosen = "[typed] if typed else []" if field.type == "choice" else "typed"
            value = _tree(f"value if all(find(of, name) for name in ({chosen})) else {_FAILS}", value=value, **names)
        if typed:
            self.variables[step] = value
        else:
            self._kept(step, it, value)

    def _written(self, key: str, field: Field) -> Node:
        """What a field shows: a value, or a list of rows, each a list of its cells."""
        strays = "[pair for pair in typed.items() if not find(of, pair[0])]"
        sources = {
            "choice": "it or typed",
            "choices": "[[each] for each in it + [name for name in typed if not find(of, name)]]",
            "texts": "[[each] for each in it]",
            "rows": "[[row[column] for column in columns] for row in it]",
            "ranks": f"[[of[id], rank] for id, rank in it.items() if rank or least] + {strays}"
            if field.of
            else "it.items()",
        }
        unmarked = field.play and field.default in (None, 0) and not self.blank.value(field.least)  # left for a pencil
        source = sources.get(field.type.removeprefix("dice_"), "it or None" if unmarked else "it")
        names = {"it": _name(key), "typed": _name(f"as_typed.{key}"), "of": field.of and field.of.tree}
        return _tree(source, **names, least=field.least and field.least.tree, columns=list(field.fields))

    def _whole(self, key: str, field: Field) -> Node | None:
        """Fill the one box that has the field's id. Gives what is typed there, if that can be read back."""
        written, name = self._written(key, field), self._box_of(key)
        box = self.boxes.get(name)
        is_list = field.type not in ("number", "flag", "text", "dice", "choice")
        if is_list:
            between = ", " if field.of else _between(box)
            cells = "join([cell for cell in row if cell not in ['', None]], ' ')"
            written = _tree(f"join([{cells} for row in rows], between)", rows=written, between=between)
        if box or key == "name":
            self.fill.append(_single(name, "written", written=written))
        else:
            worth_saying = "each is not None" if field.type == "number" and not field.play else "each"
            self._continue(field.name, f"each in [written] if {worth_saying}", "{each}", written=written)
        marks = "\r\n" if field.type == "texts" and box == "area" else ",\r\n"
        rank = "words[-1]" if field.type == "dice_ranks" else "number(words[-1])"
        each_rank = "part in split(text, marks) for words in [split(part, ' ')]"
        sources = {
            "choices": "split(text, marks)",
            "texts": "split(text, marks)",
            "ranks": f"{{join(words[:-1], ' '): {rank} for {each_rank}}}",
        }
        if not box or field.type == "rows":
            return None
        text = _tree("box[name]", name=name)
        source = sources.get(field.type.removeprefix("dice_"))
        return _tree(source, text=text, marks=marks) if source else _cell(field, text)

    def _in_parts(self, key: str, field: Field) -> Node | None:
        """Fill the boxes that each hold a part of the field, if the form has such. Gives what is typed in them."""
        if field.type == "number":
            typed = self._ticks(key, field)
        elif field.of and field.type.endswith("ranks") and (by_entry := self._by_entry(key, field)):
            typed = by_entry
        else:
            typed = self._list(key, field)
        if typed and self._box_of(key) in self.boxes:
            self._whole(key, field)
        return typed

    def _ticks(self, key: str, field: Field) -> Node | None:
        ticks = list(takewhile(lambda name: self.boxes.get(name) == "tick", (f"{key}_{n}" for n in count(1))))
        if not ticks:
            return None
        names = {"it": _name(key), "ticks": ticks}
        self.fill.append(_pairs("[[tick, at < it] for at, tick in enumerate(ticks)]", **names))
        self._continue(field.name, "each in [it] if each < 0 or each > len(ticks)", "{each}", **names)
        self._kept(rest := f"the.{key}.rest", _tree("it - min(max(it, 0), len(ticks))", **names), Node("value", 0))
        return _tree("len([tick for tick in ticks if box[tick]]) + rest", ticks=ticks, rest=_name(rest))

    def _by_entry(self, key: str, field: Field) -> Node | None:
        places = {}
        for entry in self.blank.value(field.of, {}):
            if found := next(filter(self.boxes.__contains__, rank_boxes(self.declared, key, entry)), None):
                places[entry] = found
        if not places:
            return None
        names = {"it": _name(key), "places": places, "rows": self._written(key, field)}
        self.fill.append(_pairs("[[place, it[id]] for id, place in places.items()]", **names))
        homeless = "name, rank in rows if rank and name not in [of[id] for id in places]"
        self._continue(field.name, homeless, "{name} {rank}", **names, of=field.of and field.of.tree)
        others = _tree("{id: rank for id, rank in it.items() if id not in places}", **names)
        self._kept(rest := f"the.{key}.rest", others, _tree("{}"))
        rank = "box[place]" if field.type == "dice_ranks" else "number(box[place])"
        typed = f"rest | {{id: {rank} for id, place in places.items() if box[place] and id in of}}"
        return _tree(typed, places=places, rest=_name(rest), of=_name(f"the.{key}.of"))

    def _list(self, key: str, field: Field) -> Node | None:
        endings = {"choices": {"": ""}, "texts": {"": ""}, "ranks": {"": "", "_rank": ""}}
        columns = {f"_{id_}": each.name for id_, each in field.fields.items()}
        columns = endings.get(field.type.removeprefix("dice_"), columns)
        if not (rows := self._rows(key, field.name, self._written(key, field), columns)):
            return None
        if field.type == "rows":
            texts = (_tree("row[at]", at=at, row=Node("local", "row")) for at in count())
            cells = map(_cell, field.fields.values(), texts)
            names = {"rows": rows, "cells": Node("do", "list", tuple(cells)), "columns": list(field.fields)}
            return _tree("[{column: cell for column, cell in zip(columns, cells)} for row in rows]", **names)
        sources = {
            "ranks": "{name: number(rank) for name, rank in rows if name and rank not in [None, '']}",
            "dice_ranks": "{name: rank for name, rank in rows if name and rank}",
        }
        return _tree(sources.get(field.type, "[row[0] for row in rows]"), rows=rows)

    def _rows(self, key: str, label: str, rows: Node, columns: Mapping[str, str]) -> Node | None:
        """Fill a table whose rows count from 1. Gives the rows that are typed there, and then those that are kept.

        `columns` has the ending of each one's boxes, with its label.
        """
        numbered = ([f"{key}_{n}{ending}" for ending in columns] for n in count(1))
        if not (places := list(takewhile(lambda row: not self.boxes.keys().isdisjoint(row), numbered))):
            return None
        cells = "[pair for place, row in zip(places, rows) for pair in zip(place, row) if pair[1] is not None]"
        self.fill.append(_pairs(cells, places=places, rows=rows))
        as_text = "None if f'{cell}' == f'{false}' else f'{cell}'"  # as a box would hold it
        others = _tree(f"[[{as_text} for cell in row] for row in rows[room:]]", rows=rows, room=len(places))
        labelled = "{[f'{label} {cell}' if label else cell for label, cell in zip(labels, row) if cell]}"
        self._continue(label, "row in others", labelled, others=others, labels=["", *list(columns.values())[1:]])
        self._kept(rest := f"the.{key}.rest", others, _tree("[]"))
        typed = "[row for place in places for row in [[box[name] for name in place]] if any(row)] + rest"
        return _tree(typed, places=places, rest=_name(rest))

    # Figures

    def _formulas(self) -> None:
        """The game's own. What a purchase has changed, or has left behind, is in no box, so the PDF keeps it."""
        purchases = self.declared.purchases.values() if isinstance(self.declared, Character) else ()
        changed = {key for purchase in purchases for key in purchase.sets}
        for key, formula in self.declared.formulas.items():
            self.variables[f"the.{key}"] = tree = _swapped(formula.tree, self.names)
            if key in changed:
                self._kept(f"the.{key}", _name(key), tree, PURCHASES)
        for name in self.earlier:
            prefix, _, key = name.partition(".")
            now = Node("maybe", f"the.{key}" + ".typed" * (prefix == "as_typed"))
            self._kept(f"the.{name}", Node("maybe", name), now, PURCHASES)
        self._kept("the.as_typed.purchases", _name("as_typed.purchases"), _tree("[]"), PURCHASES)

    def _purchases(self) -> None:
        step, written = f"the.{PURCHASES}", _tree("[[each.label, each.price] for each in purchases]")
        self._kept(kinds := f"{step}.kinds", _tree("[each.kind for each in purchases]"), _tree("[]"))
        if rows := self._rows(PURCHASES, self.purchases_label, written, {"": "", "_price": ""}):
            self.variables[f"{step}.rows"] = rows
            self.variables[f"{step}.prices"] = _tree(
                "[number(row[1] or 0) for row in rows]", rows=_name(f"{step}.rows")
            )
            self.variables[step] = _tree(
                """[{'index': at, 'kind': first(kinds[at:]) or '', 'label': row[0] or '', 'price': prices[at],
                'total': sum(prices[:at + 1])} for at, row in enumerate(rows)]""",
                **{part: _name(f"{step}.{part}") for part in ("rows", "prices")},
                kinds=_name(kinds),
            )
            return
        self._kept(step, _name(PURCHASES), _tree("[]"))
        labels = _tree("join([each.label for each in purchases], between)", between=_between(self.boxes.get(PURCHASES)))
        if PURCHASES in self.boxes:
            self.fill.append(_single(PURCHASES, "labels", labels=labels))
        else:
            self._continue(self.purchases_label, "each in [labels]", "{each}", labels=labels)

    def _figures(self) -> Iterator[Boxes]:
        for key in self.declared.figures:
            if box := self.boxes.get(name := self._box_of(key)):
                it = self.names[key]
                if box != "tick" and any(isinstance(each, dict) and not is_entry(each) for each in self.samples[key]):
                    it = _swapped(self.declared.readable[key].tree, self.names)
                yield _single(name, "not not it" if box == "tick" else "f'{it}'", it=it)

    def _details(self) -> Iterator[Boxes]:
        """What the rules say of each entry that is chosen: its text, or else its keys."""
        for key, field in self.declared.fields.items():
            if field.type in ("choice", "choices") and (box := f"{key}_details") in self.boxes.keys() - self.names:
                keys = "join([f'{label} {printed(each[key])}' for key, label in keys if each[key] not in [None, '']])"
                source = f"first(each.text or {keys} for each in [it]) or ''"
                if field.type == "choices":
                    each = f"each in {{each.id: each for each in it}}.values() for text in [each.text or {keys}]"
                    source = f"join([f'{{each}}: {{text}}' for {each} if text], between)"
                # Written out in the formula, since the PDF holds only those keys of an entry that its formulas name.
                own = own_keys(entries_in(self.samples[key]))
                pairs = tuple(_tree("[key, label]", key=each, label=each.replace("_", " ")) for each in own)
                names = {"keys": Node("do", "list", pairs), "between": _between(self.boxes[box], "; ")}
                yield _single(box, source, it=self.names[key], **names)


def _between(box: Box | None, on_a_line: str = ", ") -> str:
    return "\n" if box == "area" else on_a_line


def _cell(field: Field, text: Node) -> Node:
    """One box's text, as a file would give it."""
    sources = {"number": "number(text) if text else None", "flag": "not not text", "dice": "text or None"}
    return _tree(sources.get(field.type, "text or ''"), text=text)
