"""A game that has characters. Nothing outside `games` asks which game it has."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any, ClassVar, NamedTuple

import click

from d6srd.errors import D6srdError, Problem, Problems
from d6srd.games.characters import Character, Creature, CreatureFile, Enemy, creature_model, declaration_of, scope_of
from d6srd.games.game import Game, R, data_files
from d6srd.games.reports import Report
from d6srd.loading import Document, fold, validate
from d6srd.loading.document import looked_up, matching_key
from d6srd.loading.merging import read_mapping
from d6srd.system.character_check import Verdict, judge
from d6srd.system.formulas import Scope, one_job
from d6srd.system.sheets import Sheet, SheetValues

READY_MADE = ("characters", "enemies")  # folders in a game's data


class _Sifted(NamedTuple):
    kept: list[CreatureFile]
    left_out: list[CreatureFile]


class Playable(Game[R]):
    # A built-in game's own command-line parameters. Their values reach `odds`, `roll` and `fight` as keywords.
    odds_parameters: ClassVar[Sequence[click.Parameter]] = ()
    roll_parameters: ClassVar[Sequence[click.Parameter]] = ()
    fight_parameters: ClassVar[Sequence[click.Option]] = ()

    def odds(self, **options: Any) -> Report:
        raise D6srdError(f"{self.rules.name} has no odds of its own")

    def roll(self, rng: Random, **options: Any) -> Report:
        raise D6srdError(f"{self.rules.name} has no roll of its own")

    def fight(self, first: Sequence[Any], second: Any, **options: Any) -> Report:
        """One fighter, or a party where the game can solve that, against another."""
        raise D6srdError(f"fights can't be solved in {self.rules.name}; that takes a solver, as a built-in game has")

    def dice_tables(self) -> dict[str, Any]:
        """What a browser needs to roll dice and to work out odds."""
        return {}

    @property
    def features(self) -> frozenset[str]:
        fight = ["fight"] if self.engine.fight else []
        return super().features | {"character", *fight, *filter(self.ready_made_files, READY_MADE)}

    @cached_property
    def character_model(self) -> type[Character]:
        return creature_model(self.engine.declared("character"), Character)

    @cached_property
    def enemy_model(self) -> type[Enemy]:
        return creature_model(self.engine.declared("enemy"), Enemy)

    def judge(self, creature: Creature) -> Verdict:
        return judge(self.engine.library, declaration_of(self.engine, creature), creature.model_dump(mode="json"))

    def scope(self, creature: Creature) -> Scope:
        return scope_of(self.engine, creature)

    def random_character(self, rng: Random) -> Character:
        from d6srd.system.random_characters import random_file

        assert self.engine.system.character
        blank = self.character_model(game=self.id, name="").model_dump(mode="json")
        return self.character_model.model_validate(
            random_file(self.engine.library, self.engine.system.character, blank, rng)
        )

    @one_job()
    def sheet_values(self, creature: Creature, sheets: Mapping[str, Sheet] | None = None) -> list[SheetValues]:
        """The forms that this character or enemy fills, in order: those that the system declares, or of `sheets`."""
        section, scope = declaration_of(self.engine, creature).section, self.scope(creature)
        own = ((form, each) for form, each in (sheets or self.engine.system.sheets).items() if each.of == section)
        return [each.values(form, scope) for form, each in own if not each.when or scope.value(each.when)]

    def creature(self, document: Document) -> CreatureFile:
        file = document.place().file
        if file.resolve().parent in [(home / "enemies").resolve() for home in (self.folder, self.house_folder) if home]:
            document.data.setdefault(matching_key(document.data, "kind") or "kind", "enemy")
        is_enemy = matching_key(document.data, "kind") is not None
        if is_enemy and (own := self.engine.system.character) and "kind" in own.fields:
            is_enemy = fold(str(looked_up(document.data, ("kind",)))) in ("enemy", "obstacle")
        model: type[Creature] = self.enemy_model if is_enemy else self.character_model
        return CreatureFile(file.stem, validate(model, document), document)

    def _where_to_read(self, rule_id: str, site_url: str) -> str:
        """The page that explains a rule, or its name if the data gives no page."""
        rule, reference = self.rules.rules.get(rule_id), self.rules.reference(rule_id)
        if rule and rule.page:
            return f" (see {site_url}{self.id}/{rule.page}/#{rule.id})"
        return f" (see “{self.rules.entries[reference].name}”)" if reference else ""

    def broken_rules(self, file: CreatureFile, site_url: str = "", verdict: Verdict | None = None) -> list[Problem]:
        """Each rule that a character or enemy breaks, with its line and the rule's page. A `verdict` spares judging."""
        faults = (verdict or self.judge(file.creature)).faults
        return file.document.problems(
            fault._replace(message=fault.message + self._where_to_read(fault.rule, site_url)) for fault in faults
        )

    @property
    def characters(self) -> list[CreatureFile]:
        """The ready-made characters, less any that house rules have made illegal."""
        return self._sifted("characters").kept

    @property
    def enemies(self) -> list[CreatureFile]:
        return self._sifted("enemies").kept

    @property
    def left_out(self) -> list[CreatureFile]:
        """The ready-made characters and enemies that house rules have made illegal."""
        return [file for folder in READY_MADE for file in self._sifted(folder).left_out]

    def skip_faulty_files(self, problems: Problems, *, keep_illegal: bool = False) -> None:
        self._ready_made.update({folder: self._sift(folder, problems, keep_illegal) for folder in READY_MADE})

    @cached_property
    def _ready_made(self) -> dict[str, _Sifted]:
        return {}

    def _sifted(self, folder: str) -> _Sifted:
        if folder not in self._ready_made:
            found = self._sift(folder, problems := Problems())
            problems.raise_any()
            self._ready_made[folder] = found
        return self._ready_made[folder]

    def _sift(self, folder: str, problems: Problems, keep_illegal: bool = False) -> _Sifted:
        """House rules may make a game's own files illegal, but not those that were written for the house rules."""
        found = _Sifted([], [])
        for file in self.readable(folder, problems):
            broken = self.broken_rules(file)
            if not self.changes or file.document.place().file.parent.parent != self.folder:
                problems.extend(broken)
            is_kept = not broken or (keep_illegal and not self.changes)
            (found.kept if is_kept else found.left_out).append(file)
        return found

    def ready_made_files(self, folder: str) -> list[Path]:
        """A house-rules project's file takes the place of one that has its name."""
        homes = filter(None, (self.folder, self.house_folder))
        return list({file.stem: file for home in homes for file in data_files(home / folder)}.values())

    def readable(self, folder: str, problems: Problems) -> list[CreatureFile]:
        """Every file in the characters or enemies folder that has the right shape, legal or not."""
        files = []
        for path in self.ready_made_files(folder):
            with problems.gather():
                fields = self.engine.declared("enemy" if folder == "enemies" else "character").fields
                file = self.creature(self.engine.language.layer.creature(self._as_its_own(read_mapping(path)), fields))
                if isinstance(file.creature, Enemy) != (folder == "enemies"):
                    message = "a file in enemies/ has a `kind` of enemy or obstacle, and one in characters/ has none"
                    raise D6srdError(Problem(message, file.document.place(("kind",))))
                files.append(file)
        return files

    def _as_its_own(self, document: Document) -> Document:
        key = matching_key(document.data, "game") or "game"
        if fold(str(document.data.get(key) or self.id)) not in (fold(self.id), fold(self.rules.name)):
            message = f"this file is among those of {self.rules.name}; move it, or write `game: {self.id}`"
            raise D6srdError(Problem(message, document.place((key,))))
        document.data[key] = self.id
        return document


AnyPlayable = Playable[Any]
