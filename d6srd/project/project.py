"""Opens a project. Nothing here runs anything that the project holds."""

import os
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any, Self

from d6srd.errors import D6srdError, Place, Problem, Problems, hint
from d6srd.files import is_litter
from d6srd.games import BUILT_IN, Game, load_game
from d6srd.games.characters import CreatureFile
from d6srd.games.playable import AnyPlayable, Playable
from d6srd.games.unread_files import unread
from d6srd.languages import ENGLISH, Language, speaking
from d6srd.languages.layer import Layer
from d6srd.loading import Document, Fault, validate
from d6srd.loading.document import first_problems, matching_key
from d6srd.loading.merging import read_mapping, read_together
from d6srd.loading.unquoted import evident
from d6srd.project.mkdocs_yml import MKDOCS_FILE, MkdocsYml, read_mkdocs_yml
from d6srd.project.published import Published
from d6srd.project.repository import addresses
from d6srd.project.settings import INSTALLED, LOCALES, SETTINGS_FILE, SRD, Settings


@dataclass(frozen=True, eq=False)
class Project:
    root: Path
    settings: Settings
    document: Document  # d6srd.yaml as written
    house_rules: tuple[Path, ...]  # the project's own, then any given for this run
    preview: bool = False  # drafts are shown, as under `serve`
    translation: Layer | None = None  # with one, this is the project in that language
    _games: dict[str, Game[Any]] = field(default_factory=dict)

    @classmethod
    def open(cls, folder: Path | str | None = None, house_rules: Sequence[Path | str] = ()) -> Self:
        """The project in `folder`: by default the one around the current folder, else the SRD in the package."""
        if folder is None:
            folder = next((each for each in (Path.cwd(), *Path.cwd().parents) if (each / SETTINGS_FILE).is_file()), SRD)
        root = Path(folder).resolve()
        if not (root / SETTINGS_FILE).is_file():
            raise D6srdError(f"{folder} has no {SETTINGS_FILE}, so it is not a project; `d6srd new` starts one")
        document = read_mapping(_inside(root, root / SETTINGS_FILE))
        settings = validate(Settings, document)
        if settings.extends and settings.extends not in BUILT_IN:
            message = f"'{settings.extends}' is not a built-in game{hint(settings.extends, BUILT_IN)}"
            raise D6srdError(Problem(message, document.place(("extends",))))
        found = addresses(root, settings.repository)
        settings = settings.model_copy(update={key: getattr(settings, key) or found[key] for key in found})
        own = (_inside(root, root / file) for file in settings.house_rules)
        return cls(root, settings, document, (*own, *map(Path, house_rules)))

    def after_edits(self, files: Collection[Path]) -> Self:
        """The project as it now is. It keeps each game that none of these files can have changed."""
        folders = [self.root / "content", self.root / "templates", *self.data_folders.values()]
        for_every_game = (self.root / SETTINGS_FILE, *self.house_rules)  # either may be in one of those folders
        if any(
            file.suffix == ".po" or file in for_every_game or set(folders).isdisjoint(file.parents) for file in files
        ):
            return replace(self.open(self.root, self.given_house_rules), preview=self.preview)
        edited = {key for key, folder in self.data_folders.items() for file in files if folder in file.parents}
        return replace(self, _games={key: game for key, game in self._games.items() if key not in edited})

    @property
    def given_house_rules(self) -> list[Path]:
        """Those for this run, beside the project's own."""
        return [file.resolve() for file in self.house_rules[len(self.settings.house_rules) :]]

    @property
    def sources(self) -> list[Path]:
        """The files and folders that a build reads, or would if they were there."""
        names = (SETTINGS_FILE, MKDOCS_FILE, "content", "data", "templates", "web", LOCALES, self.settings.font)
        named = (self.root / name for name in names if name)
        return list(dict.fromkeys([*named, *self.mkdocs_yml.files, *self.data_folders.values(), *self.house_rules]))

    @cached_property
    def data_folders(self) -> dict[str, Path]:
        """The data folder of each game, by id."""
        base = INSTALLED if self.root == SRD else self.root  # a wheel keeps the SRD's data beside its code
        folders = {game_id: _inside(base, base / folder) for game_id, folder in self.settings.games.items()}
        if extends := self.settings.extends:
            return {extends: Project.open(SRD).data_folders[extends]} | folders
        return folders

    def game(self, typed: str) -> Game[Any]:
        """One game's rules, with the house rules applied."""
        game_id = matching_key(self.data_folders, typed)
        if game_id is None:
            raise D6srdError(f"this project has no game '{typed}'{hint(typed, self.data_folders)}")
        if game_id not in self._games:
            folder = self.data_folders[game_id]
            if game_id in self.settings.games and self.root != SRD:
                list(self._walk(self.root, folder))  # refuses links that leave the project
            overlays = [part for owner, part in self._house_rules if owner == game_id]
            house_folder = self._house_folder if game_id == self.settings.extends else None
            with speaking(self.language):
                self._games[game_id] = load_game(game_id, folder, overlays, house_folder)
        return self._games[game_id]

    @cached_property
    def _house_folder(self) -> Path | None:
        """Where a project that extends a game keeps its own party, enemies and spreadsheets."""
        folder = self.root / "data"
        if not self.settings.extends or folder in self.data_folders.values():
            return None
        list(self._walk(self.root, folder))  # refuses links that leave the project
        return folder

    def unread_data(self) -> list[Problem]:
        """The files in the data folders that look like data, but that nothing reads."""
        games = {game.folder: game for game in self.games.values()}
        folders = [each for each in (*self.data_folders.values(), self._house_folder) if each]
        own = [each for each in folders if self.root in each.parents and (self.root == SRD or SRD not in each.parents)]
        files = [file for folder in own for file in self._walk(self.root, folder) if file not in self.house_rules]
        unloaded = set(self.data_folders.values()) - games.keys()
        return list(unread([file for file in files if not unloaded & set(file.parents)], games.values()))

    @cached_property
    def games(self) -> dict[str, Game[Any]]:
        problems = Problems()
        for game_id in self.data_folders:
            with problems.gather():
                self.game(game_id)
        problems.raise_any()
        return {game_id: self.game(game_id) for game_id in self.data_folders}

    def playable(self, typed: str) -> AnyPlayable:
        if not isinstance(game := self.game(typed), Playable):
            raise D6srdError(f"'{typed}' has no characters; declare a `character` in {game.folder.name}/system/")
        return game

    def read_creature(self, file: Path | str) -> tuple[AnyPlayable, CreatureFile]:
        """A character or enemy file, and the game that it names."""
        document = read_mapping(Path(file))
        key = matching_key(document.data, "game") or "game"
        typed = str(document.data.get(key) or self._game_holding(Path(file)) or "")
        game_id = matching_key(self.data_folders, typed) or self._game_named(typed)
        if game_id is None:
            message = f"this project has no game '{typed}'" if typed else "'game' is missing"
            raise D6srdError(Problem(message + hint(typed, self.data_folders), document.place(("game",))))
        game = self.playable(game_id)
        document.data[key] = game_id
        return game, game.creature(document)

    def _game_holding(self, file: Path) -> str | None:
        """A ready-made file need not name its game."""
        homes = {self._house_folder: self.settings.extends} | {folder: key for key, folder in self.data_folders.items()}
        return homes.get(file.resolve().parent.parent)

    def _game_named(self, typed: str) -> str | None:
        ids = {game.rules.name: game.id for game in self.games.values()}
        return ids.get(matching_key(ids, typed))

    @cached_property
    def _house_rules(self) -> list[tuple[str, Document]]:
        parts, problems = [], Problems()
        known = [*self.data_folders, *BUILT_IN]
        documents = []
        for file in self.house_rules:
            with problems.gather():
                documents.append(read_mapping(file))
        for document in documents:
            for key, value in document.data.items():
                game_id, place = matching_key(known, key), document.place((key,))
                if game_id is None:
                    problems.append(Problem(f"house rules go under a game's id, not '{key}'{hint(key, known)}", place))
                elif isinstance(value, dict):
                    parts.append((game_id, document.part(key)))
                elif value is not None:
                    problems.append(Problem(f"'{key}' should hold `key: value` lines, indented below it", place))
        Problems(first_problems(problems)).raise_any()
        return parts

    @cached_property
    def published(self) -> Published:
        inherited = self._scripts_and_styles() | self._inherited("content")
        return Published(self, inherited | self._own("content"), inherited)

    @cached_property
    def content(self) -> dict[str, Path]:
        """The published pages and files, by their path under content/."""
        return self.published.files | {path: page.file for path, page in self.published.pages.items()}

    @cached_property
    def mkdocs_yml(self) -> MkdocsYml:
        """The project's own."""
        return read_mkdocs_yml(self.file(MKDOCS_FILE))

    def game_of(self, path: str) -> str | None:
        """The game whose folder holds a page. In a project with one game, every page is that game's."""
        folder, games = path.partition("/")[0], self.data_folders
        return folder if folder in games else next(iter(games)) if len(games) == 1 else None

    def _scripts_and_styles(self) -> dict[str, Path]:
        """Our web/site/main.js is published as assets/js/site/main.js, and web/home.css as assets/css/home.css."""
        files = (file for file in self._walk(SRD, SRD / "web") if file.suffix in (".js", ".css"))
        return {f"assets/{file.suffix[1:]}/{file.relative_to(SRD / 'web').as_posix()}": file for file in files}

    @cached_property
    def templates(self) -> dict[str, Path]:
        """The templates, by their path under templates/."""
        return self._inherited("templates") | self._own("templates")

    def owns(self, file: Path) -> bool:
        """Whether a page or template is the project's own rather than inherited."""
        above = self.root.parts
        return file.parts[: len(above) + 1] in ((*above, "content"), (*above, "templates"))

    def file(self, name: str) -> Path:
        """A file that the settings name, which must be inside the project."""
        return _inside(self.root, self.root / name)

    @cached_property
    def strings(self) -> dict[str, str]:
        """The wording of the interface."""
        files = [file for name, file in self.templates.items() if name.startswith("strings/")]
        document = read_together(files)
        strings = evident(document.data)
        unknown = (key for key in self.settings.strings if key not in strings)
        faults = (Fault(("strings", key), f"there is no string '{key}'{hint(key, strings)}") for key in unknown)
        Problems(self.document.problems(faults)).raise_any()
        layer, own = self.language.layer, self.settings.strings
        return {
            key: layer.interface(str(text), key, document.place((key,)))
            for key, text in strings.items()
            if key not in own
        } | {
            key: layer.interface(text, key, self.document.place(("strings", key))) if self.translation else text
            for key, text in own.items()
        }

    @cached_property
    def language(self) -> Language:
        """Number words that nobody has translated give way to figures."""
        code = self.settings.language.replace("_", "-")
        if code == ENGLISH.code and not self.translation:
            return ENGLISH
        layer, english = self.translation or Layer(self.interface_files(code)), ", ".join(ENGLISH.number_words)
        words = layer.interface(english, "number_words", Place(SRD / "templates" / "strings"))
        is_known = words != english or Language(code).base == ENGLISH.code
        return Language(code, [word.strip() for word in words.split(",")] if is_known else (), layer)

    @property
    def site_folder(self) -> str:
        """Where on the site this language is: fr/ for a translation, else at its root."""
        return f"{self.language.code}/" if self.translation else ""

    @cached_property
    def own_nav(self) -> Any:
        """The `nav` in mkdocs.yml, if there is one, with its titles in this language."""
        words = partial(self.language.layer.text, place=Place(self.root / MKDOCS_FILE))

        def translated(nav: Any) -> Any:
            if isinstance(nav, dict):
                return {words(str(title)): translated(inner) for title, inner in nav.items()}
            return list(map(translated, nav)) if isinstance(nav, list) else nav

        return translated(self.mkdocs_yml.settings.get("nav"))

    def interface_files(self, code: str) -> list[Path]:
        """Our translation of the interface into a language, if there is one."""
        names = dict.fromkeys(f"{LOCALES}/{each}.po" for each in (Language(code).base, code))
        return [self.templates[name] for name in names if name in self.templates]

    def files_under(self, folder: str) -> list[Path]:
        return list(self._own(folder).values())

    def _inherited(self, folder: str) -> dict[str, Path]:
        return {} if self.root == SRD else self._files_in(SRD, folder)

    def _own(self, folder: str) -> dict[str, Path]:
        return self._files_in(self.root, folder)

    def _files_in(self, root: Path, folder: str) -> dict[str, Path]:
        withdrawn = set(BUILT_IN) - set(self.data_folders) if root == SRD else ()
        start = len((root / folder).parts)
        files = self._walk(root, root / folder)
        return {"/".join(file.parts[start:]): file for file in files if file.parts[start] not in withdrawn}

    def _walk(self, root: Path, folder: Path, above: tuple[Path, ...] = ()) -> Iterator[Path]:
        real = _inside(root, folder).resolve()
        if real in above:
            raise D6srdError(Problem("this link leads to a folder that holds it; remove it", Place(folder)))
        entries = list(os.scandir(folder)) if folder.is_dir() else []
        for entry in sorted(entries, key=lambda entry: entry.name):
            if entry.name.startswith(".") or is_litter(entry.name):
                continue
            if entry.is_dir():
                yield from self._walk(root, folder / entry.name, (*above, real))
            else:
                yield _inside(root, folder / entry.name) if entry.is_symlink() else folder / entry.name


def _inside(root: Path, path: Path) -> Path:
    if not path.resolve().is_relative_to(root):
        raise D6srdError(Problem("this leads outside the project; copy the file into the project instead", Place(path)))
    return path
