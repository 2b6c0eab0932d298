"""One side of a comparison: a project read as far as it can be, without running anything in it."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from d6srd.errors import D6srdError, Problems
from d6srd.games import Game
from d6srd.games.game import rules_files
from d6srd.loading import Document
from d6srd.loading.document import matching_key
from d6srd.loading.merging import overlay, read_mapping, read_together
from d6srd.project import SETTINGS_FILE, Project
from d6srd.review.stated import RECORD_FILE


@dataclass
class Version:
    project: Project
    problems: Problems = field(default_factory=Problems)  # why some of it can't be loaded

    @classmethod
    def of_copy(cls, folder: Path, today: Project) -> Self:
        """The project in a copy of the base. If its settings can't be read, today's say where to look."""
        problems = Problems()
        with problems.gather():
            return cls(Project.open(folder))
        own = [folder / name for name in today.settings.house_rules if (folder / name).is_file()]
        return cls(replace(today, root=folder, house_rules=tuple(own), _games={}), problems)

    @cached_property
    def games(self) -> dict[str, Game[Any]]:
        """The games that load."""
        games = {}
        for game_id in self.game_ids:
            with self.problems.gather():
                games[game_id] = self.project.game(game_id)
        return games

    @cached_property
    def game_ids(self) -> list[str]:
        with self.problems.gather():
            return list(self.project.data_folders)
        return []

    def raw(self, game_id: str, part: str = "") -> Document | None:
        """A game's data as typed, with its house rules, or None if it is not even YAML. A `part` is a folder in it."""
        folder = self.project.data_folders[game_id] / part
        try:
            files = rules_files(folder)
            if not files or not all(file.resolve().is_relative_to(self._home(game_id)) for file in files):
                return None
            document = read_together(files)
            for house_rules in map(read_mapping, () if part else self.project.house_rules):
                if (key := matching_key(house_rules.data, game_id)) and isinstance(house_rules.data[key], dict):
                    document, _ = overlay(document, house_rules.part(key), Problems())
        except D6srdError:
            return None
        return document

    def _home(self, game_id: str) -> Path:
        """The folder that a game's files may not lead out of."""
        folder = self.project.data_folders[game_id]
        return self.project.root if folder.is_relative_to(self.project.root) else folder

    @cached_property
    def files(self) -> dict[str, bytes]:
        """The project's own pages, templates, settings and records, by path, whichever way their lines end."""
        project, own = self.project, {}
        with self.problems.gather():
            records = (f"{folder}/{RECORD_FILE}" for folder in project.settings.games.values())
            named = map(project.file, (SETTINGS_FILE, "mkdocs.yml", *records))
            for file in (*named, *filter(project.owns, (*project.content.values(), *project.templates.values()))):
                if file.is_file():
                    own[file.relative_to(project.root).as_posix()] = file.read_bytes().replace(b"\r\n", b"\n")
        return own
