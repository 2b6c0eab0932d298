"""The interface of a game that has calculators. Nothing outside `games` asks which game it has."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

import click

from d6srd.errors import Problem, Problems
from d6srd.games.characters import Character, CreatureFile, Enemy, SheetValues, Verdict
from d6srd.games.game import Game, R, data_files
from d6srd.games.reports import Report
from d6srd.loading import Document, validate
from d6srd.loading.document import matching_key
from d6srd.loading.merging import read_mapping

C = TypeVar("C", bound=Character)
N = TypeVar("N", bound=Enemy)


class Playable(Game[R], ABC, Generic[R, C, N]):
    character_model: ClassVar[type[Character]]
    enemy_model: ClassVar[type[Enemy]]

    # The game's own command-line parameters. Their values reach `odds`, `roll` and `fight` as keywords.
    odds_parameters: ClassVar[Sequence[click.Parameter]] = ()
    roll_parameters: ClassVar[Sequence[click.Parameter]] = ()
    fight_parameters: ClassVar[Sequence[click.Option]] = ()

    @abstractmethod
    def odds(self, **options: Any) -> Report: ...

    @abstractmethod
    def roll(self, rng: Random, **options: Any) -> Report: ...

    @abstractmethod
    def fight(self, first: Sequence[C | N], second: C | N, **options: Any) -> Report:
        """One fighter, or a party where the game can solve that, against another."""

    @abstractmethod
    def judge(self, creature: C | N) -> Verdict: ...

    @abstractmethod
    def random_character(self, rng: Random) -> C: ...

    @abstractmethod
    def sheet_values(self, creature: C | N) -> list[SheetValues]:
        """The forms that this character or enemy fills, in order."""

    @abstractmethod
    def sheet_tables(self) -> dict[str, Any]:
        """The lookups from which `templates/<game>/figures.js` derives figures, on sheets and in the builder."""

    @abstractmethod
    def builder_tables(self) -> dict[str, Any]:
        """What else the character builder needs."""

    @abstractmethod
    def dice_tables(self) -> dict[str, Any]:
        """What a browser needs to roll dice and to work out odds."""

    def creature(self, document: Document) -> CreatureFile:
        model = self.enemy_model if matching_key(document.data, "kind") else self.character_model
        return CreatureFile(document.place().file.stem, validate(model, document), document)

    def rule_page(self, rule_id: str) -> str:
        """Where on the site a rule is explained."""
        rule = self.rules.rules.get(rule_id)
        return f"{self.id}/{rule.page}/#{rule.id}" if rule else f"{self.id}/"

    def broken_rules(self, file: CreatureFile, site_url: str = "") -> list[Problem]:
        """Each rule that a character or enemy breaks, with its line and the rule's page."""
        faults = self.judge(file.creature).faults  # type: ignore[arg-type]
        return file.document.problems(
            fault._replace(message=f"{fault.message} (see {site_url}{self.rule_page(fault.rule)})") for fault in faults
        )

    @cached_property
    def characters(self) -> list[CreatureFile]:
        """The ready-made characters, less any that house rules have made illegal."""
        return self._allowed(self._ready_made("characters"))

    @cached_property
    def enemies(self) -> list[CreatureFile]:
        return self._allowed(self._ready_made("enemies"))

    @cached_property
    def left_out(self) -> list[CreatureFile]:
        """The ready-made characters and enemies that house rules have made illegal."""
        kept = {file.id for file in self.characters + self.enemies}
        return [file for file in self._ready_made("characters") + self._ready_made("enemies") if file.id not in kept]

    def _allowed(self, files: list[CreatureFile]) -> list[CreatureFile]:
        if self.changes:
            return [file for file in files if not self.broken_rules(file)]
        Problems(problem for file in files for problem in self.broken_rules(file)).raise_any()
        return files

    def readable(self, folder: str, problems: Problems) -> list[CreatureFile]:
        """Every file in the characters or enemies folder that has the right shape, legal or not."""
        files = []
        for file in data_files(self.folder / folder):
            with problems.gather():
                files.append(self.creature(read_mapping(file)))
        return files

    def _ready_made(self, folder: str) -> list[CreatureFile]:
        if folder not in self._read:
            files = self.readable(folder, problems := Problems())
            problems.raise_any()
            self._read[folder] = files
        return self._read[folder]

    @cached_property
    def _read(self) -> dict[str, list[CreatureFile]]:
        return {}


AnyPlayable = Playable[Any, Any, Any]
