"""A game: its rules, loaded from a data folder with any house rules laid over them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar, cast

from d6srd.errors import D6srdError, Place, Problem, Problems
from d6srd.games.references import forget, spell_out_covers
from d6srd.games.rules import OpenRules, Rules, value_at
from d6srd.games.wording import fill_wording
from d6srd.loading import Document, validate
from d6srd.loading.merging import Change, overlay, read_together

R = TypeVar("R", bound=Rules)


class Measure(NamedTuple):
    """A figure that a rules change can move. The unit is "chance" for a probability, else a word such as "XP"."""

    value: float
    unit: str


def data_files(folder: Path) -> list[Path]:
    """The YAML and JSON files directly in a folder."""
    files = (file for file in folder.glob("[!.]*") if file.suffix.lower() in (".yaml", ".yml", ".json"))
    return sorted(files)


@dataclass(frozen=True, eq=False)
class Game(Generic[R]):
    """Data, pages and sheets. `Playable` adds calculators."""

    rules_model: ClassVar[type[Rules]] = OpenRules

    id: str
    rules: R
    folder: Path
    document: Document  # the data as written, house rules included
    changes: tuple[Change, ...] = ()  # what the house rules changed

    @classmethod
    def load(cls, game_id: str, folder: Path, house_rules: Sequence[Document] = ()) -> Self:
        if not (files := data_files(folder)):
            raise D6srdError(Problem(f"the data of '{game_id}' should be here, in .yaml files", Place(folder)))
        document = written = read_together(files)
        spell_out_covers(written.data)
        changes: list[Change] = []
        for top in house_rules:
            document, made = overlay(document, top)
            changes += made
        forget(document.data, [change.path for change in changes if change.new is None])

        Problems(document.problems(cls.rules_model.slips(written.data, changes))).raise_any()
        draft = validate(cls.rules_model, document)
        data = draft.model_dump(mode="json")
        Problems(document.problems([*draft.faults(), *fill_wording(draft, data)])).raise_any()
        for reference in draft.touched_by(changes):
            value_at(data, reference)["status"] = "house"  # a group's change is never passed off as the author's
        return cls(game_id, cast(R, cls.rules_model.model_validate(data)), folder, document, tuple(changes))

    def place(self, reference: str) -> Place:
        """The line to edit to change an entry: that of the first value that it covers, else its own."""
        covers = self.rules.entries[reference].covers
        return self.document.place(tuple((covers[0] if covers else reference).split(".")))

    def functions(self) -> dict[str, Callable[..., Any]]:
        """What templates may call as `calc.<name>`. Each takes and returns plain data."""
        return {}

    def measures(self) -> dict[str, Measure]:
        """The odds, costs and fights that `d6srd diff` compares, by a label such as "3d6 against Moderate"."""
        return {}
