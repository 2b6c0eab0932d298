"""What a game declares about its collections: their fields, in the vocabulary that characters and rolls use."""

import re
from collections.abc import Mapping
from typing import Annotated, Any

import pydantic
from pydantic import BeforeValidator

from d6srd.loading import Model
from d6srd.loading.document import matching_key
from d6srd.loading.unquoted import Unquoted, listed
from d6srd.system.fields import LARGEST_NUMBER, Input, Named, field_kinds
from d6srd.system.formulas import Text
from d6srd.system.kinds import Kinds

_RANK = re.compile(r"(.*?[^\s:]):? +(\S+)")
_LISTS = ("choices", "texts", "rows", "ranks", "dice_ranks")


def _no_truth(typed: Any) -> Any:
    """Left to itself, pydantic would read true as 1."""
    return (
        str(typed).lower() if isinstance(typed, bool) else typed.replace("−", "-") if isinstance(typed, str) else typed
    )


def _as_ranks(typed: Any) -> Any:
    """A spreadsheet's cell holds them in a line.

    >>> _as_ranks(Unquoted("Fast talk 2, Climb: +1"))
    {'Fast talk': '2', 'Climb': '+1'}
    """
    pairs = [_RANK.fullmatch(each) for each in listed(typed)] if isinstance(typed, Unquoted) else []
    ranks = {pair[1]: pair[2] for pair in pairs if pair}
    return ranks if pairs and len(ranks) == len(pairs) else typed


_Decimal = Annotated[
    float, pydantic.Field(ge=-LARGEST_NUMBER, le=LARGEST_NUMBER, allow_inf_nan=False), BeforeValidator(_no_truth)
]


class Column(Input):
    """A field of a collection's entries."""

    decimals: bool = pydantic.Field(False, description="A number need not be whole.")
    show: Text | None = pydantic.Field(None, description='How it is printed, such as "{cost} gp" or "{bonus:+}".')

    def annotation(self) -> Any:
        if self.type in ("ranks", "dice_ranks"):
            return Annotated[super().annotation(), BeforeValidator(_as_ranks)]
        return _Decimal if self.type == "number" and self.decimals else super().annotation()

    def in_a_model(self, alias: str, required: bool) -> tuple[Any, Any]:
        return super().in_a_model(alias, required and self.type not in _LISTS)


class DeclaredCollection(Model):
    name: str = pydantic.Field("", description="What its entries are called together.")
    fields: Named[Column] | None = pydantic.Field(None, description="With these, no other key is allowed.")
    collections: "dict[str, DeclaredCollection]" = pydantic.Field({}, description="Those within each entry.")
    cards: bool = pydantic.Field(False, description="Offer its entries as cards to print.")

    def check(self, outer: Kinds) -> None:
        """Check its formulas, which see `rules` and the entry's other fields."""
        fields = self.fields or {}
        names = field_kinds(outer, fields)
        for shown in filter(None, (field.show for field in fields.values())):
            names.check(shown)
        for inner in self.collections.values():
            inner.check(outer)


def declaration(declared: Mapping[str, DeclaredCollection], reference: str) -> DeclaredCollection | None:
    """That of the collection which holds an entry, such as `classes.fighter.features.grit`."""
    found = None
    for key in reference.split(".")[::2]:
        found = declared.get(matching_key(declared, key) or "")
        declared = found.collections if found else {}
    return found
