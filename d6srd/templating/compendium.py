"""What the macros for tables, stat blocks and cards show of an entry. Templates call it as `compendium.<name>`."""

from collections.abc import Callable, Mapping
from typing import Any

from markupsafe import Markup

from d6srd.errors import D6srdError, hint
from d6srd.games import Game
from d6srd.games.entries import Rule, Ruling, is_named
from d6srd.games.wording import printed
from d6srd.loading.document import matching_key
from d6srd.system.collections import Column, DeclaredCollection, declaration
from d6srd.system.fields import read_fields
from d6srd.system.values import is_entry
from d6srd.templating.escaping import as_text

SHORT_FACT = 24  # characters: such values share a line
UNBROKEN = 10  # characters: so short a value keeps its unit on its line
MOST_ORDERED = 30  # choices; a longer list sorts by the alphabet
NOTHING = "—"

Data = dict[str, Any]

_NO_FACTS = {*Rule.model_fields, "ref", "anchor", "changed"}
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
        return declaration(self._game.engine.system.collections, entry.get("ref", "")) or _UNDECLARED

    def _fields(self, entry: Data) -> Mapping[str, Column]:
        return self._declared(entry).fields or {}

    def _names(self, entries: list[Data]) -> dict[str, str]:
        """What each of their own keys is called."""
        if fields := self._fields(entries[0]):
            return {key: field.name for key, field in fields.items()}
        ours = _NO_FACTS | (Ruling.model_fields.keys() if entries[0]["ref"].startswith("rulings.") else set())
        keys = (key for entry in entries for key, value in entry.items() if key not in ours and not _is_part(value))
        return {key: label(key) for key in keys}

    def columns(self, entries: list[Data], asked: Any, with_text: bool) -> list[Data]:
        """A table's columns. `asked` maps headings to keys, lists keys, or is "all"; else they are those declared."""
        if isinstance(asked, dict) or not entries:
            pairs = [(key, name) for name, key in asked.items()] if isinstance(asked, dict) else []
        elif isinstance(asked, list):
            names = self._names(entries) | dict.fromkeys(("text", "markdown"), self._strings["description"])
            for key in (key for key in asked if not matching_key(names, key)):
                raise D6srdError(f"these entries have no '{key}'{hint(str(key), names)}")
            pairs = [(key, names[key]) for typed in asked if (key := matching_key(names, typed))]
        else:
            pairs = list(self._names(entries).items()) if asked or self._fields(entries[0]) else []
            has_text = with_text and any(entry["text"] or entry["markdown"] for entry in entries)
            pairs += [("", self._strings["description"])] if pairs and has_text else []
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
        return dict(read_fields(self._game.engine.library, self._fields(entry), entry).value(field.of) or {})

    def value(self, entry: Data, key: str) -> Markup:
        """A value as it is printed, safe in Markdown and in HTML. An entry that it names is a link."""
        value, field = entry.get(key), self._fields(entry).get(key)
        if value is None or value in ("", [], {}):
            return Markup(NOTHING)
        if field and (field.show or field.of):
            scope = read_fields(self._game.engine.library, self._fields(entry), entry)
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
            pairs = ((names.get(key) or self._name(key, field), each) for key, each in value.items())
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
        names = self._names([entry]) if "ref" in entry else {key: label(key) for key in entry if key not in _NO_FACTS}
        given = (key for key in names if entry.get(key) is not False and entry.get(key) not in (None, "", [], {}))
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
                "name": declared.collections.get(key, _UNDECLARED).name or label(key),
                "things": list(things.values() if isinstance(things, dict) else things),
            }
            for key, things in entry.items()
            if _is_part(things) and key not in (declared.fields or ())
        ]
