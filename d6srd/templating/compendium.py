"""What the macros for tables, stat blocks and cards show of an entry. Templates call it as `compendium.<name>`."""

from collections.abc import Callable, Mapping
from typing import Any

from markupsafe import Markup

from d6srd.errors import D6srdError, hint
from d6srd.games import Game
from d6srd.games.entries import Entry, Rule, Ruling, is_named
from d6srd.games.placeholders import printed
from d6srd.games.rules import value_at
from d6srd.loading.document import matching_key
from d6srd.system.collections import Column, DeclaredCollection, declaration
from d6srd.system.fields import read_fields
from d6srd.system.formulas import Scope
from d6srd.system.functions import is_entry
from d6srd.templating.escaping import as_text

SHORT_FACT = 24  # characters: such values share a line
UNBROKEN = 10  # characters: so short a value keeps its unit on its line
MOST_ORDERED = 30  # choices; a longer list sorts by the alphabet
NOTHING = "—"

Data = dict[str, Any]

_ADDED = ("ref", "anchor", "changed")  # to an entry, for templates; a game may have a REF of its own beneath
_UNDECLARED = DeclaredCollection()


def label(key: str) -> str:
    """What a key is called where nothing declares it.

    >>> label("hit_points"), label("hp")
    ('Hit points', 'HP')
    """
    words = key.replace("_", " ").replace("-", " ")
    return words.upper() if len(words) <= 2 else words[:1].upper() + words[1:]


def _is_part(value: Any) -> bool:
    """Whether a value holds named things, which are listed beneath the entry."""
    things = list(value.values()) if isinstance(value, dict) else value
    return isinstance(things, list) and bool(things) and all(map(is_named, things))


class Compendium:
    def __init__(self, game: Game[Any], strings: Mapping[str, str], entry: Callable[[Any], Data]) -> None:
        self._game, self._strings, self._entry = game, strings, entry

    def entries(self, given: Any) -> list[Data]:
        """Those of a collection or a list, or a lone one. Any may be given by its id."""
        is_lone = isinstance(given, str) or (isinstance(given, dict) and isinstance(given.get("ref"), str))
        found = list(map(self._entry, [given] if is_lone else given.values() if isinstance(given, dict) else given))
        if not all("ref" in each for each in found):
            raise D6srdError("this needs a collection, which is a map of things that each have a `name`")
        return found

    def _declared(self, entry: Data) -> DeclaredCollection:
        return declaration(self._game.engine.system.collections, str(entry.get("ref"))) or _UNDECLARED

    def _fields(self, entry: Data) -> Mapping[str, Column]:
        return self._declared(entry).fields or {}

    def _names(self, entries: list[Data]) -> dict[str, str]:
        """What each of their own keys is called."""
        if fields := self._fields(entries[0]):
            return {key: field.name for key, field in fields.items()}
        kind = type(self._game.rules.entries.get(str(entries[0].get("ref"))))
        ours = (kind if kind in (Rule, Ruling) else Entry).model_fields
        pairs = (pair for entry in entries for pair in self._own(entry).items())
        return {key: label(key) for key, value in pairs if key not in ours and not _is_part(value)}

    def _own(self, entry: Data) -> Data:
        """An entry less what is added for templates."""
        if str(entry.get("ref")) not in self._game.rules.entries:
            return entry
        written = value_at(self._game.engine.library["rules"], entry["ref"])
        return {
            key: written.get(key) if key in _ADDED else entry[key]
            for key in entry
            if key not in _ADDED or key in written
        }

    def _scope(self, entry: Data) -> Scope:
        return read_fields(self._game.engine.library, self._fields(entry), self._own(entry))

    def columns(self, entries: list[Data], asked: Any, with_text: bool) -> list[Data]:
        """A table's columns. `asked` maps headings to keys or lists keys; else they are all that there are."""
        if isinstance(asked, dict) or not entries:
            pairs = [(key, name) for name, key in asked.items()] if isinstance(asked, dict) else []
        elif isinstance(asked, list):
            names = self._names(entries) | dict.fromkeys(("text", "markdown"), self._strings["description"])
            for key in (key for key in asked if not matching_key(names, key)):
                raise D6srdError(f"these entries have no '{key}'{hint(str(key), names)}")
            pairs = [(key, names[key]) for typed in asked if (key := matching_key(names, typed))]
        else:
            pairs = list(self._names(entries).items())
            has_text = with_text and any(entry["text"] or entry["markdown"] for entry in entries)
            pairs += [("", self._strings["description"])] if has_text else []
        return [{"key": key, "name": name, **self._for_sorting(entries, key)} for key, name in pairs]

    def _for_sorting(self, entries: list[Data], key: str) -> Data:
        """Whether a cell lists several things, and the order of the choices that it is one of."""
        field = self._fields(entries[0]).get(key) if entries else None
        is_choice = field and field.type == "choice" and not field.show
        choices = self._choices(entries[0], field) if field and is_choice else {}
        return {
            "several": any(isinstance(entry.get(key), list) and len(entry[key]) > 1 for entry in entries),
            "order": [each["name"] for each in choices.values()] if len(choices) <= MOST_ORDERED else [],
        }

    def _choices(self, entry: Data, field: Column) -> Data:
        return dict(self._scope(entry).value(field.of) or {})

    def value(self, entry: Data, key: str) -> Markup:
        """A value as it is printed, safe in Markdown and in HTML. An entry that it names is a link."""
        value, field = (self._own(entry) if key in _ADDED else entry).get(key), self._fields(entry).get(key)
        if value is None or value in ("", [], {}):
            return Markup(NOTHING)
        if field and (field.show or field.of):
            scope = self._scope(entry)
            value = scope.value(field.show, NOTHING) if field.show else scope[key]
            value = value.replace(" ", "\xa0") if field.show and len(value) <= UNBROKEN else value
        return self._shown(value, field)

    def _shown(self, value: Any, field: Column | None) -> Markup:
        if isinstance(value, bool):
            return Markup(as_text(self._strings["value_yes" if value else "value_no"]))
        if isinstance(value, list):
            between = "; " if any(isinstance(each, dict) and not is_named(each) for each in value) else ", "
            return Markup(between).join(self._shown(each, field) for each in value)
        if isinstance(value, dict) and not is_named(value):
            names = {key: each.name for key, each in field.fields.items()} if field else {}
            had = {key: each for key, each in value.items() if each or not (field and field.of)}  # not ranks of 0
            pairs = ((names.get(key) or self._name(key, field), each) for key, each in had.items())
            return Markup(", ").join(as_text(f"{name} ") + self._shown(each, None) for name, each in pairs)
        text = Markup(as_text(printed(value)))
        if (
            field
            and field.of
            and is_entry(value)
            and (ref := f"{field.of.source}.{value['id']}") in self._game.rules.entries
        ):
            return Markup('<a href="rule:{}/{}">{}</a>').format(self._game.id, ref, text)
        return text

    def _name(self, key: str, field: Column | None) -> str:
        entry = self._game.rules.entries.get(f"{field.of.source}.{key}") if field and field.of else None
        return entry.name if entry else label(key)

    def facts(self, entry: Data) -> list[Data]:
        """What a stat block lists: each value that is not empty, or a flag that is set."""
        names, own = self._names([entry]), self._own(entry)
        given = (key for key in names if own.get(key) is not False and own.get(key) not in (None, "", [], {}))
        values = {key: self.value(entry, key) for key in given}
        return [
            {"key": key, "name": names[key], "value": value, "long": len(value.striptags()) > SHORT_FACT}
            for key, value in values.items()
        ]

    def parts(self, entry: Data) -> list[Data]:
        """The named things within an entry, under their headings."""
        declared = self._declared(entry)
        return [
            {
                "name": (declaration(declared.collections, key) or _UNDECLARED).name or label(key),
                "things": list(things.values() if isinstance(things, dict) else things),
            }
            for key, things in entry.items()
            if _is_part(things) and key not in (declared.fields or ())
        ]
