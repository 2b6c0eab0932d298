"""A game: its rules, loaded from a data folder with any house rules laid over them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar, cast

from d6srd.errors import D6srdError, Place, Problem, Problems
from d6srd.games.house_rules import lay_over, real_changes
from d6srd.games.rules import OpenRules, Rules, spell_out_covers, value_at
from d6srd.games.wording import fill_wording
from d6srd.loading import Document, validate
from d6srd.loading.document import matching_key
from d6srd.loading.merging import Change, read_together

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
            advice = "put them back, or take the game out of d6srd.yaml"
            raise D6srdError(
                Problem(f"the data of '{game_id}' should be here, in .yaml files; {advice}", Place(folder))
            )
        document = read_together(files)
        if not any(matching_key(document.data, key) for key in ("name", "version", "source")):
            message = "no file here gives the game's `name`, `version` and `source`; write them in about.yaml"
            raise D6srdError(Problem(message, Place(folder)))
        spell_out_covers(document.data)
        draft, problems, changes = validate(cls.rules_model, document), Problems(), []
        if house_rules:
            before = draft.model_dump(mode="json")
            document, typed = lay_over(document, house_rules, cls.rules_model, problems)
            try:
                draft = validate(cls.rules_model, document)
            except D6srdError as error:
                raise D6srdError(*problems, *error.problems) from None
            changes = list(real_changes(typed, before, draft.model_dump(mode="json")))
        data = draft.model_dump(mode="json")
        Problems([*problems, *document.problems(chain(draft.faults(), fill_wording(draft, data)))]).raise_any()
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
