"""A game: its rules, loaded from a data folder with any house rules laid over them."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from itertools import chain
from pathlib import Path
from typing import Any, ClassVar, Generic, Self, TypeVar, cast

from d6srd.errors import D6srdError, Place, Problem, Problems, hint
from d6srd.files import is_litter
from d6srd.games.declared_fields import read_declared
from d6srd.games.house_rules import follow_renaming, lay_over, real_changes
from d6srd.games.measures import Measure, Ranking, measures, rankings
from d6srd.games.placeholders import fill_wording
from d6srd.games.rules import OpenRules, Rules, key_path, spell_out_covers, value_at
from d6srd.languages import current_language
from d6srd.loading import Document, Fault, validate
from d6srd.loading.document import looked_up, matching_key
from d6srd.loading.merging import Change, read_together
from d6srd.loading.reader import read_source
from d6srd.loading.spreadsheets import SPREADSHEETS
from d6srd.system.engine import Engine
from d6srd.system.model import SYSTEM
from d6srd.system.rolling import DeclaredRoll

R = TypeVar("R", bound=Rules)

DATA_SUFFIXES = (".yaml", ".yml", ".json")


def data_files(folder: Path, suffixes: Sequence[str] = DATA_SUFFIXES) -> list[Path]:
    """The YAML and JSON files directly in a folder, or those of other kinds."""
    files = (file for file in folder.glob("[!.]*") if file.suffix.lower() in suffixes)
    return sorted(file for file in files if not is_litter(file.name))


def rules_files(folder: Path) -> list[Path]:
    """Those that hold a game's rules. Spreadsheets come last, so that a new one takes no entry's anchor."""
    return data_files(folder) + data_files(folder, SPREADSHEETS)


def read_data(game_id: str, folder: Path, without: Collection[Path] = ()) -> Document:
    if not (files := [file for file in rules_files(folder) if file not in without]):
        advice = "put them back, or take the game out of d6srd.yaml"
        raise D6srdError(Problem(f"the data of '{game_id}' should be here, in .yaml files; {advice}", Place(folder)))
    document = read_together(files)
    if not any(matching_key(document.data, key) for key in ("name", "version", "source")):
        message = "no file here gives the game's `name`, `version` and `source`; write them in about.yaml"
        raise D6srdError(Problem(message, Place(folder)))
    return document


def read_system(folder: Path, data: Document) -> Document:
    if not (files := data_files(folder)):
        return Document({}, {(): Place(folder)})
    if SYSTEM in data.data:
        message = f"'{SYSTEM}' is the key of what {SYSTEM}/ holds; move this there, or give it another name"
        raise D6srdError(Problem(message, data.place((SYSTEM,))))
    return _system_in(*((file, read_source(file)) for file in files))


@lru_cache(maxsize=16)
def _system_in(*sources: tuple[Path, bytes]) -> Document:
    """The same text gives the same document, and so the same `System`."""
    return read_together([file for file, _ in sources], dict(sources))


def unknown_rules(engine: Engine, rules: Rules, removed: set[str]) -> Iterator[Fault]:
    """Each `rule` in a system that names no entry. One that house rules have `removed` only loses its link."""
    for path, name in engine.cited_rules:
        if not rules.reference(name) and name.rpartition(".")[2] not in removed:
            ids = (entry.id for entry in rules.entries.values())
            yield Fault(path, f"no entry has the id '{name}'{hint(name, ids)}")


@dataclass(frozen=True, eq=False)
class Game(Generic[R]):
    """Data, pages and sheets. `Playable` adds calculators."""

    rules_model: ClassVar[type[Rules]] = OpenRules
    usual_system: ClassVar[Path | None] = None  # a built-in game's, for a copy of its data that has none

    id: str
    rules: R
    folder: Path
    document: Document  # the data as written, house rules included
    engine: Engine  # its system, which is empty if it declares none
    changes: tuple[Change, ...] = ()  # what the house rules changed
    house_folder: Path | None = None  # where a house-rules project keeps ready-made files of its own
    set_aside: tuple[Problem, ...] = ()  # what is wrong with the spreadsheets that it was loaded without

    @classmethod
    def load(
        cls, game_id: str, folder: Path, house_rules: Sequence[Document] = (), without: Collection[Path] = ()
    ) -> Self:
        document = read_data(game_id, folder, without)
        has_own_system = bool(data_files(folder / SYSTEM))
        system = read_system(cls.usual_system if cls.usual_system and not has_own_system else folder / SYSTEM, document)
        spell_out_covers(document.data)
        draft, problems, changes = validate(cls.rules_model, document), Problems(), []
        if house_rules:
            reachable = {} if SYSTEM in document.data else {SYSTEM: system}  # a game with no system may use the key
            before = draft.model_dump(mode="json") | {key: part.data for key, part in reachable.items()}
            document, typed = lay_over(document.holding(reachable), house_rules, cls.rules_model, problems)
            reachable = {key: document.take(key) for key in reachable}
            system = reachable.get(SYSTEM, system)
            try:
                draft = validate(cls.rules_model, document)
            except D6srdError as error:
                raise D6srdError(*problems, *error.problems) from None
            after = draft.model_dump(mode="json") | {key: part.data for key, part in reachable.items()}
            changes = list(real_changes(typed, before, after))
        data = draft.model_dump(mode="json")
        with problems.gather():
            read_declared(draft, data, document, system)
        current_language().layer.rules(data, draft.entries, document)
        unfilled = fill_wording(draft, data, changes, looked_up(system.data, ("collections",)) or ())
        Problems([*problems, *document.problems(chain(draft.faults(), unfilled))]).raise_any()
        for reference in draft.touched_by(changes):
            value_at(data, reference)["status"] = "house"  # a group's change is never passed off as the author's
        current_language().layer.take_marks(data)
        follow_renaming(data, changes)
        rules = cast(R, cls.rules_model.model_validate(data))
        rules.use(engine := Engine.load(system, data | rules.derived()))
        if has_own_system:
            removed = {str(path[-1]) for path, _, new in changes if new is None}
            Problems(system.problems(unknown_rules(engine, rules, removed))).raise_any()
        return cls(game_id, rules, folder, document, engine, tuple(changes))

    @property
    def features(self) -> frozenset[str]:
        """What the game declares, by the names that a page under templates/game-pages/ `needs`."""
        return frozenset({"rolls"} if self.rolls else ())

    @property
    def rolls(self) -> dict[str, DeclaredRoll]:
        """The rolls that its system declares, by id."""
        return self.engine.rolls

    def place(self, reference: str) -> Place:
        """Where an entry, or any other value, is written: `weapons.shotgun`."""
        return self.document.place(key_path(reference))

    def status(self, reference: str) -> str:
        """Whose rule an entry is: its own status, or "changed" if house rules have touched it."""
        return "changed" if reference in self._changed else self.rules.entries[reference].status

    @cached_property
    def _changed(self) -> set[str]:
        return self.rules.touched_by(self.changes)

    def skip_faulty_files(self, problems: Problems, *, keep_illegal: bool = False) -> None:
        """Note what is wrong with any ready-made files, and go on with the rest where a build would stop."""

    def functions(self) -> dict[str, Callable[..., Any]]:
        """What templates may call as `calc.<name>`. Each takes and returns plain data."""
        library = self.engine.library
        return {name: partial(library.call, name) for name in (*library.constants, *library.functions)}

    def measures(self) -> dict[str, Measure]:
        """The odds, costs and fights that `d6srd diff` compares, by a label such as "3d6 against Moderate"."""
        return dict(measures(self.engine))

    def rankings(self) -> dict[str, Ranking]:
        """The figures by which `d6srd diff` sets a new entry beside the others, by title."""
        return dict(rankings(self.rules, self.engine))
