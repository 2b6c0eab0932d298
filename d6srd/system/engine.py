"""A game's system at work: checked against the rules, and ready to judge, roll and be written as a script."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self, get_args

from d6srd.cache import key_for, recall, store
from d6srd.errors import Problems
from d6srd.languages import ENGLISH, Language, current_language
from d6srd.loading import Document, Fault, KeyPath
from d6srd.loading.document import first_problems
from d6srd.system import es5
from d6srd.system.characters import Creature, Enemy, common_checks
from d6srd.system.fields import Type, built_in, field_type
from d6srd.system.fight import Fight, tracks
from d6srd.system.formulas import FormulaError, Library, signature
from d6srd.system.kinds import Kinds
from d6srd.system.model import FOR_PAGES, LazySystem, System
from d6srd.system.rolling import DeclaredRoll


@dataclass(frozen=True, eq=False)
class Engine:
    """A system, with the rules that its formulas read."""

    system: System
    library: Library
    document: Document  # the system as written, house rules included
    language: Language = ENGLISH  # of its words
    cited_rules: Sequence[tuple[KeyPath, str]] = ()  # where the system names an entry as its `rule`, and the name

    @classmethod
    def load(cls, document: Document, rules: dict[str, Any]) -> Self:
        """Checking a thousand formulas would be most of a command's time, so the same ones are checked once."""
        language = current_language()
        inputs = json.dumps([document.data, rules, language.layer.digest], default=str)
        passed = recall(key := key_for("system", inputs))
        system = LazySystem.of(document, language)
        if not passed or language.layer.is_translation:  # which takes note of each sentence that is read
            system.whole()
        cited = [(tuple(path), name) for path, name in json.loads(passed)] if passed else system.cited_rules
        engine = cls(system, Library(rules, system.formulas), document, language, cited)
        if document.data and not passed:
            engine._check()
            store(key, json.dumps(cited).encode())
        return engine

    def _check(self) -> None:
        problems = Problems(self.document.problems(self._faults()))
        for formula in self.system.all_formulas:
            try:
                _ = formula.tree
            except FormulaError as error:
                problems += error.problems
        problems.raise_any()
        self._check_formulas()

    @cached_property
    def kinds(self) -> Kinds:
        """What every formula may use. Whatever `check` finds wrong through it joins `kinds.problems`."""
        return Kinds(self.library)

    @cached_property
    def creature_kinds(self) -> dict[str, Kinds]:
        """The same for formulas about a `character` or an `enemy`."""
        return {section: declared.kinds(self.kinds) for section, declared in self.system.creatures.items()}

    @cached_property
    def rolls(self) -> dict[str, DeclaredRoll]:
        declared = self.system.rolls.items()
        return {key: DeclaredRoll(key, roll, self.kinds, self.document.place(("rolls", key))) for key, roll in declared}

    @cached_property
    def fight(self) -> Fight | None:
        """The fight page's keys, made whole. A game has one if it says so, or if it has enemies and a track."""
        system, character = self.system, self.system.character
        if not character or not (system.fight or (system.enemy and tracks(character.fields | system.enemy.fields))):
            return None
        return (system.fight or Fight()).whole(character, self.declared("enemy"), system.builder)

    def declared(self, section: str) -> Creature:
        """A game that declares no enemy still has those that are only a name and some words."""
        return self.system.creatures.get(section) or Enemy()

    def script(self, *, keep: Iterable[str] = (), **more: Any) -> str:
        """An ES5 expression for all that a browser needs to judge characters and fill their sheets, and for `more`."""
        types = {name: field_type(name) for name in get_args(Type)}
        common = {"types": types, "common_checks": common_checks(), "too_soon": built_in().data["too_soon"]}
        own = {key: getattr(self.system, key) for key in ("character", "enemy", "sheets")}
        common |= {"translated": self.language.layer.is_translation}
        return es5.script(self.library, common | own | more, keep=keep)

    def _check_formulas(self) -> None:
        system = self.system
        self.kinds.check_names()
        for collection in system.collections.values():
            collection.check(self.kinds)
        for section, names in self.creature_kinds.items():
            system.creatures[section].check(names)
        for sheet in system.sheets.values():
            sheet.check(self.kinds, self.creature_kinds[sheet.of])
        if system.builder and system.character:
            system.builder.check(system.character, self.creature_kinds["character"])
        for roll in self.rolls.values():
            roll.declared.check(roll.kinds)
        Problems(first_problems(self.kinds.problems)).raise_any()
        if system.fight and system.character and self.fight:
            self.fight.check(system.character, self.declared("enemy"), system.rolls, self.kinds)
            self.kinds.problems.raise_any()
        for roll in self.rolls.values():
            roll.check()

    def _faults(self) -> Iterator[Fault]:
        system = self.system
        for section, declared in system.creatures.items():
            yield from (fault.under(section) for fault in declared.faults())
        for key, roll in system.rolls.items():
            yield from (fault.under("rolls", key) for fault in roll.faults())
        taken: dict[str, str] = {}
        for section, key in [(part, key) for part in FOR_PAGES[::-1] for key in getattr(system, part)]:
            if taken.setdefault(name := signature(key)[0], section + key) != section + key:
                yield Fault((section, key), f"another figure, example or passage is called '{name}'; rename one")
        needs: dict[KeyPath, str] = {("sheets", key): sheet.of for key, sheet in system.sheets.items()}
        needs |= {(part, key): "character" for part, key, each in system.shown if each.character is not None}
        needs |= {(key,): "character" for key in ("enemy", "builder", "fight") if getattr(system, key)}
        if system.builder and system.character:
            yield from (fault.under("builder") for fault in system.builder.faults(system.character, system.rolls))
        for path, section in needs.items():
            if section not in system.creatures:
                yield Fault(path, f"this needs the game's '{section}'; declare that too")
        if self.fight and system.character:
            faults = self.fight.faults(system.character, self.declared("enemy"), system.rolls)
            yield from (fault.under("fight") for fault in faults)
